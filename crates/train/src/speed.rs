//! The convolutional network's speed with the processor's vector instructions, and without.

use super::selfplay::training_game;
use super::targets::for_each_target;
use fearless_simd::Level;
use std::hint::black_box;
use std::time::{Duration, Instant};
use tictactoe_rules::Rule;
use tictactoe_search::engine::{Networks, SeededRng};
use tictactoe_search::eval::conv::{ConvNet, Evaluator};

const GAMES: usize = 20;
const NODES: usize = 2_000;
const REPEATS: u32 = 1_000;

/// The mean time of an evaluation in self-play positions: with the best instructions, and with the
/// baseline's. They take turns, so that noise hits both alike.
pub(super) fn evaluation_times() -> [Duration; 2] {
    let mut rng = SeededRng::new(1, 0);
    let play = |_| training_game(Rule::Freestyle, Networks::BuiltIn, NODES, &mut rng);
    let games: Vec<_> = (0..GAMES).map(play).collect();
    let mut totals = [Duration::ZERO; 2];
    let mut positions = 0;
    for_each_target(&games, |state, _| {
        positions += 1;
        let mut evaluator = Evaluator::new(ConvNet::built_in(Rule::Freestyle), &state.grid);
        for (total, level) in totals.iter_mut().zip([Level::new(), Level::baseline()]) {
            evaluator.level = level;
            let began = Instant::now();
            for _ in 0..REPEATS {
                black_box(evaluator.evaluate(black_box(&state.grid), state.turn));
            }
            *total += began.elapsed();
        }
    });
    totals.map(|total| total / (positions * REPEATS))
}
