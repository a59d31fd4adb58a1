//! From what is known of the positions to what is said of the moves.

use super::findings::Finding;
use super::{Fault, Findings, Judgement, Review, ReviewedMove};
use tictactoe_game::Game;
use tictactoe_rules::{Cell, Mark, Outcome};
use tictactoe_search::solver::Value;

/// A move with no more chance than this is not worth naming.
const MIN_USEFUL_CHANCE: f64 = 0.15;

impl Findings {
    /// The review, as far as the search has come.
    pub fn review(&self, game: &Game) -> Review {
        let chances = self.chances();
        let mut chance_x = 0.5;
        let mut moves = Vec::with_capacity(game.moves().len());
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

            let fault = finding
                .fault
                .or(after.is_below(before).then_some(Fault::Mistake));
            let is_proven = before != Value::Unknown && after != Value::Unknown;
            let judgement = chances[index]
                .zip(chance_after)
                .filter(|_| !is_proven)
                .and_then(|(from, to)| {
                    Judgement::of_drop(from - to).or(self.passes_up_a_win(index))
                });
            let is_marked = fault.is_some() || judgement.is_some();
            moves.push(ReviewedMove {
                cell,
                mark,
                before,
                after,
                fault,
                judgement,
                better: finding.better_move(chance_after).filter(|_| is_marked),
                estimate: finding.estimate.clone().filter(|_| finding.is_open()),
                chance_x,
                chance_before,
                is_rated: chance_after.is_some(),
            });
        }
        let lost_after = self.lost_after();
        let has_lost =
            |&index: &usize| game.outcome() == Some(Outcome::Win(moves[index].mark.other()));
        Review {
            losing_move: lost_after.filter(has_lost),
            lost_after,
            moves,
        }
    }

    /// However good the chances stay, it is a fault to leave a proven win for a position in which
    /// not even the engine sees one.
    fn passes_up_a_win(&self, index: usize) -> Option<Judgement> {
        let next = self.positions[index + 1].estimate.as_ref()?;
        let moves_again = self.positions[index].moves_again;
        let sees_a_win = next.mate().is_some_and(|plies| (plies > 0) == moves_again);
        (self.positions[index].value == Value::Win && !sees_a_win).then_some(Judgement::Inaccuracy)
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
