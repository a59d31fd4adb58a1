//! `audit`: a player's answer to every position, judged.

use crate::arena::{
    AuditJson, AuditReport, AuditSettings, Auditor, FaultKind, Standard, WrongAnswer,
};
use crate::cli::args::{self, Usage};
use crate::cli::console::drawing::{Drawing, mark_style};
use crate::cli::interrupt;
use crate::cli::output::{Progress, say, to_json};
use crate::game::Game;
use crate::rules::Labels;
use anstyle::{AnsiColor, Style};
use std::process::ExitCode;

pub fn audit(args: &args::AuditArgs) -> anyhow::Result<ExitCode> {
    let settings = AuditSettings {
        shape: args.board.shape(false)?,
        standard: args.standard,
        sample_size: args.sample as usize,
        budget: args.budget.for_a_move(),
        seed: args.seed,
    };
    args.player.check(settings.shape).map_err(Usage)?;
    let report = interrupt::gently(|monitor| {
        let auditor = Auditor::new(&settings);
        let progress = Progress::of_count(auditor.position_count() as u64, "positions");
        auditor.run(&args.player, monitor, |_, _| progress.0.inc(1))
    });
    if args.json {
        say(to_json(&AuditJson::from(&report)))?;
    } else {
        let labels = args.notation.labels(0, settings.shape);
        say(report_text(
            args.player.seat().name(),
            &settings,
            &report,
            labels,
        ))?;
    }
    Ok(if report.interrupted {
        ExitCode::from(interrupt::STATUS)
    } else if report.faults() == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn report_text(
    name: &str,
    settings: &AuditSettings,
    report: &AuditReport,
    labels: Labels,
) -> String {
    let drawing = Drawing::new(labels);
    let mut paragraphs = vec![summary_text(name, settings, report)];
    paragraphs.extend(report.examples().map(|wrong| example_text(wrong, &drawing)));
    if let Some(game) = &report.refutation {
        paragraphs.push(refutation_text(game, report.sampled, &drawing));
    } else if report.standard == Standard::Perfect && report.faults() > 0 {
        let none_found = "No game from the empty board was found in which it is beaten by a line.";
        paragraphs.push(none_found.to_owned());
    }
    paragraphs.join("\n\n")
}

fn summary_text(name: &str, settings: &AuditSettings, report: &AuditReport) -> String {
    let AuditSettings { shape, seed, .. } = *settings;
    let positions = report.positions;
    let scope = if report.interrupted {
        format!("the {positions} positions before the interruption")
    } else if report.sampled {
        format!("a sample of {positions} positions (seed {seed}; there are too many to try all)")
    } else {
        format!("all {positions} positions")
    };
    let mut lines = vec![format!(
        "Audit of {name} on {shape}, {}, to the {} standard.",
        shape.goal(),
        report.standard.name()
    )];
    lines.push(match report.faults() {
        1 => format!("1 fault in {scope}."),
        faults => format!("{faults} faults in {scope}."),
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
