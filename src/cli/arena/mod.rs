//! The matches and audits that test players.

mod audit;
mod contest;

pub use audit::{AuditJson, AuditReport, AuditSettings, Auditor, FaultKind, Standard, WrongAnswer};
pub use contest::{FinishedGame, MatchJson, MatchReport, MatchSettings, Openings, play_match};
