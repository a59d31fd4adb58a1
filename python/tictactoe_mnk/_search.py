"""The solver and the engine.

A search takes ``time`` in seconds, ``nodes``, ``threads`` and ``memory`` in MiB. With
``nodes`` alone and one thread it repeats exactly. It releases the GIL, and stops on Ctrl-C.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from functools import partial

from . import _core
from ._arguments import AnyPath, Limits, as_position, seed_or_random
from ._core import Position
from ._executor import in_order
from ._results import Analysis, Cell, Solution, read


def solve(
    position: Position | str,
    time: float | None = None,
    *,
    nodes: int | None = None,
    threads: int = 1,
    memory: int = 256,
    proof: AnyPath | None = None,
    checkpoint: AnyPath | None = None,
) -> Solution:
    """Prove the value for the side to move.

    By default there is no limit, but a board with over 128 live cells gets only a quick look.
    What ``time`` in seconds or ``nodes`` could not settle is ``"unknown"``, with a ``reason``.
    ``proof`` is a file for ``check_proofs``, and ``checkpoint`` one to keep the work in and go
    on from.
    """
    limits = Limits(time, nodes, threads, memory)
    return read(Solution, _core.solve(as_position(position), limits, proof, checkpoint))


def solve_many(
    positions: Iterable[Position | str],
    time: float | None = None,
    *,
    nodes: int | None = None,
    threads: int = 1,
    memory: int = 256,
    executor: Executor | None = None,
) -> list[Solution]:
    """``solve`` each position, on ``executor`` if there is one. The limits are for each."""
    if isinstance(positions, str):
        raise TypeError("give a list of positions")
    work = partial(_solve, Limits(time, nodes, threads, memory))
    tasks = [as_position(position) for position in positions]
    return list(in_order(executor, work, tasks))


def analyze(
    position: Position | str,
    time: float | None = None,
    *,
    lines: int = 0,
    nodes: int | None = None,
    threads: int = 1,
    memory: int = 256,
) -> Analysis:
    """Find the value of every move, and the best ``lines``. By default it takes up to 2 s."""
    limits = Limits(time, nodes, threads, memory)
    return read(Analysis, _core.analyze(as_position(position), lines, limits))


class Engine:
    """The computer at a level: 1 to 10, ``"random"``, ``"casual"``, ``"hard"`` or ``"best"``.

    A ``seed`` makes its choices repeat, unless the clock cuts a search short. By default it
    has one second for a move. It can be called as a bot, and so play in a ``match``. A copy
    or a pickle starts again from the seed.
    """

    def __init__(
        self,
        level: str | int = "casual",
        seed: int | None = None,
        *,
        time: float | None = None,
        nodes: int | None = None,
        threads: int = 1,
        memory: int = 256,
    ) -> None:
        self._level, self._seed = str(level), seed_or_random(seed)
        self._limits = Limits(time, nodes, threads, memory)
        self._engine = _core.Engine(self._level, self._seed, self._limits)

    @property
    def level(self) -> str:
        return self._level

    def choose(self, position: Position | str) -> Cell:
        """Return the engine's move. A finished game raises ``ValueError``."""
        return Cell(*self._engine.choose(as_position(position)))

    __call__ = choose

    def __reduce__(self) -> tuple[Callable[..., "Engine"], tuple[str, int]]:
        again = partial(Engine, **self._limits._asdict())
        return again, (self._level, self._seed)

    def __repr__(self) -> str:
        return f"Engine({self.level!r})"


def _solve(limits: Limits, position: Position) -> Solution:
    return read(Solution, _core.solve(position, limits, None, None))
