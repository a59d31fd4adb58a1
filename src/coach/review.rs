use super::cell_name;
use super::survey::{ESTIMATE_SHARE, estimate_if_unknown};
use crate::budget::Budget;
use crate::engine::Estimate;
use crate::game::Game;
use crate::rules::{Cell, Mark, Outcome, Position};
use crate::solver::{Value, solve};

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Fault {
    /// A line could have been completed.
    MissedWin,
    /// The opponent was one move from a line, and the move blocked none.
    MissedBlock,
    /// It made the position's value lower.
    Mistake,
}

impl Fault {
    /// The fault, if `cell` is not one of the position's obvious moves while there are some.
    pub fn obvious(position: &Position, cell: Cell) -> Option<Fault> {
        let wins = !position.board().winning_moves(position.turn()).is_empty();
        let obvious = position.board().obvious_moves(position.turn());
        (!obvious.is_empty() && !obvious.contains(&cell)).then_some(if wins {
            Fault::MissedWin
        } else {
            Fault::MissedBlock
        })
    }
}

/// One move of a [`Review`]. Values are from the mover's side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Where it was played.
    pub cell: Cell,
    /// Who played it.
    pub mark: Mark,
    /// The value before it.
    pub before: Value,
    /// The value after it.
    pub after: Value,
    /// What was certainly wrong with it.
    pub fault: Option<Fault>,
    /// What to play instead, if there is a fault.
    pub better: Option<Cell>,
    /// The engine's guess before the move, if `before` is unknown.
    pub estimate: Option<Estimate>,
}

/// A game, move by move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// In the order played.
    pub moves: Vec<ReviewedMove>,
    /// The index of the loser's move after which the game was lost for good, as far as is proven.
    pub losing_move: Option<usize>,
}

impl Review {
    /// What there is to say about the move at `index`, with rows and columns numbered from `base`.
    pub fn comment(&self, index: usize, base: usize) -> Option<String> {
        let reviewed = self.moves.get(index)?;
        let lost = self.losing_move == Some(index);
        let name = |cell| cell_name(cell, base);
        let fault = match reviewed.fault {
            Some(Fault::MissedWin) => "Missed a win",
            Some(Fault::MissedBlock) => "Missed a block",
            Some(Fault::Mistake) if reviewed.before == Value::Win => "Let the win slip",
            Some(Fault::Mistake) => "Gave up the draw",
            None if lost => "From here the game is proven lost",
            None => return None,
        };
        let ending = if lost && reviewed.fault.is_some() {
            ", and lost the game"
        } else {
            ""
        };
        let guess = reviewed
            .estimate
            .as_ref()
            .map(|estimate| estimate.line[0])
            .filter(|&cell| cell != reviewed.cell);
        Some(match (reviewed.better, guess) {
            (Some(cell), _) => format!("{fault}{ending}: play {} instead.", name(cell)),
            (None, Some(cell)) => format!(
                "{fault}{ending}: the engine prefers {} (an estimate).",
                name(cell)
            ),
            (None, None) => format!("{fault}{ending}."),
        })
    }
}

/// Judges every move of a game. The budget is for each move.
///
/// ```
/// use tictactoe::{Budget, Cell, Game, Mark, Position, Seat, Shape, Value, review};
/// let mut game = Game::new(Position::start(Shape::CLASSIC, Mark::X), Seat::default(), Seat::second_person());
/// game.play(Cell::new(0, 0))?;
/// game.play(Cell::new(0, 1))?;
/// let reply = &review(&game, &Budget::default()).moves[1];
/// assert_eq!((reply.before, reply.after, reply.better), (Value::Draw, Value::Loss, Some(Cell::new(1, 1))));
/// # Ok::<(), tictactoe::MoveError>(())
/// ```
pub fn review(game: &Game, budget: &Budget) -> Review {
    let proving = budget.share(1.0 - ESTIMATE_SHARE);
    let mut position = game.position().clone();
    let mut value = solve(&position, &proving).value;
    let mut moves = Vec::with_capacity(game.moves().len());
    // Backwards, because a move into a lost position proves the one before it won.
    for &cell in game.moves().iter().rev() {
        position.take_back(cell);
        let after = value.opposite();
        let solution =
            (after != Value::Win && !budget.is_stopped()).then(|| solve(&position, &proving));
        let can_win_now = !position.board().winning_moves(position.turn()).is_empty();
        value = if after == Value::Win || can_win_now {
            Value::Win
        } else {
            solution.map_or(Value::Unknown, |s| s.value)
        };
        let obvious = Fault::obvious(&position, cell);
        let better = obvious
            .and(position.board().obvious_move(position.turn()))
            .or(solution.and_then(|s| s.cell));
        let estimate = estimate_if_unknown(&position, value, budget);
        moves.push(ReviewedMove {
            cell,
            mark: position.turn(),
            before: value,
            after,
            fault: obvious,
            better,
            estimate,
        });
    }
    moves.reverse();
    // Forwards, because no move saves a lost position.
    let mut lost_before = false;
    for reviewed in &mut moves {
        if std::mem::take(&mut lost_before) {
            (reviewed.before, reviewed.estimate) = (Value::Win, None);
        } else if reviewed.before == Value::Loss {
            (reviewed.after, lost_before) = (Value::Loss, true);
        }
        reviewed.fault = reviewed.fault.or(reviewed
            .after
            .is_below(reviewed.before)
            .then_some(Fault::Mistake));
        reviewed.better = reviewed.better.filter(|_| reviewed.fault.is_some());
    }
    Review {
        losing_move: losing_move(game, &moves),
        moves,
    }
}

fn losing_move(game: &Game, moves: &[ReviewedMove]) -> Option<usize> {
    let Some(Outcome::Win(winner)) = game.outcome() else {
        return None;
    };
    let by_loser = moves
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, reviewed)| reviewed.mark != winner);
    let mut lost = by_loser.take_while(|(_, reviewed)| reviewed.after == Value::Loss);
    lost.find(|(_, reviewed)| reviewed.before != Value::Loss)
        .map(|(index, _)| index)
}
