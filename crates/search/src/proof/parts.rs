//! One proof in parts. The first few moves are searched here, by plain minimax, and each position at
//! the end of them is a part that can be proven anywhere.

use super::with_journal::{ProofError, require_freestyle, write_proof};
use crate::budget::{Budget, Meter};
use crate::engine::{EngineGuides, ranked_for_proof};
use crate::geometry::nearest_centre;
use crate::solver::{Argument, Claim, MAX_EXACT_CELLS, Value};
use parking_lot::Mutex;
use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use tictactoe_rules::{Board, Cell, FreestylePosition, Mark, Outcome, Position, Transform};

/// The engine's nodes for one move, and the score at which it expects a win.
const ADVICE_NODES: u64 = 200_000;
const WINNING_SCORE: i32 = 200;

/// One part of a proof: the question whether `attacker` can win `position`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Part {
    pub position: Position,
    pub attacker: Mark,
}

pub struct Parts {
    root: Position,
    plies: usize,
    /// For each part that has been answered, whether the attacker wins.
    answers: HashMap<Part, bool>,
    /// The side that is expected to win. Without one, a draw is expected.
    favourite: Option<Mark>,
    /// The engine's move in each position in which it has been asked.
    advice: Mutex<HashMap<Position, Option<Cell>>>,
}

/// What one traversal of the first moves finds.
#[derive(Default)]
struct Traversal {
    known: HashMap<Part, Option<bool>>,
    pending: Vec<Part>,
    /// Each claim depends on claims about the positions after its moves.
    claims: Vec<(Position, Claim)>,
}

impl Parts {
    /// The parts lie `plies` moves ahead.
    pub fn new(root: &Position, plies: usize) -> Result<Parts, ProofError> {
        require_freestyle(root)?;
        // Beyond the exact search, a proof is most likely of a win.
        let is_large = root.board().empty_count() > MAX_EXACT_CELLS && root.outcome().is_none();
        let advised = is_large.then(|| advise(root)).flatten();
        let favourite = match advised {
            Some((_, score)) if score >= WINNING_SCORE => Some(root.turn()),
            Some((_, score)) if score <= -WINNING_SCORE => Some(root.turn().other()),
            _ => None,
        };
        Ok(Parts {
            root: root.clone(),
            plies,
            answers: HashMap::new(),
            favourite,
            advice: Mutex::new([(root.clone(), advised.map(|(cell, _)| cell))].into()),
        })
    }

    /// The parts to prove next, in any order. There are none once the value is known.
    pub fn pending(&self) -> Vec<Part> {
        let mut walk = Traversal::default();
        self.value(&mut walk);
        walk.pending
    }

    /// Records the value that a part's search gave. An unknown value leaves the part pending.
    pub fn answer(&mut self, part: Part, value: Value) {
        let is_mover = part.attacker == part.position.turn();
        let for_attacker = if is_mover { value } else { value.opposite() };
        if value != Value::Unknown {
            self.answers.insert(part, for_attacker == Value::Win);
        }
    }

    /// Writes the file that joins the parts, unless some are pending, and gives the value.
    pub fn conclude(&self, out: &mut dyn Write) -> io::Result<Value> {
        let mut walk = Traversal::default();
        let value = self.value(&mut walk);
        if value != Value::Unknown {
            let claims = walk.claims.iter().map(|(position, claim)| {
                let position = FreestylePosition::new(position).expect("the root is freestyle");
                (position, claim)
            });
            write_proof(Some((&self.root, value)), claims, None, out)?;
        }
        Ok(value)
    }

    fn value(&self, walk: &mut Traversal) -> Value {
        let (root, mover) = (&self.root, self.root.turn());
        let allows_stealing =
            FreestylePosition::new(root).is_some_and(FreestylePosition::allows_stealing);
        let first = self.favourite.filter(|_| !allows_stealing).unwrap_or(mover);
        for attacker in [first, first.other()] {
            if attacker != mover && allows_stealing {
                walk.claim(root, mover, false, None, Argument::Stealing);
                continue;
            }
            match self.decide(root, attacker, self.plies, walk) {
                None => return Value::Unknown,
                Some(true) if attacker == mover => return Value::Win,
                Some(true) => return Value::Loss,
                Some(false) => {}
            }
        }
        Value::Draw
    }

    /// Whether `attacker` wins, if the answers so far settle that.
    fn decide(
        &self,
        position: &Position,
        attacker: Mark,
        plies: usize,
        walk: &mut Traversal,
    ) -> Option<bool> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome == Outcome::Win(attacker));
        }
        let part = Part {
            position: canonical(position),
            attacker,
        };
        if let Some(&known) = walk.known.get(&part) {
            return known;
        }
        let answer = match plies {
            0 => self.answers.get(&part).copied(),
            _ => self.decide_by_moves(position, attacker, plies, walk),
        };
        if plies == 0 && answer.is_none() {
            walk.pending.push(part.clone());
        }
        walk.known.insert(part, answer);
        answer
    }

    fn decide_by_moves(
        &self,
        position: &Position,
        attacker: Mark,
        plies: usize,
        walk: &mut Traversal,
    ) -> Option<bool> {
        let mover = position.turn();
        let is_attacking = mover == attacker;
        let pending_before = walk.pending.len();
        let (mut failed, mut open) = (0, 0);
        let mut seen = HashSet::new();
        let is_expected_to_succeed = is_attacking == (self.favourite == Some(attacker));
        for cell in self.moves(position) {
            let after = position.after(cell).ok()?;
            if !seen.insert(canonical(&after)) {
                continue;
            }
            match self.decide(&after, attacker, plies - 1, walk) {
                Some(wins) if wins == is_attacking => {
                    walk.forget_from(pending_before);
                    walk.claim(position, mover, wins, Some(cell), Argument::Moves);
                    return Some(wins);
                }
                Some(_) => failed += 1,
                None => open += 1,
            }
            // A side that succeeds needs only one move, and its first choice usually does. So each round
            // tries one more move than the number that have failed.
            if is_expected_to_succeed && open > failed {
                break;
            }
        }
        if open > 0 {
            return None;
        }
        let wins = !is_attacking;
        walk.claim(position, mover.other(), wins, None, Argument::Moves);
        Some(wins)
    }

    /// Every legal move, the likeliest first. A move may come twice.
    fn moves(&self, position: &Position) -> Vec<Cell> {
        let mut moves = ranked_for_proof(position);
        if self.favourite == Some(position.turn()) {
            let mut advice = self.advice.lock();
            let ask = || advise(position).map(|(cell, _)| cell);
            let advised = *advice.entry(position.clone()).or_insert_with(ask);
            moves.splice(0..0, advised);
        }
        moves
    }
}

/// The engine's move in an unfinished position, and its score.
fn advise(position: &Position) -> Option<(Cell, i32)> {
    let mut moves: Vec<Cell> = position.legal_moves().collect();
    if position.board().is_empty() {
        moves = vec![nearest_centre(position.shape(), &moves)];
    }
    let mut guides = EngineGuides::within(&Budget::unlimited().with_threads(1));
    let (line, score) =
        guides.lend()[0].advise(position, &moves, &mut Meter::guaranteed(ADVICE_NODES))?;
    Some((*line.first()?, score))
}

impl Traversal {
    fn claim(
        &mut self,
        position: &Position,
        prover: Mark,
        wins: bool,
        first: Option<Cell>,
        argument: Argument,
    ) {
        let claim = Claim {
            prover,
            wins,
            first,
            argument,
        };
        self.claims.push((position.clone(), claim));
    }

    /// Drops the pending parts from `start` on, because another move has settled their position. A
    /// part that a different position also needs is added again later.
    fn forget_from(&mut self, start: usize) {
        if self.pending.len() > start {
            self.pending.truncate(start);
            let pending: HashSet<&Part> = self.pending.iter().collect();
            self.known
                .retain(|part, known| known.is_some() || pending.contains(part));
        }
    }
}

/// The one representative that all reflections and rotations of `position` share.
fn canonical(position: &Position) -> Position {
    let shape = position.shape();
    let images = Transform::all_but_identity(shape).map(|transform| {
        let mut board = Board::empty(shape);
        for (cell, mark) in position.board().marks() {
            let placed = board.place(transform.apply(shape, cell), mark);
            placed.expect("no two cells have one image");
        }
        Position::new(board, position.turn())
    });
    images.fold(position.clone(), |least, image| {
        std::cmp::min_by_key(least, image, Position::to_string)
    })
}
