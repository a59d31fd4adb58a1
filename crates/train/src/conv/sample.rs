//! A position as the network sees it, packed, since millions stay in memory.

use super::features::Channels;
use super::model::Embeddings;
use crate::layer::Layer;
use crate::targets::Targets;
use crate::vectors::add;
use tictactoe_search::engine::search::SearchState;
use tictactoe_search::eval::conv::{MAX_FITTED_SIDE, RADIUS, segments_at, size_class, variant};
use tictactoe_search::eval::patterns::{CODES, Point};

/// The messages lie in rows of this length, with `RADIUS` empty places around the board.
pub(super) const STRIDE: usize = MAX_FITTED_SIDE + RADIUS;
/// The distance from a point to its farthest neighbour.
pub(super) const REACH: usize = RADIUS * (STRIDE + 1);

/// One training position.
pub(super) struct Sample {
    /// The active points, and then the other candidate moves.
    pub points: Box<[Input]>,
    pub active: usize,
    /// The candidate moves, as indices into `points`, in the order of [`Targets::candidates`].
    pub candidates: Box<[u16]>,
    pub chances: Box<[f32]>,
    pub variant: u8,
    pub size_class: u8,
    pub faces_fork: bool,
    pub label: f32,
    pub searched: f32,
}

pub(super) struct Input {
    /// The index of the first neighbour's message. The point's own is `REACH` later.
    pub corner: u16,
    /// The row of the mover's code and of the opponent's in a layer by code.
    pub rows: [u16; 2],
    pub segments: [u16; 4],
    /// The index of the gate in each direction.
    pub gates: [u8; 4],
    /// The distance classes from the last move and from the move before.
    pub distances: [u8; 2],
}

impl Sample {
    pub fn of(state: &SearchState, targets: &Targets) -> Sample {
        let (grid, marks) = (&state.grid, [state.turn, state.turn.other()]);
        let mut points = grid.free_points();
        points.retain(|&point| grid.is_active(point));
        let active = points.len();
        let index_of = |&point: &Point| {
            points[..active].binary_search(&point).unwrap_or_else(|_| {
                points.push(point);
                points.len() - 1
            }) as u16
        };
        let candidates = targets.candidates.iter().map(index_of).collect();
        let input = |&point: &Point| {
            let cell = grid.cell(point);
            let row = |mark| {
                grid.code(point, mark).index() + CODES * usize::from(grid.rule.restricts(mark))
            };
            Input {
                corner: (cell.row * STRIDE + cell.col) as u16,
                rows: marks.map(|mark| row(mark) as u16),
                segments: segments_at(grid, point, state.turn),
                gates: grid.pattern_pairs(point, state.turn),
                distances: state
                    .move_features(point)
                    .distances
                    .map(|class| class as u8),
            }
        };
        Sample {
            points: points.iter().map(input).collect(),
            active,
            candidates,
            chances: targets.chances.clone().into(),
            variant: variant(grid.rule, state.turn) as u8,
            size_class: size_class(grid.shape) as u8,
            faces_fork: state.faces_fork(),
            label: targets.label,
            searched: targets.searched,
        }
    }
}

impl Input {
    #[inline(always)]
    pub fn look_up<const N: usize>(&self, layers: &[Layer<N>; 2]) -> [f32; N] {
        let mut sum = layers[0].rows[usize::from(self.rows[0])];
        add(&mut sum, &layers[1].rows[usize::from(self.rows[1])]);
        sum
    }

    #[inline(always)]
    pub fn embedding(&self, embeddings: &Embeddings) -> Channels {
        let mut sum = self.look_up(&embeddings.by_code);
        for segment in self.segments {
            add(&mut sum, &embeddings.by_segment.rows[usize::from(segment)]);
        }
        sum
    }

    #[inline(always)]
    pub fn add_gradient(&self, embeddings: &mut Embeddings, gradient: &Channels) {
        for (&row, layer) in self.rows.iter().zip(&mut embeddings.by_code) {
            add(&mut layer.gradient[usize::from(row)], gradient);
        }
        for segment in self.segments {
            add(
                &mut embeddings.by_segment.gradient[usize::from(segment)],
                gradient,
            );
        }
    }

    /// The row of the gate for this direction.
    #[inline(always)]
    pub fn gate(&self, direction: usize) -> usize {
        direction / 2 * 256 + usize::from(self.gates[direction])
    }
}
