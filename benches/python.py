"""Random games from Python, beside OpenSpiel, pgx and PettingZoo in one run.

    pip install -r benches/requirements.txt
    taskset -c 0 python benches/python.py

Each step lists the legal moves, picks one, plays it and asks whether the game is over. A batch
also hands over its boards and masks at every step, as a learner would want them.
"""

import random
import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import pgx
import pyspiel
from pettingzoo.classic import tictactoe_v3
from pgx.experimental import act_randomly, auto_reset

import tictactoe_mnk as ttt
from tictactoe_mnk import pettingzoo_env
from tictactoe_mnk.batch import Batch

ROUNDS = 5
SECONDS = 0.4
BATCH_GAMES = 1024

# It plays for a moment, and gives the number of steps.
Work = Callable[[], int]


def open_spiel(side: int, line: int) -> Work:
    game = pyspiel.load_game("mnk", {"m": side, "n": side, "k": line})

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
        return steps

    return play


def single(side: int, line: int) -> Work:
    start = ttt.Position.empty(side, side, line)

    def play() -> int:
        position, steps = start, 0
        while position.result is None:
            position = position.play(random.choice(position.legal_moves()))
            steps += 1
        return steps

    return play


def batched(side: int, line: int, rule: str = "freestyle") -> Work:
    batch = Batch(BATCH_GAMES, side, line=line, rule=rule, seed=1)

    def play() -> int:
        batch.step(batch.random_actions())
        _ = batch.boards, batch.masks
        return BATCH_GAMES

    return play


def pgx_batch() -> Work:
    """Plays pgx's 3x3 game on the processor, with the whole step compiled as one function."""
    game = pgx.make("tic_tac_toe")
    step = jax.vmap(auto_reset(game.step, game.init))

    def advance(state: Any, key: Any) -> tuple[Any, Any]:
        key, for_actions, for_games = jax.random.split(key, 3)
        actions = act_randomly(for_actions, state.legal_action_mask)
        return step(state, actions, jax.random.split(for_games, BATCH_GAMES)), key

    compiled = jax.jit(advance)
    key = jax.random.PRNGKey(1)
    state = jax.vmap(game.init)(jax.random.split(key, BATCH_GAMES))

    def play() -> int:
        nonlocal state, key
        state, key = compiled(state, key)
        _ = np.asarray(state.observation), np.asarray(state.legal_action_mask)
        return BATCH_GAMES

    return play


def pettingzoo(env: Any) -> Work:
    def play() -> int:
        env.reset()
        steps = 0
        for _agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(
                    random.choice(observation["action_mask"].nonzero()[0].tolist())
                )
                steps += 1
        return steps

    return play


def steps_a_second(work: Work) -> float:
    began, steps = time.process_time(), 0
    while time.process_time() - began < SECONDS:
        steps += sum(work() for _ in range(20))
    return steps / (time.process_time() - began)


def compare(title: str, works: dict[str, Work]) -> None:
    """Prints the median speed of the first work, and that of each other as a multiple of it."""
    rounds = [[steps_a_second(work) for work in works.values()] for _ in range(ROUNDS)]
    first, *rest = (sorted(rates)[ROUNDS // 2] for rates in zip(*rounds, strict=True))
    peer, *names = works
    ratios = [
        f"{name} {rate / first:.2f} times"
        for name, rate in zip(names, rest, strict=True)
    ]
    print(f"{title}: {peer} {first:,.0f} steps a second, {', '.join(ratios)}")


def main() -> None:
    for side, line in [(3, 3), (15, 5)]:
        compare(
            f"{side}x{side}",
            {
                "OpenSpiel": open_spiel(side, line),
                "single steps": single(side, line),
                "a batch": batched(side, line),
            },
        )
    compare("Batches on 3x3", {"pgx": pgx_batch(), "ours": batched(3, 3)})
    compare(
        "Batches on 15x15",
        {"renju": batched(15, 5, "renju"), "freestyle": batched(15, 5)},
    )
    compare(
        "PettingZoo on 3x3",
        {
            "tictactoe_v3": pettingzoo(tictactoe_v3.env()),
            "ours": pettingzoo(pettingzoo_env.env()),
        },
    )


if __name__ == "__main__":
    main()
