use super::{Grid, MoveKind, Pattern, Point};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use tictactoe_rules::{Board, Cell, Mark, Rule, Shape};

fn sorted(grid: &Grid, points: impl Iterator<Item = Point>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = points.map(|point| grid.cell(point)).collect();
    cells.sort();
    cells
}

/// The exact kinds, and every code, against the rules' own board and a grid built afresh.
fn check(grid: &Grid, board: &Board) {
    let fresh = Grid::new(board);
    for mark in Mark::BOTH {
        let wins = board.winning_moves(mark);
        let fives = grid.moves(mark, MoveKind::Five).iter();
        let fives: Vec<Cell> = fives.map(|point| grid.cell(point)).collect();
        assert_eq!(fives, wins, "{board:?}");
        assert_eq!(grid.hash(mark), fresh.hash(mark));
        let parries = grid
            .parries(mark)
            .map(|parries| sorted(grid, parries.iter()));
        assert_eq!(parries, board.parries(mark.other()), "{board:?}");
        let mut next = board.clone();
        for cell in board.empty_cells() {
            let point = grid.point(cell);
            let code = grid.code(point, mark);
            assert_eq!(code, fresh.code(point, mark), "{board:?} {cell:?}");
            assert_eq!(
                grid.allows(point, mark),
                board.allows(cell, mark),
                "{board:?} {cell:?}"
            );
            if !wins.is_empty() {
                continue;
            }
            next.place(cell, mark).unwrap();
            let expected = next.winning_moves(mark);
            let is_parried = next
                .parries(mark.other())
                .is_some_and(|cells| !cells.is_empty());
            next.remove(cell);

            let mut completions = Vec::new();
            grid.for_each_completion(point, mark, |point| completions.push(grid.cell(point)));
            completions.sort();
            assert_eq!(completions, expected, "{board:?} {cell:?}");
            let is_four = grid.is(point, mark, MoveKind::Four);
            assert_eq!(is_four, !expected.is_empty(), "{board:?} {cell:?}");
            let is_fork = grid.is(point, mark, MoveKind::Fork);
            assert_eq!(
                is_fork,
                expected.len() > 1 && !is_parried,
                "{board:?} {cell:?}"
            );
        }
    }
}

#[test]
fn patterns_follow_moves_and_take_backs_on_any_shape_and_rule() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..400 {
        let rule = Rule::ALL[round % Rule::ALL.len()];
        let rows = rng.random_range(1..=10);
        let cols = rng.random_range(1..=10);
        let any_line = rng.random_range(1..=usize::max(rows, cols));
        let line = if rule.needs_five() { 5 } else { any_line };
        let Ok(shape) = Shape::new(rows, cols).unwrap().with_line(line) else {
            continue;
        };
        let mut board = Board::empty(shape.with_rule(rule).unwrap());
        let mut grid = Grid::new(&board);
        let mut played = Vec::new();
        while board.outcome().is_none() {
            check(&grid, &board);
            if rng.random_ratio(1, 4)
                && let Some(cell) = played.pop()
            {
                board.remove(cell);
                grid.undo();
            } else {
                let cell = board.empty_cells().choose(&mut rng).unwrap();
                // Mostly one mark, so that long lines come near their end.
                let mark = if rng.random_ratio(3, 4) {
                    Mark::X
                } else {
                    Mark::O
                };
                board.place(cell, mark).unwrap();
                grid.place(grid.point(cell), mark);
                played.push(cell);
            }
        }
    }
}

#[test]
fn the_patterns_forbid_exactly_the_fouls_of_the_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let shape = Shape::new(12, 12).unwrap().with_line(5).unwrap();
    let (mut fouls, mut fours_on_one_line) = (0, 0);
    for _ in 0..1500 {
        let mut board = Board::empty(shape.with_rule(Rule::Renju).unwrap());
        for _ in 0..rng.random_range(20..60) {
            let cell = board.empty_cells().choose(&mut rng).unwrap();
            let mark = Mark::BOTH[usize::from(rng.random_ratio(1, 6))];
            board.place(cell, mark).unwrap();
            if board.outcome().is_some() {
                board.remove(cell);
            }
        }
        let grid = Grid::new(&board);
        for cell in board.empty_cells() {
            let (point, allowed) = (grid.point(cell), board.allows(cell, Mark::X));
            assert_eq!(grid.allows(point, Mark::X), allowed, "{board:?} {cell:?}");
            let [first, second, ..] = grid.code(point, Mark::X).patterns();
            fouls += usize::from(!allowed);
            fours_on_one_line +=
                usize::from(!allowed && first == Pattern::OpenFour && second < Pattern::OpenThree);
        }
    }
    assert!(fouls > 1000 && fours_on_one_line > 20);
}

/// Whether the four on `point` wins in at most `fours` more, by making the moves. Each further four
/// has to be one that the last has made possible.
fn wins_by_new_fours(grid: &mut Grid, point: Point, attacker: Mark, fours: u32) -> bool {
    let before: Vec<Point> = grid.moves(attacker, MoveKind::Four).iter().collect();
    grid.place(point, attacker);
    let Some(block) = grid.parries(attacker).unwrap().iter().next() else {
        grid.undo();
        return true;
    };
    grid.place(block, attacker.other());
    let mut sequels: Vec<Point> = grid.moves(attacker, MoveKind::Four).iter().collect();
    sequels.retain(|&four| {
        let is_new = !before.contains(&four) && grid.code(four, attacker).has_second_line();
        fours > 0 && is_new && grid.allows(four, attacker)
    });
    let wins = !grid.has(attacker.other(), MoveKind::Five)
        && (grid.has_fork(attacker)
            || (sequels.iter()).any(|&four| wins_by_new_fours(grid, four, attacker, fours - 1)));
    grid.undo();
    grid.undo();
    wins
}

#[test]
fn the_quick_test_of_a_run_of_fours_misses_no_win_and_rules_out_many_others() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let (mut wins, mut dead_ends) = (0, 0);
    for round in 0..6000 {
        let rule = Rule::ALL[round % Rule::ALL.len()];
        let line = if rule.needs_five() {
            5
        } else {
            rng.random_range(5..=6)
        };
        let shape = Shape::new(rng.random_range(6..=14), rng.random_range(6..=14)).unwrap();
        let mut board = Board::empty(shape.with_line(line).unwrap().with_rule(rule).unwrap());
        for _ in 0..rng.random_range(0..shape.area() / 2) {
            let cell = board.empty_cells().choose(&mut rng).unwrap();
            board
                .place(cell, Mark::BOTH[rng.random_range(0..2)])
                .unwrap();
        }
        let (mut grid, attacker) = (Grid::new(&board), Mark::BOTH[round % 2]);
        if Mark::BOTH
            .iter()
            .any(|&mark| grid.has(mark, MoveKind::Five))
        {
            continue;
        }
        let mut fours: Vec<Point> = grid.moves(attacker, MoveKind::Four).iter().collect();
        fours.retain(|&four| {
            grid.allows(four, attacker) && !grid.is(four, attacker, MoveKind::Fork)
        });
        for four in fours {
            let (may_win, _) = grid.run_of_fours_may_win(four, attacker);
            let does_win = wins_by_new_fours(&mut grid, four, attacker, 4);
            assert!(may_win || !does_win, "{board:?} {:?}", grid.cell(four));
            wins += usize::from(does_win && !grid.has(attacker, MoveKind::Fork));
            dead_ends += usize::from(!may_win);
        }
    }
    assert!(wins > 100 && dead_ends > 500, "{wins} {dead_ends}");
}
