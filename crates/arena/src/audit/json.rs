//! The JSON that `audit` prints. Fields may be added, but never changed or removed.

use super::judge::{FaultKind, Standard, WrongAnswer};
use super::report::{AuditReport, Scope};
use serde::Serialize;
use std::collections::BTreeMap;
use tictactoe_game::Game;
use tictactoe_rules::Cell;

#[derive(Serialize)]
pub struct AuditJson {
    player: String,
    score: f64,
    diagnosis: Option<&'static str>,
    advice: Option<String>,
    /// The score that the player would have without the diagnosed bug.
    score_if_mended: Option<f64>,
    positions: usize,
    faults: usize,
    standard: Standard,
    sampled: bool,
    kinds: BTreeMap<FaultKind, usize>,
    /// The number of answers that could be proven neither right nor wrong.
    unproven: usize,
    /// The number of positions that were skipped because the player had stopped answering.
    unasked: usize,
    /// The examples with the fewest marks come first, whatever their kind.
    examples: Vec<WrongAnswerJson>,
    beaten_by: Option<RefutationJson>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    interrupted: bool,
}

impl AuditJson {
    pub fn new(player: &str, report: &AuditReport) -> AuditJson {
        let examples = report.simplest_first();
        let diagnosis = report.diagnosis;
        AuditJson {
            player: player.to_owned(),
            score: report.score(),
            diagnosis: diagnosis.and_then(|found| found.bug.name()),
            advice: diagnosis.map(|found| found.bug.advice()),
            score_if_mended: diagnosis.map(|found| found.score),
            positions: report.positions,
            faults: report.faults(),
            standard: report.standard,
            sampled: report.scope != Scope::All,
            kinds: BTreeMap::from(FaultKind::ALL.map(|kind| (kind, report.count(kind)))),
            unproven: report.unproven,
            unasked: report.unasked,
            examples: examples.into_iter().map(WrongAnswerJson::from).collect(),
            beaten_by: report.refutation.as_ref().map(RefutationJson::from),
            interrupted: report.interrupted,
        }
    }
}

#[derive(Serialize)]
struct WrongAnswerJson {
    position: String,
    played: Option<Cell>,
    right: Option<Cell>,
    kind: FaultKind,
    reason: String,
}

impl From<&WrongAnswer> for WrongAnswerJson {
    fn from(wrong: &WrongAnswer) -> WrongAnswerJson {
        WrongAnswerJson {
            position: wrong.position.to_string(),
            played: wrong.played,
            right: wrong.right,
            kind: wrong.kind,
            reason: wrong.reason.clone(),
        }
    }
}

#[derive(Serialize)]
struct RefutationJson {
    /// The mark that starts.
    first: char,
    /// The audited player's mark.
    player: char,
    moves: Vec<Cell>,
}

impl From<&Game> for RefutationJson {
    fn from(game: &Game) -> RefutationJson {
        RefutationJson {
            first: game.start().turn().letter(),
            player: game.position().turn().letter(),
            moves: game.moves().to_vec(),
        }
    }
}
