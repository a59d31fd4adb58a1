//! `audit`: judges each player's moves, and writes the reports.

mod gradebook;
mod remark;
mod text;

use crate::args::{AuditArgs, NamedPlayer, UsageError};
use crate::interrupt;
use crate::output::{Progress, say, to_json, warn};
use crate::reports::{Feedback, Gradebook};
use std::process::ExitCode;
use tictactoe_arena::{AuditJson, AuditReport, AuditSettings, Auditor, PlayerFactory};

pub fn audit(args: &AuditArgs) -> anyhow::Result<ExitCode> {
    let named_players = args.player_list.named_players()?;
    let settings = AuditSettings {
        shape: args.board.shape(false)?,
        standard: args.standard,
        mark: args.mark,
        first: args.first,
        sample_size: args.sample as usize,
        at_most: args.at_most.map_or(usize::MAX, |max| max as usize),
        always_seek_refutation: args.feedback.is_some(),
        budget: args.budget.for_a_move(),
        seed: args.seed,
    };
    settings
        .check()
        .map_err(|error| UsageError(format!("--first: {error}")))?;
    for named in &named_players {
        let checked = named.spec.check(settings.shape);
        checked.map_err(|error| UsageError(error.to_string()))?;
    }
    let labels = args.notation.labels(0, settings.shape);
    let subject = gradebook::subject(&settings);
    let names = || named_players.iter().map(|named| named.name.clone());
    let open_gradebook = |path| {
        let keys = names().map(|name| vec![name]);
        Gradebook::prepare(path, gradebook::layout(), keys, &subject, args.overwrite)
    };
    let open_feedback = |path| Feedback::prepare(path, names().collect(), &subject, args.overwrite);
    let mut gradebook = args.csv.as_deref().map(open_gradebook).transpose()?;
    let mut feedback = args.feedback.as_deref().map(open_feedback).transpose()?;

    // Each report is written as soon as it is ready. A failure to write one does not stop the
    // others.
    let mut reports = Vec::new();
    let mut failures = Vec::new();
    let mut printed = Ok(());
    let is_interrupted = audit_all(args, &settings, &named_players, |index, report| {
        let name = named_players[index].name.as_str();
        if let Some(feedback) = &mut feedback {
            let text = text::feedback_text(name, &settings, &report, labels);
            failures.extend(feedback.write(index, &text, report.interrupted).err());
        }
        if let Some(gradebook) = &mut gradebook {
            let file = feedback
                .as_ref()
                .and_then(|feedback| feedback.file_name(index));
            failures.extend(gradebook::add_row(gradebook, index, &report, file).err());
        }
        if args.json && printed.is_ok() {
            // A closed pipe is no reason to leave the files unwritten.
            printed = say(to_json(&AuditJson::new(name, &report)));
        }
        reports.push((name, report));
    })?;

    if let Some(gradebook) = gradebook.as_mut().filter(|_| reports.is_empty()) {
        failures.extend(gradebook.write().err());
    }

    let printed = match (&named_players[..], &reports[..]) {
        _ if args.json => printed,
        ([named], [(_, report)]) => {
            let seat = named.spec.seat();
            say(text::report_text(seat.name(), &settings, report, labels))
        }
        _ => say(text::class_text(&settings, &reports)),
    };
    if reports.len() < named_players.len() {
        let left = named_players.len() - reports.len();
        warn(format_args!("note: interrupted, with {left} not audited"));
    }
    if is_interrupted && (gradebook.is_some() || feedback.is_some()) {
        warn("note: in the files, a player who was not finished keeps any earlier grade");
    }
    if let Some(failure) = failures.into_iter().next() {
        return Err(failure);
    }
    // This error comes last, since a closed pipe ends the program with success.
    printed?;
    Ok(if is_interrupted {
        ExitCode::from(interrupt::EXIT_STATUS)
    } else if reports
        .iter()
        .all(|(_, report)| passes(report, args.pass_mark))
    {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// Without a pass mark, a player passes only if it has no fault.
fn passes(report: &AuditReport, pass_mark: Option<f64>) -> bool {
    // The score has four places. Rounding keeps 0.57 from becoming 56.999…%.
    let percent = (report.score() * 1e4).round() / 100.0;
    pass_mark.map_or(report.faults() == 0, |pass_mark| percent >= pass_mark)
}

/// Runs the audits, and returns whether Ctrl-C interrupted them.
fn audit_all(
    args: &AuditArgs,
    settings: &AuditSettings,
    named_players: &[NamedPlayer],
    mut on_report: impl FnMut(usize, AuditReport),
) -> anyhow::Result<bool> {
    let players: Vec<&dyn PlayerFactory> =
        named_players.iter().map(|named| &named.spec as _).collect();
    interrupt::stop_on_interrupt(|monitor| {
        let auditor = Auditor::new(settings);
        let total = auditor.position_count() * players.len();
        let bar = &Progress::of_count(total as u64, "positions").0;
        let on_report = |index, report| bar.suspend(|| on_report(index, report));
        let jobs = args.budget.jobs(args.jobs);
        auditor.run(&players, jobs, monitor, || bar.inc(1), on_report)?;
        Ok(monitor.is_stopped())
    })
}
