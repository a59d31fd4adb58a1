//! What an audit puts in a gradebook.

use super::remark;
use crate::reports::{Gradebook, Layout, Subject};
use tictactoe_arena::{AuditReport, AuditSettings, FaultKind};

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
    // Every field is named, so that a new setting cannot be forgotten here.
    let &AuditSettings {
        shape,
        standard,
        mark,
        first,
        sample_size,
        at_most,
        seed,
        always_seek_refutation: _,
        budget: _,
    } = settings;
    let (line, rule, standard) = (shape.line(), shape.rule(), standard.name());
    let mark = mark.map_or('-', |mark| mark.letter());
    let at_most = at_most.min(u32::MAX as usize);
    let mut settings = format!("{shape} {line} {rule} {standard} {mark} {at_most} {sample_size}");
    // These two are left out at their defaults, so that earlier releases' reports are still ours.
    if let Some(first) = first {
        settings += &format!(" first {first}");
    }
    if seed != 0 {
        settings += &format!(" seed {seed}");
    }
    Subject {
        settings,
        changed: "the file was edited, or is for another board, standard, mark, first mark or sample",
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

/// Fills in a player's row.
pub fn add_row(
    gradebook: &mut Gradebook,
    player: usize,
    report: &AuditReport,
    feedback: Option<&str>,
) -> anyhow::Result<()> {
    let diagnosis = report.diagnosis;
    let remark = remark::for_gradebook(report);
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
