//! Tests whether a checkpoint belongs to a position, if it has no stamp (`journal/stamp.rs`) to say
//! so.
//!
//! An entry names cells by their numbers, so it would fit many positions. Every entry has to be
//! made of this position's lines, and a sample of them is proven again.

use super::bitboard::{Bitboard, MAX_CELLS};
use super::hypergraph::{Hypergraph, live_cells, minimal};
use super::lemmas::LemmaWriter;
use super::node::Node;
use super::proof::Proof;
use super::search::ProofSearch;
use super::side::Side::{Attacker, Defender};
use super::storage_length;
use super::table::{self, ProofKey, ProofTable};
use crate::budget::{Budget, Meter};
use crate::solver::journal::{Journal, Kind, Token};
use tictactoe_rules::{FreestylePosition, Mark};

/// This many entries are all proven again. Each depends on earlier ones, so they are cheap.
const FIRST_ENTRIES: usize = 1024;
/// Of the later entries, this many are proven again each time that their count doubles.
const SAMPLES_PER_DOUBLING: usize = 32;
const MAX_NODES_PER_ENTRY: u64 = 2_000;
const TABLE_BYTES: usize = 8 << 20;

pub(in crate::solver) fn entries_fit(position: FreestylePosition, journal: &Journal) -> bool {
    let (board, cells) = (position.board(), live_cells(position.board()));
    match cells.len() {
        _ if position.outcome().is_some() => all_entries(journal, |_| false),
        0..=64 => entries_fit_graph(Hypergraph::<u64>::new(board, cells), journal),
        65..=MAX_CELLS => entries_fit_graph(Hypergraph::<u128>::new(board, cells), journal),
        _ => all_entries(journal, |_| false),
    }
}

fn all_entries(journal: &Journal, mut fits: impl FnMut(&[Token]) -> bool) -> bool {
    let mut all = true;
    journal.replay(|kind, _, tokens| all = all && (kind != Kind::Entry || fits(tokens)));
    all
}

fn entries_fit_graph<B: Bitboard>(graph: Hypergraph<B>, journal: &Journal) -> bool {
    let table = ProofTable::new(TABLE_BYTES);
    let mut count = 0usize;
    all_entries(journal, |tokens| {
        let Some(entry) = table::read_note(tokens, graph.cells.len()) else {
            return false;
        };
        let (key, proof) = (entry.key(), entry.proof());
        count += 1;
        let is_sampled = count <= FIRST_ENTRIES
            || count.is_multiple_of((1 << count.ilog2()) / SAMPLES_PER_DOUBLING);
        lines_of(&graph, key)
            .is_some_and(|lines| !is_sampled || !is_refuted(&graph, &table, key, lines, proof))
    })
}

/// By side, the lines of the key's game. `None` if no play from `graph` leads to such a key.
fn lines_of<B: Bitboard>(graph: &Hypergraph<B>, key: ProofKey<B>) -> Option<[Vec<B>; 2]> {
    let within = |mark: Mark, cells: B| {
        let lines = graph.lines[mark.index()].iter().copied();
        lines.filter(|line| line.is_subset_of(cells)).collect()
    };
    let mut lines: [Vec<B>; 2] = [
        within(key.attacker(), key.cells[Attacker]),
        within(key.attacker().other(), key.cells[Defender]),
    ];
    if key.is_maker_breaker() {
        lines[Defender].clear();
    }
    let live = key.live();
    let reach = lines.each_ref().map(|lines| B::union(lines));
    let fits = reach.map(|reach| reach | live) == key.cells
        && live.is_subset_of(reach[Attacker] | reach[Defender])
        && lines.iter().flatten().all(|&line| (line & live).any())
        && key.moves_left() != Some(0);
    fits.then_some(lines)
}

/// Whether a short search shows that the other side wins, or that the winner's move does not.
fn is_refuted<B: Bitboard>(
    graph: &Hypergraph<B>,
    table: &ProofTable<B>,
    key: ProofKey<B>,
    lines: [Vec<B>; 2],
    proof: Proof<B>,
) -> bool {
    let mut lines = lines.map(|lines| minimal(lines, key.live()));
    let mut storage = vec![B::NONE; storage_length(graph, lines.iter().map(Vec::len).sum())];
    let root = Node {
        empty: key.live(),
        lines: lines.each_mut().map(Vec::as_mut_slice),
        mover: key.mover(),
        moves_left: key.moves_left(),
        ply: 0,
        closest: None,
    };
    let goes_on = proof.winner == root.mover && !root.tactics(root.mover).wins.any();
    let (node, scratch) = match proof.cell.filter(|_| goes_on) {
        Some(cell) => root.child(cell.into(), &mut storage),
        None => (root, &mut storage[..]),
    };
    let mut search = ProofSearch {
        graph,
        table,
        worker: None,
        meter: &mut Meter::start(&Budget::unlimited().with_nodes(MAX_NODES_PER_ENTRY)),
        attacker: key.attacker(),
        lemmas: LemmaWriter(None),
        checkpoint: None,
    };
    let found = search.prove(node, scratch);
    found.is_ok_and(|found| found.winner != proof.winner)
}
