//! The text of playok.com, once kurnik: tags as in PGN, then numbered pairs of tokens.
//!
//! Tokens alternate between the two seats, and stones between the two colours. The tag `Black` names
//! the seat that opened, who may have ended up White.

use super::{Format, RecordError, TreeRecord, content_lines, replay, settle};
use crate::game::{Choice, Game, GameTree, Seat};
use crate::rules::{Given, Lettered, Mark, Outcome, Position, Shape};
use crate::text::quote;

type NumberedLine<'a> = (usize, &'a str);

/// Room for the longest game with each word on a line of its own.
const MOST_LINES: usize = 100_000;
/// An old renju record lists the two fifth stones that were offered, and then the chosen one again.
const FIFTH: usize = 4;

pub(super) fn is_tag(line: &str) -> bool {
    read_tag(line).is_some()
}

/// `[Name "value"]`
fn read_tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    Some((name.trim(), value.trim_end().strip_suffix('"')?))
}

pub(super) fn read(text: &str, wanted: usize, given: Given) -> Result<TreeRecord, RecordError> {
    let mut games = 0;
    let mut follows_tag = false;
    let mut first_tag = "";
    let mut lines = Vec::new();
    for (number, line) in content_lines(text) {
        let tag = read_tag(line);
        // A game without moves is followed at once by the next one's tags.
        if let Some((name, _)) = tag.filter(|&(name, _)| !follows_tag || name == first_tag) {
            games += 1;
            first_tag = name;
        }
        follows_tag = tag.is_some();
        if games == wanted {
            if lines.len() == MOST_LINES {
                let problem = format!("the game is too large: the limit is {MOST_LINES} lines");
                return Err(RecordError::too_large(problem).on_line(number));
            }
            lines.push((number, line));
        }
    }
    if lines.is_empty() {
        return Err(RecordError::no_such_game(wanted, games));
    }
    let record = read_game(&lines, given).map_err(|error| error.among(games))?;
    Ok(TreeRecord { games, ..record })
}

fn read_game(lines: &[NumberedLine], given: Given) -> Result<TreeRecord, RecordError> {
    let (tags, body) = lines.split_at(lines.iter().take_while(|(_, line)| is_tag(line)).count());
    let tag = |wanted: &str| {
        tags.iter().find_map(|&(number, line)| {
            let (name, value) = read_tag(line)?;
            name.eq_ignore_ascii_case(wanted).then_some((number, value))
        })
    };
    let shape = read_shape(tag("GameType"), given)?;
    let start = Position::start(shape, Mark::X);
    let mut reader = Reader {
        game: Game::new(start, Seat::default(), Seat::default()),
        tokens: 0,
        opener: Mark::X,
        result: tag("Result").map(|(_, result)| result),
        warnings: Vec::new(),
    };
    for &(number, line) in body {
        for word in line.split_whitespace() {
            reader.take(number, word)?;
        }
    }

    let Reader {
        mut game,
        opener,
        result,
        mut warnings,
        ..
    } = reader;
    for (seat, mark) in [("Black", opener), ("White", opener.other())] {
        game.set_seat(
            mark,
            Seat::outside(tag(seat).map_or(seat, |(_, name)| name)),
        );
    }
    let named = match result {
        Some("1-0") => Some(Outcome::Win(opener)),
        Some("0-1") => Some(Outcome::Win(opener.other())),
        Some("1/2-1/2") => Some(Outcome::Draw),
        _ => None,
    };
    warnings.extend(named.and_then(|named| settle(&mut game, named.into())));
    Ok(TreeRecord::single(GameTree::from(&game), Format::Playok).with_warnings(warnings))
}

/// `GameType` is `kind,size`. What the kinds mean is not known, so none implies a rule.
fn read_shape(game_type: Option<NumberedLine>, given: Given) -> Result<Shape, RecordError> {
    let (number, value) = game_type.unwrap_or((1, ""));
    let size = value.split(',').nth(1).map(str::parse::<Shape>).transpose();
    let size = size.map_err(|error| RecordError::at(number, error))?;
    super::five_in_a_row(
        given,
        Given {
            size,
            ..Given::default()
        },
        number,
    )
}

struct Reader<'a> {
    game: Game,
    /// So far, which says whose the next is.
    tokens: usize,
    /// The colour of the seat that opened.
    opener: Mark,
    result: Option<&'a str>,
    warnings: Vec<String>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, number: usize, word: &'a str) -> Result<(), RecordError> {
        if ["1-0", "0-1", "1/2-1/2"].contains(&word) {
            self.result = Some(word);
            return Ok(());
        }
        // A move's number may be joined to it.
        let token = match word.split_once('.') {
            Some((count, rest)) if count.parse::<usize>().is_ok() => rest,
            _ => word,
        };
        let colour = match token {
            "" | "*" => return Ok(()),
            // An empty slot, and not a pass.
            "--" => None,
            _ => match Choice::from_word(token).and_then(Choice::mark) {
                Some(chosen) => Some(chosen),
                None => Some(self.place(number, token)?),
            },
        };
        if let Some(colour) = colour {
            let is_openers = self.tokens.is_multiple_of(2);
            self.opener = if is_openers { colour } else { colour.other() };
        }
        self.tokens += 1;
        Ok(())
    }

    /// Gives the stone's colour.
    fn place(&mut self, number: usize, token: &str) -> Result<Mark, RecordError> {
        let written = Lettered::parse(token).ok_or_else(|| {
            let problem = format!(
                "{} is not a cell such as h8, a colour or a result",
                quote(token)
            );
            RecordError::at(number, problem)
        })?;
        let cell = written.on(self.game.start().shape());
        let moves = self.game.moves();
        if moves.len() == FIFTH + 2 && moves[FIFTH..].contains(&cell) && self.warnings.is_empty() {
            self.game.rewind(FIFTH);
            self.warnings.push(format!(
                "of the two fifth stones that were offered, only {token} is kept"
            ));
        }
        let colour = self.game.position().turn();
        replay(&mut self.game, cell, token, number)?;
        Ok(colour)
    }
}
