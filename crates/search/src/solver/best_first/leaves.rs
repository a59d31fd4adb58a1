//! Searches the leaves of the tree, and works out which of the defender's moves each win answers.
//! `mod.rs` defines win, reply, answer and needs.

use super::ProvenWin;
use super::advice::{Adviser, Guide};
use super::plans::{Answer, StrategyId, Win};
use super::replies::Replies;
use super::resources::Resources;
use super::strategies::Strategies;
use super::wins::KnownWins;
use crate::eval::patterns::{Grid, MoveKind, Point};
use crate::solver::journal::Journal;
use crate::solver::threats::ThreatSearch;
use parking_lot::Mutex;
use std::sync::Arc;
use tictactoe_rules::{FreestylePosition, Mark, Position, Transform};

/// The size of the hash table of recent wins.
pub(super) const RECENT_SLOTS: usize = 1 << 16;
/// This bounds the depth of the recursion.
pub(super) const MAX_PLIES: usize = 100;

pub(super) struct LeafSearch<'a> {
    pub threats: ThreatSearch,
    pub adviser: Adviser<'a>,
    pub journal: Option<&'a Journal>,
    /// This is `None` outside freestyle, where an extra mark can hurt and a win cannot be reused.
    pub strategies: Option<Strategies<'a>>,
    pub wins: Arc<Mutex<KnownWins>>,
    /// This thread's recent wins by the hash of their position. A win is reused only if its needs are
    /// met.
    pub recent: Vec<Option<(u64, Win)>>,
}

impl<'a> LeafSearch<'a> {
    /// A search without a guide. `threats` must be at `position`.
    pub fn new(
        position: &'a Position,
        threats: ThreatSearch,
        journal: Option<&'a Journal>,
        cache_bytes: usize,
        is_unbounded: bool,
    ) -> LeafSearch<'a> {
        let strategies = FreestylePosition::new(position)
            .map(|position| Resources::new(position, &threats.grid, is_unbounded))
            .map(|resources| Strategies::new(resources, journal, cache_bytes));
        LeafSearch {
            threats,
            adviser: Adviser::new(position, journal),
            journal,
            strategies,
            wins: Arc::default(),
            recent: vec![None; RECENT_SLOTS],
        }
    }

    /// A search for one thread, which shares its findings with this one. Both must be at `position`.
    pub fn with_guide(&self, position: &Position, guide: &'a mut dyn Guide) -> LeafSearch<'a> {
        LeafSearch {
            threats: ThreatSearch::new(position.board()),
            adviser: self.adviser.with_guide(guide),
            journal: self.journal,
            strategies: self.strategies.clone(),
            wins: self.wins.clone(),
            recent: self.recent.clone(),
        }
    }

    /// The memory of what the threads share, not counting the cache of needs.
    pub fn shared_bytes(&self) -> usize {
        let of_plans = self.strategies.iter().map(|all| all.plans.lock().bytes());
        let of_plans: usize = of_plans.sum();
        let of_wins = self.wins.lock().bytes();
        of_plans + of_wins + self.adviser.cache.lock().bytes()
    }

    pub fn grid(&self) -> &Grid {
        &self.threats.grid
    }

    /// Plays `point` for `mark`, or passes if it is `None`.
    pub fn place(&mut self, point: Option<Point>, mark: Mark) {
        let Some(point) = point else { return };
        self.threats.grid.place(point, mark);
        if let Some(strategies) = &mut self.strategies {
            strategies.resources.place(point, mark);
        }
    }

    /// Takes back the last `place`, which must have had the same arguments.
    pub fn undo(&mut self, point: Option<Point>, mark: Mark) {
        let Some(point) = point else { return };
        self.threats.grid.undo();
        if let Some(strategies) = &mut self.strategies {
            strategies.resources.remove(point, mark);
        }
    }

    /// The moves of `mark` that do not lose at once, in ascending order.
    pub fn moves(&self, mark: Mark) -> Vec<Point> {
        let grid = self.grid();
        let mut moves = match grid.parries(mark.other()) {
            Some(parries) => parries.iter().collect(),
            None => grid.free_points(),
        };
        moves.retain(|&point| grid.allows(point, mark));
        moves.sort_unstable();
        moves
    }

    /// Every move of the defender, still unanswered. Returns `None` if the defender wins at once or
    /// has no move, in which case nothing is proven.
    pub fn all_replies(&self, attacker: Mark) -> Option<Replies> {
        let (grid, defender) = (self.grid(), attacker.other());
        if grid.has(defender, MoveKind::Five) || !grid.can_move(defender) {
            return None;
        }
        let mut moves = self.moves(defender);
        if moves.is_empty() && self.strategies.is_some() {
            // No block helps, but a strategy still has to say how it wins after each.
            moves.extend(grid.moves(attacker, MoveKind::Five).iter());
        }
        Some(self.replies_among(moves, attacker))
    }

    /// Orders the replies. The strongest are tried first, since their answers also work against
    /// most others. Fours come last, when the wins that they merely delay are known.
    pub fn replies_among(&self, mut open: Vec<Point>, attacker: Mark) -> Replies {
        let grid = self.grid();
        open.sort_by_key(|&point| {
            let strength = |mark| grid.code(point, mark).strength();
            let is_four = grid.is(point, attacker.other(), MoveKind::Four);
            (!is_four, strength(Mark::X) + strength(Mark::O))
        });
        Replies {
            open,
            ..Replies::default()
        }
    }

    /// Records that `win` answers `reply`, which must still be among `replies`.
    pub fn record(&mut self, attacker: Mark, replies: &mut Replies, (reply, win): Answer) {
        match &mut self.strategies {
            Some(strategies) => {
                let refutations = strategies.refutations(attacker, win);
                let refutes = |point| refutations.binary_search(&point).is_ok();
                replies.answer(win, reply.is_none(), refutes);
            }
            None => replies.answer(win, reply.is_none(), |point| Some(point) != reply),
        }
    }

    /// Like `record`, but also answers the mirror images of the reply if the position is symmetric.
    pub fn record_with_images(&mut self, attacker: Mark, replies: &mut Replies, answer: Answer) {
        self.record(attacker, replies, answer);
        let (Some(reply), win) = answer else { return };
        let images: Vec<_> = (self.symmetries().into_iter())
            .map(|transform| {
                (
                    transform,
                    self.image(reply, transform),
                    self.image(win.point, transform),
                )
            })
            .collect();
        for (transform, reply, point) in images {
            if !replies.open.contains(&reply) && !replies.postponed.contains(&reply) {
                continue;
            }
            let strategy = match &self.strategies {
                Some(strategies) => strategies.mirror(win, transform).strategy,
                None => win.strategy,
            };
            self.record(attacker, replies, (Some(reply), Win { point, strategy }));
        }
    }

    /// The reflections and rotations that leave the position as it is, the identity aside.
    pub fn symmetries(&self) -> Vec<Transform> {
        let grid = self.grid();
        // The foul test has a work limit, so it could judge a move and its image differently.
        let holds =
            |&transform: &Transform| !grid.rule.restricts(Mark::X) && is_symmetric(grid, transform);
        Transform::all_but_identity(grid.shape)
            .filter(holds)
            .collect()
    }

    pub fn image(&self, point: Point, transform: Transform) -> Point {
        let grid = self.grid();
        grid.point(transform.apply(grid.shape, grid.cell(point)))
    }

    /// Whether a win of another position works here, with the attacker to move.
    pub fn works(&mut self, attacker: Mark, win: Win) -> bool {
        let works = |strategies: &mut Strategies| strategies.works(attacker, win);
        self.grid().is_free(win.point) && self.strategies.as_mut().is_some_and(works)
    }

    pub fn won(&self, winner: Mark, first: Option<Point>, strategy: StrategyId) -> ProvenWin {
        let strategies = self.strategies.as_ref();
        ProvenWin {
            winner,
            first: first.map(|point| self.grid().cell(point)),
            strategy,
            step: strategies.and_then(|strategies| strategies.step(strategy)),
        }
    }

    /// Builds one strategy from `replies`, which must all be answered.
    pub fn join(&self, replies: &Replies) -> Option<StrategyId> {
        match &self.strategies {
            Some(strategies) => strategies.join(&replies.answers),
            None => Some(StrategyId::default()),
        }
    }

    /// See [`Resources::far_gaps`].
    pub fn far_gaps(&self) -> Option<u8> {
        self.strategies.as_ref()?.resources.far_gaps()
    }
}

fn is_symmetric(grid: &Grid, transform: Transform) -> bool {
    let mark_at = |cell| grid.mark_at(grid.point(cell));
    let has_image = |cell| mark_at(cell) == mark_at(transform.apply(grid.shape, cell));
    // The moves that the search has played are the quickest way to tell that it is not.
    grid.played().all(|point| has_image(grid.cell(point))) && grid.shape.cells().all(has_image)
}
