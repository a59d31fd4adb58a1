//! `auto`, hints that teach, and the review on a board.

use super::*;
use rand::RngExt;
use tictactoe_app::controller::ModeKind;
use tictactoe_app::controller::{Choices, PastGame};
use tictactoe_testing::reference;

fn against_auto(host: &mut Host) -> View {
    host.send(Command::NewGame(Choices {
        opponent: "auto".to_owned(),
        ..host.view().choices
    }))
}

#[test]
fn auto_climbs_after_a_win_and_steps_down_after_a_loss() {
    let (win, loss, draw) = (
        "00 10 01 11 02",
        "00 10 01 11 22 12",
        "00 01 02 11 10 12 21 20 22",
    );
    let mut host = Host::against_computer();
    let mut levels = vec![against_auto(&mut host).seats[1].name.clone()];
    for moves in [win, win, loss, draw, win, loss, loss] {
        host.play(moves);
        levels.push(host.send(Command::PlayAgain).seats[1].name.clone());
    }
    assert_eq!(
        levels,
        [3, 5, 7, 6, 6, 7, 6, 5].map(|level| format!("level {level}"))
    );
    assert_eq!(score(&host.view()), [3, 3, 1]);
    assert_eq!(host.view().choices.opponent, "auto");
}

#[test]
fn auto_goes_only_by_this_persons_games_on_this_board() {
    let beat_hard = |name: &str, size: &str| {
        let text = format!(
            "tictactoe 1\nsize {size}\nline 3\nx person {name}\no computer hard\n\
             x 0 0\no 1 0\nx 0 1\no 1 1\nx 0 2\nend"
        );
        PastGame::of(&tree(&text)).unwrap()
    };
    for (name, size, level) in [
        ("Ada", "3", "level 9"),
        ("Bo", "3", "level 3"),
        ("Ada", "4", "level 3"),
    ] {
        let mut host = Host::against_computer();
        host.controller.set_past_games(vec![beat_hard(name, size)]);
        assert_eq!(against_auto(&mut host).seats[1].name, level);
    }
}

#[test]
fn one_loss_to_a_low_level_does_not_undo_a_climb() {
    let resigned = |level: u8, loser: char| {
        let text = format!(
            "tictactoe 2\nsize 3\nx person Ada\no computer {level}\nx 0 0\n{loser} resigns\nend"
        );
        PastGame::of(&tree(&text)).unwrap()
    };
    for (games, level) in [
        (vec![resigned(6, 'o'), resigned(2, 'x')], "level 7"),
        (vec![resigned(2, 'x')], "level 1"),
    ] {
        let mut host = Host::against_computer();
        host.controller.set_past_games(games);
        assert_eq!(against_auto(&mut host).seats[1].name, level);
    }
}

#[test]
fn a_nudge_shows_the_marks_and_keeps_the_move_back() {
    let mut host = Host::two_people();
    host.play("00 11 01");
    host.send(Command::Nudge);
    let view = host.rest();
    assert!(view.advice.contains(Nudge::Block { other: Mark::X }));
    assert_eq!(view.board.highlights, [Cell::new(0, 0), Cell::new(0, 1)]);
    assert!(view.board.suggestion.is_none() && !view.can.nudge && view.can.hint);
    let view = host.send(Command::Hint);
    assert_eq!(
        (&*view.advice.to_string(), view.busy),
        ("Hint: 0 2 blocks row 0.", false)
    );
    assert_eq!(view.board.suggestion.unwrap().cell, Cell::new(0, 2));
    assert!(host.play("02").board.highlights.is_empty());
}

/// The cells on which `mark` would have two ways to win.
fn forks(position: &Position, mark: Mark, lines: &[Vec<Cell>]) -> usize {
    let makes_fork = |&cell: &Cell| {
        let mut board = position.board().clone();
        board.place(cell, mark).unwrap();
        reference::winning_moves(&board, lines, mark).len() > 1
    };
    position.board().empty_cells().filter(makes_fork).count()
}

#[test]
fn what_a_hint_says_is_true_of_the_position() {
    let mut rng = rng(8);
    let mut seen = std::collections::HashSet::new();
    for round in 0..600 {
        let board = [shape(3, 3, 3), shape(6, 6, 4), shape(9, 9, 5)][round % 3];
        let marks = rng.random_range(0..board.area() / 2);
        let before = scatter(&mut rng, board, marks, 0.5);
        let mut host = Host::at(before.clone());
        host.send(Command::Hint);
        let view = host.rest();
        let cell = view.board.suggestion.as_ref().unwrap().cell;
        let (after, lines) = (before.after(cell).unwrap(), reference::lines(board));
        let (mover, other) = (before.turn(), after.turn());
        let wins =
            |position: &Position, mark| reference::winning_moves(position.board(), &lines, mark);
        let threats = wins(&after, mover).len();
        let is_safe = wins(&after, other).is_empty();
        let shown = |mark| {
            let marks = view
                .board
                .highlights
                .iter()
                .map(|&cell| before.board().get(cell));
            let marks: Vec<_> = marks.collect();
            !marks.is_empty() && marks.iter().all(|&found| found == Some(mark))
        };
        let is_won = || tictactoe::solve(&after, &nodes(1_000_000)).value == tictactoe::Value::Loss;
        let check = |message: &Message| match message {
            Message::Advice(Advice::Hint {
                reason: Reason::Blocks { .. } | Reason::BlocksAndWinsInMoves { .. },
                ..
            }) => Some((None, wins(&before, other).contains(&cell))),
            Message::Explanation(idea) => Some((
                Some(std::mem::discriminant(idea)),
                match idea {
                    Explanation::Win { .. } => {
                        after.board().winner() == Some(mover) && shown(mover)
                    }
                    Explanation::Unstoppable { .. } => {
                        threats > 0 && is_safe && is_won() && shown(mover)
                    }
                    Explanation::Threat { .. } => {
                        (threats == 1 || forks(&after, mover, &lines) > 0)
                            && is_safe
                            && shown(mover)
                    }
                    Explanation::FoulTrap { .. } => false,
                    Explanation::CornerTrap { .. } => before.board().empty_count() == 6,
                    Explanation::Run { .. } => is_won(),
                    Explanation::Stops { .. } => {
                        forks(&before, other, &lines) > 0
                            && forks(&after, other, &lines) == 0
                            && shown(other)
                    }
                    // The lines may have no mark on them yet.
                    Explanation::PreparesFork { .. } => {
                        forks(&after, mover, &lines) > 0
                            && (view.board.highlights.is_empty() || shown(mover))
                    }
                    Explanation::Builds { .. } => shown(mover),
                    Explanation::Hinders { .. } => shown(other),
                },
            )),
            _ => None,
        };
        for (kind, holds) in view.advice.messages().iter().filter_map(check) {
            assert!(holds, "{before}: {}", view.advice);
            seen.insert(kind);
        }
    }
    assert!(seen.len() >= 9, "{seen:?}");
}

#[test]
fn a_review_comes_in_parts_from_the_end_and_can_go_deeper() {
    let sgf = include_str!("../../../../../tests/data/cases/blunders-unmarked.sgf");
    let mut host = Host::new();
    host.call(|controller| controller.open(tree(sgf), tictactoe_app::controller::Origin::Outside));
    host.send(Command::Review);
    let early = host.run_newest_job().review.unwrap();
    assert!(early.progress.is_some());
    assert!(early.points[0].chance.is_none() && early.points[35].chance.is_some());
    let view = host.rest();
    let review = view.review.unwrap();
    assert!(review.progress.is_none() && review.points.iter().all(|point| point.chance.is_some()));
    assert!(
        review
            .points
            .iter()
            .any(|point| point.erring == Some(Mark::O))
    );
    assert!(view.can.review_deeper && !view.can.review);
    assert!(host.send(Command::ReviewDeeper).busy);
    assert!(!host.rest().busy);
}

#[test]
fn the_board_goes_to_what_a_deeper_review_finds_and_shows_its_refutation() {
    let sgf = include_str!("../../../../../tests/data/cases/win-thrown-away.sgf");
    let mut host = Host::new();
    host.call(|controller| controller.open(tree(sgf), tictactoe_app::controller::Origin::Outside));
    host.send(Command::Review);
    host.rest();
    host.go(Place::Start);
    host.send(Command::ReviewDeeper);
    let view = host.rest();
    assert_eq!(view.status, at_move(11, 14));
    let numbers: Vec<_> = view
        .board
        .preview
        .iter()
        .map(|step| (step.number, step.mark))
        .collect();
    assert_eq!(numbers, [(1, Mark::O), (2, Mark::X), (3, Mark::O)]);
}

#[test]
fn a_click_on_the_better_move_plays_it_as_a_variation() {
    let mut host = Host::two_people();
    host.play("00 01 11 02 22");
    host.send(Command::Review);
    let better = host.rest().board.suggestion.unwrap();
    assert_eq!(better.cell, Cell::new(1, 1));
    let view = host.play("11");
    assert_eq!(
        (view.mode, view.board.marks.len(), view.board.last),
        (ModeKind::Analysis, 2, Some(better.cell))
    );
    assert!(
        host.last_kept()
            .ends_with("x 0 0;(;o 1 1;);o 0 1;x 1 1;o 0 2;x 2 2;end"),
        "{}",
        host.last_kept()
    );
    assert_eq!(score(&host.view()), [1, 0, 0]);
}

#[test]
fn a_finished_review_is_kept_with_its_game_and_a_changed_one_is_made_again() {
    let mut host = Host::two_people();
    host.play("00 01 11 02 22");
    host.send(Command::Review);
    let reviewed = host.rest();
    let kept = tree(&record::write_tree(host.kept.values().last().unwrap(), Format::Ttt).unwrap());
    assert_eq!(kept.notes().count(), 0);
    let review_of = |tree: GameTree| {
        let mut host = Host::new();
        host.call(|controller| controller.open(tree, tictactoe_app::controller::Origin::Kept));
        host.send(Command::Review)
    };
    let again = review_of(kept.clone());
    assert_eq!(
        (again.busy, again.review, again.advice),
        (false, reviewed.review, reviewed.advice)
    );

    let text = kept.review.clone().unwrap();
    let off_board = text.replace("\"cell\":{\"row\":1,", "\"cell\":{\"row\":7,");
    assert_ne!(off_board, text);
    for changed in [off_board, "{}".to_owned()] {
        let mut kept = kept.clone();
        kept.review = Some(changed);
        assert!(review_of(kept).busy);
    }
}

#[test]
fn a_hint_warns_of_the_opposite_corners() {
    let mut host = Host::two_people();
    host.play("00 11 22");
    host.send(Command::Nudge);
    let nudged = host.rest();
    assert!(
        nudged.advice.contains(Nudge::CornerTrap { other: Mark::X })
            && nudged.board.strokes.is_empty()
    );
    assert_eq!(host.send(Command::Hint).board.strokes.len(), 3);
}

#[test]
fn a_foul_that_is_refused_shows_its_two_threes() {
    let mut host = Host::at("g8 a1 i8 a3 h7 a5 h9 a7 renju".parse().unwrap());
    let board = host.play("77").board;
    assert_eq!((board.highlights.len(), board.strokes.len()), (4, 6));
    assert!(host.send(Command::Dismiss).board.strokes.is_empty());
}
