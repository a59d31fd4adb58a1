//! Matches and audits over any [`Player`](crate::game::Player), and outside programs as players.
//!
//! Nothing here prints or handles signals. A caller follows the work through a callback, and stops
//! it through a [`Monitor`](crate::budget::Monitor).

mod audit;
mod awake;
mod contender;
mod contest;
mod factory;
mod programs;
#[cfg(test)]
mod tests;

pub use audit::{AuditJson, AuditReport, AuditSettings, Auditor, FaultKind, Standard, WrongAnswer};
pub use contender::{Contender, Opponent};
pub use contest::{FinishedGame, MatchJson, MatchReport, MatchSettings, Openings, play_match};
pub use factory::PlayerFactory;
pub use programs::{before_starting_a_program, end_all_programs};
