//! The purpose of a hint. It is checked on the board before it is named.

use crate::Hint;
use crate::idea::{Idea, forks};
use std::collections::BTreeSet;
use tictactoe_messages::{Advice, Explanation, Label, Nudge, Text};
use tictactoe_rules::{Board, Cell, Labels, Line, Mark, Position, Shape};
use tictactoe_search::budget::{Budget, Meter};

/// A hint with its purpose, and the marks that show it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct HintExplanation {
    pub hint: Hint,
    mover: Mark,
    purpose: Purpose,
    /// The cells of the lines that the purpose is about, each with the direction of its line.
    pub lines: Vec<(Cell, usize)>,
    /// The marks on those lines before the move, in reading order.
    pub marks: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
enum Purpose {
    /// The move wins, blocks or attacks. The idea is never `Quiet`.
    Makes(Idea),
    /// The opponent could have made a fork of this kind.
    Stops(Idea),
    /// On 3×3, the mover has the centre against two opposite corners, and a corner would lose.
    AvoidsCornerTrap,
    PreparesFork,
    Builds,
    Hinders,
    TakesSpace,
}

impl HintExplanation {
    /// Finds the purpose of `hint`. Only the monitor of `budget` is used, since the search has its own limit.
    pub fn new(position: &Position, hint: Hint, budget: &Budget) -> HintExplanation {
        let (purpose, lines) = purpose_of(position, hint.cell(), budget);
        let (board, shape) = (position.board(), position.shape());
        let cells_of = |line: &Line| line.cells(shape).zip(std::iter::repeat(line.direction));
        let lines: BTreeSet<(Cell, usize)> = lines.iter().flat_map(cells_of).collect();
        let mut marks: Vec<Cell> = lines
            .iter()
            .map(|&(cell, _)| cell)
            .filter(|&cell| board.get(cell).is_some())
            .collect();
        marks.dedup();
        HintExplanation {
            hint,
            mover: position.turn(),
            purpose,
            lines: lines.into_iter().collect(),
            marks,
        }
    }

    /// What to look for, without the move.
    pub fn nudge(&self, shape: Shape) -> Text {
        let other = self.mover.other();
        let nudge = match self.purpose {
            Purpose::Makes(Idea::Win) => Nudge::Win,
            Purpose::Makes(Idea::Block) => Nudge::Block { other },
            Purpose::Makes(idea) => Nudge::Make {
                idea: idea.label(shape),
            },
            Purpose::Stops(idea) => Nudge::Stop {
                other,
                idea: idea.label(shape),
            },
            Purpose::AvoidsCornerTrap => Nudge::CornerTrap { other },
            Purpose::PreparesFork => Nudge::PreparesFork,
            Purpose::Builds => Nudge::Builds,
            Purpose::Hinders => Nudge::Hinders { other },
            Purpose::TakesSpace => Nudge::TakesSpace,
        };
        Text::from(nudge).and(self.marks.first().map(|_| Advice::LookAtMarks))
    }

    /// The move, its reason, and what it does on the board.
    pub fn answer(&self, shape: Shape, labels: Labels) -> Text {
        let (cell, reason) = (
            labels.cell(self.hint.cell()),
            self.hint.reason_on_board(labels),
        );
        Text::from(Advice::Hint { cell, reason }).and(self.explanation(shape, labels))
    }

    fn explanation(&self, shape: Shape, labels: Labels) -> Option<Explanation> {
        let (other, lines) = (self.mover.other(), self.line_names(labels)?);
        Some(match self.purpose {
            Purpose::TakesSpace => return None,
            Purpose::Makes(made) => {
                let idea = made.label(shape);
                match made {
                    Idea::Block | Idea::Quiet => return None,
                    Idea::Win => Explanation::Win { lines },
                    Idea::Fork | Idea::DoubleFour | Idea::FourThree => {
                        Explanation::Unstoppable { idea, lines, other }
                    }
                    Idea::FoulTrap => Explanation::FoulTrap { lines },
                    Idea::Vcf | Idea::Vct => Explanation::Run { idea, lines, other },
                    Idea::Four | Idea::OpenThree | Idea::DoubleThree => {
                        Explanation::Threat { idea, lines, other }
                    }
                }
            }
            Purpose::Stops(idea) => Explanation::Stops {
                idea: idea.label(shape),
                lines,
                other,
            },
            Purpose::AvoidsCornerTrap => Explanation::CornerTrap { other },
            Purpose::PreparesFork => Explanation::PreparesFork { lines },
            Purpose::Builds => Explanation::Builds { lines },
            Purpose::Hinders => Explanation::Hinders { lines, other },
        })
    }

    /// Such as `row 8 and a diagonal`.
    fn line_names(&self, labels: Labels) -> Option<Label> {
        let (mut rows, mut cols, mut diagonals) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for &(cell, direction) in &self.lines {
            match direction {
                0 => rows.insert(labels.row(cell.row)),
                1 => cols.insert(labels.col(cell.col)),
                2 => diagonals.insert((direction, cell.row.wrapping_sub(cell.col))),
                _ => diagonals.insert((direction, cell.row + cell.col)),
            };
        }
        let rows = rows.into_iter().rev().map(|row| Label::Row { row });
        let cols = cols.into_iter().rev().map(|col| Label::Column { col });
        let count = diagonals.len();
        let diagonals = (count > 0).then_some(Label::Diagonals { count });
        Label::list(rows.chain(cols).chain(diagonals).collect())
    }
}

/// The first purpose that is true of the move, and its lines.
fn purpose_of(position: &Position, cell: Cell, budget: &Budget) -> (Purpose, Vec<Line>) {
    let (before, mover) = (position.board(), position.turn());
    let other = mover.other();
    let (idea, lines) = Idea::of(
        position,
        cell,
        &mut Meter::start(&budget.only_nodes(u64::MAX)),
    );
    let blocked: Vec<Line> = before.threats_stopped_by(cell, mover).collect();
    if idea != Idea::Win && !blocked.is_empty() {
        return (Purpose::Makes(Idea::Block), blocked);
    }
    if let Some(diagonal) = corner_trap(position).filter(|_| cell.row == 1 || cell.col == 1) {
        return (Purpose::AvoidsCornerTrap, vec![diagonal]);
    }
    if !matches!(idea, Idea::Quiet | Idea::OpenThree) && !lines.is_empty() {
        return (Purpose::Makes(idea), lines);
    }
    let mut after = before.clone();
    after.place(cell, mover).expect("a hint is legal");
    // With a win of the opponent's still standing, nothing that the move prepares will happen.
    if after.threats(other).next().is_some() {
        return quiet_purpose(before, cell, mover);
    }
    if let Some((fork, theirs)) = forks(before, other).filter(|_| forks(&after, other).is_none()) {
        return (Purpose::Stops(fork), theirs);
    }
    if idea == Idea::OpenThree {
        return (Purpose::Makes(idea), lines);
    }
    let mut ours = forks(&after, mover).map_or(Vec::new(), |(_, lines)| lines);
    ours.retain(|line| line.cells(before.shape()).any(|on_line| on_line == cell));
    if !ours.is_empty() {
        return (Purpose::PreparesFork, ours);
    }
    quiet_purpose(before, cell, mover)
}

/// The diagonal, if the only marks on 3×3 are the mover's centre and the opponent's corners at its ends.
fn corner_trap(position: &Position) -> Option<Line> {
    let (board, shape, mover) = (position.board(), position.shape(), position.turn());
    let trap = [mover.other(), mover, mover.other()].map(Some);
    let is_trap =
        |line: &Line| line.is_diagonal() && line.cells(shape).map(|cell| board.get(cell)).eq(trap);
    let is_early = shape == Shape::CLASSIC && board.empty_count() == 6;
    shape.lines().take_while(|_| is_early).find(is_trap)
}

/// Judges a move that makes no threat by the fullest lines through its cell that either side can still complete.
fn quiet_purpose(board: &Board, cell: Cell, mover: Mark) -> (Purpose, Vec<Line>) {
    let shape = board.shape();
    let fullest = |mark| {
        let with_missing = |line| Some((board.missing(line, mark)?, line));
        let open: Vec<(usize, Line)> = shape.lines_through(cell).filter_map(with_missing).collect();
        let least = open
            .iter()
            .map(|&(missing, _)| missing)
            .min()
            .unwrap_or(shape.line());
        let lines = open.into_iter().filter(|&(missing, _)| missing == least);
        (least, lines.map(|(_, line)| line).collect())
    };
    let ((own, own_lines), (theirs, their_lines)) = (fullest(mover), fullest(mover.other()));
    if own.min(theirs) == shape.line() {
        (Purpose::TakesSpace, Vec::new())
    } else if own <= theirs {
        (Purpose::Builds, own_lines)
    } else {
        (Purpose::Hinders, their_lines)
    }
}
