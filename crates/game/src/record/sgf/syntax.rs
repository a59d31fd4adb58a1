//! SGF's grammar, without recursion. Tokens borrow from the text and are never stored, so a file is
//! checked against the limits before any memory is spent on it.
//!
//! The `sgf-parse` crate would do this, but its errors have no line, it drops properties in lower
//! case, and a long game overflows its stack.

use super::mark_of;
use crate::record::RecordError;
use crate::{BuildError, MAX_MOVES};
use std::borrow::Cow;
use std::fmt::Display;
use tictactoe_rules::ErrorKind;
use tictactoe_text::quote;

/// The deepest nesting of variations that is read. A 52×52 game with one at every move fits.
const MAX_DEPTH: usize = 3000;
/// The maximum number of brackets, nodes and values in one game. It is enough for each move to be a
/// variation with a comment.
const MAX_PARTS: usize = 6 * MAX_MOVES;

#[derive(Clone)]
pub(super) struct Property<'a> {
    pub name: Cow<'a, str>,
    /// The values with their brackets, as in the file.
    bracketed: &'a str,
    pub line: usize,
}

impl<'a> Property<'a> {
    /// The values, with escapes resolved. There is at least one.
    pub fn values(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let mut rest = self.bracketed;
        std::iter::from_fn(move || {
            let value;
            (value, rest) = split_value(rest.trim_start())?;
            Some(unescape(value))
        })
    }

    /// The first value.
    pub fn value(&self) -> Cow<'a, str> {
        self.values().next().unwrap_or_default()
    }

    /// The name and the first value, for a message.
    pub fn text(&self) -> String {
        format!("{}[{}]", self.name, self.value())
    }

    pub fn malformed(&self, problem: impl Display) -> RecordError {
        self.error(ErrorKind::Malformed, problem)
    }

    /// An error for valid SGF that this reader does not support.
    pub fn unsupported(&self, problem: impl Display) -> RecordError {
        self.error(ErrorKind::Unsupported, problem)
    }

    fn error(&self, kind: ErrorKind, problem: impl Display) -> RecordError {
        let message = format!("{}: {problem}", quote(&self.text()));
        RecordError::new(kind, message).on_line(self.line)
    }
}

pub(super) enum Token<'a> {
    Open,
    /// The `;` that starts a node.
    Node,
    Property(Property<'a>),
    Close,
}

/// The tokens of one game that has been checked, from its `(` to its `)`.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    depth: usize,
    parts: usize,
    moves: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.try_next().ok()?
    }
}

/// Whether `text` starts with the `(` of a game, and not with one of a sentence.
pub(in crate::record) fn starts_game(text: &str) -> bool {
    let next = text
        .strip_prefix('(')
        .map(|rest| rest.trim_start().chars().next());
    next.is_some_and(|next| next.is_none_or(|next| ";(".contains(next)))
}

/// Checks the syntax of each game, and passes its tokens to `visit`.
pub(super) fn scan(text: &str, mut visit: impl FnMut(Tokens)) -> Result<(), RecordError> {
    let mut scanner = Tokens::at(text, 1);
    let mut games = 0;
    while let Some(letter) = scanner.rest.chars().next() {
        if starts_game(scanner.rest) {
            scanner = Tokens::at(scanner.rest, scanner.line);
            games += 1;
            let game = scanner.clone();
            while scanner.try_next()?.is_some() {}
            visit(game);
        } else if games > 0 && ";)[".contains(letter) {
            return Err(scanner.error(format_args!("unexpected `{letter}` outside a game")));
        } else {
            // Text round the games, such as a mail header, is allowed.
            scanner.advance(letter.len_utf8());
        }
    }
    if games == 0 {
        return Err(RecordError::at(1, "an SGF game starts with `(;`"));
    }
    Ok(())
}

impl<'a> Tokens<'a> {
    fn at(rest: &'a str, line: usize) -> Tokens<'a> {
        Tokens {
            rest,
            line,
            depth: 0,
            parts: 0,
            moves: 0,
        }
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let passed;
        (passed, self.rest) = self.rest.split_at(bytes);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        passed
    }

    fn advance_to(&mut self, rest: &str) -> &'a str {
        self.advance(self.rest.len() - rest.len())
    }

    fn peek_past_space(&mut self) -> Result<char, RecordError> {
        self.advance_to(self.rest.trim_start());
        self.rest.chars().next().ok_or_else(|| self.cut_short())
    }

    fn error(&self, problem: impl Display) -> RecordError {
        RecordError::at(self.line, problem)
    }

    fn too_large(&self, problem: impl Display) -> RecordError {
        RecordError::too_large(problem).on_line(self.line)
    }

    fn cut_short(&mut self) -> RecordError {
        self.advance_to("");
        self.error("the file is cut short: a `]` or `)` is missing")
    }

    fn count_part(&mut self) -> Result<(), RecordError> {
        self.parts += 1;
        if self.parts > MAX_PARTS {
            return Err(self.too_large(format_args!(
                "the game is too large: the limit is {MAX_PARTS} nodes, brackets and values"
            )));
        }
        Ok(())
    }

    /// Returns the next token, or `None` after the game's last `)`.
    fn try_next(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        if self.depth == 0 && self.parts > 0 {
            return Ok(None);
        }
        let token = match self.peek_past_space()? {
            letter if letter.is_ascii_alphanumeric() => {
                return Ok(Some(Token::Property(self.property()?)));
            }
            '(' if self.depth == MAX_DEPTH => {
                return Err(self.too_large(format_args!(
                    "variations are nested too deeply: the limit is {MAX_DEPTH}"
                )));
            }
            '(' => {
                self.depth += 1;
                Token::Open
            }
            ')' => {
                self.depth -= 1;
                Token::Close
            }
            ';' => Token::Node,
            letter => {
                let letter = quote(&letter.to_string());
                return Err(self.error(format_args!("unexpected {letter} in SGF")));
            }
        };
        self.count_part()?;
        self.advance(1);
        Ok(Some(token))
    }

    fn property(&mut self) -> Result<Property<'a>, RecordError> {
        let is_in_name = |letter: char| letter.is_ascii_alphanumeric();
        let written = self.advance_to(self.rest.trim_start_matches(is_in_name));
        let (name, line, start) = (name_of(written), self.line, self.rest);
        let mut length = 0;
        while self.peek_past_space()? == '[' {
            self.count_part()?;
            let (_, rest) = split_value(self.rest).ok_or_else(|| self.cut_short())?;
            self.advance_to(rest);
            length = start.len() - rest.len();
        }
        if length == 0 {
            return Err(self.error(format_args!("{} has no `[value]`", quote(written))));
        }
        self.moves += usize::from(mark_of(&name).is_some());
        if self.moves > MAX_MOVES {
            return Err(self.too_large(BuildError::TooLarge));
        }
        Ok(Property {
            name,
            bracketed: &start[..length],
            line,
        })
    }
}

/// Normalises a property's name. Old files pad names with small letters, as in `AddBlack`, and one
/// site writes `5A`.
fn name_of(written: &str) -> Cow<'_, str> {
    let is_small = |letter: char| letter.is_ascii_lowercase();
    if !written.contains(is_small) {
        written.into()
    } else if written.contains(|letter: char| letter.is_ascii_uppercase()) {
        written.replace(is_small, "").into()
    } else {
        written.to_ascii_uppercase().into()
    }
}

/// What is in the brackets that `text` starts with, and what follows them.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let mut is_escaped = false;
    let end = inside.bytes().position(|byte| {
        let ends = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}

fn unescape(written: &str) -> Cow<'_, str> {
    if !written.contains('\\') {
        return written.into();
    }
    let mut value = String::with_capacity(written.len());
    let mut letters = written.chars();
    while let Some(letter) = letters.next() {
        match letter {
            // A backslash before a line break joins the two lines.
            '\\' => value.extend(letters.next().filter(|&escaped| escaped != '\n')),
            _ => value.push(letter),
        }
    }
    value.into()
}
