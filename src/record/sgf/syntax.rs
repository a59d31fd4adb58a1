//! SGF's grammar, without recursion: trees of nodes, of which only one game's main line is kept.

use super::RecordError;
use crate::text::quote;
use std::iter::Peekable;
use std::str::Chars;

/// The deepest nesting of variations that is read.
const MAX_DEPTH: usize = 1000;

pub(super) struct Property {
    pub name: String,
    /// At least one, with escapes resolved.
    pub values: Vec<String>,
    pub line: usize,
}

struct Scanner<'a> {
    letters: Peekable<Chars<'a>>,
    line: usize,
}

/// The properties along the main line of the game with this number, if there is one, and the number of games.
pub(super) fn main_line(
    text: &str,
    wanted: usize,
) -> Result<(Option<Vec<Property>>, usize), RecordError> {
    let mut scanner = Scanner {
        letters: text.chars().peekable(),
        line: 1,
    };
    let (mut found, mut games) = (None, 0);
    while let Some(letter) = scanner.next() {
        // Text round the games, such as a mail header, is allowed.
        if letter == '('
            && scanner
                .peek_past_space()
                .is_none_or(|next| ";(".contains(next))
        {
            let properties = scanner.game()?;
            games += 1;
            if games == wanted {
                found = Some(properties);
            }
        } else if games > 0 && ";)[".contains(letter) {
            return Err(scanner.error(&format!("unexpected `{letter}` outside a game")));
        }
    }
    if games == 0 {
        Err(RecordError::at(1, "an SGF game starts with `(;`"))
    } else {
        Ok((found, games))
    }
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        self.letters
            .next()
            .inspect(|&letter| self.line += usize::from(letter == '\n'))
    }

    fn peek_past_space(&mut self) -> Option<char> {
        while self.letters.peek()?.is_whitespace() {
            self.next();
        }
        self.letters.peek().copied()
    }

    fn error(&self, problem: &str) -> RecordError {
        RecordError::at(self.line, problem)
    }

    fn cut_short(&self) -> RecordError {
        self.error("the file is cut short: a `]` or `)` is missing")
    }

    /// Reads from after a game's `(` to its `)`. The main line is all that comes before the first `)`.
    fn game(&mut self) -> Result<Vec<Property>, RecordError> {
        let (mut properties, mut depth, mut on_main_line) = (Vec::new(), 1, true);
        while depth > 0 {
            match self.peek_past_space().ok_or_else(|| self.cut_short())? {
                '(' if depth == MAX_DEPTH => {
                    return Err(self.error(&format!(
                        "variations are nested too deeply: the limit is {MAX_DEPTH}"
                    )));
                }
                '(' => depth += 1,
                ')' => (depth, on_main_line) = (depth - 1, false),
                ';' => {}
                letter if letter.is_ascii_alphabetic() => {
                    properties.extend(Some(self.property()?).filter(|_| on_main_line));
                    continue;
                }
                letter => {
                    return Err(
                        self.error(&format!("unexpected {} in SGF", quote(&letter.to_string())))
                    );
                }
            }
            self.next();
        }
        Ok(properties)
    }

    fn property(&mut self) -> Result<Property, RecordError> {
        let written: String =
            std::iter::from_fn(|| self.letters.next_if(char::is_ascii_alphabetic)).collect();
        // Old files pad names with small letters, as in `AddBlack`.
        let capitals: String = written.chars().filter(char::is_ascii_uppercase).collect();
        let name = if capitals.is_empty() {
            written.to_ascii_uppercase()
        } else {
            capitals
        };
        let mut property = Property {
            name,
            values: Vec::new(),
            line: self.line,
        };
        while self.peek_past_space().ok_or_else(|| self.cut_short())? == '[' {
            self.next();
            property
                .values
                .push(self.value().ok_or_else(|| self.cut_short())?);
        }
        if property.values.is_empty() {
            Err(self.error(&format!("{} has no `[value]`", quote(&written))))
        } else {
            Ok(property)
        }
    }

    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.next()? {
                ']' => return Some(value),
                '\\' => value.extend(Some(self.next()?).filter(|&escaped| escaped != '\n')),
                '\n' => value.push(' '),
                letter => value.push(letter),
            }
        }
    }
}
