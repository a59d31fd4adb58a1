//! That each idea which is named is true on the board, by the rules alone.

use rand::RngExt;
use tictactoe::{Budget, Cell, Engine, Idea, Level, Mark, Outcome, Position, Rule, Value, solve};
use tictactoe_coach::refute;
use tictactoe_search::budget::Meter;
use tictactoe_testing::*;

fn with_turn(position: &Position, mark: Mark) -> Position {
    Position::new(position.board().clone(), mark)
}

/// Whether the side that has just moved wins at once, whatever the answer.
fn is_unstoppable(after: &Position) -> bool {
    let attacker = after.turn().other();
    let still_wins = |cell| {
        let next = after.after(cell).unwrap();
        next.outcome().is_none() && !next.board().winning_moves(attacker).is_empty()
    };
    after.legal_moves().all(still_wins)
}

/// Whether the mover wins by moves that each threaten to win.
fn wins_by_fours(position: &Position, first: Cell, depth: usize) -> bool {
    let (attacker, after) = (position.turn(), position.after(first).unwrap());
    let threatens = |position: &Position| !position.board().winning_moves(attacker).is_empty();
    let goes_on = |next: &Position| {
        depth > 0
            && next
                .legal_moves()
                .any(|cell| wins_by_fours(next, cell, depth - 1))
    };
    after.outcome() == Some(Outcome::Win(attacker))
        || threatens(&after)
            && after.legal_moves().all(|reply| {
                let next = after.after(reply).unwrap();
                next.outcome().is_none() && (threatens(&next) || goes_on(&next))
            })
}

/// The number of directions from `cell` in which one more mark makes two ways to win along that direction.
fn open_threes(after: &Position, cell: Cell, mark: Mark) -> usize {
    let again = with_turn(after, mark);
    let is_along = |other: &Cell, (down, right): (isize, isize)| {
        (other.row as isize - cell.row as isize) * right
            == (other.col as isize - cell.col as isize) * down
    };
    let is_open = |&direction: &(isize, isize)| {
        again
            .legal_moves()
            .filter(|gap| is_along(gap, direction))
            .any(|gap| {
                let wins = again.after(gap).unwrap().board().winning_moves(mark);
                wins.iter().filter(|win| is_along(win, direction)).count() > 1
            })
    };
    tictactoe_rules::DIRECTIONS
        .into_iter()
        .filter(is_open)
        .count()
}

fn is_true(position: &Position, cell: Cell, idea: Idea) -> bool {
    let (mover, after) = (position.turn(), position.after(cell).unwrap());
    let wins = after.board().winning_moves(mover).len();
    match idea {
        Idea::Win => after.outcome() == Some(Outcome::Win(mover)),
        Idea::Block => position
            .board()
            .threats_stopped_by(cell, mover)
            .next()
            .is_some(),
        Idea::Fork | Idea::DoubleFour => wins > 1 && is_unstoppable(&after),
        Idea::FoulTrap => {
            position.shape().rule() == Rule::Renju && wins_by_fours(position, cell, 12)
        }
        Idea::Four => wins > 0 && !is_unstoppable(&after),
        Idea::FourThree => open_threes(&after, cell, mover) > 0 && wins_by_fours(position, cell, 1),
        Idea::Vcf => (1..20).any(|depth| wins_by_fours(position, cell, depth)),
        Idea::OpenThree => wins == 0 && open_threes(&after, cell, mover) > 0,
        Idea::DoubleThree => wins == 0 && open_threes(&after, cell, mover) > 1,
        Idea::Vct => solve(&after, &nodes(2_000_000)).value == Value::Loss,
        _ => {
            after.outcome().is_some()
                || wins == 0
                || !after.board().winning_moves(mover.other()).is_empty()
        }
    }
}

#[test]
fn every_idea_that_is_named_is_true_on_the_board() {
    let (mut rng, mut seen) = (rng(3), std::collections::HashSet::new());
    for seed in 0..40 {
        let rule = Rule::ALL[seed % Rule::ALL.len()];
        let board = match seed % 8 {
            0 => shape(3, 3, 3),
            1 => shape(6, 6, 4),
            _ => shape(12, 12, 5).with_rule(rule).unwrap(),
        };
        let mut position = Position::start(board, Mark::X);
        let mut player = Engine::new([Level::Two, Level::Four][seed % 2], seed as u64);
        let mut expert = engine(Level::Best, 1, 2_000);
        while let Some(cell) = player
            .choose(&position)
            .filter(|_| position.board().marks().count() < 40)
        {
            let best = expert.choose(&position).unwrap();
            for cell in [cell, best] {
                let (idea, _) = Idea::of(&position, cell, &mut Meter::guaranteed(5_000));
                assert!(
                    is_true(&position, cell, idea),
                    "{idea:?} at {cell} in {position}"
                );
                seen.insert(idea);
            }
            if rng.random_ratio(1, 8) {
                let refutation = refute(&position, best, &Budget::unlimited());
                assert!(
                    is_true(&position, best, refutation.idea),
                    "{refutation:?} in {position}"
                );
                let end = refutation
                    .moves
                    .iter()
                    .try_fold(position.clone(), |now, &cell| now.after(cell))
                    .unwrap();
                assert!(
                    refutation.moves.len() <= 3
                        || end.outcome() == Some(Outcome::Win(position.turn()))
                );
            }
            position.play(cell).unwrap();
        }
    }
    assert!(seen.len() >= 11, "{seen:?}");
}

#[test]
fn a_four_that_x_may_not_block_is_a_trap() {
    // Black's double three is at h8, which is the only block of White's four.
    let position: Position = "g8 d12 i8 e11 h7 f10 h9 a1 c13 renju".parse().unwrap();
    let (idea, lines) = Idea::of(&position, Cell::new(6, 6), &mut Meter::guaranteed(0));
    assert_eq!((idea, lines.len()), (Idea::FoulTrap, 1));
    let cells = position.board().foul_lines(Cell::new(7, 7));
    let expected = [
        (7, 6, 0),
        (7, 7, 0),
        (7, 8, 0),
        (6, 7, 1),
        (7, 7, 1),
        (8, 7, 1),
    ];
    assert_eq!(
        cells,
        expected.map(|(row, col, direction)| (Cell::new(row, col), direction))
    );
}
