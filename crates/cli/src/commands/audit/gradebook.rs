//! What an audit puts in a gradebook.

use crate::reports::{Gradebook, Layout, Subject};
use tictactoe_arena::{AuditReport, AuditSettings, FaultKind, WrongAnswer};

const RESULT_COLUMNS: [&str; 10] = [
    "score",
    "diagnosis",
    "score_if_mended",
    "positions",
    "faults",
    "no_answer",
    "illegal",
    "missed_win",
    "missed_block",
    "mistake",
];

/// Describes an audit by the settings that choose its positions.
pub fn subject(settings: &AuditSettings) -> Subject {
    let (shape, standard) = (settings.shape, settings.standard.name());
    let mark = settings.mark.map_or('-', |mark| mark.letter());
    let at_most = settings.at_most.min(u32::MAX as usize);
    Subject {
        settings: format!(
            "{shape} {} {} {standard} {mark} {at_most} {}",
            shape.line(),
            shape.rule(),
            settings.sample_size
        ),
        changed: "the file was edited, or is for another board, standard, mark or sample",
    }
}

pub fn layout() -> Layout {
    Layout {
        key: &["player"],
        results: RESULT_COLUMNS.map(str::to_owned).into(),
        pending: "not audited",
        run: "this audit",
    }
}

/// Fills in a player's row. Its remark is the advice for a diagnosed bug, or else the reason for
/// the simplest fault.
pub fn add_row(
    gradebook: &mut Gradebook,
    player: usize,
    report: &AuditReport,
    feedback: Option<&str>,
) -> anyhow::Result<()> {
    let diagnosis = report.diagnosis;
    let reason = |wrong: &&WrongAnswer| match wrong.played {
        Some(cell) => format!("In {} it played {cell}: {}", wrong.position, wrong.reason),
        None => wrong.reason.clone(),
    };
    let remark = match diagnosis {
        _ if report.interrupted => Some("interrupted".to_owned()),
        Some(found) => Some(found.bug.advice()),
        None => report.simplest_first().first().map(reason),
    };
    let score = |score: Option<f64>| score.map_or(String::new(), |score| format!("{score:?}"));
    let count = |kind| report.count(kind).to_string();
    let results: [String; RESULT_COLUMNS.len()] = [
        score((!report.interrupted).then(|| report.score())),
        diagnosis
            .and_then(|found| found.bug.name())
            .unwrap_or_default()
            .to_owned(),
        score(diagnosis.map(|found| found.score)),
        report.positions.to_string(),
        report.faults().to_string(),
        count(FaultKind::NoAnswer),
        count(FaultKind::Illegal),
        count(FaultKind::MissedWin),
        count(FaultKind::MissedBlock),
        count(FaultKind::Mistake),
    ];
    gradebook.add(player, results.into(), remark.as_deref(), feedback)
}
