//! What an audit found, for people and for scripts.

use super::judge::{Finding, Kind};
use crate::cli::args::{self, Standard};
use crate::cli::console::drawing::{Drawing, mark_style};
use crate::cli::output::{cell_json, cell_name, has_colour};
use crate::game::Game;
use crate::rules::{Mark, Shape};
use anstyle::{AnsiColor, Style};
use serde_json::{Value as Json, json};

/// The examples kept of each kind.
const EXAMPLES: usize = 3;

pub(super) struct Report {
    name: String,
    shape: Shape,
    standard: Standard,
    /// The seed, if the positions are a sample.
    sample: Option<u64>,
    positions: usize,
    unasked: usize,
    counts: [usize; Kind::ALL.len()],
    /// By kind, those with the fewest marks.
    examples: [Vec<Finding>; Kind::ALL.len()],
    pub unproven: usize,
    pub refutation: Option<Game>,
    pub interrupted: bool,
}

fn simplicity(finding: &Finding) -> (usize, Mark) {
    (
        finding.position.board().marks().count(),
        finding.position.turn(),
    )
}

impl Report {
    pub fn new(args: &args::Audit, shape: Shape, exhaustive: bool) -> Report {
        Report {
            name: args.player.seat().name().to_owned(),
            shape,
            standard: args.standard,
            sample: (!exhaustive).then_some(args.seed),
            positions: 0,
            unasked: 0,
            counts: Default::default(),
            examples: Default::default(),
            unproven: 0,
            refutation: None,
            interrupted: false,
        }
    }

    pub fn add(&mut self, finding: Option<Finding>) {
        self.positions += 1;
        let Some(finding) = finding else { return };
        self.counts[finding.kind as usize] += 1;
        let examples = &mut self.examples[finding.kind as usize];
        examples.push(finding);
        examples.sort_by_key(simplicity);
        examples.truncate(EXAMPLES);
    }

    /// A position that counts as unanswered without being put to the player.
    pub fn add_unasked(&mut self) {
        (self.positions, self.unasked) = (self.positions + 1, self.unasked + 1);
        self.counts[Kind::NoAnswer as usize] += 1;
    }

    pub fn faults(&self) -> usize {
        self.counts.iter().sum()
    }

    pub fn json(&self) -> Json {
        let mut examples: Vec<&Finding> = self.examples.iter().flatten().collect();
        examples.sort_by_key(|finding| simplicity(finding));
        let example = |finding: &Finding| {
            json!({
                "position": finding.position.to_string(), "played": finding.played.map(cell_json),
                "right": finding.right.map(cell_json), "kind": finding.kind.names().0, "reason": finding.reason,
            })
        };
        let refutation = self.refutation.as_ref().map(|game| {
            let moves = Json::from_iter(game.moves().iter().copied().map(cell_json));
            json!({ "first": game.start().turn().to_string(), "player": game.position().turn().to_string(), "moves": moves })
        });
        json!({
            "positions": self.positions, "faults": self.faults(), "standard": self.standard, "sampled": self.sample.is_some(),
            "kinds": Json::from_iter(Kind::ALL.map(|kind| (kind.names().0, self.counts[kind as usize]))),
            "unproven": self.unproven, "unasked": self.unasked,
            "examples": Json::from_iter(examples.into_iter().map(example)), "beaten_by": refutation,
        })
    }

    pub fn text(&self) -> String {
        let standard = if self.standard == Standard::Perfect {
            "perfect"
        } else {
            "obvious"
        };
        let mut lines = vec![format!(
            "Audit of {} on {}, {} in a row, to the {standard} standard.",
            self.name,
            self.shape,
            self.shape.line()
        )];
        let scope = match self.sample {
            _ if self.interrupted => {
                format!("the {} positions before the interruption", self.positions)
            }
            Some(seed) => {
                format!(
                    "a sample of {} positions (seed {seed}; there are too many to try all)",
                    self.positions
                )
            }
            None => format!("all {} positions", self.positions),
        };
        lines.push(format!(
            "{} {} in {scope}.",
            self.faults(),
            if self.faults() == 1 {
                "fault"
            } else {
                "faults"
            }
        ));
        let found = Kind::ALL
            .into_iter()
            .filter(|&kind| self.counts[kind as usize] > 0);
        lines.extend(
            found.map(|kind| format!("{:>7}  {}", self.counts[kind as usize], kind.names().1)),
        );
        if self.unasked > 0 {
            lines.push(format!(
                "It kept failing to answer, so the last {} were counted as faults without asking.",
                self.unasked
            ));
        }
        if self.unproven > 0 {
            lines.push(format!(
                "{} answers could be proven neither right nor wrong, and are not counted.",
                self.unproven
            ));
        }
        let drawing = Drawing {
            base: 0,
            capitals: false,
            colour: has_colour(),
        };
        lines.extend(
            self.examples
                .iter()
                .flatten()
                .map(|finding| picture(finding, &drawing)),
        );
        if let Some(game) = &self.refutation {
            let moves = game
                .moves()
                .iter()
                .enumerate()
                .map(|(i, &cell)| format!("{} {}", game.turn_after(i), cell_name(cell, 0)));
            let claim = if self.sample.is_some() {
                "game found"
            } else {
                "game"
            };
            let (mark, moves) = (game.position().turn(), moves.collect::<Vec<_>>().join(", "));
            lines.push(format!(
                "\nThe shortest {claim} that beats it, with it playing {mark}: {moves}\n{}",
                drawing.game(game)
            ));
        } else if self.standard == Standard::Perfect && self.faults() > 0 {
            lines.push(
                "\nNo game from the empty board was found in which it is beaten by a line."
                    .to_owned(),
            );
        }
        lines.join("\n")
    }
}

fn picture(finding: &Finding, drawing: &Drawing) -> String {
    let Finding {
        position,
        played,
        right,
        reason,
        kind,
    } = finding;
    let grid = drawing.grid(position.shape(), 3, |cell| {
        match position.board().get(cell) {
            Some(mark) => (mark.to_string(), mark_style(mark)),
            None if Some(cell) == *played => ("?".to_owned(), AnsiColor::Red.on_default()),
            None if Some(cell) == *right => ("!".to_owned(), AnsiColor::Green.on_default()),
            None => (String::new(), Style::new()),
        }
    });
    let played = played.map_or("No move".to_owned(), |cell| {
        format!("It played {} (?)", cell_name(cell, 0))
    });
    let right = right.map_or(String::new(), |cell| {
        format!(" A right move is {} (!).", cell_name(cell, 0))
    });
    format!(
        "\nIn {position} ({}):\n{grid}\n{played}: {reason}.{right}",
        kind.names().1
    )
}
