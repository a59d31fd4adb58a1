//! Outside programs as players.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod confinement;
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
#[path = "unconfined.rs"]
mod confinement;
mod denial;
mod group;
mod interpreter;
mod launcher;
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
mod limit;
mod line;
mod own_files;
pub(super) mod pbrain;
mod process;
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
mod readable;
mod registry;
mod sandbox;
mod stderr;

pub use denial::find_denial;
pub use group::Pipes;
pub(super) use launcher::Launcher;
pub use limit::ExceededLimit;
pub(super) use line::{LineBot, transcript};
pub(super) use own_files::{OwnFiles, PlayerCommand};
pub(super) use pbrain::Pbrain;
pub(super) use process::numbers;
pub use registry::{RunningProgram, before_starting_a_program, end_all_programs};
pub use sandbox::{Sandbox, can_confine};

use std::time::Duration;
use tictactoe_game::Game;

/// A program's time for a move when neither the budget nor the game has a clock.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(5);

/// Returns how long a program may take for its turn: the shorter of `time` and what the clock
/// allows.
fn time_limit(time: Option<Duration>, game: &Game) -> Duration {
    let limits = [time, game.time_to_act()].into_iter().flatten();
    limits.min().unwrap_or(DEFAULT_MOVE_TIME)
}
