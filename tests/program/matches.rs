//! The statistics of `match`, and `tournament`.

use crate::arena::{FIRST_EMPTY, with_bot};
use crate::support::*;
use serde_json::{Value, json};

fn numbers(list: &Value) -> Vec<f64> {
    let list = list.as_array().unwrap().iter();
    list.map(|number| number.as_f64().unwrap_or(0.0)).collect()
}

#[test]
fn the_pairs_add_up_to_the_games() {
    let report = run("match hard casual --games 200 --seed 1 --json", "").json();
    let pairs = numbers(&report["pairs"]);
    let half_points: f64 = (0..5).map(|place| place as f64 * pairs[place]).sum();
    assert_eq!(pairs.iter().sum::<f64>(), 100.0);
    assert_eq!(half_points / 400.0, report["score"]);
    assert!(report.get("sprt").is_none());
}

#[test]
fn repeats_bring_a_warning_and_no_evidence() {
    let play = |games| {
        with_bot(
            FIRST_EMPTY,
            &format!("match 'line:sh bot' 'line:sh bot' --games {games} --json"),
        )
    };
    let (short, long) = (play(2).json(), play(200));
    assert!(
        long.err.contains("199 of the 200 games are repeats"),
        "{long:?}"
    );
    let long = long.json();
    assert_eq!(
        (&long["distinct_games"], &long["pairs"]),
        (&json!(1), &json!([0, 0, 100, 0, 0]))
    );
    assert_eq!(
        (&long["elo_low"], &long["elo_high"]),
        (&short["elo_low"], &short["elo_high"])
    );
    assert_eq!(run("match random random --size 5 --games 50", "").err, "");
}

#[test]
fn a_sequential_test_stops_at_the_same_game_on_any_number_of_jobs() {
    for (players, decision) in [
        ("hard casual", "H1"),
        ("casual casual", "H0"),
        ("random hard", "H0"),
    ] {
        let play = |jobs| {
            run(
                &format!("match {players} --sprt 0,50 --seed 1 --jobs {jobs} --json"),
                "",
            )
        };
        let (one, four) = (play(1), play(4));
        assert_eq!((one.status, &one.out), (0, &four.out));
        assert_eq!(one.json()["sprt"], decision);
        assert!(numbers(&one.json()["pairs"]).iter().sum::<f64>() < 500.0);
    }
}

#[test]
fn a_sequential_test_can_stay_undecided() {
    let short = run("match hard casual --sprt -1,1 --games 10 --json", "");
    assert_eq!(
        (short.status, short.json().get("sprt")),
        (0, Some(&Value::Null))
    );
    let stuck = with_bot(
        FIRST_EMPTY,
        "match 'line:sh bot' 'line:sh bot' --sprt 0,50 --json",
    )
    .json();
    assert_eq!(
        (&stuck["sprt"], &stuck["pairs"][2]),
        (&Value::Null, &json!(101))
    );
    for bounds in ["5", "5,5", "5,0", "a,b", "0,inf", "nan,1"] {
        assert_eq!(
            run(&format!("match hard casual --sprt {bounds}"), "").status,
            2
        );
    }
}

#[test]
fn a_tournament_is_its_matches_with_the_best_first() {
    let result = run(
        "tournament casual best random --games 40 --seed 3 --json",
        "",
    )
    .json();
    let players = result["players"].as_array().unwrap();
    let column = |name: &str| Value::from_iter(players.iter().map(|player| player[name].clone()));
    assert_eq!(column("player"), json!(["best", "casual", "random"]));
    assert_eq!(column("games"), json!([80, 80, 80]));
    assert_eq!(numbers(&column("points")).iter().sum::<f64>(), 120.0);
    let single = run("match casual random --games 40 --seed 3 --json", "").json();
    assert_eq!(
        players[1]["against"][2],
        40.0 * single["score"].as_f64().unwrap()
    );

    // At the likeliest ratings, each player's expected points are its points.
    let ratings = numbers(&column("elo"));
    assert!(ratings.iter().sum::<f64>().abs() <= 2.0);
    for (own, points) in ratings.iter().zip(numbers(&column("points"))) {
        let expected = |other: &f64| 1.0 / (1.0 + 10f64.powf((other - own) / 400.0));
        let expected = 41.0 * (ratings.iter().map(expected).sum::<f64>() - 0.5);
        assert!((expected - (points + 1.0)).abs() < 0.2, "{result}");
    }
}

#[test]
fn a_tournament_saves_every_game_and_goes_on_past_a_broken_player() {
    let folder = tempfile::tempdir().unwrap();
    let result = run_in(
        folder.path(),
        "tournament line:false casual hard --games 2 --save games",
        "",
    );
    assert!(
        result.out.ends_with("line:false (forfeited 4)\n"),
        "{result:?}"
    );
    assert_eq!(folder.path().join("games").read_dir().unwrap().count(), 6);
    assert_eq!(run("tournament best", "").status, 2);
}

#[test]
fn the_seed_of_a_match_survives_a_reader_that_has_only_doubles() {
    let first = run("match casual random --json", "").json();
    let seed = first["seed"].as_f64().unwrap() as u64;
    assert_eq!(
        run(&format!("match casual random --json --seed {seed}"), "").json(),
        first
    );
}

#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    let folder = tempfile::tempdir().unwrap();
    for student in ["ann", "bob"] {
        std::fs::create_dir(folder.path().join(student)).unwrap();
        std::fs::write(folder.path().join(student).join("bot"), "exit 1").unwrap();
    }
    let arguments = "tournament ann/bot bob/bot --each 'line:sh {}' --games 2";
    let said = run_in(folder.path(), arguments, "").err;
    assert!(
        said.contains("sh bot in ann forfeits") && said.contains("sh bot in bob forfeits"),
        "{said}"
    );
    assert!(
        run_in(folder.path(), "audit ann", "")
            .err
            .contains("that is a folder")
    );
}

#[test]
fn an_engine_that_refuses_the_default_board_brings_advice() {
    let said = with_bot(
        "read line; echo ERROR",
        "match 'pbrain:sh bot' hard --games 1",
    )
    .err;
    assert!(said.contains("need --size 15 --line 5"), "{said}");
}
