//! Outside programs as players.

mod contender;
mod factory;
mod line;
mod pbrain;
mod process;
mod registry;
mod stderr;

pub use contender::{Contender, Opponent};
pub use factory::PlayerFactory;
pub use registry::{before_starting_a_program, end_all_programs};
