//! The nodes of the part of a proof that is unfinished. Scores are from the attacker's side.
//! `mod.rs` defines guide, advice and reply.

use super::advice::{FORCED_SCORE, SURE_SCORE};
use super::replies::Replies;
use crate::eval::patterns::Point;
use std::ops::Range;

/// A move's priority drops by this much each time that the nodes spent on it double.
const COST_OF_DOUBLING: i32 = 35;
/// For a sure win, the first doubling is counted at this many nodes. A lower score means a larger
/// proof, so the number doubles each time that the score falls by `SCORE_PER_ALLOWANCE`, up to a limit.
const FIRST_DOUBLING_NODES: u64 = 100_000;
const SCORE_PER_ALLOWANCE: i32 = 100;
const MAX_ALLOWANCES: i32 = 8;
/// A move's priority rises by this much once its first reply is beaten, since most such moves win.
const FIRST_REPLY_BONUS: i32 = 300;
/// The guide's next move is expected to score this much less than its last one.
const NEXT_MOVE_LOSS: i32 = 40;

/// The nodes of the guide's first search for a move.
const MIN_ADVICE_NODES: u64 = 40_000;
/// The maximum nodes for choosing a move at the root. It halves with every two plies of depth.
const MAX_ADVICE_NODES: u64 = 8_000_000;
/// The search for a new move gets the nodes of the earlier moves divided by this, up to a limit.
const EFFORT_DIVISOR: u64 = 16;
const MAX_NODES_BY_EFFORT: u64 = 4_000_000;
/// A score in this range leaves the choice of a move in doubt.
const DOUBTFUL_SCORES: Range<i32> = 150..860;
/// The proof of a win roughly doubles in size each time that its score drops by this much.
const SCORE_PER_DOUBLING: i32 = 80;

/// How many nodes the guide should spend on a move with this score, `plies` from the root. A wrong
/// choice costs about as much as the proof of a right one.
pub(super) fn nodes_for_score(score: i32, plies: usize) -> u64 {
    if !DOUBTFUL_SCORES.contains(&score) {
        return MIN_ADVICE_NODES;
    }
    let doublings = 1 + (DOUBTFUL_SCORES.end - score) / SCORE_PER_DOUBLING;
    let max = MAX_ADVICE_NODES >> (plies / 2).min(32);
    max.min(MIN_ADVICE_NODES << doublings)
}

/// An OR node: the attacker is to move.
pub(super) struct AttackerNode {
    /// The moves that are being tried.
    pub children: Vec<(Point, DefenderNode)>,
    /// Every move that has been added, including those that were refuted.
    pub tried: Vec<Point>,
    /// The expected score of the best other move, while there is one.
    pub untried: Option<i32>,
    /// The guide's nodes for that move, if a shorter search has left it in doubt.
    deeper_nodes: u64,
}

/// An AND node: the defender is to move. One reply is worked on at a time, the hardest first, so that
/// a move that does not win is given up early.
pub struct DefenderNode {
    pub score: i32,
    /// The score before any reply was tried.
    pub advised_score: i32,
    /// The nodes spent on this subtree.
    pub effort: u64,
    /// Whether the guide has seen the win to its end, so that no reply is harder than another.
    pub is_forced: bool,
    /// The reply that the guide expects.
    pub expected: Option<Point>,
    /// The defender's moves, which are generated at the first visit.
    pub replies: Option<Replies>,
    /// The reply that is being searched, with its subtree. A reply of `None` is a pass.
    pub current: Option<(Option<Point>, AttackerNode)>,
}

impl AttackerNode {
    pub fn new(score: i32) -> AttackerNode {
        AttackerNode {
            children: Vec::new(),
            tried: Vec::new(),
            untried: Some(score),
            deeper_nodes: 0,
        }
    }

    pub fn score(&self) -> i32 {
        let scores = self.children.iter().map(|(_, defence)| defence.score);
        scores.chain(self.untried).max().unwrap_or(-FORCED_SCORE)
    }

    fn effort(&self) -> u64 {
        self.children
            .iter()
            .map(|(_, defence)| defence.effort)
            .sum()
    }

    /// The priority of the best move, or `None` if there is nothing left to try.
    pub fn priority(&self) -> Option<i32> {
        let priorities = self.children.iter().map(|(_, defence)| defence.priority());
        priorities.chain(self.untried).max()
    }

    /// The index of the child to visit, or `None` if a new move has a higher priority.
    pub fn best_child(&self) -> Option<usize> {
        let best = self.priority()?;
        let mut children = self.children.iter();
        children.position(|(_, defence)| defence.priority() == best)
    }

    pub fn bytes(&self) -> usize {
        let below = self.children.iter().map(|(_, defence)| defence.bytes());
        self.children.capacity() * size_of::<(Point, DefenderNode)>() + below.sum::<usize>()
    }

    pub fn advice_nodes(&self) -> u64 {
        let by_effort =
            (self.effort() / EFFORT_DIVISOR).clamp(MIN_ADVICE_NODES, MAX_NODES_BY_EFFORT);
        by_effort.max(self.deeper_nodes)
    }

    /// Records the `score` of doubtful advice, and triples the nodes for the guide's next search.
    pub fn ask_deeper(&mut self, score: i32) {
        self.untried = Some(score);
        self.deeper_nodes = 3 * self.advice_nodes();
    }

    pub fn add(&mut self, point: Point, defence: DefenderNode) {
        self.deeper_nodes = 0;
        self.untried = Some(defence.score.min(SURE_SCORE) - NEXT_MOVE_LOSS);
        self.tried.push(point);
        self.children.push((point, defence));
    }
}

impl DefenderNode {
    pub fn new(score: i32, expected: Option<Point>) -> DefenderNode {
        DefenderNode {
            score,
            advised_score: score,
            effort: 0,
            is_forced: score > SURE_SCORE,
            expected,
            replies: None,
            current: None,
        }
    }

    pub fn bytes(&self) -> usize {
        let below = self.current.iter().map(|(_, attack)| attack.bytes());
        self.replies.as_ref().map_or(0, Replies::bytes) + below.sum::<usize>()
    }

    /// The score less a cost for the nodes spent, so that no move can take all the time.
    pub fn priority(&self) -> i32 {
        let doubt =
            (SURE_SCORE - self.advised_score + SCORE_PER_ALLOWANCE / 2) / SCORE_PER_ALLOWANCE;
        let expected_nodes = FIRST_DOUBLING_NODES << doubt.clamp(0, MAX_ALLOWANCES);
        let doublings = (1 + self.effort / expected_nodes).ilog2() as i32;
        let has_beaten_a_reply =
            !self.is_forced && self.replies.iter().any(|all| !all.answers.is_empty());
        self.score + FIRST_REPLY_BONUS * i32::from(has_beaten_a_reply)
            - COST_OF_DOUBLING * doublings
    }
}
