import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import tictactoe_mnk as ttt
from tictactoe_mnk import pettingzoo_env
from tictactoe_mnk.batch import Batch
from tictactoe_mnk.gymnasium_env import TicTacToeEnv

BOARDS = [
    (3, 3, "freestyle"),
    ((2, 7), 3, "standard"),
    (7, 5, "renju"),
    (8, 5, "caro"),
    (7, 5, "caro-exact"),
]


@pytest.mark.filterwarnings("ignore:.*[Oo]bservation")
@pytest.mark.parametrize("board", BOARDS)
def test_pettingzoo_accepts_the_environment(board):
    size, line, rule = board
    api_test(pettingzoo_env.env(size, line=line, rule=rule), num_cycles=200)
    seed_test(lambda: pettingzoo_env.env(size, line=line, rule=rule))


def test_pettingzoo_rewards_the_winner():
    env = pettingzoo_env.env(render_mode="ansi")
    env.reset()
    for action in (0, 3, 1, 4, 8, 5):
        env.step(action)
    assert env.rewards == {"player_0": -1, "player_1": 1} and all(
        env.terminations.values()
    )
    assert env.observe("player_1")["observation"][1, :, 0].tolist() == [1, 1, 1]
    assert "|o|o|o|" in env.render()


@pytest.mark.parametrize("level", ["random", "casual", "hard", "best", 1, 10])
@pytest.mark.parametrize("board", BOARDS)
def test_gymnasium_accepts_the_environment(board, level):
    size, line, rule = board
    env = gymnasium.make(
        "tictactoe_mnk/TicTacToe-v0",
        size=size,
        line=line,
        rule=rule,
        level=level,
        nodes=200,
    )
    check_env(env.unwrapped)


def test_gymnasium_rewards_the_agent_by_its_results():
    def rewards(level, agent):
        env, seen = TicTacToeEnv(level=level), set()
        for seed in range(60):
            env.reset(seed=seed)
            done = False
            while not done:
                row, col = agent.choose(env.position)
                _, reward, done, _, _ = env.step(3 * row + col)
            seen.add(reward)
        return seen

    assert rewards("random", ttt.Engine("best", 1)) == {0, 1}
    assert rewards("best", ttt.Engine("random", 1)) == {0, -1}
    env = TicTacToeEnv(first="computer")
    _, info = env.reset(seed=1)
    _, reward, done, _, info = env.step(info["action_mask"].argmin())
    assert (reward, done, info["illegal"]) == (-1, True, True)


@pytest.mark.parametrize("board", [*BOARDS, (1, 1, "freestyle")])
def test_a_batch_plays_as_single_positions_do(board):
    size, line, rule = board
    batch = Batch(20, size, line=line, rule=rule, seed=1)
    start = ttt.Position.empty(batch.rows, batch.cols, *board[1:])
    positions, endings = [start] * 20, 0
    for _ in range(300):
        assert np.array_equal(batch.boards, [np.asarray(p) for p in positions])
        assert batch.turns.tolist() == [1 if p.turn == "x" else -1 for p in positions]
        legal = [
            [divmod(action, batch.cols) for action in np.flatnonzero(m)]
            for m in batch.masks
        ]
        assert legal == [p.legal_moves() for p in positions]
        actions = batch.random_actions()
        rewards, done = batch.step(actions)
        after = [
            p.play(divmod(a, batch.cols))
            for p, a in zip(positions, actions, strict=True)
        ]
        assert done.tolist() == [p.result is not None for p in after]
        assert rewards.tolist() == [p.result in ("x", "o") for p in after]
        positions = [start if p.result else p for p in after]
        endings += done.sum()
    assert endings > 50


def test_a_bad_action_changes_no_game():
    batch = Batch(2)
    batch.step([0, 0])
    before = batch.boards
    for actions, message in [
        ([1, 0], "game 1.*taken"),
        ([1, 9], "off the board"),
        ([1, -1], "off the board"),
        ([1], "shape"),
    ]:
        with pytest.raises(ValueError, match=message):
            batch.step(actions)
    assert np.array_equal(batch.boards, before)


def test_random_actions_are_uniform():
    batch = Batch(8000, seed=1)
    batch.step(np.full(8000, 4))
    counts = np.bincount(batch.random_actions())
    assert counts[4] == 0 and all(abs(np.delete(counts, 4) - 1000) < 120)


@pytest.mark.parametrize("first", ["me", "computer"])
def test_the_agent_keeps_its_mark_when_x_passes(first):
    env = TicTacToeEnv(7, rule="renju", level="random", first=first)
    env.reset(seed=1)
    if first == "me":
        # After the agent's move, x has only the overline left, whatever o does.
        env.position = ttt.Position("xxx.xxo./oxoxoxo. x 5 renju")
        *_, is_over, _, _ = env.step(7)
        assert is_over or env.position.turn == "x"
        assert env.position.board[1][7] == "o"
        assert env.position.board[0][3] == "o"
    else:
        env.position = ttt.Position("xxx.xx. o 5 renju")
        *_, is_over, _, _ = env.step(6)
        assert (is_over, env.position.turn) == (False, "o")
