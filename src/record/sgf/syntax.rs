//! SGF's grammar, without recursion, keeping only the game that is asked for.
//!
//! The `sgf-parse` crate would do this, but its errors have no line, it drops properties in lower
//! case, and a long game overflows its stack.

use crate::error::ErrorKind;
use crate::game::MAX_MOVES;
use crate::record::RecordError;
use crate::text::quote;
use std::fmt::Display;
use std::iter::Peekable;
use std::str::Chars;

/// The deepest nesting of variations that is read. A 52×52 game with one at every move fits.
const MAX_DEPTH: usize = 3000;
/// The most brackets, nodes and values in one game: enough for each move to be a variation with a
/// comment.
const MAX_PARTS: usize = 6 * MAX_MOVES;

pub(super) struct Property {
    pub name: String,
    /// At least one, with escapes resolved.
    pub values: Vec<String>,
    pub line: usize,
}

impl Property {
    /// As in the file, up to its first value.
    pub fn text(&self) -> String {
        format!("{}[{}]", self.name, self.values[0])
    }

    pub fn refuse(&self, problem: impl Display) -> RecordError {
        self.error(ErrorKind::Malformed, problem)
    }

    /// For what is good SGF, and not read.
    pub fn decline(&self, problem: impl Display) -> RecordError {
        self.error(ErrorKind::Unsupported, problem)
    }

    fn error(&self, kind: ErrorKind, problem: impl Display) -> RecordError {
        let message = format!("{}: {problem}", quote(&self.text()));
        RecordError::new(kind, message).on_line(self.line)
    }
}

pub(super) enum Token {
    Open,
    Node(Vec<Property>),
    Close,
}

impl Token {
    pub fn properties(&self) -> &[Property] {
        match self {
            Token::Node(properties) => properties,
            Token::Open | Token::Close => &[],
        }
    }
}

struct Scanner<'a> {
    letters: Peekable<Chars<'a>>,
    line: usize,
    /// Of the current game.
    parts: usize,
}

/// The game with this number, if there is one, and the number of games.
pub(super) fn scan(text: &str, wanted: usize) -> Result<(Option<Vec<Token>>, usize), RecordError> {
    let mut scanner = Scanner {
        letters: text.chars().peekable(),
        line: 1,
        parts: 0,
    };
    let mut found = None;
    let mut games = 0;
    while let Some(letter) = scanner.next() {
        // Text round the games, such as a mail header, is allowed.
        if letter == '('
            && scanner
                .peek_past_space()
                .is_none_or(|next| ";(".contains(next))
        {
            let tokens = scanner.game()?;
            games += 1;
            if games == wanted {
                found = Some(tokens);
            }
        } else if games > 0 && ";)[".contains(letter) {
            return Err(scanner.error(format_args!("unexpected `{letter}` outside a game")));
        }
    }
    if games == 0 {
        return Err(RecordError::at(1, "an SGF game starts with `(;`"));
    }
    Ok((found, games))
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        let letter = self.letters.next()?;
        self.line += usize::from(letter == '\n');
        Some(letter)
    }

    fn peek_past_space(&mut self) -> Option<char> {
        while self.letters.peek()?.is_whitespace() {
            self.next();
        }
        self.letters.peek().copied()
    }

    fn error(&self, problem: impl Display) -> RecordError {
        RecordError::at(self.line, problem)
    }

    fn cut_short(&self) -> RecordError {
        self.error("the file is cut short: a `]` or `)` is missing")
    }

    fn count_part(&mut self) -> Result<(), RecordError> {
        self.parts += 1;
        if self.parts > MAX_PARTS {
            return Err(RecordError::too_large(format_args!(
                "the game is too large: the limit is {MAX_PARTS} nodes, brackets and values"
            ))
            .on_line(self.line));
        }
        Ok(())
    }

    /// Reads from after a game's `(` to its `)`.
    fn game(&mut self) -> Result<Vec<Token>, RecordError> {
        let mut tokens = vec![Token::Open];
        let mut depth = 1;
        self.parts = 0;
        while depth > 0 {
            let letter = self.peek_past_space().ok_or_else(|| self.cut_short())?;
            if letter.is_ascii_alphanumeric() {
                let property = self.property()?;
                match tokens.last_mut() {
                    Some(Token::Node(properties)) => properties.push(property),
                    _ => tokens.push(Token::Node(vec![property])),
                }
                continue;
            }
            self.count_part()?;
            match letter {
                '(' if depth == MAX_DEPTH => {
                    let problem =
                        format!("variations are nested too deeply: the limit is {MAX_DEPTH}");
                    return Err(RecordError::too_large(problem).on_line(self.line));
                }
                '(' => {
                    depth += 1;
                    tokens.push(Token::Open);
                }
                ')' => {
                    depth -= 1;
                    tokens.push(Token::Close);
                }
                ';' => tokens.push(Token::Node(Vec::with_capacity(1))),
                _ => {
                    let letter = quote(&letter.to_string());
                    return Err(self.error(format_args!("unexpected {letter} in SGF")));
                }
            }
            self.next();
        }
        Ok(tokens)
    }

    fn property(&mut self) -> Result<Property, RecordError> {
        let written: String =
            std::iter::from_fn(|| self.letters.next_if(char::is_ascii_alphanumeric)).collect();
        // Old files pad names with small letters, as in `AddBlack`. One site writes `5A`.
        let capitals: String = written
            .chars()
            .filter(|letter| !letter.is_ascii_lowercase())
            .collect();
        let name = if capitals.is_empty() {
            written.to_ascii_uppercase()
        } else {
            capitals
        };
        let mut property = Property {
            name,
            values: Vec::with_capacity(1),
            line: self.line,
        };
        while self.peek_past_space().ok_or_else(|| self.cut_short())? == '[' {
            self.next();
            self.count_part()?;
            property
                .values
                .push(self.value().ok_or_else(|| self.cut_short())?);
        }
        if property.values.is_empty() {
            return Err(self.error(format_args!("{} has no `[value]`", quote(&written))));
        }
        Ok(property)
    }

    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.next()? {
                ']' => return Some(value),
                '\\' => match self.next()? {
                    // A soft line break.
                    '\n' => {}
                    escaped => value.push(escaped),
                },
                letter => value.push(letter),
            }
        }
    }
}
