//! Winning strategies in freestyle, each with what it needs of a position. A strategy works in
//! every position that meets its needs, so the needs act as this search's relevance zones.
//! `mod.rs` defines item, needs, and usual and named answers.

use super::resources::{FREE, OWN, Resources};
use super::templates::Templates;
use crate::eval::patterns::Point;
use crate::solver::journal::{Journal, Kind, StepId, Token};
use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use tictactoe_rules::{Mark, Transform};

/// The empty cells that each of the defender's lines needs, so that one move completes none.
const MIN_GAPS: u8 = 2;
/// The size of the hash table that finds an existing plan.
const PLAN_SLOTS: usize = 1 << 16;
/// The allocator's approximate overhead for each block.
const BLOCK_BYTES: usize = 32;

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

/// How the attacker wins, with the defender to move.
#[derive(PartialEq, Eq, Hash)]
enum Plan {
    /// The attacker has completed this line.
    Line(usize),
    /// An answer to each move. The pass comes first, and moves that share a win are adjacent.
    Answers(Rc<[Answer]>),
    /// Another strategy, reflected or rotated.
    Mirror(StrategyId, Transform),
}

struct Strategy {
    plan: Plan,
    step: Option<StepId>,
    /// The minimum value of each item. These arrays are large, so they are only cached.
    needs: Option<Rc<[u8]>>,
    keeps_needs: bool,
}

pub(super) struct Strategies<'a> {
    pub resources: Resources,
    journal: Option<&'a Journal>,
    all: Vec<Strategy>,
    templates: Templates,
    by_plan: Vec<StrategyId>,
    /// The strategies whose needs are cached, the oldest first.
    with_needs: VecDeque<StrategyId>,
    max_with_needs: usize,
    /// The memory taken by the plans, and by the needs that are never dropped.
    block_bytes: usize,
}

impl<'a> Strategies<'a> {
    /// The cache of needs takes up to `cache_bytes`.
    pub fn new(resources: Resources, journal: Option<&'a Journal>, cache_bytes: usize) -> Self {
        let room = (cache_bytes / (resources.items() + 2 * BLOCK_BYTES)).max(64);
        Strategies {
            max_with_needs: room - room / 4,
            templates: Templates::new(room / 4),
            resources,
            journal,
            all: Vec::new(),
            by_plan: vec![StrategyId::default(); PLAN_SLOTS],
            with_needs: VecDeque::new(),
            block_bytes: 0,
        }
    }

    /// The memory in use, not counting the cache of needs.
    pub fn bytes(&self) -> usize {
        self.all.capacity() * size_of::<Strategy>() + self.block_bytes
    }

    pub fn step(&self, id: StrategyId) -> Option<StepId> {
        self.all[id.0 as usize].step
    }

    /// The strategy's answers, or `None` if it is a completed line or a mirror.
    pub fn answers(&self, id: StrategyId) -> Option<Rc<[Answer]>> {
        match &self.all[id.0 as usize].plan {
            Plan::Line(_) | Plan::Mirror(..) => None,
            Plan::Answers(answers) => Some(answers.clone()),
        }
    }

    /// The win in which `attacker` completes a line on `point`.
    pub fn five(&mut self, attacker: Mark, point: Point) -> Option<Win> {
        let line = self.resources.line_completed(point, attacker)?;
        let strategy = self.add(Plan::Line(line));
        Some(Win { point, strategy })
    }

    /// `answers` must start with the pass, and answer each move that refutes the win after a pass.
    pub fn join(&mut self, answers: &[Answer]) -> StrategyId {
        self.add(Plan::Answers(answers.into()))
    }

    pub fn mirror(&mut self, id: StrategyId, transform: Transform) -> StrategyId {
        self.add(Plan::Mirror(id, transform))
    }

    /// Keeps the needs of a strategy permanently, because they would take long to compute again.
    pub fn keep_needs(&mut self, id: StrategyId) {
        self.block_bytes += self.needs(id).len() + BLOCK_BYTES;
        self.all[id.0 as usize].keeps_needs = true;
    }

    /// Whether `win`, whose point must be empty, works here with `attacker` to move.
    pub fn works(&mut self, attacker: Mark, win: Win) -> bool {
        let needs = self.needs(win.strategy);
        self.resources.shortfall(attacker, win.point, &needs) == 0
    }

    pub fn add_template(&mut self, win: Win) {
        let needs = self.needs(win.strategy);
        self.templates.add(&self.resources, win, needs);
    }

    /// The wins to try first here, with `attacker` to move.
    pub fn templates(&self, attacker: Mark, count: usize) -> Vec<Win> {
        self.templates.nearest(&self.resources, attacker, count)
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

    fn add(&mut self, plan: Plan) -> StrategyId {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&plan);
        let slot = hash as usize % PLAN_SLOTS;
        let known = self.by_plan[slot];
        let existing = self.all.get(known.0 as usize);
        if existing.is_some_and(|strategy| strategy.plan == plan) {
            return known;
        }
        let step = self.journal.and_then(|journal| self.write(&plan, journal));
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

    fn needs(&mut self, id: StrategyId) -> Rc<[u8]> {
        if let Some(needs) = &self.all[id.0 as usize].needs {
            return needs.clone();
        }
        // A checkpoint can hold a chain of any length, so this uses a stack instead of recursion.
        // Each entry has a strategy, its parts, and the needs of the parts that are done.
        let mut waiting = vec![(id, self.parts(id), Vec::new())];
        loop {
            let (id, parts, done) = waiting.last_mut().expect("the first returns");
            if let Some(&part) = parts.get(done.len()) {
                match &self.all[part.0 as usize].needs {
                    Some(needs) => done.push(needs.clone()),
                    None => waiting.push((part, self.parts(part), Vec::new())),
                }
                continue;
            }
            let needs = self.compute_needs(*id, done);
            waiting.pop();
            match waiting.last_mut() {
                Some((_, _, done)) => done.push(needs),
                None => return needs,
            }
        }
    }

    /// Returns the strategies that `id` depends on. For `Plan::Answers` that is one for each run of
    /// named moves with the same win, and then that of the usual win.
    fn parts(&self, id: StrategyId) -> Vec<StrategyId> {
        match &self.all[id.0 as usize].plan {
            Plan::Line(_) => Vec::new(),
            Plan::Answers(answers) => by_win(answers)
                .map(|same_win| same_win[0].1.strategy)
                .chain([answers[0].1.strategy])
                .collect(),
            Plan::Mirror(original, _) => vec![*original],
        }
    }

    fn compute_needs(&mut self, id: StrategyId, of_parts: &[Rc<[u8]>]) -> Rc<[u8]> {
        let needs: Rc<[u8]> = match &self.all[id.0 as usize].plan {
            Plan::Line(line) => {
                let mut needs = vec![0; self.resources.items()];
                for point in self.resources.points_of(*line) {
                    needs[point.index()] = OWN;
                }
                needs.into()
            }
            Plan::Answers(answers) => self.needs_of_answers(answers, of_parts).into(),
            Plan::Mirror(_, transform) => self.resources.mirrored(&of_parts[0], *transform).into(),
        };
        if self.with_needs.len() >= self.max_with_needs
            && let Some(oldest) = self.with_needs.pop_front()
        {
            let oldest = &mut self.all[oldest.0 as usize];
            oldest.needs.take_if(|_| !oldest.keeps_needs);
        }
        self.with_needs.push_back(id);
        self.all[id.0 as usize].needs = Some(needs.clone());
        needs
    }

    /// Combines the needs of the answers, `of_parts`, into those of the whole strategy.
    /// `docs/proofs.md` gives the rule, and why it is enough.
    fn needs_of_answers(&self, answers: &[Answer], of_parts: &[Rc<[u8]>]) -> Vec<u8> {
        let first_line = self.resources.first_line();
        let mut all = vec![0; self.resources.items()];
        all[first_line..].fill(MIN_GAPS);
        // By item, how many of the named moves lie on it.
        let mut named = vec![0u8; all.len()];
        for (same_win, after) in by_win(answers).zip(of_parts) {
            let win = same_win[0].1;
            let mut needs = after.to_vec();
            for point in same_win.iter().filter_map(|answer| answer.0) {
                needs[point.index()] = FREE;
                named[point.index()] = 1;
                for &line in self.resources.lines_through(point) {
                    needs[line] = after[line].saturating_add(1);
                    named[line] = named[line].saturating_add(1);
                }
            }
            self.include(&mut all, needs, win.point);
        }
        // A reply that is not named can lower an item's value by one, so the usual win needs one
        // more. That is unnecessary where the named replies on the item are as many as its need.
        let usual = answers[0].1;
        let mut needs = of_parts[of_parts.len() - 1].to_vec();
        for (need, named) in needs.iter_mut().zip(named) {
            *need = need.saturating_add(u8::from(named < *need));
        }
        for need in &mut needs[..first_line] {
            *need = OWN.min(*need);
        }
        self.include(&mut all, needs, usual.point);
        all
    }

    /// Raises `all` so that the attacker can play `point` and then meet `needs`.
    fn include(&self, all: &mut [u8], mut needs: Vec<u8>, point: Point) {
        needs[point.index()] = FREE;
        for &line in self.resources.lines_through(point) {
            needs[line] = 0;
        }
        for (max, need) in all.iter_mut().zip(needs) {
            *max = need.max(*max);
        }
    }

    fn write(&self, plan: &Plan, journal: &Journal) -> Option<StepId> {
        let cell = |point| Token::cell(self.resources.index_of(point));
        match plan {
            Plan::Line(line) => {
                let ends = self.resources.ends_of(*line)?;
                journal.step(Kind::Line, ends.map(cell))
            }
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
        kind: Kind,
        step: StepId,
        tokens: &[Token],
        known: &HashMap<StepId, StrategyId>,
    ) -> Option<StrategyId> {
        let point = |token: Token| match token {
            Token::Number(index) => self.resources.point_at(index.into()),
            _ => None,
        };
        let win = |cell, step: Token| {
            let (point, strategy) = (point(cell)?, *known.get(&step.step()?)?);
            Some(Win { point, strategy })
        };
        let plan = match (kind, tokens) {
            (Kind::Line, &[first, last]) => {
                Plan::Line(self.resources.line_between(point(first)?, point(last)?)?)
            }
            (Kind::Mirror, &[Token::Step(original), Token::Number(number)]) => {
                Plan::Mirror(*known.get(&original)?, self.resources.transform(number)?)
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

/// The named moves, in runs that share a win.
fn by_win(answers: &[Answer]) -> impl Iterator<Item = &[Answer]> {
    answers[1..].chunk_by(|a, b| a.1 == b.1)
}
