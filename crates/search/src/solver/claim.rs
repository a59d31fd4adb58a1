//! What a proof claims, and on what grounds. `docs/proofs.md` has the format.
//! `mod.rs` defines step, lemma, zone and the bound.

use super::journal::{Journal, StepId};
use std::io::{self, Write};
use tictactoe_rules::{Cell, FreestylePosition, Mark};

/// A statement that the *prover* wins, or else that it holds at least a draw.
pub(crate) struct Claim {
    pub prover: Mark,
    pub wins: bool,
    /// The prover's move, if it is to move and it matters which.
    pub first: Option<Cell>,
    pub argument: Argument,
}

pub(crate) enum Argument {
    /// Lemmas placed on the board. The lines that they leave open meet the Erdős–Selfridge bound.
    Tiles(Vec<Placement>),
    Strategy(StepId),
    Stealing,
    /// The claim follows from other claims about the positions after a move.
    Moves,
}

/// A lemma's step in the journal, and its zone.
#[derive(Clone, Copy)]
pub(crate) struct Lemma {
    pub step: StepId,
    pub zone: u128,
}

/// A lemma, and where it lies on the board.
pub(crate) struct Placement {
    /// The lemma's game: the opponent's lines, and then the prover's.
    pub lines: [Vec<u128>; 2],
    pub lemma: Lemma,
    /// For each tile, the cell of the board that each cell of the game stands for.
    pub tiles: Vec<Vec<Cell>>,
}

impl Claim {
    /// Writes the claim and its steps as text. `journal` must hold those steps, if there are any.
    pub fn write(
        &self,
        position: FreestylePosition,
        journal: Option<&Journal>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let shape = position.shape();
        let export = |step, out: &mut dyn Write| {
            let journal = journal.ok_or_else(|| io::Error::other("the steps were not kept"))?;
            journal.export(&[step], out).map(|numbers| numbers[0])
        };
        let goal = if self.wins { "wins" } else { "holds" };
        write!(out, "claim {} {goal} {}", self.prover, *position)?;
        match self.first {
            _ if position.turn() != self.prover => writeln!(out)?,
            Some(cell) => writeln!(out, " {}", shape.index(cell))?,
            None => writeln!(out, " pass")?,
        }
        match &self.argument {
            Argument::Tiles(placements) => {
                for placement in placements
                    .iter()
                    .filter(|placement| placement.lemma.zone != 0)
                {
                    let [opponent, prover] = placement.lines.each_ref().map(|lines| sets(lines));
                    writeln!(out, "game{opponent} /{prover}")?;
                    let number = export(placement.lemma.step, out)?;
                    for cells in &placement.tiles {
                        write!(out, "tile {number}")?;
                        for (bit, &cell) in cells.iter().enumerate() {
                            if placement.lemma.zone & (1 << bit) != 0 {
                                write!(out, " {}", shape.index(cell))?;
                            }
                        }
                        writeln!(out)?;
                    }
                }
                writeln!(out, "by tiles")
            }
            Argument::Strategy(step) => {
                let number = export(*step, out)?;
                writeln!(out, "by strategy {number}")
            }
            Argument::Stealing => writeln!(out, "by stealing"),
            Argument::Moves => writeln!(out, "by moves"),
        }
    }
}

fn sets(lines: &[u128]) -> String {
    lines.iter().map(|line| format!(" {line:x}")).collect()
}
