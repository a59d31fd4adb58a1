//! What is known of each position of a game, and what follows from it for the others.

use super::Fault;
use super::search::Progress;
use crate::survey::score_of;
use crate::{Assessment, Idea, Refutation};
use tictactoe_game::Game;
use tictactoe_rules::{Cell, Position};
use tictactoe_search::engine::Estimate;
use tictactoe_search::solver::{Value, Verdict};

/// A review under way. It can be paused, or sent to another thread, and then continued.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Findings {
    /// There is a finding for the position before each move, and for the last position.
    pub(super) positions: Vec<Finding>,
    pub(super) progress: Progress,
}

/// What is known of one position, for the side to move.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct Finding {
    /// The move that was played here, or `None` at the end of the game.
    pub played: Option<Cell>,
    /// What the rules alone say is wrong with that move.
    pub fault: Option<Fault>,
    /// Whether it was the only move that does not lose at once.
    pub is_forced: bool,
    /// Whether x passed after it, so that the same side is to move in the next position.
    pub moves_again: bool,

    pub value: Value,
    /// A move that achieves the value or, while that is unknown, the only one that can.
    pub cell: Option<Cell>,
    /// The units of the longest search of this position, and of the longest search for an alternative.
    pub units: f64,
    pub alternative_units: f64,
    pub estimate: Option<Estimate>,
    /// The best move other than the one played, once it has been searched.
    pub alternative: Option<Assessment>,
    /// The most that the engine expects of a move that has not been checked.
    pub unchecked_chance: f64,
    /// Other moves that are proven to lose.
    pub losing_moves: Vec<Cell>,
    /// If the move played seems good, the chance of the best other move, once that has been searched.
    pub runner_up: Option<f64>,
    /// If the move played is marked, the line that punishes it, and the better move with its idea.
    pub refutation: Option<Refutation>,
    pub better_idea: Option<(Cell, Idea)>,
}

impl Finding {
    /// What can be seen without a search, in time that does not grow with the board.
    fn by_the_rules(position: &Position, played: Option<Cell>) -> Finding {
        let (board, turn) = (position.board(), position.turn());
        let win = board
            .threats(turn)
            .next()
            .and_then(|_| board.obvious_move(turn));
        let parries = board.parries(turn);
        let finished = played.map_or_else(|| Verdict::of_finished(position), |_| None);
        let (value, cell) = match (finished, win, parries.as_deref()) {
            (Some(verdict), ..) => (verdict.value, None),
            (_, Some(win), _) => (Value::Win, Some(win)),
            (_, _, Some([])) => (Value::Loss, None),
            (_, _, Some(&[only])) => (Value::Unknown, Some(only)),
            _ if board.is_dead() && position.shape().plays_as_freestyle() => (Value::Draw, played),
            _ => (Value::Unknown, None),
        };
        let fault = played.and_then(|played| match board.allows(played, turn) {
            true => Fault::obvious(position, played),
            false => Some(Fault::Forbidden),
        });
        Finding {
            played,
            fault,
            is_forced: value == Value::Unknown && played.is_some() && cell == played,
            moves_again: false,
            value,
            cell,
            units: 0.0,
            alternative_units: 0.0,
            estimate: None,
            alternative: None,
            unchecked_chance: 0.0,
            losing_moves: Vec::new(),
            runner_up: None,
            refutation: None,
            better_idea: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.value == Value::Unknown
    }

    /// Turns a value for the side to move in the next position into one for this mover, or back.
    pub fn convert_value(&self, value: Value) -> Value {
        if self.moves_again {
            value
        } else {
            value.opposite()
        }
    }

    /// The same for an expected score.
    pub fn convert_chance(&self, chance: f64) -> f64 {
        if self.moves_again {
            chance
        } else {
            1.0 - chance
        }
    }
}

impl Findings {
    pub fn new(game: &Game) -> Findings {
        let mut position = game.start().after_pass();
        let mut positions = Vec::with_capacity(game.moves().len() + 1);
        for (count, &cell) in (1..).zip(game.moves()) {
            positions.push(Finding {
                moves_again: game.has_pass_after(count),
                ..Finding::by_the_rules(&position, Some(cell))
            });
            position.replay(cell).expect("a game's moves are legal");
        }
        positions.push(Finding::by_the_rules(&position, None));
        let mut findings = Findings {
            progress: Progress::new(positions.len()),
            positions,
        };
        for index in 0..findings.positions.len() {
            findings.propagate_from(index);
        }
        findings
    }

    /// Whether these are the findings of a finished review of `game`. They may come from a file, so every move
    /// in them is checked.
    pub fn are_finished_for(&self, game: &Game) -> bool {
        let played = self.positions.iter().map(|finding| finding.played);
        if !played.eq(game.moves().iter().copied().map(Some).chain([None])) || !self.is_done() {
            return false;
        }
        let mut position = game.start().after_pass();
        self.progress.next <= self.positions.len()
            && self.positions.iter().all(|finding| {
                let lines = [
                    finding.estimate.as_ref().map(|estimate| &estimate.line),
                    finding
                        .refutation
                        .as_ref()
                        .map(|refutation| &refutation.moves),
                ];
                let is_on_board = |line: &Vec<Cell>| {
                    !line.is_empty() && line.iter().all(|&cell| position.shape().contains(cell))
                };
                let is_legal = |cell| position.board().check_move(cell, position.turn()).is_ok();
                let mut suggested = [
                    finding.cell,
                    finding.alternative.map(|alternative| alternative.cell),
                ]
                .into_iter()
                .flatten();
                let fits = lines.into_iter().flatten().all(is_on_board)
                    && suggested.all(|cell| Some(cell) == finding.played || is_legal(cell));
                fits && finding
                    .played
                    .is_none_or(|cell| position.replay(cell).is_ok())
            })
    }

    /// Records a proof, and all that follows from it.
    pub(super) fn record_proof(&mut self, index: usize, value: Value, cell: Option<Cell>) {
        if value != Value::Unknown {
            self.learn(index, value, cell);
            self.propagate_from(index);
        }
    }

    /// Records a value, and returns whether it is new.
    fn learn(&mut self, index: usize, value: Value, cell: Option<Cell>) -> bool {
        let finding = &mut self.positions[index];
        let is_new = finding.is_open();
        finding.value = value;
        finding.cell = finding.cell.or(cell);
        is_new
    }

    fn propagate_from(&mut self, index: usize) {
        let mut changed = vec![index];
        while let Some(index) = changed.pop() {
            let Finding {
                value,
                cell,
                played,
                ..
            } = self.positions[index];
            if value == Value::Unknown {
                continue;
            }
            // A move into a lost position wins, and a forced move keeps the value.
            if let Some(earlier) = index.checked_sub(1) {
                let Finding {
                    played, is_forced, ..
                } = self.positions[earlier];
                let worth = self.positions[earlier].convert_value(value);
                if (worth == Value::Win || is_forced) && self.learn(earlier, worth, played) {
                    changed.push(earlier);
                }
            }
            // No move saves a lost position, and the best move keeps the value.
            let is_kept = played.is_some() && (value == Value::Loss || cell == played);
            let next = self.positions[index].convert_value(value);
            if is_kept && self.learn(index + 1, next, None) {
                changed.push(index + 1);
            }
        }
    }

    /// The value of the move played at `index`, if there is one.
    pub(super) fn value_after(&self, index: usize) -> Option<Value> {
        let next = self.positions.get(index + 1)?.value;
        Some(self.positions[index].convert_value(next))
    }

    /// The mover's expected score by this position's own search, if it has had one.
    fn own_chance(&self, index: usize) -> Option<f64> {
        let finding = &self.positions[index];
        let guess = finding.estimate.as_ref().map(|estimate| estimate.chance);
        // An alternative has been searched by itself, so it counts unless the position has had a longer search.
        let alternative = finding
            .alternative
            .filter(|_| finding.alternative_units >= finding.units);
        score_of(finding.value)
            .or(alternative.map(|alternative| alternative.chance))
            .or(guess)
    }

    /// The mover's expected score, given `next`, that of the side to move in the next position.
    pub(super) fn chance(&self, index: usize, next: Option<f64>) -> Option<f64> {
        let (finding, own) = (&self.positions[index], self.own_chance(index));
        let played = next.map(|next| Estimate::clamp_chance(finding.convert_chance(next)));
        match (own, played) {
            _ if !finding.is_open() => own,
            (_, Some(played)) if finding.is_forced => Some(played),
            (Some(own), Some(played)) => Some(own.max(played)),
            (own, _) => own,
        }
    }

    /// The mover's expected score in each position.
    pub(super) fn chances(&self) -> Vec<Option<f64>> {
        let mut chances = vec![None; self.positions.len()];
        let mut next = None;
        for index in (0..chances.len()).rev() {
            next = self.chance(index, next);
            chances[index] = next;
        }
        chances
    }
}
