"""Audits and matches."""

import os
import warnings
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from types import SimpleNamespace
from typing import Literal

from . import _core
from ._arguments import Limits, Move, Size, board_arguments, seed_or_random, start
from ._core import Position
from ._executor import in_order
from ._results import Audit, MatchGame, MatchResult, read

Bot = Callable[[Position], Move]
Player = Bot | str | int

# A long match is sent to an executor in about this many tasks.
MAX_TASKS = 1000


def audit(
    player: Player,
    *,
    standard: Literal["obvious", "perfect"] = "perfect",
    size: Size | None = None,
    line: int | None = None,
    rule: str | None = None,
    mark: Literal["x", "o"] | None = None,
    first: Literal["x", "o"] | None = None,
    sample: int = 1000,
    at_most: int | None = None,
    time: float | None = None,
    nodes: int | None = None,
    seed: int = 0,
) -> Audit:
    """Ask a player about every position of a board, or a sample, and judge its answers.

    ``player`` is a function from a ``Position`` to ``(row, col)`` or an action's number, a level,
    or a program such as ``"line:python3 bot.py"``. A function's exception is a fault, and it has
    no time limit.
    The other arguments are the flags of ``tictactoe audit``.
    """
    plan = SimpleNamespace(
        player=_player(player),
        name=getattr(player, "__name__", str(player)),
        start=start(size, line, rule),
        standard=standard,
        mark=mark,
        first=first,
        sample=sample,
        at_most=at_most,
        limits=Limits(time, nodes, 1, 256),
        seed=seed,
    )
    return read(Audit, _core.audit(plan))


def match(
    a: Player,
    b: Player,
    *,
    games: int | None = None,
    size: Size | None = None,
    line: int | None = None,
    rule: str | None = None,
    sprt: tuple[float, float] | None = None,
    openings: str | os.PathLike[str] | None = None,
    random_openings: int = 0,
    opening: Literal["free", "swap2"] = "free",
    clock: str | None = None,
    time: float | None = None,
    nodes: int | None = None,
    threads: int = 1,
    memory: int = 256,
    seed: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> MatchResult:
    """Play ``a`` against ``b``, who take turns to start: 20 games by default.

    The players are as in ``audit``, and the other arguments are the flags of
    ``tictactoe match``, but ``jobs`` is 1 by default. A function that raises an exception
    forfeits that game, with a warning.

    With an ``executor`` the games are played on its workers. The result is the same as
    without, if the limit is in ``nodes`` and each bot's move depends on the position alone.
    """
    if opening not in ("free", "swap2"):
        raise ValueError(f"opening is 'free' or 'swap2', not {opening!r}")
    plan = SimpleNamespace(
        a=_player(a),
        b=_player(b),
        board=board_arguments(size, line, rule),
        games=games,
        sprt=sprt,
        openings=None if openings is None else _read_file(openings),
        random_openings=random_openings,
        swap2=opening == "swap2",
        clock=clock,
        jobs=jobs,
        limits=Limits(time, nodes, threads, memory),
        seed=seed_or_random(seed),
    )
    runner = _core.Match(plan)
    played = runner.play() if executor is None else _play_on(executor, plan, runner)
    if warning := runner.warning():
        warnings.warn(f"{warning}, with openings or random_openings", stacklevel=2)
    finished = [read(MatchGame, game) for game in played]
    if forfeits := [game.forfeit for game in finished if game.forfeit]:
        warnings.warn(
            f"{len(forfeits)} of the games were forfeited, the first because {forfeits[0]}",
            stacklevel=2,
        )
    return read(MatchResult, runner.report(), games=finished)


def _play_on(
    executor: Executor, plan: SimpleNamespace, runner: _core.Match
) -> list[str]:
    total = runner.games()
    # Small tasks waste little when a sequential test stops.
    step = 2 if plan.sprt else 2 * (1 + total // (2 * MAX_TASKS))
    tasks = ((first, min(first + step, total)) for first in range(0, total, step))
    played = []
    with closing(in_order(executor, partial(_play_some, plan), tasks)) as results:
        for game in (game for result in results for game in result):
            runner.count(game)
            played.append(game)
            if runner.is_complete():
                break
    return played


def _play_some(plan: SimpleNamespace, numbers: tuple[int, int]) -> list[str]:
    return _core.Match(plan).play_some(*numbers)


def _player(player: Player) -> Bot | str:
    return str(player) if isinstance(player, int | os.PathLike) else player


def _read_file(path: str | os.PathLike[str]) -> bytes:
    with open(os.fspath(path), "rb") as file:
        # The library refuses a longer file, so no more is read.
        return file.read(_core.MAX_FILE + 1)
