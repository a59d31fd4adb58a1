//! The idea behind a hint. Each is checked on the board before it is named.

use super::{Hint, hint_text};
use tictactoe_rules::{Board, Cell, Labels, Line, Mark, Position};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::solver::run_of_fours;

/// For finding out whether the move starts a run of fours.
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
    /// Of `budget`, it heeds only the monitor.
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
    pub fn nudge(&self) -> String {
        let other = self.mover.other();
        let idea = match self.idea {
            Idea::Win => "You can win now.".to_owned(),
            Idea::Block => format!("{other} threatens to win."),
            Idea::Fork => "You can make a fork: two threats at once.".to_owned(),
            Idea::ForbiddenBlock => {
                "You can make a threat that x is forbidden to block.".to_owned()
            }
            Idea::Run { .. } => "You can win by making one threat after another.".to_owned(),
            Idea::Threat => format!("You can make a threat that {other} has to block."),
            Idea::StopsFork => format!("{other} is about to make a fork: two threats at once."),
            Idea::PreparesFork => "You can prepare a fork.".to_owned(),
            Idea::Builds => "Add to a line of yours.".to_owned(),
            Idea::Hinders => format!("Get in the way of a line of {other}'s."),
            Idea::TakesSpace => "Look for a cell with room around it.".to_owned(),
        };
        let pointer = if self.marks.is_empty() {
            ""
        } else {
            " Look at the highlighted marks."
        };
        format!("Nudge: {idea}{pointer}")
    }

    pub fn answer(&self, labels: Labels) -> String {
        let (other, lines) = (self.mover.other(), self.line_names(labels));
        let idea = match self.idea {
            Idea::Win => format!("It completes {lines}."),
            Idea::Block | Idea::TakesSpace => return hint_text(&self.hint, labels),
            Idea::Fork => format!("It makes a fork on {lines}: {other} cannot stop both threats."),
            Idea::ForbiddenBlock => {
                format!("It makes a threat on {lines}, and x is forbidden to block it.")
            }
            Idea::Run { plies, is_of_fours } => {
                let threats = if is_of_fours { "fours" } else { "threats" };
                let moves = plies.div_ceil(2);
                format!(
                    "It starts a run of {threats} on {lines}: {other} has to answer each, and you win within {moves} moves."
                )
            }
            Idea::Threat => format!("It makes a threat on {lines}, which {other} has to block."),
            Idea::StopsFork => format!("It stops {other} from making a fork on {lines}."),
            Idea::PreparesFork => format!("It prepares a fork on {lines}."),
            Idea::Builds => format!("It builds on {lines}."),
            Idea::Hinders => format!("It gets in {other}'s way on {lines}."),
        };
        format!("{} {idea}", hint_text(&self.hint, labels))
    }

    /// Such as `row 8 and a diagonal`.
    fn line_names(&self, labels: Labels) -> String {
        let mut names: Vec<String> = Vec::new();
        let mut diagonals = Vec::new();
        for &(cell, direction) in &self.lines {
            match direction {
                0 => names.push(format!("row {}", labels.row(cell.row))),
                1 => names.push(format!("column {}", labels.col(cell.col))),
                2 => diagonals.push((direction, cell.row.wrapping_sub(cell.col))),
                _ => diagonals.push((direction, cell.row + cell.col)),
            }
        }
        names.sort_unstable_by(|a, b| b.cmp(a));
        names.dedup();
        diagonals.sort_unstable();
        diagonals.dedup();
        match diagonals.len() {
            0 => {}
            1 => names.push("a diagonal".to_owned()),
            2 => names.push("two diagonals".to_owned()),
            count => names.push(format!("{count} diagonals")),
        }
        match names.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => names.concat(),
        }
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

/// By the fullest lines through the cell that either side can still complete.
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
