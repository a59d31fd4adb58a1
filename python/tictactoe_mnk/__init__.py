"""Tic-tac-toe and k-in-a-row on any board: the rules, a solver, an engine and an arena.

A cell is ``(row, col)``, counted from 0 at the top left.

>>> import tictactoe_mnk as ttt
>>> position = ttt.Position("x../.o./... x 3").play((2, 2))
>>> ttt.solve(position).value
'draw'

The modules ``batch``, ``gymnasium_env`` and ``pettingzoo_env`` are for reinforcement
learning, and need the extras ``numpy``, ``gymnasium`` and ``pettingzoo``.
"""

from ._arena import audit, match, serve
from ._core import VERSION, Position
from ._errors import IllegalMove, InvalidProof, NotationError
from ._proofs import check, prove_in_parts
from ._results import (
    Analysis,
    Audit,
    Cell,
    Estimate,
    Forbidden,
    Game,
    Line,
    Match,
    Refutation,
    Solution,
    ValuedMove,
    WrongAnswer,
)
from ._search import Engine, analyze, solve, solve_many

__version__ = VERSION
__all__ = [
    "Analysis",
    "Audit",
    "Cell",
    "Engine",
    "Estimate",
    "Forbidden",
    "Game",
    "IllegalMove",
    "InvalidProof",
    "Line",
    "Match",
    "NotationError",
    "Position",
    "Refutation",
    "Solution",
    "ValuedMove",
    "WrongAnswer",
    "analyze",
    "audit",
    "check",
    "match",
    "prove_in_parts",
    "serve",
    "solve",
    "solve_many",
]
