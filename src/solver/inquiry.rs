//! Shares a budget between the ways of proving things, and between the moves of a position.

use super::exact::{Exact, Question, exact};
use super::potential::Potential;
use super::threats::{MAX_DEPTH, Prover};
use super::{Value, Verdict};
use crate::budget::Budget;
use crate::budget::{Meter, Spent};
use crate::rules::{Cell, Mark, Position};
use std::cmp::Reverse;

/// The nodes that each open question gets in the first round. Each later round gives it `GROWTH` times more.
const FIRST_SLICE: u64 = 4_000;
const GROWTH: u64 = 4;
/// The same among the many moves of a large board, so that all the plain losses are seen before any deep search.
const FIRST_GLIMPSE: u64 = 16;
/// Short wins are looked for on the side, but never for longer than this in a round.
const MOST_FOR_SHORT_WINS: u64 = 100_000;
/// Up to this many live cells the exact search finds forcing wins as fast as the threat prover.
const SMALL: usize = 49;

/// The mover's side and the opponent's.
const SIDES: [usize; 2] = [0, 1];

/// What is known of the position, or of one move in it.
#[derive(Clone, Default)]
struct Finding {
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

impl Finding {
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
pub(crate) struct Inquiry<'a> {
    position: &'a Position,
    exact: Option<Box<dyn Exact>>,
    prover: Option<Prover>,
    /// By side.
    potentials: [Potential; 2],
    /// By side, the cells that complete a line.
    wins_now: [Vec<Cell>; 2],
    root: Finding,
}

impl<'a> Inquiry<'a> {
    pub fn new(position: &'a Position, budget: &Budget) -> Inquiry<'a> {
        let marks = [position.turn(), position.turn().other()];
        let mut inquiry = Inquiry {
            position,
            exact: exact(position, budget),
            prover: None,
            potentials: marks.map(|mark| Potential::of(position.board(), mark)),
            wins_now: marks.map(|mark| position.board().winning_moves(mark)),
            root: Finding::default(),
        };
        inquiry.root = inquiry.at_a_glance(None);
        inquiry
    }

    /// The number of cells that still matter, if it is small enough for the exact search.
    pub fn live_cells(&self) -> Option<usize> {
        self.exact.as_ref().map(|exact| exact.live_cells())
    }

    /// Whether, after the mover plays `cell`, the potential bound shows that the opponent can never win.
    pub fn keeps_the_bound(&self, cell: Cell) -> bool {
        self.potentials[1].holds_after_defence(cell)
    }

    /// The position's value, with a distance only if one turns up on the way.
    pub fn settle(&mut self, meter: &mut Meter) -> Verdict {
        self.work_on_root(Inquiry::work_on_value, meter)
    }

    /// Adds the distance to a settled win or loss.
    pub fn measure(&mut self, meter: &mut Meter) -> Verdict {
        self.work_on_root(Inquiry::work_on_distance, meter)
    }

    /// A move that achieves the value, once that is known.
    pub fn best_move(&self) -> Option<Cell> {
        let heaviest = || {
            self.position
                .board()
                .empty_cells()
                .min_by_key(|&cell| Reverse(self.heft(cell)))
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
    pub fn weigh(&mut self, cells: &[Cell], distances: bool, meter: &mut Meter) -> Vec<Verdict> {
        let mut findings: Vec<Finding> = cells
            .iter()
            .map(|&cell| self.at_a_glance(Some(cell)))
            .collect();
        let mut queue: Vec<&mut Finding> = findings.iter_mut().collect();
        queue.sort_by_key(|finding| Reverse(finding.after.map(|cell| self.heft(cell))));
        let share = if distances && self.exact.is_some() {
            0.85
        } else {
            1.0
        };
        meter.portion(share, u64::MAX, |meter| {
            self.in_rounds(&mut queue, Inquiry::work_on_value, meter)
        });
        if distances {
            self.in_rounds(&mut queue, Inquiry::work_on_distance, meter);
        }
        findings.iter().map(Finding::verdict).collect()
    }

    /// The position's verdict, given those of all its moves.
    pub fn conclude(&mut self, moves: &[Verdict], meter: &mut Meter) -> Verdict {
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
        self.settle(meter);
        self.measure(meter)
    }

    fn mark(&self, side: usize) -> Mark {
        if side == 0 {
            self.position.turn()
        } else {
            self.position.turn().other()
        }
    }

    /// The opponent's potential comes first, because a draw by the bound needs its heaviest cell.
    fn heft(&self, cell: Cell) -> (u128, u128) {
        (
            self.potentials[1].weight(cell),
            self.potentials[0].weight(cell),
        )
    }

    /// All that needs no search.
    fn at_a_glance(&self, after: Option<Cell>) -> Finding {
        let mut finding = Finding {
            after,
            ..Finding::default()
        };
        let [own, other] = &self.wins_now;
        let stop = |holds: bool| holds.then_some(false);
        finding.wins[0] =
            stop(self.potentials[0].holds_after_attack(after) || self.root.wins[0] == Some(false));
        match after {
            None if !own.is_empty() => {
                finding.cells[0] = Some(own[0]);
                finding.win(0, Some(1));
            }
            None if other.len() > 1 => finding.win(1, Some(2)),
            // If the second player could win the empty board, the first could steal the strategy.
            None => {
                finding.wins[1] =
                    stop(self.potentials[1].holds_for_defender_to_move() || self.is_start())
            }
            Some(cell) if own.binary_search(&cell).is_ok() => finding.win(0, Some(1)),
            Some(cell) if other.iter().any(|&win| win != cell) => finding.win(1, Some(2)),
            Some(cell) => {
                let drawn_start = self.is_start() && self.root.wins[0] == Some(false);
                finding.wins[1] = stop(self.keeps_the_bound(cell) || drawn_start);
                if self.root.wins[1] == Some(true) {
                    finding.win(1, None);
                } else if self.root.wins[0] == Some(true) && self.root.cells[0] == after {
                    finding.win(0, self.root.plies);
                }
            }
        }
        finding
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
    fn in_rounds(&mut self, findings: &mut [&mut Finding], work: Work<'a>, meter: &mut Meter) {
        let mut pending: Vec<&mut Finding> =
            findings.iter_mut().map(|finding| &mut **finding).collect();
        let mut slice = if pending.len() > SMALL {
            FIRST_GLIMPSE
        } else {
            FIRST_SLICE
        };
        while !pending.is_empty() {
            pending.retain_mut(|finding| {
                meter.check().is_ok() && work(self, finding, slice, meter).is_err()
            });
            slice = slice.saturating_mul(GROWTH);
        }
    }

    /// `Err` if more nodes could still help.
    fn work_on_value(
        &mut self,
        finding: &mut Finding,
        slice: u64,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let mut result = Ok(());
        for side in SIDES {
            let wanted = |finding: &Finding| finding.is_open() && finding.wins[side].is_none();
            // The mover's question is the likelier to settle things, so the other waits on a smaller share.
            let slice = if side == 1 && finding.after.is_none() && finding.wins[0].is_none() {
                slice / 4
            } else {
                slice
            };
            let on_the_side = MOST_FOR_SHORT_WINS.min(slice / 4);
            if wanted(finding) && self.live_cells().is_none_or(|live| live > SMALL) {
                let nodes = if self.exact.is_some() {
                    on_the_side
                } else {
                    slice
                };
                result = result
                    .and(meter.capped(nodes, |meter| self.follow_threats(finding, side, meter)));
            }
            if wanted(finding) && self.exact.is_some() {
                result =
                    result.and(meter.capped(slice, |meter| self.ask(finding, side, None, meter)));
            }
            if wanted(finding) && self.exact.is_some() {
                _ = meter.capped(on_the_side, |meter| {
                    self.find_shortest_win(finding, side, meter)
                });
            }
        }
        if finding.is_open() { result } else { Ok(()) }
    }

    fn work_on_distance(
        &mut self,
        finding: &mut Finding,
        slice: u64,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let Some(side) = SIDES
            .into_iter()
            .find(|&side| finding.wins[side] == Some(true))
        else {
            return Ok(());
        };
        meter.capped(slice, |meter| match self.exact {
            _ if finding.plies.is_some() => Ok(()),
            Some(_) => self.find_shortest_win(finding, side, meter),
            // Only the very short runs of fours are known to be shortest, and the first depth finds those.
            None if finding.threat_depth[side] == 0 => {
                self.follow_threats_once(finding, side, meter).map(|_| ())
            }
            None => Ok(()),
        })
    }

    fn find_shortest_win(
        &self,
        finding: &mut Finding,
        side: usize,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let longest = self.live_cells().unwrap_or(0).div_ceil(2) as u8;
        while finding.plies.is_none() && finding.too_few[side] < longest {
            self.ask(finding, side, Some(finding.too_few[side] + 1), meter)?;
        }
        Ok(())
    }

    /// `within` must be one more than `too_few`, so that a win within it is the shortest.
    fn ask(
        &self,
        finding: &mut Finding,
        side: usize,
        within: Option<u8>,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let Some(exact) = &self.exact else {
            return Ok(());
        };
        let answer = exact.ask(
            Question {
                attacker: self.mark(side),
                after: finding.after,
                within,
            },
            meter,
        )?;
        if answer.attacker_wins == (side == 0) {
            finding.cells[side] = answer.cell;
        }
        match (within, answer.attacker_wins) {
            (None, wins) => finding.wins[side] = Some(wins),
            (Some(moves), false) => finding.too_few[side] = moves,
            (Some(moves), true) => {
                let rounds = 2 * usize::from(moves);
                let plies = match (side, finding.after) {
                    (0, None) => rounds - 1,
                    (0, Some(_)) => rounds + 1,
                    _ => rounds,
                };
                finding.win(side, Some(plies));
            }
        }
        Ok(())
    }

    fn follow_threats(
        &mut self,
        finding: &mut Finding,
        side: usize,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        while finding.is_open() && finding.threat_depth[side] <= MAX_DEPTH {
            if !self.follow_threats_once(finding, side, meter)? {
                finding.threat_depth[side] = MAX_DEPTH + 1;
            }
        }
        Ok(())
    }

    /// Searches one depth, and says whether a deeper search could find more.
    fn follow_threats_once(
        &mut self,
        finding: &mut Finding,
        side: usize,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let (attacker, mover, depth) = (self.mark(side), self.mark(0), finding.threat_depth[side]);
        let board = self.position.board();
        // Building the grid is the dearest step on a huge board, and is wasted if no line is near its end.
        if self.prover.is_none() && board.open_lines(attacker).all(|(_, missing)| missing > 4) {
            return Ok(false);
        }
        let prover = self.prover.get_or_insert_with(|| Prover::new(board));
        prover.cut_short = false;
        let attacker_moves = (side == 0) == finding.after.is_none();
        let mut search = |prover: &mut Prover| {
            if attacker_moves {
                prover.attack(attacker, depth, meter)
            } else {
                prover.defend(attacker, depth, meter)
            }
        };
        let found = match finding.after {
            Some(cell) => prover.with(prover.grid.point(cell), mover, search),
            None => search(prover),
        };
        // Fours alone can be too many to exhaust, and must not hold up the search with threes.
        finding.threat_depth[side] +=
            u8::from(found.is_ok() || depth == 0 && meter.nodes() > MOST_FOR_SHORT_WINS);
        if let Some(win) = found? {
            // Wins in one and in three are never missed, so a win in five is the shortest there is.
            finding.win(
                side,
                (win.plies <= 5).then_some(win.plies + usize::from(finding.after.is_some())),
            );
            finding.cells[side] = win.point.map(|point| prover.grid.cell(point));
        }
        Ok(prover.cut_short)
    }
}

type Work<'a> = fn(&mut Inquiry<'a>, &mut Finding, u64, &mut Meter) -> Result<(), Spent>;
