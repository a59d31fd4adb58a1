//! Winning strategies in freestyle, each with what it needs of a position. A strategy works in
//! every position that meets its needs, so the needs act as this search's relevance zones.
//! `mod.rs` defines item, needs, and usual and named answers.

use super::needs;
use super::plans::{Answer, BLOCK_BYTES, Needs, Plan, Plans, StrategyId, Win};
use super::resources::Resources;
use super::templates::Templates;
use crate::eval::patterns::Point;
use crate::solver::journal::{Journal, StepId};
use parking_lot::{Mutex, RwLock};
use std::sync::Arc;
use tictactoe_rules::{Mark, Transform};

/// One thread's view of the strategies. A clone has its own position, and shares the rest.
#[derive(Clone)]
pub(super) struct Strategies<'a> {
    pub resources: Resources,
    pub plans: Arc<Mutex<Plans<'a>>>,
    templates: Arc<RwLock<Templates>>,
}

impl<'a> Strategies<'a> {
    /// The cache of needs takes up to `cache_bytes`.
    pub fn new(resources: Resources, journal: Option<&'a Journal>, cache_bytes: usize) -> Self {
        let room = (cache_bytes / (resources.items() + 2 * BLOCK_BYTES)).max(64);
        Strategies {
            resources,
            plans: Arc::new(Mutex::new(Plans::new(journal, room - room / 4))),
            templates: Arc::new(RwLock::new(Templates::new(room / 4))),
        }
    }

    pub fn step(&self, id: StrategyId) -> Option<StepId> {
        self.plans.lock().step(id)
    }

    /// The strategy's answers, or `None` if it is a completed line.
    pub fn answers(&self, id: StrategyId) -> Option<Arc<[Answer]>> {
        let mut transforms = Vec::new();
        let mut plan = self.plans.lock().plan(id);
        while let Plan::Mirror(original, transform) = plan {
            transforms.push(transform);
            plan = self.plans.lock().plan(original);
        }
        let Plan::Answers(answers) = plan else {
            return None;
        };
        Some(transforms.iter().rfold(answers, |answers, &transform| {
            let image = |&(reply, win): &Answer| {
                let reply = reply.map(|point| self.resources.image(point, transform));
                (reply, self.mirror(win, transform))
            };
            answers.iter().map(image).collect()
        }))
    }

    /// The win in which `attacker` completes a line on `point`.
    pub fn five(&self, attacker: Mark, point: Point) -> Option<Win> {
        let line = self.resources.line_completed(point, attacker)?;
        let strategy = self.add(Plan::Line(line));
        Some(Win { point, strategy })
    }

    /// `answers` must start with the pass, and answer each move that refutes the win after a pass.
    /// It fails if one of the moves may not be used.
    pub fn join(&self, answers: &[Answer]) -> Option<StrategyId> {
        let mut moves = (answers.iter()).flat_map(|(reply, win)| reply.iter().chain([&win.point]));
        let is_usable = moves.all(|&point| self.resources.may_use(point));
        is_usable.then(|| self.add(Plan::Answers(answers.into())))
    }

    /// The points that a strategy needs anything of.
    pub fn points_used(&mut self, id: StrategyId) -> Vec<Point> {
        let needs = self.needs(id);
        let used = (0..self.resources.first_line()).filter(|&item| needs[item] > 0);
        used.filter_map(|item| Point::from_bits(item as u16))
            .collect()
    }

    pub fn mirror(&self, win: Win, transform: Transform) -> Win {
        Win {
            point: self.resources.image(win.point, transform),
            strategy: self.add(Plan::Mirror(win.strategy, transform)),
        }
    }

    /// Keeps the needs of a strategy permanently, because they would take long to compute again.
    pub fn keep_needs(&mut self, id: StrategyId) {
        let needs = self.needs(id);
        self.plans.lock().keep_needs(id, needs);
    }

    /// Whether `win`, whose point must be empty, works here with `attacker` to move.
    pub fn works(&mut self, attacker: Mark, win: Win) -> bool {
        let needs = self.needs(win.strategy);
        self.resources.shortfall(attacker, win.point, &needs, 0) == 0
    }

    pub fn add_template(&mut self, win: Win) {
        let needs = self.needs(win.strategy);
        self.templates.write().add(&self.resources, win, needs);
    }

    /// The wins to try first here, with `attacker` to move.
    pub fn templates(&self, attacker: Mark, count: usize) -> Vec<Win> {
        let templates = self.templates.read();
        templates.nearest(&self.resources, attacker, count)
    }

    /// The defender's moves after which `win` no longer works, in ascending order.
    pub fn refutations(&mut self, attacker: Mark, win: Win) -> Vec<Point> {
        let needs = self.needs(win.strategy);
        let mut refutations = vec![win.point];
        self.resources.place(win.point, attacker);
        self.resources
            .add_refutations(attacker, &needs, &mut refutations);
        self.resources.remove(win.point, attacker);
        refutations.sort_unstable();
        refutations.dedup();
        refutations
    }

    fn add(&self, plan: Plan) -> StrategyId {
        self.plans.lock().add(plan, &self.resources)
    }

    fn needs(&mut self, id: StrategyId) -> Needs {
        // A checkpoint can hold a chain of any length, so this uses a stack instead of recursion.
        let mut waiting = match self.cached_needs(id) {
            Ok(needs) => return needs,
            Err(unknown) => vec![unknown],
        };
        loop {
            let last = waiting.last_mut().expect("the first returns");
            if let Some(&part) = last.parts.get(last.of_parts.len()) {
                match self.cached_needs(part) {
                    Ok(needs) => last.of_parts.push(needs),
                    Err(unknown) => waiting.push(unknown),
                }
                continue;
            }
            let needs = needs::of_plan(&last.plan, &last.of_parts, &mut self.resources);
            self.plans.lock().cache_needs(last.id, needs.clone());
            waiting.pop();
            match waiting.last_mut() {
                Some(parent) => parent.of_parts.push(needs),
                None => return needs,
            }
        }
    }

    fn cached_needs(&self, id: StrategyId) -> Result<Needs, UnknownNeeds> {
        let plans = self.plans.lock();
        plans.cached_needs(id).ok_or_else(|| {
            let plan = plans.plan(id);
            UnknownNeeds {
                id,
                parts: needs::parts(&plan),
                plan,
                of_parts: Vec::new(),
            }
        })
    }
}

/// A strategy whose needs are being worked out.
struct UnknownNeeds {
    id: StrategyId,
    plan: Plan,
    parts: Vec<StrategyId>,
    /// The needs of the parts that are done.
    of_parts: Vec<Needs>,
}
