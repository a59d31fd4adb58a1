//! The forward pass and the backward pass for one sample.

use super::model::{BIAS, Model, SCORE, SUM_SCALE, SWINGS};
use super::sample::{AREA, Sample};
use super::summed_area::{FloatChannels, SummedAreaTable};
use crate::logits::{sigmoid, softmax};
use crate::vectors::{add, add_times, dot, max, relu, through_max, through_relu};
use tictactoe_search::eval::conv::{CHANNELS, HIDDEN};

/// The weight of the policy's error in the layers that it shares with the score.
const POLICY_SHARE: f32 = 0.04;
/// The weight of a swing's error in those layers.
const SWING_SHARE: f32 = 0.02;
/// The largest swing that is learnt, as a logit. A mate counts as no more.
const MAX_SWING: f32 = 3.0;
/// A move with a smaller error is left out of the backward pass.
const MIN_ERROR: f32 = 1e-3;

type Hidden = [f32; HIDDEN];
/// The sum of all features, and the greatest.
type Pools = [FloatChannels; 2];

#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    pub squared_error: f64,
    /// The cross-entropy of the policy.
    pub cross_entropy: f64,
}

#[repr(C, align(64))]
pub(super) struct Pass {
    /// The features of each cell.
    features: [FloatChannels; AREA],
    /// The gradient of each cell's features. It is zero between samples.
    gradients: [FloatChannels; AREA],
    areas: SummedAreaTable,
    /// The policy's probability for each candidate.
    chances: Vec<f32>,
}

impl Pass {
    pub fn new() -> Pass {
        Pass {
            features: [[0.0; CHANNELS]; AREA],
            gradients: [[0.0; CHANNELS]; AREA],
            areas: SummedAreaTable::new(),
            chances: Vec::new(),
        }
    }

    /// Adds to the model's gradient, and to `loss`.
    pub fn learn(&mut self, model: &mut Model, sample: &Sample, loss: &mut Loss) {
        let pools = self.pool_features(model, sample);
        let mut hidden = model.hidden.rows[BIAS];
        for (layer, pool) in model.hidden_weights.iter().zip(&pools) {
            for (weights, &input) in layer.rows.iter().zip(pool) {
                add_times(&mut hidden, weights, input);
            }
        }
        let hidden = relu(hidden);

        let mut gradient = learn_outputs(model, sample, &hidden, loss);
        let of_policy = self.learn_policy(model, sample, &hidden, loss);
        add_times(&mut gradient, &of_policy, POLICY_SHARE);
        let gradient = through_relu(gradient, &hidden);
        add(&mut model.hidden.gradient[BIAS], &gradient);
        let mut of_pools = [[0.0; CHANNELS]; 2];
        for (pool, layer) in model.hidden_weights.iter_mut().enumerate() {
            for channel in 0..CHANNELS {
                add_times(
                    &mut layer.gradient[channel],
                    &gradient,
                    pools[pool][channel],
                );
                of_pools[pool][channel] = dot(&layer.rows[channel], &gradient);
            }
        }
        self.learn_embeddings(model, sample, &pools, &of_pools);
    }

    fn pool_features(&mut self, model: &Model, sample: &Sample) -> Pools {
        self.areas
            .fill(|cell| sample.codes[cell].look_up(&model.around));
        for &cell in &sample.active {
            let cell = usize::from(cell);
            let mut features = self.areas.square_about(cell);
            add(&mut features, &sample.codes[cell].look_up(&model.centre));
            self.features[cell] = relu(features);
        }
        let [mut sum, mut greatest] = [[0.0; CHANNELS]; 2];
        for &cell in &sample.active {
            let features = &self.features[usize::from(cell)];
            add_times(&mut sum, features, SUM_SCALE);
            greatest = max(greatest, features);
        }
        [sum, greatest]
    }

    /// Learns the policy, and returns the gradient of the hidden units.
    fn learn_policy(
        &mut self,
        model: &mut Model,
        sample: &Sample,
        hidden: &Hidden,
        loss: &mut Loss,
    ) -> Hidden {
        if sample.candidates.is_empty() {
            return [0.0; HIDDEN];
        }
        let policy_index = usize::from(sample.faces_fork);
        let mut query = model.query.rows[HIDDEN + policy_index];
        for (row, &unit) in model.query.rows.iter().zip(hidden) {
            add_times(&mut query, row, unit);
        }
        self.chances.clear();
        for candidate in &sample.candidates {
            let cell = usize::from(candidate.cell);
            let logit = dot(&query, &self.features[cell])
                + sample.codes[cell].look_up(&model.policy_codes)[policy_index]
                + candidate.look_up_distances(&model.policy_distances)[policy_index];
            self.chances.push(logit);
        }
        softmax(&mut self.chances);
        loss.cross_entropy -= f64::from(self.chances[0].ln());

        // The errors that are kept have to sum to zero, or all logits would drift up together.
        let errors = &mut self.chances;
        errors[0] = -errors[1..]
            .iter()
            .filter(|&&error| error >= MIN_ERROR)
            .sum::<f32>();
        let mut query_gradient = [0.0; CHANNELS];
        for (candidate, &error) in sample.candidates.iter().zip(&*errors) {
            let cell = usize::from(candidate.cell);
            if error.abs() < MIN_ERROR {
                continue;
            }
            for side in 0..2 {
                let (code, distance) = (sample.codes[cell].0[side], candidate.distances[side]);
                model.policy_codes[side].gradient[code.index()][policy_index] += error;
                model.policy_distances[side].gradient[usize::from(distance)][policy_index] += error;
            }
            add_times(&mut query_gradient, &self.features[cell], error);
            add_times(&mut self.gradients[cell], &query, error * POLICY_SHARE);
        }
        add(
            &mut model.query.gradient[HIDDEN + policy_index],
            &query_gradient,
        );
        let mut gradient = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            add_times(
                &mut model.query.gradient[unit],
                &query_gradient,
                hidden[unit],
            );
            gradient[unit] = dot(&model.query.rows[unit], &query_gradient);
        }
        gradient
    }

    fn learn_embeddings(
        &mut self,
        model: &mut Model,
        sample: &Sample,
        pools: &Pools,
        of_pools: &Pools,
    ) {
        let [of_sum, of_greatest] = of_pools;
        for &cell in &sample.active {
            let cell = usize::from(cell);
            let features = &self.features[cell];
            let mut gradient = through_max(*of_greatest, features, &pools[1]);
            add(&mut gradient, &self.gradients[cell]);
            add_times(&mut gradient, of_sum, SUM_SCALE);
            let gradient = through_relu(gradient, features);
            sample.codes[cell].add_gradient(&mut model.centre, &gradient);
            self.gradients[cell] = gradient;
        }
        // The squares are symmetric, so the backward pass takes the same sums as the forward pass.
        self.areas
            .fill(|cell| std::mem::take(&mut self.gradients[cell]));
        for (cell, codes) in sample.codes.iter().enumerate() {
            codes.add_gradient(&mut model.around, &self.areas.square_about(cell));
        }
    }
}

/// Learns the score and the swings, and gives the gradient of the hidden units.
fn learn_outputs(model: &mut Model, sample: &Sample, hidden: &Hidden, loss: &mut Loss) -> Hidden {
    let layer = &mut model.hidden;
    let mut gradient = [0.0; HIDDEN];
    let score = dot(&layer.rows[SCORE], hidden);
    let error = sigmoid(score) - sample.label;
    loss.squared_error += f64::from(error * error);
    add_times(&mut layer.gradient[SCORE], hidden, error);
    add_times(&mut gradient, &layer.rows[SCORE], error);

    let change = sample.searched - score;
    for (row, swing) in SWINGS.into_iter().zip([change, -change]) {
        let error = dot(&layer.rows[row], hidden) - swing.clamp(0.0, MAX_SWING);
        add_times(&mut layer.gradient[row], hidden, error);
        add_times(&mut gradient, &layer.rows[row], error * SWING_SHARE);
    }
    gradient
}
