//! The depth-first proof search. `docs/solver.md` says why each rule is sound.

use super::abdada::Worker;
use super::bitboard::Bitboard;
use super::hypergraph::Hypergraph;
use super::incidence::Incidence;
use super::moves::{MoveList, MustPlay, answer_forks};
use super::node::{ATTACKER, DEFENDER, Node, Proof};
use super::pairing::{self, BreakerResult};
use super::table::{ProofKey, ProofTable};
use crate::budget::{Meter, Spent};
use crate::rules::Mark;

/// Deeper nodes are hardly ever symmetric.
const SYMMETRY_PLIES: usize = 6;
/// Threads share out the moves of nodes with at least this many live cells.
const SHARED_CELLS: u32 = 16;

pub(super) struct Search<'a, B> {
    pub graph: &'a Hypergraph<B>,
    pub table: &'a ProofTable<B>,
    /// `None` with one thread.
    pub team: Option<Worker<'a>>,
    pub meter: &'a mut Meter,
    pub attacker: Mark,
}

impl<B: Bitboard> Search<'_, B> {
    pub fn prove(&mut self, mut node: Node<B>, scratch: &mut [B]) -> Result<Proof<B>, Spent> {
        self.meter.tick()?;
        let mut set_aside = node.drop_slow_lines();
        let mut proof = self.prove_reduced(&mut node, &mut set_aside, scratch)?;
        // Lines that were set aside stay harmless only while the loser gets none of the cells that excused them.
        proof.zone |= set_aside[1 - proof.winner()];
        Ok(proof)
    }

    fn prove_reduced(
        &mut self,
        node: &mut Node<B>,
        aside: &mut [B; 2],
        scratch: &mut [B],
    ) -> Result<Proof<B>, Spent> {
        let (mover, waiter) = (node.mover, 1 - node.mover);
        if node.lines[ATTACKER].is_empty() {
            return Ok(Proof::new(DEFENDER, B::NONE, None));
        }

        // 1. Wins, forced blocks and forks.
        let (own, other) = (node.tactics(mover), node.tactics(waiter));
        if own.wins.any() {
            return Ok(Proof::new(mover, own.wins.take(1), Some(own.wins.first())));
        }
        if other.wins.several() {
            return Ok(Proof::new(
                waiter,
                node.cover(mover, other.wins.take(2), 2),
                None,
            ));
        }
        if other.wins.any() {
            return self.only_move(node, other.wins.first(), other.wins, scratch);
        }
        if own.forks.any() {
            let cell = own.forks.first();
            let zone = B::of(cell) | node.threatened_from(mover, cell).take(2);
            return Ok(Proof::new(mover, node.cover(waiter, zone, 2), Some(cell)));
        }

        // 2. Twins answer each other, so their lines are dead. That changes distances, so not under a limit.
        let incidence = Incidence::of(node);
        let (twins, dominated) = incidence.twins_and_dominated();
        if twins.any() && node.moves_left.is_none() {
            for side in [ATTACKER, DEFENDER] {
                aside[side] |= twins & node.retain(side, |gaps| !(gaps & twins).any());
            }
            return self.prove_reduced(node, aside, scratch);
        }

        // 3. A threat whose answer is worthless costs nothing, so make it at once.
        if node.moves_left.is_none() {
            for answer in (own.threats & dominated).cells() {
                let threat = node.threatened_from(mover, answer) & incidence.dominators[answer];
                if threat.any() {
                    return self.only_move(
                        node,
                        threat.first(),
                        threat.take(1) | B::of(answer),
                        scratch,
                    );
                }
            }
        }

        // 4. The table.
        let key = self.key(node, &incidence);
        let hash = key.hash();
        if let Some(proof) = self.table.get(key, hash) {
            return Ok(proof);
        }
        let nodes_before = self.meter.nodes();

        // 5. Blocking alone is far cheaper than the real game, and settles the node if it holds.
        let defence = match (mover, node.lines[DEFENDER].is_empty()) {
            (ATTACKER, _) => BreakerResult::Open(None),
            (_, true) => pairing::find(node, &incidence),
            (_, false) => {
                let (simpler, scratch) = node.maker_breaker(scratch);
                let proof = self.prove(simpler, scratch)?;
                if proof.attacker_wins {
                    BreakerResult::Open(None)
                } else {
                    BreakerResult::Holds(proof)
                }
            }
        };

        // 6. The moves.
        let proof = match defence {
            BreakerResult::Holds(proof) => proof,
            BreakerResult::Open(favourite) => {
                let mut must_play = answer_forks(node, incidence.live, own, other);
                let moves = MoveList::ordered(&incidence, must_play.open & !dominated, favourite);
                match self.try_moves(node, &moves, &mut must_play, key, scratch)? {
                    Some(success) => success,
                    None => must_play.into_proof(node, &incidence, dominated),
                }
            }
        };
        let effort = self.meter.nodes() - nodes_before;
        self.table.put(key, hash, proof, effort);
        if let Some(worker) = &mut self.team {
            worker.finished(effort);
        }
        Ok(proof)
    }

    fn key(&self, node: &Node<B>, incidence: &Incidence<B>) -> ProofKey<B> {
        let flags = [
            self.attacker == Mark::X,
            node.mover == ATTACKER,
            node.lines[DEFENDER].is_empty(),
        ];
        let limit = node.moves_left.map_or(0, |moves| u16::from(moves) + 1);
        let tag = flags
            .into_iter()
            .fold(limit, |tag, flag| tag << 1 | u16::from(flag));
        ProofKey {
            cells: incidence.reach.map(|reach| reach | incidence.live),
            tag,
        }
    }

    /// The node is worth what `cell` is, for a reason that needs the cells of `reason`.
    fn only_move(
        &mut self,
        node: &Node<B>,
        cell: usize,
        reason: B,
        scratch: &mut [B],
    ) -> Result<Proof<B>, Spent> {
        let (child, scratch) = node.child(cell, scratch);
        let proof = self.prove(child, scratch)?;
        Ok(if proof.winner() == node.mover {
            Proof::new(node.mover, proof.zone | B::of(cell), Some(cell))
        } else {
            Proof::new(
                1 - node.mover,
                node.cover(node.mover, proof.zone | reason, 2),
                None,
            )
        })
    }

    /// The mover's success, or `None` once every move is refuted.
    fn try_moves(
        &mut self,
        node: &Node<B>,
        moves: &MoveList,
        must_play: &mut MustPlay<B>,
        key: ProofKey<B>,
        scratch: &mut [B],
    ) -> Result<Option<Proof<B>>, Spent> {
        let symmetries = if node.ply <= SYMMETRY_PLIES {
            self.graph.symmetries_of(key.cells)
        } else {
            0
        };
        let shared = self.team.is_some()
            && (key.cells[ATTACKER] & key.cells[DEFENDER]).count() >= SHARED_CELLS;
        // A move that another thread is inside waits for the second round, unless it is the first.
        for exclusive in [shared, false] {
            for (rank, cell) in moves.cells().enumerate() {
                if !must_play.open.has(cell) {
                    continue;
                }
                let images = u64::from(symmetries)
                    .cells()
                    .map(|turn| self.graph.image(turn, B::of(cell)).first());
                let name = || {
                    key.hash()
                        .wrapping_add(images.fold(cell, usize::min) as u64)
                };
                let claim = self
                    .team
                    .filter(|_| exclusive)
                    .map(|team| team.claim(name()))
                    .transpose()?;
                if rank > 0 && claim.as_ref().is_some_and(Option::is_none) {
                    continue;
                }
                let (child, scratch) = node.child(cell, scratch);
                let proof = self.prove(child, scratch)?;
                if proof.winner() == node.mover {
                    return Ok(Some(Proof::new(
                        node.mover,
                        proof.zone | B::of(cell),
                        Some(cell),
                    )));
                }
                must_play.refute(proof.zone);
                for symmetry in u64::from(symmetries).cells() {
                    must_play.refute(self.graph.image(symmetry, proof.zone));
                }
            }
        }
        Ok(None)
    }
}
