//! The names of kept games.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::str::FromStr;
use tictactoe_text::{printable, quote};

/// The letters of an ID. There are no vowels, so that no ID is a word, and none that are easily misread.
const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const LENGTH: usize = 6;
/// This character comes between an ID and the number of a copy, as in `b7kq2x~2`.
const COPY: char = '~';
/// The most bytes of an ID that is taken from an imported file's name.
const MAX_IMPORTED: usize = 100;

pub fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// A game's file name without `.ttt`. It cannot lead out of the folder, and is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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

    /// An ID from a game's text. The same game gets the same ID, however often it is offered.
    pub fn of_contents(text: &str) -> GameId {
        GameId::from_number(digest(text.as_bytes()))
    }

    /// The ID of a `.ttt` file from elsewhere, if any system can have a file of that name.
    pub(super) fn of_file(name: &str) -> Option<GameId> {
        let stem = name.strip_suffix(".ttt")?;
        let device = stem.split('.').next()?.to_ascii_lowercase();
        let is_device = matches!(
            device.as_bytes(),
            b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', _] | [b'l', b'p', b't', _]
        );
        let is_portable = stem.len() <= MAX_IMPORTED
            && !stem.contains(['*', '?', '"', '<', '>', '|'])
            && !is_device;
        stem.parse().ok().filter(|_| is_portable)
    }

    /// Whether this program could have made the ID.
    pub(super) fn is_generated(&self) -> bool {
        let base = self.base();
        base.len() == LENGTH && base.bytes().all(|letter| LETTERS.contains(&letter))
    }

    /// The ID in lower case.
    pub(super) fn folded(&self) -> String {
        self.0.to_lowercase()
    }

    /// What an ID and its copies have in common.
    pub(super) fn base(&self) -> String {
        self.without_number().to_lowercase()
    }

    /// An ID for another game that came with this one.
    pub(super) fn copy(&self, number: usize) -> GameId {
        GameId(format!("{}{COPY}{number}", self.without_number()))
    }

    fn without_number(&self) -> &str {
        match self.0.rsplit_once(COPY) {
            Some((base, number)) if number.parse::<usize>().is_ok() => base,
            _ => &self.0,
        }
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
