//! Outside programs as players.

mod line;
pub(super) mod pbrain;
mod process;
mod registry;
mod stderr;

pub(super) use line::LineBot;
pub(super) use pbrain::Pbrain;
pub use registry::{before_starting_a_program, end_all_programs};
