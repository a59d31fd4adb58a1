//! The idea behind a hint. Each is checked on the board before it is named.

use super::{Hint, hint_text};
use std::collections::BTreeSet;
use tictactoe_messages::{Advice, Explanation, Label, Nudge, Text};
use tictactoe_rules::{Board, Cell, Labels, Line, Mark, Position};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::solver::run_of_fours;

/// The node limit for finding out whether the move starts a run of fours.
const RUN_NODES: u64 = 20_000;

/// A hint with its idea, and the marks that show it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct HintExplanation {
    pub hint: Hint,
    mover: Mark,
    idea: Idea,
    /// The lines that the idea is about, each as a cell on it and its direction.
    lines: Vec<(Cell, usize)>,
    /// The marks on those lines before the move, in reading order.
    pub marks: Vec<Cell>,
}

/// A threat wins on the next move, and a fork makes threats that no one move stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
enum Idea {
    Win,
    Block,
    Fork,
    /// A threat that x could only stop on a cell that renju forbids.
    ForbiddenBlock,
    /// Threats one after another, to a win in this many plies.
    Run {
        plies: usize,
        is_of_fours: bool,
    },
    Threat,
    StopsFork,
    PreparesFork,
    Builds,
    Hinders,
    TakesSpace,
}

impl HintExplanation {
    /// Finds the idea of `hint`. Only the monitor of `budget` is used, since the search has its own limit.
    pub fn new(position: &Position, hint: Hint, budget: &Budget) -> HintExplanation {
        let (idea, lines) = idea_of(position, hint.cell(), budget);
        let (board, shape) = (position.board(), position.shape());
        let cells = lines.iter().flat_map(|line| line.cells(shape));
        let mut marks: Vec<Cell> = cells.filter(|&cell| board.get(cell).is_some()).collect();
        marks.sort_unstable();
        marks.dedup();
        let anchor = |line: &Line| Some((line.cells(shape).next()?, line.direction));
        HintExplanation {
            hint,
            mover: position.turn(),
            idea,
            lines: lines.iter().filter_map(anchor).collect(),
            marks,
        }
    }

    /// What to look for, without the move.
    pub fn nudge(&self) -> Text {
        let other = self.mover.other();
        let nudge = match self.idea {
            Idea::Win => Nudge::Win,
            Idea::Block => Nudge::Block { other },
            Idea::Fork => Nudge::Fork,
            Idea::ForbiddenBlock => Nudge::ForbiddenBlock,
            Idea::Run { .. } => Nudge::Run,
            Idea::Threat => Nudge::Threat { other },
            Idea::StopsFork => Nudge::StopsFork { other },
            Idea::PreparesFork => Nudge::PreparesFork,
            Idea::Builds => Nudge::Builds,
            Idea::Hinders => Nudge::Hinders { other },
            Idea::TakesSpace => Nudge::TakesSpace,
        };
        Text::from(nudge).and(self.marks.first().map(|_| Advice::LookAtMarks))
    }

    /// The move, its reason, and what it does on the board.
    pub fn answer(&self, labels: Labels) -> Text {
        Text::from(hint_text(&self.hint, labels)).and(self.explanation(labels))
    }

    fn explanation(&self, labels: Labels) -> Option<Explanation> {
        let (other, lines) = (self.mover.other(), self.line_names(labels)?);
        Some(match self.idea {
            Idea::Block | Idea::TakesSpace => return None,
            Idea::Win => Explanation::Win { lines },
            Idea::Fork => Explanation::Fork { lines, other },
            Idea::ForbiddenBlock => Explanation::ForbiddenBlock { lines },
            Idea::Run { plies, is_of_fours } => Explanation::Run {
                lines,
                other,
                moves: plies.div_ceil(2),
                is_of_fours,
            },
            Idea::Threat => Explanation::Threat { lines, other },
            Idea::StopsFork => Explanation::StopsFork { lines, other },
            Idea::PreparesFork => Explanation::PreparesFork { lines },
            Idea::Builds => Explanation::Builds { lines },
            Idea::Hinders => Explanation::Hinders { lines, other },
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

/// The first idea that is true of the move, and its lines.
fn idea_of(position: &Position, cell: Cell, budget: &Budget) -> (Idea, Vec<Line>) {
    let (before, mover) = (position.board(), position.turn());
    let other = mover.other();
    let mut after = before.clone();
    after.place(cell, mover).expect("a hint is legal");
    if after.winner().is_some() {
        return (Idea::Win, after.complete_lines(mover).collect());
    }
    let blocked: Vec<Line> = before.threats_stopped_by(cell, mover).collect();
    if !blocked.is_empty() {
        return (Idea::Block, blocked);
    }
    // With a win of the opponent's still standing, nothing that the move prepares will happen.
    if after.threats(other).next().is_some() {
        return quiet_idea(before, cell, mover);
    }
    if let Some(parries) = after.parries(other) {
        let idea = if !parries.is_empty() {
            let is_of_fours = position.shape().line() == 5;
            let run = run_of_fours(
                position,
                cell,
                &mut Meter::start(&budget.only_nodes(RUN_NODES)),
            );
            run.map_or(Idea::Threat, |plies| Idea::Run { plies, is_of_fours })
        } else if after.winning_moves(mover).len() > 1 {
            Idea::Fork
        } else {
            Idea::ForbiddenBlock
        };
        return (idea, after.threats(mover).collect());
    }
    let theirs = fork_lines(before, other);
    if !theirs.is_empty() && fork_lines(&after, other).is_empty() {
        return (Idea::StopsFork, theirs);
    }
    let mut ours = fork_lines(&after, mover);
    ours.retain(|line| line.cells(before.shape()).any(|on_line| on_line == cell));
    if !ours.is_empty() {
        return (Idea::PreparesFork, ours);
    }
    quiet_idea(before, cell, mover)
}

/// The lines of the forks that `mark` could make, if it were to move and had no win in one.
pub(super) fn fork_lines(board: &Board, mark: Mark) -> Vec<Line> {
    let shape = board.shape();
    let near = board.lines_lacking(mark, 2);
    let mut gaps: Vec<usize> = near.into_iter().flat_map(|line| board.gaps(line)).collect();
    gaps.sort_unstable();
    gaps.dedup();
    let mut trial = board.clone();
    let mut lines = Vec::new();
    for cell in gaps.into_iter().map(|gap| shape.cell(gap)) {
        if board.allows(cell, mark) && trial.place(cell, mark).is_ok() {
            let is_unstoppable = trial
                .parries(mark.other())
                .is_some_and(|parries| parries.is_empty());
            if is_unstoppable && trial.winning_moves(mark).len() > 1 {
                lines.extend(trial.threats(mark));
            }
            trial.remove(cell);
        }
    }
    lines
}

/// Judges a move that makes no threat by the fullest lines through its cell that either side can still complete.
fn quiet_idea(board: &Board, cell: Cell, mover: Mark) -> (Idea, Vec<Line>) {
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
        (Idea::TakesSpace, Vec::new())
    } else if own <= theirs {
        (Idea::Builds, own_lines)
    } else {
        (Idea::Hinders, their_lines)
    }
}
