from collections.abc import Sequence
from typing import Any, Literal, SupportsIndex, final

import numpy as np
from _typeshed import StrPath
from numpy.typing import DTypeLike, NDArray

from ._arguments import Limits

__all__ = [
    "MAX_FILE",
    "VERSION",
    "Batch",
    "Engine",
    "Match",
    "Parts",
    "Position",
    "analyze",
    "audit",
    "check_proof",
    "command_line",
    "marks",
    "mask",
    "planes",
    "prove_part",
    "run_checker",
    "run_pbrain",
    "run_program",
    "solve",
    "start",
]

MAX_FILE: int
VERSION: str

@final
class Position:
    """A board and the side to move. It never changes: ``play`` gives a new one.

    The text is ``ROWS [TURN] [K] [RULE]``, as in ``"x../.o./... x 3"``, or a list of
    moves on 15x15, as in ``"h8 i9 j10"``. ``size``, ``line`` and ``rule`` supply what it
    leaves out.
    """

    def __new__(
        cls,
        text: str,
        *,
        size: int | tuple[int, int] | str | None = None,
        line: int | None = None,
        rule: str | None = None,
    ) -> Position: ...
    @staticmethod
    def empty(
        rows: int,
        cols: int | None = None,
        line: int | None = None,
        rule: str = "freestyle",
        *,
        turn: str = "x",
    ) -> Position:
        """An empty board. By default it is square, and the line is its shorter side, or 5
        under another rule than freestyle."""
    @staticmethod
    def from_array(
        array: object,
        turn: str | SupportsIndex | None = None,
        *,
        line: int | None = None,
        rule: str | None = None,
    ) -> Position:
        """The position in an array or in nested lists: 1 or ``"x"`` for x, -1 or ``"o"`` for o,
        and 0, ``None``, ``"."`` or a blank for an empty cell. Without ``turn``, the side with
        fewer marks moves, or else x."""
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def line(self) -> int:
        """How many marks in a row win."""
    @property
    def rule(self) -> str: ...
    @property
    def turn(self) -> Literal["x", "o"]:
        """The side to move."""
    @property
    def result(self) -> Literal["x", "o", "draw"] | None:
        """``None`` until the game is over."""
    @property
    def must_pass(self) -> bool:
        """Whether x is to move under renju, and every empty cell is forbidden. ``play``
        makes such a pass by itself, so only a position from text can be so."""
    def after_pass(self) -> Position:
        """The position with o to move if x has to pass, and otherwise the same."""
    @property
    def board(self) -> list[str]:
        """The rows from the top, with ``.`` for an empty cell: ``board[row][col]``."""
    def legal_moves(self) -> list[tuple[int, int]]:
        """The cells that the side to move may take, row by row. A finished game has none."""
    def winning_moves(self, mark: str) -> list[tuple[int, int]]:
        """The cells on which ``mark`` would complete a line."""
    def winning_line(self) -> list[tuple[int, int]]:
        """The cells of the winner's line. There are none without a winner."""
    def play(self, cell: Sequence[SupportsIndex] | SupportsIndex) -> Position:
        """The position after a move at ``(row, col)``, or at the action ``row * cols + col``. An
        illegal move raises ``IllegalMove``."""
    def to_numpy(self) -> NDArray[np.int8]:
        """Rows by columns: 1 for x, -1 for o and 0 for an empty cell."""
    def grid(self) -> str:
        """The board as a grid of text."""
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...
    def _repr_svg_(self) -> str: ...
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Engine:
    def __new__(cls, level: str, seed: int, limits: Limits) -> Engine: ...
    def choose(self, position: Position) -> tuple[int, int]: ...

@final
class Match:
    def __new__(cls, plan: object) -> Match: ...
    def games(self) -> int: ...
    def play(self) -> list[str]: ...
    def play_some(self, first: int, end: int) -> list[str]: ...
    def count(self, game: str) -> None: ...
    def is_complete(self) -> bool: ...
    def report(self) -> str: ...
    def warning(self) -> str | None: ...

@final
class Batch:
    def __new__(cls, start: Position, games: int, seed: int) -> Batch: ...
    random_state: tuple[bytes, int]
    def copy(self) -> Batch: ...
    def positions(self) -> list[Position]: ...
    def set(self, games: bytes, boards: bytes, turns: bytes) -> None: ...
    def reset(self) -> None: ...
    def boards(self) -> bytearray: ...
    def masks(self) -> bytearray: ...
    def turns(self) -> bytearray: ...
    def random_actions(self) -> bytearray: ...
    def step(self, actions: bytes) -> bytearray: ...

def start(board: tuple[str | None, int | None, str | None]) -> Position: ...
def marks(position: Position) -> bytearray: ...
def planes(position: Position, mark: str) -> bytearray: ...
def mask(position: Position) -> bytearray: ...
def solve(
    position: Position,
    limits: Limits,
    proof: StrPath | None,
    checkpoint: StrPath | None,
) -> str: ...
def prove_part(
    position: Position, is_x: bool, limits: Limits, path: StrPath
) -> str: ...
def check_proof(paths: Sequence[StrPath], memory: int) -> list[tuple[str, str]]: ...
def run_checker(arguments: list[str]) -> int: ...
def analyze(position: Position, lines: int, limits: Limits) -> str: ...
def audit(plan: object) -> str: ...
def command_line() -> list[str]: ...
def run_pbrain(arguments: list[str]) -> int: ...
def run_program(arguments: Sequence[str]) -> int: ...

@final
class Parts:
    def __new__(cls, position: Position, plies: int, limits: Limits) -> Parts: ...
    def pending(self) -> list[tuple[Position, bool]]: ...
    def answer(self, position: Position, is_x: bool, value: str) -> None: ...
    def conclude(self) -> tuple[str, bytes]: ...
