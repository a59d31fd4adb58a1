"""``python -m tictactoe_mnk`` is the ``tictactoe`` command."""

from ._program import tictactoe

tictactoe()
