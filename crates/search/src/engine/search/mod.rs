//! The heuristic search: a principal variation search, on one thread or several.
//!
//! Read from the top down: `root` deepens, `node` decides whether a node needs its moves searched,
//! and `moves` searches them in the order that `ordering` gives.
//!
//! `eval/patterns/mod.rs` defines point, code, five, four and fork, `solver/mod.rs` defines VCF and
//! zone, and `eval/conv/mod.rs` defines swing. These terms are this module's:
//! - A move's *policy score* is a network's estimate of how likely it is to be best. Its *rating*
//!   is the convolutional network's part of that. Its *policy gap* is how far it is below the best
//!   move.
//! - A node's *upside* and *downside* are its upward and downward swing.
//! - A side is *threatened* if a pass would lose to a fork or a VCF.
//! - The *TT move* is the best move that the transposition table has for a position.

mod cached_evaluator;
mod correction;
mod deferred;
mod moves;
mod node;
mod ordering;
mod params;
mod proof_number;
mod root;
mod score;
mod shared;
mod state;
mod timing;
mod tt;
mod window;

pub(crate) use proof_number::{ProofNumberSearch, Scope};
pub use score::{Eval, MATE, MATE_THRESHOLD, is_mate};
pub use state::{MoveFeatures, SearchState};
pub(crate) use tt::TranspositionTable;

use crate::budget::{Budget, Meter};
use crate::eval::conv::ConvNet;
use crate::eval::patterns::Point;
use node::Searcher;
use root::Root;
use shared::Shared;
use std::cmp::Reverse;
use tictactoe_rules::Cell;
use window::Window;

/// A search reports nothing before this many nodes, since the first depths pass in an instant.
pub const MIN_REPORTED_NODES: u64 = 100_000;

pub(super) struct SearchResult {
    /// The principal variation, the best move first. It is never empty.
    pub pv: Vec<Cell>,
    pub score: Eval,
    /// The other moves that were searched, each with an upper bound on its score.
    pub other_moves: Vec<(Cell, Eval)>,
    /// The last iteration completed, in plies.
    pub depth: i32,
    /// The depth of the search that gave `score`, which may belong to an unfinished iteration.
    score_depth: i32,
}

impl SearchResult {
    /// The key for choosing among the threads' results: a win counts most, then depth, and then the
    /// score.
    fn sort_key(&self) -> impl Ord + use<> {
        let wins = self.score >= MATE_THRESHOLD;
        (wins, self.score_depth, self.depth, self.score)
    }
}

/// Searches `cells`, which must be legal moves and at least one. Among equals the earlier is
/// preferred. `tt` must have been prepared. After each depth, `report` gets the result so far and the
/// nodes searched.
pub(super) fn search(
    state: &SearchState,
    conv: Option<&ConvNet>,
    cells: &[Cell],
    tt: &TranspositionTable,
    budget: &Budget,
    meter: &mut Meter,
    report: &mut dyn FnMut(&SearchResult, u64),
) -> SearchResult {
    let points: Vec<Point> = cells.iter().map(|&cell| state.grid.point(cell)).collect();

    // Every thread walks the whole tree, and defers the moves that another is searching.
    let shared = Shared::new(state, conv, tt, budget.threads);
    let run = |thread, meter: &mut Meter, on_depth: &mut dyn FnMut(&Root)| {
        let searcher = Searcher::new(state.clone(), conv, &shared, meter);
        let mut root = Root::new(searcher, &points);
        // Running out of budget is the usual way to end.
        _ = root.iterative_deepening(thread, budget, on_depth);
        root.result()
    };
    let nodes_before = meter.nodes();
    let mut on_depth = |root: &Root| {
        // In a parallel search each thread counts from zero, and all get through about as many nodes.
        let nodes = match budget.threads {
            1 => root.nodes(),
            threads => nodes_before + root.nodes() * threads as u64,
        };
        if nodes >= MIN_REPORTED_NODES {
            report(&root.result(), nodes);
        }
    };
    let lead = |meter: &mut Meter| run(0, meter, &mut on_depth);
    let help = |thread, meter: &mut Meter| run(thread, meter, &mut |_| {});
    let results = meter.in_parallel(budget.threads, lead, help);
    results
        .into_iter()
        .min_by_key(|result| Reverse(result.sort_key()))
        .expect("at least one thread ran")
}

/// How far a deliberately weakened search looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    pub plies: i32,
    /// The most fours that a VCF may take at the end of those plies.
    pub fours: u8,
}

/// Scores each of `cells` with a full window, at the greatest depth up to `lookahead` that `meter`
/// lets all of them finish. The cells must be empty, and none may win at once. `tt` must have been
/// prepared.
pub(super) fn score_each(
    state: SearchState,
    cells: &[Cell],
    tt: &TranspositionTable,
    lookahead: Lookahead,
    meter: &mut Meter,
) -> Vec<Eval> {
    let points: Vec<Point> = cells.iter().map(|&cell| state.grid.point(cell)).collect();
    let shared = Shared::new(&state, None, tt, 1);
    let mut searcher = Searcher::new(state, None, &shared, meter);
    searcher.vcf.reach = lookahead.fours;
    let root = Window {
        alpha: -MATE,
        beta: MATE,
        depth: 0,
        ply: 0,
        cut_node: false,
    };
    let mut scores = vec![0; cells.len()];
    for plies in 0..lookahead.plies {
        let child = root.child(plies * params::PLY);
        let search = |&point: &Point| searcher.search_child(point, child);
        match points.iter().map(search).collect() {
            Ok(deeper) => scores = deeper,
            Err(_) => break,
        }
    }
    scores
}
