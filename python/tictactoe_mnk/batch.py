"""Many games of self-play at once, over NumPy arrays. It needs the extra ``numpy``."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import Size, seed_or_random, start

__all__ = ["Batch"]

# The Rust step returns one of these codes for each game, or another for a draw.
_UNFINISHED, _WON = 0, 1


class Batch:
    """A number of ``games`` on boards of one shape, in which the caller moves for both sides.

    An action is ``row * cols + col``. x starts. A game that ends begins again in the same
    step, so every game always has a legal move. Each array is a new one, which is yours to keep.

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
        empty = start(size, line, rule)
        self._batch = _core.Batch(empty, games, seed_or_random(seed))
        self._shape = games, empty.rows, empty.cols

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
