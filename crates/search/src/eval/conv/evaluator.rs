//! Runs the network. Nothing is updated move by move, since a move changes features all over the
//! board. A summed-area table gives the sum over any square from its four corners.
//! `mod.rs` has the formulas and their terms.
//!
//! All arithmetic is in integers, so every set of vector instructions gives the same numbers. A
//! function is compiled for the set that `dispatch!` chooses only if it is inlined there.

use super::{
    CHANNELS, CHANNELS_PER_GROUP, Channels, Embedding, Evaluation, FEATURE_ONE, HIDDEN, HIDDEN_ONE,
    MAX_FEATURE, MAX_POOLED, MAX_SIDE, MAX_WEIGHT, NetworksByMover, OUTPUT_ONE, POOL_WEIGHT_ONE,
    QUERY_WEIGHT_ONE, RADII, has_features,
};
use crate::eval::patterns::{CODE_SLOTS, Grid, PatternCode, Point};
use crate::eval::weights::SCORE_SCALE;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16};
use std::ops::RangeInclusive;
use tictactoe_rules::{Cell, Mark};

const GROUPS: usize = RADII.len();
/// The table extends this far past the board on each side, and one more above and to the left. So a
/// square's corners are the same distances apart for every point, even at an edge.
const MARGIN: usize = RADII[GROUPS - 1];
const STRIDE: usize = MAX_SIDE + 2 * MARGIN + 1;
/// The number of table entries from the first corner of the largest square to its last, inclusive.
const SPAN: usize = (2 * MARGIN + 1) * (STRIDE + 1) + 1;

type Vectors<S> = [i16x16<S>; GROUPS];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sums(Channels);

/// The data that `features` needs about a point.
#[derive(Clone, Copy, Default)]
struct Input {
    /// The point's code for each mark.
    codes: [PatternCode; 2],
    /// The place in the table of the first corner of its largest square.
    corner: u32,
}

/// One thread's buffers for running the network on one board.
pub struct Evaluator<'a> {
    networks: NetworksByMover<'a>,
    /// The set of vector instructions.
    pub level: Level,
    /// The `Input::corner` of each point.
    corners: Vec<u32>,
    /// A buffer for the points that have features.
    inputs: Vec<Input>,
    /// The hash of the position that `sums` and `hidden` were computed for.
    hash: Option<u64>,
    /// The summed-area table, which holds the sum of `around` up to each row and column.
    sums: Vec<Sums>,
    hidden: [i16; HIDDEN],
}

impl<'a> Evaluator<'a> {
    /// No side of the grid may be longer than `MAX_SIDE`.
    pub fn new(networks: NetworksByMover<'a>, grid: &Grid) -> Evaluator<'a> {
        let mut corners = vec![0; grid.size()];
        for cell in grid.shape.cells() {
            corners[grid.point(cell).index()] = (cell.row * STRIDE + cell.col) as u32;
        }
        Evaluator {
            networks,
            level: Level::new(),
            corners,
            inputs: vec![Input::default(); grid.shape.area()],
            hash: None,
            sums: vec![Sums([0; CHANNELS]); (grid.shape.rows() + 2 * MARGIN + 1) * STRIDE],
            hidden: [0; HIDDEN],
        }
    }

    pub fn evaluate(&mut self, grid: &Grid, mover: Mark) -> Evaluation {
        self.hash = Some(grid.hash(mover));
        dispatch!(self.level, simd => self.forward(simd, grid, mover))
    }

    /// Calls `rate` for each of `moves`, with the network's part of its policy score.
    #[inline(always)]
    pub fn rate_moves<T>(
        &mut self,
        grid: &Grid,
        mover: Mark,
        moves: &mut [T],
        point_of: impl Fn(&T) -> Point,
        rate: impl Fn(&mut T, i32),
    ) {
        if self.hash != Some(grid.hash(mover)) {
            self.evaluate(grid, mover);
        }
        let network = self.networks[mover.index()];
        dispatch!(self.level, simd => {
            let bias = &network.query_biases[usize::from(grid.has_fork(mover.other()))];
            let query = layer(&self.hidden, &network.query_weights, bias, QUERY_WEIGHT_ONE, -MAX_WEIGHT..=MAX_WEIGHT);
            let (embeddings, sums) = (network.embeddings_by_mark(mover), &self.sums[..]);
            for item in moves {
                let point = point_of(item);
                let input = Input {
                    codes: Mark::BOTH.map(|mark| grid.code(point, mark)),
                    corner: self.corners[point.index()],
                };
                let features = to_channels(features(simd, embeddings, sums, input));
                rate(item, dot(&query, &features) / (HIDDEN_ONE * FEATURE_ONE / SCORE_SCALE));
            }
        })
    }

    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, grid: &Grid, mover: Mark) -> Evaluation {
        let network = self.networks[mover.index()];
        let count = self.sum_areas(simd, grid, mover);
        let (embeddings, sums) = (network.embeddings_by_mark(mover), &self.sums[..]);
        let [mut sum, mut greatest] = [[i16x16::splat(simd, 0); GROUPS]; 2];
        for &input in &self.inputs[..count] {
            let features = features(simd, embeddings, sums, input);
            for group in 0..GROUPS {
                sum[group] = (sum[group] + features[group]).min(MAX_POOLED);
                greatest[group] = greatest[group].max(features[group]);
            }
        }
        let mut pools = [0; 2 * CHANNELS];
        pools[..CHANNELS].copy_from_slice(&to_channels(sum));
        pools[CHANNELS..].copy_from_slice(&to_channels(greatest));
        let divisor = POOL_WEIGHT_ONE * FEATURE_ONE / HIDDEN_ONE;
        self.hidden = layer(
            &pools,
            &network.hidden_weights,
            &network.hidden_bias,
            divisor,
            0..=i16::MAX,
        );
        let mut outputs = [0; 3];
        for (output, weights) in outputs.iter_mut().zip(&network.outputs) {
            *output = dot(weights, &self.hidden) / (HIDDEN_ONE * OUTPUT_ONE / SCORE_SCALE);
        }
        Evaluation::new(outputs)
    }

    /// Fills the summed-area table, lists the inputs and returns their number. The sums may wrap,
    /// but their differences are still right.
    #[inline(always)]
    fn sum_areas<S: Simd>(&mut self, simd: S, grid: &Grid, mover: Mark) -> usize {
        let (inputs, mut count) = (&mut self.inputs[..], 0);
        let [of_x, of_o] = self.networks[mover.index()].embeddings_by_mark(mover);
        let (rows, cols) = (grid.shape.rows(), grid.shape.cols());
        for row in 0..rows + MARGIN {
            let first = (row + MARGIN + 1) * STRIDE + MARGIN + 1;
            let (earlier, later) = self.sums.split_at_mut(first);
            let (line, above) = (&mut later[..cols + MARGIN], &earlier[first - STRIDE..]);
            if row >= rows {
                line.copy_from_slice(&above[..cols + MARGIN]);
                continue;
            }
            let codes = grid.codes_from(grid.point(Cell::new(row, 0)), cols);
            let mut in_row = [i16x16::splat(simd, 0); GROUPS];
            let cells = line.iter_mut().zip(above).zip(codes).enumerate();
            for (col, ((sums, above), codes @ [x, o])) in cells {
                let corner = (row * STRIDE + col) as u32;
                // Every point is written and only the count is conditional, which saves a branch.
                inputs[count] = Input { codes, corner };
                count += usize::from(has_features(codes));
                for (group, in_row) in in_row.iter_mut().enumerate() {
                    *in_row += load(simd, &of_x[x.index()].around, group)
                        + load(simd, &of_o[o.index()].around, group);
                    let total = *in_row + load(simd, &above.0, group);
                    total.store_slice(
                        &mut sums.0[group * CHANNELS_PER_GROUP..][..CHANNELS_PER_GROUP],
                    );
                }
            }
            let last = line[cols - 1];
            line[cols..][..MARGIN].fill(last);
        }
        count
    }
}

/// Computes one point's features. `embeddings` is indexed by mark.
#[inline(always)]
fn features<S: Simd>(
    simd: S,
    embeddings: [&[Embedding; CODE_SLOTS]; 2],
    sums: &[Sums],
    input: Input,
) -> Vectors<S> {
    let of_x = &embeddings[0][input.codes[0].index()].centre;
    let of_o = &embeddings[1][input.codes[1].index()].centre;
    let sums = &sums[input.corner as usize..][..SPAN];
    let mut features = [i16x16::splat(simd, 0); GROUPS];
    for (group, radius) in RADII.into_iter().enumerate() {
        let (near, far) = (MARGIN - radius, MARGIN + radius + 1);
        let square = load(simd, &sums[far * STRIDE + far].0, group)
            + load(simd, &sums[near * STRIDE + near].0, group)
            - load(simd, &sums[near * STRIDE + far].0, group)
            - load(simd, &sums[far * STRIDE + near].0, group);
        let sum = square + load(simd, of_x, group) + load(simd, of_o, group);
        features[group] = sum.max(0).min(MAX_FEATURE);
    }
    features
}

#[inline(always)]
fn load<S: Simd>(simd: S, channels: &Channels, group: usize) -> i16x16<S> {
    i16x16::from_slice(
        simd,
        &channels[group * CHANNELS_PER_GROUP..][..CHANNELS_PER_GROUP],
    )
}

#[inline(always)]
fn to_channels<S: Simd>(vectors: Vectors<S>) -> Channels {
    let mut channels = [0; CHANNELS];
    for (vector, group) in vectors
        .iter()
        .zip(channels.chunks_exact_mut(CHANNELS_PER_GROUP))
    {
        vector.store_slice(group);
    }
    channels
}

// Nothing below overflows. The arithmetic wraps because overflow checks would keep test builds from
// using vector instructions.

/// A dense layer, with one row of `weights` for each output.
#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    inputs: &[i16; IN],
    weights: &[[i16; IN]; OUT],
    bias: &[i16; OUT],
    divisor: i32,
    range: RangeInclusive<i16>,
) -> [i16; OUT] {
    let mut sums = [0i32; OUT];
    for i in 0..OUT {
        sums[i] = dot(inputs, &weights[i]);
    }
    let (least, most) = (i32::from(*range.start()), i32::from(*range.end()));
    let mut outputs = [0; OUT];
    for i in 0..OUT {
        let sum = (sums[i] / divisor).wrapping_add(bias[i].into());
        outputs[i] = sum.clamp(least, most) as i16;
    }
    outputs
}

#[inline(always)]
fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let mut sum = 0i32;
    for i in 0..N {
        sum = sum.wrapping_add(i32::from(a[i]) * i32::from(b[i]));
    }
    sum
}
