//! The board on which the leaves of the tree are searched, and which replies each win there answers.

use super::Won;
use super::replies::Replies;
use super::standing::Standing;
use super::strategies::{Answer, Strategies, StrategyId, Win};
use crate::eval::patterns::{Grid, MoveKind, Point};
use crate::solver::journal::Journal;
use crate::solver::threats::ThreatSearch;
use tictactoe_rules::{FreestylePosition, Mark, Position, Transform};

/// The slots of the table of recent wins.
pub(super) const RECENT_SLOTS: usize = 1 << 16;

pub(super) struct Leaves<'a> {
    pub threats: ThreatSearch,
    /// `None` outside freestyle, where an extra mark can hurt and so no win answers another move.
    pub strategies: Option<Strategies<'a>>,
    /// By hash. One is taken only if its needs are met.
    pub recent: Vec<Option<(u64, Win)>>,
}

impl<'a> Leaves<'a> {
    /// `threats` must be at `position`.
    pub fn new(
        position: &Position,
        threats: ThreatSearch,
        journal: Option<&'a Journal>,
        cache_bytes: usize,
    ) -> Leaves<'a> {
        let strategies = FreestylePosition::new(position)
            .map(|position| Standing::new(position, &threats.grid))
            .map(|standing| Strategies::new(standing, journal, cache_bytes));
        Leaves {
            threats,
            strategies,
            recent: vec![None; RECENT_SLOTS],
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.threats.grid
    }

    /// `None` is a pass.
    pub fn place(&mut self, point: Option<Point>, mark: Mark) {
        let Some(point) = point else { return };
        self.threats.grid.place(point, mark);
        if let Some(strategies) = &mut self.strategies {
            strategies.standing.place(point, mark);
        }
    }

    /// Takes back the last `place`, given the same again.
    pub fn undo(&mut self, point: Option<Point>, mark: Mark) {
        let Some(point) = point else { return };
        self.threats.grid.undo();
        if let Some(strategies) = &mut self.strategies {
            strategies.standing.remove(point, mark);
        }
    }

    /// The moves of `mark` that do not lose at once, in rising order.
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

    /// All of the defender's moves are open. `None` if it wins at once or has no move, in which
    /// case nothing is claimed.
    pub fn all_replies(&self, attacker: Mark) -> Option<Replies> {
        let (grid, defender) = (self.grid(), attacker.other());
        if grid.has(defender, MoveKind::Five) || !grid.can_move(defender) {
            return None;
        }
        Some(self.replies_among(self.moves(defender), attacker))
    }

    /// The strongest come first, since their answers serve most others. Fours come last, when the
    /// answers that they only put off are known.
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

    /// With the defender to move, `win` follows `reply`, which must still be among `replies`.
    pub fn record(&mut self, attacker: Mark, replies: &mut Replies, (reply, win): Answer) {
        match &mut self.strategies {
            Some(strategies) => {
                let spoilers = strategies.spoilers(attacker, win);
                let spoils = |point| spoilers.binary_search(&point).is_ok();
                replies.answer(win, reply.is_none(), spoils);
            }
            None => replies.answer(win, reply.is_none(), |point| Some(point) != reply),
        }
    }

    /// The same, and also for the images of `reply` if the position is symmetric.
    pub fn record_with_images(&mut self, attacker: Mark, replies: &mut Replies, answer: Answer) {
        self.record(attacker, replies, answer);
        let (Some(reply), win) = answer else { return };
        let grid = &self.threats.grid;
        // Where fouls are too tangled to work out, their order could tell a move from its image.
        if grid.rule.restricts(Mark::X) {
            return;
        }
        let images: Vec<_> = Transform::all_but_identity(grid.shape)
            .filter(|&transform| is_symmetric(grid, transform))
            .map(|transform| {
                let image = |point| grid.point(transform.apply(grid.shape, grid.cell(point)));
                (transform, image(reply), image(win.point))
            })
            .collect();
        for (transform, reply, point) in images {
            if !replies.open.contains(&reply) && !replies.postponed.contains(&reply) {
                continue;
            }
            let strategy = match &mut self.strategies {
                Some(strategies) => strategies.mirror(win.strategy, transform),
                None => win.strategy,
            };
            self.record(attacker, replies, (Some(reply), Win { point, strategy }));
        }
    }

    /// Whether a win of another position works here, with the attacker to move.
    pub fn works(&mut self, attacker: Mark, win: Win) -> bool {
        let works = |strategies: &mut Strategies| strategies.works(attacker, win);
        self.grid().is_free(win.point) && self.strategies.as_mut().is_some_and(works)
    }

    pub fn won(&self, winner: Mark, first: Option<Point>, strategy: StrategyId) -> Won {
        let strategies = self.strategies.as_ref();
        Won {
            winner,
            first: first.map(|point| self.grid().cell(point)),
            step: strategies.and_then(|strategies| strategies.step(strategy)),
        }
    }

    /// Every one of `replies` must be answered.
    pub fn join(&mut self, replies: &Replies) -> StrategyId {
        let join = |strategies: &mut Strategies| strategies.join(&replies.answers);
        self.strategies.as_mut().map(join).unwrap_or_default()
    }
}

fn is_symmetric(grid: &Grid, transform: Transform) -> bool {
    let mark_at = |cell| grid.mark_at(grid.point(cell));
    let mut cells = grid.shape.cells();
    cells.all(|cell| mark_at(cell) == mark_at(transform.apply(grid.shape, cell)))
}
