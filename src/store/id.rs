//! The names of kept games.

use crate::text::{printable, quote};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Without vowels, so that no ID is a word, and without what is easily misread.
const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const LENGTH: usize = 6;

/// A game's file name without `.ttt`. It cannot lead out of the folder, and is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no kept game {0}")]
pub struct UnknownGame(String);

impl GameId {
    pub fn from_number(mut number: u64) -> GameId {
        let mut id = String::new();
        for _ in 0..LENGTH {
            id.push(LETTERS[(number % LETTERS.len() as u64) as usize].into());
            number /= LETTERS.len() as u64;
        }
        GameId(id)
    }

    pub fn unknown(&self) -> UnknownGame {
        UnknownGame(quote(&self.0))
    }
}

impl FromStr for GameId {
    type Err = UnknownGame;

    /// Takes more than the IDs that we make, since a person may copy a game into the folder.
    fn from_str(text: &str) -> Result<GameId, UnknownGame> {
        let is_plain = !text.is_empty()
            && !text.starts_with('.')
            && !text.contains(['/', '\\', ':'])
            && printable(text) == text;
        if is_plain {
            Ok(GameId(text.to_owned()))
        } else {
            Err(UnknownGame(quote(text)))
        }
    }
}

impl TryFrom<String> for GameId {
    type Error = UnknownGame;

    fn try_from(text: String) -> Result<GameId, UnknownGame> {
        text.parse()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
