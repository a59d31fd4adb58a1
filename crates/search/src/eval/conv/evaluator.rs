//! Runs the network. Nothing is updated move by move, since a move changes the features of most
//! active points. `mod.rs` has the formulas and their terms.
//!
//! All arithmetic is in integers, so every set of vector instructions gives the same numbers. A
//! function is compiled for the set that `dispatch!` chooses only if it is inlined there.

use super::segment::Segments;
use super::{
    Aligned, CENTRE_OFFSET, CHANNELS, Channels, ConvNet, EMBEDDING_ONE, Embeddings, Evaluation,
    FEATURE_ONE, FIRST_WEIGHT_ONE, HIDDEN, HIDDEN_ONE, MAX_ACTIVATION, MAX_WEIGHT, MESSAGE_ONE,
    OUTPUT_ONE, RADIUS, SUM_DIVISOR, WEIGHT_ONE, size_class, variant,
};
use crate::eval::patterns::{CODE_SLOTS, Grid, PatternCode, Point};
use crate::eval::weights::SCORE_SCALE;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, u16x32};
use tictactoe_rules::{Mark, Shape};

/// The messages lie in rows of this length whatever the board, so that a point's neighbours are at
/// constant distances. There are `RADIUS` empty places around the board.
const STRIDE: usize = Shape::MAX_SIDE + RADIUS;
/// The distance between neighbours in each direction.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
/// The distance from a point to its farthest neighbour.
const REACH: usize = RADIUS * (STRIDE + 1);

/// The factors from the unit of an embedding to those of the features and the messages.
const CENTRE_SCALE: i16 = (FEATURE_ONE / EMBEDDING_ONE) as i16;
const MESSAGE_SCALE: i16 = (MESSAGE_ONE / EMBEDDING_ONE) as i16;

/// An active point.
#[derive(Clone, Copy, Default)]
struct Input {
    /// The point's code for each mark.
    codes: [PatternCode; 2],
    segments: [u16; 4],
    /// The index of its gate in each direction.
    gates: [u8; 4],
    point: Option<Point>,
    /// The index of its first neighbour's message. Its own is `REACH` later.
    corner: u16,
}

/// One thread's buffers for running the network on one board.
pub struct Evaluator<'a> {
    network: &'a ConvNet,
    /// The set of vector instructions.
    pub level: Level,
    /// For each mover: the embeddings by mark, and the bias of the features and of the first layer.
    by_mover: [([&'a Embeddings; 2], Channels, [i16; HIDDEN]); 2],
    /// The `Input::corner` of each point.
    corners: Vec<u16>,
    segments: Segments,
    /// The active points of the last position are the first `active` of these.
    inputs: Vec<Input>,
    active: usize,
    /// The hash of the position that `features` and `hidden` were computed for.
    hash: Option<u64>,
    /// These are zero but for the active points.
    messages: Vec<Aligned>,
    /// The features of the active points, by point. Point 0 is a wall, so its features stay zero.
    features: Vec<Aligned>,
    hidden: [i16; HIDDEN],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a ConvNet, grid: &Grid) -> Evaluator<'a> {
        let shape = grid.shape;
        let mut corners = vec![0; grid.size()];
        for cell in shape.cells() {
            corners[grid.point(cell).index()] = (cell.row * STRIDE + cell.col) as u16;
        }
        let for_mover = |mover| {
            let variant = variant(grid.rule, mover);
            let (of_variant, of_size) = (
                network.variant_biases[variant],
                network.size_biases[size_class(shape)],
            );
            let first_bias = std::array::from_fn(|i| of_variant[i].saturating_add(of_size[i]));
            let embeddings = network.embeddings_by_mark(grid.rule, mover);
            (embeddings, network.feature_biases[variant], first_bias)
        };
        Evaluator {
            network,
            level: Level::new(),
            by_mover: Mark::BOTH.map(for_mover),
            corners,
            segments: Segments::new(grid),

            inputs: vec![Input::default(); shape.area()],
            active: 0,
            hash: None,
            messages: vec![Aligned::ZERO; message_count(shape)],
            features: vec![Aligned::ZERO; grid.size()],
            hidden: [0; HIDDEN],
        }
    }

    /// About how much memory an evaluator takes.
    pub fn bytes(shape: Shape) -> usize {
        (message_count(shape) + 7 * shape.area() / 4) * size_of::<Aligned>()
    }

    pub fn evaluate(&mut self, grid: &Grid, mover: Mark) -> Evaluation {
        self.hash = Some(grid.hash(mover));
        dispatch!(self.level, simd => {
            self.list_inputs(simd, grid, mover);
            self.add_embeddings(simd, mover);
            let pools = self.pool_features(simd);
            self.run_dense_layers(simd, &pools, mover)
        })
    }

    /// Makes sure that the buffers are those of this position.
    #[inline]
    fn refresh(&mut self, grid: &Grid, mover: Mark) {
        if self.hash != Some(grid.hash(mover)) {
            self.evaluate(grid, mover);
        }
    }

    #[inline]
    pub fn active_points(&mut self, grid: &Grid, mover: Mark) -> impl Iterator<Item = Point> {
        self.refresh(grid, mover);
        self.inputs[..self.active]
            .iter()
            .filter_map(|input| input.point)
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
        self.refresh(grid, mover);
        let (network, features) = (self.network, &self.features[..]);
        dispatch!(self.level, simd => {
            let bias = &network.query_biases[usize::from(grid.has_fork(mover.other()))];
            let query = network.query.apply(simd, &self.hidden, WEIGHT_ONE);
            let query = query.saturating_add(load(simd, bias)).max(-MAX_WEIGHT).min(MAX_WEIGHT);
            for item in moves {
                let point = point_of(item);
                let index = point.index() * usize::from(grid.is_active(point));
                let product = query.pairwise_dot_product(load(simd, &features[index].0));
                rate(item, to_score(product.reduce_sum(), FEATURE_ONE));
            }
        })
    }

    /// Clears the last position's messages, and lists the active points.
    #[inline(always)]
    fn list_inputs<S: Simd>(&mut self, simd: S, grid: &Grid, mover: Mark) {
        let (inputs, messages) = (&mut self.inputs[..], &mut self.messages[REACH..]);
        for input in &inputs[..self.active] {
            messages[usize::from(input.corner)] = Aligned::ZERO;
        }
        self.segments.update(simd, grid);
        let (corners, segments, mut active) = (&self.corners[..], &self.segments, 0);
        grid.for_each_active(
            simd,
            #[inline(always)]
            |point| {
                inputs[active] = Input {
                    codes: grid.codes(point),
                    segments: segments.get(point, mover),
                    gates: grid.pattern_pairs(point, mover),
                    point: Some(point),
                    corner: corners[point.index()],
                };
                active += 1;
            },
        );
        self.active = active;
    }

    /// Writes each active point's message, and starts its features with its centre. In a loop of its
    /// own, many embeddings can be on their way from memory at once.
    #[inline(always)]
    fn add_embeddings<S: Simd>(&mut self, simd: S, mover: Mark) {
        let ([of_x, of_o], bias, _) = &self.by_mover[mover.index()];
        let of_segments = &*self.network.segments;
        let (messages, features) = (&mut self.messages[REACH..], &mut self.features[..]);
        let bias = load(simd, bias) - 6 * CENTRE_OFFSET * CENTRE_SCALE;
        for input in &self.inputs[..self.active] {
            let [x, o] = input.codes;
            let of_segment = |direction: usize| {
                &of_segments[usize::from(input.segments[direction]) % CODE_SLOTS]
            };
            let embeddings = [
                &of_x[x.index()],
                &of_o[o.index()],
                of_segment(0),
                of_segment(1),
                of_segment(2),
                of_segment(3),
            ];
            // The whole words less their high bytes leave the sum of the low bytes.
            let [mut words, mut message] = [i16x32::splat(simd, 0); 2];
            for embedding in embeddings {
                let word = load(simd, &embedding.0.0);
                words += word;
                message += word >> 8;
            }
            let centre = (words - (message << 8)) * CENTRE_SCALE + bias;
            centre.store_array(&mut features[input.point.map_or(0, Point::index)].0);
            (message * MESSAGE_SCALE).store_array(&mut messages[usize::from(input.corner)].0);
        }
    }

    /// Computes the features, and returns their sums and then their maxima.
    #[inline(always)]
    fn pool_features<S: Simd>(&mut self, simd: S) -> [Channels; 2] {
        let gates = &*self.network.gates;
        let (messages, all_features) = (&self.messages[..], &mut self.features[..]);
        let (mut sum, mut greatest) = (u16x32::splat(simd, 0), i16x32::splat(simd, 0));
        for input in &self.inputs[..self.active] {
            let stored = &mut all_features[input.point.map_or(0, Point::index)].0;
            let mut features = load(simd, stored);
            let around = &messages[usize::from(input.corner)..][..=2 * REACH];
            for direction in 0..4 {
                let mut line = i16x32::splat(simd, 0);
                for distance in 1..RADIUS + 1 {
                    let offset = distance * STEPS[direction];
                    line += load(simd, &around[REACH - offset].0)
                        + load(simd, &around[REACH + offset].0);
                }
                let gate = &gates[direction / 2][usize::from(input.gates[direction])];
                features = features.saturating_add(multiply_high(simd, line, &gate.0));
            }
            let features = features.max(0);
            features.store_array(stored);
            sum = sum.saturating_add(features.bitcast::<u16x32<S>>());
            greatest = greatest.max(features);
        }
        [
            (sum >> SUM_DIVISOR.ilog2())
                .bitcast::<i16x32<S>>()
                .to_array(),
            greatest.min(MAX_ACTIVATION).to_array(),
        ]
    }

    #[inline(always)]
    fn run_dense_layers<S: Simd>(
        &mut self,
        simd: S,
        pools: &[Channels; 2],
        mover: Mark,
    ) -> Evaluation {
        let network = self.network;
        let divisor = FIRST_WEIGHT_ONE * FEATURE_ONE / HIDDEN_ONE;
        let first = network.first.apply(simd, pools.as_flattened(), divisor);
        let first = relu(first.saturating_add(load(simd, &self.by_mover[mover.index()].2)));
        let second = network.second.apply(simd, first.as_array(), WEIGHT_ONE);
        let second = relu(second.saturating_add(load(simd, &network.second_bias)));
        let hidden = relu(first + second);
        self.hidden = hidden.to_array();
        let mut outputs = [0; 3];
        for (output, weights) in outputs.iter_mut().zip(&network.outputs) {
            let product = hidden.pairwise_dot_product(load(simd, weights));
            *output = to_score(product.reduce_sum(), OUTPUT_ONE);
        }
        Evaluation::new(outputs)
    }
}

/// The sets of vector instructions that this processor has, by name, the widest first.
pub fn instruction_sets() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let sets = [
        ("AVX-512", best.as_avx512().map(Level::Avx512)),
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("SSE2", best.as_sse2().map(Level::Sse2)),
    ];
    #[cfg(target_arch = "aarch64")]
    let sets = [("NEON", best.as_neon().map(Level::Neon))];
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let sets = [("the target's own", Some(best))];
    sets.into_iter()
        .filter_map(|(name, level)| Some((name, level?)))
        .collect()
}

fn message_count(shape: Shape) -> usize {
    shape.rows() * STRIDE + 2 * REACH
}

/// Converts a dot product to the search's units. One vector was in units of `HIDDEN_ONE`, and the
/// other in units of `one`.
#[inline(always)]
fn to_score(product: i32, one: i32) -> i32 {
    ((i64::from(product) * i64::from(SCORE_SCALE)) >> (HIDDEN_ONE * one).ilog2()) as i32
}

#[inline(always)]
fn load<S: Simd>(simd: S, channels: &Channels) -> i16x32<S> {
    i16x32::load_array_ref(simd, channels)
}

#[inline(always)]
fn relu<S: Simd>(values: i16x32<S>) -> i16x32<S> {
    values.max(0).min(MAX_ACTIVATION)
}

/// The upper half of each product. The compiler makes one instruction of this.
#[inline(always)]
fn multiply_high<S: Simd>(simd: S, values: i16x32<S>, factors: &Channels) -> i16x32<S> {
    let mut products = values.to_array();
    for i in 0..CHANNELS {
        products[i] = (i32::from(products[i]).wrapping_mul(factors[i].into()) >> 16) as i16;
    }
    load(simd, &products)
}
