//! Arithmetic on short arrays, in loops that become vector instructions.

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N]) {
    add_times(sums, values, 1.0);
}

#[inline(always)]
pub fn add_times<const N: usize>(sums: &mut [f32; N], values: &[f32; N], times: f32) {
    // With a copy, the compiler need not check whether the arrays overlap.
    let mut result = *sums;
    for i in 0..N {
        result[i] += times * values[i];
    }
    *sums = result;
}

#[inline(always)]
pub fn add_product<const N: usize>(sums: &mut [f32; N], a: &[f32; N], b: &[f32; N]) {
    let mut result = *sums;
    for i in 0..N {
        result[i] += a[i] * b[i];
    }
    *sums = result;
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    // There are eight separate sums, because the compiler may not reorder a single one.
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for i in 0..8 {
            sums[i] += a[i] * b[i];
        }
    }
    // Without `black_box`, the compiler merges this step into the loop and stops vectorising it.
    let sums = std::hint::black_box(sums);
    (0..4).map(|i| sums[i] + sums[i + 4]).sum()
}

#[inline(always)]
pub fn relu<const N: usize>(values: [f32; N]) -> [f32; N] {
    through_relu(values, &values)
}

/// The gradient before a ReLU, from the one after it and its output.
#[inline(always)]
pub fn through_relu<const N: usize>(mut gradient: [f32; N], output: &[f32; N]) -> [f32; N] {
    for i in 0..N {
        gradient[i] = if output[i] > 0.0 { gradient[i] } else { 0.0 };
    }
    gradient
}

#[inline(always)]
pub fn max<const N: usize>(mut a: [f32; N], b: &[f32; N]) -> [f32; N] {
    for i in 0..N {
        a[i] = if a[i] > b[i] { a[i] } else { b[i] };
    }
    a
}

/// The gradient of one input of a maximum, from that of its output.
#[inline(always)]
pub fn through_max<const N: usize>(
    mut gradient: [f32; N],
    input: &[f32; N],
    output: &[f32; N],
) -> [f32; N] {
    for i in 0..N {
        gradient[i] = if input[i] == output[i] {
            gradient[i]
        } else {
            0.0
        };
    }
    gradient
}
