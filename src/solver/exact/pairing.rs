//! Shows without search that the defender can block every line: one move, some pairs of cells that answer each
//! other, and the Erdős–Selfridge bound on what is left.

use super::bitboard::{Bitboard, MAX_CELLS};
use super::incidence::{Incidence, ONE, weight};
use super::moves::MoveList;
use super::node::{ATTACKER, DEFENDER, Node, Proof};

/// How many of the heaviest cells are tried as the defender's move.
const FIRST_MOVES: usize = 16;

pub(super) enum BreakerResult<B> {
    Holds(Proof<B>),
    /// Not settled. The move that came closest, if any, is the one to search first.
    Open(Option<usize>),
}

/// For a node with the defender to move. Not inlined, so that its arrays stay out of the search's stack frames.
#[inline(never)]
pub(super) fn find<B: Bitboard>(node: &Node<B>, incidence: &Incidence<B>) -> BreakerResult<B> {
    let moves = MoveList::by_weight(incidence.live, |cell| incidence.weights[ATTACKER][cell]);
    match node.lines[ATTACKER].len() {
        0..=64 => find_among::<B, u64>(node, incidence, &moves),
        65..=MAX_CELLS => find_among::<B, u128>(node, incidence, &moves),
        _ if incidence.potential < ONE => {
            BreakerResult::Holds(Proof::new(DEFENDER, incidence.live, moves.cells().next()))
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
    for (line, gaps) in node.gaps(ATTACKER).enumerate() {
        (lines.gaps[line], line_weights[line]) = (gaps, weight(gaps));
        gaps.cells()
            .for_each(|cell| lines.through[cell] |= L::of(line));
    }
    let start = Pairing {
        lines: &lines,
        alive: L::collect(0..node.lines[ATTACKER].len()),
        free: incidence.live,
        kept: B::NONE,
        line_weights,
        cell_weights: incidence.weights[ATTACKER],
        potential: incidence.potential,
    };
    let heaviest = start.heaviest();
    let mut closest = None;
    for cell in moves
        .cells()
        .take(FIRST_MOVES)
        .take_while(|&cell| 2 * start.cell_weights[cell] >= heaviest)
    {
        let mut pairing = start;
        pairing.take(cell);
        pairing.pair_up();
        if pairing.bound() < ONE {
            return BreakerResult::Holds(Proof::new(DEFENDER, pairing.smallest_zone(), Some(cell)));
        }
        let distance = (
            i64::from(pairing.bound()) - i64::from(start.cell_weights[cell]),
            cell,
        );
        closest = Some(closest.map_or(distance, |closest| distance.min(closest)));
    }
    BreakerResult::Open(closest.map(|(_, cell)| cell))
}

struct LineIndex<B: Bitboard, L: Bitboard> {
    gaps: L::PerCell<B>,
    through: B::PerCell<L>,
}

#[derive(Clone, Copy)]
struct Pairing<'a, B: Bitboard, L: Bitboard> {
    lines: &'a LineIndex<B, L>,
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
            self.lines.gaps[line]
                .cells()
                .for_each(|cell| self.cell_weights[cell] -= weight);
        }
        self.alive &= !lines;
    }

    fn take(&mut self, cell: usize) {
        self.kill(self.lines.through[cell]);
        self.free &= !B::of(cell);
        self.kept |= B::of(cell);
    }

    /// Counts `cell` as the attacker's.
    #[inline]
    fn concede(&mut self, cell: usize) {
        self.free &= !B::of(cell);
        for line in (self.lines.through[cell] & self.alive).cells() {
            let weight = self.line_weights[line];
            self.line_weights[line] += weight;
            self.potential += weight;
            self.lines.gaps[line]
                .cells()
                .for_each(|cell| self.cell_weights[cell] += weight);
        }
    }

    /// A pair kills the lines through both its cells, at the price of conceding both on every other line.
    fn pair_up(&mut self) {
        let mut before = L::NONE;
        while self.alive != before && self.bound() >= ONE {
            before = self.alive;
            for line in before.cells() {
                if let Some((a, b)) = self.alive.has(line).then(|| self.best_pair(line)).flatten() {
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
        let (mut best, mut least) = (None, 1);
        let mut rest = self.lines.gaps[line] & self.free;
        for a in rest.cells() {
            rest = rest.without_first();
            let others = self.lines.through[a] & self.alive & !L::of(line);
            for b in rest.cells() {
                let (weight_a, weight_b) = (self.cell_weights[a], self.cell_weights[b]);
                let shared: u32 = (others & self.lines.through[b])
                    .cells()
                    .map(|line| self.line_weights[line])
                    .sum();
                let change = i64::from(weight_a + weight_b)
                    - 3 * i64::from(shared + self.line_weights[line]);
                if change < least {
                    (best, least) = (Some((a, b)), change);
                }
            }
        }
        best
    }

    /// Concedes the lightest cells for as long as the bound survives.
    fn smallest_zone(mut self) -> B {
        let mut bound = self.bound();
        for cell in MoveList::by_weight(self.free, |cell| self.cell_weights[cell])
            .cells()
            .rev()
        {
            // Conceding adds the cell's weight to the potential, and at most that to any other cell.
            if bound + 2 * self.cell_weights[cell] < ONE {
                self.concede(cell);
                bound = self.bound();
            }
        }
        self.kept | self.free
    }
}
