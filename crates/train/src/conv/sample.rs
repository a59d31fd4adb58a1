//! A position as the network sees it, packed, since millions stay in memory.

use crate::games::SIDE;
use crate::layer::Layer;
use crate::targets::Targets;
use crate::vectors::add;
use tictactoe_search::engine::search::SearchState;
use tictactoe_search::eval::conv::has_features;
use tictactoe_search::eval::patterns::{PatternCode, Point};

pub(super) const AREA: usize = SIDE * SIDE;

/// One training position. A cell is identified by its index in reading order.
pub(super) struct Sample {
    pub codes: [Codes; AREA],
    /// The cells that have features.
    pub active: Box<[u8]>,
    /// The candidate moves, with the search's choice first. The list is empty if the choice teaches
    /// nothing.
    pub candidates: Box<[Candidate]>,
    pub faces_fork: bool,
    pub label: f32,
    pub searched: f32,
}

/// The mover's and the opponent's code for one cell.
#[derive(Clone, Copy)]
pub(super) struct Codes(pub [PatternCode; 2]);

pub(super) struct Candidate {
    pub cell: u8,
    /// The distance classes from the last move and from the move before.
    pub distances: [u8; 2],
}

impl Sample {
    pub fn of(state: &SearchState, targets: &Targets) -> Sample {
        let (grid, shape) = (&state.grid, state.grid.shape);
        let codes: [Codes; AREA] = std::array::from_fn(|index| {
            let point = grid.point(shape.cell(index));
            Codes([state.turn, state.turn.other()].map(|mark| grid.code(point, mark)))
        });
        let is_active = |&cell: &u8| has_features(codes[usize::from(cell)].0);
        let candidate = |&point: &Point| Candidate {
            cell: shape.index(grid.cell(point)) as u8,
            distances: state
                .move_features(point)
                .distances
                .map(|class| class as u8),
        };
        Sample {
            codes,
            active: (0..AREA as u8).filter(is_active).collect(),
            candidates: targets.candidates.iter().map(candidate).collect(),
            faces_fork: state.faces_fork(),
            label: targets.label,
            searched: targets.searched,
        }
    }
}

impl Codes {
    #[inline(always)]
    pub fn look_up<const N: usize>(self, layers: &[Layer<N>; 2]) -> [f32; N] {
        let mut sum = layers[0].rows[self.0[0].index()];
        add(&mut sum, &layers[1].rows[self.0[1].index()]);
        sum
    }

    #[inline(always)]
    pub fn add_gradient<const N: usize>(self, layers: &mut [Layer<N>; 2], gradient: &[f32; N]) {
        for (code, layer) in self.0.iter().zip(layers) {
            add(&mut layer.gradient[code.index()], gradient);
        }
    }
}

impl Candidate {
    pub fn look_up_distances(&self, layers: &[Layer<2>; 2]) -> [f32; 2] {
        let mut sum = layers[0].rows[usize::from(self.distances[0])];
        add(&mut sum, &layers[1].rows[usize::from(self.distances[1])]);
        sum
    }
}
