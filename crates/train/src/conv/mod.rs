//! Fits the convolutional network.

mod features;
mod model;
mod pass;
mod sample;

use super::games::SelfPlayGame;
use super::targets::for_each_target;
use crate::logits::sigmoid;
use crate::vectors::add_times;
use model::Model;
use pass::{Loss, Pass};
use sample::Sample;
use tictactoe_search::engine::SeededRng;
use tictactoe_search::eval::conv::{CHANNELS, ConvNet, Evaluator};
use tictactoe_search::eval::weights::SCORE_SCALE;

const BATCH: usize = 1024;
/// The learning rate for a new network, and for one that goes on from another.
const LEARNING_RATES: [f32; 2] = [0.02, 0.01];
/// The learning rate rises from zero over this many batches or the first epoch, and then falls to zero in a line.
const WARM_UP: usize = 100;
/// The games at the end are held out: one in this many.
const HELD_OUT: usize = 100;

/// Fits a network, going on from `start` if there is one. It prints the loss after each epoch.
pub(super) fn fit(start: Option<&ConvNet>, mut games: Vec<SelfPlayGame>, epochs: usize) -> ConvNet {
    let held_out = games.split_off(games.len() - games.len() / HELD_OUT);
    let (count, mut samples) = (games.len(), Vec::new());
    for_each_target(games, |state, targets| {
        samples.push(Sample::of(state, targets))
    });
    eprintln!("{count} games, {} positions", samples.len());

    let mut rng = SeededRng::new(1, 0);
    let mut model = Model::new(start, &mut rng);
    let mut pass = Pass::new();
    rng.shuffle(&mut samples);
    let first_batch = &samples[..BATCH.min(samples.len())];
    let mut mean_pools = [[0.0; CHANNELS]; 2];
    for sample in first_batch {
        for (mean, pool) in mean_pools
            .iter_mut()
            .zip(pass.features.forward(&model, sample))
        {
            add_times(mean, &pool, 1.0 / first_batch.len() as f32);
        }
    }
    model.set_mean_pools(mean_pools);

    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        rng.shuffle(&mut samples);
        let mut loss = Loss::default();
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            for sample in batch {
                pass.learn(&mut model, sample, &mut loss);
            }
            let step = epoch * batches + number;
            let warm_up = ((step + 1) as f32 / WARM_UP.min(batches) as f32).min(1.0);
            let left = 1.0 - step as f32 / (epochs * batches) as f32;
            model.step(warm_up * left * LEARNING_RATES[usize::from(start.is_some())]);
        }
        report(&format!("epoch {}", epoch + 1), loss, samples.len());
    }
    finish(model, &mut pass, held_out)
}

/// Converts the model to integers. It prints the loss on games that were held out both before and after, since a
/// sum that is too large for its integer does harm in silence.
fn finish(mut model: Model, pass: &mut Pass, held_out: Vec<SelfPlayGame>) -> ConvNet {
    // No step follows, so nothing is learnt from these but the mean, which is put back.
    let (mut loss, mut count, mean_pools) = (Loss::default(), 0, model.mean_pools);
    for_each_target(held_out.clone(), |state, targets| {
        pass.learn(&mut model, &Sample::of(state, targets), &mut loss);
        model.mean_pools = mean_pools;
        count += 1;
    });
    report("held out", loss, count);
    let (network, clipped) = model.quantise();
    if clipped > 0 {
        eprintln!("warning: {clipped} weights were too large to store, and are clipped");
    }
    let mut squared_error = 0.0;
    for_each_target(held_out, |state, targets| {
        let score = Evaluator::new(&network, &state.grid)
            .evaluate(&state.grid, state.turn)
            .score;
        squared_error += (sigmoid(f32::from(score) / SCORE_SCALE as f32) - targets.label).powi(2);
    });
    eprintln!(
        "in integers: squared error {:.5}",
        squared_error / count.max(1) as f32
    );
    network
}

fn report(name: &str, loss: Loss, samples: usize) {
    let [value, policy] =
        [loss.squared_error, loss.cross_entropy].map(|sum| sum / samples.max(1) as f64);
    eprintln!("{name}: squared error {value:.5}, the policy's cross-entropy {policy:.4}");
}
