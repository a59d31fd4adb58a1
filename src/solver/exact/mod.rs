//! The complete search, for positions with at most 128 live cells on a board of any size.

mod abdada;
mod bitboard;
mod hypergraph;
mod incidence;
mod moves;
mod node;
mod pairing;
mod search;
mod table;

use crate::budget::Budget;
use crate::budget::{Meter, Spent};
use crate::rules::{Cell, Mark, Position};
use abdada::{Abdada, Worker};
use bitboard::{Bitboard, MAX_CELLS};
use hypergraph::Hypergraph;
use node::{ATTACKER, DEFENDER, Node};
use search::Search;
use table::ProofTable;

/// "Can `attacker` force a win?"
#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub attacker: Mark,
    /// A move to play first. It must not end the game.
    pub after: Option<Cell>,
    /// The attacker's own moves, not counting `after`, in which the win has to come.
    pub within: Option<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct QueryResult {
    pub attacker_wins: bool,
    /// If the answer favours the side to move, a move that achieves it; `None` if any does.
    pub cell: Option<Cell>,
}

/// Answers questions about one unfinished position, and remembers its proofs from one to the next.
pub(crate) trait ExactSolver {
    fn ask(&self, query: Query, meter: &mut Meter) -> Result<QueryResult, Spent>;

    /// The number of empty cells that still matter.
    fn live_cells(&self) -> usize;
}

/// `None` if too many cells are live.
pub(crate) fn exact(position: &Position, budget: &Budget) -> Option<Box<dyn ExactSolver>> {
    let cells = hypergraph::live_cells(position.board());
    match cells.len() {
        0..=64 => Some(Box::new(BitboardSolver::<u64>::new(
            position, cells, budget,
        ))),
        65..=MAX_CELLS => Some(Box::new(BitboardSolver::<u128>::new(
            position, cells, budget,
        ))),
        _ => None,
    }
}

/// Threads cost more to start than a search of this many nodes takes.
const SOLO_NODES: u64 = 5_000;

struct BitboardSolver<B> {
    graph: Hypergraph<B>,
    table: ProofTable<B>,
    turn: Mark,
    threads: usize,
}

impl<B: Bitboard> BitboardSolver<B> {
    fn new(position: &Position, cells: Vec<Cell>, budget: &Budget) -> BitboardSolver<B> {
        let graph = Hypergraph::new(position.board(), cells);
        BitboardSolver {
            graph,
            table: ProofTable::new(budget.memory()),
            turn: position.turn(),
            threads: budget.threads,
        }
    }

    fn search(
        &self,
        query: Query,
        team: Option<Worker>,
        meter: &mut Meter,
    ) -> Result<QueryResult, Spent> {
        let Query {
            attacker,
            after,
            within,
        } = query;
        let [mut attacking, mut defending] =
            [attacker, attacker.other()].map(|mark| self.graph.lines[mark.index()].clone());
        // Each ply copies the lines once, and so does the step into the blocking game.
        let mut scratch =
            vec![B::NONE; (attacking.len() + defending.len()) * (self.graph.cells.len() + 2)];
        let mover = if self.turn == attacker {
            ATTACKER
        } else {
            DEFENDER
        };
        let lines = [&mut attacking[..], &mut defending[..]];
        let root = Node {
            empty: self.graph.all_cells(),
            lines,
            mover,
            moves_left: None,
            ply: 0,
        };
        let (node, scratch) =
            match after.map(|cell| self.graph.cells.iter().position(|&live| live == cell)) {
                Some(Some(cell)) => root.child(cell, &mut scratch),
                // A move on a dead cell only passes the turn.
                Some(None) => (
                    Node {
                        mover: 1 - mover,
                        ..root
                    },
                    &mut scratch[..],
                ),
                None => (root, &mut scratch[..]),
            };
        let mut search = Search {
            graph: &self.graph,
            table: &self.table,
            team,
            meter,
            attacker,
        };
        let proof = search.prove(
            Node {
                moves_left: within,
                ..node
            },
            scratch,
        )?;
        Ok(QueryResult {
            attacker_wins: proof.attacker_wins,
            cell: proof.cell.map(|cell| self.graph.cells[usize::from(cell)]),
        })
    }
}

impl<B: Bitboard> ExactSolver for BitboardSolver<B> {
    fn ask(&self, query: Query, meter: &mut Meter) -> Result<QueryResult, Spent> {
        if self.threads == 1 {
            return self.search(query, None, meter);
        }
        meter
            .capped(SOLO_NODES, |meter| self.search(query, None, meter))
            .or_else(|Spent| {
                meter.check()?;
                let team = Abdada::new();
                let answers = meter.in_parallel(self.threads, |_, meter| {
                    loop {
                        match self.search(query, Some(team.join()), meter) {
                            Err(Spent) if meter.check().is_ok() => continue,
                            result => return result,
                        }
                    }
                });
                answers.into_iter().flatten().next().ok_or(Spent)
            })
    }

    fn live_cells(&self) -> usize {
        self.graph.cells.len()
    }
}
