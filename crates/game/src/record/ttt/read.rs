use super::header::Header;
use super::{HEADER, MAX_VERSION, split_word};
use crate::record::notes::{add_note, check_note_count};
use crate::record::{RecordError, step_error};
use crate::{BuildError, Concession, Ending, GameTree, MAX_MOVES, NodeId, Step, TreeBuilder};
use std::iter::Zip;
use std::ops::RangeFrom;
use tictactoe_rules::{BoardOptions, Cell, ErrorKind, Mark};
use tictactoe_text::{number_words, quote, whole_number};

/// Yields the lines that have content, with their numbers, and collects the `#` lines on the way.
#[derive(Clone)]
struct Lines<'a> {
    lines: Zip<RangeFrom<usize>, std::str::Lines<'a>>,
    last_number: usize,
    notes: Vec<&'a str>,
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Option<(usize, &'a str)> {
        for (number, line) in &mut self.lines {
            self.last_number = number;
            let line = line.trim();
            if line.starts_with('#') {
                self.notes.push(line);
            } else if !line.is_empty() {
                return Some((number, line));
            }
        }
        None
    }

    fn require(&mut self) -> Result<(usize, &'a str), RecordError> {
        let cut_short = "the file stops without `end`, so it may be cut short";
        self.next()
            .ok_or_else(|| RecordError::at(self.last_number, cut_short))
    }

    fn take_notes(&mut self) -> impl Iterator<Item = String> {
        self.notes.drain(..).map(str::to_owned)
    }

    /// The mark of the first move, which is on the line `next` or after it.
    fn first_mover(&self, next: &str) -> Option<Mark> {
        let later = self.lines.clone().map(|(_, line)| line.trim());
        std::iter::once(next)
            .chain(later)
            .find_map(|line| Mark::from_word(split_word(line).0))
    }
}

/// Refuses a game that is too large before any memory is spent on it.
fn check_limits(text: &str) -> Result<(), RecordError> {
    // The lines that name the two players start with a mark too.
    const MAX_MARKED_LINES: usize = MAX_MOVES + 2;
    let (mut notes, mut marked_lines) = (0, 0);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        notes += usize::from(line.starts_with('#'));
        let is_marked = Mark::from_word(split_word(line).0).is_some();
        marked_lines += usize::from(is_marked || line.eq_ignore_ascii_case("draw"));
        check_note_count(notes).map_err(|error| error.on_line(number))?;
        if marked_lines > MAX_MARKED_LINES {
            return Err(RecordError::too_large(BuildError::TooLarge).on_line(number));
        }
    }
    Ok(())
}

pub(in crate::record) fn read(text: &str, given: BoardOptions) -> Result<GameTree, RecordError> {
    check_limits(text)?;
    let mut lines = Lines {
        lines: (1..).zip(text.lines()),
        last_number: 0,
        notes: Vec::new(),
    };
    let (number, first) = lines.require()?;
    let version = read_version(first).map_err(|error| error.on_line(number))?;
    let preamble = lines.take_notes().collect();

    let mut header = Header::default();
    let (mut number, mut line) = lines.require()?;
    while header
        .read_line(number, line)
        .map_err(|problem| RecordError::at(number, problem))?
    {
        (number, line) = lines.require()?;
    }

    let terms = header.terms()?;
    let mut body = Body {
        builder: header.builder((number, line), lines.first_mover(line), given)?,
        version,
        forks: Vec::new(),
        follows_a_step: true,
    };
    loop {
        let node = body.builder.node();
        for note in lines.take_notes() {
            add_note(body.builder.tree.node_mut(node), note);
        }
        if body.take(line).map_err(|error| error.on_line(number))? == Flow::End {
            break;
        }
        (number, line) = lines.require()?;
    }
    if let Some((number, line)) = lines.next() {
        let problem = format!("unexpected {} after `end`", quote(line));
        return Err(RecordError::at(number, problem));
    }

    let main_end = body.builder.node();
    let mut tree = body.builder.finish(main_end).with_terms(terms);
    header.check_opening(&tree)?;
    tree.preamble = preamble;
    tree.postscript = lines.take_notes().collect();
    tree.review = crate::record::review::take_from(&mut tree.postscript);
    Ok(tree)
}

fn read_version(line: &str) -> Result<usize, RecordError> {
    let (word, version) = split_word(line);
    match whole_number(version)
        .flatten()
        .filter(|_| word.eq_ignore_ascii_case(HEADER))
    {
        Some(version @ 1..=MAX_VERSION) => Ok(version),
        Some(newer) if newer > MAX_VERSION => Err(RecordError::unsupported(format!(
            "format version {newer} is newer than this program reads ({MAX_VERSION}): upgrade tictactoe"
        ))),
        _ => Err(RecordError::malformed(format!(
            "expected `{HEADER} 1` or `{HEADER} {MAX_VERSION}`, found {}",
            quote(line)
        ))),
    }
}

#[derive(PartialEq)]
enum Flow {
    GoOn,
    End,
}

/// Reads the lines after the header.
struct Body {
    builder: TreeBuilder,
    version: usize,
    /// Where each open variation began.
    forks: Vec<NodeId>,
    /// Whether a comment can stand here: after a step, or after the header.
    follows_a_step: bool,
}

impl Body {
    fn take(&mut self, line: &str) -> Result<Flow, RecordError> {
        let (word, rest) = split_word(line);
        let is_comment = word.eq_ignore_ascii_case("comment");
        if self.version == 1 && (is_comment || line == "(" || line == ")") {
            return Err(RecordError::malformed(format!(
                "variations and comments need `{HEADER} 2` on the first line"
            )));
        }
        if is_comment {
            if !self.follows_a_step {
                return Err(RecordError::malformed(
                    "a comment has to follow its move directly",
                ));
            }
            // Only one space is dropped, so that a comment can be indented.
            let text = line
                .split_once(char::is_whitespace)
                .map_or("", |(_, text)| text);
            self.builder.comment(text);
            return Ok(Flow::GoOn);
        }

        let mark = Mark::from_word(word);
        let is_draw = line.eq_ignore_ascii_case("draw");
        self.follows_a_step = mark.is_some() || is_draw;
        if let Some(mark) = mark {
            self.take_step(mark, rest, line)?;
        } else if is_draw {
            self.add(Step::End(Ending::Draw), line)?;
        } else if line == "(" {
            if self.builder.branches() {
                return Err(RecordError::malformed(
                    "a variation has to begin with a move",
                ));
            }
            self.forks.push(self.builder.node());
            self.builder.branch();
        } else if line == ")" {
            let fork = self
                .forks
                .pop()
                .ok_or_else(|| RecordError::malformed("this `)` closes no variation"))?;
            self.builder.back_to(fork);
        } else if !line.eq_ignore_ascii_case("end") {
            return Err(unreadable(line));
        } else if self.forks.is_empty() {
            return Ok(Flow::End);
        } else {
            return Err(RecordError::malformed(
                "a variation is not closed: a `)` is missing",
            ));
        }
        Ok(Flow::GoOn)
    }

    /// `rest` is what follows the mark on `line`.
    fn take_step(&mut self, mark: Mark, rest: &str, line: &str) -> Result<(), RecordError> {
        let is_said = |how: &Concession| how.verb().eq_ignore_ascii_case(rest);
        let step = if let Some(how) = Concession::ALL.into_iter().find(is_said) {
            Step::End(Ending::Concede(mark, how))
        } else {
            let cell = read_cell(rest).ok_or_else(|| unreadable(line))?;
            if mark != self.builder.position().turn() && !self.builder.is_over() {
                return Err(RecordError::new(
                    ErrorKind::IllegalMove,
                    format!(
                        "illegal move {}: it is {}'s turn",
                        quote(line),
                        mark.other()
                    ),
                ));
            }
            Step::Move(cell)
        };
        self.add(step, line)
    }

    fn add(&mut self, step: Step, line: &str) -> Result<(), RecordError> {
        if self.builder.is_over() {
            return Err(RecordError::new(
                ErrorKind::IllegalMove,
                format!("{} comes after the game is over", quote(line)),
            ));
        }
        self.builder
            .add(step)
            .map_err(|error| step_error(line, error))
    }
}

/// A negative or enormous number gives a cell that is off every board.
fn read_cell(text: &str) -> Option<Cell> {
    let mut words = number_words(text);
    let mut number = || Some(whole_number(words.next()?)?.unwrap_or(usize::MAX));
    let cell = Cell::new(number()?, number()?);
    words.next().is_none().then_some(cell)
}

fn unreadable(line: &str) -> RecordError {
    RecordError::malformed(format_args!(
        "expected a move such as `x 1 2`, or `end`, found {}",
        quote(line)
    ))
}
