"""A function as a program."""

import sys
from contextlib import redirect_stdout

from . import _core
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
            print(*_core.cell(position, answer), flush=True)
