//! The positions that the proof-number search has seen, with their moves and their numbers.

use crate::eval::patterns::Point;
use crate::solver::Hint;
use rustc_hash::FxHashMap;
use std::num::NonZeroU32;
use std::ops::Range;

/// The work that it is expected to take to show that a side succeeds, and that it fails.
#[derive(Clone, Copy)]
pub(super) struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

impl ProofNumbers {
    const SUCCESS: ProofNumbers = ProofNumbers::new(0.0, f32::INFINITY);
    const FAILURE: ProofNumbers = ProofNumbers::new(f32::INFINITY, 0.0);
    pub const NO_LIMIT: ProofNumbers = ProofNumbers::new(f32::MAX, f32::MAX);

    pub const fn new(proof: f32, disproof: f32) -> ProofNumbers {
        ProofNumbers { proof, disproof }
    }
}

/// A node's place in the table, counted from 1.
#[derive(Clone, Copy)]
pub(super) struct NodeId(NonZeroU32);

impl NodeId {
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

struct Node {
    /// The numbers for the side to move. A node with moves has them only after `update`.
    numbers: ProofNumbers,
    /// The range is empty if the node was decided without search.
    edges: Range<u32>,
    best_edge: u32,
    follows_quiet_move: bool,
    /// For a node that the attacker has won, whether the win has a quiet move.
    has_quiet_move: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub point: Point,
    pub child: Option<NodeId>,
    /// The guessed numbers for the side that plays the move, used until the child exists.
    pub guess: ProofNumbers,
    /// A factor on the child's work, so that an unlikely move stays behind the others.
    pub handicap: f32,
}

pub(super) struct Table {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_hash: FxHashMap<u64, NodeId>,
    max_bytes: usize,
}

impl Table {
    pub fn new(max_bytes: usize) -> Table {
        // The edges take most of the memory, so their vector must not double. Its pages cost nothing
        // until they are used.
        let mut edges = Vec::new();
        _ = edges.try_reserve_exact(max_bytes / size_of::<Edge>());
        Table {
            nodes: Vec::new(),
            edges,
            by_hash: FxHashMap::default(),
            max_bytes,
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.by_hash.clear();
    }

    pub fn is_full(&self) -> bool {
        self.bytes() > self.max_bytes
    }

    pub fn is_nearly_full(&self) -> bool {
        self.bytes() > self.max_bytes / 4 * 3
    }

    /// The capacity for nodes may be twice their number.
    fn bytes(&self) -> usize {
        let node_bytes = size_of::<Node>() + size_of::<(u64, NodeId)>();
        2 * self.nodes.len() * node_bytes + size_of_val(&self.edges[..])
    }

    pub fn find(&self, hash: u64) -> Option<NodeId> {
        self.by_hash.get(&hash).copied()
    }

    pub fn add_leaf(&mut self, hash: u64, succeeds: bool) -> NodeId {
        let id = self.add(hash, [], false);
        if succeeds {
            self.nodes[id.index()].numbers = ProofNumbers::SUCCESS;
        }
        id
    }

    pub fn add(
        &mut self,
        hash: u64,
        edges: impl IntoIterator<Item = Edge>,
        follows_quiet_move: bool,
    ) -> NodeId {
        let first = self.edges.len() as u32;
        self.edges.extend(edges);
        let id = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        self.nodes.push(Node {
            numbers: ProofNumbers::FAILURE,
            edges: first..self.edges.len() as u32,
            best_edge: first,
            follows_quiet_move,
            has_quiet_move: follows_quiet_move,
        });
        self.by_hash.insert(hash, id);
        id
    }

    /// Makes `child` the node of the best move of `parent`, and multiplies that move's handicap.
    pub fn link(&mut self, parent: NodeId, child: NodeId, handicap: f32) {
        let edge = &mut self.edges[self.nodes[parent.index()].best_edge as usize];
        edge.child = Some(child);
        edge.handicap *= handicap;
    }

    pub fn edges(&self, id: NodeId) -> &[Edge] {
        let Range { start, end } = self.nodes[id.index()].edges;
        &self.edges[start as usize..end as usize]
    }

    /// The most promising move of a node, which must have moves.
    pub fn best_edge(&self, id: NodeId) -> Edge {
        self.edges[self.nodes[id.index()].best_edge as usize]
    }

    /// The node after a move, if it exists and has moves of its own.
    pub fn inner_child(&self, edge: Edge) -> Option<NodeId> {
        edge.child.filter(|&child| !self.edges(child).is_empty())
    }

    pub fn follows_quiet_move(&self, id: NodeId) -> bool {
        self.nodes[id.index()].follows_quiet_move
    }

    /// The move with which the mover succeeds, if a search of the node's moves has found one.
    pub fn hint(&self, id: NodeId) -> Option<Hint> {
        let node = &self.nodes[id.index()];
        (node.numbers.proof == 0.0 && !node.edges.is_empty()).then(|| Hint {
            point: self.best_edge(id).point,
            is_large: node.has_quiet_move,
        })
    }

    /// The numbers of a move, for the side that plays it.
    pub fn numbers_of(&self, edge: Edge) -> ProofNumbers {
        edge.child.map_or(edge.guess, |child| {
            let ProofNumbers { proof, disproof } = self.nodes[child.index()].numbers;
            ProofNumbers::new(disproof * edge.handicap, proof)
        })
    }

    /// Recomputes a node's numbers from its moves, and returns them with the second smallest proof
    /// number. The disproof number is the largest of the moves' plus `share` of the others.
    pub fn update(&mut self, id: NodeId, share: f32) -> (ProofNumbers, f32) {
        let mut numbers = ProofNumbers::FAILURE;
        let (mut best, mut second_best, mut largest) = (0, f32::INFINITY, 0.0f32);
        for (place, &edge) in self.edges(id).iter().enumerate() {
            let of_move = self.numbers_of(edge);
            numbers.disproof += of_move.disproof;
            largest = largest.max(of_move.disproof);
            second_best = second_best.min(of_move.proof.max(numbers.proof));
            if of_move.proof < numbers.proof {
                (numbers.proof, best) = (of_move.proof, place);
            }
        }
        if largest.is_finite() {
            numbers.disproof = largest + share * (numbers.disproof - largest);
        }
        let is_quiet = |edge: &Edge| {
            edge.child
                .is_some_and(|child| self.nodes[child.index()].has_quiet_move)
        };
        let has_quiet_move = self.follows_quiet_move(id)
            || numbers.proof == 0.0 && is_quiet(&self.edges(id)[best])
            || numbers.disproof == 0.0 && self.edges(id).iter().any(is_quiet);
        let node = &mut self.nodes[id.index()];
        node.numbers = numbers;
        node.best_edge = node.edges.start + best as u32;
        node.has_quiet_move = has_quiet_move;
        (numbers, second_best)
    }
}
