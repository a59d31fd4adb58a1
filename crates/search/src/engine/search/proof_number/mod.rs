//! Depth-first proof-number search (df-pn) for a win by threats and a few quiet moves. It follows
//! forcing lines far deeper than alpha-beta does, and its wins leave the defender few replies, which
//! makes for small proofs. It may leave out unlikely moves of both sides, and knows positions by hash
//! alone, so what it finds is advice.
//!
//! A node's *twin* is a similar position that is already proven. Its winning move is tried early.
//! `solver/mod.rs` defines threat, quiet move and VCF.

mod expansion;
mod guesses;
mod scope;
mod table;

pub(crate) use scope::Scope;

use super::state::SearchState;
use crate::budget::{Meter, OutOfBudget};
use crate::eval::conv::ConvNet;
use crate::eval::patterns::{Grid, Point};
use crate::eval::weights::BUILT_IN;
use crate::solver::Hint;
use expansion::{Expander, Expansion};
use guesses::Guesser;
use table::{NodeId, ProofNumbers, Table};
use tictactoe_rules::{Mark, Position};

/// The search stays with a move until it looks this many times as hard as the next best.
const PERSISTENCE: f32 = 1.32;
/// A child's limits are loosened by this factor. Otherwise rounding could make the search return
/// from the child at once, for ever.
const SLACK: f32 = 1.001;
/// The factor on the work below a move that turns out to be quiet.
const QUIET_HANDICAP: f32 = 3.4;
/// Refuting one move helps to refute the others, so all but the hardest count only by this share.
/// The first is for the attacker's moves, and the second for the defender's.
const SHARES_OF_OTHER_MOVES: [f32; 2] = [0.65, 0.59];
/// Rating a position's moves counts as this many nodes.
const NODES_PER_EXPANSION: u64 = 4;
/// More memory than this is not used, since most questions are about new positions.
const MAX_BYTES: usize = 256 << 20;

pub(crate) struct ProofNumberSearch {
    scope: &'static Scope,
    state: SearchState<'static>,
    expander: Expander,
    guesser: Guesser,
    /// What is known about the wins of `attacker`. It is kept from one question to the next.
    table: Table,
    attacker: Mark,
    /// A line ends once this many moves are on the grid.
    max_played: usize,
    /// The root of the last win, which is the twin of the next root.
    last_win: Option<NodeId>,
}

impl ProofNumberSearch {
    /// A search of the positions that follow `root`. It gives up before it uses more than about
    /// `max_bytes`.
    pub fn new(
        root: &Position,
        scope: &'static Scope,
        conv: Option<&'static ConvNet>,
        max_bytes: usize,
    ) -> Self {
        let state = SearchState::new(root, &BUILT_IN);
        ProofNumberSearch {
            scope,
            expander: Expander::new(scope),
            guesser: Guesser::new(scope, conv, &state.grid),
            state,
            table: Table::new(max_bytes.min(MAX_BYTES)),
            attacker: root.turn(),
            max_played: 0,
            last_win: None,
        }
    }

    /// Looks for a win by `attacker`, who is to move. `grid` must have begun as the root's board.
    pub fn find_win(&mut self, grid: &Grid, attacker: Mark, meter: &mut Meter) {
        if attacker != self.attacker || self.table.is_nearly_full() {
            self.table.clear();
            self.last_win = None;
        }
        self.attacker = attacker;
        self.state.follow(grid, attacker);
        self.max_played = grid.played().len() + self.scope.max_plies;
        if let Ok(root) = self.node_for(self.last_win, meter)
            && (self.search(root, self.last_win, ProofNumbers::NO_LIMIT, meter)).is_ok()
            && self.table.hint(root).is_some()
        {
            self.last_win = Some(root);
        }
    }

    /// Goes on with the search for a win by the mover of the root. Returns whether one was found, or
    /// fails if more nodes could still help. It must not be mixed with `find_win`.
    pub fn solve_root(&mut self, meter: &mut Meter) -> Result<bool, OutOfBudget> {
        self.max_played = self.scope.max_plies;
        let root = self.node_for(None, meter)?;
        match self.search(root, None, ProofNumbers::NO_LIMIT, meter) {
            Err(OutOfBudget) if !self.table.is_full() => Err(OutOfBudget),
            _ => Ok(self.table.hint(root).is_some()),
        }
    }

    /// The win that has been found for `attacker`, who is to move on `grid`, unless it is a plain VCF.
    pub fn known_win(&self, grid: &Grid, attacker: Mark) -> Option<Hint> {
        let node = self.table.find(grid.hash(attacker))?;
        self.table.hint(node).filter(|_| attacker == self.attacker)
    }

    /// Works below a node until one of its numbers reaches `limit`.
    fn search(
        &mut self,
        id: NodeId,
        twin: Option<NodeId>,
        limit: ProofNumbers,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        if self.table.edges(id).is_empty() {
            return Ok(());
        }
        let defends = self.state.turn != self.attacker;
        let share = SHARES_OF_OTHER_MOVES[usize::from(defends)];
        loop {
            let (numbers, second_best) = self.table.update(id, share);
            if numbers.proof >= limit.proof || numbers.disproof >= limit.disproof {
                return Ok(());
            }
            let edge = self.table.best_edge(id);
            let disproof = limit.disproof - numbers.disproof + self.table.numbers_of(edge).disproof;
            let proof = limit.proof.min(second_best * PERSISTENCE);
            let twin = if defends {
                self.twin_after_defence(id, twin, edge.point)
            } else {
                self.twin_after_attack(twin, edge.point)
            };

            meter.tick()?;
            self.state.play(edge.point);
            let child = match edge.child {
                Some(child) => Ok(child),
                None => self.add_child(id, twin, meter),
            };
            let result = child.and_then(|child| {
                let proof = proof / self.table.best_edge(id).handicap;
                let loosened = |limit: f32| (limit * SLACK).min(f32::MAX);
                // The child's numbers are the other side's, so they change places.
                let limit = ProofNumbers::new(loosened(disproof), loosened(proof));
                self.search(child, twin, limit, meter)
            });
            self.state.undo();
            result?;
        }
    }

    fn twin_after_attack(&self, twin: Option<NodeId>, point: Point) -> Option<NodeId> {
        let edge = self.table.best_edge(twin?);
        self.table.inner_child(edge).filter(|_| edge.point == point)
    }

    /// The position after the same defence in the twin, or else after any that is beaten here.
    fn twin_after_defence(&self, id: NodeId, twin: Option<NodeId>, point: Point) -> Option<NodeId> {
        let table = &self.table;
        let same = twin.and_then(|twin| table.edges(twin).iter().find(|edge| edge.point == point));
        same.and_then(|&edge| table.inner_child(edge)).or_else(|| {
            let mut children = table.edges(id).iter().filter_map(|edge| edge.child);
            children.find(|&child| table.hint(child).is_some())
        })
    }

    /// Links the best move of `parent`, which has just been played, to its node.
    fn add_child(
        &mut self,
        parent: NodeId,
        twin: Option<NodeId>,
        meter: &mut Meter,
    ) -> Result<NodeId, OutOfBudget> {
        let child = self.node_for(twin, meter)?;
        let is_quiet = self.table.follows_quiet_move(child);
        let handicap = if is_quiet { QUIET_HANDICAP } else { 1.0 };
        self.table.link(parent, child, handicap);
        Ok(child)
    }

    /// Finds or adds the node of the current position. It fails if the budget or the memory has run
    /// out.
    fn node_for(&mut self, twin: Option<NodeId>, meter: &mut Meter) -> Result<NodeId, OutOfBudget> {
        let hash = self.state.hash();
        if let Some(known) = self.table.find(hash) {
            return Ok(known);
        }
        if self.table.is_full() {
            return Err(OutOfBudget);
        }
        let attacks = self.state.turn == self.attacker;
        let expansion = if self.state.grid.played().len() > self.max_played {
            Expansion::Decided { succeeds: !attacks }
        } else {
            self.expander.expand(&mut self.state, attacks, meter)?
        };
        Ok(match expansion {
            Expansion::Decided { succeeds } => self.table.add_leaf(hash, succeeds),
            Expansion::Moves { points, role } => {
                meter.charge(NODES_PER_EXPANSION)?;
                let favourite = twin.map(|twin| self.table.best_edge(twin).point);
                let edges = self.guesser.edges(&self.state, points, role, favourite);
                self.table.add(hash, edges, role.follows_quiet_move())
            }
        })
    }
}
