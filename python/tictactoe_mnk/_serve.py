"""A function as a program."""

import operator
import sys
from contextlib import redirect_stdout
from typing import Any

from ._arena import Bot
from ._core import Position


def serve(bot: Bot) -> None:
    """Make this script a ``line:`` player, until its input ends.

    It reads a position a line and prints the bot's move. What the bot itself prints goes to
    standard error, where it cannot be taken for a move.
    """
    for text in sys.stdin:
        if text.strip():
            position = Position(text)
            with redirect_stdout(sys.stderr):
                answer = bot(position)
            print(*_cell(position, answer), flush=True)


def _cell(position: Position, answer: Any) -> tuple[int, int]:
    """Read an action or a cell. One that is off the board is kept, for the referee to judge."""
    if isinstance(answer, bool):
        raise TypeError(f"a bot returns (row, col) or an action's number, not {answer}")
    try:
        return divmod(operator.index(answer), position.cols)
    except TypeError:
        row, col = answer
        return operator.index(row), operator.index(col)
