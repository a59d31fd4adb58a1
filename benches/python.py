"""Random games from Python, beside OpenSpiel's mnk in one run: python benches/python.py

Each step lists the legal moves, picks one, plays it and asks whether the game is over. The
batch also hands over its boards and masks at every step, as a learner would want them.
"""

import random
import time
from collections.abc import Callable

import pyspiel

import tictactoe_mnk as ttt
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


def batched(side: int, line: int) -> Work:
    batch = Batch(BATCH_GAMES, side, line=line, seed=1)

    def play() -> int:
        batch.step(batch.random_actions())
        _ = batch.boards, batch.masks
        return BATCH_GAMES

    return play


def steps_a_second(work: Work) -> float:
    began, steps = time.process_time(), 0
    while time.process_time() - began < SECONDS:
        steps += sum(work() for _ in range(20))
    return steps / (time.process_time() - began)


def main() -> None:
    for side, line in [(3, 3), (15, 5)]:
        works = [make(side, line) for make in (open_spiel, single, batched)]
        rounds = [[steps_a_second(work) for work in works] for _ in range(ROUNDS)]
        peer, ours, batch = (
            sorted(rates)[ROUNDS // 2] for rates in zip(*rounds, strict=True)
        )
        print(
            f"{side}x{side}: OpenSpiel {peer:,.0f} steps a second, "
            f"single steps {ours / peer:.1f} times that, a batch {batch / peer:.0f} times"
        )


if __name__ == "__main__":
    main()
