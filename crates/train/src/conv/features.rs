//! The forward pass and the backward pass between the embeddings and the pooled features.

use super::model::{Model, SUM_SCALE};
use super::sample::{REACH, STRIDE, Sample};
use crate::vectors::{add, add_product, add_times, max, relu, through_max, through_relu};
use tictactoe_search::eval::conv::{CHANNELS, MAX_FITTED_SIDE, RADIUS};

pub(super) type Channels = [f32; CHANNELS];
/// The sum of all features, and the greatest.
pub(super) type Pools = [Channels; 2];

const AREA: usize = MAX_FITTED_SIDE * MAX_FITTED_SIDE;
const PLACES: usize = MAX_FITTED_SIDE * STRIDE + 2 * REACH;
/// The distance between neighbours in each direction.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
const ZERO: Channels = [0.0; CHANNELS];

#[repr(C, align(64))]
pub(super) struct Features {
    /// The features of each active point, and their gradient.
    pub values: [Channels; AREA],
    pub gradients: [Channels; AREA],
    /// Each active point's sum of messages in each direction.
    lines: [[Channels; 4]; AREA],
    /// The messages, by place. They are zero between samples.
    messages: [Channels; PLACES],
    message_gradients: [Channels; PLACES],
}

impl Features {
    pub fn new() -> Box<Features> {
        Box::new(Features {
            values: [ZERO; AREA],
            gradients: [ZERO; AREA],
            lines: [[ZERO; 4]; AREA],
            messages: [ZERO; PLACES],
            message_gradients: [ZERO; PLACES],
        })
    }

    pub fn forward(&mut self, model: &Model, sample: &Sample) -> Pools {
        let inputs = &sample.points[..sample.active];
        for input in inputs {
            self.messages[usize::from(input.corner) + REACH] = input.embedding(&model.message);
        }
        let [mut sum, mut greatest] = [ZERO; 2];
        for (index, input) in inputs.iter().enumerate() {
            let mut features = input.embedding(&model.centre);
            add(
                &mut features,
                &model.feature_biases.rows[usize::from(sample.variant)],
            );
            let around = &self.messages[usize::from(input.corner)..][..=2 * REACH];
            for (direction, step) in STEPS.into_iter().enumerate() {
                let mut line = ZERO;
                for distance in 1..RADIUS + 1 {
                    add(&mut line, &around[REACH - distance * step]);
                    add(&mut line, &around[REACH + distance * step]);
                }
                add_product(
                    &mut features,
                    &line,
                    &model.gates.rows[input.gate(direction)],
                );
                self.lines[index][direction] = line;
            }
            let features = relu(features);
            add_times(&mut sum, &features, SUM_SCALE);
            greatest = max(greatest, &features);
            (self.values[index], self.gradients[index]) = (features, ZERO);
        }
        for input in inputs {
            self.messages[usize::from(input.corner) + REACH] = ZERO;
        }
        [sum, greatest]
    }

    /// Adds to the model's gradient, from `gradients` and the gradient of the pools.
    pub fn backward(
        &mut self,
        model: &mut Model,
        sample: &Sample,
        pools: &Pools,
        of_pools: &Pools,
    ) {
        let inputs = &sample.points[..sample.active];
        for input in inputs {
            self.message_gradients[usize::from(input.corner) + REACH] = ZERO;
        }
        let mut of_bias = ZERO;
        for (index, input) in inputs.iter().enumerate() {
            let features = &self.values[index];
            let mut gradient = through_max(of_pools[1], features, &pools[1]);
            add(&mut gradient, &self.gradients[index]);
            add_times(&mut gradient, &of_pools[0], SUM_SCALE);
            let gradient = through_relu(gradient, features);
            add(&mut of_bias, &gradient);
            input.add_gradient(&mut model.centre, &gradient);
            let around = &mut self.message_gradients[usize::from(input.corner)..][..=2 * REACH];
            for (direction, step) in STEPS.into_iter().enumerate() {
                let gate = input.gate(direction);
                add_product(
                    &mut model.gates.gradient[gate],
                    &gradient,
                    &self.lines[index][direction],
                );
                let mut of_line = ZERO;
                add_product(&mut of_line, &gradient, &model.gates.rows[gate]);
                for distance in 1..RADIUS + 1 {
                    add(&mut around[REACH - distance * step], &of_line);
                    add(&mut around[REACH + distance * step], &of_line);
                }
            }
        }
        add(
            &mut model.feature_biases.gradient[usize::from(sample.variant)],
            &of_bias,
        );
        for input in inputs {
            let gradient = &self.message_gradients[usize::from(input.corner) + REACH];
            input.add_gradient(&mut model.message, gradient);
        }
    }
}
