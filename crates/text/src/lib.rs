//! Text that comes from outside the program, or leaves it. This crate reads lines of a bounded
//! length, makes any text safe to show in a terminal, and writes a file whole or not at all.

pub mod files;
mod lines;

pub use lines::{BadLine, Lines, MAX_LINE};

/// The maximum number of characters of outside text that a message repeats.
const MAX_QUOTE_CHARS: usize = 60;

/// `text` with everything that could steer a terminal, break a line or reorder its neighbours
/// replaced by `�`.
///
/// ```
/// assert_eq!(tictactoe_text::printable("a\x1b[2J\tb"), "a�[2J b");
/// ```
pub fn printable(text: &str) -> String {
    let replace = |letter: char| match letter {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(replace).collect()
}

/// `text` made [`printable`], shortened and put in double quotes, for a message.
pub fn quote(text: &str) -> String {
    quote_at_most(text, MAX_QUOTE_CHARS)
}

pub fn quote_at_most(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("\"{}...\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// The path for a file name that was typed in a game, where no shell has expanded `~`.
pub fn typed_path(file: &str) -> std::path::PathBuf {
    file.strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or_else(|| file.into())
}

/// Returns `None` if `word` is not a whole number, and `Some(None)` if it is negative or too large.
pub fn whole_number(word: &str) -> Option<Option<usize>> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| word.parse().ok())
}

/// The words of a list of numbers as people type it: `1 2`, `1,2` or `(1, 2)`.
pub fn number_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || ",;()[]".contains(letter))
        .filter(|word| !word.is_empty())
}

/// `text` as a sentence: with a capital and a full stop.
pub fn sentence(text: impl ToString) -> String {
    let text = text.to_string();
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    format!("{}{rest}.", first.to_uppercase())
}

/// A module for `#[serde(with)]` that stores a value by its `Display` and `FromStr`.
pub mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use std::{fmt::Display, str::FromStr};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }

    pub fn deserialize_boxed<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Box<T>, D::Error> {
        deserialize(deserializer).map(Box::new)
    }
}
