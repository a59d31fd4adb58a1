//! Our own format, described in `docs/files.md`.

use super::{RecordError, content_lines, replay};
use crate::engine::Level;
use crate::game::{Concession, Game, Role, Seat};
use crate::rules::{Cell, Mark, Position, Shape};
use crate::text::{number_words, quote, whole_number};

pub(super) const HEADER: &str = "tictactoe";
const VERSION: usize = 1;

pub(super) fn write(game: &Game) -> String {
    let (start, shape) = (game.start(), game.start().shape());
    let mut lines = vec![
        format!("{HEADER} {VERSION}"),
        format!("size {shape}"),
        format!("line {}", shape.line()),
    ];
    lines.extend(Mark::BOTH.map(|mark| match game.seat(mark).role() {
        Role::Person => format!("{mark} person {}", game.seat(mark).name()),
        Role::Computer(level) => format!("{mark} computer {level}"),
        Role::Outside => format!("{mark} outside {}", game.seat(mark).name()),
    }));
    lines.push(format!("first {}", start.turn()));
    lines
        .extend((!start.board().is_empty()).then(|| format!("setup {}", start.board().notation())));
    lines.push(String::new());
    lines.extend(
        game.moves()
            .iter()
            .enumerate()
            .map(|(i, cell)| format!("{} {} {}", game.turn_after(i), cell.row, cell.col)),
    );
    lines.extend(game.concession().map(|(mark, how)| match how {
        Concession::Resigned => format!("{mark} resigns"),
        Concession::Forfeited => format!("{mark} forfeits"),
    }));
    lines.join("\n") + "\nend\n"
}

/// The lines before the first move, each with its line number.
#[derive(Default)]
struct Header<'a> {
    size: Option<Shape>,
    line: Option<(usize, usize)>,
    seats: [Option<Seat>; 2],
    first: Option<Mark>,
    setup: Option<(usize, &'a str)>,
}

fn split_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.trim_end_matches(':').to_lowercase(), rest.trim())
}

fn set<T>(slot: &mut Option<T>, value: T, name: &str) -> Result<bool, String> {
    if slot.replace(value).is_some() {
        Err(format!("`{name}` is given twice"))
    } else {
        Ok(true)
    }
}

impl<'a> Header<'a> {
    /// False if the line is not part of the header.
    fn take(&mut self, number: usize, line: &'a str) -> Result<bool, String> {
        let (key, value) = split_word(line);
        let wrong = |wanted: &str| format!("{} is not {wanted}", quote(value));
        match (key.as_str(), Mark::from_word(&key)) {
            ("size", _) => set(
                &mut self.size,
                value.parse().map_err(|error| format!("{error}"))?,
                &key,
            ),
            ("line", _) => set(
                &mut self.line,
                (
                    number,
                    whole_number(value)
                        .flatten()
                        .ok_or_else(|| wrong("a line length"))?,
                ),
                &key,
            ),
            ("first", _) => set(
                &mut self.first,
                Mark::from_word(value).ok_or_else(|| wrong("x or o"))?,
                &key,
            ),
            ("setup", _) => set(&mut self.setup, (number, value), &key),
            (_, Some(mark)) => {
                let (role, name) = split_word(value);
                let seat = match role.as_str() {
                    "person" => Seat::person(name).map_err(|error| error.to_string())?,
                    "computer" => {
                        Seat::computer(name.parse::<Level>().map_err(|error| error.to_string())?)
                    }
                    "outside" => Seat::outside(name),
                    _ => return Ok(false),
                };
                set(&mut self.seats[mark.index()], seat, &key)
            }
            _ => Ok(false),
        }
    }

    /// `next` is the line after the header, whose mark starts unless the header says otherwise.
    fn into_game(self, (number, next): (usize, &str)) -> Result<Game, RecordError> {
        let mut shape = self.size.ok_or_else(|| {
            RecordError::at(number, format!("expected `size` before {}", quote(next)))
        })?;
        if let Some((number, line)) = self.line {
            shape = shape
                .with_line(line)
                .map_err(|error| RecordError::at(number, error))?;
        }
        let first = self
            .first
            .or(Mark::from_word(&split_word(next).0))
            .unwrap_or(Mark::X);
        let mut start = Position::start(shape, first);
        if let Some((number, rows)) = self.setup {
            start = format!("{rows} {first} {}", shape.line())
                .parse()
                .map_err(|error| RecordError::at(number, error))?;
            if start.shape() != shape {
                return Err(RecordError::at(
                    number,
                    format!("the setup is {}, but the size is {shape}", start.shape()),
                ));
            }
        }
        let [x, o] = self.seats;
        Ok(Game::new(
            start,
            x.unwrap_or_default(),
            o.unwrap_or(Seat::computer(Level::default())),
        ))
    }
}

pub(super) fn read(text: &str) -> Result<Game, RecordError> {
    let cut_short = || {
        RecordError::at(
            text.lines().count(),
            "the file stops without `end`, so it may be cut short",
        )
    };
    let mut lines = content_lines(text);
    let (number, first) = lines.next().ok_or_else(cut_short)?;
    check_version(first).map_err(|problem| RecordError::at(number, problem))?;
    let mut header = Header::default();
    let mut next = lines.next().ok_or_else(cut_short)?;
    while header
        .take(next.0, next.1)
        .map_err(|problem| RecordError::at(next.0, problem))?
    {
        next = lines.next().ok_or_else(cut_short)?;
    }
    let mut game = header.into_game(next)?;
    while !next.1.eq_ignore_ascii_case("end") {
        read_move(&mut game, next)?;
        next = lines.next().ok_or_else(cut_short)?;
    }
    match lines.next() {
        Some((number, line)) => Err(RecordError::at(
            number,
            format!("unexpected {} after `end`", quote(line)),
        )),
        None => Ok(game),
    }
}

fn check_version(line: &str) -> Result<(), String> {
    let (word, version) = split_word(line);
    match whole_number(version).flatten().filter(|_| word == HEADER) {
        Some(VERSION) => Ok(()),
        Some(newer @ 2..) => Err(format!(
            "format version {newer} is newer than this program reads ({VERSION}): upgrade tictactoe"
        )),
        _ => Err(format!(
            "expected `{HEADER} {VERSION}`, found {}",
            quote(line)
        )),
    }
}

fn read_move(game: &mut Game, (number, line): (usize, &str)) -> Result<(), RecordError> {
    let unreadable = || {
        RecordError::at(
            number,
            format!(
                "expected a move such as `x 1 2`, or `end`, found {}",
                quote(line)
            ),
        )
    };
    let (word, rest) = split_word(line);
    let mark = Mark::from_word(&word).ok_or_else(unreadable)?;
    if game.outcome().is_some() {
        return Err(RecordError::at(
            number,
            format!("{} comes after the game is over", quote(line)),
        ));
    }
    let numbers: Option<Vec<_>> = number_words(rest).map(whole_number).collect();
    match (rest.to_lowercase().as_str(), numbers.as_deref()) {
        ("resigns", _) => game.concede(mark, Concession::Resigned),
        ("forfeits", _) => game.concede(mark, Concession::Forfeited),
        (_, Some(&[_, _])) if mark != game.position().turn() => {
            return Err(RecordError::at(
                number,
                format!(
                    "illegal move {}: it is {}'s turn",
                    quote(line),
                    mark.other()
                ),
            ));
        }
        (_, Some(&[row, col])) => replay(
            game,
            Cell::new(row.unwrap_or(usize::MAX), col.unwrap_or(usize::MAX)),
            line,
            number,
        )?,
        _ => return Err(unreadable()),
    }
    Ok(())
}
