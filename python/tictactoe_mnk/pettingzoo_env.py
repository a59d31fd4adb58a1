"""A PettingZoo environment in which two agents take turns.

It needs the package's ``pettingzoo`` extra.
"""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers
from pettingzoo.utils.env_logger import EnvLogger

from . import _encoding
from ._arguments import Move, Size, start
from ._errors import IllegalMove

__all__ = ["env", "raw_env"]

_MARKS = {"player_0": "x", "player_1": "o"}
_AGENTS = {mark: agent for agent, mark in _MARKS.items()}


def env(
    size: Size | None = None,
    *,
    line: int | None = None,
    rule: str | None = None,
    render_mode: str | None = None,
) -> Any:
    """Returns an environment like ``raw_env``, which also checks the order of calls.

    An illegal move ends the game, and gives its agent a reward of -1.
    """
    return wrappers.OrderEnforcingWrapper(
        _IllegalMoveLoses(size, line=line, rule=rule, render_mode=render_mode)
    )


class raw_env(AECEnv):  # type: ignore[misc]
    """``player_0`` is x, and starts. The winner's reward is 1, and the loser's -1.

    ``"observation"`` has the shape ``(rows, cols, 2)``, with one plane for the agent's marks and
    one for the opponent's. An action is ``row * cols + col``, and ``"action_mask"`` is 1 for each
    legal one. An illegal action raises ``ValueError``. ``reset(options={"position": ...})``
    starts from that position, with its side to move.
    """

    metadata: ClassVar = {
        "name": "tictactoe_mnk_v0",
        "render_modes": _encoding.RENDER_MODES,
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        size: Size | None = None,
        *,
        line: int | None = None,
        rule: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.position = self._start = start(size, line, rule)
        self.render_mode = _encoding.checked_mode(render_mode)
        self.possible_agents = list(_MARKS)
        rows, cols = self._start.rows, self._start.cols
        self.action_spaces = {agent: spaces.Discrete(rows * cols) for agent in _MARKS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (rows, cols, 2), np.int8),
                action_mask=spaces.Box(0, 1, (rows * cols,), np.int8),
            )
            for agent in _MARKS
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        self.position = _encoding.start_position(self._start, options) or self._start
        self.agents = list(_MARKS)
        self.agent_selection = _AGENTS[self.position.turn]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(_MARKS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_MARKS, 0.0)
        self.terminations = dict.fromkeys(_MARKS, False)
        self.truncations = dict.fromkeys(_MARKS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _MARKS}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        mask = _encoding.mask(self.position)
        if _MARKS[agent] != self.position.turn:
            mask[:] = 0
        return {
            "observation": _encoding.planes(self.position, _MARKS[agent]),
            "action_mask": mask,
        }

    def step(self, action: Move | None) -> None:
        if (
            self.terminations[self.agent_selection]
            or self.truncations[self.agent_selection]
        ):
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} has to move")
        self.position = _encoding.play(self.position, action)
        result = self.position.result
        if result is not None:
            self.terminations = dict.fromkeys(_MARKS, True)
        if result in _AGENTS:
            self.rewards = {
                agent: 1.0 if mark == result else -1.0 for agent, mark in _MARKS.items()
            }
            self._accumulate_rewards()
        self.agent_selection = _AGENTS[self.position.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | NDArray[np.uint8] | None:
        return _encoding.render(self.position, self.render_mode)

    def close(self) -> None:
        pass


class _IllegalMoveLoses(raw_env):
    """It acts as PettingZoo's ``TerminateIllegalWrapper`` does, which takes longer than a move."""

    def step(self, action: Move | None) -> None:
        try:
            super().step(action)
        except IllegalMove:
            EnvLogger.warn_on_illegal_move()
            self.terminations = dict.fromkeys(_MARKS, True)
            self.truncations = dict.fromkeys(_MARKS, True)
            self.rewards[self.agent_selection] = -1.0
            self._accumulate_rewards()
            self._deads_step_first()
