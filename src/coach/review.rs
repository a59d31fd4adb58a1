use super::survey::{ESTIMATE_SHARE, estimate_if_unknown};
use crate::budget::Budget;
use crate::engine::Estimate;
use crate::game::Game;
use crate::rules::{Cell, Labels, Mark, Outcome, Position};
use crate::solver::{Value, solve};

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// A line could have been completed.
    MissedWin,
    /// The opponent was one move from a line, and the move blocked none.
    MissedBlock,
    /// It made the position's value lower.
    Mistake,
    /// Renju forbids it, and it lost the game.
    Forbidden,
}

impl Fault {
    /// The fault, if `cell` is not one of the position's obvious moves while there are some.
    pub fn obvious(position: &Position, cell: Cell) -> Option<Fault> {
        let obvious = position.board().obvious_moves(position.turn());
        if obvious.is_empty() || obvious.contains(&cell) {
            None
        } else if position.board().winning_moves(position.turn()).is_empty() {
            Some(Fault::MissedBlock)
        } else {
            Some(Fault::MissedWin)
        }
    }
}

/// One move of a [`Review`]. Values are from the mover's side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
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
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// In the order played.
    pub moves: Vec<ReviewedMove>,
    /// The index of the loser's move after which the game was lost for good, as far as is proven.
    pub losing_move: Option<usize>,
}

impl Review {
    /// What there is to say about the move at `index`, with rows and columns numbered from `base`.
    pub fn comment(&self, index: usize, base: usize) -> Option<String> {
        self.comment_in(index, Labels::Numbers { base })
    }

    pub(crate) fn comment_in(&self, index: usize, labels: Labels) -> Option<String> {
        let reviewed = self.moves.get(index)?;
        let lost = self.losing_move == Some(index);
        let name = |cell| labels.cell(cell);
        let fault = match reviewed.fault {
            Some(Fault::Forbidden) => "Played a forbidden cell",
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
    let mut moves = search_backwards(game, budget);
    carry_losses_forwards(&mut moves);
    for reviewed in &mut moves {
        if reviewed.fault.is_none() && reviewed.after.is_below(reviewed.before) {
            reviewed.fault = Some(Fault::Mistake);
        }
        if reviewed.fault.is_none() {
            reviewed.better = None;
        }
    }
    Review {
        losing_move: losing_move(game, &moves),
        moves,
    }
}

/// From the end, because a move into a lost position proves the one before it won.
fn search_backwards(game: &Game, budget: &Budget) -> Vec<ReviewedMove> {
    let proving = budget.share(1.0 - ESTIMATE_SHARE);
    let mut position = game.position().clone();
    let mut value = solve(&position, &proving).value;
    let mut moves = Vec::with_capacity(game.moves().len());
    for &cell in game.moves().iter().rev() {
        let foul = position.foul().map(|_| Fault::Forbidden);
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
        // Of two parries under caro, only the solver's is known to hold.
        let better = solution
            .and_then(|s| s.cell)
            .filter(|_| position.has_choice_of_blocks())
            .or(better);
        let estimate = estimate_if_unknown(&position, value, budget);
        moves.push(ReviewedMove {
            cell,
            mark: position.turn(),
            before: value,
            after,
            fault: foul.or(obvious),
            better,
            estimate,
        });
    }
    moves.reverse();
    moves
}

/// No move saves a lost position, and the position after it is won for the other side.
fn carry_losses_forwards(moves: &mut [ReviewedMove]) {
    let mut follows_a_loss = false;
    for reviewed in moves {
        if follows_a_loss {
            reviewed.before = Value::Win;
            reviewed.estimate = None;
        }
        follows_a_loss = reviewed.before == Value::Loss;
        if follows_a_loss {
            reviewed.after = Value::Loss;
        }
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
