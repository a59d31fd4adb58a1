//! The depth-first proof search. `docs/solver.md` says why each rule is sound.
//! `mod.rs` defines twins, dominance and pairing, and `solver/mod.rs` the other terms.

use super::abdada::Worker;
use super::bitboard::Bitboard;
use super::breaker::{Breaker, BreakerResult, Hold};
use super::hypergraph::{Hypergraph, Symmetries};
use super::incidence::Incidence;
use super::lemmas::LemmaWriter;
use super::moves::{MoveList, MustPlay};
use super::node::Node;
use super::proof::Proof;
use super::side::Side::{self, Attacker, Defender};
use super::table::{self, ProofKey, ProofTable};
use crate::budget::{Meter, OutOfBudget};
use crate::busy::Reservation;
use crate::solver::journal::{Journal, Kind};
use tictactoe_rules::Mark;

/// Deeper nodes are hardly ever symmetric.
const MAX_SYMMETRY_PLIES: usize = 6;
/// Threads share out the moves of nodes with at least this many live cells.
const MIN_SHARED_CELLS: u32 = 16;
/// A checkpoint keeps the proofs that took at least this many nodes.
const MIN_CHECKPOINT_NODES: u64 = 32;

/// Whether the defender holds by blocking alone.
enum Blocking<B> {
    Holds(Proof<B>),
    /// Blocking does not settle the node. It may still suggest the move to search first.
    Open(Option<usize>),
}

/// One thread's search.
pub(super) struct ProofSearch<'a, B> {
    pub graph: &'a Hypergraph<B>,
    pub table: &'a ProofTable<B>,
    /// This is `None` if there is only one thread.
    pub worker: Option<Worker<'a>>,
    pub meter: &'a mut Meter,
    pub attacker: Mark,
    pub lemmas: LemmaWriter<'a>,
    pub checkpoint: Option<&'a Journal>,
}

impl<B: Bitboard> ProofSearch<'_, B> {
    /// No line of `node` may be complete. `scratch` must hold the lines of every node below it on
    /// one path.
    pub fn prove(&mut self, mut node: Node<B>, scratch: &mut [B]) -> Result<Proof<B>, OutOfBudget> {
        self.meter.tick()?;
        // Step 1. Under a limit on moves, drop the *slow* lines, which need more moves than are
        // left. A lemma has no limit, so while lemmas are written the defender keeps all of its
        // lines.
        let slow = node.drop_slow_lines(self.lemmas.are_written());
        let mut proof = self.prove_reduced(&mut node, scratch)?;
        // The loser's slow lines stay harmless only while it is given none of their cells.
        proof.zone |= slow[proof.winner.other()];
        Ok(proof)
    }

    fn prove_reduced(
        &mut self,
        node: &mut Node<B>,
        scratch: &mut [B],
    ) -> Result<Proof<B>, OutOfBudget> {
        let mover = node.mover;
        if node.lines[Attacker].is_empty() {
            let proof = Proof::new(Defender, B::NONE, None);
            return Ok(self.lemmas.bound(node, proof, &[]));
        }

        // Step 2. Immediate wins, double threats, forced blocks and forks.
        let own = node.tactics(mover);
        let other = node.tactics(mover.other());
        if own.wins.any() {
            return Ok(Proof::mover_wins(node, own.wins.first(), B::NONE));
        }
        if other.wins.has_several() {
            let threats = other.wins.take(2);
            let proof = Proof::mover_loses(node, threats);
            return Ok(self.lemmas.double_threat(node, proof, threats));
        }
        if other.wins.any() {
            return self.prove_block(node, other.wins.first(), scratch);
        }
        if own.forks.any() {
            let cell = own.forks.first();
            let threats = node.threatened_from(mover, cell).take(2);
            let zone = node.cover(mover.other(), B::of(cell) | threats, 2);
            let proof = Proof::mover_wins(node, cell, zone);
            return Ok(self.lemmas.double_threat(node, proof, threats));
        }

        // Steps 3 and 4 keep the winner but can change the length of the win, so they are skipped
        // under a limit on moves.
        let incidence = Incidence::of(node);
        let (twins, mut dominated) = incidence.twins_and_dominated();
        if node.moves_left.is_none() {
            // Step 3. A move on one twin is answered on the other, so nobody can complete their
            // lines.
            if twins.any() {
                let dropped =
                    Side::BOTH.map(|side| node.retain(side, |gaps| !(gaps & twins).any()));
                let mut proof = self.prove_reduced(node, scratch)?;
                let needed = twins & dropped[proof.winner.other()];
                proof.zone |= needed;
                return Ok(self.lemmas.twins(node, &incidence, proof, needed));
            }

            // Step 4. A threat that dominates its forced reply costs nothing, so make it at once.
            for reply in (own.threats & dominated).cells() {
                let threats = node.threatened_from(mover, reply) & incidence.dominators[reply];
                if threats.any() {
                    return self.prove_exchange(node, threats.first(), reply, scratch);
                }
            }
        } else if mover == Defender && self.lemmas.are_written() {
            // A checker still sees the attacker's slow lines, so it could reject a dominance that
            // holds only without them.
            dominated = B::NONE;
        }

        // Step 5. Transposition table cutoff.
        let key = ProofKey::new(self.attacker, node, &incidence);
        let hash = key.hash();
        if let Some(proof) = self.table.probe(key, hash) {
            return Ok(proof);
        }
        let nodes_before = self.meter.nodes();

        // Step 6. See whether the defender holds by blocking alone.
        let mut must_play = MustPlay::new(node, incidence.live, own, other);
        let proof = match self.try_blocking(node, &incidence, must_play.open, scratch)? {
            Blocking::Holds(proof) => proof,
            Blocking::Open(first_move) => {
                // Step 7. The moves of the must-play region that are not dominated.
                let moves = MoveList::ordered(&incidence, must_play.open & !dominated, first_move);
                match self.search_moves(node, &incidence, &moves, &mut must_play, key, scratch)? {
                    Some(win) => win,
                    None => {
                        let loss = must_play.loss(node, &incidence, dominated);
                        let replies = &mut must_play.replies;
                        self.lemmas
                            .answer_by_forks(node, other.forks, loss.zone, replies);
                        self.lemmas.branch(node, loss, replies)
                    }
                }
            }
        };

        // Step 8. Store the proof.
        let nodes = self.meter.nodes() - nodes_before;
        self.table.store(key, hash, proof, nodes);
        if let Some(journal) = self.checkpoint.filter(|_| nodes >= MIN_CHECKPOINT_NODES) {
            journal.note(Kind::Entry, table::note(key, proof, nodes));
        }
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
    ) -> Result<Blocking<B>, OutOfBudget> {
        if node.mover == Attacker || node.closest.is_some() {
            return Ok(Blocking::Open(node.closest));
        }
        if node.is_maker_breaker() {
            let breaker = Breaker::new(node, incidence.potential, &self.graph.cells);
            return Ok(match breaker.map(|breaker| breaker.defend(cells)) {
                Some(BreakerResult::Holds(hold)) => Blocking::Holds(self.proof_of(node, &hold)),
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

    #[inline]
    fn proof_of(&self, node: &Node<B>, hold: &Hold<B>) -> Proof<B> {
        let proof = Proof::new(Defender, hold.zone, Some(hold.cell));
        self.lemmas.bound(node, proof, &hold.pairs)
    }

    /// Proves a node in which the mover has to block on `cell`, where the other side would win.
    fn prove_block(
        &mut self,
        node: &Node<B>,
        cell: usize,
        scratch: &mut [B],
    ) -> Result<Proof<B>, OutOfBudget> {
        let (child, scratch) = node.child(cell, scratch);
        let proof = self.prove(child, scratch)?;
        if proof.winner == node.mover {
            return Ok(proof.before(cell));
        }
        let loss = Proof::mover_loses(node, proof.zone | B::of(cell));
        let unblocked = Proof::new(proof.winner, B::of(cell), Some(cell));
        Ok(self.lemmas.branch(node, loss, &[unblocked, proof]))
    }

    /// The node has the same value as the one after `threat`, which dominates its forced `reply`.
    fn prove_exchange(
        &mut self,
        node: &Node<B>,
        threat: usize,
        reply: usize,
        scratch: &mut [B],
    ) -> Result<Proof<B>, OutOfBudget> {
        let (child, scratch) = node.child(threat, scratch);
        let proof = self.prove(child, scratch)?;
        if proof.winner == node.mover {
            return Ok(proof.before(threat));
        }
        let cells = B::of(threat) | B::of(reply);
        let mut loss = Proof::mover_loses(node, proof.zone | cells);
        loss.lemma = proof.lemma;
        Ok(self.lemmas.exchange(node, loss, cells))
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
    ) -> Result<Option<Proof<B>>, OutOfBudget> {
        let symmetries = if node.ply <= MAX_SYMMETRY_PLIES {
            self.graph.symmetries_of(key.cells)
        } else {
            Symmetries::NONE
        };
        // Under a limit on moves, each child drops more lines, so it needs a breaker of its own.
        let pairs_for_children =
            node.mover == Attacker && node.is_maker_breaker() && node.moves_left.is_none();
        let breaker = pairs_for_children
            .then(|| Breaker::new(node, incidence.potential, &self.graph.cells))
            .flatten();
        let sharing = self
            .worker
            .filter(|_| key.live().count() >= MIN_SHARED_CELLS);
        // ABDADA: the first pass defers a move that another thread is inside, unless it is the
        // first move. The second pass takes whatever is left.
        for worker in [sharing, None] {
            for (rank, cell) in moves.cells().enumerate() {
                if !must_play.open.has(cell) {
                    continue;
                }
                // The reservation is held until the move has been searched.
                let mut reservation: Option<Reservation> = None;
                if let Some(worker) = worker {
                    let canonical = self.graph.canonical_cell(symmetries, cell);
                    reservation = worker.reserve(key.hash().wrapping_add(canonical as u64))?;
                }
                if worker.is_some() && reservation.is_none() && rank > 0 {
                    continue;
                }

                let proof =
                    self.prove_move(node, cell, breaker.as_ref(), must_play.open, scratch)?;
                if proof.winner == node.mover {
                    return Ok(Some(proof.before(cell)));
                }
                let image = |symmetry| self.lemmas.image(node, self.graph, symmetry, proof);
                for reply in [proof].into_iter().chain(symmetries.iter().map(image)) {
                    must_play.refute(reply.zone);
                    if self.lemmas.are_written() {
                        must_play.replies.push(reply);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Proves the position after `cell`, and tries a pairing first. That answers nine in ten of the
    /// attacker's moves, which then need neither a node of their own nor an entry in the table.
    #[inline]
    fn prove_move(
        &mut self,
        node: &Node<B>,
        cell: usize,
        breaker: Option<&Breaker<B>>,
        open: B,
        scratch: &mut [B],
    ) -> Result<Proof<B>, OutOfBudget> {
        let closest = match breaker.map(|breaker| breaker.answer(cell, open)) {
            Some(BreakerResult::Holds(hold)) => {
                self.meter.tick()?;
                return Ok(self.proof_of(node, &hold));
            }
            Some(BreakerResult::Open(closest)) => closest,
            None => None,
        };
        let (child, scratch) = node.child(cell, scratch);
        self.prove(Node { closest, ..child }, scratch)
    }
}
