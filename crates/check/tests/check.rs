//! The checker confirms true proofs and refuses false ones. The tests of `tictactoe-search` also
//! try it on proofs that the solver writes, and on random changes to them.

use std::io::{self, BufReader, Read};
use tictactoe_check::Facts;

const DRAW: &str = include_str!("../../../tests/data/proofs/draw.proof");
const LOSS: &str = include_str!("../../../tests/data/proofs/loss.proof");

fn checked(files: &[&str]) -> Result<Vec<(String, &'static str)>, String> {
    let mut facts = Facts::new(64 << 20);
    for file in files {
        facts.read(file.as_bytes())?;
    }
    facts.values()
}

fn assert_confirmed(proof: &str, position: &str, value: &str) {
    assert_eq!(checked(&[proof]), Ok(vec![(position.to_owned(), value)]));
}

/// A change of the format in both the solver and the checker would pass the other tests, and break
/// every proof that has been published.
#[test]
fn stored_proofs_are_still_confirmed() {
    assert_confirmed(DRAW, ".../.../... x 3", "draw");
    let mut rows = ["..............."; 15];
    rows[0] = "o..............";
    rows[5] = ".......x.......";
    rows[7] = ".....x...x.....";
    rows[9] = ".......x.......";
    rows[14] = "o.............o";
    assert_confirmed(LOSS, &format!("{} o 5", rows.join("/")), "loss");
}

#[test]
fn the_examples_in_the_docs_are_proofs() {
    let blocks = include_str!("../../../docs/proofs.md").split("```");
    let proofs: Vec<&str> = blocks
        .filter_map(|block| block.strip_prefix("proof"))
        .collect();
    assert_eq!(proofs.len(), 2);
    assert_confirmed(proofs[0], "... x 3", "draw");
    assert_confirmed(proofs[1], "..x../o.... x 3", "win");
}

#[test]
fn true_claims_do_not_prove_another_value() {
    for (proof, value, false_value) in [
        (DRAW, "value draw", "value win"),
        (DRAW, "value draw", "value loss"),
        (LOSS, "value loss", "value draw"),
        (LOSS, "value loss", "value win"),
    ] {
        let refusal = checked(&[&proof.replace(value, false_value)]).unwrap_err();
        assert!(refusal.starts_with("nothing proves"), "{refusal}");
    }
}

/// Each of these proofs would show something false, or misuse a rule, if one check were missing.
#[test]
fn each_rule_refuses_what_its_reason_does_not_cover() {
    // x moves first and wins each of these.
    let finished = "claim o holds x../x../... x 2";
    let row = "claim o holds ... x 2\ngame 3 6 / 3 6";
    // A true lemma: o takes whichever of two winning cells x leaves.
    let fork = "claim o wins ... x 3\ngame / 1 2\nbranch 0 3 0 3 0 wins 1 wins";
    let far = "claim o wins xx.../oo.../..... x 4";
    for (steps, reason) in [
        ("claim o holds ... x 2\nby tiles", "too heavy"),
        ("claim o holds ... x 2\nby stealing", "stealing shows only"),
        ("claim x wins ... x 3 0\nby stealing", "stealing shows only"),
        (
            "claim x holds o.. x 2 2\nby stealing",
            "stealing shows only",
        ),
        ("claim x wins ... x 3 0\nby tiles", "a win needs a tile"),
        ("claim x wins o.. x 2 0", "the first move is taken"),
        (finished, "the game is over"),
        (
            "claim x wins ... x 3 0\ngame /\nbound 0 7 0 0",
            "the bound proves no win",
        ),
        (&format!("{row}\nbound 0 7 7 0"), "too heavy"),
        (&format!("{row}\nbound 0 7 7 0 0 1"), "too heavy"),
        (&format!("{row}\nbound 0 7 7 0 0 1 1 2"), "paired twice"),
        (&format!("{row}\nbound 0 7 7 0 1 1"), "paired twice"),
        (
            &format!("{row}\nbound 0 0 0 0\npair 1 7 7 0 0 0 1"),
            "does not cover",
        ),
        (
            &format!("{row}\nbound 0 3 3 0 0 1\nimage 1 7 7 0 0 0 1"),
            "does not cover",
        ),
        (
            &format!("{row}\nbound 0 3 3 0 0 1\nimage 1 3 3 0 0 1 1"),
            "one image",
        ),
        (
            &format!("{row}\nbound 0 0 0 0\nbranch 1 7 7 0 1 0"),
            "has no reply",
        ),
        (
            &format!("{row}\nbound 0 0 0 0\nbranch 1 7 7 0 1 0 0 0"),
            "does not cover",
        ),
        (
            &format!("{row}\nbranch 0 7 7 7 0 wins 2 wins"),
            "completes no line",
        ),
        (&format!("{row}\nbranch 0 7 7 0"), "no reply"),
        (
            &format!("{row}\nbranch 0 2 7 7 1 wins"),
            "completes a line at once",
        ),
        (&format!("{row}\nbranch 0 7 7 0 1 0"), "a number below 0"),
        (
            &format!("{row}\nbound 0 3 3 0 0 1\ntile 0 0 1\nby tiles"),
            "too heavy",
        ),
        (
            &format!("{row}\nbound 0 3 3 0 0 1\ntile 0 0 1\ntile 0 1 2"),
            "used twice",
        ),
        (
            "claim o holds x. x 2\ngame 3 /\nbound 0 3 3 0 0 1\ntile 0 0 1\nby tiles",
            "lies on a mark",
        ),
        (
            "claim o wins ... x 3\ngame / 1 2\nbranch 0 3 0 3 0 wins 1 wins\ntile 0 0 1\nby tiles",
            "a line that it lacks",
        ),
        (&format!("{fork}\nimage 1 3 0 0 0 0 1"), "does not cover"),
        (&format!("{fork}\npair 1 7 0 3 0 0 2"), "does not cover"),
        (
            &format!("{row}\nbound 0 0 0 0\ntile 0"),
            "the tile has no cell",
        ),
        (
            &format!("{fork}{}", " 0 wins".repeat(255)),
            "over 256 replies",
        ),
        // A reply does not answer a move on its own cell, even one that its lemma has.
        (
            &format!("{row}\nbound 0 2 0 0\nbranch 1 7 7 0 1 0"),
            "has no reply",
        ),
        // o forks on one row or the other, but x's two become three first.
        (
            "claim o wins ..oo.../xx...../..oo... x 4\n\
             line 0 1 4\nline 1 2 5\nreply 2 1 0 1 5 1\n\
             line 3 15 18\nline 4 16 19\nreply 5 15 3 15 19 4\n\
             reply 6 4 2 4 18 5 1 18 5 5 18 5\nby strategy 6",
            "from 7 to 10 comes in time",
        ),
        (&format!("{far}\nline 0 5 7"), "no line has these ends"),
        (
            &format!("{far}\nline 0 5 8\nby strategy 0"),
            "does not meet need",
        ),
        (&format!("{far}\nline 0 5 8\nreply 1 7 0"), "is not named"),
        (
            &format!("{far}\nline 0 5 8\nmirror 1 0 4"),
            "a number below 4",
        ),
        (
            &format!("{far}\nline 0 5 8\nreply 1 7 0 7 8 0"),
            "needs the cell that it answers",
        ),
        (
            &format!("{far}\nline 0 5 8\nreply 1 7 0 9 9 0"),
            "needs the cell that it answers",
        ),
        (
            &format!("{far}\nline 0 5 8\nreply 1 7 0 9 7 0 9 7 0"),
            "named twice",
        ),
        (
            "claim o wins .ooo./xxx.. x 4\nline 0 0 3\nline 1 1 4\nreply 2 0 0 0 4 1\nby strategy 2",
            "comes in time",
        ),
        (
            "claim o wins xooo./..... x 4\nline 0 0 3\nline 1 1 4\nreply 2 0 0 0 4 1\nby strategy 2",
            "does not meet need",
        ),
        (
            "claim o holds ... x 2\nby moves",
            "nothing proves that o holds",
        ),
    ] {
        let refusal = checked(&[&format!("tictactoe-proof 1\n{steps}\nend\n")]).unwrap_err();
        assert!(refusal.contains(reason), "{steps}\n{refusal}");
    }
}

#[test]
fn a_proof_that_is_cut_anywhere_is_refused() {
    for length in 0..DRAW.trim_end().len() {
        let refusal = checked(&[&DRAW[..length]]).unwrap_err();
        assert!(refusal.contains("cut short") || length < 17, "{refusal}");
    }
}

#[test]
fn a_proof_as_an_editor_saves_it_is_still_one() {
    let edited = format!("\u{feff}# Mine\r\n{}", DRAW.replace('\n', " \r\n\r\n"));
    assert_eq!(checked(&[&edited]), checked(&[DRAW]));
}

#[test]
fn an_endless_file_is_refused_in_bounded_memory() {
    /// Steps that each keep something new.
    struct Endless(usize, fn(usize) -> String);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0 += 1;
            self.1(self.0 - 1).as_bytes().read(buffer)
        }
    }
    let refusal = |start: &str, rest: Endless| {
        let file = BufReader::new(start.as_bytes().chain(rest));
        Facts::new(1 << 20).read(file).unwrap_err()
    };
    let header = "tictactoe-proof 1\n";
    let claim = "tictactoe-proof 1\nclaim o holds ... x 3\n";
    assert!(refusal("", Endless(0, |_| "junk".repeat(100))).contains("over 1 MiB"));
    for refusal in [
        refusal(
            claim,
            Endless(0, |number| format!("bound {number} 0 0 0\n")),
        ),
        refusal(claim, Endless(0, |number| format!("line {number} 0 2\n"))),
        refusal(header, Endless(0, |_| "value draw ... x 3\n".to_owned())),
        refusal(
            header,
            Endless(0, |_| "claim o holds ... x 3\nby moves\n".to_owned()),
        ),
    ] {
        assert!(
            refusal.contains("more memory than --memory allows"),
            "{refusal}"
        );
    }
}

#[test]
fn claims_by_moves_may_come_in_any_order() {
    let pass = "claim x holds x. x 2 pass\nby moves\n";
    let after = "claim x holds x. o 2\nby moves\n";
    for claims in [[pass, after], [after, pass]] {
        let proof = format!(
            "tictactoe-proof 1\nvalue draw xo x 2\n{}end\n",
            claims.concat()
        );
        assert!(checked(&[&proof]).is_ok(), "{proof}");
    }
}

#[test]
fn a_value_is_not_confirmed_for_what_is_no_position() {
    let value = |position| checked(&[&format!("tictactoe-proof 1\nvalue draw {position}\nend\n")]);
    assert!(value("xox/oxo x 3").is_ok());
    for position in [
        "xox/ox x 3",
        "xox/ox? x 3",
        "xox/oxo x 0",
        "/ x 3",
        "xox/oxo y 3",
    ] {
        assert!(value(position).is_err(), "{position}");
    }
}
