//! An AND-OR search over every legal move, with a transposition table.
//! `solver/mod.rs` defines gap and potential. A node's *support* is the set of cells that can
//! affect its lines or its fouls, and the other empty cells are *dead*.

use super::layout::{AddedMarks, Cells, Layout, RootLine};
use crate::budget::{Meter, OutOfBudget};
use crate::memory;
use crate::solver::exact::Bitboard;
use crate::solver::query::{Query, QueryResult};
use std::cmp::Reverse;
use std::collections::HashMap;
use tictactoe_rules::{Cell, Mark};

/// A table may grow to this size however short memory is.
const SMALL_TABLE_BYTES: usize = 1 << 20;

/// The number 1 in the fixed-point format of the potential. A line has at most 64 gaps.
const ONE: u128 = 1 << Cells::BITS;

#[derive(Clone, Copy)]
struct Node {
    added: AddedMarks,
    /// How many of the layout's spare cells are left.
    spare: usize,
    mover: Mark,
    /// The number of its own moves within which the attacker has to win, if there is a limit.
    moves_left: Option<u8>,
}

/// All that a node's answer depends on, so that a hit is never a collision.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    support: Cells,
    added: AddedMarks,
    /// Empty cells outside the support, which are all alike.
    dead: u16,
    mover: Mark,
    attacker: Mark,
    moves_left: Option<u8>,
}

/// A transposition table of whether the attacker wins. It is cleared when it is full.
pub(super) struct Table {
    answers: HashMap<Key, bool>,
    capacity: usize,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        // A map has up to twice the slots that it needs, and while it grows, the old ones too.
        let capacity = bytes / (4 * size_of::<(Key, bool)>());
        Table {
            answers: HashMap::new(),
            capacity,
        }
    }

    fn store(&mut self, key: Key, attacker_wins: bool) {
        let length = self.answers.len();
        let grown_bytes = 3 * length * size_of::<(Key, bool)>();
        let must_grow = length == self.answers.capacity() && grown_bytes > SMALL_TABLE_BYTES;
        if length >= self.capacity || must_grow && !memory::has_room(grown_bytes) {
            self.answers.clear();
        }
        self.answers.insert(key, attacker_wins);
    }
}

/// A bit's number, or `None` for a spare cell.
type Move = Option<usize>;

struct NodeResult {
    attacker_wins: bool,
    /// The mover's move, if the answer favours the mover and it matters which move is played.
    best: Option<Move>,
}

impl NodeResult {
    const HOLDS: NodeResult = NodeResult {
        attacker_wins: false,
        best: None,
    };
}

pub(super) struct GeneralSearch<'a> {
    pub layout: &'a Layout,
    pub table: &'a mut Table,
    pub attacker: Mark,
    pub meter: &'a mut Meter,
}

impl GeneralSearch<'_> {
    pub fn answer(&mut self, query: Query) -> Result<QueryResult, OutOfBudget> {
        let layout = self.layout;
        let mut node = Node {
            added: [0; 2],
            spare: layout.spare.len(),
            mover: layout.turn,
            moves_left: None,
        };
        if let Some(cell) = query.after {
            node = self.child(node, layout.bit(cell).cells().next());
        }
        node.moves_left = query.within;
        let answer = self.prove(node, &layout.lines, true)?;
        let is_free = |cell: &Cell| Some(*cell) != query.after;
        Ok(QueryResult {
            attacker_wins: answer.attacker_wins,
            lemma: None,
            cell: answer.best.and_then(|best| match best {
                Some(number) => Some(layout.cells[number]),
                None => layout.spare.iter().copied().find(is_free),
            }),
        })
    }

    fn child(&self, mut node: Node, played: Move) -> Node {
        match played {
            Some(number) => node.added[node.mover.index()] |= 1 << number,
            None => node.spare -= 1,
        }
        self.end_turn(node)
    }

    /// A pass counts as a move.
    fn end_turn(&self, mut node: Node) -> Node {
        if node.mover == self.attacker {
            node.moves_left = node.moves_left.map(|moves| moves - 1);
        }
        node.mover = node.mover.other();
        node
    }

    /// No line may have won yet. `lines` must hold all that can still win, by mark. The root skips
    /// the steps that would give no move.
    fn prove(
        &mut self,
        node: Node,
        lines: &[Vec<RootLine>; 2],
        is_root: bool,
    ) -> Result<NodeResult, OutOfBudget> {
        self.meter.tick()?;
        let Node { added, mover, .. } = node;
        let attacks = mover == self.attacker;
        let empty = self.layout.all_cells() & !added[0] & !added[1];

        // Step 1. Drop the lines that are dead, and the attacker's that need too many moves.
        let lines = Mark::BOTH.map(|mark| {
            let max = node.moves_left.filter(|_| mark == self.attacker);
            let is_live = |line: &RootLine| {
                max.is_none_or(|max| (line.gaps & empty).count_ones() <= max.into())
                    && line.can_win(self.layout.shape, mark, added)
            };
            lines[mark.index()]
                .iter()
                .copied()
                .filter(is_live)
                .collect::<Vec<_>>()
        });
        if lines[self.attacker.index()].is_empty() {
            return Ok(NodeResult::HOLDS);
        }

        // Step 2. A five wins, and is never forbidden.
        let is_threat = |line: &&RootLine| (line.gaps & empty).is_power_of_two();
        if let Some(line) = lines[mover.index()].iter().find(is_threat) {
            return Ok(NodeResult {
                attacker_wins: attacks,
                best: Some((line.gaps & empty).cells().next()),
            });
        }

        // Step 3. The Erdős–Selfridge bound, which applies only if no cell is forbidden to the
        // defender.
        let weights = Mark::BOTH.map(|mark| weights(&lines[mark.index()], empty));
        let (total, attack) = &weights[self.attacker.index()];
        let heaviest = attack.iter().copied().max().filter(|_| attacks);
        let may_block = !self.layout.shape.rule().restricts(self.attacker.other());
        if may_block && !is_root && total + heaviest.unwrap_or(0) < ONE {
            return Ok(NodeResult::HOLDS);
        }

        // Step 4. Transposition table cutoff.
        let support = self.support(&lines, added);
        let dead = empty & !support;
        let key = Key {
            support,
            added: added.map(|cells| cells & support),
            dead: (dead.count_ones() as usize + node.spare) as u16,
            mover,
            attacker: self.attacker,
            moves_left: node.moves_left,
        };
        if !is_root && let Some(&attacker_wins) = self.table.answers.get(&key) {
            return Ok(NodeResult {
                attacker_wins,
                best: None,
            });
        }

        // Step 5. The moves. Against a threat, only those on its cell or at its ends can help.
        let threats = lines[mover.other().index()].iter().filter(is_threat);
        let parries = threats.map(RootLine::support).reduce(|a, b| a & b);
        let candidates = parries.unwrap_or(support) & empty;
        let mut moves: Vec<Move> = candidates.cells().map(Some).collect();
        moves.sort_by_key(|&number| {
            let weight = |mark: Mark| number.map_or(0, |number| weights[mark.index()].1[number]);
            Reverse(2 * weight(self.attacker) + weight(self.attacker.other()))
        });
        // All dead cells are alike, so only one is tried.
        let waiting = dead
            .cells()
            .next()
            .map(Some)
            .or((node.spare > 0).then_some(None));
        moves.extend(waiting.filter(|_| parries.is_none()));

        let layout = self.layout;
        let allows =
            |played: &Move| played.is_none_or(|number| layout.allows(number, mover, added));
        let mut best = None;
        let mut has_moved = false;
        for played in moves.into_iter().filter(allows) {
            has_moved = true;
            let result = self.prove(self.child(node, played), &lines, false)?;
            if result.attacker_wins == attacks {
                best = Some(played);
                break;
            }
        }
        // With only forbidden cells x passes. Against a threat, that loses as any other move does.
        let attacker_wins = if !has_moved && parries.is_none() {
            self.prove(self.end_turn(node), &lines, false)?
                .attacker_wins
        } else {
            best.is_some() == attacks
        };
        self.table.store(key, attacker_wins);
        Ok(NodeResult {
            attacker_wins,
            best,
        })
    }

    /// The cells that decide which lines live and which moves are forbidden.
    fn support(&self, lines: &[Vec<RootLine>; 2], added: AddedMarks) -> Cells {
        let of_lines = lines.iter().flatten().map(RootLine::support);
        // x's fours and threes can be fouls even where they are too slow to win.
        let mut of_fouls = 0;
        if self.layout.shape.rule().restricts(Mark::X) {
            let black = self.layout.lines[Mark::X.index()].iter();
            let live = black.filter(|line| line.can_win(self.layout.shape, Mark::X, added));
            let sixes = self.layout.overlines.iter().copied();
            let possible = sixes.filter(|six| six & added[Mark::O.index()] == 0);
            of_fouls = live
                .map(RootLine::support)
                .chain(possible)
                .fold(0, |a, b| a | b);
        }
        of_lines.fold(of_fouls, |a, b| a | b)
    }
}

/// The sum of 2^-gaps over `lines`, and the same over those through each cell.
fn weights(lines: &[RootLine], empty: Cells) -> (u128, [u128; Cells::BITS as usize]) {
    let mut total = 0;
    let mut by_cell = [0; Cells::BITS as usize];
    for line in lines {
        let weight = ONE >> (line.gaps & empty).count_ones();
        total += weight;
        for number in (line.gaps & empty).cells() {
            by_cell[number] += weight;
        }
    }
    (total, by_cell)
}
