//! Bare lists of moves, such as `h8i9j10`. Black starts, and no board or player is named.
//!
//! A result ends a game, and a line that is numbered 1 starts one. The lines between two such
//! boundaries form a block. A block holds either a single game or one game on each line.

use super::collection::{Section, Visitor};
use super::list_reader::ListReader;
use super::{Format, NumberedLine, RecordError, TreeRecord, content_lines};
use crate::Game;
use std::collections::HashSet;
use std::iter::Peekable;
use tictactoe_rules::{BoardOptions, Labels, ListItem, Notation, Shape, list_items};

/// One game is often written with a move or a pair of moves on each line, or after each number.
const PAIR: usize = 2;
/// No editor wraps lines that are shorter than this.
const MIN_WRAP_WIDTH: usize = 60;
/// Wrapped lines differ in length by no more than a move and its separator.
const WRAP_SLACK: usize = 5;

pub fn for_each_game(text: &str, given: BoardOptions, visit: Visitor) -> Result<(), RecordError> {
    let shape = given.for_moves();
    let shape = shape.map_err(|error| RecordError::new(error.kind(), error))?;

    let mut rest = Section::whole(text);
    // The number of the current game's first line, and whether it might be several games.
    let mut current_game = None;
    let mut previous_line = 0;
    let mut lines = content_lines(text).peekable();
    while lines.peek().is_some() {
        let block_lines = lines.clone();
        let block = Block::read(&mut lines);
        let is_one_game = block.is_one_game();
        let is_ambiguous = is_one_game && block.rows.len() > 1 && block.long_rows > 0;
        let mut may_start = true;
        for (number, line) in block_lines.take(block.lines) {
            if may_start && has_cell(line) {
                may_start = !is_one_game;
                if let Some((start, is_ambiguous)) = current_game.replace((number, is_ambiguous)) {
                    let section = rest.take_through(previous_line);
                    visit(&|| read_game(section, start, is_ambiguous, shape));
                }
            }
            previous_line = number;
        }
    }
    if let Some((start, is_ambiguous)) = current_game {
        visit(&|| read_game(rest, start, is_ambiguous, shape));
    }
    Ok(())
}

/// Reads one game from a section, starting at the line numbered `start`.
fn read_game(
    section: Section,
    start: usize,
    is_ambiguous: bool,
    shape: Shape,
) -> Result<TreeRecord, RecordError> {
    let mut reader = ListReader::new(shape, Format::Moves);
    let mut last = start;
    for (number, line) in section
        .content_lines()
        .filter(|&(number, _)| number >= start)
    {
        reader.play_line((number, line))?;
        last = number;
    }
    let mut record = reader.finish(None);
    record.tree.preamble = section.notes()?;
    let guess = is_ambiguous.then(|| {
        format!(
            "lines {start} to {last} are read as one game: \
             if they are several, end each with its result or with *"
        )
    });
    let warnings = guess.into_iter().chain(record.warning.take()).collect();
    Ok(record.with_warnings(warnings))
}

fn has_cell(line: &str) -> bool {
    list_items(line).any(|item| matches!(item, Ok(ListItem::Cell(_))))
}

/// A line that has moves.
struct Row {
    moves: usize,
    width: usize,
    ends_with_separator: bool,
}

/// The evidence that distinguishes one game on several lines from one game on each line.
#[derive(Default)]
struct Block {
    lines: usize,
    /// `rows` and `cells` stop growing once the moves cannot all belong to one game.
    rows: Vec<Row>,
    cells: HashSet<(usize, usize)>,
    /// Whether a cell is played twice, or there are more cells than any board has.
    is_overfilled: bool,
    /// The number of rows that have more than two moves without a move number between them.
    long_rows: usize,
}

impl Block {
    fn read<'a>(lines: &mut Peekable<impl Iterator<Item = NumberedLine<'a>>>) -> Block {
        let starts_game = |line| list_items(line).next() == Some(Ok(ListItem::Number(1)));
        let mut block = Block::default();
        while let Some((_, line)) =
            lines.next_if(|&(_, line)| block.rows.is_empty() || !starts_game(line))
        {
            if block.add(line) {
                break;
            }
        }
        block
    }

    /// Adds a line, and returns whether it has a result.
    fn add(&mut self, line: &str) -> bool {
        let (mut moves, mut moves_since_number, mut is_long, mut has_result) = (0, 0, false, false);
        let was_overfilled = self.is_overfilled;
        for item in list_items(line).flatten() {
            match item {
                ListItem::Cell(cell) => {
                    (moves, moves_since_number) = (moves + 1, moves_since_number + 1);
                    is_long |= moves_since_number > PAIR;
                    self.is_overfilled = self.is_overfilled
                        || !self.cells.insert(cell.coordinates())
                        || self.cells.len() > Shape::MAX_SIDE * Shape::MAX_SIDE;
                }
                ListItem::Number(_) => moves_since_number = 0,
                ListItem::Result(_) => has_result = true,
                ListItem::Pass | ListItem::Gap | ListItem::Colour(_) => {}
            }
        }
        self.lines += 1;
        self.long_rows += usize::from(is_long);
        if moves > 0 && !was_overfilled {
            self.rows.push(Row {
                moves,
                width: line.chars().count(),
                ends_with_separator: line.ends_with([',', '，', '、', '-']),
            });
        }
        has_result
    }

    fn is_one_game(&self) -> bool {
        self.long_rows == 0 || !self.is_overfilled && (self.long_rows == 1 || self.is_wrapped())
    }

    /// Whether the lines look like one list that was broken at a width or a number of moves.
    fn is_wrapped(&self) -> bool {
        let Some((last, full @ [first, ..])) = self.rows.split_last() else {
            return false;
        };
        let by_width = first.width >= MIN_WRAP_WIDTH
            && last.width <= first.width + WRAP_SLACK
            && full
                .iter()
                .all(|row| row.width.abs_diff(first.width) <= WRAP_SLACK);
        let by_count = full.len() > 1
            && last.moves < first.moves
            && full.iter().all(|row| row.moves == first.moves);
        by_width || by_count || full.iter().all(|row| row.ends_with_separator)
    }
}

pub(super) fn write(game: &Game) -> Result<String, RecordError> {
    let start = game.start();
    if !start.board().is_empty() {
        return Err(RecordError::unsupported(
            "a list of moves cannot hold marks that were set up",
        ));
    }
    let labels = Labels::new(Notation::Letters, 0, start.shape());
    Ok(game.moves().iter().map(|&cell| labels.cell(cell)).collect())
}
