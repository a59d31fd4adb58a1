//! A summed-area table of channels, which gives the sum over a square from its four corners.

use super::sample::AREA;
use crate::games::SIDE;
use crate::vectors::add;
use tictactoe_search::eval::conv::{CHANNELS, CHANNELS_PER_GROUP, RADII};

pub(super) type FloatChannels = [f32; CHANNELS];

/// The table has an extra first row and column of zeros.
const STRIDE: usize = SIDE + 1;

pub(super) struct SummedAreaTable {
    sums: [FloatChannels; STRIDE * STRIDE],
    /// The corners of the square for each cell and group. The first two are added to its sum, and
    /// the other two are subtracted.
    corners: [[[u8; 4]; RADII.len()]; AREA],
}

/// The side of a channel's square.
pub(super) fn side_of(channel: usize) -> f32 {
    (2 * RADII[channel / CHANNELS_PER_GROUP] + 1) as f32
}

impl SummedAreaTable {
    pub fn new() -> SummedAreaTable {
        let corners_of = |cell: usize, radius: usize| {
            let ends =
                |centre: usize| [centre.saturating_sub(radius), SIDE.min(centre + radius + 1)];
            let ([top, bottom], [left, right]) = (ends(cell / SIDE), ends(cell % SIDE));
            let corners = [(top, left), (bottom, right), (top, right), (bottom, left)];
            corners.map(|(row, col)| (row * STRIDE + col) as u8)
        };
        SummedAreaTable {
            sums: [[0.0; CHANNELS]; STRIDE * STRIDE],
            corners: std::array::from_fn(|cell| RADII.map(|radius| corners_of(cell, radius))),
        }
    }

    #[inline(always)]
    pub fn fill(&mut self, mut value_of: impl FnMut(usize) -> FloatChannels) {
        for row in 0..SIDE {
            let mut in_row = [0.0; CHANNELS];
            for col in 0..SIDE {
                add(&mut in_row, &value_of(row * SIDE + col));
                let mut sums = self.sums[row * STRIDE + col + 1];
                add(&mut sums, &in_row);
                self.sums[(row + 1) * STRIDE + col + 1] = sums;
            }
        }
    }

    /// The sum over the square about `cell`, divided by the square's side.
    #[inline(always)]
    pub fn square_about(&self, cell: usize) -> FloatChannels {
        let mut square = [0.0; CHANNELS];
        for (group, corners) in self.corners[cell].iter().enumerate() {
            let corner = |which: usize| &self.sums[usize::from(corners[which])];
            let (a, b, c, d) = (corner(0), corner(1), corner(2), corner(3));
            let scale = 1.0 / side_of(group * CHANNELS_PER_GROUP);
            for i in group * CHANNELS_PER_GROUP..(group + 1) * CHANNELS_PER_GROUP {
                square[i] = (a[i] + b[i] - c[i] - d[i]) * scale;
            }
        }
        square
    }
}
