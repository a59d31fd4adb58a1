/// Numbers under gradient descent with Adam (Kingma and Ba, 2015) and weight decay.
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
        let warmed =
            rate * (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let state = self.first_moment.iter_mut().zip(&mut self.second_moment);
        for ((value, gradient), (first_moment, second_moment)) in
            self.values.iter_mut().zip(&mut self.gradient).zip(state)
        {
            // The tiny terms keep idle numbers from decaying into slow subnormal floats.
            let gradient = std::mem::take(gradient) + 1e-12;
            *first_moment = 0.9 * *first_moment + 0.1 * gradient;
            *second_moment = 0.999 * *second_moment + 0.001 * gradient * gradient;
            // The large epsilon slows the numbers that few samples speak of.
            *value -= warmed * *first_moment / (second_moment.sqrt() + 0.3) + rate * decay * *value;
        }
    }
}

/// Falls from `start` to 0 as `done` goes from 0 to 1.
pub(super) fn cosine_decay(start: f32, done: f32) -> f32 {
    start * (1.0 + (std::f32::consts::PI * done).cos()) / 2.0
}
