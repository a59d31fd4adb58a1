//! Every strategy that the search has found, which all threads share, and how each is written to
//! the journal. `mod.rs` defines the terms.

use super::resources::Resources;
use crate::eval::patterns::Point;
use crate::solver::journal::{Journal, Kind, StepId, Token};
use rustc_hash::FxBuildHasher;
use std::collections::{HashMap, VecDeque};
use std::hash::BuildHasher;
use std::sync::Arc;
use tictactoe_rules::Transform;

/// The size of the hash table that finds an existing plan.
const PLAN_SLOTS: usize = 1 << 16;
/// The allocator's approximate overhead for each block.
pub(super) const BLOCK_BYTES: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct StrategyId(u32);

/// The attacker's move, and the strategy after it. Outside freestyle the strategy is a dummy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Win {
    pub point: Point,
    pub strategy: StrategyId,
}

/// The win after a move of the defender's. `None` is a pass, or any move that is not named.
pub(super) type Answer = (Option<Point>, Win);

/// The minimum value of each item.
pub(super) type Needs = Arc<[u8]>;

/// How the attacker wins, with the defender to move.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Plan {
    /// The attacker has completed this line.
    Line(usize),
    /// An answer to each move. The pass comes first, and moves that share a win are adjacent.
    Answers(Arc<[Answer]>),
    /// Another strategy, reflected or rotated.
    Mirror(StrategyId, Transform),
}

struct Strategy {
    plan: Plan,
    step: Option<StepId>,
    /// These arrays are large, so they are only cached.
    needs: Option<Needs>,
    keeps_needs: bool,
}

pub(super) struct Plans<'a> {
    journal: Option<&'a Journal>,
    all: Vec<Strategy>,
    by_plan: Vec<StrategyId>,
    /// The strategies whose needs are cached, the oldest first.
    with_needs: VecDeque<StrategyId>,
    max_with_needs: usize,
    /// The memory taken by the plans, and by the needs that are never dropped.
    block_bytes: usize,
}

impl<'a> Plans<'a> {
    pub fn new(journal: Option<&'a Journal>, max_with_needs: usize) -> Plans<'a> {
        Plans {
            journal,
            all: Vec::new(),
            by_plan: vec![StrategyId::default(); PLAN_SLOTS],
            with_needs: VecDeque::new(),
            max_with_needs,
            block_bytes: 0,
        }
    }

    /// The memory in use, not counting the cache of needs.
    pub fn bytes(&self) -> usize {
        self.all.capacity() * size_of::<Strategy>() + self.block_bytes
    }

    pub fn plan(&self, id: StrategyId) -> Plan {
        self.all[id.0 as usize].plan.clone()
    }

    pub fn step(&self, id: StrategyId) -> Option<StepId> {
        self.all[id.0 as usize].step
    }

    pub fn cached_needs(&self, id: StrategyId) -> Option<Needs> {
        self.all[id.0 as usize].needs.clone()
    }

    pub fn cache_needs(&mut self, id: StrategyId, needs: Needs) {
        if self.with_needs.len() >= self.max_with_needs
            && let Some(oldest) = self.with_needs.pop_front()
        {
            let oldest = &mut self.all[oldest.0 as usize];
            oldest.needs.take_if(|_| !oldest.keeps_needs);
        }
        self.with_needs.push_back(id);
        self.all[id.0 as usize].needs = Some(needs);
    }

    /// Keeps the needs of a strategy permanently.
    pub fn keep_needs(&mut self, id: StrategyId, needs: Needs) {
        self.block_bytes += needs.len() + BLOCK_BYTES;
        let strategy = &mut self.all[id.0 as usize];
        (strategy.needs, strategy.keeps_needs) = (Some(needs), true);
    }

    /// The strategy with this plan, which is added unless the same plan was added recently.
    pub fn add(&mut self, plan: Plan, resources: &Resources) -> StrategyId {
        let slot = FxBuildHasher.hash_one(&plan) as usize % PLAN_SLOTS;
        let known = self.by_plan[slot];
        let existing = self.all.get(known.0 as usize);
        if existing.is_some_and(|strategy| strategy.plan == plan) {
            return known;
        }
        let step = self.write(&plan, resources);
        self.by_plan[slot] = self.push(plan, step);
        self.by_plan[slot]
    }

    fn push(&mut self, plan: Plan, step: Option<StepId>) -> StrategyId {
        if let Plan::Answers(answers) = &plan {
            self.block_bytes += size_of_val(&answers[..]) + BLOCK_BYTES;
        }
        self.all.push(Strategy {
            plan,
            step,
            needs: None,
            keeps_needs: false,
        });
        StrategyId(self.all.len() as u32 - 1)
    }

    fn write(&self, plan: &Plan, resources: &Resources) -> Option<StepId> {
        let journal = self.journal?;
        let cell = |point| Token::cell(resources.index_of(point));
        match plan {
            Plan::Line(line) => journal.step(Kind::Line, resources.ends_of(*line)?.map(cell)),
            Plan::Answers(answers) => {
                let mut tokens = Vec::with_capacity(3 * answers.len());
                for &(point, win) in answers.iter() {
                    tokens.extend(point.map(cell));
                    tokens.extend([cell(win.point), Token::Step(self.step(win.strategy)?)]);
                }
                journal.step(Kind::Reply, tokens)
            }
            Plan::Mirror(original, transform) => {
                let original = Token::Step(self.step(*original)?);
                journal.step(Kind::Mirror, [original, Token::Number(transform.number())])
            }
        }
    }

    /// Restores a strategy from a step that `write` wrote. `known` maps the earlier steps.
    pub fn restore(
        &mut self,
        (kind, step, tokens): (Kind, StepId, &[Token]),
        known: &HashMap<StepId, StrategyId>,
        resources: &Resources,
    ) -> Option<StrategyId> {
        let point = |token: Token| match token {
            Token::Number(index) => resources.point_at(index.into()),
            _ => None,
        };
        let win = |cell, step: Token| {
            let (point, strategy) = (point(cell)?, *known.get(&step.step()?)?);
            Some(Win { point, strategy })
        };
        let plan = match (kind, tokens) {
            (Kind::Line, &[first, last]) => {
                Plan::Line(resources.line_between(point(first)?, point(last)?)?)
            }
            (Kind::Mirror, &[Token::Step(original), Token::Number(number)]) => {
                Plan::Mirror(*known.get(&original)?, resources.transform(number)?)
            }
            (Kind::Reply, &[cell, usual, ref named @ ..]) => {
                let mut answers = vec![(None, win(cell, usual)?)];
                for &[named, cell, next] in named.as_chunks().0 {
                    answers.push((Some(point(named)?), win(cell, next)?));
                }
                Plan::Answers(answers.into())
            }
            _ => return None,
        };
        Some(self.push(plan, Some(step)))
    }
}
