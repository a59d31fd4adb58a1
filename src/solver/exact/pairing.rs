//! Shows without search that the defender wins the Maker-Breaker game: by one move, a partial
//! pairing strategy, and the Erdős–Selfridge criterion on what is left.

use super::bitboard::{Bitboard, MAX_CELLS};
use super::incidence::{Incidence, ONE, weight};
use super::moves::MoveList;
use super::node::Node;
use super::proof::Proof;
use super::side::Side::{Attacker, Defender};

/// How many of the heaviest cells are tried as the defender's move.
const FIRST_MOVES: usize = 16;

pub(super) enum BreakerResult<B> {
    Holds(Proof<B>),
    /// Not settled. The move that came closest, if any, is the one to search first.
    Open(Option<usize>),
}

/// The defender must be to move. Not inlined, so that its arrays stay out of the search's stack
/// frames.
#[inline(never)]
pub(super) fn find<B: Bitboard>(node: &Node<B>, incidence: &Incidence<B>) -> BreakerResult<B> {
    let moves = MoveList::by_weight(incidence.live, |cell| incidence.weights[Attacker][cell]);
    match node.lines[Attacker].len() {
        0..=64 => find_among::<B, u64>(node, incidence, &moves),
        65..=MAX_CELLS => find_among::<B, u128>(node, incidence, &moves),
        // Too many lines for a bitboard, so the criterion has to do alone.
        _ if incidence.potential < ONE => {
            let heaviest = moves.cells().next();
            BreakerResult::Holds(Proof::new(Defender, incidence.live, heaviest))
        }
        _ => BreakerResult::Open(None),
    }
}

/// `L` is a set of the attacker's lines.
fn find_among<B: Bitboard, L: Bitboard>(
    node: &Node<B>,
    incidence: &Incidence<B>,
    moves: &MoveList,
) -> BreakerResult<B> {
    let mut lines = LineIndex::<B, L> {
        gaps: L::per_cell(B::NONE),
        through: B::per_cell(L::NONE),
    };
    let mut line_weights = L::per_cell(0);
    for (line, gaps) in node.gaps(Attacker).enumerate() {
        lines.gaps[line] = gaps;
        line_weights[line] = weight(gaps);
        for cell in gaps.cells() {
            lines.through[cell] |= L::of(line);
        }
    }
    let start = Pairing {
        lines: &lines,
        alive: L::collect(0..node.lines[Attacker].len()),
        free: incidence.live,
        kept: B::NONE,
        line_weights,
        cell_weights: incidence.weights[Attacker],
        potential: incidence.potential,
    };
    let heaviest = start.heaviest();
    let mut closest = None;
    for cell in moves.cells().take(FIRST_MOVES) {
        let weight = start.cell_weights[cell];
        if 2 * weight < heaviest {
            break;
        }
        let mut pairing = start;
        pairing.take(cell);
        pairing.pair_up();
        if pairing.bound() < ONE {
            return BreakerResult::Holds(Proof::new(Defender, pairing.smallest_zone(), Some(cell)));
        }
        let attempt = (i64::from(pairing.bound()) - i64::from(weight), cell);
        if closest.is_none_or(|closest| attempt < closest) {
            closest = Some(attempt);
        }
    }
    BreakerResult::Open(closest.map(|(_, cell)| cell))
}

struct LineIndex<B: Bitboard, L: Bitboard> {
    /// By line.
    gaps: L::PerCell<B>,
    /// By cell, the lines through it.
    through: B::PerCell<L>,
}

/// A strategy for the defender, as it is built.
#[derive(Clone, Copy)]
struct Pairing<'a, B: Bitboard, L: Bitboard> {
    lines: &'a LineIndex<B, L>,
    /// The lines that neither the move nor a pair blocks.
    alive: L,
    /// The cells that are left to the bound.
    free: B,
    /// The defender's move and the pairs.
    kept: B,
    line_weights: L::PerCell<u32>,
    cell_weights: B::PerCell<u32>,
    potential: u32,
}

impl<B: Bitboard, L: Bitboard> Pairing<'_, B, L> {
    fn heaviest(&self) -> u32 {
        self.free
            .cells()
            .map(|cell| self.cell_weights[cell])
            .max()
            .unwrap_or(0)
    }

    /// Below `ONE`, the attacker cannot win even when moving next.
    fn bound(&self) -> u32 {
        self.potential + self.heaviest()
    }

    #[inline]
    fn kill(&mut self, lines: L) {
        for line in (lines & self.alive).cells() {
            let weight = self.line_weights[line];
            self.potential -= weight;
            for cell in self.lines.gaps[line].cells() {
                self.cell_weights[cell] -= weight;
            }
        }
        self.alive &= !lines;
    }

    /// Plays `cell` for the defender.
    fn take(&mut self, cell: usize) {
        self.kill(self.lines.through[cell]);
        self.free &= !B::of(cell);
        self.kept |= B::of(cell);
    }

    /// Counts `cell` as the attacker's, which doubles the weight of its lines.
    #[inline]
    fn concede(&mut self, cell: usize) {
        self.free &= !B::of(cell);
        for line in (self.lines.through[cell] & self.alive).cells() {
            let weight = self.line_weights[line];
            self.line_weights[line] += weight;
            self.potential += weight;
            for cell in self.lines.gaps[line].cells() {
                self.cell_weights[cell] += weight;
            }
        }
    }

    /// Adds pairs greedily. A pair kills the lines through both its cells, at the price of
    /// conceding both on every other line.
    fn pair_up(&mut self) {
        let mut before = L::NONE;
        while self.alive != before && self.bound() >= ONE {
            before = self.alive;
            for line in before.cells() {
                if self.alive.has(line)
                    && let Some((a, b)) = self.best_pair(line)
                {
                    self.kill(self.lines.through[a] & self.lines.through[b]);
                    self.concede(a);
                    self.concede(b);
                    self.kept |= B::of(a) | B::of(b);
                }
            }
        }
    }

    /// The pair on `line` that lowers the potential most, if one does not raise it.
    #[inline]
    fn best_pair(&self, line: usize) -> Option<(usize, usize)> {
        let mut best = None;
        let mut least_change = 1;
        let mut rest = self.lines.gaps[line] & self.free;
        for a in rest.cells() {
            rest = rest.without_first();
            let others = self.lines.through[a] & self.alive & !L::of(line);
            for b in rest.cells() {
                let conceded = self.cell_weights[a] + self.cell_weights[b];
                let shared: u32 = (others & self.lines.through[b])
                    .cells()
                    .map(|line| self.line_weights[line])
                    .sum();
                let killed = shared + self.line_weights[line];
                // A killed line leaves the potential, and was counted twice as conceded.
                let change = i64::from(conceded) - 3 * i64::from(killed);
                if change < least_change {
                    best = Some((a, b));
                    least_change = change;
                }
            }
        }
        best
    }

    /// The relevance zone. It concedes the lightest cells for as long as the bound survives.
    fn smallest_zone(mut self) -> B {
        let mut bound = self.bound();
        let by_weight = MoveList::by_weight(self.free, |cell| self.cell_weights[cell]);
        for cell in by_weight.cells().rev() {
            // Conceding adds its weight to the potential, and at most that to any other cell.
            if bound + 2 * self.cell_weights[cell] < ONE {
                self.concede(cell);
                bound = self.bound();
            }
        }
        self.kept | self.free
    }
}
