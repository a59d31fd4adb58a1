//! The names of kept games.

use super::StoreError;
use crate::text::{printable, quote};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

/// Without vowels, so that no ID is a word, and without what is easily misread.
const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const LENGTH: usize = 6;

/// A game's file name without `.ttt`. It cannot lead out of the folder, and is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub(super) fn random() -> GameId {
        GameId::from_number(RandomState::new().hash_one(0))
    }

    pub(super) fn from_number(mut number: u64) -> GameId {
        let mut id = String::new();
        for _ in 0..LENGTH {
            id.push(LETTERS[(number % LETTERS.len() as u64) as usize].into());
            number /= LETTERS.len() as u64;
        }
        GameId(id)
    }

    pub(super) fn unknown(&self) -> StoreError {
        StoreError::NoSuchGame(quote(&self.0))
    }
}

impl FromStr for GameId {
    type Err = StoreError;

    /// Takes more than the IDs that we make, since a person may copy a game into the folder.
    fn from_str(text: &str) -> Result<GameId, StoreError> {
        let is_plain = !text.is_empty()
            && !text.starts_with('.')
            && !text.contains(['/', '\\', ':'])
            && printable(text) == text;
        if is_plain {
            Ok(GameId(text.to_owned()))
        } else {
            Err(StoreError::NoSuchGame(quote(text)))
        }
    }
}

impl TryFrom<String> for GameId {
    type Error = StoreError;

    fn try_from(text: String) -> Result<GameId, StoreError> {
        text.parse()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
