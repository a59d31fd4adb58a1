"""What the environments show an agent, and how they read its action."""

import operator
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._core import Position

RENDER_MODES = ["ansi", "human"]


def planes(position: Position, mark: str) -> NDArray[np.int8]:
    """Return a rows by columns by two array: the cells of ``mark``, then the opponent's."""
    own = position.to_numpy() * (1 if mark == "x" else -1)
    return np.stack([own == 1, own == -1], axis=-1).astype(np.int8)


def mask(position: Position) -> NDArray[np.int8]:
    legal = np.zeros(position.rows * position.cols, np.int8)
    legal[[row * position.cols + col for row, col in position.legal_moves()]] = 1
    return legal


def cell(position: Position, action: SupportsIndex) -> tuple[int, int]:
    number, actions = operator.index(action), position.rows * position.cols
    if not 0 <= number < actions:
        raise ValueError(f"an action is from 0 to {actions - 1}, not {number}")
    return divmod(number, position.cols)


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {RENDER_MODES}, not {render_mode!r}")
    return render_mode


def render(position: Position, render_mode: str | None) -> str | None:
    if render_mode == "human":
        print(position.grid())
    return position.grid() if render_mode == "ansi" else None
