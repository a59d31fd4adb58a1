"""A position as an array, and an array as a position's text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from . import _core

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

_LETTERS: dict[object, str] = {
    **dict.fromkeys([1, "x", "X"], "x"),
    **dict.fromkeys([-1, "o", "O"], "o"),
    **dict.fromkeys([0, None, ".", " ", ""], "."),
}


def array(position: _core.Position, dtype: "DTypeLike | None" = None) -> "NDArray[Any]":
    import numpy as np

    shape = position.rows, position.cols
    marks: NDArray[Any] = np.ndarray(shape, np.int8, _core.marks(position))
    return marks if dtype is None else marks.astype(dtype)


def text(array: Any, turn: str | None) -> str:
    """Do the part of ``Position.from_array`` that reads the array."""
    rows = _as_list(array)
    if isinstance(rows, str) or not isinstance(rows, Sequence):
        raise TypeError(
            f"a board is an array or a list of rows, not {type(array).__name__}"
        )
    rows = [_as_list(row) for row in rows]
    if not rows or not all(isinstance(row, Sequence) and row for row in rows):
        raise ValueError("a board needs rows of cells: reshape a flat array first")
    if isinstance(rows[0][0], list | tuple):
        rows, turn = _from_planes(rows, turn)
    board = "/".join("".join(map(_letter, row)) for row in rows)
    return board if turn is None else f"{board} {turn}"


def _as_list(array: Any) -> Any:
    return array.tolist() if hasattr(array, "tolist") else array


def _letter(cell: object) -> str:
    try:
        return _LETTERS[cell]
    except (KeyError, TypeError):
        raise ValueError(f"a cell is 1 for x, -1 for o or 0, not {cell!r}") from None


def _from_planes(rows: list[Any], turn: str | None) -> tuple[list[list[int]], str]:
    """Turn an observation into marks. Unless ``turn`` says otherwise, x has started."""
    cells = [cell for row in rows for cell in row]
    for cell in cells:
        if not isinstance(cell, list | tuple) or list(cell) not in (
            [0, 0],
            [1, 0],
            [0, 1],
        ):
            raise ValueError(
                f"a cell of an observation is [0, 0], [1, 0] or [0, 1], not {cell!r}"
            )
    turn = turn or ("o" if sum(own - other for own, other in cells) < 0 else "x")
    sign = 1 if turn == "x" else -1
    return [[sign * (own - other) for own, other in row] for row in rows], turn
