//! Depth-first proof-number search (df-pn) for a win by threats, in freestyle. It follows forcing
//! lines far deeper than alpha-beta does, and its wins leave the defender few replies, which makes
//! for small proofs. It knows positions by hash alone, so what it finds is advice.
//! `solver/mod.rs` defines threat and VCF, and `mod.rs` defines policy score.

use super::state::SearchState;
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::{MoveKind, Pattern, Point};
use crate::solver::Vcf;
use std::collections::HashMap;
use std::ops::Range;
use tictactoe_rules::Mark;

/// The depth limit, which bounds the stack.
const MAX_PLIES: usize = 60;
/// The search stays with a move until it looks this many times as hard as the next best.
const PERSISTENCE: f32 = 1.5;
/// A child's limits are loosened by this factor. Otherwise rounding could make the search return
/// from the child at once, for ever.
const SLACK: f32 = 1.001;

/// At this evaluation a win is taken to be as hard to prove as to disprove.
const EVEN_EVAL: i32 = 500;
/// The expected work doubles each time that the evaluation, a threat's policy score or a defence's
/// policy score falls by this much.
const EVAL_PER_DOUBLING: i32 = 280;
const THREAT_POLICY_PER_DOUBLING: i32 = 240;
const DEFENCE_POLICY_PER_DOUBLING: i32 = 140;
/// The factor on the expected work for a four or an open three, and for a lesser threat, which
/// allows more replies.
const WORK_OF_A_FORCING_MOVE: f32 = 2.75;
const WORK_OF_A_LESSER_THREAT: f32 = 5.0;

/// The work that it is expected to take to show that a side succeeds, and that it fails.
#[derive(Clone, Copy)]
struct ProofNumbers {
    proof: f32,
    disproof: f32,
}

impl ProofNumbers {
    const SUCCESS: ProofNumbers = ProofNumbers::new(0.0, f32::INFINITY);
    const FAILURE: ProofNumbers = ProofNumbers::new(f32::INFINITY, 0.0);
    const NO_LIMIT: ProofNumbers = ProofNumbers::new(f32::MAX, f32::MAX);

    const fn new(proof: f32, disproof: f32) -> ProofNumbers {
        ProofNumbers { proof, disproof }
    }
}

struct Node {
    hash: u64,
    /// The numbers for the side to move.
    numbers: ProofNumbers,
    /// The range is empty if the node was decided without search.
    edges: Range<usize>,
    best_edge: usize,
}

#[derive(Clone, Copy)]
struct Edge {
    point: Point,
    child: Option<usize>,
    /// The guessed numbers for the side that plays the move, used until the child exists.
    guess: ProofNumbers,
    /// A factor on the child's work, so that an unlikely threat stays behind the others.
    handicap: f32,
}

pub(crate) struct ProofNumberSearch {
    vcf: Vcf,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_hash: HashMap<u64, usize>,
    attacker: Mark,
    /// The moves of the node that is being added.
    moves: Vec<Point>,
    max_bytes: usize,
}

impl ProofNumberSearch {
    /// The search gives up before it uses more than about `max_bytes`.
    pub fn new(max_bytes: usize) -> ProofNumberSearch {
        ProofNumberSearch {
            vcf: Vcf::new(),
            nodes: Vec::new(),
            edges: Vec::new(),
            by_hash: HashMap::new(),
            attacker: Mark::X,
            moves: Vec::new(),
            max_bytes,
        }
    }

    /// Searches for a win by the mover. The result maps the hash of each position that has no VCF
    /// yet to the winning move.
    pub fn find_win(
        &mut self,
        state: &mut SearchState,
        meter: &mut Meter,
    ) -> Option<HashMap<u64, Point>> {
        self.nodes.clear();
        self.edges.clear();
        self.by_hash.clear();
        self.attacker = state.turn;
        let root = self.node_for(state, meter).ok()?;
        self.search(root, ProofNumbers::NO_LIMIT, state, meter)
            .ok()?;
        (self.nodes[root].numbers.proof == 0.0).then(|| self.winning_moves(root))
    }

    fn winning_moves(&self, root: usize) -> HashMap<u64, Point> {
        let mut moves = HashMap::new();
        let mut pending = vec![root];
        while let Some(id) = pending.pop() {
            let node = &self.nodes[id];
            if node.edges.is_empty() {
                continue;
            }
            let edge = self.edges[node.best_edge];
            if let (None, Some(child)) = (moves.insert(node.hash, edge.point), edge.child) {
                let replies = &self.edges[self.nodes[child].edges.clone()];
                pending.extend(replies.iter().filter_map(|reply| reply.child));
            }
        }
        moves
    }

    /// Works below a node until one of its numbers reaches `limit`.
    fn search(
        &mut self,
        id: usize,
        limit: ProofNumbers,
        state: &mut SearchState,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        if self.nodes[id].edges.is_empty() {
            return Ok(());
        }
        loop {
            let second_best = self.update(id);
            let Node {
                numbers, best_edge, ..
            } = self.nodes[id];
            if numbers.proof >= limit.proof || numbers.disproof >= limit.disproof {
                return Ok(());
            }
            let edge = self.edges[best_edge];
            let disproof = limit.disproof - numbers.disproof + self.numbers_of(edge).disproof;
            let proof = limit.proof.min(second_best * PERSISTENCE) / edge.handicap;
            let loosened = |limit: f32| (limit * SLACK).min(f32::MAX);
            // The child's numbers are the other side's, so they change places.
            let child_limit = ProofNumbers::new(loosened(disproof), loosened(proof));

            meter.tick()?;
            state.play(edge.point);
            let child = edge.child.map_or_else(|| self.node_for(state, meter), Ok);
            let result = child.and_then(|child| {
                self.edges[best_edge].child = Some(child);
                self.search(child, child_limit, state, meter)
            });
            state.undo();
            result?;
        }
    }

    /// Recomputes a node's numbers from its moves, and returns the second smallest proof number.
    fn update(&mut self, id: usize) -> f32 {
        let mut numbers = ProofNumbers::FAILURE;
        let mut second_best = f32::INFINITY;
        for place in self.nodes[id].edges.clone() {
            let of_move = self.numbers_of(self.edges[place]);
            numbers.disproof += of_move.disproof;
            second_best = second_best.min(of_move.proof.max(numbers.proof));
            if of_move.proof < numbers.proof {
                numbers.proof = of_move.proof;
                self.nodes[id].best_edge = place;
            }
        }
        self.nodes[id].numbers = numbers;
        second_best
    }

    /// The numbers of a move, for the side that plays it.
    fn numbers_of(&self, edge: Edge) -> ProofNumbers {
        edge.child.map_or(edge.guess, |child| {
            let ProofNumbers { proof, disproof } = self.nodes[child].numbers;
            ProofNumbers::new(disproof * edge.handicap, proof)
        })
    }

    /// Finds or adds the node for `state`. It fails if the budget or the memory has run out. A node
    /// with moves has its numbers only after `update`.
    fn node_for(
        &mut self,
        state: &mut SearchState,
        meter: &mut Meter,
    ) -> Result<usize, OutOfBudget> {
        let hash = state.hash();
        if let Some(&known) = self.by_hash.get(&hash) {
            return Ok(known);
        }
        if self.is_full() {
            return Err(OutOfBudget);
        }
        self.moves.clear();
        let succeeds = self.succeeds_without_search(state, meter)?;
        let first_edge = self.edges.len();
        self.add_edges(state);
        self.by_hash.insert(hash, self.nodes.len());
        self.nodes.push(Node {
            hash,
            numbers: if succeeds {
                ProofNumbers::SUCCESS
            } else {
                ProofNumbers::FAILURE
            },
            edges: first_edge..self.edges.len(),
            best_edge: first_edge,
        });
        Ok(self.nodes.len() - 1)
    }

    /// Whether the memory limit is reached. A vector's capacity may be twice its contents.
    fn is_full(&self) -> bool {
        let node_bytes = size_of::<Node>() + size_of::<(u64, usize)>();
        2 * (self.nodes.len() * node_bytes + size_of_val(&self.edges[..])) > self.max_bytes
    }

    /// Whether the mover succeeds without search. If not, it lists the moves to try.
    fn succeeds_without_search(
        &mut self,
        state: &mut SearchState,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let mover = state.turn;
        if state.grid.played().len() > MAX_PLIES {
            return Ok(mover != self.attacker);
        }
        if state.grid.has(mover, MoveKind::Five) {
            return Ok(true);
        }
        if let Some(blocks) = state.grid.parries(mover.other()) {
            self.moves.extend(blocks.iter());
        } else if self.has_vcf(state, mover, meter)? {
            return Ok(true);
        } else if state.faces_fork() {
            state.for_each_candidate(|point| self.moves.push(point));
        } else if mover == self.attacker {
            let grid = &state.grid;
            let may_threaten =
                |&point: &Point| grid.code(point, mover).patterns()[0] >= Pattern::Three;
            let near = grid.moves(mover, MoveKind::Near).iter();
            self.moves.extend(near.filter(may_threaten));
        } else if self.has_vcf(state, self.attacker, meter)? {
            self.moves = self.vcf.zone(&state.grid);
        } else {
            // The last move was no threat.
            return Ok(true);
        }
        Ok(false)
    }

    fn has_vcf(
        &mut self,
        state: &mut SearchState,
        mark: Mark,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        Ok(self.vcf.connected(&mut state.grid, mark, meter)?.is_some())
    }

    /// Adds an edge for each listed move, with numbers that are guessed from the evaluation and the
    /// policy.
    fn add_edges(&mut self, state: &SearchState) {
        let attacks = state.turn == self.attacker;
        let eval = state.evaluate() * if attacks { 1 } else { -1 };
        let work = doubled(EVEN_EVAL - eval, EVAL_PER_DOUBLING);
        let faces_fork = state.faces_fork();
        let policy = |point| state.policy_score(point, faces_fork);
        let top_policy = self.moves.iter().map(|&point| policy(point)).max();
        for &point in &self.moves {
            let gap = top_policy.unwrap_or(0) - policy(point);
            let (guess, handicap) = if attacks {
                let odds = doubled(gap, THREAT_POLICY_PER_DOUBLING);
                let replies = match state.grid.code(point, state.turn).patterns()[0] {
                    _ if self.moves.len() == 1 => 1.0,
                    Pattern::OpenThree | Pattern::WideThree | Pattern::Four => {
                        WORK_OF_A_FORCING_MOVE
                    }
                    _ => WORK_OF_A_LESSER_THREAT,
                };
                let guess = ProofNumbers::new(work * odds * replies, 1.0 / (work * odds));
                (guess, odds.sqrt())
            } else {
                let odds = doubled(gap, DEFENCE_POLICY_PER_DOUBLING);
                (ProofNumbers::new(odds / work, work / odds), 1.0)
            };
            self.edges.push(Edge {
                point,
                child: None,
                guess,
                handicap,
            });
        }
    }
}

/// About 2^(`amount`/`step`), within 2^±8. Unlike `exp2` it rounds alike on every platform.
fn doubled(amount: i32, step: i32) -> f32 {
    let amount = amount.clamp(-8 * step, 8 * step);
    let whole = (1 << (amount.div_euclid(step) + 8)) as f32 / 256.0;
    whole * (1.0 + amount.rem_euclid(step) as f32 / step as f32)
}
