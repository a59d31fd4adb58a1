//! The part of a proof that is still open. Scores are the attacker's.

use super::advice::{FORCED, SURE};
use super::replies::Replies;
use crate::eval::patterns::Point;
use std::ops::Range;

/// What a move's score is taken to lose with each doubling of the nodes spent on it.
const COST_OF_DOUBLING: i32 = 35;
/// That starts at this many nodes.
const FIRST_EFFORT: u64 = 50_000;
/// What it gains once it has beaten a first reply, since most moves that do go on to win.
const PAST_THE_HARDEST: i32 = 300;
/// How much worse than the last one the guide's next move is expected to be.
const NEXT_MOVE_LOSS: i32 = 40;

/// The guide's first search for a move.
const ADVICE_NODES: u64 = 40_000;
/// The most that a move at the root can deserve. It halves with each later move.
const MAX_ADVICE_NODES: u64 = 8_000_000;
/// Advice on another move gets this part of what the moves before it have cost, up to the most.
const EFFORT_SHARE: u64 = 16;
const MAX_NODES_BY_EFFORT: u64 = 4_000_000;
/// A score between these leaves the choice of a move in doubt.
const DOUBTFUL: Range<i32> = 150..860;
/// The proof of a win is about twice as large for each of these by which its score is lower.
const SCORE_A_DOUBLING: i32 = 80;

/// The guide's nodes that a move with this score deserves, `plies` from the root. A wrong choice
/// costs about as much as the proof of a right one.
pub(super) fn deserved_nodes(score: i32, plies: usize) -> u64 {
    if !DOUBTFUL.contains(&score) {
        return ADVICE_NODES;
    }
    let doublings = 1 + (DOUBTFUL.end - score) / SCORE_A_DOUBLING;
    let most = MAX_ADVICE_NODES >> (plies / 2).min(32);
    most.min(ADVICE_NODES << doublings)
}

/// An OR node: the attacker is to move.
pub(super) struct Attack {
    /// The moves that are being tried.
    pub tries: Vec<(Point, Defence)>,
    /// Those, and the ones that were refuted.
    pub taken: Vec<Point>,
    /// The expected score of the best other move, while there is one.
    pub untried: Option<i32>,
    /// The guide's nodes for that move, if a shorter search has left it in doubt.
    deeper_nodes: u64,
}

/// An AND node: the defender is to move. One reply is worked on at a time, the hardest first, so that
/// a move that does not win is given up early.
pub struct Defence {
    pub score: i32,
    /// The score before any reply was tried.
    pub advised_score: i32,
    /// The nodes spent on it.
    pub effort: u64,
    /// Whether the guide has seen the win to its end, so that no reply is harder than another.
    pub is_forced: bool,
    /// The guide's reply.
    pub expected: Option<Point>,
    /// `None` until the first visit.
    pub replies: Option<Replies>,
    /// The reply in work. `None` in its place is a pass.
    pub current: Option<(Option<Point>, Attack)>,
}

impl Attack {
    pub fn new(score: i32) -> Attack {
        Attack {
            tries: Vec::new(),
            taken: Vec::new(),
            untried: Some(score),
            deeper_nodes: 0,
        }
    }

    pub fn score(&self) -> i32 {
        let scores = self.tries.iter().map(|(_, defence)| defence.score);
        scores.chain(self.untried).max().unwrap_or(-FORCED)
    }

    fn effort(&self) -> u64 {
        self.tries.iter().map(|(_, defence)| defence.effort).sum()
    }

    /// How much another visit promises. `None` if there is nothing left to try.
    pub fn priority(&self) -> Option<i32> {
        let priorities = self.tries.iter().map(|(_, defence)| defence.priority());
        priorities.chain(self.untried).max()
    }

    /// The try to go on with, unless a new move promises more.
    pub fn best_try(&self) -> Option<usize> {
        let best = self.priority()?;
        let mut tries = self.tries.iter();
        tries.position(|(_, defence)| defence.priority() == best)
    }

    pub fn bytes(&self) -> usize {
        let below = self.tries.iter().map(|(_, defence)| defence.bytes());
        self.tries.capacity() * size_of::<(Point, Defence)>() + below.sum::<usize>()
    }

    pub fn advice_nodes(&self) -> u64 {
        let by_effort = (self.effort() / EFFORT_SHARE).clamp(ADVICE_NODES, MAX_NODES_BY_EFFORT);
        by_effort.max(self.deeper_nodes)
    }

    /// Notes the `score` of advice that is not taken yet.
    pub fn ask_deeper(&mut self, score: i32) {
        self.untried = Some(score);
        self.deeper_nodes = 3 * self.advice_nodes();
    }

    pub fn add(&mut self, point: Point, defence: Defence) {
        self.deeper_nodes = 0;
        self.untried = Some(defence.score.min(SURE) - NEXT_MOVE_LOSS);
        self.taken.push(point);
        self.tries.push((point, defence));
    }
}

impl Defence {
    pub fn new(score: i32, expected: Option<Point>) -> Defence {
        Defence {
            score,
            advised_score: score,
            effort: 0,
            is_forced: score > SURE,
            expected,
            replies: None,
            current: None,
        }
    }

    pub fn bytes(&self) -> usize {
        let below = self
            .current
            .as_ref()
            .map_or(0, |(_, attack)| attack.bytes());
        self.replies.as_ref().map_or(0, Replies::bytes) + below
    }

    /// Without the cost of its effort, a move that looks good and never ends would get all the time.
    pub fn priority(&self) -> i32 {
        let doublings = (1 + self.effort / FIRST_EFFORT).ilog2() as i32;
        let is_past_hardest = self
            .replies
            .as_ref()
            .is_some_and(|replies| !replies.answers.is_empty());
        self.score + PAST_THE_HARDEST * i32::from(is_past_hardest) - COST_OF_DOUBLING * doublings
    }
}
