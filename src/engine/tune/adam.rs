/// Numbers under gradient descent with Adam (Kingma and Ba, 2015) and weight decay.
pub(super) struct Adam {
    pub values: Vec<f32>,
    pub gradient: Vec<f32>,
    momentum: Vec<f32>,
    energy: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(values: Vec<f32>) -> Adam {
        let zeros = vec![0.0; values.len()];
        Adam {
            values,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            energy: zeros,
            steps: 0,
        }
    }

    /// Applies the gradient and clears it.
    pub fn step(&mut self, rate: f32, decay: f32) {
        self.steps += 1;
        let warmed =
            rate * (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let state = self.momentum.iter_mut().zip(&mut self.energy);
        for ((value, gradient), (momentum, energy)) in
            self.values.iter_mut().zip(&mut self.gradient).zip(state)
        {
            // The tiny terms keep idle numbers from decaying into slow subnormal floats.
            let gradient = std::mem::take(gradient) + 1e-12;
            *momentum = 0.9 * *momentum + 0.1 * gradient;
            *energy = 0.999 * *energy + 0.001 * gradient * gradient;
            // The large epsilon slows the numbers that few samples speak of.
            *value -= warmed * *momentum / (energy.sqrt() + 0.3) + rate * decay * *value;
        }
    }
}

/// Falls from `start` to 0 as `done` goes from 0 to 1.
pub(super) fn cooling(start: f32, done: f32) -> f32 {
    start * (1.0 + (std::f32::consts::PI * done).cos()) / 2.0
}
