"""What the environments show an agent, and how they read its action and their options."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import Move, on_board_of
from ._core import Position
from ._errors import IllegalMove
from ._image import image

RENDER_MODES = ["ansi", "human", "rgb_array"]


def planes(position: Position, mark: str) -> NDArray[np.int8]:
    """Return a rows by columns by two array: the cells of ``mark``, then the opponent's."""
    shape = position.rows, position.cols, 2
    return np.ndarray(shape, np.int8, _core.planes(position, mark))


def mask(position: Position) -> NDArray[np.int8]:
    return np.frombuffer(_core.mask(position), np.int8)


def play(position: Position, action: Move) -> Position:
    """Play an agent's move. One that is off the board is a plain ``ValueError``, since no mask rules it out."""
    try:
        return position.play(action)
    except IllegalMove as error:
        if error.kind != "off_board":
            raise
    last = position.rows * position.cols - 1
    raise ValueError(f"an action is from 0 to {last}, and {action} is off the board")


def start_position(empty: Position, options: dict[str, Any] | None) -> Position | None:
    """Return the position in the options of ``reset``, if they have one."""
    if not options:
        return None
    if not isinstance(options, dict):
        raise TypeError("options is a dict, as in options={'position': ...}")
    # PettingZoo's own test passes an unknown option, so this cannot be an error.
    for name in options.keys() - {"position"}:
        warnings.warn(
            f"reset ignores the option {name!r}: its only option is 'position'",
            stacklevel=3,
        )
    if options.get("position") is None:
        return None
    position = on_board_of(empty, options["position"])
    if position.result is not None:
        raise ValueError(f"a game cannot start from a finished position: {position}")
    return position.after_pass()


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {RENDER_MODES}, not {render_mode!r}")
    return render_mode


def render(
    position: Position, render_mode: str | None
) -> str | NDArray[np.uint8] | None:
    if render_mode == "rgb_array":
        return image(position)
    if render_mode == "human":
        print(position.grid())
    return position.grid() if render_mode == "ansi" else None
