//! The depth-first proof search. `docs/solver.md` says why each rule is sound.

use super::abdada::{Claim, Worker};
use super::bitboard::Bitboard;
use super::breaker::{Breaker, BreakerResult};
use super::hypergraph::{Hypergraph, Symmetries};
use super::incidence::Incidence;
use super::moves::{MoveList, MustPlay};
use super::node::Node;
use super::proof::Proof;
use super::side::Side::{self, Attacker, Defender};
use super::table::{ProofKey, ProofTable};
use crate::budget::{Meter, Spent};
use crate::rules::Mark;

/// Deeper nodes are hardly ever symmetric.
const SYMMETRY_PLIES: usize = 6;
/// Threads share out the moves of nodes with at least this many live cells.
const SHARED_CELLS: u32 = 16;

/// What blocking alone does for the defender.
enum Blocking<B> {
    Holds(Proof<B>),
    /// With the move to search first, if there is one.
    Open(Option<usize>),
}

/// One thread's search.
pub(super) struct ProofSearch<'a, B> {
    pub graph: &'a Hypergraph<B>,
    pub table: &'a ProofTable<B>,
    /// `None` with one thread.
    pub worker: Option<Worker<'a>>,
    pub meter: &'a mut Meter,
    pub attacker: Mark,
}

impl<B: Bitboard> ProofSearch<'_, B> {
    /// No line of `node` may be complete. `scratch` must hold the lines of every node below it on
    /// one path.
    pub fn prove(&mut self, mut node: Node<B>, scratch: &mut [B]) -> Result<Proof<B>, Spent> {
        self.meter.tick()?;
        // Step 1. Under a limit on moves, drop the lines that need more.
        let mut set_aside = node.drop_slow_lines();
        let mut proof = self.prove_reduced(&mut node, &mut set_aside, scratch)?;
        // Lines that were set aside stay harmless only while the loser gets none of the cells
        // that excused them.
        proof.zone |= set_aside[proof.winner.other()];
        Ok(proof)
    }

    /// Adds to `set_aside`, by side, the cells that excuse any further lines that it drops.
    fn prove_reduced(
        &mut self,
        node: &mut Node<B>,
        set_aside: &mut [B; 2],
        scratch: &mut [B],
    ) -> Result<Proof<B>, Spent> {
        let mover = node.mover;
        if node.lines[Attacker].is_empty() {
            return Ok(Proof::new(Defender, B::NONE, None));
        }

        // Step 2. Immediate wins, double threats, forced blocks and forks.
        let own = node.tactics(mover);
        let other = node.tactics(mover.other());
        if own.wins.any() {
            return Ok(Proof::mover_wins(node, own.wins.first(), B::NONE));
        }
        if other.wins.several() {
            return Ok(Proof::mover_loses(node, other.wins.take(2)));
        }
        if other.wins.any() {
            return self.prove_only_move(node, other.wins.first(), other.wins, scratch);
        }
        if own.forks.any() {
            let cell = own.forks.first();
            let fork = B::of(cell) | node.threatened_from(mover, cell).take(2);
            let zone = node.cover(mover.other(), fork, 2);
            return Ok(Proof::mover_wins(node, cell, zone));
        }

        // Steps 3 and 4 change distances, so they are off under a limit on moves.
        let incidence = Incidence::of(node);
        let (twins, dominated) = incidence.twins_and_dominated();
        if node.moves_left.is_none() {
            // Step 3. Twin cells answer each other, so their lines are dead.
            if twins.any() {
                for side in Side::BOTH {
                    let dropped = node.retain(side, |gaps| !(gaps & twins).any());
                    set_aside[side] |= twins & dropped;
                }
                return self.prove_reduced(node, set_aside, scratch);
            }

            // Step 4. A threat that dominates its forced reply costs nothing, so make it at once.
            for reply in (own.threats & dominated).cells() {
                let threats = node.threatened_from(mover, reply) & incidence.dominators[reply];
                if threats.any() {
                    let exchange = threats.take(1) | B::of(reply);
                    return self.prove_only_move(node, threats.first(), exchange, scratch);
                }
            }
        }

        // Step 5. Transposition table cutoff.
        let key = ProofKey::new(self.attacker, node, &incidence);
        let hash = key.hash();
        if let Some(proof) = self.table.probe(key, hash) {
            return Ok(proof);
        }
        let nodes_before = self.meter.nodes();

        // Step 6. The Maker-Breaker game.
        let mut must_play = MustPlay::new(node, incidence.live, own, other);
        let proof = match self.try_blocking(node, &incidence, must_play.open, scratch)? {
            Blocking::Holds(proof) => proof,
            Blocking::Open(first_move) => {
                // Step 7. The moves of the must-play region that are not dominated.
                let moves = MoveList::ordered(&incidence, must_play.open & !dominated, first_move);
                match self.search_moves(node, &incidence, &moves, &mut must_play, key, scratch)? {
                    Some(win) => win,
                    None => must_play.into_proof(node, &incidence, dominated),
                }
            }
        };

        // Step 8. Store the proof.
        let nodes = self.meter.nodes() - nodes_before;
        self.table.store(key, hash, proof, nodes);
        if let Some(worker) = &mut self.worker {
            worker.report_proof(nodes);
        }
        Ok(proof)
    }

    /// Whether the defender, if to move, holds by blocking alone. That game is far cheaper than
    /// the real one, but a loss in it proves nothing about the real one.
    #[inline]
    fn try_blocking(
        &mut self,
        node: &Node<B>,
        incidence: &Incidence<B>,
        cells: B,
        scratch: &mut [B],
    ) -> Result<Blocking<B>, Spent> {
        if node.mover == Attacker || node.closest.is_some() {
            return Ok(Blocking::Open(node.closest));
        }
        if node.is_maker_breaker() {
            let breaker = Breaker::new(node, incidence.potential, &self.graph.cells);
            return Ok(match breaker.map(|breaker| breaker.defend(cells)) {
                Some(BreakerResult::Holds(hold)) => {
                    Blocking::Holds(Proof::new(Defender, hold.zone, Some(hold.cell)))
                }
                Some(BreakerResult::Open(closest)) => Blocking::Open(closest),
                None => Blocking::Open(None),
            });
        }
        let (relaxed, scratch) = node.maker_breaker(scratch);
        let proof = self.prove(relaxed, scratch)?;
        Ok(match proof.winner {
            Attacker => Blocking::Open(None),
            Defender => Blocking::Holds(proof),
        })
    }

    /// The node is worth what `cell` is, for a reason that needs the cells of `reason`.
    fn prove_only_move(
        &mut self,
        node: &Node<B>,
        cell: usize,
        reason: B,
        scratch: &mut [B],
    ) -> Result<Proof<B>, Spent> {
        let (child, scratch) = node.child(cell, scratch);
        let proof = self.prove(child, scratch)?;
        if proof.winner == node.mover {
            Ok(Proof::mover_wins(node, cell, proof.zone))
        } else {
            Ok(Proof::mover_loses(node, proof.zone | reason))
        }
    }

    /// The mover's win, or `None` once every move is refuted.
    fn search_moves(
        &mut self,
        node: &Node<B>,
        incidence: &Incidence<B>,
        moves: &MoveList,
        must_play: &mut MustPlay<B>,
        key: ProofKey<B>,
        scratch: &mut [B],
    ) -> Result<Option<Proof<B>>, Spent> {
        let symmetries = if node.ply <= SYMMETRY_PLIES {
            self.graph.symmetries_of(key.cells)
        } else {
            Symmetries::NONE
        };
        // Under a limit on moves, each child has fewer lines than its parent could show it.
        let pairs_for_children =
            node.mover == Attacker && node.is_maker_breaker() && node.moves_left.is_none();
        let breaker = pairs_for_children
            .then(|| Breaker::new(node, incidence.potential, &self.graph.cells))
            .flatten();
        let sharing = self.worker.filter(|_| key.live().count() >= SHARED_CELLS);
        // ABDADA: the first pass defers a move that another thread is inside, unless it is the
        // first move. The second pass takes whatever is left.
        for worker in [sharing, None] {
            for (rank, cell) in moves.cells().enumerate() {
                if !must_play.open.has(cell) {
                    continue;
                }
                // Held until the move has been searched.
                let mut claim: Option<Claim> = None;
                if let Some(worker) = worker {
                    let canonical = self.graph.canonical_cell(symmetries, cell);
                    claim = worker.claim(key.hash().wrapping_add(canonical as u64))?;
                }
                if worker.is_some() && claim.is_none() && rank > 0 {
                    continue;
                }

                let proof =
                    self.prove_move(node, cell, breaker.as_ref(), must_play.open, scratch)?;
                if proof.winner == node.mover {
                    return Ok(Some(Proof::mover_wins(node, cell, proof.zone)));
                }
                must_play.refute(proof.zone);
                for symmetry in symmetries.iter() {
                    must_play.refute(self.graph.image(symmetry, proof.zone));
                }
            }
        }
        Ok(None)
    }

    /// Nine moves in ten of the attacker's are answered by a pairing, and then need neither a node
    /// of their own nor a place in the table.
    #[inline]
    fn prove_move(
        &mut self,
        node: &Node<B>,
        cell: usize,
        breaker: Option<&Breaker<B>>,
        open: B,
        scratch: &mut [B],
    ) -> Result<Proof<B>, Spent> {
        let closest = match breaker.map(|breaker| breaker.answer(cell, open)) {
            Some(BreakerResult::Holds(hold)) => {
                self.meter.tick()?;
                return Ok(Proof::new(Defender, hold.zone, Some(hold.cell)));
            }
            Some(BreakerResult::Open(closest)) => closest,
            None => None,
        };
        let (child, scratch) = node.child(cell, scratch);
        self.prove(Node { closest, ..child }, scratch)
    }
}
