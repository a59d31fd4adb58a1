//! Matches and audits over any [`Player`](tictactoe_game::Player), and outside programs as players.
//!
//! Nothing here prints or handles signals. A caller follows the work through a callback, and stops
//! it through a [`Monitor`](tictactoe_search::budget::Monitor).

mod audit;
mod awake;
mod contest;
mod factory;
mod player_spec;
mod pool;
mod programs;
#[cfg(test)]
mod tests;
mod tournament;

pub use audit::{
    AuditJson, AuditReport, AuditSettings, Auditor, FaultKind, Scope, Standard, WrongAnswer,
};
pub use contest::{
    FinishedGame, GameResult, Hypothesis, MatchJson, MatchReport, MatchSettings, Openings, Sprt,
    play_games, play_match,
};
pub use factory::PlayerFactory;
pub use player_spec::PlayerSpec;
pub use pool::ResourceError;
pub use programs::{before_starting_a_program, end_all_programs};
pub use tournament::{Standing, Tournament, TournamentJson, pairings};
