use proptest::prelude::*;
use tictactoe::{
    Cell, Concession, Fault, First, Forfeit, Game, Level, Mark, Outcome, Seat, Shape, Value, hint,
    review,
};
use tictactoe_testing::*;

fn against_computer(moves: &[(usize, usize)]) -> Game {
    let mut game = game(Shape::CLASSIC, moves);
    game.set_seat(Mark::O, Seat::computer(Level::Casual));
    game
}

#[test]
fn undo_returns_to_the_persons_turn_and_redo_restores_the_reply() {
    let whole = against_computer(&[(0, 0), (1, 1), (2, 2), (0, 1)]);
    let mut game = whole.clone();
    assert!(game.undo() && game.moves().len() == 2 && game.undo() && !game.undo());
    assert!(game.redo() && game.moves().len() == 2 && game.redo() && !game.redo());
    assert_eq!(game, whole);
    game.undo();
    game.play(Cell::new(2, 0)).unwrap();
    assert!(!game.redo());
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut game = game(Shape::CLASSIC, &[(0, 0)]);
    game.set_seat(Mark::X, Seat::computer(Level::Best));
    assert!(!game.undo());
}

#[test]
fn resigning_while_the_computer_thinks_is_still_the_persons_loss() {
    let mut game = against_computer(&[(0, 0)]);
    game.resign();
    assert_eq!(game.announcement().unwrap(), "The computer wins.");
    assert!(game.play(Cell::new(1, 1)).is_err());
    assert!(game.undo() && game.outcome().is_none() && game.moves().len() == 1);
}

#[test]
fn an_illegal_or_missing_answer_forfeits() {
    for answer in [
        Ok(Cell::new(0, 0)),
        Ok(Cell::new(3, 0)),
        Err(Forfeit::new("it crashed")),
    ] {
        let mut game = against_computer(&[(0, 0)]);
        assert!(game.accept(answer).is_err());
        assert_eq!(
            (game.outcome(), game.concession()),
            (
                Some(Outcome::Win(Mark::X)),
                Some((Mark::O, Concession::Forfeited))
            )
        );
    }
}

#[test]
fn the_coin_is_fair() {
    assert!(
        (4_850..5_150).contains(
            &(0..10_000)
                .filter(|&seed| First::Coin.decide(seed) == Mark::X)
                .count()
        )
    );
}

#[test]
fn hints_give_their_reason() {
    let cases = [
        ("xx./oo./...", "wins now"),
        ("xo./.x./..o", "wins in 3"),
        (".x./.../oo. x", "blocks row 3"),
        ("o../o.x/...", "blocks column 1"),
        ("x../.o./o.x", "blocks a diagonal and wins in 3"),
        ("x../.../...", "keeps the draw"),
        ("x.../.x../..../.... o 3", "blocks a diagonal"),
        (
            "..../.x../..../.... o 3",
            "holds out longest, but loses in 4",
        ),
    ];
    for (text, reason) in cases {
        assert_eq!(
            hint(&position(text), &nodes(100_000)).unwrap().reason(1),
            reason,
            "{text}"
        );
    }
    assert_eq!(hint(&position("xxx/oo./..."), &nodes(1)), None);
}

#[test]
fn a_review_finds_the_move_that_lost() {
    let review = review(
        &game(
            Shape::CLASSIC,
            &[(0, 0), (1, 1), (2, 2), (0, 2), (2, 0), (1, 0), (2, 1)],
        ),
        &nodes(10_000),
    );
    let values: Vec<String> = review
        .moves
        .iter()
        .map(|each| format!("{}>{}", each.before, each.after))
        .collect();
    assert_eq!(
        values.join(" "),
        "draw>draw draw>draw draw>draw draw>loss win>win loss>loss win>win"
    );
    assert_eq!(review.losing_move, Some(3));
    assert!(
        review
            .comment(3, 0)
            .unwrap()
            .starts_with("Gave up the draw, and lost the game: play ")
    );
    assert_eq!(
        review
            .moves
            .iter()
            .filter(|each| each.fault.is_some())
            .count(),
        1
    );
}

#[test]
fn without_proof_a_review_still_finds_missed_wins_and_blocks() {
    let moves = [
        (7, 0),
        (0, 0),
        (7, 1),
        (0, 9),
        (7, 2),
        (14, 0),
        (7, 3),
        (14, 14),
        (3, 3),
        (7, 4),
    ];
    let review = review(&game(shape(15, 15, 5), &moves), &nodes(500));
    assert!(review.moves[1].before == Value::Unknown && review.moves[1].estimate.is_some());
    let faults = [7, 8].map(|index| (review.moves[index].fault, review.moves[index].better));
    assert_eq!(
        faults,
        [Fault::MissedBlock, Fault::MissedWin].map(|fault| (Some(fault), Some(Cell::new(7, 4))))
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_board_is_always_the_moves_replayed(steps in prop::collection::vec((0..7u8, 0..4usize, 0..4usize), 0..60)) {
        let mut played = against_computer(&[]);
        for (action, row, col) in steps {
            match action {
                0 => _ = played.undo(),
                1 => _ = played.redo(),
                2 if row == 0 => played.resign(),
                _ => _ = played.play(Cell::new(row, col)),
            }
            let replayed = game(Shape::CLASSIC, &played.moves().iter().map(|cell| (cell.row, cell.col)).collect::<Vec<_>>());
            prop_assert_eq!(played.position(), replayed.position());
            prop_assert_eq!(played.board().outcome(), replayed.outcome());
        }
    }
}
