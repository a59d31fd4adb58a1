//! A record's details are kept by each format that can hold them, and reported as lost otherwise.

use rand::seq::IndexedRandom;
use std::fs;
use tictactoe::{ErrorKind, Rule};
use tictactoe_game::record::{self, Format};
use tictactoe_game::tree::{GameTree, NodeId};
use tictactoe_testing::*;

const DETAILS: &str = include_str!("../../../../tests/data/cases/details.sgf");

fn read(text: &str) -> GameTree {
    record::read_tree(text.as_bytes(), 1).unwrap().tree
}

fn convert(text: &str, formats: &[Format]) -> String {
    formats.iter().fold(text.to_owned(), |text, &format| {
        record::write_tree(&read(&text), format).unwrap()
    })
}

/// Checks the SGF that `text` becomes, at once and by way of a `.ttt` file.
fn assert_sgf_has(text: &str, parts: &[&str]) {
    let sgf = convert(text, &[Format::Sgf]);
    for part in parts {
        assert!(sgf.contains(part), "{part} in {sgf}");
    }
    assert_eq!(convert(text, &[Format::Ttt, Format::Sgf]), sgf);
    assert_eq!(convert(&sgf, &[Format::Sgf]), sgf);
}

#[test]
fn an_sgf_keeps_its_details_and_markup() {
    assert_sgf_has(
        DETAILS,
        &[
            "DT[2020-01-01]EV[World Ch]BR[9d]GC[game note]\n",
            ";B[hh]TR[aa]LB[bb:A]N[name];W[aa])",
        ],
    );
    assert_sgf_has(
        "(;GM[4]GC[a\nb]C[c];B[hh]LB[aa:1];LB[bb:2][aa:1]XY[](;W[aa]SQ[cc])(;CR[dd];W[bb]N[x\\]\ny]))",
        &[
            "GC[a\nb]C[c]",
            "B[hh]LB[aa:1][bb:2]XY[]",
            "(;W[aa]SQ[cc])",
            "(;W[bb]CR[dd]N[x\\]\ny])",
        ],
    );
    assert_sgf_has(
        "(;GM[4]RU[Taraguchi-10]RE[Void])",
        &["RU[Taraguchi-10]", "RE[Void]"],
    );
    let ttt = convert(DETAILS, &[Format::Ttt]);
    assert!(ttt.contains("x 7 7\n# details TR[aa]LB[bb:A]N[name]\n"));
    for format in [Format::Ttt, Format::Sgf] {
        assert_eq!(record::omission(&read(DETAILS), format), None);
    }
}

#[test]
fn details_never_change_the_game() {
    let swap2 = record::read_given(b"(;GM[4]RU[swap2])", 1, "standard".parse().unwrap());
    let sgf = record::write_tree(&swap2.unwrap().tree, Format::Sgf).unwrap();
    assert!(sgf.contains("RU[standard, swap2]"));
    assert_eq!(read(&sgf).start().shape().rule(), Rule::Standard);

    for line in ["B[aa]", "RU[renju]RE[B+R]", "SZ[9]", "N[a];B[aa]", "N[a"] {
        let ttt = format!("tictactoe 1\nsize 15\nline 5\n# details {line}\nx 7 7\nend");
        let (ours, back) = (read(&ttt), read(&convert(&ttt, &[Format::Sgf])));
        assert_eq!(back.main_line().position(), ours.main_line().position());
        assert_eq!(back.outcome(), None);
    }
}

#[test]
fn any_text_survives_as_a_detail_a_comment_and_a_note() {
    let words = [
        "]",
        "\\",
        "\n",
        "n",
        "#",
        " ",
        "[",
        ";",
        "é",
        "# details N[a]",
    ];
    let mut rng = rng(1);
    for _ in 0..500 {
        let mut text = || {
            let text: String = words.sample(&mut rng, 4).copied().collect();
            text.replace('\\', "\\\\").replace(']', "\\]")
        };
        let (name, general, comment) = (text(), text(), text());
        let sgf = format!("(;GM[4]GN[{name}]GC[{general}]C[{comment}\n# a \\]]NOTES[1];B[hh])");
        assert_sgf_has(&sgf, &[&format!("GN[{name}]"), "# a \\]]NOTES[1]"]);
        let comment = |text: &str| read(text).node(NodeId::ROOT).comment().to_owned();
        assert_eq!(comment(&convert(&sgf, &[Format::Sgf])), comment(&sgf));
    }
}

#[test]
fn hash_lines_show_in_an_sgfs_comments_and_come_back_as_hash_lines() {
    let moves = "x 7 7\ncomment # a comment\n# a note\no resigns\n# why\nend\n";
    let ttt = format!("tictactoe 2\nsize 15\nline 5\n{moves}");
    assert_sgf_has(&ttt, &["B[hh]C[# a comment\n# a note]", "C[# why]"]);
    assert!(convert(&ttt, &[Format::Sgf, Format::Ttt]).ends_with(moves));

    let edited = convert(&ttt, &[Format::Sgf]).replace("# why", "# why\nBecause");
    assert!(convert(&edited, &[Format::Ttt]).contains("comment # why\ncomment Because"));
    for text in [
        "# mine\nh8",
        "Piskvorky 15x15, 11:11, 0\n# mine\n8,8,0\n",
        "# mine\n[Black \"a\"]\nh8\n# theirs\n[Black \"b\"]\nh8",
        "# mine\nh8 i9 j8\n# theirs\nh8 i9 j9",
    ] {
        assert_sgf_has(text, &["C[# mine]"]);
    }
}

#[test]
fn a_psq_keeps_its_times_and_its_league() {
    let psq = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,930\r\nA\r\nB\r\n-1\r\n0,Standard1\r\n";
    for format in [Format::Psq, Format::Ttt, Format::Sgf] {
        assert_eq!(convert(psq, &[format, Format::Psq]), psq);
        assert_eq!(record::omission(&read(psq), format), None);
    }
    // As a league this event would change the rule.
    let sgf = "(;GM[4]EV[Renju Open];B[hh])";
    assert!(!convert(sgf, &[Format::Psq]).contains("Renju"));
    let omission = record::omission(&read(sgf), Format::Psq).unwrap();
    assert!(omission.ends_with("without the event"), "{omission}");
}

#[test]
fn playoks_tags_and_our_clock_become_details() {
    let playok = "[Event \"?\"]\n[Date \"2005.03.16\"]\n[Black \"a\"]\n[White \"b\"]\n\
                  [Time \"16:38\"]\n[BlackElo \"1933\"]\n\n1. g5 m8 2. h10 black";
    assert_sgf_has(playok, &["PW[a]DT[2005.03.16]WR[1933]C[# Time: 16:38]"]);
    let timed = "tictactoe 2\nsize 15\nline 5\nclock 5+3\nend";
    assert_sgf_has(timed, &["TM[300]OT[3 fischer]"]);
}

#[test]
fn what_a_psq_cannot_hold_is_named() {
    let text = DETAILS.replace("W[aa]", "W[aa]XY[1]C[# hm]NOTES[1]");
    assert_eq!(
        record::omission(&read(&text), Format::Psq).unwrap(),
        "psq holds the main line only, without comments, `#` notes, the date, ranks, markup \
         or other details (XY)"
    );
}

#[test]
fn details_stay_with_their_own_game_and_position() {
    let tree = read("(;GM[4]DT[2020];B[hh]TR[aa](;W[aa])(;W[bb]SQ[cc]))");
    let line = tree.line_to(tree.line_end(NodeId::ROOT));
    let sgf = record::write_tree(&line, Format::Sgf).unwrap();
    assert!(sgf.ends_with("DT[2020]\n;B[hh]TR[aa];W[aa])\n"), "{sgf}");

    let folder = tempfile::tempdir().unwrap();
    for name in ["a.sgf", "a.ttt"] {
        let path = folder.path().join(name);
        record::save_tree(&path, &line).unwrap();
        let redated = record::save_tree(&path, &read(&sgf.replace("2020", "2021")));
        assert_eq!(redated.unwrap_err().kind(), ErrorKind::WouldOverwrite);

        let longer = read("(;GM[4];B[hh];W[aa];B[ii])").main_line();
        record::save(&path, &longer).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        assert!(
            text.contains("DT[2020]") && text.contains("TR[aa]"),
            "{text}"
        );

        record::save_over(&path, &read("(;GM[4];B[hh];W[cc])").main_line()).unwrap();
        assert!(!fs::read_to_string(&path).unwrap().contains("2020"));
    }
}
