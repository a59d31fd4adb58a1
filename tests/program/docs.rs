//! Every `console` block in the docs is what the program really prints.

use crate::support::*;
use std::path::Path;

#[test]
fn the_transcripts_in_the_docs_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = std::fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let mut checked = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let (text, folder) = (
            std::fs::read_to_string(&page).unwrap().replace('\r', ""),
            tempfile::tempdir().unwrap(),
        );
        // A `ttt` block is the page's game.ttt.
        if let Some(file) = text.split("```ttt\n").nth(1) {
            std::fs::write(
                folder.path().join("game.ttt"),
                file.split("```").next().unwrap(),
            )
            .unwrap();
        }
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap());
        for (line, expected) in blocks
            .flat_map(|block| block.split("\n$ ").skip(1))
            .map(|example| example.split_once('\n').unwrap())
        {
            let (input, command) = line
                .strip_prefix("printf '")
                .map_or(("", line), |rest| rest.split_once("' | ").unwrap());
            let output = run_in(
                folder.path(),
                command.strip_prefix("tictactoe").unwrap(),
                input.replace("\\n", "\n"),
            )
            .out;
            assert_eq!(
                output.trim_end(),
                expected.trim_end(),
                "{}: {line}",
                page.display()
            );
            checked += 1;
        }
    }
    assert!(checked >= 8, "only {checked} transcripts were found");
}
