//! Fits the convolutional network.

mod model;
mod pass;
mod sample;
mod summed_area;

use super::adam::cosine_decay;
use super::files::weights_to_bytes;
use super::games::SelfPlayGame;
use super::targets::for_each_target;
use model::Model;
use pass::{Loss, Pass};
use sample::Sample;
use tictactoe_rules::{Mark, Rule};
use tictactoe_search::engine::SeededRng;
use tictactoe_search::eval::conv::{ConvNet, NetworksByMover};

const BATCH: usize = 2048;
const LEARNING_RATE: f32 = 0.02;
/// The learning rate rises from zero over this many batches.
const WARM_UP: usize = 50;
/// One sample in this many is held out.
const HELD_OUT: usize = 50;

/// Fits a network, or under renju one for each colour, and returns the bytes of its file. It
/// continues from `start`, if there is one, and prints the loss after each epoch.
pub(super) fn fit(
    rule: Rule,
    start: Option<NetworksByMover>,
    games: &[SelfPlayGame],
    epochs: usize,
) -> Vec<u8> {
    let fit_for = |movers: &[Mark]| {
        let mut samples = Vec::new();
        for_each_target(games, |state, targets| {
            if movers.contains(&state.turn) {
                samples.push(Sample::of(state, targets));
            }
        });
        eprintln!("{} games, {} positions", games.len(), samples.len());
        let start = start.map(|networks| networks[movers[0].index()]);
        fit_samples(start, samples, epochs)
    };
    if rule.restricts(Mark::X) {
        weights_to_bytes(Mark::BOTH.map(|mover| fit_for(&[mover])))
    } else {
        weights_to_bytes(fit_for(&Mark::BOTH))
    }
}

fn fit_samples(start: Option<&ConvNet>, mut samples: Vec<Sample>, epochs: usize) -> ConvNet {
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);

    let mut rng = SeededRng::new(1, 0);
    let mut model = Model::new(start, &mut rng);
    let mut order: Vec<&Sample> = samples.iter().collect();
    let mut pass = Box::new(Pass::new());
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        rng.shuffle(&mut order);
        let mut loss = Loss::default();
        for (number, batch) in order.chunks(BATCH).enumerate() {
            for sample in batch {
                pass.learn(&mut model, sample, &mut loss);
            }
            let step = epoch * batches + number;
            let warm_up = (step + 1).min(WARM_UP) as f32 / WARM_UP as f32;
            model.step(warm_up * cosine_decay(LEARNING_RATE, step, epochs * batches));
        }
        report(&format!("epoch {}", epoch + 1), loss, samples.len());
    }
    // No step follows, so nothing is learnt from these.
    let mut loss = Loss::default();
    for sample in &held_out {
        pass.learn(&mut model, sample, &mut loss);
    }
    report("held out", loss, held_out.len());
    let (network, clipped) = model.quantise();
    if clipped > 0 {
        eprintln!("warning: {clipped} weights were too large to store, and are clipped");
    }
    network
}

fn report(name: &str, loss: Loss, samples: usize) {
    let [value, policy] =
        [loss.squared_error, loss.cross_entropy].map(|sum| sum / samples.max(1) as f64);
    eprintln!("{name}: squared error {value:.5}, the policy's cross-entropy {policy:.4}");
}
