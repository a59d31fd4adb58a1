//! One proof in parts. The first few moves are searched here, by plain minimax, and each position at
//! the end of them is a part that can be proven anywhere.

use super::recorded::{Failure, require_freestyle, write_proof};
use crate::engine::ranked_for_proof;
use crate::solver::{Argument, Claim, Value};
use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use tictactoe_rules::{Board, Cell, FreestylePosition, Mark, Outcome, Position, Transform};

/// "Can `attacker` win `position`?"
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Part {
    pub position: Position,
    pub attacker: Mark,
}

pub struct Parts {
    root: Position,
    plies: usize,
    /// Whether the attacker wins.
    answers: HashMap<Part, bool>,
}

/// What one pass over the first moves finds.
#[derive(Default)]
struct Sweep {
    known: HashMap<Part, Option<bool>>,
    pending: Vec<Part>,
    /// Each rests on the positions after its moves.
    claims: Vec<(Position, Claim)>,
}

impl Parts {
    /// The parts lie `plies` moves ahead.
    pub fn new(root: &Position, plies: usize) -> Result<Parts, Failure> {
        require_freestyle(root)?;
        Ok(Parts {
            root: root.clone(),
            plies,
            answers: HashMap::new(),
        })
    }

    /// The parts to prove next, in any order. There are none once the value is known.
    pub fn pending(&self) -> Vec<Part> {
        let mut pass = Sweep::default();
        self.value(&mut pass);
        pass.pending
    }

    /// `value` is what the search for the part's win gave. An unknown one leaves it pending.
    pub fn answer(&mut self, part: Part, value: Value) {
        let is_mover = part.attacker == part.position.turn();
        let for_attacker = if is_mover { value } else { value.opposite() };
        if value != Value::Unknown {
            self.answers.insert(part, for_attacker == Value::Win);
        }
    }

    /// Writes the file that joins the parts, unless some are pending, and gives the value.
    pub fn conclude(&self, out: &mut dyn Write) -> io::Result<Value> {
        let mut pass = Sweep::default();
        let value = self.value(&mut pass);
        if value != Value::Unknown {
            let claims = pass.claims.iter().map(|(position, claim)| {
                let position = FreestylePosition::new(position).expect("the root is freestyle");
                (position, claim)
            });
            write_proof(Some((&self.root, value)), claims, None, out)?;
        }
        Ok(value)
    }

    fn value(&self, pass: &mut Sweep) -> Value {
        let (root, mover) = (&self.root, self.root.turn());
        let allows_stealing =
            FreestylePosition::new(root).is_some_and(FreestylePosition::allows_stealing);
        match self.decide(root, mover, self.plies, pass) {
            None => Value::Unknown,
            Some(true) => Value::Win,
            Some(false) if allows_stealing => {
                pass.claim(root, mover, false, None, Argument::Stealing);
                Value::Draw
            }
            Some(false) => match self.decide(root, mover.other(), self.plies, pass) {
                None => Value::Unknown,
                Some(true) => Value::Loss,
                Some(false) => Value::Draw,
            },
        }
    }

    /// Whether `attacker` wins, if the answers so far settle that.
    fn decide(
        &self,
        position: &Position,
        attacker: Mark,
        plies: usize,
        pass: &mut Sweep,
    ) -> Option<bool> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome == Outcome::Win(attacker));
        }
        let part = Part {
            position: canonical(position),
            attacker,
        };
        if let Some(&known) = pass.known.get(&part) {
            return known;
        }
        let answer = match plies {
            0 => self.answers.get(&part).copied(),
            _ => self.decide_by_moves(position, attacker, plies, pass),
        };
        if plies == 0 && answer.is_none() {
            pass.pending.push(part.clone());
        }
        pass.known.insert(part, answer);
        answer
    }

    fn decide_by_moves(
        &self,
        position: &Position,
        attacker: Mark,
        plies: usize,
        pass: &mut Sweep,
    ) -> Option<bool> {
        let mover = position.turn();
        let is_attacking = mover == attacker;
        let pending_before = pass.pending.len();
        let (mut failed, mut open) = (0, 0);
        let mut seen = HashSet::new();
        for cell in ranked_for_proof(position) {
            let after = position.after(cell).ok()?;
            if !seen.insert(canonical(&after)) {
                continue;
            }
            match self.decide(&after, attacker, plies - 1, pass) {
                Some(wins) if wins == is_attacking => {
                    pass.forget_from(pending_before);
                    pass.claim(position, mover, wins, Some(cell), Argument::Moves);
                    return Some(wins);
                }
                Some(_) => failed += 1,
                None => open += 1,
            }
            // The defender needs only one move, and its first choice mostly holds. Each round tries
            // one more than have failed.
            if !is_attacking && open > failed {
                break;
            }
        }
        if open > 0 {
            return None;
        }
        let wins = !is_attacking;
        pass.claim(position, mover.other(), wins, None, Argument::Moves);
        Some(wins)
    }
}

impl Sweep {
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

    /// Drops the pending parts from `start` on, which a move has made needless. Any that another
    /// position needs too come up again.
    fn forget_from(&mut self, start: usize) {
        if self.pending.len() > start {
            self.pending.truncate(start);
            let pending: HashSet<&Part> = self.pending.iter().collect();
            self.known
                .retain(|part, known| known.is_some() || pending.contains(part));
        }
    }
}

/// The same one of its reflections and rotations for all of them.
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
