//! Formats an audit's report as text with boards.

use super::remark;
use crate::drawing::{Drawing, mark_style};
use anstyle::{AnsiColor, Style};
use tictactoe_arena::{AuditReport, AuditSettings, FaultKind, Scope, Standard, WrongAnswer};
use tictactoe_game::Game;
use tictactoe_messages::Label;
use tictactoe_rules::Labels;
use tictactoe_text::printable;

/// How many boards a student is shown.
const MAX_FEEDBACK_EXAMPLES: usize = 4;

pub fn report_text(
    name: &str,
    settings: &AuditSettings,
    report: &AuditReport,
    labels: Labels,
) -> String {
    let drawing = Drawing::new(labels);
    with_examples(name, settings, report, drawing, report.examples())
}

/// Formats the report for a feedback file, with fewer boards and without colour.
pub fn feedback_text(
    name: &str,
    settings: &AuditSettings,
    report: &AuditReport,
    labels: Labels,
) -> String {
    // The simplest of each kind comes before the second simplest of any.
    let of_kind = |kind| report.examples().filter(move |wrong| wrong.kind == kind);
    let nth_of_each = |place| FaultKind::ALL.map(|kind| of_kind(kind).nth(place));
    let examples = (0..MAX_FEEDBACK_EXAMPLES)
        .flat_map(nth_of_each)
        .flatten()
        .take(MAX_FEEDBACK_EXAMPLES);
    let drawing = Drawing::for_a_file(labels);
    with_examples(name, settings, report, drawing, examples) + "\n"
}

fn with_examples<'a>(
    name: &str,
    settings: &AuditSettings,
    report: &AuditReport,
    drawing: Drawing,
    examples: impl Iterator<Item = &'a WrongAnswer>,
) -> String {
    let mut paragraphs = vec![summary_text(name, settings, report)];
    if let Some(found) = report.diagnosis {
        let if_fixed = percent(found.score);
        paragraphs.push(format!(
            "{}\nWith that mended, it would score {if_fixed}.",
            found.bug.advice()
        ));
    }
    paragraphs.extend(examples.map(|wrong| example_text(wrong, &drawing)));
    // If the bot forfeits games, saying that no game beats it would mislead.
    let forfeits = report.count(FaultKind::NoAnswer) + report.count(FaultKind::Illegal) > 0;
    if let Some(game) = &report.refutation {
        paragraphs.push(refutation_text(game, report.scope != Scope::All, &drawing));
    } else if report.standard == Standard::Perfect && report.faults() > 0 && !forfeits {
        let none_found = "No game from the empty board was found in which it is beaten by a line.";
        paragraphs.push(none_found.to_owned());
    }
    paragraphs.join("\n\n")
}

/// An interrupted audit shows no score, since a partial score could be taken for a grade.
fn score_text(report: &AuditReport) -> String {
    if report.interrupted {
        "unknown".to_owned()
    } else {
        percent(report.score())
    }
}

/// Formats a table with a row for each player, the best first.
pub fn class_text(settings: &AuditSettings, reports: &[(&str, AuditReport)]) -> String {
    let mut ranked: Vec<&(&str, AuditReport)> = reports.iter().collect();
    ranked.sort_by(|(_, a), (_, b)| b.score().total_cmp(&a.score()));
    let mut lines = vec![
        heading("the class", settings),
        "  Score   Faults  Positions  Player".to_owned(),
    ];
    for (name, report) in ranked {
        let (score, faults, positions) = (score_text(report), report.faults(), report.positions);
        let mut line = format!(
            "{score:>7} {faults:>8} {positions:>10}  {}",
            printable(name)
        );
        if let Some(remark) = remark::for_table(report) {
            line += &format!(": {remark}");
        }
        lines.push(line);
    }
    lines.join("\n")
}

/// Rounds down, so that only a faultless player has 100%.
pub fn percent(score: f64) -> String {
    let tenths = (score * 1e4).round() as u32 / 10;
    format!("{}.{}%", tenths / 10, tenths % 10)
}

fn heading(name: &str, settings: &AuditSettings) -> String {
    let shape = settings.shape;
    let side = settings
        .mark
        .map_or(String::new(), |mark| format!(" as {mark}"));
    let first = settings
        .first
        .map_or(String::new(), |mark| format!(" with {mark} starting,"));
    format!(
        "Audit of {}{side} on {shape}, {},{first} to the {} standard.",
        printable(name),
        Label::goal(shape),
        settings.standard.name()
    )
}

fn summary_text(name: &str, settings: &AuditSettings, report: &AuditReport) -> String {
    let (count, seed) = (report.positions, settings.seed);
    let positions = format!("{count} position{}", if count == 1 { "" } else { "s" });
    let scope = match report.scope {
        _ if report.interrupted => format!("the {positions} before the interruption"),
        Scope::All => format!("all {positions}"),
        Scope::Sample => {
            format!("a sample of {positions} (seed {seed}; there are too many to try all)")
        }
        Scope::Limited => format!("a sample of {positions} (seed {seed})"),
        Scope::CutShort => {
            format!("a sample of {positions} (its failures took too long for more)")
        }
    };
    let mut lines = vec![heading(name, settings)];
    let score = score_text(report);
    lines.push(match report.faults() {
        1 => format!("1 fault in {scope}. Score {score}."),
        faults => format!("{faults} faults in {scope}. Score {score}."),
    });
    for kind in FaultKind::ALL {
        if report.count(kind) > 0 {
            lines.push(format!("{:>7}  {}", report.count(kind), kind.description()));
        }
    }
    if report.unasked > 0 {
        lines.push(format!(
            "It kept failing to answer, so the last {} were counted as faults without asking.",
            report.unasked
        ));
    }
    if report.unproven > 0 {
        lines.push(format!(
            "{} answers could be proven neither right nor wrong, and are not counted.",
            report.unproven
        ));
    }
    lines.join("\n")
}

fn example_text(wrong: &WrongAnswer, drawing: &Drawing) -> String {
    let position = &wrong.position;
    let grid = drawing.grid(position.shape(), |cell| match position.board().get(cell) {
        Some(mark) => (mark.to_string(), mark_style(mark)),
        None if Some(cell) == wrong.played => ("?".to_owned(), AnsiColor::Red.on_default()),
        None if Some(cell) == wrong.right => ("!".to_owned(), AnsiColor::Green.on_default()),
        None => (String::new(), Style::new()),
    });
    let played = match wrong.played {
        Some(cell) => format!("It played {} (?)", drawing.labels.cell(cell)),
        None => "No move".to_owned(),
    };
    let right = match wrong.right {
        Some(cell) => format!(" A right move is {} (!).", drawing.labels.cell(cell)),
        None => String::new(),
    };
    format!(
        "In {position} ({kind}):\n{grid}\n{played}: {reason}.{right}",
        kind = wrong.kind.description(),
        reason = wrong.reason,
    )
}

fn refutation_text(game: &Game, sampled: bool, drawing: &Drawing) -> String {
    let claim = if sampled { "game found" } else { "game" };
    let moves: Vec<String> = game
        .moves()
        .iter()
        .enumerate()
        .map(|(index, &cell)| format!("{} {}", game.turn_after(index), drawing.labels.cell(cell)))
        .collect();
    format!(
        "The shortest {claim} that beats it, with it playing {mark}: {moves}\n{board}",
        mark = game.position().turn(),
        moves = moves.join(", "),
        board = drawing.game(game),
    )
}
