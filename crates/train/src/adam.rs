//! Gradient descent with Adam (Kingma and Ba, 2015) and decoupled weight decay.

use std::f32::consts::PI;

/// Epsilon is far larger than usual, to slow down the parameters that occur in few samples.
const EPSILON: f32 = 0.05;
/// The share of the second moment that is kept at each step.
const SECOND_DECAY: f32 = 0.985;

/// Parameters, with their gradient and the optimiser's state.
pub(super) struct Adam {
    pub values: Vec<f32>,
    pub gradient: Vec<f32>,
    first_moment: Vec<f32>,
    second_moment: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(values: Vec<f32>) -> Adam {
        let zeros = vec![0.0; values.len()];
        Adam {
            values,
            gradient: zeros.clone(),
            first_moment: zeros.clone(),
            second_moment: zeros,
            steps: 0,
        }
    }

    /// Applies the gradient and clears it.
    pub fn step(&mut self, rate: f32, decay: f32) {
        self.steps += 1;
        let first_correction = 1.0 - 0.9f32.powi(self.steps);
        let second_correction = 1.0 - SECOND_DECAY.powi(self.steps);
        let corrected_rate = rate * second_correction.sqrt() / first_correction;
        let parameters = self.values.iter_mut().zip(&mut self.gradient);
        let moments = self.first_moment.iter_mut().zip(&mut self.second_moment);
        for ((value, gradient), (first, second)) in parameters.zip(moments) {
            // The tiny term keeps idle moments from decaying into slow subnormal floats.
            let gradient = std::mem::take(gradient) + 1e-12;
            *first = 0.9 * *first + 0.1 * gradient;
            *second = SECOND_DECAY * *second + (1.0 - SECOND_DECAY) * gradient * gradient;
            *value -= corrected_rate * *first / (second.sqrt() + EPSILON) + rate * decay * *value;
        }
    }
}

/// The learning rate at `step`, which falls from `start` to 0 over `steps`.
pub(super) fn cosine_decay(start: f32, step: usize, steps: usize) -> f32 {
    let done = step as f32 / steps as f32;
    start * (1.0 + (PI * done).cos()) / 2.0
}
