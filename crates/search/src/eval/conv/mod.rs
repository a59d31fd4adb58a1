//! The convolutional network, for lines of five. Unlike the small network, it takes account of
//! which patterns share a line.
//!
//! ```text
//! line(point, d)  = the sum of message(p) over the points near `point` in direction d
//! features(point) = relu(centre(point) + bias + the sum of gate(point, d) × line(point, d))
//! first           = relu(first_weights · (the sum of all features, the greatest of each) + biases)
//! hidden          = first + relu(second_weights · first + bias)
//! score, swings   = outputs · hidden
//! policy(point)   = (query_weights · hidden + bias) · features(point) + the policy's tables
//! ```
//!
//! `centre` and `message` are each a sum of six *embeddings*: one for each side's code on the point,
//! and one for its segment in each direction (see `segment.rs`). `gate` is looked up by both sides'
//! patterns in the direction. Only active points have messages and features. Rotating or
//! reflecting the board changes nothing. The *swings* are how far a search is expected to raise and
//! to lower the score. The *query* is the bracket in the last formula, which is the same for every
//! move. `eval/patterns/mod.rs` defines point, pattern, code, active and fork.
//!
//! One network serves every rule and size. Each has its own biases, and a side that has forbidden
//! moves has its own tables.

mod dense;
mod evaluation;
mod evaluator;
mod segment;
#[cfg(test)]
mod tests;

pub use dense::Dense;
pub use evaluation::{Evaluation, Swing};
pub use evaluator::{Evaluator, instruction_sets};
pub use segment::{SEGMENTS, arms_of_segments, segments_at};

use super::file::WeightsFile;
use super::file::built_in;
use super::patterns::{CODE_SLOTS, CODES};
use super::weights::Policy;
use std::sync::LazyLock;
use tictactoe_rules::{Mark, Rule, Shape};

pub const CHANNELS: usize = 32;
pub const HIDDEN: usize = 32;
/// A point gets the messages from this many steps away in each direction.
pub const RADIUS: usize = 3;

/// The fixed-point value of 1 in each kind of number. The upper half of a message times a gate is in
/// the unit of the features.
pub const FEATURE_ONE: i32 = 64;
pub const EMBEDDING_ONE: i32 = 32;
pub const MESSAGE_ONE: i32 = 128;
pub const GATE_ONE: i32 = (FEATURE_ONE << 16) / MESSAGE_ONE;
pub const HIDDEN_ONE: i32 = 256;
pub const FIRST_WEIGHT_ONE: i32 = 2048;
pub const WEIGHT_ONE: i32 = 1024;
pub const OUTPUT_ONE: i32 = 512;
/// No sum overflows as long as the numbers stay within these limits. `MAX_WEIGHT` is for the dense
/// layers, the outputs and the query.
pub const MAX_WEIGHT: i16 = 2047;

/// The sum of all features is divided by this.
pub const SUM_DIVISOR: i32 = 4;
/// The pools and the hidden units are clamped to this. Real games stay far below it.
const MAX_ACTIVATION: i16 = 16_383;

/// The sides that the network is fitted to. A larger board is treated like the largest.
const MIN_SIDE: usize = 9;
pub const MAX_FITTED_SIDE: usize = 20;
pub const SIZES: usize = MAX_FITTED_SIDE - MIN_SIDE + 1;
/// A *variant* is a rule, or the side that has forbidden moves.
pub const VARIANTS: usize = Rule::ALL.len() + 1;

pub(crate) type Channels = [i16; CHANNELS];

/// Channels that fill one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned(pub Channels);

impl Aligned {
    const ZERO: Aligned = Aligned([0; CHANNELS]);
}

/// What a code or a segment adds to its point's own features, and to what the point sends along its
/// lines. Both take a byte for each channel, so that they fit one cache line. The message is the high
/// byte, and the centre plus `CENTRE_OFFSET` is the low one.
#[derive(Clone, Copy)]
pub struct Embedding(Aligned);

const CENTRE_OFFSET: i16 = 128;

impl Embedding {
    pub fn new(centre: [i8; CHANNELS], message: [i8; CHANNELS]) -> Embedding {
        let word = |i: usize| (i16::from(message[i]) << 8) | (i16::from(centre[i]) + CENTRE_OFFSET);
        Embedding(Aligned(std::array::from_fn(word)))
    }

    pub fn centre(&self) -> [i8; CHANNELS] {
        self.0.0.map(|word| ((word & 0xff) - CENTRE_OFFSET) as i8)
    }

    pub fn message(&self) -> [i8; CHANNELS] {
        self.0.0.map(|word| (word >> 8) as i8)
    }
}

/// The table of segments has as many slots as one of codes, so that neither needs a bounds check.
type Embeddings = [Embedding; CODE_SLOTS];
/// A gate for each pair of patterns, with the mover's in the low four bits of the index.
type Gates = [Aligned; 256];

#[derive(Clone)]
pub struct ConvNet {
    /// The mover's tables and the opponent's. Each has one for a side that may play anywhere, and
    /// one for a side that has forbidden moves.
    pub embeddings: [[Box<Embeddings>; 2]; 2],
    pub segments: Box<Embeddings>,
    /// The gates for rows and columns, and those for diagonals.
    pub gates: Box<[Gates; 2]>,
    pub feature_biases: [Channels; VARIANTS],
    pub first: Dense<CHANNELS>,
    pub variant_biases: [[i16; HIDDEN]; VARIANTS],
    pub size_biases: [[i16; HIDDEN]; SIZES],
    pub second: Dense<{ HIDDEN / 2 }>,
    pub second_bias: [i16; HIDDEN],
    /// The weights for the score, the upward swing and the downward swing.
    pub outputs: [[i16; HIDDEN]; 3],
    pub query: Dense<{ HIDDEN / 2 }>,
    /// One bias for a free move, and one for a move that has to answer a fork.
    pub query_biases: [Channels; 2],
    /// The same two policies, for when neither side has forbidden moves, when the mover has, and
    /// when the opponent has.
    pub policies: Box<[[Policy; 2]; 3]>,
}

/// The built-in network, which `crates/train` writes.
pub static CONV_NET: LazyLock<ConvNet> = LazyLock::new(|| {
    ConvNet::from_bytes(&built_in!(ConvNet)).expect("the built-in weights are whole")
});

/// The index of the biases for this rule and mover.
pub fn variant(rule: Rule, mover: Mark) -> usize {
    if rule.restricts(mover) {
        Rule::ALL.len()
    } else {
        rule as usize
    }
}

/// The index of the bias for this board.
pub fn size_class(shape: Shape) -> usize {
    let side = shape.area().isqrt();
    side.clamp(MIN_SIDE, MAX_FITTED_SIDE) - MIN_SIDE
}

impl ConvNet {
    pub fn supports(shape: Shape) -> bool {
        shape.line() == 5 && shape.rows().min(shape.cols()) >= MIN_SIDE
    }

    /// The policy tables for a free move, and for a move that has to answer a fork.
    pub fn policies(&self, rule: Rule, mover: Mark) -> &[Policy; 2] {
        let [own, other] = [mover, mover.other()].map(|mark| usize::from(rule.restricts(mark)));
        &self.policies[own + 2 * other]
    }

    /// Returns x's table and then o's, when `mover` is to move.
    fn embeddings_by_mark(&self, rule: Rule, mover: Mark) -> [&Embeddings; 2] {
        Mark::BOTH.map(|mark| {
            &*self.embeddings[usize::from(mark != mover)][usize::from(rule.restricts(mark))]
        })
    }
}

/// An array that is built on the heap, since it may be too large for the stack.
fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    let array = vec![value; N].try_into().ok();
    array.expect("the length matches")
}

impl WeightsFile for ConvNet {
    const NAME: &'static str = "tictactoe-segment-network";

    fn zero() -> ConvNet {
        let embedding = Embedding::new([0; CHANNELS], [0; CHANNELS]);
        ConvNet {
            embeddings: [[(); 2]; 2].map(|pair| pair.map(|()| boxed(embedding))),
            segments: boxed(embedding),
            gates: boxed([Aligned::ZERO; 256]),
            feature_biases: [[0; CHANNELS]; VARIANTS],
            first: Dense::ZERO,
            variant_biases: [[0; HIDDEN]; VARIANTS],
            size_biases: [[0; HIDDEN]; SIZES],
            second: Dense::ZERO,
            second_bias: [0; HIDDEN],
            outputs: [[0; HIDDEN]; 3],
            query: Dense::ZERO,
            query_biases: [[0; CHANNELS]; 2],
            policies: boxed([Policy::ZERO; 2]),
        }
    }

    fn parts(&mut self) -> Vec<&mut [i16]> {
        let mut parts = vec![
            self.feature_biases.as_flattened_mut(),
            self.first.numbers(),
            self.variant_biases.as_flattened_mut(),
            self.size_biases.as_flattened_mut(),
            self.second.numbers(),
            &mut self.second_bias,
            self.outputs.as_flattened_mut(),
            self.query.numbers(),
            self.query_biases.as_flattened_mut(),
        ];
        parts.extend(self.policies.iter_mut().flatten().flat_map(Policy::parts));
        parts.extend(self.gates.iter_mut().flatten().map(|gate| &mut gate.0[..]));
        let by_code = self.embeddings.as_flattened_mut().iter_mut();
        let by_code = by_code.flat_map(|table| &mut table[..CODES]);
        let embeddings = by_code.chain(&mut self.segments[..SEGMENTS]);
        parts.extend(embeddings.map(|embedding| &mut embedding.0.0[..]));
        parts
    }
}
