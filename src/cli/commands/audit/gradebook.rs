//! A CSV file with a row for each player.

use crate::arena::{AuditReport, FaultKind};
use crate::files;
use crate::text::printable;
use anyhow::{Context, bail};
use serde::Serialize;
use std::path::Path;

#[derive(Default, Serialize)]
struct Row {
    player: String,
    /// Empty if the audit was interrupted, so that it is not taken for a grade.
    score: Option<f64>,
    diagnosis: Option<&'static str>,
    score_if_mended: Option<f64>,
    positions: Option<usize>,
    faults: Option<usize>,
    no_answer: Option<usize>,
    illegal: Option<usize>,
    missed_win: Option<usize>,
    missed_block: Option<usize>,
    mistake: Option<usize>,
    /// The advice, or else why its simplest fault is one.
    remark: Option<String>,
    feedback: Option<String>,
}

pub struct Gradebook<'a> {
    path: &'a Path,
    rows: Vec<Row>,
}

impl<'a> Gradebook<'a> {
    /// Refuses a path at once, and not after the work.
    pub fn prepare(path: &'a Path) -> anyhow::Result<Gradebook<'a>> {
        let shown = path.display();
        let is_csv = path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        // `--csv class/*.py` would write over the first bot.
        if !is_csv && path.metadata().is_ok_and(|file| file.len() > 0) {
            bail!("{shown} exists and does not end in .csv, so it is left alone");
        }
        files::check_writable(path).with_context(|| format!("cannot write {shown}"))?;
        Ok(Gradebook {
            path,
            rows: Vec::new(),
        })
    }

    /// Adds a row, and writes the whole file again.
    pub fn add(
        &mut self,
        name: &str,
        report: &AuditReport,
        feedback: Option<&str>,
    ) -> anyhow::Result<()> {
        let diagnosis = report.diagnosis;
        let reason = report
            .simplest_first()
            .first()
            .map(|wrong| match wrong.played {
                Some(cell) => {
                    format!("In {} it played {cell}: {}", wrong.position, wrong.reason)
                }
                None => wrong.reason.clone(),
            });
        let remark = match diagnosis {
            _ if report.interrupted => Some("interrupted".to_owned()),
            Some(found) => Some(found.slip.advice()),
            None => reason,
        };
        self.rows.push(Row {
            player: as_text(name),
            score: (!report.interrupted).then(|| report.score()),
            diagnosis: diagnosis.and_then(|found| found.slip.name()),
            score_if_mended: diagnosis.map(|found| found.score),
            positions: Some(report.positions),
            faults: Some(report.faults()),
            no_answer: Some(report.count(FaultKind::NoAnswer)),
            illegal: Some(report.count(FaultKind::Illegal)),
            missed_win: Some(report.count(FaultKind::MissedWin)),
            missed_block: Some(report.count(FaultKind::MissedBlock)),
            mistake: Some(report.count(FaultKind::Mistake)),
            remark: remark.as_deref().map(as_text),
            feedback: feedback.map(as_text),
        });
        self.write()
    }

    /// Adds a row for a player whose turn never came, so that nobody drops out of the class unseen.
    pub fn add_unaudited(&mut self, name: &str) -> anyhow::Result<()> {
        self.rows.push(Row {
            player: as_text(name),
            remark: Some("not audited".to_owned()),
            ..Row::default()
        });
        self.write()
    }

    fn write(&self) -> anyhow::Result<()> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in &self.rows {
            writer.serialize(row)?;
        }
        let text = String::from_utf8(writer.into_inner()?)?;
        files::replace(self.path, &text)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// With a `'` wherever a spreadsheet could see a formula begin. That is at the start, and after a
/// `;`, at which some languages' spreadsheets split a row.
fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text)
        .split(';')
        .map(guard)
        .collect::<Vec<_>>()
        .join(";")
}
