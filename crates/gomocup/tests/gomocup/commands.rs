use tictactoe::{Budget, Cell, Engine, Level, gomocup};
use tictactoe_testing::engine;

/// `commands` has `|` for each line end.
fn replies(commands: &str, engine: Engine) -> Vec<String> {
    let mut output = Vec::new();
    gomocup::serve(
        commands.replace('|', "\r\n").as_bytes(),
        &mut output,
        engine,
    )
    .unwrap();
    let output = String::from_utf8(output).unwrap();
    output.lines().map(str::to_owned).collect()
}

/// A move has to match exactly, and any other reply by its start.
fn check(commands: &str, expected: &str) {
    let replies = replies(commands, engine(Level::Best, 1, 2_000));
    assert_eq!(replies.len(), expected.split('|').count(), "{replies:?}");
    for (reply, wanted) in replies.iter().zip(expected.split('|')) {
        let is_words = wanted.starts_with(char::is_alphabetic);
        assert!(
            reply == wanted || is_words && reply.starts_with(wanted),
            "{commands}\n{replies:?}"
        );
    }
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
fn a_short_win_is_played_with_no_time_to_think() {
    // Only 6,7 makes an open four, and in the second position only 7,7 makes a four and a three.
    let open_three = "7,7,1|11,7,2|8,7,1|14,0,2|9,7,1|0,14,2";
    let four_three = "4,7,1|3,7,2|5,7,1|0,0,2|6,7,1|14,0,2|7,5,1|0,14,2|7,6,1|14,14,2";
    for (stones, win) in [(open_three, "6,7"), (four_three, "7,7")] {
        for limit in ["timeout_turn 0", "time_left 10", "max_node 1"] {
            for rule in [0, 1, 4] {
                check(
                    &format!("START 15|INFO rule {rule}|INFO {limit}|BOARD|{stones}|DONE"),
                    &format!("OK|{win}"),
                );
            }
        }
    }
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

/// The engine has no limit of its own, so only what `INFO` says can end its search.
#[test]
fn no_time_at_all_still_gives_a_block_and_then_a_legal_move() {
    for info in [
        "timeout_turn 0",
        "time_left -5",
        "timeout_turn 99999999999999999999|INFO max_node 1",
        "thread_num 2|INFO timeout_turn 0",
    ] {
        let engine = Engine::new(Level::Best, 1).with_budget(Budget::unlimited());
        let replies = replies(&format!("START 15|INFO {info}|{FOUR}|TURN 12,12"), engine);
        assert_eq!(replies[..2], ["OK", "4,1"]);
        let cell: Cell = replies[2].parse().unwrap();
        let is_taken =
            FOUR.contains(&format!("|{},", replies[2])) || ["4,1", "12,12"].contains(&&*replies[2]);
        assert!(cell.row.max(cell.col) < 15 && !is_taken, "{cell}");
    }
}
