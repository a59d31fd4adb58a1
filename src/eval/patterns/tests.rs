use super::{Grid, MoveKind};
use crate::engine::Dice;
use crate::rules::{Board, Cell, Mark, Shape};

fn points(grid: &Grid, mark: Mark, kind: MoveKind) -> Vec<Cell> {
    grid.moves(mark, kind)
        .iter()
        .map(|point| grid.cell(point))
        .collect()
}

/// The exact kinds, and every code, against the rules' own board and a grid built afresh.
fn check(grid: &Grid, board: &Board) {
    let fresh = Grid::new(board);
    for mark in Mark::BOTH {
        let wins = board.winning_moves(mark);
        assert_eq!(points(grid, mark, MoveKind::Five), wins, "{board:?}");
        assert_eq!(grid.hash(mark), fresh.hash(mark));
        let mut next = board.clone();
        for cell in board.empty_cells() {
            let point = grid.point(cell);
            assert_eq!(
                grid.code(point, mark),
                fresh.code(point, mark),
                "{board:?} {cell:?}"
            );
            if wins.is_empty() {
                next.place(cell, mark).unwrap();
                let (mut completions, expected) = (Vec::new(), next.winning_moves(mark));
                next.remove(cell);
                grid.for_each_completion(point, mark, |completion| {
                    completions.push(grid.cell(completion))
                });
                completions.sort();
                assert_eq!(completions, expected, "{board:?} {cell:?}");
                let kinds = [MoveKind::Four, MoveKind::Fork].map(|kind| grid.is(point, mark, kind));
                assert_eq!(
                    kinds,
                    [!expected.is_empty(), expected.len() > 1],
                    "{board:?} {cell:?}"
                );
            }
        }
    }
}

#[test]
fn patterns_follow_moves_and_take_backs_on_any_shape() {
    let mut dice = Dice::new(1, 0);
    for _ in 0..150 {
        let shape = Shape::new(1 + dice.below(10), 1 + dice.below(10)).unwrap();
        let mut board = Board::empty(
            shape
                .with_line(1 + dice.below(shape.rows().max(shape.cols())))
                .unwrap(),
        );
        let (mut grid, mut played) = (Grid::new(&board), Vec::new());
        while board.outcome().is_none() {
            check(&grid, &board);
            if dice.below(4) == 0
                && let Some(cell) = played.pop()
            {
                board.remove(cell);
                grid.undo();
            } else {
                let (cell, mark) = (dice.empty_cell(&board), Mark::BOTH[dice.below(4) / 3]);
                board.place(cell, mark).unwrap();
                grid.place(grid.point(cell), mark);
                played.push(cell);
            }
        }
    }
}
