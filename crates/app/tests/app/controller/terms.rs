//! Renju, swap2 and clocks at a board.

use super::*;
use std::time::Duration;
use tictactoe_app::controller::view::LabelKind;
use tictactoe_app::controller::{Choices, Opening, Origin, Starter};
use tictactoe_game::{Action, Choice};
use tictactoe_rules::Notation;

fn start(rule: &str, opening: Opening, clock: &str, opponent: &str, first: Starter) -> Host {
    let mut host = Host::against_computer();
    let view = host.send(Command::NewGame(Choices {
        rows: 9,
        cols: 9,
        line: 5,
        rule: rule.to_owned(),
        opening,
        clock: clock.to_owned(),
        opponent: opponent.to_owned(),
        first,
        ..host.view().choices
    }));
    assert_eq!(view.refusal, None);
    host
}

fn names(view: &View) -> [&str; 2] {
    view.seats.each_ref().map(|seat| seat.name.as_str())
}

fn millis(view: &View) -> [u64; 2] {
    view.seats.each_ref().map(|seat| seat.clock.unwrap().millis)
}

fn wait(host: &mut Host, seconds: u64) -> View {
    host.call(|controller| controller.advance(Duration::from_secs(seconds)))
}

fn choose(host: &mut Host, choice: Choice) -> View {
    host.send(Command::Choose { choice })
}

#[test]
fn under_renju_whoever_starts_plays_x_and_a_foul_is_shown_and_refused() {
    let host = start("renju", Opening::Free, "", "hard", Starter::Computer);
    assert_eq!(names(&host.view()), ["hard", "Ada"]);
    assert_eq!(host.view().choices.name, "Ada");

    let mut host = start("renju", Opening::Free, "", "human", Starter::Me);
    let view = host.play("43 00 45 02 34 08 54 80");
    let [label] = &view.board.labels[..] else {
        panic!("{:?}", view.board.labels)
    };
    assert_eq!(
        (label.cell, label.kind),
        (Cell::new(4, 4), LabelKind::Forbidden)
    );
    let refused = host.play("44");
    assert_eq!(
        refused.refusal.unwrap(),
        Refusal::Forbidden {
            foul: tictactoe::Foul::DoubleThree
        }
    );
    assert_eq!(refused.board.marks, view.board.marks);
}

#[test]
fn a_program_that_plays_a_forbidden_cell_loses() {
    let mut host = start("renju", Opening::Free, "", "hard", Starter::Computer);
    let view = host.play("43 00 45 02 34 08 54 80 44");
    assert_eq!(view.status, ada_wins(Concession::Forfeited));
    assert!(view.notice.unwrap().to_string().contains("double three"));
}

#[test]
fn five_in_a_row_has_letters_until_the_person_asks_for_numbers() {
    let mut host = start("freestyle", Opening::Free, "", "human", Starter::Me);
    let view = host.play("80");
    assert_eq!(
        (
            &*view.moves[0].text.to_string(),
            view.board.row_names[0].as_str()
        ),
        ("a1", "9")
    );
    let view = host.send(Command::SetNotation {
        notation: Notation::Numbers,
    });
    assert_eq!(view.moves[0].text.to_string(), "8 0");
    assert_eq!(
        Host::two_people().play("20").moves[0].text.to_string(),
        "2 0"
    );
}

#[test]
fn each_way_through_swap2_gives_the_right_colours() {
    let ways: [(&[Choice], [&str; 2], Status); 4] = [
        (
            &[Choice::Black],
            ["Player 2", "Ada"],
            to_move("Ada", Mark::O),
        ),
        (
            &[Choice::White],
            ["Ada", "Player 2"],
            to_move("Player 2", Mark::O),
        ),
        (
            &[Choice::Add, Choice::Black],
            ["Ada", "Player 2"],
            to_move("Player 2", Mark::O),
        ),
        (
            &[Choice::Add, Choice::White],
            ["Player 2", "Ada"],
            to_move("Ada", Mark::O),
        ),
    ];
    for (choices, seats, status) in ways {
        let mut host = start("standard", Opening::Swap2, "", "human", Starter::Me);
        assert_eq!(
            host.play("44").status,
            Status::ToPlace {
                player: named("Ada"),
                number: 2,
                total: 3,
                mark: Mark::O
            }
        );
        let view = host.play("45 33");
        assert_eq!(
            view.status,
            Status::ToChoose {
                player: named("Player 2")
            }
        );
        assert!(view.can.choose && view.can.add && !view.can.play && !view.can.hint);
        assert_eq!(host.play("00").refusal.unwrap(), Refusal::ChoiceDue);
        for &choice in choices {
            choose(&mut host, choice);
            if choice == Choice::Add {
                let view = host.play("00 88");
                assert!(
                    view.status
                        == Status::ToChoose {
                            player: named("Ada")
                        }
                        && !view.can.add
                );
                assert!(choose(&mut host, Choice::Add).refusal.is_some());
            }
        }
        let view = host.view();
        assert_eq!((names(&view), view.status.clone()), (seats, status.into()));
        assert!(
            !view.can.undo && !host.last_kept().contains('#'),
            "{}",
            host.last_kept()
        );
        assert!(host.go(Place::Back).can.latest && host.play("77").refusal.is_some());

        let saved = record::write_tree(host.controller.tree(), Format::Ttt).unwrap();
        assert_eq!(&tree(&saved), host.controller.tree());
        host.go(Place::Latest);
        host.send(Command::Resign);
        assert_eq!(names(&host.send(Command::PlayAgain)), ["Ada", "Player 2"]);
    }
}

#[test]
fn the_computer_forfeits_an_opening_that_is_not_its_to_make() {
    let cells = |count| (0..count).map(|col| Cell::new(0, col)).collect();
    for (choice, count, is_allowed) in [
        (Some(Choice::White), 1, true),
        (Some(Choice::Add), 2, true),
        (Some(Choice::Black), 1, false),
        (Some(Choice::White), 2, false),
        (Some(Choice::Add), 3, false),
        (None, 1, false),
    ] {
        let mut host = start("freestyle", Opening::Swap2, "", "hard", Starter::Me);
        host.play("44 45 33");
        let view = host.answer(Answer::Move(Ok(Action {
            choice,
            cells: cells(count),
        })));
        assert_eq!(
            view.status == ada_wins(Concession::Forfeited),
            !is_allowed,
            "{choice:?} {count}"
        );
        assert_eq!(
            view.board.marks.len(),
            if is_allowed { 3 + count } else { 3 }
        );
        assert_eq!(names(&view), ["Ada", "hard"]);
    }
}

#[test]
fn a_clock_runs_for_the_side_to_move_and_adds_its_increment() {
    let mut host = start("freestyle", Opening::Free, "1+2", "hard", Starter::Me);
    assert_eq!(millis(&wait(&mut host, 10)), [50_000, 60_000]);
    assert_eq!(millis(&host.play("44")), [52_000, 60_000]);
    wait(&mut host, 1);
    assert_eq!(millis(&host.play("45")), [52_000, 61_000]);
    assert!(
        host.last_kept().contains("clock 1+2;left 52 61"),
        "{}",
        host.last_kept()
    );
    wait(&mut host, 2);
    assert_eq!(millis(&host.send(Command::Undo)), [50_000, 61_000]);

    let view = wait(&mut host, 50);
    assert_eq!(
        view.status.to_string(),
        "Ada lost on time. The computer wins."
    );
    assert_eq!((millis(&view), score(&view)), ([0, 61_000], [0, 1, 0]));
    assert!(host.last_kept().contains("x loses on time"));

    // What follows is a variation, and is not timed.
    host.send(Command::Undo);
    assert!(wait(&mut host, 100).can.play);
}

#[test]
fn a_late_answer_does_not_count_and_a_viewed_game_has_no_running_clock() {
    let mut host = start("freestyle", Opening::Free, "1+0", "hard", Starter::Computer);
    let unfinished = host.controller.tree().clone();
    wait(&mut host, 60);
    let view = host.answer(Answer::Move(Ok(Cell::new(4, 4).into())));
    assert_eq!(view.status, ada_wins(Concession::TimedOut));
    assert_eq!(view.board.marks.len(), 0);

    host.call(|controller| controller.open(unfinished, Origin::Kept));
    assert_eq!(millis(&wait(&mut host, 100)), [60_000; 2]);
}

#[test]
fn under_swap2_the_time_follows_its_player() {
    let mut host = start("freestyle", Opening::Swap2, "1+1", "human", Starter::Me);
    wait(&mut host, 10);
    assert_eq!(millis(&host.play("44 45 33")), [51_000, 60_000]);
    wait(&mut host, 20);
    assert_eq!(millis(&choose(&mut host, Choice::Black)), [41_000, 51_000]);
}

#[test]
fn a_form_that_cannot_be_played_is_refused_with_the_cause() {
    let mut host = Host::against_computer();
    let usual = host.view().choices;
    let forms = [
        (
            Choices {
                rule: "renju".into(),
                ..usual.clone()
            },
            "line of 5",
        ),
        (
            Choices {
                rule: "go".into(),
                ..usual.clone()
            },
            "not a rule",
        ),
        (
            Choices {
                clock: "0+1".into(),
                ..usual.clone()
            },
            "not a clock",
        ),
        (
            Choices {
                opening: Opening::Swap2,
                ..usual.clone()
            },
            "line of 4 or more",
        ),
    ];
    for (form, cause) in forms {
        assert!(
            host.send(Command::NewGame(form))
                .refusal
                .unwrap()
                .to_string()
                .contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn play_cannot_move_to_an_opening_that_nobody_chose_on() {
    let mut host = start("standard", Opening::Swap2, "", "human", Starter::Me);
    host.play("44 45 33");
    host.send(Command::Undo);
    host.play("34");
    choose(&mut host, Choice::Black);
    host.go(Place::OtherLine);
    assert_eq!(host.play("00").refusal.unwrap(), Refusal::OpeningFixed);
    host.go(Place::Latest);
    assert_eq!(host.play("00").refusal, None);
}

#[test]
fn a_line_that_does_not_win_is_explained_until_the_game_moves_on() {
    for (rule, moves, last, why) in [
        (
            "caro",
            "41 40 42 46 43 00 44 02",
            "45",
            "blocked at both ends",
        ),
        (
            "standard",
            "41 00 42 02 43 04 45 06 46 08",
            "44",
            "longer line",
        ),
    ] {
        let mut host = start(rule, Opening::Free, "", "human", Starter::Me);
        assert_eq!(host.play(moves).advice, Text::default());
        assert!(
            host.play(last).advice.to_string().contains(why)
                && host.play("80").advice.to_string().contains(why)
        );
        assert_eq!(host.play("88").advice, Text::default());
    }
}

#[test]
fn only_the_movers_clock_runs_and_an_analysis_does_not_stop_it() {
    let mut host = start("freestyle", Opening::Free, "1+0", "human", Starter::Me);
    host.play("44");
    let view = wait(&mut host, 5);
    assert_eq!(
        view.seats.map(|seat| seat.clock.unwrap().running),
        [false, true]
    );
    host.send(Command::Analyse { on: true });
    assert_eq!(millis(&wait(&mut host, 10)), [60_000, 45_000]);
    assert!(host.last_kept().contains("left 60 45"));
    assert!(wait(&mut host, 45).status.contains(Status::PersonWins {
        player: named("Ada")
    }));
}

#[test]
fn on_a_board_of_stones_whoever_starts_is_black() {
    let mut host = start("freestyle", Opening::Free, "", "hard", Starter::Computer);
    let view = host.play("44 45");
    assert_eq!(
        (names(&view), view.moves[0].mark),
        (["hard", "Ada"], Mark::X)
    );
    host.send(Command::Resign);
    assert_eq!(names(&host.send(Command::PlayAgain)), ["hard", "Ada"]);

    let small = Choices {
        rows: 3,
        cols: 3,
        line: 3,
        ..view.choices
    };
    assert_eq!(names(&host.send(Command::NewGame(small))), ["Ada", "hard"]);
}
