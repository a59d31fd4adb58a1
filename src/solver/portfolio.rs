//! Shares a budget between the ways of proving things, and between the moves of a position.

use super::exact::{ExactSolver, Query, exact};
use super::potential::Potential;
use super::threats::{MAX_DEPTH, ThreatSearch};
use super::{Value, Verdict};
use crate::budget::Budget;
use crate::budget::{Meter, Spent};
use crate::rules::{Cell, Mark, Position};
use std::cmp::Reverse;

/// The nodes that each open question gets in the first round. Each later round gives it `GROWTH` times more.
const FIRST_SLICE: u64 = 4_000;
const GROWTH: u64 = 4;
/// The same among the many moves of a large board, so that all the plain losses are seen before any deep search.
const FIRST_SLICE_OF_MANY: u64 = 16;
/// Short wins are looked for on the side, but never for longer than this in a round.
const MOST_FOR_SHORT_WINS: u64 = 100_000;
/// Up to this many live cells the exact search finds forcing wins as fast as the threat prover.
const SMALL: usize = 49;

/// The mover's side and the opponent's.
const SIDES: [usize; 2] = [0, 1];

/// What is known of the position, or of one move in it.
#[derive(Clone, Default)]
struct Knowledge {
    after: Option<Cell>,
    /// By side.
    wins: [Option<bool>; 2],
    /// By side, a number of its moves that is known to be too few for a win.
    too_few: [u8; 2],
    plies: Option<usize>,
    /// By side, the mover's best move in the matter: the one that wins, or that holds the opponent off longest.
    cells: [Option<Cell>; 2],
    /// By side, the depth at which the threat prover goes on.
    threat_depth: [u8; 2],
}

impl Knowledge {
    fn verdict(&self) -> Verdict {
        let value = match self.wins {
            [Some(true), _] => Value::Win,
            [_, Some(true)] => Value::Loss,
            [Some(false), Some(false)] => Value::Draw,
            _ => Value::Unknown,
        };
        Verdict {
            value,
            plies: self.plies,
        }
    }

    fn is_open(&self) -> bool {
        self.verdict().value == Value::Unknown
    }

    fn win(&mut self, side: usize, plies: Option<usize>) {
        (self.wins[side], self.plies) = (Some(true), plies);
    }
}

/// Questions about one unfinished position.
pub(crate) struct Portfolio<'a> {
    position: &'a Position,
    exact: Option<Box<dyn ExactSolver>>,
    threat_search: Option<ThreatSearch>,
    /// By side.
    potentials: [Potential; 2],
    /// By side, the cells that complete a line.
    wins_now: [Vec<Cell>; 2],
    root: Knowledge,
}

impl<'a> Portfolio<'a> {
    pub fn new(position: &'a Position, budget: &Budget) -> Portfolio<'a> {
        let marks = [position.turn(), position.turn().other()];
        let mut portfolio = Portfolio {
            position,
            exact: exact(position, budget),
            threat_search: None,
            potentials: marks.map(|mark| Potential::of(position.board(), mark)),
            wins_now: marks.map(|mark| position.board().winning_moves(mark)),
            root: Knowledge::default(),
        };
        portfolio.root = portfolio.without_search(None);
        portfolio
    }

    /// The number of cells that still matter, if it is small enough for the exact search.
    pub fn live_cells(&self) -> Option<usize> {
        self.exact.as_ref().map(|exact| exact.live_cells())
    }

    /// Whether, after the mover plays `cell`, the potential bound shows that the opponent can never win.
    pub fn keeps_potential_bound(&self, cell: Cell) -> bool {
        self.potentials[1].holds_after_defence(cell)
    }

    /// The position's value, with a distance only if one turns up on the way.
    pub fn solve_value(&mut self, meter: &mut Meter) -> Verdict {
        self.work_on_root(Portfolio::work_on_value, meter)
    }

    /// Adds the distance to a settled win or loss.
    pub fn solve_distance(&mut self, meter: &mut Meter) -> Verdict {
        self.work_on_root(Portfolio::work_on_distance, meter)
    }

    /// A move that achieves the value, once that is known.
    pub fn best_move(&self) -> Option<Cell> {
        let heaviest = || {
            self.position
                .board()
                .empty_cells()
                .min_by_key(|&cell| Reverse(self.potential_weights(cell)))
        };
        match self.root.verdict().value {
            Value::Unknown => None,
            Value::Win => self.root.cells[0],
            _ => self.wins_now[1]
                .first()
                .copied()
                .or(self.root.cells[1])
                .or_else(heaviest),
        }
    }

    /// The worth of each of `cells`, values first and then, if wanted, distances.
    pub fn solve_moves(
        &mut self,
        cells: &[Cell],
        distances: bool,
        meter: &mut Meter,
    ) -> Vec<Verdict> {
        let mut moves: Vec<Knowledge> = cells
            .iter()
            .map(|&cell| self.without_search(Some(cell)))
            .collect();
        let mut queue: Vec<&mut Knowledge> = moves.iter_mut().collect();
        queue.sort_by_key(|known| Reverse(known.after.map(|cell| self.potential_weights(cell))));
        let share = if distances && self.exact.is_some() {
            0.85
        } else {
            1.0
        };
        meter.portion(share, u64::MAX, |meter| {
            self.in_rounds(&mut queue, Portfolio::work_on_value, meter)
        });
        if distances {
            self.in_rounds(&mut queue, Portfolio::work_on_distance, meter);
        }
        moves.iter().map(Knowledge::verdict).collect()
    }

    /// The position's verdict, given those of all its moves.
    pub fn back_up(&mut self, moves: &[Verdict], meter: &mut Meter) -> Verdict {
        let all = |values: &[Value]| moves.iter().all(|verdict| values.contains(&verdict.value));
        let distances = |value| {
            moves
                .iter()
                .filter(move |verdict| verdict.value == value)
                .map(|verdict| verdict.plies)
        };
        let known = self.root.plies;
        if all(&[Value::Loss]) {
            let longest =
                distances(Value::Loss).try_fold(0, |longest, plies| Some(plies?.max(longest)));
            self.root.win(1, known.or(longest));
        } else if all(&[Value::Loss, Value::Draw]) {
            self.root.wins = [Some(false); 2];
        } else if let Some(shortest) = distances(Value::Win).min() {
            // `None` sorts first, so one win of unknown length leaves the shortest unknown too.
            self.root.win(
                0,
                known.or(shortest.filter(|_| all(&[Value::Win, Value::Draw, Value::Loss]))),
            );
        }
        self.solve_value(meter);
        self.solve_distance(meter)
    }

    fn mark(&self, side: usize) -> Mark {
        if side == 0 {
            self.position.turn()
        } else {
            self.position.turn().other()
        }
    }

    /// The opponent's potential comes first, because a draw by the bound needs its heaviest cell.
    fn potential_weights(&self, cell: Cell) -> (u128, u128) {
        (
            self.potentials[1].weight(cell),
            self.potentials[0].weight(cell),
        )
    }

    /// All that needs no search.
    fn without_search(&self, after: Option<Cell>) -> Knowledge {
        let mut known = Knowledge {
            after,
            ..Knowledge::default()
        };
        let [own, other] = &self.wins_now;
        let stop = |holds: bool| holds.then_some(false);
        known.wins[0] =
            stop(self.potentials[0].holds_after_attack(after) || self.root.wins[0] == Some(false));
        match after {
            None if !own.is_empty() => {
                known.cells[0] = Some(own[0]);
                known.win(0, Some(1));
            }
            None if other.len() > 1 => known.win(1, Some(2)),
            // If the second player could win the empty board, the first could steal the strategy.
            None => {
                known.wins[1] =
                    stop(self.potentials[1].holds_for_defender_to_move() || self.is_start())
            }
            Some(cell) if own.binary_search(&cell).is_ok() => known.win(0, Some(1)),
            Some(cell) if other.iter().any(|&win| win != cell) => known.win(1, Some(2)),
            Some(cell) => {
                let drawn_start = self.is_start() && self.root.wins[0] == Some(false);
                known.wins[1] = stop(self.keeps_potential_bound(cell) || drawn_start);
                if self.root.wins[1] == Some(true) {
                    known.win(1, None);
                } else if self.root.wins[0] == Some(true) && self.root.cells[0] == after {
                    known.win(0, self.root.plies);
                }
            }
        }
        known
    }

    fn is_start(&self) -> bool {
        self.position.board().is_empty()
    }

    fn work_on_root(&mut self, work: Work<'a>, meter: &mut Meter) -> Verdict {
        let mut root = self.root.clone();
        self.in_rounds(&mut [&mut root], work, meter);
        self.root = root;
        self.root.verdict()
    }

    /// Gives every finding a growing slice in turn, so that one hard move cannot starve the rest.
    fn in_rounds(&mut self, moves: &mut [&mut Knowledge], work: Work<'a>, meter: &mut Meter) {
        let mut pending: Vec<&mut Knowledge> = moves.iter_mut().map(|known| &mut **known).collect();
        let mut slice = if pending.len() > SMALL {
            FIRST_SLICE_OF_MANY
        } else {
            FIRST_SLICE
        };
        while !pending.is_empty() {
            pending.retain_mut(|known| {
                meter.check().is_ok() && work(self, known, slice, meter).is_err()
            });
            slice = slice.saturating_mul(GROWTH);
        }
    }

    /// `Err` if more nodes could still help.
    fn work_on_value(
        &mut self,
        known: &mut Knowledge,
        slice: u64,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let mut result = Ok(());
        for side in SIDES {
            let wanted = |known: &Knowledge| known.is_open() && known.wins[side].is_none();
            // The mover's question is the likelier to settle things, so the other waits on a smaller share.
            let slice = if side == 1 && known.after.is_none() && known.wins[0].is_none() {
                slice / 4
            } else {
                slice
            };
            let on_the_side = MOST_FOR_SHORT_WINS.min(slice / 4);
            if wanted(known) && self.live_cells().is_none_or(|live| live > SMALL) {
                let nodes = if self.exact.is_some() {
                    on_the_side
                } else {
                    slice
                };
                result = result
                    .and(meter.capped(nodes, |meter| self.follow_threats(known, side, meter)));
            }
            if wanted(known) && self.exact.is_some() {
                result =
                    result.and(meter.capped(slice, |meter| self.ask(known, side, None, meter)));
            }
            if wanted(known) && self.exact.is_some() {
                _ = meter.capped(on_the_side, |meter| {
                    self.find_shortest_win(known, side, meter)
                });
            }
        }
        if known.is_open() { result } else { Ok(()) }
    }

    fn work_on_distance(
        &mut self,
        known: &mut Knowledge,
        slice: u64,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let Some(side) = SIDES
            .into_iter()
            .find(|&side| known.wins[side] == Some(true))
        else {
            return Ok(());
        };
        meter.capped(slice, |meter| match self.exact {
            _ if known.plies.is_some() => Ok(()),
            Some(_) => self.find_shortest_win(known, side, meter),
            // Only the very short runs of fours are known to be shortest, and the first depth finds those.
            None if known.threat_depth[side] == 0 => {
                self.follow_threats_once(known, side, meter).map(|_| ())
            }
            None => Ok(()),
        })
    }

    fn find_shortest_win(
        &self,
        known: &mut Knowledge,
        side: usize,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let longest = self.live_cells().unwrap_or(0).div_ceil(2) as u8;
        while known.plies.is_none() && known.too_few[side] < longest {
            self.ask(known, side, Some(known.too_few[side] + 1), meter)?;
        }
        Ok(())
    }

    /// `within` must be one more than `too_few`, so that a win within it is the shortest.
    fn ask(
        &self,
        known: &mut Knowledge,
        side: usize,
        within: Option<u8>,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let Some(exact) = &self.exact else {
            return Ok(());
        };
        let answer = exact.ask(
            Query {
                attacker: self.mark(side),
                after: known.after,
                within,
            },
            meter,
        )?;
        if answer.attacker_wins == (side == 0) {
            known.cells[side] = answer.cell;
        }
        match (within, answer.attacker_wins) {
            (None, wins) => known.wins[side] = Some(wins),
            (Some(moves), false) => known.too_few[side] = moves,
            (Some(moves), true) => {
                let rounds = 2 * usize::from(moves);
                let plies = match (side, known.after) {
                    (0, None) => rounds - 1,
                    (0, Some(_)) => rounds + 1,
                    _ => rounds,
                };
                known.win(side, Some(plies));
            }
        }
        Ok(())
    }

    fn follow_threats(
        &mut self,
        known: &mut Knowledge,
        side: usize,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        while known.is_open() && known.threat_depth[side] <= MAX_DEPTH {
            if !self.follow_threats_once(known, side, meter)? {
                known.threat_depth[side] = MAX_DEPTH + 1;
            }
        }
        Ok(())
    }

    /// Searches one depth, and says whether a deeper search could find more.
    fn follow_threats_once(
        &mut self,
        known: &mut Knowledge,
        side: usize,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let (attacker, mover, depth) = (self.mark(side), self.mark(0), known.threat_depth[side]);
        let board = self.position.board();
        // Building the grid is the dearest step on a huge board, and is wasted if no line is near its end.
        if self.threat_search.is_none()
            && board.open_lines(attacker).all(|(_, missing)| missing > 4)
        {
            return Ok(false);
        }
        let threat_search = self
            .threat_search
            .get_or_insert_with(|| ThreatSearch::new(board));
        threat_search.depth_limited = false;
        let turn = if known.after.is_some() {
            mover.other()
        } else {
            mover
        };
        let mut search = |search: &mut ThreatSearch| search.prove(attacker, turn, depth, meter);
        let found = match known.after {
            Some(cell) => threat_search.with_move(threat_search.grid.point(cell), mover, search),
            None => search(threat_search),
        };
        // Fours alone can be too many to exhaust, and must not hold up the search with threes.
        known.threat_depth[side] +=
            u8::from(found.is_ok() || depth == 0 && meter.nodes() > MOST_FOR_SHORT_WINS);
        if let Some(win) = found? {
            // Wins in one and in three are never missed, so a win in five is the shortest there is.
            known.win(
                side,
                (win.plies <= 5).then_some(win.plies + usize::from(known.after.is_some())),
            );
            known.cells[side] = win.point.map(|point| threat_search.grid.cell(point));
        }
        Ok(threat_search.depth_limited)
    }
}

type Work<'a> = fn(&mut Portfolio<'a>, &mut Knowledge, u64, &mut Meter) -> Result<(), Spent>;
