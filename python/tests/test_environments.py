import copy
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import wrappers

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


@pytest.mark.filterwarnings("ignore:.*[Oo]bservation", "ignore:reset ignores")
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


def test_an_illegal_move_ends_the_game_as_in_pettingzoos_own_wrapper():
    ours = pettingzoo_env.env()
    theirs = wrappers.TerminateIllegalWrapper(
        pettingzoo_env.raw_env(), illegal_reward=-1
    )

    def episode(env, actions):
        env.reset()
        seen = []
        for agent in env.agent_iter():
            _, *rest = env.last()
            seen.append((agent, *rest))
            env.step(None if rest[1] else next(actions))
        return seen

    illegal = 0
    for actions in np.random.default_rng(1).integers(9, size=(200, 9)):
        seen = episode(ours, iter(actions))
        assert seen == episode(theirs, iter(actions))
        illegal += seen[-1][3]
    assert 0 < illegal < 200
    ours.reset()
    with pytest.raises(ValueError, match="from 0 to 8"):
        ours.step(9)


@pytest.mark.parametrize(
    "answer", [lambda cell: cell, lambda cell: np.int64(3 * cell[0] + cell[1])]
)
def test_the_opponent_can_be_a_function(answer):
    env = TicTacToeEnv(level=lambda p: answer(p.legal_moves()[0]), first="me")
    check_env(env, skip_render_check=True)
    env.reset()
    rewards = [env.step(action)[1] for action in (8, 3, 5)]
    assert (rewards, str(env.position)) == ([0, 0, -1], "ooo/x.x/..x x 3")


def test_an_opponents_illegal_move_is_raised_and_is_not_blamed_on_the_agent():
    env = TicTacToeEnv(level=lambda _: 4, first="me")
    env.reset()
    with pytest.raises(ttt.IllegalMove, match="the opponent cannot play 4.*taken"):
        env.step(4)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    "given",
    [
        "xx./oo./x..",
        ttt.Position("xx./oo./x.."),
        np.array([[1, 1, 0], [-1, -1, 0], [1, 0, 0]]),
    ],
)
def test_a_game_starts_from_a_given_position(given):
    for first in ("me", "computer", "coin"):
        env = TicTacToeEnv(first=first)
        observation, _ = env.reset(options={"position": given})
        assert env.position == ttt.Position("xx./oo./x..")
        assert observation[..., 0].tolist() == [[0, 0, 0], [1, 1, 0], [0, 0, 0]]
        assert env.step(5)[1:3] == (1, True)
        assert env.reset()[0].sum() <= 1
    two = pettingzoo_env.env()
    two.reset(options={"position": given})
    assert two.agent_selection == "player_1"
    two.step(5)
    assert two.rewards == {"player_0": -1, "player_1": 1}


@pytest.mark.parametrize("make", [TicTacToeEnv, pettingzoo_env.env])
def test_a_start_that_cannot_be_used_is_refused(make):
    env = make()
    for given, message in [
        ("xxx/oo./...", "finished"),
        (
            ttt.Position.empty(4, 4, 3),
            "for 4x4 freestyle with a line of 3, but the game is 3x3",
        ),
        (ttt.Position.empty(3, 3, 2), "a line of 2"),
    ]:
        with pytest.raises(ValueError, match=message):
            env.reset(options={"position": given})
    with pytest.warns(UserWarning, match="'board'.*'position'"):
        env.reset(options={"board": "x../.../..."})


@pytest.mark.parametrize("make", [TicTacToeEnv, pettingzoo_env.env])
def test_a_picture_shows_each_mark_in_its_cell(make):
    env = make((2, 3), line=3, render_mode="rgb_array")
    env.reset(options={"position": "..x/o.."})
    picture = env.render()
    assert (picture.dtype, picture.shape) == (np.uint8, (192, 288, 3))
    cells = picture.reshape(2, 96, 3, 96, 3).astype(int)
    blueness = cells[..., 2] - cells[..., 0]
    assert (blueness.max(axis=(1, 3)) > 100).tolist() == [[0, 0, 1], [0, 0, 0]]
    assert (blueness.min(axis=(1, 3)) < -100).tolist() == [[0, 0, 0], [1, 0, 0]]


def played(batch, steps):
    for _ in range(steps):
        batch.step(batch.random_actions())
    return batch.positions, batch.masks.tolist()


@pytest.mark.parametrize(
    "twin",
    [Batch.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))],
)
@pytest.mark.parametrize("board", BOARDS)
def test_a_copy_of_a_batch_goes_on_as_the_original_and_apart_from_it(board, twin):
    size, line, rule = board
    batch = Batch(30, size, line=line, rule=rule)
    before = played(batch, 25)
    other = twin(batch)
    after = played(batch, 40)
    assert played(other, 0) == before
    assert played(other, 40) == after


def test_a_stored_pickle_of_a_batch_opens():
    stored = Path(__file__).parents[2] / "tests/data/batch-1.pickle"
    batch, fresh = pickle.loads(stored.read_bytes()), Batch(2, 7, rule="renju", seed=1)
    assert played(batch, 0) == played(fresh, 20)
    assert played(batch, 20) == played(fresh, 20)


def test_a_batch_is_set_to_positions():
    foul = ttt.Position("g8 a1 i8 a3 h7 a5 h9 a7 renju")
    batch = Batch.from_positions([foul, "h8", foul])
    assert batch.positions == [foul, ttt.Position("h8 renju"), foul]
    assert batch.masks.sum(axis=1).tolist() == [216, 224, 216]
    batch.set_positions(["a1 b2"], games=[2])
    batch.set_boards(batch.boards[[2]], [-1], games=np.array([False, True, False]))
    batch.set_positions([], games=[])
    assert batch.turns.tolist() == [1, -1, 1]
    assert batch.masks.sum(axis=1).tolist() == [216, 223, 223]
    assert Batch.from_positions(["xxx.xx x 5 renju"]).turns.tolist() == [-1]


def test_a_bad_position_changes_no_game():
    batch, empty = Batch(2), np.zeros((2, 3, 3))
    for change, message in [
        (
            lambda: batch.set_positions(["x../.../...", "xxx/oo./..."]),
            "game 1.*finished",
        ),
        (lambda: batch.set_positions(["x../.../..."]), "2 games need"),
        (lambda: batch.set_boards(empty[0], [1, 1]), "shape"),
        (lambda: batch.set_boards(empty, [1, 1], [0, 0]), "twice"),
        (lambda: batch.set_positions(["x../.../..."], [2]), "does not fit"),
        (lambda: batch.set_boards(empty + 257, [1, 1]), "only 1 for x"),
        (lambda: batch.set_boards(empty, [-1, 0]), "game 1.*a turn is 1 or -1"),
    ]:
        with pytest.raises(ValueError, match=message):
            change()
    assert batch.positions == [ttt.Position.empty(3)] * 2


@pytest.mark.parametrize(
    "make", [TicTacToeEnv, pettingzoo_env.env, pettingzoo_env.raw_env]
)
def test_a_step_takes_a_cell_or_an_action_and_nothing_else(make):
    env = make()
    for move in (2, np.array(2), (0, 2), np.array([0, 2])):
        env.reset(options={"position": "xx./oo./..."})
        for bad, error in [
            (True, TypeError),
            (2.0, TypeError),
            (-1, ValueError),
            ((0, 3), ValueError),
        ]:
            with pytest.raises(error, match="a move is|off the board"):
                env.step(bad)
        env.step(move)
        assert env.unwrapped.position.result == "x"
