"""A position as the pixels of the render mode ``rgb_array``."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ._core import Position

# These lengths are in pixels. A cell's side is even, since video encoders need even sizes.
MAX_CELL_SIDE = 96
MAX_BOARD_SIDE = 512
MIN_CELL_SIDE = 8

PAPER, WINNING_PAPER, GRID = (250, 248, 243), (255, 233, 168), (153, 153, 153)
X_INK, O_INK = (31, 95, 191), (200, 80, 15)


def image(position: Position) -> NDArray[np.uint8]:
    """Return an array of height by width by red, green and blue."""
    rows, cols = position.rows, position.cols
    side = MAX_BOARD_SIDE // max(rows, cols) // 2 * 2
    side = max(MIN_CELL_SIDE, min(MAX_CELL_SIDE, side))
    is_winning = np.zeros((rows, cols), np.intp)
    for cell in position.winning_line():
        is_winning[cell] = 1
    cells = _tiles(side)[is_winning, position.to_numpy()]
    return cells.swapaxes(1, 2).reshape(rows * side, cols * side, 3)


@cache
def _tiles(side: int) -> NDArray[np.uint8]:
    """Draw each kind of cell, indexed by whether it is in the winning line and by its mark."""
    down, across = np.abs((np.indices((side, side)) + 0.5) / side - 0.5)
    # These are each pixel's distances from the middle of the pen's stroke, in cells.
    along = np.minimum((down + across) / 2, 0.25)
    from_x = np.hypot(down - along, across - along)
    from_o = np.abs(np.hypot(down, across) - 0.27)
    tiles = np.empty((2, 3, side, side, 3), np.uint8)
    for is_winning, paper in enumerate([PAPER, WINNING_PAPER]):
        tiles[is_winning, 0] = paper
        for mark, distance, ink in [(1, from_x, X_INK), (-1, from_o, O_INK)]:
            cover = np.clip((0.055 - distance) * side + 0.5, 0, 1)[..., None]
            tiles[is_winning, mark] = np.rint(cover * ink + (1 - cover) * paper)
    tiles[:, :, [0, -1]] = tiles[:, :, :, [0, -1]] = GRID
    return tiles
