//! The matches and audits that test players.

mod audit;
mod contest;

pub use audit::audit;
pub use contest::run_match;
