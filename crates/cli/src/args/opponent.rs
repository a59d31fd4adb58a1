//! Whom a person plays against.

use std::str::FromStr;
use tictactoe_arena::{PlayerSpec, PlayerSpecError};

#[derive(Clone)]
pub enum Opponent {
    Human,
    /// The level is chosen from the person's past results.
    Auto,
    Computer(PlayerSpec),
}

impl FromStr for Opponent {
    type Err = PlayerSpecError;

    fn from_str(text: &str) -> Result<Opponent, PlayerSpecError> {
        if text.eq_ignore_ascii_case("human") {
            Ok(Opponent::Human)
        } else if text.eq_ignore_ascii_case("auto") {
            Ok(Opponent::Auto)
        } else {
            text.parse().map(Opponent::Computer)
        }
    }
}
