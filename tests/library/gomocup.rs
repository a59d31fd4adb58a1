use crate::support::engine;
use tictactoe::{Level, gomocup};

/// Commands and replies have `|` for each line end. A reply matches by its start.
fn check(commands: &str, expected: &str) {
    let mut output = Vec::new();
    gomocup::serve(
        commands.replace('|', "\r\n").as_bytes(),
        &mut output,
        engine(Level::Best, 1, 2_000),
    )
    .unwrap();
    let output = String::from_utf8(output).unwrap();
    let matches = output
        .lines()
        .zip(expected.split('|'))
        .all(|(reply, start)| reply.starts_with(start));
    assert!(
        matches && output.lines().count() == expected.split('|').count(),
        "{commands}\n{output}"
    );
}

const FOUR: &str = "BOARD|3,1,2|0,1,2|9,4,1|2,1,2|1,1,2|DONE";

#[test]
fn the_whole_table_is_answered() {
    check(
        "ABOUT|start 21||INFO folder /a b|BEGIN|RESTART|BEGIN|SURRENDER|END|ABOUT",
        "name=\"tictactoe\", version=\"|OK|10,10|OK|10,10|UNKNOWN",
    );
    check(
        "START 15|BEGIN|TAKEBACK 7,7|TAKEBACK 7,7|BEGIN",
        "OK|7,7|OK|ERROR|7,7",
    );
}

#[test]
fn the_column_comes_first_on_a_rectangle() {
    check(
        &format!("RECTSTART 12,5|{FOUR}|TAKEBACK 4,1|TAKEBACK 3,1|TURN 4,1|TURN 0,5"),
        "OK|4,1|OK|OK|3,1|ERROR 0,5: that cell is off",
    );
}

#[test]
fn a_bad_command_is_an_error_and_changes_nothing() {
    check(
        "BEGIN|TURN 1,1|RESTART|BOARD|DONE|START 4|START 101|START x|RECTSTART 5",
        &["ERROR"; 8].join("|"),
    );
    check(
        "START 15|BEGIN|TURN 7,7|TURN -1,0|TURN 1|BOARD|1,1,1|1,1,2|DONE|BOARD|1,1,3|2,2,1|DONE|TAKEBACK 7,7",
        "OK|7,7|ERROR|ERROR|ERROR|ERROR|ERROR|OK",
    );
}

#[test]
fn unsupported_settings_are_reported_at_the_next_move() {
    for info in ["rule 2", "rule 3", "rule renju", "max_memory 1000"] {
        check(
            &format!("START 15|INFO {info}|BEGIN|INFO rule 0|INFO max_memory 0|BEGIN"),
            "OK|ERROR|7,7",
        );
    }
}

#[test]
fn each_rule_that_was_played_counts_against_the_memory() {
    let script = [4, 1, 8, 4, 0].map(|rule| format!("INFO rule {rule}|RESTART|BEGIN"));
    check(
        &format!("START 15|INFO max_memory {}|{}", 20 << 20, script.join("|")),
        "OK|OK|7,7|OK|7,7|OK|ERROR|OK|7,7|OK|7,7",
    );
}

#[test]
fn no_time_at_all_still_gives_the_right_move() {
    for info in [
        "timeout_turn 0",
        "time_left -5",
        "timeout_turn 99999999999999999999",
        "thread_num 2",
    ] {
        check(
            &format!("START 15|INFO {info}|{FOUR}|TURN 12,12"),
            "OK|4,1|",
        );
    }
}
