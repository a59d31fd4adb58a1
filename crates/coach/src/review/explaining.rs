//! The last step of a review: the refutation of each marked move, and the idea of its better move.

use super::Findings;
use crate::{Idea, Refutation};
use tictactoe_game::Game;
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::engine::Engine;

/// At most this many moves are explained, the latest of them.
const MAX_EXPLAINED: usize = 200;
/// No move needs more than this many nodes.
const MAX_NODES: u64 = 200_000;

impl Findings {
    /// Shares `budget` among the marked moves. The move that cost the game gets a larger share.
    pub(super) fn explain(&mut self, game: &Game, engine: &mut Engine, budget: Budget) {
        let review = self.review(game);
        let marked: Vec<usize> = (0..game.moves().len())
            .rev()
            .filter(|&index| review.is_marked(index))
            .take(MAX_EXPLAINED)
            .collect();
        let mut meter = Meter::start(&budget);
        engine.set_budget(budget);
        let (mut position, mut played) = (game.position().clone(), game.moves().len());
        for (done, &index) in marked.iter().enumerate() {
            for &cell in game.moves()[index + 1..played].iter().rev() {
                position.take_back(cell);
            }
            let weight = if review.turning_move == Some(index) {
                3.0
            } else {
                1.0
            };
            let share = weight / (weight + (marked.len() - done - 1) as f64);
            meter.portion(share, MAX_NODES, |meter| {
                let next = &self.positions[index + 1];
                let guess = next.estimate.as_ref().map(|estimate| estimate.line[0]);
                let is_answered =
                    position.outcome().is_none() && !self.positions[index].moves_again;
                // A stored guess may have been changed, and a proof by the rules alone may name no move.
                let known = next
                    .cell
                    .or(guess)
                    .filter(|&cell| position.board().check_move(cell, position.turn()).is_ok());
                let mut search = || {
                    meter.share(0.5, |meter| {
                        engine.estimate_excluding(&position, &[], meter)
                    })
                };
                let first = is_answered
                    .then(|| known.or_else(|| Some(search()?.line[0])))
                    .flatten();
                let refutation = first.map(|first| {
                    meter.share(0.7, |meter| {
                        Refutation::new(&position, first, engine, meter)
                    })
                });
                position.take_back(game.moves()[index]);
                let finding = &mut self.positions[index];
                finding.refutation = refutation;
                finding.better_idea = review.moves[index]
                    .better
                    .map(|cell| (cell, Idea::of(&position, cell, meter).0));
            });
            played = index;
        }
    }
}
