//! The convolutional network, for lines of five. Unlike the small network, it takes account of
//! which patterns lie near each other.
//!
//! ```text
//! features(point) = relu(centre(point) + the sum of around(p) over a square about the point)
//! hidden          = relu(hidden_weights · (the sum of all features, the greatest of each) + bias)
//! score, swings   = outputs · hidden
//! policy(point)   = (query_weights · hidden + bias) · features(point) + the policy's tables
//! ```
//!
//! `centre` and `around` are looked up by the point's code for each side. Codes have no direction,
//! so rotating or reflecting the board changes nothing. The *swings* are how far a search is
//! expected to raise and to lower the score. The *query* is the bracket in the last formula, which
//! is the same for every move. `eval/patterns/mod.rs` defines point, code and fork.

mod evaluation;
mod evaluator;
#[cfg(test)]
mod tests;

pub use evaluation::{Evaluation, Swing};
pub use evaluator::Evaluator;

use super::file::WeightsFile;
use super::patterns::{CODE_SLOTS, MoveKind, PatternCode};
use super::weights::Policy;
use std::sync::LazyLock;
use tictactoe_rules::{Mark, Rule, Shape};

/// The channels come in groups that each fill one SIMD vector. This is the radius of the square
/// over which each group sums `around`, with the largest last.
pub const RADII: [usize; 2] = [1, 3];
pub const CHANNELS_PER_GROUP: usize = 16;
pub const CHANNELS: usize = CHANNELS_PER_GROUP * RADII.len();
pub const HIDDEN: usize = 32;

/// The fixed-point value of 1 in the embeddings and features, in the hidden units and the query,
/// and in the weights of each layer.
pub const FEATURE_ONE: i32 = 128;
pub const HIDDEN_ONE: i32 = 256;
pub const POOL_WEIGHT_ONE: i32 = 4096;
pub const QUERY_WEIGHT_ONE: i32 = 2048;
pub const OUTPUT_ONE: i32 = 512;
/// No dot product overflows as long as the weights and the query stay within this limit.
pub const MAX_WEIGHT: i16 = 2047;
/// Features and their sum are clamped to these limits so that the sum cannot wrap. Real games stay
/// far below them.
const MAX_FEATURE: i16 = 8191;
const MAX_POOLED: i16 = i16::MAX - MAX_FEATURE;

/// The longest supported side of a board, since each evaluation scans the whole board.
const MAX_SIDE: usize = 30;
/// The side that the network is fitted to. On smaller boards the small network plays better.
const MIN_SIDE: usize = 15;

pub(crate) type Channels = [i16; CHANNELS];

/// Whether a point has features. It does only if it shares an open line with a mark, so that the
/// size of the board does not affect the score.
#[inline(always)]
pub fn has_features([one, other]: [PatternCode; 2]) -> bool {
    one.is(MoveKind::Near) | other.is(MoveKind::Near)
}

/// What a point's code adds to its own features, and to those of the points around it.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Embedding {
    pub centre: Channels,
    pub around: Channels,
}

#[derive(Clone)]
pub struct ConvNet {
    /// One table for the mover's code, and one for the opponent's.
    pub embeddings: [Box<[Embedding; CODE_SLOTS]>; 2],
    /// Each hidden unit's weights for the sums of the features, and then for their maxima.
    pub hidden_weights: [[i16; 2 * CHANNELS]; HIDDEN],
    pub hidden_bias: [i16; HIDDEN],
    /// The weights for the score, the upward swing and the downward swing.
    pub outputs: [[i16; HIDDEN]; 3],
    /// The weights for each channel of the query.
    pub query_weights: [[i16; HIDDEN]; CHANNELS],
    /// `query_biases` and `policies` each have one entry for a free move, and one for a move that
    /// has to answer a fork.
    pub query_biases: [Channels; 2],
    pub policies: [Policy; 2],
}

/// The network to use for each mark to move.
pub type NetworksByMover<'a> = [&'a ConvNet; 2];

/// The network that is fitted to freestyle. `crates/train` writes both files of weights.
static CONV_NET: LazyLock<ConvNet> = LazyLock::new(|| {
    ConvNet::from_bytes(include_bytes!("weights.bin")).expect("the built-in weights are whole")
});

/// Black and White play by different rules, so each has a network.
static RENJU_NETS: LazyLock<[ConvNet; 2]> = LazyLock::new(|| {
    WeightsFile::from_bytes(include_bytes!("renju.bin")).expect("the built-in weights are whole")
});

impl ConvNet {
    pub fn built_in(rule: Rule) -> NetworksByMover<'static> {
        if rule.restricts(Mark::X) {
            RENJU_NETS.each_ref()
        } else {
            [&CONV_NET; 2]
        }
    }

    pub fn supports(shape: Shape) -> bool {
        let sides = MIN_SIDE..=MAX_SIDE;
        shape.line() == 5 && sides.contains(&shape.rows()) && sides.contains(&shape.cols())
    }

    /// Returns x's table and then o's, when `mover` is to move.
    #[inline(always)]
    fn embeddings_by_mark(&self, mover: Mark) -> [&[Embedding; CODE_SLOTS]; 2] {
        [
            &self.embeddings[mover.index()],
            &self.embeddings[mover.other().index()],
        ]
    }
}

impl WeightsFile for ConvNet {
    const NAME: &'static str = "tictactoe-conv-network";

    fn zero() -> ConvNet {
        let embedding = Embedding {
            centre: [0; CHANNELS],
            around: [0; CHANNELS],
        };
        let table = || vec![embedding; CODE_SLOTS].try_into().ok();
        ConvNet {
            embeddings: [(); 2].map(|()| table().expect("the length matches")),
            hidden_weights: [[0; 2 * CHANNELS]; HIDDEN],
            hidden_bias: [0; HIDDEN],
            outputs: [[0; HIDDEN]; 3],
            query_weights: [[0; HIDDEN]; CHANNELS],
            query_biases: [[0; CHANNELS]; 2],
            policies: [Policy::ZERO; 2],
        }
    }

    fn parts(&mut self) -> Vec<&mut [i16]> {
        let mut parts = vec![
            self.hidden_weights.as_flattened_mut(),
            &mut self.hidden_bias,
            self.outputs.as_flattened_mut(),
            self.query_weights.as_flattened_mut(),
            self.query_biases.as_flattened_mut(),
        ];
        parts.extend(self.policies.iter_mut().flat_map(Policy::parts));
        for embedding in self
            .embeddings
            .iter_mut()
            .flat_map(|table| table.iter_mut())
        {
            parts.extend([&mut embedding.centre[..], &mut embedding.around[..]]);
        }
        parts
    }
}

/// A pair of networks, indexed by the mark to move.
impl WeightsFile for [ConvNet; 2] {
    const NAME: &'static str = "tictactoe-conv-pair";

    fn zero() -> [ConvNet; 2] {
        [ConvNet::zero(), ConvNet::zero()]
    }

    fn parts(&mut self) -> Vec<&mut [i16]> {
        self.iter_mut().flat_map(ConvNet::parts).collect()
    }
}
