//! Kept games from the command line.

use crate::support::*;
use serde_json::json;
use std::fs;

#[test]
fn games_lists_the_newest_first_and_deletes_one() {
    let home = tempfile::tempdir().unwrap();
    assert!(
        run_in(home.path(), "games", "")
            .out
            .starts_with("No game is kept yet.")
    );
    plant_game(home.path(), "old", UNFINISHED, 60);
    plant_game(home.path(), "new", FINISHED, 120);
    let games = kept_games(home.path());
    let path = state_folder(home.path()).join("games").join("old.ttt");
    let expected = json!({
        "id": "old", "path": path, "size": "3x3", "line": 3, "rule": "freestyle",
        "x": "Ada", "o": "best", "moves": 2, "result": null, "updated": "1970-01-01T00:01:00Z",
    });
    assert_eq!((&games[0]["result"], &games[1]), (&json!("o"), &expected));
    let table = run_in(home.path(), "games", "").out;
    assert!(
        table
            .lines()
            .nth(1)
            .unwrap()
            .ends_with("15x15, 5 in a row      1  o won       Bo, casual"),
        "{table}"
    );

    fs::write(state_folder(home.path()).join("other.ttt"), FINISHED).unwrap();
    for id in ["missing", "../other", "''"] {
        let refused = run_in(home.path(), &format!("games --delete {id}"), "");
        assert!(
            refused.status == 1 && refused.err.contains("no kept game"),
            "{refused:?}"
        );
    }
    assert_eq!(run_in(home.path(), "games --delete new", "").status, 0);
    assert_eq!(kept_games(home.path()), [expected]);
}

#[test]
fn a_damaged_game_is_named_and_hides_no_other() {
    let home = tempfile::tempdir().unwrap();
    plant_game(home.path(), "good", UNFINISHED, 1);
    plant_game(home.path(), "bad", "tictactoe 1\nsize 3\nx 0", 2);
    let listed = run_in(home.path(), "games --json", "");
    assert!(
        listed.json()["id"] == "good" && listed.err.contains("bad.ttt: line 3"),
        "{listed:?}"
    );
    let resumed = run_in(home.path(), "--resume", "quit\n");
    assert!(
        resumed.status == 0 && resumed.err.contains("bad.ttt: line 3"),
        "{resumed:?}"
    );
    assert_eq!(run_in(home.path(), "games --delete bad", "").status, 0);
}

#[test]
fn resume_takes_the_last_unfinished_game_or_the_one_named_and_a_pipe_changes_neither() {
    let home = tempfile::tempdir().unwrap();
    plant_game(home.path(), "older", &UNFINISHED.replace("Ada", "Cy"), 1);
    plant_game(home.path(), "newer", UNFINISHED, 2);
    plant_game(home.path(), "done", FINISHED, 3);
    let study = "tictactoe 1\nsize 3\nx outside x\no outside o\nx 0 1\nend\n";
    plant_game(home.path(), "study", study, 4);
    let before = kept_games(home.path());
    assert!(
        run_in(home.path(), "--resume", "2 2\nresign\n")
            .out
            .contains("Ada resigns.")
    );
    assert!(
        run_in(home.path(), "--resume older", "resign\n")
            .out
            .contains("Cy resigns.")
    );
    assert!(
        run_in(home.path(), "play --resume done", "")
            .out
            .ends_with("The computer wins.\n")
    );
    assert!(
        run_in(home.path(), "--resume nope", "")
            .err
            .contains("no kept game \"nope\"")
    );
    assert_eq!(kept_games(home.path()), before);
}

#[test]
fn another_game_is_not_saved_over_a_kept_one() {
    let home = tempfile::tempdir().unwrap();
    plant_game(home.path(), "mine", UNFINISHED, 1);
    fs::write(home.path().join("other.ttt"), FINISHED).unwrap();
    let before = kept_games(home.path());
    let path = before[0]["path"].as_str().unwrap();
    let converted = run_in(home.path(), &format!("convert other.ttt '{path}'"), "");
    let saved = run_in(
        home.path(),
        "--name A --size 3 --first me",
        format!("save {path}\nquit\n"),
    );
    assert!(
        [converted.err, saved.out]
            .iter()
            .all(|said| said.contains("holds another game"))
    );
    assert_eq!(kept_games(home.path()), before);

    run_in(home.path(), "--resume", format!("2 2\nsave {path}\nquit\n"));
    assert_eq!(kept_results(home.path()), ["4 null"]);
}

#[test]
fn the_old_autosave_is_taken_over_once_and_a_damaged_one_is_left() {
    let home = tempfile::tempdir().unwrap();
    let autosave = state_folder(home.path()).join("autosave.ttt");
    fs::create_dir_all(state_folder(home.path())).unwrap();
    fs::write(&autosave, UNFINISHED).unwrap();
    assert!(
        run_in(home.path(), "--resume", "quit\n")
            .out
            .contains("|x| | |\n+-+-+-+\n| |o| |")
    );
    let games = kept_games(home.path());
    assert!(games.len() == 1 && kept_text(&games[0]).starts_with("# mine\n") && !autosave.exists());
    run_in(
        home.path(),
        &format!("games --delete {}", games[0]["id"]),
        "",
    );
    assert!(kept_games(home.path()).is_empty());

    fs::write(&autosave, UNFINISHED).unwrap();
    assert_eq!(
        run_in(
            home.path(),
            &format!("--load '{}'", autosave.display()),
            "quit\n"
        )
        .status,
        0
    );

    fs::write(&autosave, "tictactoe 1\nsize").unwrap();
    assert!(
        run_in(home.path(), "games", "")
            .err
            .contains("left where it is")
            && autosave.exists()
    );
}

#[test]
fn the_consoles_save_writes_the_current_line_and_the_hash_lines() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.ttt"), UNFINISHED).unwrap();
    run_in(
        home.path(),
        "--load a.ttt --opponent human",
        "2 2\nundo\n0 1\nsave a.ttt\nsave b.ttt\nquit\n",
    );
    for name in ["a.ttt", "b.ttt"] {
        let text = fs::read_to_string(home.path().join(name)).unwrap();
        assert!(
            text.starts_with("# mine\ntictactoe 1\n") && text.ends_with("\no 1 1\nx 0 1\nend\n")
        );
    }
}

#[test]
fn convert_carries_variations_and_comments_and_says_when_it_cannot() {
    let home = tempfile::tempdir().unwrap();
    let original = include_str!("../data/version-2.ttt");
    fs::write(home.path().join("a.ttt"), original).unwrap();
    for arguments in ["a.ttt b.sgf", "b.sgf c.ttt"] {
        let converted = run_in(home.path(), &format!("convert {arguments}"), "");
        assert_eq!((converted.status, converted.err.as_str()), (0, ""));
    }
    // SGF has no place before or after a game, so the `#` lines from there join those at its start.
    let [first, last] = ["# Club night\n", "# Filed under short games\n"];
    let expected = original
        .replace("person", "outside")
        .replace(first, "")
        .replace(last, "")
        .replace("bracket ].\n", &format!("bracket ].\n{first}{last}"));
    assert_eq!(
        fs::read_to_string(home.path().join("c.ttt")).unwrap(),
        expected
    );

    fs::write(home.path().join("d.sgf"), "(;GM[4];B[aa]C[hm])").unwrap();
    let lossy = run_in(home.path(), "convert d.sgf d.psq", "");
    assert!(
        lossy.status == 0 && lossy.err.contains("main line only"),
        "{lossy:?}"
    );
}

#[test]
fn matches_that_save_to_one_folder_at_once_keep_every_game() {
    let home = tempfile::tempdir().unwrap();
    let start = |level| {
        command(
            home.path(),
            &format!("match {level} {level} --games 300 --save out"),
        )
        .spawn()
        .unwrap()
    };
    for mut child in ["random", "casual", "hard"].map(start) {
        assert!(child.wait().unwrap().success());
    }
    let files = fs::read_dir(home.path().join("out")).unwrap();
    let games: Vec<String> = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    for level in ["random", "casual", "hard"] {
        assert_eq!(
            games.iter().filter(|game| game.contains(level)).count(),
            300
        );
    }
    assert!(
        ["game-0001.ttt", "game-0300-3.ttt"].iter().all(|name| home
            .path()
            .join("out")
            .join(name)
            .exists())
    );
}

#[test]
fn a_kept_games_id_stands_for_its_file_unless_a_file_has_that_name() {
    let home = tempfile::tempdir().unwrap();
    plant_game(home.path(), "mine", UNFINISHED, 1);
    let review = || run_in(home.path(), "review mine --nodes 100", "").out;
    assert!(review().starts_with("Ada (x)"));
    std::fs::write(home.path().join("mine"), FINISHED).unwrap();
    assert!(review().starts_with("Bo (x)"));
}

#[test]
fn an_unknown_id_is_named_once() {
    assert_eq!(run("games --delete zz", "").err.matches("zz").count(), 1);
}
