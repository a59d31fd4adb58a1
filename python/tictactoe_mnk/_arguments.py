"""Arguments that several functions take."""

import os
import secrets
from collections.abc import Sequence
from typing import NamedTuple, SupportsIndex

from . import _core

Size = int | tuple[int, int] | str
# A move is a cell, or the number of its action.
Move = Sequence[SupportsIndex] | SupportsIndex
AnyPath = str | os.PathLike[str]
BoardArguments = tuple[str | None, int | None, str | None]


def size_text(size: Size) -> str:
    return "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)


def board_arguments(
    size: Size | None, line: int | None, rule: str | None
) -> BoardArguments:
    return (None if size is None else size_text(size), line, rule)


def start(size: Size | None, line: int | None, rule: str | None) -> _core.Position:
    """The empty board, with the defaults of the command line."""
    return _core.start(board_arguments(size, line, rule))


def as_position(position: _core.Position | str) -> _core.Position:
    if isinstance(position, _core.Position):
        return position
    if not isinstance(position, str):
        raise TypeError(
            f"give a Position or its text, not {type(position).__name__}: Position.from_array reads an array"
        )
    return _core.Position(position)


def on_board_of(empty: _core.Position, given: object) -> _core.Position:
    """Read a position, its text or its array, which has to have the size, line and rule of ``empty``."""
    if isinstance(given, _core.Position):
        position = given
    elif isinstance(given, str):
        position = _core.Position(
            given, size=(empty.rows, empty.cols), line=empty.line, rule=empty.rule
        )
    else:
        position = _core.Position.from_array(given, line=empty.line, rule=empty.rule)
    if _board(position) != _board(empty):
        raise ValueError(
            f"the position is for {_board(position)}, but the game is {_board(empty)}"
        )
    return position


def _board(position: _core.Position) -> str:
    return f"{position.rows}x{position.cols} {position.rule} with a line of {position.line}"


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(53) if seed is None else seed


class Limits(NamedTuple):
    """The limits of a search, with the time in seconds and the memory in MiB."""

    time: float | None
    nodes: int | None
    threads: int
    memory: int
