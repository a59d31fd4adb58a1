//! Where a clock runs, and what a tab restores.

use super::*;

impl Computer {
    fn host(&self) -> Host<Computer> {
        let preferences = Preferences {
            first: First::Mark(Mark::X),
            ..Preferences::default()
        };
        let state = Arc::clone(&self.0);
        let mut host = Host::new(preferences, Some(Box::new(self.clone())))
            .with_time(move || state.lock().unwrap().now);
        host.start(Shape::CLASSIC, [Seat::default(), Seat::second_person()])
            .block_on();
        host
    }

    /// Two people with a minute each, after x's first move.
    fn timed_game(&self) -> (Host<Computer>, GameId) {
        let mut host = self.host();
        let choices = Choices {
            clock: "1+0".to_owned(),
            opponent: "human".to_owned(),
            ..host.controller().view().choices
        };
        host.handle(Command::NewGame(choices)).block_on();
        play(&mut host, &[(0, 0)]);
        let id = host.kept_id().unwrap().clone();
        (host, id)
    }

    fn resume(&self, id: &GameId) -> Host<Computer> {
        let mut host = self.host();
        host.open_kept(id, true).block_on().unwrap();
        host
    }

    fn wait(&self, seconds: u64) {
        self.0.lock().unwrap().now += Duration::from_secs(seconds);
    }

    /// For each kept game, its number of moves and its result.
    fn games(&self) -> Vec<(usize, Option<Outcome>)> {
        let state = self.0.lock().unwrap();
        let games = state.games.values().map(|kept| kept.tree.main_line());
        games
            .map(|game| (game.moves().len(), game.outcome()))
            .collect()
    }
}

fn play(host: &mut Host<Computer>, cells: &[(usize, usize)]) {
    for &(row, col) in cells {
        host.handle(Command::play(Cell::new(row, col))).block_on();
    }
}

fn seconds_of_o(host: &Host<Computer>) -> u64 {
    let left = host.controller().time_left(Mark::O).unwrap();
    left.as_secs_f64().round() as u64
}

fn is_running(host: &Host<Computer>) -> bool {
    host.time_to_tick().is_some()
}

#[test]
fn an_open_game_is_lost_on_time() {
    let computer = Computer::default();
    let (mut host, _) = computer.timed_game();
    computer.wait(61);
    host.tick().block_on();
    assert_eq!(computer.games(), [(1, Some(Outcome::Win(Mark::X)))]);
}

#[test]
fn a_closed_game_keeps_the_time_used_and_uses_no_more() {
    let computer = Computer::default();
    let (mut host, id) = computer.timed_game();
    computer.wait(10);
    host.close();
    computer.wait(600);
    host.flush().block_on();
    assert_eq!(computer.games(), [(1, None)]);

    host.reopen().block_on();
    computer.wait(5);
    host.tick().block_on();
    assert_eq!(seconds_of_o(&host), 45);
    drop(host);
    computer.wait(600);
    assert_eq!(seconds_of_o(&computer.resume(&id)), 45);
}

#[test]
fn a_host_that_was_never_told_of_the_closing_writes_no_loss_when_it_ends() {
    let computer = Computer::default();
    let (mut host, _) = computer.timed_game();
    computer.wait(600);
    host.flush().block_on();
    assert_eq!(computer.games(), [(1, None)]);
}

#[test]
fn an_idle_tab_stops_its_clock_once_the_game_is_resumed_in_another() {
    for moves in [&[][..], &[(1, 0)], &[(1, 0), (0, 1), (1, 1), (0, 2)]] {
        let computer = Computer::default();
        let (mut idle, id) = computer.timed_game();
        computer.wait(30);
        idle.tick().block_on();
        let mut other = computer.resume(&id);
        play(&mut other, moves);
        let games = computer.games();
        other.close();
        other.flush().block_on();

        computer.wait(600);
        idle.tick().block_on();
        idle.flush().block_on();
        assert_eq!((computer.games(), games.len()), (games, 1));
        assert!(!is_running(&idle) && idle.take_news().is_some());
        assert_eq!(
            idle.controller().tree().main_line().moves().len(),
            1 + moves.len()
        );
    }
}

#[test]
fn the_clock_goes_back_to_the_tab_that_plays_on() {
    let computer = Computer::default();
    let (mut first, id) = computer.timed_game();
    let mut second = computer.resume(&id);
    computer.wait(20);
    second.tick().block_on();
    first.tick().block_on();
    first.handle(Command::PlayOn).block_on();
    second.tick().block_on();
    assert_eq!((is_running(&first), is_running(&second)), (true, false));
    assert_eq!((seconds_of_o(&first), computer.games().len()), (40, 1));
}

#[test]
fn a_clock_does_not_bring_a_deleted_game_back() {
    let computer = Computer::default();
    let (mut host, id) = computer.timed_game();
    computer.host().delete(&id).block_on().unwrap();
    computer.wait(600);
    host.tick().block_on();
    host.close();
    host.flush().block_on();
    assert_eq!(computer.games(), []);
}

#[test]
fn a_reload_gives_no_time_back_even_if_the_last_save_was_cut_off() {
    let computer = Computer::default();
    let (mut host, _) = computer.timed_game();
    computer.wait(20);
    host.close();
    let (tab, _) = host.tab();
    computer.wait(600);

    let mut reloaded = computer.host();
    assert!(reloaded.restore(tab).block_on());
    assert_eq!((seconds_of_o(&reloaded), is_running(&reloaded)), (40, true));
    assert_eq!(computer.games(), [(1, None)]);
}

#[test]
fn reloading_a_tab_does_not_take_the_clock_from_the_tab_that_resumed_the_game() {
    let computer = Computer::default();
    let (mut first, id) = computer.timed_game();
    let mut second = computer.resume(&id);
    computer.wait(1);
    first.close();

    let mut reloaded = computer.host();
    assert!(reloaded.restore(first.tab().0).block_on());
    second.tick().block_on();
    assert_eq!((is_running(&reloaded), is_running(&second)), (false, true));
    assert_eq!(computer.games(), [(1, None)]);
}

#[test]
fn a_reload_during_a_save_keeps_the_clock_running() {
    for is_move in [false, true] {
        let computer = Computer::default();
        let (mut host, _) = computer.timed_game();
        let mut tab = serde_json::to_value(host.tab().0).unwrap();
        computer.wait(20);
        host.tick().block_on();
        if is_move {
            play(&mut host, &[(2, 2)]);
        }
        tab["saving"] = serde_json::to_value(host.tab().0).unwrap()["record"].take();

        let mut reloaded = computer.host();
        assert!(
            reloaded
                .restore(serde_json::from_value(tab).unwrap())
                .block_on()
        );
        let seats = reloaded.controller().view().seats;
        assert!(seats[usize::from(!is_move)].clock.as_ref().unwrap().running);
        assert_eq!(computer.games(), [(1 + usize::from(is_move), None)]);
    }
}

#[test]
fn a_reload_during_a_call_resumes_at_the_time_that_was_shown() {
    // The seconds that the call saved, the milliseconds that were shown, and the seconds after the reload.
    for (saved, shown, expected) in [(0, 40_000, 40), (10, 40_000, 40), (30, 40_000, 30)] {
        let computer = Computer::default();
        let (mut host, _) = computer.timed_game();
        let mut tab = serde_json::to_value(host.tab().0).unwrap();
        computer.wait(saved);
        host.tick().block_on();
        tab["saving"] = serde_json::to_value(host.tab().0).unwrap()["record"].take();
        tab["millis_left"] = shown.into();

        let mut reloaded = computer.host();
        assert!(
            reloaded
                .restore(serde_json::from_value(tab).unwrap())
                .block_on()
        );
        assert_eq!(
            (seconds_of_o(&reloaded), is_running(&reloaded)),
            (expected, true)
        );
        assert_eq!(computer.games(), [(1, None)]);
    }
}

/// Every field is set, since one that was renamed would quietly take its default.
#[test]
fn a_stored_tab_is_read_whole() {
    let text = include_str!("../../../../../tests/data/tab.json");
    let mut stored: serde_json::Value = serde_json::from_str(text).unwrap();
    // The rating has taken the place of these. The next test shows what becomes of them.
    stored["bookmark"]["puzzles"].take();
    for field in ["longest", "streak"] {
        stored["bookmark"]["skill"][field].take();
    }
    let tab: Tab = serde_json::from_str(text).unwrap();
    let written = serde_json::to_value(&tab).unwrap();
    // A later release may add fields.
    fn assert_within(stored: &serde_json::Value, written: &serde_json::Value) {
        match stored.as_object() {
            Some(fields) => fields
                .iter()
                .for_each(|(name, value)| assert_within(value, &written[name])),
            None => assert_eq!(stored, written),
        }
    }
    assert_within(&stored, &written);

    let computer = Computer::default();
    let mut host = computer.host();
    assert!(host.restore(tab).block_on());
    assert_eq!(computer.games().len(), 2);
    let again = serde_json::to_value(host.controller().bookmark()).unwrap();
    for field in "tip shown analysing showNumbers auto skill draft notation".split(' ') {
        assert_within(&stored["bookmark"][field], &again[field]);
    }
}

#[test]
fn a_tab_that_was_at_puzzles_of_some_length_goes_on_with_such_puzzles() {
    let skill = r#"{"board":"3x3 3 freestyle","plies":5,"longest":5,"streak":1,"seed":7}"#;
    let text = format!(
        r#"{{"record":"tictactoe 1\nsize 3\nend","bookmark":{{"puzzles":true,"skill":{skill}}}}}"#
    );
    let mut host = Computer::default().page("");
    assert!(
        host.restore(serde_json::from_str(&text).unwrap())
            .block_on()
    );
    assert!(
        rest(&mut host)
            .status
            .to_string()
            .ends_with("win in 3 moves")
    );
}

#[test]
fn a_game_that_is_deleted_behind_a_puzzles_analysis_stays_deleted() {
    let computer = Computer::default();
    let mut host = computer.host();
    play(&mut host, &[(1, 1)]);
    let id = host.kept_id().unwrap().clone();
    let on = Exercises::Puzzles;
    host.handle(Command::Practise { on }).block_on();
    while let Some(job) = host.take_jobs().pop() {
        let answer = job.task.run(&nodes(2000), |_| unreachable!());
        host.finish(job.id, answer).block_on();
    }
    host.handle(Command::Analyse { on: true }).block_on();
    assert!(host.controller().waiting_game_number().is_some());

    host.delete(&id).block_on().unwrap();
    for command in [Command::Analyse { on: false }, Command::Leave] {
        host.handle(command).block_on();
    }
    assert!(host.kept_id().is_none() && host.controller().game().moves().is_empty());
    assert_eq!(computer.games(), []);
}

#[test]
fn deleting_the_timed_game_on_the_board_starts_no_clock() {
    let computer = Computer::default();
    let (mut host, id) = computer.timed_game();
    host.delete(&id).block_on().unwrap();
    assert!(!is_running(&host));
    assert_eq!(host.controller().view().choices.clock, "1+0");
}
