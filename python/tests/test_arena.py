import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

import tictactoe_mnk as ttt

EXAMPLES = Path(__file__).parents[2] / "examples"


def obvious(position):
    opponent = "o" if position.turn == "x" else "x"
    cells = position.winning_moves(position.turn) or position.winning_moves(opponent)
    return (cells or position.legal_moves())[0]


def test_first_limits_an_audit_to_the_games_that_a_mark_starts():
    def needs_x_to_start(position):
        rows = str(position).split()[0]
        assert rows.count("x") - rows.count("o") == (position.turn == "o")
        return obvious(position)

    report = ttt.audit(needs_x_to_start, standard="obvious", first="x")
    assert (report.positions, report.faults) == (4520, 0)
    assert ttt.audit(needs_x_to_start, standard="obvious").diagnosis == "x_starts"
    with pytest.raises(ValueError, match="o cannot start"):
        ttt.audit(obvious, size=15, line=5, rule="renju", first="o")


def test_a_function_is_audited_and_diagnosed():
    report = ttt.audit(obvious, standard="obvious")
    assert (report.player, report.positions, report.faults, report.score) == (
        "obvious",
        9040,
        0,
        1,
    )
    swapped = ttt.audit(
        lambda position: obvious(position)[::-1], standard="obvious", mark="o"
    )
    assert (swapped.positions, swapped.diagnosis, swapped.score_if_mended) == (
        4520,
        "swapped",
        1,
    )


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (lambda position: 1 / 0, "ZeroDivisionError"),
        (lambda position: sys.exit(3), "SystemExit"),
        (lambda position: None, 'returned "None"'),
        (lambda position: (-1, 0), 'returned "(-1, 0)"'),
    ],
)
def test_a_broken_function_forfeits_with_the_reason(bot, reason):
    assert reason in ttt.audit(bot).examples[0].reason
    with pytest.warns(UserWarning, match="2 of the games were forfeited"):
        result = ttt.match(bot, "random", games=2)
    assert result.forfeits == {"a": 2, "b": 0} and reason in result.games[1].forfeit


def test_swap2_is_asked_for_as_on_the_command_line():
    result = ttt.match("random", "random", opening="swap2", games=2, seed=1)
    assert max(max(cell) for cell in result.games[0].moves) > 9
    with pytest.raises(ValueError, match="opening is"):
        ttt.match("random", "random", opening="swap")


def test_answers_and_engines_are_pickled_under_their_public_names():
    for thing in [ttt.analyze("x../.../..."), ttt.Engine(3, seed=1)]:
        assert b"tictactoe_mnk._" not in pickle.dumps(thing)
    engine = ttt.Engine("random", seed=1)
    twin = pickle.loads(pickle.dumps(engine))
    assert [twin("h8") for _ in range(5)] == [engine("h8") for _ in range(5)]


def test_repeats_bring_a_warning():
    with pytest.warns(UserWarning, match="are repeats"):
        assert ttt.match(obvious, obvious).distinct_games == 1


def test_serve_makes_a_player_whose_prints_do_no_harm(tmp_path):
    script = tmp_path / "bot.py"
    script.write_text(
        "import tictactoe_mnk as ttt\n"
        "engine = ttt.Engine('casual')\n"
        "ttt.serve(lambda position: print('hm') or engine.choose(position))\n"
    )
    for protocol, count in [("line", 9040), ("once", 5)]:
        player = f"{protocol}:'{sys.executable}' '{script}'"
        report = ttt.audit(player, standard="obvious", at_most=count, time=30)
        assert (report.positions, report.faults) == (count, 0)


@pytest.mark.parametrize(
    ("answer", "printed"),
    [(6, "1 2"), ((1, 2), "1 2"), (-1, "-1 3"), ((-1, 0), "-1 0")],
)
def test_serve_prints_an_action_as_a_cell(answer, printed, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", ["..../..../.... x 3"])
    ttt.serve(lambda _: answer)
    assert capsys.readouterr().out == printed + "\n"


def test_the_learner_comes_near_perfect_play():
    output = subprocess.check_output(
        [sys.executable, EXAMPLES / "learner.py"], text=True
    )
    scores = [float(line.split()[2]) for line in output.splitlines()[1:-1]]
    assert scores == sorted(scores) and scores[0] < 0.7 and scores[-1] > 0.99
    assert output.endswith("0 losses\n")


MATCHES = [
    {"a": 4, "b": "best", "size": 9, "line": 5, "games": 21, "nodes": 300, "seed": 1},
    {"a": "hard", "b": "casual", "sprt": (0, 100), "games": 400, "seed": 2},
]
POSITIONS = [ttt.Position.empty(rows, cols, 3) for rows in (3, 4) for cols in (3, 4, 5)]


@pytest.mark.parametrize("kind", ["threads", "processes"])
def test_an_executor_changes_no_result(kind):
    context = multiprocessing.get_context("spawn")
    with (
        ThreadPoolExecutor(3)
        if kind == "threads"
        else ProcessPoolExecutor(2, context) as executor
    ):
        for arguments in MATCHES:
            assert ttt.match(**arguments, executor=executor) == ttt.match(**arguments)
        assert ttt.solve_many(POSITIONS, executor=executor) == [
            ttt.solve(p) for p in POSITIONS
        ]


def test_a_worker_that_is_killed_midway_changes_no_result(tmp_path):
    me, killed = os.getpid(), tmp_path / "killed"
    calls = tmp_path / "calls"

    def bot(position):
        if os.getpid() != me:
            with calls.open("ab") as file:
                file.write(b".")
            if calls.stat().st_size > 100 and not killed.exists():
                killed.touch()
                os.kill(os.getpid(), signal.SIGKILL)
        return (position.winning_moves(position.turn) or position.legal_moves())[-1]

    arguments = {"games": 100, "random_openings": 2, "size": 4, "line": 3, "seed": 3}
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()
        assert ttt.match(bot, "hard", **arguments, executor=executor) == ttt.match(
            bot, "hard", **arguments
        )
        assert killed.exists()
        assert ttt.solve_many(POSITIONS, executor=executor) == ttt.solve_many(POSITIONS)


def test_a_player_that_does_not_exist_is_a_value_error():
    with pytest.raises(ValueError, match="nonsense"):
        ttt.match("nonsense", "random", games=2)
    with pytest.raises(ValueError, match="nonsense"):
        ttt.audit("nonsense")


def test_a_bot_may_answer_with_an_actions_number():
    def by_cell(position):
        return position.legal_moves()[-1]

    def by_number(position):
        row, col = by_cell(position)
        return row * position.cols + col

    board = {"size": (3, 4), "line": 3, "seed": 1}
    games = [
        ttt.match(bot, "casual", games=6, **board).games for bot in (by_cell, by_number)
    ]
    assert games[0] == games[1]
