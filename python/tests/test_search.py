import dataclasses
import doctest
import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import tictactoe_mnk as ttt
import tictactoe_mnk.batch

ROOT = Path(__file__).parents[2]
PROGRAM = Path(sys.executable).with_name("tictactoe")


def as_json(answer):
    if isinstance(answer, ttt.Cell):
        return answer._asdict()
    if dataclasses.is_dataclass(answer):
        return as_json(vars(answer))
    if isinstance(answer, dict):
        return {
            name: as_json(value) for name, value in answer.items() if value is not None
        }
    return [as_json(item) for item in answer] if isinstance(answer, list) else answer


def command(*words):
    output = subprocess.run(
        [PROGRAM, *words, "--json"], capture_output=True, check=False
    ).stdout
    return as_json(json.loads(output))


@pytest.mark.parametrize(
    "text",
    [
        "xo./.../...",
        "xxx/oo./...",
        "h8 i9",
        "/".join(["." * 7] * 2 + ["..xx...", ".x.....", ".x.....", "." * 7, "o.o.o.o"])
        + " x 5 renju",
    ],
)
def test_an_analysis_has_the_fields_of_its_json(text):
    analysis = ttt.analyze(text, lines=2, nodes=5000)
    assert as_json(analysis) == command(
        "analyze", text, "--lines", "2", "--nodes", "5000"
    )
    parts = [
        *analysis.moves,
        *analysis.lines,
        *(analysis.forbidden or []),
        analysis.estimate,
    ]
    assert not any(isinstance(part, dict) for part in parts)


def test_an_audit_and_a_match_are_those_of_the_commands():
    report = ttt.audit("casual")
    assert as_json(report) == command("audit", "casual")
    assert report.examples[0].kind == "mistake" and report.beaten_by.moves
    result = as_json(
        ttt.match(3, "hard", size=(6, 7), line=4, games=10, sprt=(0, 9), seed=4)
    )
    assert len(result.pop("games")) == 10
    flags = "--size 6x7 --line 4 --games 10 --sprt 0,9 --seed 4"
    assert result == command("match", "3", "hard", *flags.split())


def test_the_solver_and_the_engine():
    assert ttt.solve(ttt.Position.empty(3), time=60).value == "draw"
    assert ttt.solve("xx./oo./... x").move == (0, 2)
    assert ttt.solve(ttt.Position.empty(8, 8, 5), nodes=100).value == "unknown"
    empty = ttt.Position.empty(9, line=9)
    assert ttt.Engine("random", seed=1).choose(empty) == ttt.Cell(
        **command("move", str(empty), "--level", "random", "--seed", "1")
    )
    with pytest.raises(ValueError, match="over"):
        ttt.Engine("best").choose("xxx/oo./...")


@pytest.mark.parametrize(
    "search",
    [
        lambda: ttt.solve(ttt.Position.empty(9, 9, 5)),
        lambda: ttt.analyze("h8 i9", time=3600),
        lambda: ttt.Engine("best", time=3600).choose("h8 o15 a1"),
        lambda: ttt.match("best", "best", size=15, line=5, time=3600, games=1000),
        lambda: ttt.audit("line:sleep 3600", time=3600),
        lambda: ttt.audit(lambda position: threading.Event().wait()),
    ],
)
def test_ctrl_c_from_another_thread_stops_a_search(search):
    # The timer can run only if the search has released the GIL.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search()
    signal.signal(signal.SIGINT, before)


def test_the_commands_are_installed():
    played = subprocess.run(
        [PROGRAM, "--first", "me"],
        input=b"Ada\n1\n0 0\n",
        capture_output=True,
        check=True,
    )
    assert played.stdout.endswith(b"Ada wins!\n")
    assert (
        subprocess.run(
            [PROGRAM, "move", "?"], capture_output=True, check=False
        ).returncode
        == 1
    )
    engine = subprocess.run(
        [PROGRAM.with_name("pbrain-tictactoe")],
        input=b"START 15\nBEGIN\n",
        capture_output=True,
        check=True,
    )
    assert engine.stdout.split() == [b"OK", b"7,7"]


def test_pbrain_has_its_own_help():
    output = subprocess.check_output([PROGRAM.with_name("pbrain-tictactoe"), "--help"])
    assert output.startswith(f"pbrain-tictactoe {ttt.__version__}\n".encode())


def test_on_windows_the_arguments_come_from_the_whole_command_line():
    code = (
        "import sys; from tictactoe_mnk import _program; sys.platform = 'win32';"
        "print(_program._arguments())"
    )
    output = subprocess.check_output([sys.executable, "-B", "-c", code, "a", "b c"])
    assert output.strip() == b"['a', 'b c']"


def test_the_examples_in_the_docs():
    results = [doctest.testmod(module) for module in (ttt, tictactoe_mnk.batch)]
    results.append(
        doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    )
    assert all(result.attempted and not result.failed for result in results)
