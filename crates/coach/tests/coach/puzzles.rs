//! Defence puzzles, and the choice of a theme.

use tictactoe::{Budget, Rule, Value, solve};
use tictactoe_coach::{NoPuzzle, Puzzle, PuzzleKind, PuzzleMaker, PuzzleRequest, Theme};
use tictactoe_testing::reference::{Minimax, verdict};
use tictactoe_testing::*;

const DEFENCE: PuzzleRequest = PuzzleRequest {
    kind: PuzzleKind::Defence,
    theme: None,
    plies: None,
};

fn made(board: tictactoe::Shape, request: PuzzleRequest, count: usize) -> Vec<Puzzle> {
    let mut maker = PuzzleMaker::new(board, request, 1).unwrap();
    (0..count)
        .map(|_| maker.make(&Budget::unlimited()).unwrap())
        .collect()
}

#[test]
fn in_a_defence_minimax_finds_that_exactly_one_move_does_not_lose() {
    for board in [shape(3, 3, 3), shape(3, 4, 3)] {
        let mut minimax = Minimax::new(board);
        for puzzle in made(board, DEFENCE, 5) {
            let mut holding: Vec<_> = puzzle.position.legal_moves().collect();
            holding.retain(|&cell| verdict(minimax.score(&puzzle.position, cell)).0 != Value::Loss);
            assert_eq!((puzzle.plies(), holding), (None, puzzle.solution));
        }
    }
}

#[test]
fn on_a_large_board_the_solver_refutes_every_move_but_the_defence() {
    for puzzle in made(shape(13, 13, 5), DEFENCE, 2) {
        for cell in puzzle.position.legal_moves() {
            let value = solve(&puzzle.position.after(cell).unwrap(), &nodes(200_000)).value;
            assert_eq!(
                value != Value::Win,
                cell == puzzle.solution[0],
                "{cell} in {}",
                puzzle.position
            );
        }
    }
}

#[test]
fn a_theme_is_kept_to_and_an_impossible_one_is_refused() {
    let request = |theme, plies| PuzzleRequest {
        theme: Some(theme),
        plies,
        ..PuzzleRequest::default()
    };
    let five = shape(15, 15, 5);
    for theme in [Theme::Win, Theme::Fork, Theme::Forcing, Theme::Threats] {
        assert!(
            made(five, request(theme, None), 2)
                .iter()
                .all(|puzzle| puzzle.theme == theme)
        );
    }
    let refusal = |board, request| PuzzleMaker::new(board, request, 1).err();
    let (forbidden, renju) = (
        request(Theme::Forbidden, None),
        five.with_rule(Rule::Renju).unwrap(),
    );
    assert_eq!(
        [five, renju].map(|board| refusal(board, forbidden)),
        [Some(NoPuzzle::NothingForbidden), None]
    );
    assert_eq!(
        refusal(five, request(Theme::Fork, Some(5))),
        Some(NoPuzzle::ThemeWithLength(Theme::Fork, 5))
    );
    assert_eq!(
        refusal(
            five,
            PuzzleRequest {
                plies: Some(3),
                ..DEFENCE
            }
        ),
        Some(NoPuzzle::DefenceWithLength)
    );
}
