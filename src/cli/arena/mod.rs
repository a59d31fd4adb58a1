//! Outside programs as players, and the matches and audits that test players.

mod audit;
mod contender;
mod contest;
mod elo;
mod line;
mod pbrain;
mod process;
mod registry;

pub use audit::audit;
pub use contender::{Contender, Opponent};
pub use contest::run_match;
pub use registry::end_all_programs;
