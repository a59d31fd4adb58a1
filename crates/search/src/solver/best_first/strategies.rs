//! Winning strategies in freestyle, each with what it needs of a position. One strategy serves every
//! position that meets its needs, so they are this search's relevance zones.

use super::models::Models;
use super::standing::{FREE, OWN, Standing};
use crate::eval::patterns::Point;
use crate::solver::journal::{Journal, Kind, StepId, Token};
use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use tictactoe_rules::{Mark, Transform};

/// The empty cells that each of the defender's lines needs, so that one move completes none.
const MIN_GAPS: u8 = 2;
/// The slots of the table that finds a plan again.
const PLAN_SLOTS: usize = 1 << 16;
/// About what the allocator adds to a block.
const BLOCK_BYTES: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct StrategyId(u32);

/// The attacker's move, and the strategy after it. Outside freestyle that is a dummy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Win {
    pub point: Point,
    pub strategy: StrategyId,
}

/// The win after a move of the defender's. `None` is a pass, or any move that is not named.
pub(super) type Answer = (Option<Point>, Win);

/// With the defender to move.
#[derive(PartialEq, Eq, Hash)]
enum Plan {
    /// The attacker has completed this line.
    Line(usize),
    /// The pass comes first, and moves that share a win stand together.
    Answers(Rc<[Answer]>),
    /// Another strategy, reflected or rotated.
    Mirror(StrategyId, Transform),
}

struct Strategy {
    plan: Plan,
    step: Option<StepId>,
    /// By item, the least that it must offer. They are large, and worked out again once dropped.
    needs: Option<Rc<[u8]>>,
    keeps_needs: bool,
}

pub(super) struct Strategies<'a> {
    pub standing: Standing,
    journal: Option<&'a Journal>,
    all: Vec<Strategy>,
    models: Models,
    by_plan: Vec<StrategyId>,
    /// Those that have their needs, the oldest first.
    with_needs: VecDeque<StrategyId>,
    most_with_needs: usize,
    /// What the plans and the needs that are kept for good take.
    block_bytes: usize,
}

impl<'a> Strategies<'a> {
    /// Needs that can be dropped take up to `cache_bytes`.
    pub fn new(standing: Standing, journal: Option<&'a Journal>, cache_bytes: usize) -> Self {
        let room = (cache_bytes / (standing.items() + 2 * BLOCK_BYTES)).max(64);
        Strategies {
            most_with_needs: room - room / 4,
            models: Models::new(room / 4),
            standing,
            journal,
            all: Vec::new(),
            by_plan: vec![StrategyId::default(); PLAN_SLOTS],
            with_needs: VecDeque::new(),
            block_bytes: 0,
        }
    }

    /// Without the needs that can be dropped.
    pub fn bytes(&self) -> usize {
        self.all.capacity() * size_of::<Strategy>() + self.block_bytes
    }

    pub fn step(&self, id: StrategyId) -> Option<StepId> {
        self.all[id.0 as usize].step
    }

    /// `None` once the line is complete, and for a mirror.
    pub fn answers(&self, id: StrategyId) -> Option<Rc<[Answer]>> {
        match &self.all[id.0 as usize].plan {
            Plan::Line(_) | Plan::Mirror(..) => None,
            Plan::Answers(answers) => Some(answers.clone()),
        }
    }

    /// `attacker` completes a line on `point`.
    pub fn five(&mut self, attacker: Mark, point: Point) -> Option<Win> {
        let line = self.standing.line_completed(point, attacker)?;
        let strategy = self.add(Plan::Line(line));
        Some(Win { point, strategy })
    }

    /// `answers` must start with the pass, and name each of its spoilers with a win that works.
    pub fn join(&mut self, answers: &[Answer]) -> StrategyId {
        self.add(Plan::Answers(answers.into()))
    }

    pub fn mirror(&mut self, id: StrategyId, transform: Transform) -> StrategyId {
        self.add(Plan::Mirror(id, transform))
    }

    /// For a strategy so large that working its needs out again would take long.
    pub fn keep_needs(&mut self, id: StrategyId) {
        self.block_bytes += self.needs(id).len() + BLOCK_BYTES;
        self.all[id.0 as usize].keeps_needs = true;
    }

    /// Whether `win`, whose point must be empty, works here with `attacker` to move.
    pub fn works(&mut self, attacker: Mark, win: Win) -> bool {
        let needs = self.needs(win.strategy);
        self.standing.lack(attacker, win.point, &needs) == 0
    }

    pub fn add_model(&mut self, win: Win) {
        let needs = self.needs(win.strategy);
        self.models.add(&self.standing, win, needs);
    }

    /// The wins to try first here, with `attacker` to move.
    pub fn models(&self, attacker: Mark, count: usize) -> Vec<Win> {
        self.models.nearest(&self.standing, attacker, count)
    }

    /// In rising order, the defender's moves after which `win` no longer works.
    pub fn spoilers(&mut self, attacker: Mark, win: Win) -> Vec<Point> {
        let needs = self.needs(win.strategy);
        let mut spoilers = vec![win.point];
        self.standing.place(win.point, attacker);
        self.standing.add_spoilers(attacker, &needs, &mut spoilers);
        self.standing.remove(win.point, attacker);
        spoilers.sort_unstable();
        spoilers.dedup();
        spoilers
    }

    fn add(&mut self, plan: Plan) -> StrategyId {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&plan);
        let slot = hash as usize % PLAN_SLOTS;
        let known = self.by_plan[slot];
        if self
            .all
            .get(known.0 as usize)
            .is_some_and(|known| known.plan == plan)
        {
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
        // A checkpoint can hold a chain of any length, so this does not recurse. Each strategy waits
        // with its parts, and the needs of those that are done.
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
            let needs = self.work_out_needs(*id, done);
            waiting.pop();
            match waiting.last_mut() {
                Some((_, _, done)) => done.push(needs),
                None => return needs,
            }
        }
    }

    /// The strategies that `id` rests on. Of answers, one for each win, and the usual one last.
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

    fn work_out_needs(&mut self, id: StrategyId, of_parts: &[Rc<[u8]>]) -> Rc<[u8]> {
        let needs: Rc<[u8]> = match &self.all[id.0 as usize].plan {
            Plan::Line(line) => {
                let mut needs = vec![0; self.standing.items()];
                for point in self.standing.points_of(*line) {
                    needs[point.index()] = OWN;
                }
                needs.into()
            }
            Plan::Answers(answers) => self.needs_of_answers(answers, of_parts).into(),
            Plan::Mirror(_, transform) => self.standing.mirrored(&of_parts[0], *transform).into(),
        };
        if self.with_needs.len() >= self.most_with_needs
            && let Some(oldest) = self.with_needs.pop_front()
        {
            let oldest = &mut self.all[oldest.0 as usize];
            oldest.needs.take_if(|_| !oldest.keeps_needs);
        }
        self.with_needs.push_back(id);
        self.all[id.0 as usize].needs = Some(needs.clone());
        needs
    }

    /// `docs/proofs.md` gives the rule, and why it is enough.
    fn needs_of_answers(&self, answers: &[Answer], of_parts: &[Rc<[u8]>]) -> Vec<u8> {
        let first_line = self.standing.first_line();
        let mut all = vec![0; self.standing.items()];
        all[first_line..].fill(MIN_GAPS);
        // By item, how many of the named moves lie on it.
        let mut named = vec![0u8; all.len()];
        for (same_win, after) in by_win(answers).zip(of_parts) {
            let win = same_win[0].1;
            let mut needs = after.to_vec();
            for point in same_win.iter().filter_map(|answer| answer.0) {
                needs[point.index()] = FREE;
                named[point.index()] = 1;
                for &line in self.standing.lines_through(point) {
                    needs[line] = after[line].saturating_add(1);
                    named[line] = named[line].saturating_add(1);
                }
            }
            self.include(&mut all, needs, win.point);
        }
        // A move that is not named takes one from any item but what is named of it.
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

    /// Adds to `all` what it takes to play `point` and then meet `needs`.
    fn include(&self, all: &mut [u8], mut needs: Vec<u8>, point: Point) {
        needs[point.index()] = FREE;
        for &line in self.standing.lines_through(point) {
            needs[line] = 0;
        }
        for (most, need) in all.iter_mut().zip(needs) {
            *most = need.max(*most);
        }
    }

    fn write(&self, plan: &Plan, journal: &Journal) -> Option<StepId> {
        let cell = |point| Token::cell(self.standing.index_of(point));
        match plan {
            Plan::Line(line) => {
                let ends = self.standing.ends_of(*line)?;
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

    /// Takes back a step that `write` gave. `known` has the earlier ones.
    pub fn restore(
        &mut self,
        kind: Kind,
        step: StepId,
        tokens: &[Token],
        known: &HashMap<StepId, StrategyId>,
    ) -> Option<StrategyId> {
        let point = |token: Token| match token {
            Token::Number(index) => self.standing.point_at(index.into()),
            _ => None,
        };
        let win = |cell, step: Token| {
            let (point, strategy) = (point(cell)?, *known.get(&step.step()?)?);
            Some(Win { point, strategy })
        };
        let plan = match (kind, tokens) {
            (Kind::Line, &[first, last]) => {
                Plan::Line(self.standing.line_between(point(first)?, point(last)?)?)
            }
            (Kind::Mirror, &[Token::Step(original), Token::Number(number)]) => {
                Plan::Mirror(*known.get(&original)?, self.standing.transform(number)?)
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
