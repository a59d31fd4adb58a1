"""One agent against the computer. It needs the extra ``gymnasium``.

Importing this module registers ``tictactoe_mnk/TicTacToe-v0`` for ``gymnasium.make``.
"""

from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _encoding
from ._arena import Bot
from ._arguments import Move, Size, start
from ._errors import IllegalMove
from ._search import Engine

__all__ = ["TicTacToeEnv"]

Observation = NDArray[np.int8]


class TicTacToeEnv(gymnasium.Env[Observation, Any]):
    """A game against ``level``, which searches ``nodes`` a move so that a seed repeats.

    ``level`` may also be a function from a ``Position`` to a cell or an action. Its exceptions,
    and ``IllegalMove`` for an illegal answer, are raised by ``reset`` or ``step``.

    An observation is rows by columns by two: the agent's marks, and the computer's. An action
    is ``row * cols + col``, and ``info["action_mask"]`` has the legal ones. The reward is 1 for
    a win, 0 for a draw and -1 for a loss. An illegal move loses, with ``info["illegal"]``.
    Whoever is ``first`` plays x. After ``reset(options={"position": ...})`` the agent has the
    side to move in that position.
    """

    metadata = {"render_modes": _encoding.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        size: Size | None = None,
        *,
        line: int | None = None,
        rule: str | None = None,
        level: str | int | Bot = "casual",
        first: Literal["me", "computer", "coin"] = "coin",
        nodes: int = 20_000,
        render_mode: str | None = None,
    ) -> None:
        self.position = self._start = start(size, line, rule)
        if first not in ("me", "computer", "coin"):
            raise ValueError(f"first is 'me', 'computer' or 'coin', not {first!r}")
        if first != "me" and self._start.line == 1:
            raise ValueError(
                "with a line of 1 the first move wins, so first must be 'me'"
            )
        self._level, self._first, self._nodes = level, first, nodes
        self._computer = self._new_computer(None)
        self._mark = "x"
        self._is_over = True
        self.render_mode = _encoding.checked_mode(render_mode)
        rows, cols = self._start.rows, self._start.cols
        self.observation_space = spaces.Box(0, 1, (rows, cols, 2), np.int8)
        self.action_space = spaces.Discrete(rows * cols)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._is_over = True
        given = _encoding.start_position(self._start, options)
        self._computer = self._new_computer(int(self.np_random.integers(1 << 62)))
        if given is None:
            starts = (
                self.np_random.random() < 0.5
                if self._first == "coin"
                else self._first == "me"
            )
            self.position, self._mark = self._start, "x" if starts else "o"
        else:
            self.position, self._mark = given, given.turn
        self._reply()
        self._is_over = False
        return self._observe(), {"action_mask": self.action_masks()}

    def step(
        self, action: Move
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("there is no game: call reset")
        is_illegal = False
        try:
            self.position = _encoding.play(self.position, action)
        except IllegalMove:
            is_illegal = True
        else:
            # If the opponent raises an exception, the game cannot go on.
            self._is_over = True
            self._reply()
        result = self.position.result
        self._is_over = is_illegal or result is not None
        if is_illegal or result not in (None, "draw"):
            reward = 1.0 if result == self._mark else -1.0
        else:
            reward = 0.0
        info = {"action_mask": self.action_masks(), "illegal": is_illegal}
        return self._observe(), reward, self._is_over, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action and 0 for the others, under the name that masked learners look for."""
        return _encoding.mask(self.position)

    def render(self) -> Any:
        return _encoding.render(self.position, self.render_mode)

    def _new_computer(self, seed: int | None) -> Bot:
        if callable(self._level):
            return self._level
        return Engine(self._level, seed, nodes=self._nodes)

    def _reply(self) -> None:
        # Under renju the agent may have to pass, or the computer.
        while self.position.result is None and self.position.turn != self._mark:
            answer = self._computer(self.position)
            try:
                self.position = self.position.play(answer)
            except IllegalMove as error:
                raise IllegalMove(f"the opponent {error}", error.kind) from None
            except TypeError as error:
                raise TypeError(f"the opponent gave no move: {error}") from None

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return _encoding.planes(self.position, self._mark)


gymnasium.register("tictactoe_mnk/TicTacToe-v0", f"{__name__}:TicTacToeEnv")
