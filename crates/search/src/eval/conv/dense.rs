//! A dense layer in integers.

use super::{HIDDEN, MAX_WEIGHT};
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

/// The weights from `2 * PAIRS` inputs to `HIDDEN` outputs. Those of two inputs lie side by side,
/// so that one instruction multiplies and adds both.
#[derive(Clone)]
#[repr(align(64))]
pub struct Dense<const PAIRS: usize>([[i16; 2 * HIDDEN]; PAIRS]);

impl<const PAIRS: usize> Dense<PAIRS> {
    pub(super) const ZERO: Self = Dense([[0; 2 * HIDDEN]; PAIRS]);

    pub fn weight(&self, input: usize, output: usize) -> i16 {
        self.0[input / 2][2 * output + input % 2]
    }

    pub fn weight_mut(&mut self, input: usize, output: usize) -> &mut i16 {
        &mut self.0[input / 2][2 * output + input % 2]
    }

    pub(super) fn numbers(&mut self) -> &mut [i16] {
        self.0.as_flattened_mut()
    }

    /// The weighted sums of `inputs`, divided by `divisor` and rounded down. The divisor has to be a
    /// power of two, and no weight may exceed [`MAX_WEIGHT`].
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &[i16], divisor: i32) -> i16x32<S> {
        const {
            assert!(2 * PAIRS as i64 * MAX_WEIGHT as i64 * (super::MAX_ACTIVATION as i64) < 1 << 31)
        };
        let [mut low, mut high] = [i32x16::splat(simd, 0); 2];
        for (&[first, second], weights) in inputs.as_chunks().0.iter().zip(&self.0) {
            let pair = i32::from(first as u16) | (i32::from(second) << 16);
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(i16x32::from_slice(simd, &weights[..HIDDEN]));
            high += pair.pairwise_dot_product(i16x32::from_slice(simd, &weights[HIDDEN..]));
        }
        (low >> divisor.ilog2()).saturating_narrow(high >> divisor.ilog2())
    }
}
