//! Reads a file, and hands each step to the rule that it names.

use super::claim::{Claim, Goal, read_claim};
use super::facts::Facts;
use super::lemmas::Game;
use super::position::{EMPTY, Position};
use super::strategy::Strategies;
use super::tiles::Tiling;
use super::unbounded;
use super::words::{Checked, Words, require};
use std::io::{BufRead, Read};

const HEADER: [&str; 2] = ["tictactoe-proof", "1"];
const NO_HEADER: &str = "this is no proof: one starts with `tictactoe-proof 1`";
const MAX_LINE_BYTES: u64 = 1 << 20;

pub const TOO_LARGE: &str = "the proof needs more memory than --memory allows";

impl Facts {
    /// Checks every step of one file, and adds what the file proves.
    pub fn read(&mut self, file: impl BufRead) -> Checked {
        check_file(file, self)
    }
}

fn check_file(mut file: impl BufRead, facts: &mut Facts) -> Checked {
    let mut evidence = None;
    let mut line = Vec::new();
    let (mut has_begun, mut has_ended) = (false, false);
    for number in 1u64.. {
        let at_line = |fault: String| format!("line {number}: {fault}");
        line.clear();
        let length = file
            .by_ref()
            .take(MAX_LINE_BYTES + 1)
            .read_until(b'\n', &mut line);
        let length = length.map_err(|error| at_line(error.to_string()))?;
        if length == 0 {
            break;
        }
        require(length as u64 <= MAX_LINE_BYTES, "it is over 1 MiB long").map_err(at_line)?;
        let line = String::from_utf8_lossy(&line);
        let step = line.trim_start_matches('\u{feff}').trim();
        if step.is_empty() || step.starts_with('#') {
            continue;
        }
        if has_begun && !has_ended && step != "end" && !line.ends_with('\n') {
            break;
        }
        let checked = if !has_begun {
            let is_header = step.split_ascii_whitespace().eq(HEADER);
            require(is_header, NO_HEADER)
        } else if has_ended {
            Err("the proof goes on after its end".into())
        } else if step == "end" {
            require(evidence.is_none(), "a claim is unfinished")
        } else {
            check_step(&mut Words::of(step), &mut evidence, facts)
        };
        checked.map_err(at_line)?;
        (has_begun, has_ended) = (true, step == "end");
    }
    require(has_begun, NO_HEADER)?;
    require(has_ended, "the proof is cut short: it has no `end`")
}

/// The steps that have been checked so far for the current claim.
struct Evidence {
    claim: Claim,
    game: Game,
    tiling: Tiling,
    strategies: Option<Strategies>,
}

impl Evidence {
    fn bytes(&self) -> usize {
        let strategies = self.strategies.as_ref().map_or(0, Strategies::bytes);
        self.game.bytes() + self.tiling.bytes + strategies
    }
}

fn check_step(words: &mut Words, open: &mut Option<Evidence>, facts: &mut Facts) -> Checked {
    let mut kept_bytes = 0;
    match (words.word()?, open.as_mut()) {
        ("value", None) => {
            let value = ["win", "draw", "loss"].into_iter().find(|v| words.skip(v));
            let value = value.ok_or("win, draw or loss is needed")?;
            if value == "win" && words.skip("unbounded") {
                require(words.skip("x"), "x is needed")?;
                facts.unbounded_values.insert(words.number_below(101)?);
            } else {
                let position = Position::read(words)?;
                kept_bytes = 2 * position.cells.len() + 256;
                facts.values.push((position, value));
            }
        }
        ("claim", None) => {
            let claim = read_claim(words)?;
            kept_bytes = 3 * claim.position.cells.len() + 512;
            *open = Some(Evidence {
                game: Game::default(),
                tiling: Tiling::new(&claim),
                strategies: None,
                claim,
            });
        }
        ("game", Some(evidence)) => evidence.game = Game::read(words)?,
        (rule @ ("bound" | "pair" | "branch" | "image"), Some(evidence)) => {
            evidence.game.add_lemma(rule, evidence.claim.goal, words)?;
        }
        ("tile", Some(evidence)) => evidence.tiling.add_tile(&evidence.game, words)?,
        (rule @ ("line" | "reply" | "mirror"), Some(evidence)) => {
            let new = || Strategies::new(&evidence.claim);
            let strategies = evidence.strategies.get_or_insert_with(new);
            match rule {
                "line" => strategies.add_line(words)?,
                "reply" => strategies.add_replies(words)?,
                _ => strategies.add_mirror(&evidence.claim, words)?,
            }
        }
        ("by", Some(evidence)) => {
            conclude(evidence, words, facts)?;
            *open = None;
        }
        _ => return Err("no such step can stand here".into()),
    }
    require(!words.has_more(), "the step has too many words")?;
    let fits = kept_bytes + open.as_ref().map_or(0, Evidence::bytes) <= facts.memory;
    require(fits, TOO_LARGE)?;
    facts.memory -= kept_bytes;
    Ok(())
}

fn conclude(evidence: &Evidence, words: &mut Words, facts: &mut Facts) -> Checked {
    let claim = &evidence.claim;
    let strategies = evidence.strategies.as_ref().ok_or("there is no strategy");
    match words.word()? {
        "tiles" => evidence.tiling.check(claim)?,
        "strategy" => {
            require(claim.goal == Goal::Wins, "a strategy is for a win")?;
            strategies?.check(&claim.start, claim.prover, words)?;
        }
        "unbounded" => {
            unbounded::check(claim, strategies?, words)?;
            facts.unbounded_wins.insert(claim.start.line);
            return Ok(());
        }
        "stealing" => {
            let is_empty = claim.position.cells.iter().all(|&cell| cell == EMPTY);
            let applies = is_empty && claim.position.turn == claim.prover;
            let fault = "stealing shows only that the first player holds the empty board";
            require(applies && claim.goal == Goal::Holds, fault)?;
        }
        "moves" => {
            facts.waiting.push(claim.clone());
            return Ok(());
        }
        _ => return Err("tiles, strategy, unbounded, stealing or moves is needed".into()),
    }
    facts.add(claim);
    Ok(())
}
