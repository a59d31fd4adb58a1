//! Matches and audits over any [`Player`](tictactoe_game::Player), and outside programs as players.
//!
//! Nothing here prints or handles signals. A caller follows the work through a callback, and stops
//! it through a [`Monitor`](tictactoe_search::budget::Monitor).

mod audit;
mod factory;
mod limits;
mod matches;
mod player_spec;
mod pool;
mod programs;
mod stopwatch;
#[cfg(test)]
mod tests;
mod tournament;

pub use audit::{
    AuditJson, AuditReport, AuditSettings, Auditor, FaultKind, NoPositions, Scope, Standard,
    WrongAnswer,
};
pub use factory::PlayerFactory;
pub use limits::SearchLimits;
pub use matches::{
    FinishedGame, GameResult, Hypothesis, MatchJson, MatchOptions, MatchOptionsError, MatchReport,
    MatchSettings, Openings, Sprt, SprtError, play_games, play_match,
};
pub use player_spec::{PlayerSpec, PlayerSpecError};
pub use pool::{ResourceError, run_in_order};
pub use programs::pbrain::UnsupportedShape;
pub use programs::{
    ExceededLimit, Pipes, RunningProgram, Sandbox, before_starting_a_program, can_confine,
    end_all_programs, find_denial,
};
pub use tournament::{StandingsRow, Tournament, TournamentJson, pairings};
