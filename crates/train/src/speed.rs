//! The convolutional network's speed with each set of vector instructions, and with none.

use super::boards::Boards;
use super::selfplay::training_game;
use super::targets::for_each_target;
use fearless_simd::Level;
use std::hint::black_box;
use std::time::{Duration, Instant};
use tictactoe_search::engine::{Networks, SeededRng};
use tictactoe_search::eval::conv::{CONV_NET, Evaluator, instruction_sets};

const GAMES: usize = 20;
const NODES: usize = 2_000;
const REPEATS: u32 = 200;

/// The mean time of an evaluation in self-play positions, for each set of instructions that the
/// processor has and for scalar code. They take turns, so that noise hits all alike.
pub(super) fn evaluation_times() -> Vec<(&'static str, Duration)> {
    let mut rng = SeededRng::new(1, 0);
    let play = |_| {
        training_game(
            Boards::All.pick(&mut rng),
            Networks::BuiltIn,
            NODES,
            &mut rng,
        )
    };
    let games: Vec<_> = (0..GAMES).map(play).collect();
    let mut sets = instruction_sets();
    sets.push(("scalar code", Level::fallback()));
    let mut totals = vec![Duration::ZERO; sets.len()];
    let mut positions = 0;
    for_each_target(games, |state, _| {
        positions += 1;
        let mut evaluator = Evaluator::new(&CONV_NET, &state.grid);
        for (total, &(_, level)) in totals.iter_mut().zip(&sets) {
            evaluator.level = level;
            let began = Instant::now();
            for _ in 0..REPEATS {
                black_box(evaluator.evaluate(black_box(&state.grid), state.turn));
            }
            *total += began.elapsed();
        }
    });
    let means = totals.iter().map(|&total| total / (positions * REPEATS));
    sets.iter().map(|&(name, _)| name).zip(means).collect()
}
