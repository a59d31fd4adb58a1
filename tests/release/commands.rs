//! Flags, exit statuses, JSON fields and the plain dialogues.

use crate::support::{run, run_in};
use crate::{assert_keeps, json_lines};

#[test]
fn every_flag_is_still_there_with_its_kind_of_value() {
    for line in include_str!("flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help = run(
            &format!("{} --help", command.trim_start_matches("tictactoe")),
            "",
        )
        .out;
        for flag in flags.split_whitespace() {
            let name = flag.trim_end_matches('=');
            let mut words = help
                .lines()
                .filter(|line| line.trim_start().starts_with('-'))
                .map(|line| {
                    line.split_whitespace()
                        .skip_while(|word| !word.starts_with("--"))
                        .take(2)
                        .collect::<Vec<_>>()
                });
            let entry = words.find(|words| words.first() == Some(&name));
            let entry = entry.unwrap_or_else(|| panic!("{command} has lost {name}"));
            let needs_a_value = entry.get(1).is_some_and(|word| word.starts_with('<'));
            assert_eq!(needs_a_value, flag.ends_with('='), "{command} {name}");
        }
    }
}

/// Each case has `arguments` and an exit `status`. It may have `input` and `files` to start with.
/// It may expect `lines` in this order among the output, `json` answers, and `written` files.
#[test]
fn commands_give_the_documented_answers() {
    for case in json_lines(include_str!("commands.jsonl")) {
        let folder = tempfile::tempdir().unwrap();
        let files = |key: &str| case[key].as_object().cloned().unwrap_or_default();
        for (name, text) in files("files") {
            std::fs::write(folder.path().join(name), text.as_str().unwrap()).unwrap();
        }
        let arguments = case["arguments"].as_str().unwrap();
        let result = run_in(
            folder.path(),
            arguments,
            case["input"].as_str().unwrap_or_default(),
        );
        assert_eq!(result.status, case["status"], "{arguments}: {result:?}");
        let mut printed = result.out.lines();
        for line in case["lines"].as_array().into_iter().flatten() {
            assert!(
                printed.any(|text| line == text),
                "{arguments}: {line} in {result:?}"
            );
        }
        if let Some(expected) = case.get("json") {
            assert_keeps(expected, &json_lines(&result.out).into(), arguments);
        }
        for (name, expected) in files("written") {
            let text = std::fs::read_to_string(folder.path().join(name)).unwrap();
            assert_keeps(&expected, &text.into(), arguments);
        }
    }
}
