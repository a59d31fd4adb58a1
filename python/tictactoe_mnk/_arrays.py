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


def text(array: Any, turn: object) -> str:
    """Do the part of ``Position.from_array`` that reads the array."""
    rows = _as_list(array)
    if isinstance(rows, str) or not isinstance(rows, Sequence):
        raise TypeError(
            f"a board is an array or a list of rows, not {type(array).__name__}"
        )
    rows = [_as_list(row) for row in rows]
    if not rows or not all(isinstance(row, Sequence) and row for row in rows):
        raise ValueError("a board needs rows of cells: reshape a flat array first")
    # An observation does not say which plane is x's, nor whose turn it is.
    has_planes = isinstance(rows[0][0], list | tuple)
    if has_planes:
        raise ValueError(
            "a board has two dimensions, rows and columns, and this array has more. "
            "For the position behind an observation, read env.unwrapped.position"
        )
    board = "/".join("".join(map(_letter, row)) for row in rows)
    if turn is None:
        return board
    if _LETTERS.get(turn, ".") == ".":
        raise ValueError(f"turn is 'x' or 1, or 'o' or -1, not {turn!r}")
    return f"{board} {_LETTERS[turn]}"


def _as_list(array: Any) -> Any:
    return array.tolist() if hasattr(array, "tolist") else array


def _letter(cell: object) -> str:
    try:
        return _LETTERS[cell]
    except (KeyError, TypeError):
        raise ValueError(f"a cell is 1 for x, -1 for o or 0, not {cell!r}") from None
