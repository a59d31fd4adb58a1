//! A CSV file with a row for each player.

use super::report_file::{CHANGED, ReportFile, checksum};
use crate::args::NamedPlayer;
use crate::overwrite::Overwrite;
use anyhow::Context;
use serde::{Deserialize, Serialize};
use std::path::Path;
use tictactoe_arena::{AuditReport, AuditSettings, FaultKind, WrongAnswer};
use tictactoe_text::{files, printable, quote};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Row {
    player: String,
    /// This is empty if the audit was interrupted, so that a partial score is not taken for a
    /// grade.
    score: Option<f64>,
    diagnosis: Option<String>,
    score_if_mended: Option<f64>,
    positions: Option<usize>,
    faults: Option<usize>,
    no_answer: Option<usize>,
    illegal: Option<usize>,
    missed_win: Option<usize>,
    missed_block: Option<usize>,
    mistake: Option<usize>,
    /// The advice for a diagnosed bug, or else the reason for the simplest fault.
    remark: Option<String>,
    feedback: Option<String>,
    /// The checksum of the other fields. It is empty until the player has been audited.
    checksum: Option<String>,
}

impl Row {
    /// Makes a placeholder row, so that a player who was not audited is still listed.
    fn unaudited(player: String) -> Row {
        Row {
            player,
            remark: Some("not audited".to_owned()),
            ..Row::default()
        }
    }

    fn with_checksum(mut self, settings: &AuditSettings) -> Row {
        self.checksum = None;
        let text = to_csv(std::slice::from_ref(&self));
        self.checksum = Some(checksum(settings, &self.player, &text));
        self
    }

    fn is_unedited(&self, settings: &AuditSettings) -> bool {
        *self == Row::unaudited(self.player.clone())
            || *self == self.clone().with_checksum(settings)
    }
}

pub struct Gradebook<'a> {
    file: ReportFile,
    settings: &'a AuditSettings,
    /// There is one row for each player. A row from an earlier audit stays until there is a new
    /// grade.
    rows: Vec<Row>,
}

impl<'a> Gradebook<'a> {
    /// Checks before the audit starts that the file can be written, and may be replaced.
    pub fn prepare(
        path: &Path,
        named_players: &[NamedPlayer],
        settings: &'a AuditSettings,
        overwrite: Overwrite,
    ) -> anyhow::Result<Gradebook<'a>> {
        files::check_writable(path).with_context(|| format!("cannot write {}", path.display()))?;
        let file = ReportFile::open(path.to_owned())?;
        let (mut earlier, mut loss) = match read_unedited_rows(&file.contents, settings) {
            Ok(rows) => (rows, None),
            Err(loss) => (Vec::new(), Some(loss.to_owned())),
        };
        let row = |named: &NamedPlayer| {
            let player = escape_formulas(&named.name);
            match earlier.iter().position(|row| row.player == player) {
                Some(index) => earlier.remove(index),
                None => Row::unaudited(player),
            }
        };
        let rows = named_players.iter().map(row).collect();
        if let Some(other) = earlier.first() {
            let other = quote(&other.player);
            loss = Some(format!(
                "the file has a row for {other}, who is not in this audit"
            ));
        }
        if let Some(loss) = loss {
            overwrite.confirm(path, loss)?;
        }
        Ok(Gradebook {
            file,
            settings,
            rows,
        })
    }

    /// Fills in a player's row, and writes the whole file again.
    pub fn add(
        &mut self,
        player: usize,
        report: &AuditReport,
        feedback: Option<&str>,
    ) -> anyhow::Result<()> {
        if report.interrupted && self.rows[player].score.is_some() {
            return Ok(());
        }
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
        let row = Row {
            player: self.rows[player].player.clone(),
            score: (!report.interrupted).then(|| report.score()),
            diagnosis: diagnosis
                .and_then(|found| found.bug.name())
                .map(str::to_owned),
            score_if_mended: diagnosis.map(|found| found.score),
            positions: Some(report.positions),
            faults: Some(report.faults()),
            no_answer: Some(report.count(FaultKind::NoAnswer)),
            illegal: Some(report.count(FaultKind::Illegal)),
            missed_win: Some(report.count(FaultKind::MissedWin)),
            missed_block: Some(report.count(FaultKind::MissedBlock)),
            mistake: Some(report.count(FaultKind::Mistake)),
            remark: remark.as_deref().map(escape_formulas),
            feedback: (feedback.map(escape_formulas)).or(self.rows[player].feedback.take()),
            checksum: None,
        };
        self.rows[player] = row.with_checksum(self.settings);
        self.write()
    }

    /// Writes the file. A gradebook with no grades never replaces a file, even with `--force`.
    pub fn write(&mut self) -> anyhow::Result<()> {
        if self.rows.iter().all(|row| row.score.is_none()) && !self.file.contents.is_empty() {
            return Ok(());
        }
        self.file.write(&to_csv(&self.rows))
    }
}

/// Returns the rows of a file that we wrote and nobody edited. The error says what would be lost.
fn read_unedited_rows(bytes: &[u8], settings: &AuditSettings) -> Result<Vec<Row>, &'static str> {
    let not_ours = "the file exists and is not a gradebook as this version writes it";
    let rows = csv::Reader::from_reader(bytes).into_deserialize();
    let rows: Vec<Row> = rows.collect::<Result<_, _>>().map_err(|_| not_ours)?;
    if to_csv(&rows).as_bytes() != bytes {
        Err(not_ours)
    } else if !rows.iter().all(|row| row.is_unedited(settings)) {
        Err(CHANGED)
    } else {
        Ok(rows)
    }
}

fn to_csv(rows: &[Row]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.serialize(row).expect("a row has only plain fields");
    }
    let bytes = writer.into_inner().expect("memory takes every write");
    String::from_utf8(bytes).expect("the fields are text")
}

/// Inserts a `'` wherever a spreadsheet could see the start of a formula. That is at the start of
/// the text and after each `;`, which separates cells in some locales.
fn escape_formulas(text: &str) -> String {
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
