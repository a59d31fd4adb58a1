//! What a proof claims, and on what grounds. `docs/proofs.md` has the format.

use super::journal::{Journal, StepId};
use std::io::{self, Write};
use tictactoe_rules::{Cell, FreestylePosition, Mark};

/// That the *prover* wins, or else that it holds at least a draw.
pub(crate) struct Claim {
    pub prover: Mark,
    pub wins: bool,
    /// The prover's move, if it is to move and it matters which.
    pub first: Option<Cell>,
    pub argument: Argument,
}

pub(crate) enum Argument {
    /// The lines that they leave meet the Erdős–Selfridge bound.
    Tiles(Vec<Piece>),
    Strategy(StepId),
    Stealing,
    /// The claims about the positions after it are made elsewhere.
    Moves,
}

/// A step about a game on sets, with the cells that it needs.
#[derive(Clone, Copy)]
pub(crate) struct Lemma {
    pub step: StepId,
    pub zone: u128,
}

/// A lemma, and where it lies on the board.
pub(crate) struct Piece {
    /// Its game: the opponent's lines, and the prover's.
    pub lines: [Vec<u128>; 2],
    pub lemma: Lemma,
    /// For each tile, the cell of the board that each cell of the game stands for.
    pub tiles: Vec<Vec<Cell>>,
}

impl Claim {
    /// `journal` must hold its steps, if it rests on any.
    pub fn write(
        &self,
        position: FreestylePosition,
        journal: Option<&Journal>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let shape = position.shape();
        let export = |step, out: &mut dyn Write| {
            let journal = journal.ok_or_else(|| io::Error::other("the steps were not kept"))?;
            journal.export(step, out)
        };
        let goal = if self.wins { "wins" } else { "holds" };
        write!(out, "claim {} {goal} {}", self.prover, *position)?;
        match self.first {
            _ if position.turn() != self.prover => writeln!(out)?,
            Some(cell) => writeln!(out, " {}", shape.index(cell))?,
            None => writeln!(out, " pass")?,
        }
        match &self.argument {
            Argument::Tiles(pieces) => {
                for piece in pieces.iter().filter(|piece| piece.lemma.zone != 0) {
                    let [opponent, prover] = piece.lines.each_ref().map(|lines| sets(lines));
                    writeln!(out, "game{opponent} /{prover}")?;
                    let number = export(piece.lemma.step, out)?;
                    for cells in &piece.tiles {
                        write!(out, "tile {number}")?;
                        for (bit, &cell) in cells.iter().enumerate() {
                            if piece.lemma.zone & (1 << bit) != 0 {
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
