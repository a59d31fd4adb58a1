//! Shows without search that the defender wins the Maker-Breaker game, in which it only has to
//! block the attacker's lines. The proof is one move and a pairing. Where none is found, this names
//! the move to search first. `solver/mod.rs` defines the weights and the potential.

use super::bitboard::Bitboard;
use super::incidence;
use super::node::Node;
use super::pairing::{LineIndex, MAX_POTENTIAL, ONE, Pairing};
use super::side::Side::Attacker;
use tictactoe_rules::Cell;

/// How many of the heaviest cells are tried as the defender's move.
const MAX_REPLIES: usize = 8;
/// In a move's difficulty, the potential before pairing weighs this many times as much as the
/// potential after pairing. The value is tuned on boards near 8×8.
const UNPAIRED_POTENTIAL_FACTOR: i32 = 2;
/// From this difficulty up, a proof is large enough to be worth a look ahead at the best moves.
const MIN_LOOK_AHEAD_DIFFICULTY: i32 = 21 * ONE as i32 / 4;
const LOOK_AHEAD_MOVES: usize = 5;
const LOOK_AHEAD_ATTACKS: usize = 4;
const LOOK_AHEAD_REPLIES: usize = 3;

pub(super) enum BreakerResult<B> {
    Holds(Hold<B>),
    /// No pairing holds. The move that came closest, if any, is the one to search first.
    Open(Option<usize>),
}

/// The defender's move, with all that its strategy needs.
pub(super) struct Hold<B> {
    pub cell: usize,
    /// The relevance zone: the strategy holds even if the attacker gets every other empty cell.
    pub zone: B,
    /// The cells of its pairs, two by two.
    pub pairs: Vec<u8>,
}

/// One node's lines, prepared once for all of its moves. They are boxed to stay out of the search's
/// stack frames.
pub(super) enum Breaker<B: Bitboard> {
    Few(Box<SizedBreaker<B, u64>>),
    Many(Box<SizedBreaker<B, u128>>),
}

impl<B: Bitboard> Breaker<B> {
    /// Returns `None` if there are too many lines, or if their `potential` is far too high. `cells`
    /// says where each cell lies on the board.
    #[inline(never)]
    pub fn new(node: &Node<B>, potential: u32, cells: &[Cell]) -> Option<Breaker<B>> {
        match node.lines[Attacker].len() {
            _ if potential >= (MAX_POTENTIAL / ONE) as u32 * incidence::ONE => None,
            0..=64 => Some(Breaker::Few(SizedBreaker::new(node, cells))),
            65..=128 => Some(Breaker::Many(SizedBreaker::new(node, cells))),
            _ => None,
        }
    }

    /// An estimate of the maximum memory that one breaker takes.
    pub fn bytes(lines: usize) -> usize {
        size_of::<SizedBreaker<B, u128>>() + lines.min(128) * size_of::<B::PerCell<i16>>()
    }

    /// Looks for a move among `cells` with which the defender holds.
    #[inline(never)]
    pub fn defend(&self, cells: B) -> BreakerResult<B> {
        match self {
            Breaker::Few(few) => few.defend(&few.start, cells, B::NONE),
            Breaker::Many(many) => many.defend(&many.start, cells, B::NONE),
        }
    }

    /// Looks for an answer to the attacker's `cell`. The zone leaves out as many of `other_moves`
    /// as it can, so that the same strategy answers those too.
    #[inline(never)]
    pub fn answer(&self, cell: usize, other_moves: B) -> BreakerResult<B> {
        match self {
            Breaker::Few(few) => few.answer(cell, other_moves),
            Breaker::Many(many) => many.answer(cell, other_moves),
        }
    }
}

/// A breaker whose sets of lines are of type `L`.
pub(super) struct SizedBreaker<B: Bitboard, L: Bitboard> {
    lines: LineIndex<B, L>,
    start: Pairing<B, L>,
}

/// A move of the defender's, and the pairs that follow it.
struct Attempt<B: Bitboard, L: Bitboard> {
    cell: usize,
    pairing: Pairing<B, L>,
    /// An estimate that grows with the logarithm of the size of the proof that is still needed.
    difficulty: i32,
}

impl<B: Bitboard, L: Bitboard> SizedBreaker<B, L> {
    fn new(node: &Node<B>, cells: &[Cell]) -> Box<SizedBreaker<B, L>> {
        let lines = LineIndex::new(node, cells);
        Box::new(SizedBreaker {
            start: lines.start(),
            lines,
        })
    }

    fn answer(&self, cell: usize, other_moves: B) -> BreakerResult<B> {
        let mut after = self.start;
        after.concede(&self.lines, cell);
        self.defend(&after, !B::NONE, other_moves)
    }

    /// Looks for a move among `cells` that holds, with a zone that leaves out as many of
    /// `other_moves` as it can.
    fn defend(&self, from: &Pairing<B, L>, cells: B, other_moves: B) -> BreakerResult<B> {
        let mut failures = Vec::new();
        for mut attempt in self.attempts(from, cells).take(MAX_REPLIES) {
            if attempt.pairing.holds() {
                attempt.pairing.shrink(&self.lines, other_moves);
                return BreakerResult::Holds(Hold {
                    cell: attempt.cell,
                    zone: attempt.pairing.zone(),
                    pairs: attempt.pairing.pairs().to_vec(),
                });
            }
            failures.push((attempt.difficulty, attempt.cell));
        }
        failures.sort_unstable();
        let mut cells = failures.iter().map(|&(_, cell)| cell);
        BreakerResult::Open(match failures[..] {
            [(least, _), _, ..] if least > MIN_LOOK_AHEAD_DIFFICULTY => cells
                .take(LOOK_AHEAD_MOVES)
                .min_by_key(|&cell| self.difficulty_ahead(from, cell)),
            _ => cells.next(),
        })
    }

    /// Tries `cells` from the heaviest down to half the weight of the board's heaviest cell.
    fn attempts(&self, from: &Pairing<B, L>, mut cells: B) -> impl Iterator<Item = Attempt<B, L>> {
        let least_weight = from.max_cell_weight() / 2;
        std::iter::from_fn(move || {
            let cell = from.heaviest_of(cells)?;
            if from.cell_weights[cell] < least_weight {
                return None;
            }
            cells &= !B::of(cell);
            let mut pairing = *from;
            pairing.take(&self.lines, cell);
            let before = i32::from(pairing.potential);
            pairing.pair_up(&self.lines);
            Some(Attempt {
                cell,
                difficulty: UNPAIRED_POTENTIAL_FACTOR * before + i32::from(pairing.potential),
                pairing,
            })
        })
    }

    /// Estimates the difficulty of `cell` by looking two plies ahead, at the attacker's heaviest
    /// moves and the best reply to each.
    fn difficulty_ahead(&self, from: &Pairing<B, L>, cell: usize) -> i32 {
        let mut defended = *from;
        defended.take(&self.lines, cell);
        if defended.potential > MAX_POTENTIAL {
            return i32::MAX;
        }
        let mut attacks = defended.free;
        let (mut total, mut worst) = (0, 0);
        for _ in 0..LOOK_AHEAD_ATTACKS {
            let Some(attack) = defended.heaviest_of(attacks) else {
                break;
            };
            attacks &= !B::of(attack);
            let mut attacked = defended;
            attacked.concede(&self.lines, attack);
            let replies = self.attempts(&attacked, !B::NONE).take(LOOK_AHEAD_REPLIES);
            let least = replies.map(|reply| reply.difficulty).min().unwrap_or(0);
            total += least;
            worst = worst.max(least);
        }
        // The hardest branch makes up most of a proof, so it gets extra weight.
        total + 2 * worst
    }
}
