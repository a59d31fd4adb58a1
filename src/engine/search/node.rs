//! The alpha-beta search below the root.

use super::score::{DECIDED, Score, WIN, win_at};
use super::state::State;
use super::table::{Bound, Entry, Table};
use crate::budget::{Meter, Spent};
use crate::patterns::{Kind, Pattern, Point};
use crate::solver::Fours;
use std::sync::LazyLock;

/// Depth is counted in quarters of a ply.
pub(super) const PLY: i32 = 4;
const MAX_PLY: usize = 120;
const MAX_HISTORY: i32 = 8192;

/// Natural logarithms, times 32.
static LOGS: LazyLock<[i32; 256]> = LazyLock::new(|| std::array::from_fn(|n| ((n.max(1) as f64).ln() * 32.0) as i32));

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub state: State<'a>,
    pub table: &'a Table,
    pub meter: &'a mut Meter,
    fours: Fours,
    /// A stack of each level's moves: the rank above the low 16 bits, and the point in them.
    moves: Vec<i32>,
    /// By point and mark, how well the move has done.
    history: Vec<[i32; 2]>,
    evaluations: [Score; MAX_PLY + 1],
}

/// What is asked of one node.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub ply: usize,
    /// Whether the node is expected to fail high.
    pub cut: bool,
}

impl Window {
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question from the next node's side.
    pub fn child(&self, depth: i32) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            cut: !self.cut && !self.is_principal(),
        }
    }

    /// Asks only whether the score is above `alpha`.
    pub fn scout(&self, alpha: Score) -> Window {
        Window { alpha, beta: alpha + 1, ..*self }
    }
}

/// What a node knows before it tries its moves.
struct Outlook {
    known: Option<Entry>,
    evaluation: Score,
    /// Whether a pass would lose, so that the moves are only the possible defences.
    threatened: bool,
    improving: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(state: State<'a>, table: &'a Table, meter: &'a mut Meter) -> Searcher<'a> {
        let history = vec![[0; 2]; state.grid.size()];
        Searcher { state, table, meter, fours: Fours::new(), moves: Vec::new(), history, evaluations: [0; MAX_PLY + 1] }
    }

    fn k(&self, i: usize, d: i32) -> i32 {
        d + self.state.weights.knobs[i]
    }

    /// The score of playing `point`, where `child` is the window of the node that it leads to.
    #[inline]
    pub fn try_move(&mut self, point: Point, child: Window) -> Result<Score, Spent> {
        self.state.play(point);
        let score = self.search(child, 0);
        self.state.undo();
        Ok(-score?)
    }

    /// `excluded` is a move to leave out, or 0.
    fn search(&mut self, mut window: Window, excluded: Point) -> Result<Score, Spent> {
        self.meter.tick()?;
        let (ply, mover, grid) = (window.ply, self.state.turn, &self.state.grid);

        // 1. Wins that need no search, and forced blocks, which cost no depth.
        if !grid.moves(mover, Kind::Five).is_empty() {
            return Ok(win_at(ply + 1));
        }
        if ply >= MAX_PLY {
            return Ok(self.state.evaluate());
        }
        let fives = grid.moves(mover.other(), Kind::Five);
        if let Some(block) = fives.first() {
            if fives.len() > 1 {
                return Ok(-win_at(ply + 2));
            }
            self.evaluations[ply] = -self.evaluations[ply - 1];
            return self.try_move(block, window.child(window.depth + self.k(0, 0)));
        }
        if let Some(plies) = self.state.plain_win() {
            return Ok(win_at(ply + plies));
        }
        if window.alpha >= win_at(ply + 5) {
            return Ok(window.alpha);
        }

        // 2. At the horizon, only a run of fours can change the evaluation.
        let evaluation = self.state.evaluate();
        self.evaluations[ply] = evaluation;
        if window.depth <= 0 {
            return if evaluation >= window.beta {
                Ok(evaluation)
            } else {
                Ok(self.fours_win(ply)?.unwrap_or(evaluation))
            };
        }

        // 3. The table.
        let hash = self.state.hash();
        let known = self.table.get(hash, ply).filter(|_| excluded == 0);
        if let Some(entry) = known
            && !window.is_principal()
            && (entry.depth >= window.depth || entry.score.abs() >= DECIDED)
            && entry.decides(window.beta)
        {
            return Ok(entry.score);
        }
        if known.is_none()
            && excluded == 0
            && let Some(score) = self.fours_win(ply)?
        {
            return Ok(score);
        }

        // 4. Far outside the window, trust the evaluation.
        let faces_fork = self.state.faces_fork();
        let improving = ply >= 2 && evaluation > self.evaluations[ply - 2];
        let hope = known.filter(|entry| entry.decides(evaluation)).map_or(evaluation, |entry| entry.score);
        let prunable = !window.is_principal() && excluded == 0 && window.beta.abs() < DECIDED;
        if prunable && hope + self.k(1, 60) + self.k(2, 50) * window.depth * window.depth / (PLY * PLY) < window.alpha {
            return Ok(hope);
        }
        let defences = if faces_fork { None } else { self.defences()? };
        let threatened = faces_fork || defences.is_some();
        let margin = self.k(3, 70)
            * (window.depth - if improving { PLY / 2 } else { 0 } + if threatened { self.k(4, PLY) } else { 0 })
            / PLY;
        if prunable && hope - margin >= window.beta && hope < DECIDED {
            return Ok(hope);
        }

        // 5. If even a pass holds, a move will.
        if prunable
            && !threatened
            && hope >= window.beta + self.k(5, 0)
            && window.depth >= self.k(6, 3) * PLY
            && self.state.last_move() != 0
        {
            let score = self.try_move(0, window.child(window.depth * 3 / 4 - self.k(7, 3 * PLY)))?;
            if score >= window.beta {
                return Ok(score.min(DECIDED - 1).min(hope.max(window.beta)));
            }
        }
        if known.is_none_or(|entry| entry.point == 0) && excluded == 0 && window.depth >= 5 * PLY && !threatened {
            window.depth -= self.k(8, PLY);
        }

        // 6. The moves.
        let first = self.moves.len();
        self.push_moves(defences, faces_fork, known.map_or(0, |entry| entry.point), excluded);
        let result = self.try_moves(first, window, &Outlook { known, evaluation, threatened, improving });
        self.moves.truncate(first);
        let (score, point) = result?;
        if excluded == 0 {
            let bound = match point {
                0 => Bound::Upper,
                _ if score >= window.beta => Bound::Lower,
                _ => Bound::Exact,
            };
            self.table.put(hash, ply, Entry { point, score, depth: window.depth, bound });
        }
        Ok(score)
    }

    #[inline]
    fn fours_win(&mut self, ply: usize) -> Result<Option<Score>, Spent> {
        let win = self.fours.connected(&mut self.state.grid, self.state.turn, self.meter)?;
        Ok(win.map(|win| win_at(ply + win.plies)))
    }

    /// If a pass would lose to a run of fours, the moves that might stop it.
    fn defences(&mut self) -> Result<Option<Vec<Point>>, Spent> {
        let threat = self.fours.connected(&mut self.state.grid, self.state.turn.other(), self.meter)?;
        Ok(threat.map(|_| self.fours.zone(&self.state.grid)))
    }

    fn push_moves(&mut self, defences: Option<Vec<Point>>, faces_fork: bool, favourite: Point, excluded: Point) {
        let hd = self.k(9, 48);
        let Searcher { state, moves, history, .. } = self;
        let push = |point: Point| {
            if point != excluded {
                let rank = state.rank(point, faces_fork) + history[point][state.turn.index()] / hd;
                moves.push(if point == favourite { 30_000 } else { rank } << 16 | point as i32);
            }
        };
        match defences {
            Some(defences) => defences.into_iter().for_each(push),
            None => state.for_each_candidate(push),
        }
    }

    /// Swaps the best of the moves from `next` on to that place, and returns its rank and point.
    #[inline]
    fn pick(&mut self, next: usize) -> (i32, Point) {
        let rest = &mut self.moves[next..];
        let best = rest.iter().copied().max().unwrap_or(0);
        if let Some(place) = rest.iter().position(|&entry| entry == best) {
            rest.swap(0, place);
        }
        (best >> 16, (best & 0xffff) as Point)
    }

    /// The best score, and its move if that beat alpha.
    fn try_moves(&mut self, first: usize, mut window: Window, outlook: &Outlook) -> Result<(Score, Point), Spent> {
        let (end, depth, mover) = (self.moves.len(), window.depth, self.state.turn);
        if first == end {
            return Ok((if outlook.threatened { -win_at(window.ply + 4) } else { 0 }, 0));
        }
        let principal = window.is_principal();
        let most_moves = (self.k(10, 3) + depth * depth / self.k(11, 40) + depth / self.k(12, 4))
            * if outlook.improving { 3 } else { 2 }
            / 2;
        let (mut best, mut best_point, mut top_rank) = (-WIN, 0, None);
        for (count, next) in (first..end).enumerate() {
            let (rank, point) = self.pick(next);
            let favourite = outlook.known.filter(|entry| entry.point == point);
            let doubt = if favourite.is_some() { 0 } else { *top_rank.get_or_insert(rank) - rank };
            let is_four = self.state.grid.is(point, mover, Kind::Four);

            // Until some move avoids a loss, none may be skipped, so that a loss is believed only when it is real.
            if best > -DECIDED {
                if count as i32 >= most_moves || doubt > self.k(13, 300) + self.k(14, 25) * depth {
                    break;
                }
                let idle_four = is_four && self.state.grid.code(point, mover).patterns()[1] < Pattern::Two;
                if idle_four && outlook.threatened && depth < self.k(15, 4) * PLY {
                    continue;
                }
            }

            let mut new_depth = depth - if outlook.threatened { self.k(16, 3) } else { PLY };
            if let Some(entry) = favourite
                && depth >= self.k(17, 6) * PLY
                && entry.bound != Bound::Upper
                && entry.depth >= depth - 3 * PLY
                && entry.score.abs() < DECIDED
            {
                // A move that stands far above all the others is worth a deeper look.
                let bar = entry.score - self.k(18, 2) * depth;
                let others = self.search(Window { depth: depth / 2, ..window.scout(bar - 1) }, point)?;
                if others < bar {
                    new_depth = depth;
                } else if bar >= window.beta {
                    return Ok((bar, point));
                }
            }

            let mut score = WIN;
            if count > 0 {
                let mut reduction =
                    LOGS[(depth / PLY).min(255) as usize] * LOGS[(count + 1).min(255)] / self.k(19, 600);
                reduction += doubt / self.k(20, 100) + self.k(21, 3) * i32::from(window.cut)
                    - self.k(22, 3) * i32::from(principal);
                reduction += i32::from(!outlook.improving) * self.k(23, 1)
                    + ((window.alpha - outlook.evaluation) / self.k(24, 150)).clamp(0, 3);
                let reduced = (new_depth - reduction.max(0)).max(new_depth.min(self.k(25, 1)));
                let scout = window.scout(window.alpha);
                score = self.try_move(point, Window { cut: true, ..scout.child(reduced) })?;
                if score > window.alpha && reduced < new_depth {
                    score = self.try_move(point, scout.child(new_depth))?;
                }
            }
            if count == 0 || principal && score > window.alpha && score < window.beta {
                score = self.try_move(point, window.child(new_depth))?;
            }

            best = best.max(score);
            if score > window.alpha {
                best_point = point;
                if score >= window.beta {
                    self.reward(first, next, depth);
                    break;
                }
                window.alpha = score;
                if score >= DECIDED {
                    break;
                }
            }
        }
        Ok((best, best_point))
    }

    /// Credits the move at `winner` in the stack, and debits those tried before it.
    fn reward(&mut self, first: usize, winner: usize, depth: i32) {
        let bonus = (depth * depth * 2).min(MAX_HISTORY / 4);
        for place in first..=winner {
            let record = &mut self.history[(self.moves[place] & 0xffff) as Point][self.state.turn.index()];
            *record += if place == winner { bonus } else { -bonus } - *record * bonus / MAX_HISTORY;
        }
    }
}
