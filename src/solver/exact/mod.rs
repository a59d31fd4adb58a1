//! The complete search, for positions with at most 128 live cells on a board of any size.

mod bits;
mod blockade;
mod graph;
mod moves;
mod node;
mod search;
mod survey;
mod table;
mod team;

use crate::budget::Budget;
use crate::budget::{Meter, Spent};
use crate::rules::{Cell, Mark, Position};
use bits::{Bits, MAX_CELLS};
use graph::Graph;
use node::{ATTACKER, DEFENDER, Node};
use search::Search;
use table::Table;
use team::{Member, Team};

/// "Can `attacker` force a win?"
#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub attacker: Mark,
    /// A move to play first. It must not end the game.
    pub after: Option<Cell>,
    /// The attacker's own moves, not counting `after`, in which the win has to come.
    pub within: Option<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub attacker_wins: bool,
    /// If the answer favours the side to move, a move that achieves it; `None` if any does.
    pub cell: Option<Cell>,
}

/// Answers questions about one unfinished position, and remembers its proofs from one to the next.
pub(crate) trait Exact {
    fn ask(&self, question: Question, meter: &mut Meter) -> Result<Answer, Spent>;

    /// The number of empty cells that still matter.
    fn live_cells(&self) -> usize;
}

/// `None` if too many cells are live.
pub(crate) fn exact(position: &Position, budget: &Budget) -> Option<Box<dyn Exact>> {
    let cells = graph::live_cells(position.board());
    match cells.len() {
        0..=64 => Some(Box::new(Solver::<u64>::new(position, cells, budget))),
        65..=MAX_CELLS => Some(Box::new(Solver::<u128>::new(position, cells, budget))),
        _ => None,
    }
}

/// Threads cost more to start than a search of this many nodes takes.
const SOLO_NODES: u64 = 5_000;

struct Solver<B> {
    graph: Graph<B>,
    table: Table<B>,
    turn: Mark,
    threads: usize,
}

impl<B: Bits> Solver<B> {
    fn new(position: &Position, cells: Vec<Cell>, budget: &Budget) -> Solver<B> {
        let graph = Graph::new(position.board(), cells);
        Solver {
            graph,
            table: Table::new(budget.memory()),
            turn: position.turn(),
            threads: budget.threads,
        }
    }

    fn search(
        &self,
        question: Question,
        team: Option<Member>,
        meter: &mut Meter,
    ) -> Result<Answer, Spent> {
        let Question {
            attacker,
            after,
            within,
        } = question;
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
        Ok(Answer {
            attacker_wins: proof.attacker_wins,
            cell: proof.cell.map(|cell| self.graph.cells[usize::from(cell)]),
        })
    }
}

impl<B: Bits> Exact for Solver<B> {
    fn ask(&self, question: Question, meter: &mut Meter) -> Result<Answer, Spent> {
        if self.threads == 1 {
            return self.search(question, None, meter);
        }
        meter
            .capped(SOLO_NODES, |meter| self.search(question, None, meter))
            .or_else(|Spent| {
                meter.check()?;
                let team = Team::new();
                let answers = meter.team(self.threads, |_, meter| {
                    loop {
                        match self.search(question, Some(team.join()), meter) {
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
