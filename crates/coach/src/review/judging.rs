//! From what is known of the positions to what is said of the moves.

use super::findings::Finding;
use super::{Fault, Findings, Judgement, Review, ReviewedMove};
use crate::Idea;
use tictactoe_game::Game;
use tictactoe_messages::Name;
use tictactoe_rules::{Cell, Mark, Outcome};
use tictactoe_search::solver::Value;

/// A move with no more chance than this is not worth naming.
const MIN_USEFUL_CHANCE: f64 = 0.2;
/// A move that keeps this chance may well keep a proven win, so it is not marked.
const MIN_WINNING_CHANCE: f64 = 0.7;
/// The only good move keeps at least this chance, and this much more than any other.
pub(super) const ONLY_MOVE_GAP: f64 = 0.3;

impl Findings {
    /// The review, as far as the search has come.
    pub fn review(&self, game: &Game) -> Review {
        let chances = self.chances();
        let loser = match game.outcome() {
            Some(Outcome::Win(winner)) => Some(winner.other()),
            _ => None,
        };
        let turning_move = loser.and_then(|loser| self.turning_move(game, &chances, loser));
        let mut chance_x = 0.5;
        let mut moves: Vec<ReviewedMove> = Vec::with_capacity(game.moves().len());
        for (index, &cell) in game.moves().iter().enumerate() {
            let (finding, mark) = (&self.positions[index], game.turn_after(index));
            let for_mover = |chance: f64| {
                if mark == Mark::X {
                    chance
                } else {
                    1.0 - chance
                }
            };
            let before = finding.value;
            let after = finding.convert_value(self.positions[index + 1].value);
            let chance_before = chances[index].unwrap_or(for_mover(chance_x));
            let chance_after = chances[index + 1].map(|next| finding.convert_chance(next));
            chance_x = for_mover(chance_after.unwrap_or(chance_before));

            let is_chosen = index >= game.opening_moves();
            let fault = finding
                .fault
                .or(after.is_below(before).then_some(Fault::Mistake))
                .filter(|_| is_chosen);
            let is_proven = before != Value::Unknown && after != Value::Unknown;
            let may_keep_win = |to: f64| before == Value::Win && to >= MIN_WINNING_CHANCE;
            let judgement = chances[index]
                .zip(chance_after)
                .filter(|&(_, to)| is_chosen && !is_proven && !may_keep_win(to))
                .and_then(|(from, to)| Judgement::of_drop(from - to));
            let is_marked = fault.is_some() || judgement.is_some() || turning_move == Some(index);
            let better = finding.better_move(chance_after).filter(|_| is_marked);
            let refutation = finding.refutation.as_ref().filter(|_| is_marked);
            let idea = match fault {
                Some(Fault::MissedWin) => Some(Idea::Win),
                Some(Fault::MissedBlock) => Some(Idea::Block),
                _ => refutation.map(|refutation| refutation.idea),
            };
            let stands_out = |index: usize| {
                let finding = &self.positions[index];
                let played = chances[index + 1].map(|next| finding.convert_chance(next));
                played
                    .zip(finding.runner_up)
                    .is_some_and(|(played, other)| played - other >= ONLY_MOVE_GAP)
            };
            // Of a run of such moves, as in a winning attack, only the first is credited.
            let is_only_move =
                !is_marked && stands_out(index) && !index.checked_sub(2).is_some_and(stands_out);
            moves.push(ReviewedMove {
                cell,
                mark,
                before,
                after,
                fault,
                judgement,
                better,
                refutation: refutation.map_or(Vec::new(), |refutation| refutation.moves.clone()),
                idea,
                is_only_move,
                better_idea: finding
                    .better_idea
                    .filter(|&(cell, _)| Some(cell) == better)
                    .map(|(_, idea)| idea),
                estimate: finding.estimate.clone().filter(|_| finding.is_open()),
                chance_x,
                chance_before,
                is_rated: chance_after.is_some(),
            });
        }
        let lost_after = self.lost_after();
        Review {
            losing_move: lost_after.filter(|&index| Some(moves[index].mark) == loser),
            turning_move,
            opening_moves: game.opening_moves(),
            players: Mark::BOTH.map(|mark| Name::addressed(game, mark)),
            shape: game.start().shape(),
            lost_after,
            moves,
        }
    }

    /// The move before the run of positions, up to the end, that are all lost for one side.
    fn lost_after(&self) -> Option<usize> {
        let last = self.positions.last()?.value;
        if !matches!(last, Value::Win | Value::Loss) {
            return None;
        }
        let mut pairs = self.positions.windows(2);
        pairs.rposition(|pair| pair[0].value != pair[0].convert_value(pair[1].value))
    }
}

impl Finding {
    /// `played` is the chance after the move that was played.
    fn better_move(&self, played: Option<f64>) -> Option<Cell> {
        let alternative = self.alternative.filter(|alternative| {
            let gains = Judgement::of_drop(alternative.chance - played.unwrap_or(0.0)).is_some();
            gains && alternative.chance > MIN_USEFUL_CHANCE && !alternative.seems_lost
        });
        let cell = match self.value {
            Value::Loss => None,
            Value::Win | Value::Draw => self.cell,
            Value::Unknown => self
                .cell
                .or(alternative.map(|alternative| alternative.cell)),
        };
        cell.filter(|cell| Some(*cell) != self.played && !self.losing_moves.contains(cell))
    }
}
