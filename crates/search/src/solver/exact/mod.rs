//! The complete search of freestyle, for positions with at most 128 live cells on a board of any size.
//!
//! `solver/mod.rs` defines live cell, gap, weight, potential, bound, zone, lemma and Maker-Breaker.
//! - A cell is its number among the root's live cells, and a line is its set of gaps at the root.
//! - A *threat* here leaves a line with one gap, and a *fork* makes two threats at once.
//! - A cell *dominates* another if it lies on all of that cell's lines, so it is at least as good a
//!   move. *Twins* are two cells that lie on exactly the same lines.
//! - In a *pairing* the defender answers a move on either cell of a pair by taking the other.
//! - A side's *reach* is the union of its lines, including cells it has taken since the root.
//! - A *refutation* of a move is the proof that the other side gets its way after that move.

mod abdada;
mod bitboard;
mod breaker;
mod hypergraph;
mod incidence;
mod lemmas;
mod moves;
mod node;
mod pairing;
mod proof;
mod search;
mod side;
mod table;
mod verify;

pub(super) use bitboard::Bitboard;
pub(super) use verify::entries_fit;

use super::claim::{Lemma, Placement};
use super::journal::{Journal, Kind};
use super::query::{ExactSolver, Query, QueryResult};
use crate::budget::{Budget, Meter, OutOfBudget};
use abdada::{Abdada, Worker};
pub(crate) use bitboard::MAX_CELLS;
use breaker::Breaker;
use hypergraph::Hypergraph;
use lemmas::LemmaWriter;
use node::Node;
use search::ProofSearch;
use side::Side;
use table::ProofTable;
use tictactoe_rules::{Cell, FreestylePosition, Mark, Position};

/// With up to this many live cells the search takes about a second at most.
const MAX_QUICK_CELLS: usize = 42;

/// The game that is searched. It is private, so that only [`solver`] can ask for the real game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GameKind {
    Freestyle,
    /// Any complete line wins for the attacker, and the defender only blocks.
    MakerBreaker,
}

/// A solver of the real game, or `None` if too many cells are live. It resumes from what `journal`
/// holds, and adds to the journal.
pub(super) fn solver<'a>(
    position: FreestylePosition,
    budget: &Budget,
    journal: Option<&'a Journal>,
) -> Option<Box<dyn ExactSolver + 'a>> {
    new_solver(&position, GameKind::Freestyle, budget, journal)
}

/// A solver of the Maker-Breaker game, or `None` if too many cells are live. A defender who holds in
/// that game holds under every rule that does not restrict the defender's moves.
pub(super) fn blocking_solver(
    position: &Position,
    budget: &Budget,
) -> Option<Box<dyn ExactSolver>> {
    new_solver(position, GameKind::MakerBreaker, budget, None)
}

fn new_solver<'a>(
    position: &Position,
    game: GameKind,
    budget: &Budget,
    journal: Option<&'a Journal>,
) -> Option<Box<dyn ExactSolver + 'a>> {
    let cells = hypergraph::live_cells(position.board());
    let new = match cells.len() {
        0..=64 => BitboardSolver::<u64>::boxed,
        65..=MAX_CELLS => BitboardSolver::<u128>::boxed,
        _ => return None,
    };
    Some(new(position, cells, game, budget, journal))
}

/// The defender's move, if it is to move and it matters which, and the lemma that proves the block.
type Blocked = (Option<Cell>, Option<Placement>);

/// Finds how a defender blocks all of `lines`, which are sets of `cells`, if that is possible.
pub(super) fn block(
    cells: &[Cell],
    lines: &[u64],
    defender_starts: bool,
    journal: Option<&Journal>,
    meter: &mut Meter,
) -> Result<Option<Blocked>, OutOfBudget> {
    let solver = BitboardSolver {
        graph: Hypergraph::of_lines(cells.to_vec(), lines.to_vec()),
        table: ProofTable::new(TILE_TABLE_BYTES),
        turn: if defender_starts { Mark::O } else { Mark::X },
        game: GameKind::MakerBreaker,
        threads: 1,
        lemmas: LemmaWriter(journal.filter(|journal| journal.is_for_proof)),
        checkpoint: None,
    };
    let query = Query::win_of(Mark::X, None);
    let result = solver.ask(query, meter)?;
    let placement = result
        .lemma
        .and_then(|lemma| solver.placement(Mark::O, lemma));
    Ok((!result.attacker_wins).then_some((result.cell, placement)))
}

const TILE_TABLE_BYTES: usize = 1 << 20;
/// Threads cost more to start than a search of this many nodes takes.
const SINGLE_THREAD_NODES: u64 = 5_000;

struct BitboardSolver<'a, B> {
    graph: Hypergraph<B>,
    table: ProofTable<B>,
    turn: Mark,
    game: GameKind,
    threads: usize,
    lemmas: LemmaWriter<'a>,
    checkpoint: Option<&'a Journal>,
}

impl<'a, B: Bitboard + 'a> BitboardSolver<'a, B> {
    fn boxed(
        position: &Position,
        cells: Vec<Cell>,
        game: GameKind,
        budget: &Budget,
        journal: Option<&'a Journal>,
    ) -> Box<dyn ExactSolver + 'a> {
        let graph = Hypergraph::<B>::new(position.board(), cells);
        let lines = graph.lines.iter().map(Vec::len).sum();
        let storage_bytes = storage_length(&graph, lines) * size_of::<B>();
        // A path has a breaker for each of the attacker's moves, with ever fewer lines.
        let breaker_bytes = Breaker::<B>::bytes(lines / 4) * graph.cells.len() / 4;
        let budget = budget
            .clone()
            .with_room_for_threads(storage_bytes + breaker_bytes);
        let table = ProofTable::new(budget.memory());
        if let Some(journal) = journal {
            journal.replay(|kind, _, tokens| {
                if kind == Kind::Entry {
                    table.restore(tokens, graph.cells.len(), journal.is_for_proof);
                }
            });
        }
        Box::new(BitboardSolver {
            graph,
            table,
            turn: position.turn(),
            game,
            threads: budget.threads,
            lemmas: LemmaWriter(journal.filter(|journal| journal.is_for_proof)),
            checkpoint: journal.filter(|journal| journal.is_checkpoint),
        })
    }

    fn search(
        &self,
        query: Query,
        worker: Option<Worker>,
        meter: &mut Meter,
    ) -> Result<QueryResult, OutOfBudget> {
        let mut attacking = self.graph.lines[query.attacker.index()].clone();
        let mut defending = self.graph.lines[query.attacker.other().index()].clone();
        if self.game == GameKind::MakerBreaker {
            defending.clear();
        }
        let lines = attacking.len() + defending.len();
        let mut storage = vec![B::NONE; storage_length(&self.graph, lines)];
        let mut root = Node {
            empty: self.graph.all_cells(),
            lines: [&mut attacking[..], &mut defending[..]],
            mover: if self.turn == query.attacker {
                Side::Attacker
            } else {
                Side::Defender
            },
            moves_left: None,
            ply: 0,
            closest: None,
        };
        let first_move = query.after.and_then(|cell| self.graph.number_of(cell));
        if query.after.is_some() && first_move.is_none() {
            // A move on a dead cell only passes the turn.
            root.mover = root.mover.other();
        }
        let (mut node, scratch) = match first_move {
            Some(cell) => root.child(cell, &mut storage),
            None => (root, &mut storage[..]),
        };
        node.moves_left = query.within;

        let mut search = ProofSearch {
            graph: &self.graph,
            table: &self.table,
            worker,
            meter,
            attacker: query.attacker,
            lemmas: self.lemmas,
            checkpoint: self.checkpoint,
        };
        let proof = search.prove(node, scratch)?;
        Ok(QueryResult {
            attacker_wins: proof.winner == Side::Attacker,
            cell: proof.cell.map(|cell| self.graph.cells[usize::from(cell)]),
            lemma: proof.lemma.map(|step| Lemma {
                step,
                zone: (proof.zone & !proof.reply()).into(),
            }),
        })
    }

    fn search_in_parallel(
        &self,
        query: Query,
        meter: &mut Meter,
    ) -> Result<QueryResult, OutOfBudget> {
        let abdada = Abdada::new();
        let work = |meter: &mut Meter| {
            loop {
                let result = self.search(query, Some(abdada.worker()), meter);
                // A failure with budget left means that another thread has asked for a restart.
                if result.is_ok() || meter.check().is_err() {
                    return result;
                }
            }
        };
        let results = meter.in_parallel(self.threads, work, |_, meter| work(meter));
        results.into_iter().find_map(Result::ok).ok_or(OutOfBudget)
    }
}

/// The length of the scratch space. Each ply copies the lines once, and so does the step into the
/// Maker-Breaker game.
fn storage_length<B>(graph: &Hypergraph<B>, lines: usize) -> usize {
    lines * (graph.cells.len() + 2)
}

impl<'a, B: Bitboard + 'a> ExactSolver for BitboardSolver<'a, B> {
    fn ask(&self, query: Query, meter: &mut Meter) -> Result<QueryResult, OutOfBudget> {
        if self.threads == 1 {
            return self.search(query, None, meter);
        }
        if let Ok(result) =
            meter.capped(SINGLE_THREAD_NODES, |meter| self.search(query, None, meter))
        {
            return Ok(result);
        }
        meter.check()?;
        self.search_in_parallel(query, meter)
    }

    fn placement(&self, prover: Mark, lemma: Lemma) -> Option<Placement> {
        let lines = |mark: Mark| self.graph.lines[mark.index()].iter();
        Some(Placement {
            lines: [prover.other(), prover]
                .map(|mark| lines(mark).map(|&line| line.into()).collect()),
            lemma,
            tiles: vec![self.graph.cells.clone()],
        })
    }

    fn live_cells(&self) -> usize {
        self.graph.cells.len()
    }

    fn longest_win(&self) -> u8 {
        self.live_cells().div_ceil(2) as u8
    }

    fn is_quick(&self) -> bool {
        self.live_cells() <= MAX_QUICK_CELLS
    }
}
