"""Learn 3x3 by self-play, and audit the learner against perfect play as it goes.

It keeps a table of what each position is worth to the side that has just moved. After each
move of a game, that value is pulled toward the opposite of the opponent's best reply. This is
Q-learning on the positions after moves. Run it with: python examples/learner.py
"""

import random
from collections import defaultdict

import tictactoe_mnk as ttt

LEARNING_RATE = 0.5
# A later win is worth less, so the learner hurries.
DISCOUNT = 0.9
# The share of moves that are random. The audit asks about positions that good play never reaches.
EXPLORATION = 0.7


class Learner:
    def __init__(self, seed: int) -> None:
        self.values: defaultdict[ttt.Position, float] = defaultdict(float)
        self.dice = random.Random(seed)

    def choose(self, position: ttt.Position) -> tuple[int, int]:
        return max(
            position.legal_moves(), key=lambda cell: self.values[position.play(cell)]
        )

    def play_and_learn(self) -> None:
        position = ttt.Position.empty(3, turn=self.dice.choice("xo"))
        path = []
        while position.result is None:
            explores = self.dice.random() < EXPLORATION
            cell = (
                self.dice.choice(position.legal_moves())
                if explores
                else self.choose(position)
            )
            position = position.play(cell)
            path.append(position)
        for position in reversed(path):
            self.values[position] += LEARNING_RATE * (
                self.target(position) - self.values[position]
            )

    def target(self, position: ttt.Position) -> float:
        if position.result is not None:
            return 0.0 if position.result == "draw" else 1.0
        return -DISCOUNT * self.values[position.play(self.choose(position))]


def main() -> None:
    learner = Learner(seed=1)
    played = 0
    print("  Games  Faults  Score")
    for games in (0, 1_000, 10_000, 30_000, 80_000):
        for _ in range(games - played):
            learner.play_and_learn()
        played = games
        report = ttt.audit(learner.choose)
        print(f"{games:7} {report.faults:7}  {report.score:.3f}")

    result = ttt.match(learner.choose, "hard", games=20, seed=1)
    print(
        f"Against hard: {result.wins} wins, {result.draws} draws, {result.losses} losses"
    )


if __name__ == "__main__":
    main()
