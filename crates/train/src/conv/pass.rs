//! The forward pass and the backward pass for one sample, from the pooled features to the losses.

use super::features::Features;
use super::model::{Model, SCORE, SWINGS};
use super::sample::Sample;
use crate::logits::{sigmoid, softmax};
use crate::vectors::{add, add_times, dot, relu, through_relu};
use tictactoe_search::eval::conv::{CHANNELS, HIDDEN};

/// The weight of the policy's error in the layers that it shares with the score.
const POLICY_SHARE: f32 = 0.15;
/// The weight of a swing's error in those layers.
const SWING_SHARE: f32 = 0.02;
/// The largest swing that is learnt, as a logit. A mate counts as no more.
const MAX_SWING: f32 = 3.0;
/// A move with a smaller error is left out of the backward pass.
const MIN_ERROR: f32 = 1e-3;
/// How far each sample moves the mean of the pools.
const MEAN_RATE: f32 = 2e-4;

type Hidden = [f32; HIDDEN];

#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    pub squared_error: f64,
    /// The cross-entropy of the policy with the search's choice.
    pub cross_entropy: f64,
}

pub(super) struct Pass {
    pub features: Box<Features>,
    /// The policy's probability for each candidate.
    chances: Vec<f32>,
}

impl Pass {
    pub fn new() -> Pass {
        Pass {
            features: Features::new(),
            chances: Vec::new(),
        }
    }

    /// Adds to the model's gradient, and to `loss`.
    pub fn learn(&mut self, model: &mut Model, sample: &Sample, loss: &mut Loss) {
        let pools = self.features.forward(model, sample);
        let (variant, size) = (usize::from(sample.variant), usize::from(sample.size_class));
        let mut centred = pools;
        for (pool, mean) in centred.iter_mut().zip(&mut model.mean_pools) {
            add_times(pool, mean, -1.0);
            add_times(mean, pool, MEAN_RATE);
        }
        let centred = centred.as_flattened();
        let mut first = model.first.forward(centred);
        add(&mut first, &model.variant_biases.rows[variant]);
        add(&mut first, &model.size_biases.rows[size]);
        let first = relu(first);
        let mut second = model.second.forward(&first);
        add(&mut second, &model.second.rows[HIDDEN]);
        let second = relu(second);
        let mut hidden = first;
        add(&mut hidden, &second);

        let mut gradient = learn_outputs(model, sample, &hidden, loss);
        let of_policy = self.learn_policy(model, sample, &hidden, loss);
        add_times(&mut gradient, &of_policy, POLICY_SHARE);
        let of_second = through_relu(gradient, &second);
        add(&mut model.second.gradient[HIDDEN], &of_second);
        add(&mut gradient, &model.second.backward(&first, &of_second));
        let of_first = through_relu(gradient, &first);
        add(&mut model.variant_biases.gradient[variant], &of_first);
        add(&mut model.size_biases.gradient[size], &of_first);
        let of_pools: [f32; 2 * CHANNELS] = model.first.backward(centred, &of_first);
        let of_pools = [0, 1].map(|pool| of_pools.as_chunks().0[pool]);
        self.features.backward(model, sample, &pools, &of_pools);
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
        let policy = usize::from(sample.faces_fork);
        let mut query = model.query.forward(hidden);
        add(&mut query, &model.query.rows[HIDDEN + policy]);
        self.chances.clear();
        for &index in &sample.candidates {
            let (index, input) = (usize::from(index), &sample.points[usize::from(index)]);
            let mut logit = input.look_up(&model.policy_codes)[policy];
            for (layer, class) in model.policy_distances.iter().zip(input.distances) {
                logit += layer.rows[usize::from(class)][policy];
            }
            if index < sample.active {
                logit += dot(&query, &self.features.values[index]);
            }
            self.chances.push(logit);
        }
        softmax(&mut self.chances);
        loss.cross_entropy -= f64::from(self.chances[0].ln());

        let errors = &mut self.chances;
        for (error, target) in errors.iter_mut().zip(&sample.chances) {
            *error -= target;
        }
        // The errors that are kept have to sum to zero, or all logits would drift up together.
        let is_kept = |error: &&f32| error.abs() >= MIN_ERROR;
        errors[0] = -errors[1..].iter().filter(is_kept).sum::<f32>();
        let mut of_query = [0.0; CHANNELS];
        for (&index, &error) in sample.candidates.iter().zip(&*errors) {
            let (index, input) = (usize::from(index), &sample.points[usize::from(index)]);
            if error.abs() < MIN_ERROR {
                continue;
            }
            for side in 0..2 {
                let (row, class) = (input.rows[side], input.distances[side]);
                model.policy_codes[side].gradient[usize::from(row)][policy] += error;
                model.policy_distances[side].gradient[usize::from(class)][policy] += error;
            }
            if index < sample.active {
                add_times(&mut of_query, &self.features.values[index], error);
                add_times(
                    &mut self.features.gradients[index],
                    &query,
                    error * POLICY_SHARE,
                );
            }
        }
        add(&mut model.query.gradient[HIDDEN + policy], &of_query);
        model.query.backward(hidden, &of_query)
    }
}

/// Learns the score and the swings, and gives the gradient of the hidden units.
fn learn_outputs(model: &mut Model, sample: &Sample, hidden: &Hidden, loss: &mut Loss) -> Hidden {
    let layer = &mut model.outputs;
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
