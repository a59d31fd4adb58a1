//! Wins without a tree: by forcing moves, or by playing the way that won a like position. In
//! freestyle each comes with its whole strategy.

use super::Won;
use super::advice::Hints;
use super::replies::Replies;
use super::standing::Standing;
use super::strategies::{Answer, Strategies, StrategyId, Win};
use crate::budget::{Meter, Spent};
use crate::eval::patterns::{Grid, MoveKind, Point};
use crate::rules::{Board, Mark, Rule, Transform};
use crate::solver::journal::Journal;
use crate::solver::threats::ThreatSearch;
use std::ops::RangeInclusive;

/// The slots of the table of recent wins.
const RECENT_SLOTS: usize = 1 << 16;
/// Going through this many of a strategy's needs counts as one node.
const ITEMS_A_NODE: usize = 512;

/// What a search for a quick win may use.
#[derive(Clone, Copy, Default)]
pub(super) struct Means<'m> {
    /// The win of a like position, to play here as far as it goes.
    pub model: Option<Win>,
    /// The answers to the defender's other moves. They still serve once a four is blocked.
    pub siblings: &'m [Answer],
    /// The guide's moves for a win by threats.
    pub hints: Option<&'m Hints>,
    /// The most threats before a closing VCF.
    pub threats: u8,
    /// The nodes for a run of any fours, where none is found in which each follows from the last.
    pub any_fours: u64,
}

pub(super) struct Leaves<'a> {
    threats: ThreatSearch,
    /// `None` outside freestyle, where an extra mark can hurt and so no win answers another move.
    pub strategies: Option<Strategies<'a>>,
    /// By hash. One is taken only if its needs are met.
    recent: Vec<Option<(u64, Win)>>,
}

impl<'a> Leaves<'a> {
    /// `threats` must be at `board`.
    pub fn new(
        board: &Board,
        threats: ThreatSearch,
        journal: Option<&'a Journal>,
        cache_bytes: usize,
    ) -> Leaves<'a> {
        let strategies = (threats.grid.rule == Rule::Freestyle)
            .then(|| Strategies::new(Standing::new(board, &threats.grid), journal, cache_bytes));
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

    /// All of the defender's moves are open. `None` if it wins at once or has no move.
    pub fn all_replies(&self, attacker: Mark) -> Option<Replies> {
        let (grid, defender) = (self.grid(), attacker.other());
        if grid.has(defender, MoveKind::Five) || !grid.can_move(defender) {
            return None;
        }
        Some(self.replies_among(self.moves(defender), attacker))
    }

    /// The strongest come first, since their answers serve most others. Fours come last, when the
    /// answers that they only put off are known.
    fn replies_among(&self, mut open: Vec<Point>, attacker: Mark) -> Replies {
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

    /// An OR node: the attacker is to move.
    pub fn attack(
        &mut self,
        attacker: Mark,
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        let Some(strategies) = &mut self.strategies else {
            return self.by_threats(attacker, 0..=means.threats, means, meter);
        };
        meter.charge(1 + (strategies.standing.items() / ITEMS_A_NODE) as u64)?;

        // Step 1. A five.
        if let Some(point) = self.threats.grid.moves(attacker, MoveKind::Five).first() {
            return Ok(strategies.five(attacker, point));
        }

        // Step 2. A strategy that works as it is.
        let hash = self.grid().hash(attacker);
        let slot = hash as usize % RECENT_SLOTS;
        let recent = self.recent[slot].filter(|&(known, _)| known == hash);
        let mut known = recent.map(|(_, win)| win).into_iter().chain(means.model);
        if let Some(win) = known.find(|&win| self.works(attacker, win)) {
            return Ok(Some(win));
        }

        // Step 3. A run of fours.
        let mut found = self.by_threats(attacker, 0..=0, means, meter)?;
        if found.is_none() && means.any_fours > 0 {
            let search = |meter: &mut Meter| self.threats.prove(attacker, attacker, 0, meter);
            if let Ok(Some(run)) = meter.capped(means.any_fours, search)
                && let Some(point) = run.point
            {
                found = self.try_move(attacker, point, &[], means, meter)?;
            }
        }

        // Step 4. The guide's move.
        if found.is_none()
            && let Some(&point) = means.hints.and_then(|hints| hints.get(&hash))
            && self.grid().is_free(point)
        {
            found = self.try_move(attacker, point, &[], means, meter)?;
        }

        // Step 5. The model's moves, each of which is proven afresh where its needs are not met.
        if found.is_none() {
            found = self.follow_model(attacker, means, meter)?;
        }

        // Step 6. Threats.
        if found.is_none() {
            found = self.by_threats(attacker, 1..=means.threats, means, meter)?;
        }
        if let Some(win) = found {
            self.recent[slot] = Some((hash, win));
        }
        Ok(found)
    }

    /// A win by the fewest `threats`.
    fn by_threats(
        &mut self,
        attacker: Mark,
        threats: RangeInclusive<u8>,
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        for depth in threats {
            let found = self.threats.attack(attacker, depth, meter)?;
            let Some(point) = found.and_then(|win| win.point) else {
                continue;
            };
            if self.strategies.is_some() {
                return self.try_move(attacker, point, &[], means, meter);
            }
            let strategy = StrategyId::default();
            return Ok(Some(Win { point, strategy }));
        }
        Ok(None)
    }

    fn follow_model(
        &mut self,
        attacker: Mark,
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        let block = match self.grid().parries(attacker.other()) {
            Some(parries) if parries.is_empty() => return Ok(None),
            parries => parries.and_then(|parries| parries.iter().next()),
        };
        let is_playable = |model: &Win| {
            self.grid().is_free(model.point) && block.is_none_or(|block| block == model.point)
        };
        // Threats would mend more, and cost more than that saves.
        let means = Means {
            threats: 0,
            ..means
        };
        let answers_of = |model: Win| self.strategies.as_ref()?.answers(model.strategy);
        match (means.model.filter(is_playable), block) {
            (Some(model), _) => match answers_of(model) {
                Some(answers) => self.try_move(attacker, model.point, &answers, means, meter),
                None => Ok(None),
            },
            (None, Some(block)) if !means.siblings.is_empty() => {
                self.try_move(attacker, block, means.siblings, means, meter)
            }
            _ => Ok(None),
        }
    }

    /// `point` must complete no line.
    pub fn try_move(
        &mut self,
        attacker: Mark,
        point: Point,
        models: &[Answer],
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        self.place(Some(point), attacker);
        let strategy = self.defend(attacker, models, means, meter);
        self.undo(Some(point), attacker);
        Ok(strategy?.map(|strategy| Win { point, strategy }))
    }

    /// An AND node in freestyle: the defender is to move. `models` are a like position's answers.
    pub fn defend(
        &mut self,
        attacker: Mark,
        models: &[Answer],
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<StrategyId>, Spent> {
        let defender = attacker.other();
        if self.grid().has(defender, MoveKind::Five) {
            return Ok(None);
        }
        let means_for = |reply| {
            let same = models.iter().find(|answer| answer.0 == reply);
            Means {
                model: same.or(models.first()).map(|answer| answer.1),
                siblings: &[],
                ..means
            }
        };
        let usual = self.attack(attacker, means_for(None), meter)?;
        let (Some(usual), Some(strategies)) = (usual, &mut self.strategies) else {
            return Ok(None);
        };
        let spoilers = strategies.spoilers(attacker, usual);
        let mut replies = self.replies_among(spoilers, attacker);
        replies.answers.push((None, usual));
        while let Some(&point) = replies.open.last() {
            let reply = Some(point);
            let means = Means {
                siblings: &replies.answers,
                ..means_for(reply)
            };
            self.place(reply, defender);
            let mut others = models.chunk_by(|a, b| a.1 == b.1).map(|same| same[0].1);
            let win = match others.find(|&win| self.works(attacker, win)) {
                None => self.attack(attacker, means, meter),
                known => Ok(known),
            };
            self.undo(reply, defender);
            match win? {
                Some(win) => self.record(attacker, &mut replies, (reply, win)),
                None => return Ok(None),
            }
        }
        Ok(Some(self.join(&replies)))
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
