//! Turns logits into probabilities.

/// The lowest logit relative to the maximum. A lower one would only make slow, subnormal numbers.
const MIN_LOGIT: f32 = -40.0;

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Replaces logits by probabilities. The maximum is subtracted from each, so that none overflows.
pub(super) fn softmax(numbers: &mut [f32]) {
    let max = numbers.iter().copied().fold(f32::MIN, f32::max);
    for number in numbers.iter_mut() {
        *number = (*number - max).max(MIN_LOGIT).exp();
    }
    let total: f32 = numbers.iter().sum();
    for number in numbers {
        *number /= total;
    }
}
