"""Many games of self-play at once, over NumPy arrays. It needs the extra ``numpy``."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import Size, as_position, on_board_of, seed_or_random, start
from ._core import Position

__all__ = ["Batch"]

# The Rust step returns one of these codes for each game, or another for a draw.
_UNFINISHED, _WON = 0, 1


class Batch:
    """A number of ``games`` on boards of one shape, in which the caller moves for both sides.

    An action is ``row * cols + col``. x starts. A game that ends begins again in the same
    step, so every game always has a legal move. Each array is a new one, which is yours to keep.
    A copy or a pickle of a batch goes on as the original would, with the same random actions.

    >>> batch = Batch(1024, size=15, line=5, seed=1)
    >>> rewards, done = batch.step(batch.random_actions())
    >>> batch.boards.shape, batch.masks.shape
    ((1024, 15, 15), (1024, 225))
    """

    def __init__(
        self,
        games: int,
        size: Size | None = None,
        *,
        line: int | None = None,
        rule: str | None = None,
        seed: int | None = None,
    ) -> None:
        self._begin(start(size, line, rule), games, seed_or_random(seed))

    def _begin(self, empty: Position, games: int, seed: int) -> None:
        self._batch = _core.Batch(empty, games, seed)
        self._empty = empty
        self._shape = games, empty.rows, empty.cols

    @classmethod
    def from_positions(
        cls, positions: Iterable[Position | str], *, seed: int | None = None
    ) -> "Batch":
        """A batch with one game for each position. The first gives the size, the line and the rule."""
        positions = _as_list(positions)
        if not positions:
            raise ValueError("a batch needs at least one position")
        first = as_position(positions[0])
        batch = cls(
            len(positions),
            (first.rows, first.cols),
            line=first.line,
            rule=first.rule,
            seed=seed,
        )
        batch.set_positions(positions)
        return batch

    @property
    def games(self) -> int:
        return self._shape[0]

    @property
    def rows(self) -> int:
        return self._shape[1]

    @property
    def cols(self) -> int:
        return self._shape[2]

    @property
    def boards(self) -> NDArray[np.int8]:
        """Games by rows by columns: 1 for x, -1 for o and 0 for an empty cell."""
        return np.frombuffer(self._batch.boards(), np.int8).reshape(
            -1, self.rows, self.cols
        )

    @property
    def turns(self) -> NDArray[np.int8]:
        """The side to move in each game: 1 for x and -1 for o."""
        return np.frombuffer(self._batch.turns(), np.int8)

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Games by actions: whether each is legal."""
        return np.frombuffer(self._batch.masks(), np.bool_).reshape(self.games, -1)

    @property
    def positions(self) -> list[Position]:
        """Each game as a ``Position``, which an engine or the solver can take."""
        return self._batch.positions()

    def set_positions(
        self, positions: Iterable[Position | str], games: ArrayLike | None = None
    ) -> None:
        """Give each game a position. ``games`` picks some of them, by numbers or by a mask.

        A finished position raises ``ValueError``, and then no game has changed. When such a
        game ends, it begins again from the empty board.
        """
        read = [on_board_of(self._empty, given) for given in _as_list(positions)]
        if len(read) != (count := len(self._numbers(games))):
            raise ValueError(f"{count} games need as many positions, not {len(read)}")
        boards = np.frombuffer(b"".join(map(_core.marks, read)), np.int8)
        turns = [1 if position.turn == "x" else -1 for position in read]
        self.set_boards(boards.reshape(-1, self.rows, self.cols), turns, games)

    def set_boards(
        self, boards: ArrayLike, turns: ArrayLike, games: ArrayLike | None = None
    ) -> None:
        """Like ``set_positions``, from arrays such as ``boards`` and ``turns``."""
        numbers = self._numbers(games)
        self._batch.set(
            numbers.astype(np.int64).tobytes(),
            _marks("boards", boards, (len(numbers), self.rows, self.cols)),
            _marks("turns", turns, (len(numbers),)),
        )

    def _numbers(self, games: ArrayLike | None) -> NDArray[np.intp]:
        numbers = np.arange(self.games)
        if games is not None:
            picks = np.asarray(games)
            try:
                numbers = numbers[picks if picks.size else []].ravel()
            except IndexError as error:
                raise ValueError(f"games does not fit the batch: {error}") from None
            if len(np.unique(numbers)) < len(numbers):
                raise ValueError(
                    "games names a game twice. A mask needs the dtype bool"
                )
        return numbers

    def copy(self) -> "Batch":
        """An independent batch in the same state. ``copy.copy`` and ``copy.deepcopy`` give one too."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _batch=self._batch.copy())
        return twin

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        return {
            "version": 1,
            "empty": self._empty,
            "boards": bytes(self._batch.boards()),
            "turns": bytes(self._batch.turns()),
            "random": self._batch.random_state,
            "extra": {
                name: value
                for name, value in vars(self).items()
                if name not in ("_batch", "_empty", "_shape")
            },
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] != 1:
            raise ValueError("this batch was saved by a newer version of tictactoe_mnk")
        vars(self).update(state["extra"])
        self._begin(state["empty"], len(state["turns"]), 0)
        numbers = np.arange(self.games, dtype=np.int64)
        self._batch.set(numbers.tobytes(), state["boards"], state["turns"])
        self._batch.random_state = state["random"]

    def reset(self) -> None:
        """Begin every game again."""
        self._batch.reset()

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, chosen uniformly."""
        return np.frombuffer(self._batch.random_actions(), np.int64)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Play one action in each game, and give ``(rewards, done)``.

        A reward is the mover's: 1 for a move that wins, and otherwise 0. An illegal action
        raises ``ValueError``, and then no game has changed.
        """
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions are integers, not {numbers.dtype}")
        if numbers.shape != (self.games,):
            raise ValueError(
                f"actions need the shape ({self.games},), not {numbers.shape}"
            )
        endings = np.frombuffer(
            self._batch.step(numbers.astype(np.int64).tobytes()), np.uint8
        )
        return (endings == _WON).astype(np.float32), endings != _UNFINISHED


def _as_list(positions: Iterable[Position | str]) -> list[Position | str]:
    if isinstance(positions, str | Position):
        raise TypeError("give a list of positions")
    return list(positions)


def _marks(name: str, values: ArrayLike, shape: tuple[int, ...]) -> bytes:
    array = np.asarray(values)
    if array.shape != shape:
        raise ValueError(f"{name} need the shape {shape}, not {array.shape}")
    if array.dtype.kind not in "iuf" or not ((array == 0) | (abs(array) == 1)).all():
        raise ValueError(
            f"{name} hold numbers: only 1 for x, -1 for o and, on a board, 0"
        )
    return array.astype(np.int8).tobytes()
