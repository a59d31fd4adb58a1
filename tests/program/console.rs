use crate::support::*;
use std::io::Write;

/// Every cell in turn, which finishes any game.
fn all_cells(side: usize, base: usize, between: &str) -> String {
    (0..side * side)
        .map(|index| format!("{}{between}{}\n", index / side + base, index % side + base))
        .collect()
}

#[test]
fn whole_games_end_with_a_result_and_a_seed_repeats_them() {
    for (seed, side, level) in [
        (1, 1, "random"),
        (2, 3, "casual"),
        (3, 4, "hard"),
        (4, 3, "best"),
        (5, 12, "best"),
    ] {
        let play = || {
            run(
                &format!("--seed {seed} --level {level} --nodes 500"),
                format!("Ada\n{side}\n{}", all_cells(side, 0, " ")),
            )
        };
        let game = play();
        assert!(
            ["Ada wins!", "The computer wins.", "It's a draw."]
                .contains(&game.out.lines().last().unwrap()),
            "{game:?}"
        );
        assert!(
            game.status == 0
                && game.err.is_empty() == (side < 12)
                && !game.out.contains('\x1b')
                && game.out.contains("Coin toss: ")
        );
        assert_eq!(game.out, play().out);
    }
}

#[test]
fn flags_answer_the_questions() {
    let game = run(
        "play --name Ada --size 1x3 --line 2 --first me --opponent human --base 1",
        "1 2\n1 1\n1 3\n",
    );
    let board = |cells: &str| format!("+-+-+-+\n{cells}\n+-+-+-+\n");
    let [x, o] = ["Ada (x)", "Player 2 (o)"].map(|who| format!("{who}, your move (row column):\n"));
    assert_eq!(
        game.out,
        format!(
            "{}{x}{}{o}{}{x}{}Ada wins!\n",
            board("| | | |"),
            board("| |x| |"),
            board("|o|x| |"),
            board("|o|x|x|")
        )
    );
}

#[test]
fn classic_games_end_with_game_over() {
    for (flags, base) in [
        ("", 1),
        ("--computer-first --level best", 1),
        ("--base 0", 0),
    ] {
        let game = run(
            &format!("classic --seed 1 {flags}"),
            all_cells(3, base, "\r\n"),
        );
        let ending = game.out.lines().nth_back(1).unwrap();
        assert!(
            game.status == 0
                && game.out.ends_with("\nGame over\n")
                && !game.out.contains("off the board"),
            "{game:?}"
        );
        assert!(
            ending.starts_with("The winner is ") || ending == "No Available spaces",
            "{game:?}"
        );
    }
    assert!(
        run("classic --opponent line:no-such-program", "1\n1\n")
            .out
            .ends_with("\nThe computer has forfeited\nGame over\n")
    );
}

#[test]
fn both_numbers_at_the_classic_row_prompt_are_a_move() {
    let apart = run("classic --seed 1", "1\n2\nquit\n")
        .out
        .replace("Column (1 to 3):\n", "");
    for typed in ["1 2", "1,2", "(1, 2)"] {
        assert_eq!(
            run("classic --seed 1", format!("{typed}\nquit\n")).out,
            apart
        );
    }
    assert!(
        run("classic", "4 1\nquit\n")
            .out
            .contains("(1 to 3):\nTry again: that cell is off")
    );
}

#[test]
fn input_that_ends_in_mid_game_is_status_1() {
    for arguments in ["", "--name A --size 3", "classic"] {
        let game = run(arguments, "");
        assert!(
            game.status == 1 && game.err.contains("input ended"),
            "{game:?}"
        );
    }
}

#[test]
fn closed_output_ends_every_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ttt"), UNFINISHED).unwrap();
    plant_game(folder.path(), "kept", UNFINISHED, 1);
    for arguments in [
        "",
        "classic",
        "move -",
        "analyze -",
        "solve --size 3",
        "engine",
        "completions bash",
        "man",
        "audit best",
        "audit best --json",
        "match hard casual",
        "tournament random casual --size 4",
        "review a.ttt",
        "puzzles --seed 1",
        "table --line 3 --up-to 4",
        "games",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = command(folder.path(), arguments)
            .stdout(writer)
            .spawn()
            .unwrap();
        _ = child
            .stdin
            .take()
            .unwrap()
            .write_all(&b".../.../...\n".repeat(100_000));
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn a_saved_game_goes_on_and_a_piped_one_is_not_kept() {
    let folder = tempfile::tempdir().unwrap();
    let saved = run_in(
        folder.path(),
        "--name Ada --size 2 --first me --opponent human",
        "0 0\n1 1\nsave no/where.ttt\nsave my game.ttt\nquit\n",
    );
    assert!(
        saved.out.contains("Could not save no/where.ttt")
            && saved.out.contains("Saved to my game.ttt."),
        "{saved:?}"
    );
    assert!(
        run_in(folder.path(), "--load 'my game.ttt'", "0 1\n")
            .out
            .ends_with("|x|x|\n+-+-+\n| |o|\n+-+-+\nAda wins!\n")
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    let resumed = run_in(folder.path(), "--resume", "");
    assert!(resumed.status == 1 && resumed.err.contains("no unfinished game"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_earlier_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        "--name A --size 3 --first me",
        "save a.ttt\nquit\n",
    );
    let before = std::fs::read(folder.path().join("a.ttt")).unwrap();
    let script =
        "trap '' XFSZ; ulimit -f 0; printf '1 1\\nsave a.ttt\\nresign\\n' | \"$0\" --load a.ttt";
    let output = std::process::Command::new("sh")
        .args(["-c", script, PROGRAM])
        .current_dir(&folder)
        .envs(HOMES.map(|name| (name, folder.path())))
        .output()
        .unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(
        said.contains("Could not save a.ttt") && said.ends_with("The computer wins.\n"),
        "{said}"
    );
    assert_eq!(
        (
            std::fs::read(folder.path().join("a.ttt")).unwrap(),
            std::fs::read_dir(&folder).unwrap().count()
        ),
        (before, 1)
    );
}

#[test]
fn a_size_that_the_opponent_cannot_play_is_asked_for_again() {
    let game = run(
        "--name A --first me --opponent pbrain:none",
        "15\n5\nquit\n",
    );
    assert!(
        game.out.contains("add --line 5") && game.out.matches("Board size").count() == 2,
        "{game:?}"
    );
}

#[test]
fn a_slash_after_its_name_does_not_get_a_file_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.sgf");
    std::fs::write(folder.path().join("a.ttt"), FINISHED).unwrap();
    std::fs::write(&notes, "mine").unwrap();
    for command in [
        "convert a.ttt",
        "audit best --csv",
        "solve --size 3 --proof",
    ] {
        for end in ["/", "/."] {
            let refused = run_in(folder.path(), &format!("{command} notes.sgf{end}"), "");
            assert_eq!(refused.status, 1, "{refused:?}");
            assert_eq!(std::fs::read_to_string(&notes).unwrap(), "mine");
        }
    }
}

#[test]
fn a_save_over_another_game_is_refused_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ttt");
    let play = |input| {
        run_in(
            folder.path(),
            "--name Ada --size 2 --first me --opponent human",
            input,
        )
    };
    std::fs::write(&path, FINISHED).unwrap();
    let refused = play("0 0\nsave a.ttt\n1 1\n0 1\n");
    assert!(
        refused.out.contains("save --force a.ttt") && refused.out.ends_with("Ada wins!\n"),
        "{refused:?}"
    );
    assert_eq!(std::fs::read_to_string(&path).unwrap(), FINISHED);
    let forced = play("0 0\nsave --force a.ttt\n1 1\nsave a.ttt\nquit\n");
    assert_eq!(
        forced.out.matches("Saved to a.ttt.").count(),
        2,
        "{forced:?}"
    );
}
