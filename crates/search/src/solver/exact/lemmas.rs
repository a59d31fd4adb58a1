//! Writes the exact search's proofs as steps that a checker can confirm. Most methods take a proof
//! and return it with its lemma, or unchanged if nothing is being written. `mod.rs` defines twins,
//! reach and dominance, and `solver/mod.rs` defines lemma, zone and gap.

use super::bitboard::Bitboard;
use super::hypergraph::Hypergraph;
use super::incidence::Incidence;
use super::node::Node;
use super::proof::Proof;
use super::side::Side::{self, Attacker};
use crate::solver::journal::{Journal, Kind, Token};

#[derive(Clone, Copy)]
pub(super) struct LemmaWriter<'a>(pub Option<&'a Journal>);

impl LemmaWriter<'_> {
    pub fn are_written(self) -> bool {
        self.0.is_some()
    }

    /// Under a limit on moves, the defender's success says nothing about the game itself.
    pub fn are_needed<B>(self, node: &Node<B>, winner: Side) -> bool {
        self.are_written() && (node.moves_left.is_none() || winner == Attacker)
    }

    /// The defender holds by `pairs` and the Erdős–Selfridge bound.
    #[inline]
    pub fn bound<B: Bitboard>(self, node: &Node<B>, proof: Proof<B>, pairs: &[u8]) -> Proof<B> {
        let cells = pairs.iter().map(|&cell| Token::cell(cell.into()));
        self.write(Kind::Bound, node, || node.reach(), proof, cells)
    }

    /// Every move of the loser's is answered by one of `replies`, or is dominated.
    #[inline]
    pub fn branch<B: Bitboard>(
        self,
        node: &Node<B>,
        proof: Proof<B>,
        replies: &[Proof<B>],
    ) -> Proof<B> {
        let tokens = replies.iter().flat_map(|reply| {
            let cell = reply
                .cell
                .map_or(Token::Pass, |cell| Token::cell(cell.into()));
            [cell, reply.lemma.map_or(Token::Wins, Token::Step)]
        });
        self.write(Kind::Branch, node, || node.reach(), proof, tokens)
    }

    /// The winner completes a line on whichever of the two `cells` the loser leaves.
    #[inline]
    pub fn double_threat<B: Bitboard>(self, node: &Node<B>, proof: Proof<B>, cells: B) -> Proof<B> {
        let tokens = cells
            .cells()
            .flat_map(|cell| [Token::cell(cell), Token::Wins]);
        self.write(Kind::Branch, node, || node.reach(), proof, tokens)
    }

    /// Writes that the winner treats `cells`, the loser's threat and its forced reply, as a pair.
    /// `proof` must carry the lemma for the position after both are played.
    pub fn exchange<B: Bitboard>(self, node: &Node<B>, proof: Proof<B>, cells: B) -> Proof<B> {
        let earlier = proof.lemma.map(Token::Step);
        let tokens = earlier.into_iter().chain(cells.cells().map(Token::cell));
        self.write(Kind::Pair, node, || node.reach(), proof, tokens)
    }

    /// Writes that the winner answers a move on one of `twins` by taking its twin. `incidence` must
    /// be from before their lines were dropped.
    pub fn twins<B: Bitboard>(
        self,
        node: &Node<B>,
        incidence: &Incidence<B>,
        proof: Proof<B>,
        twins: B,
    ) -> Proof<B> {
        let Some(earlier) = proof.lemma.filter(|_| twins.any()) else {
            return proof;
        };
        let pair_from = |cell| {
            let later = incidence.twin_of(cell, twins).filter(|&twin| twin > cell);
            later.map(|twin| [cell, twin].map(Token::cell))
        };
        let pairs = twins.cells().filter_map(pair_from).flatten();
        let tokens = [Token::Step(earlier)].into_iter().chain(pairs);
        self.write(Kind::Pair, node, || incidence.reach, proof, tokens)
    }

    /// `reply` refutes a move in `node`. Returns the refutation of that move's image under
    /// `symmetry`.
    pub fn image<B: Bitboard>(
        self,
        node: &Node<B>,
        graph: &Hypergraph<B>,
        symmetry: usize,
        reply: Proof<B>,
    ) -> Proof<B> {
        let image_of = |cell| graph.image_of_cell(symmetry, cell);
        let cell = reply.cell.map(|cell| image_of(cell.into()));
        let image = Proof::new(reply.winner, graph.image(symmetry, reply.zone), cell);
        let Some(earlier) = reply.lemma else {
            return image;
        };
        let cells = (reply.zone & !reply.reply()).cells().map(image_of);
        let tokens = [Token::Step(earlier)]
            .into_iter()
            .chain(cells.map(Token::cell));
        self.write(Kind::Image, node, || node.reach(), image, tokens)
    }

    /// Adds to `replies` the answers to the moves that do not stop the winner's `forks`. The search
    /// skips those moves, and has left three gaps of each of the loser's lines in `zone`.
    pub fn answer_by_forks<B: Bitboard>(
        self,
        node: &Node<B>,
        forks: B,
        zone: B,
        replies: &mut Vec<Proof<B>>,
    ) {
        let (loser, winner) = (node.mover, node.mover.other());
        if !self.are_needed(node, winner) {
            return;
        }
        let mut open = replies.iter().fold(zone, |open, reply| open & reply.zone);
        open &= !node.tactics(loser).threats;
        for fork in forks.cells() {
            for cell in (open & !B::of(fork)).cells() {
                let others = zone & !B::of(cell);
                let threats = (node.threatened_from(winner, fork) & others).take(2);
                if !open.has(cell) || !threats.has_several() {
                    continue;
                }
                // Take two gaps of each remaining line, preferring cells that are already answered.
                let mut needed = threats | B::of(fork);
                for gaps in node.gaps(loser).filter(|gaps| !gaps.has(fork)) {
                    for choice in [others & !open, others] {
                        let lacking = 2u32.saturating_sub((gaps & needed).count());
                        needed |= (gaps & choice & !needed).take(lacking);
                    }
                }
                let reply = Proof::new(winner, needed, Some(fork));
                replies.push(self.double_threat(node, reply, threats));
                open &= needed;
            }
        }
    }

    /// Writes one lemma about `node`, after the proof's move if it has one. The lemma's game is the
    /// lines that lie within each side's `reach`, cut down to the zone.
    #[inline]
    fn write<B: Bitboard>(
        self,
        kind: Kind,
        node: &Node<B>,
        reach: impl FnOnce() -> [B; 2],
        proof: Proof<B>,
        tokens: impl Iterator<Item = Token>,
    ) -> Proof<B> {
        let Some(journal) = self.0.filter(|_| self.are_needed(node, proof.winner)) else {
            return proof;
        };
        let reach = reach();
        let statement = [
            proof.zone & !proof.reply(),
            reach[proof.winner.other()] & !proof.reply(),
            reach[proof.winner] & (proof.zone | !node.empty),
        ];
        let sets = statement.into_iter().map(|set| Token::Set(set.into()));
        Proof {
            lemma: journal.step(kind, sets.chain(tokens)),
            ..proof
        }
    }
}
