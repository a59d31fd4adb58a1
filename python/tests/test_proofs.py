import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

import tictactoe_mnk as ttt


def test_a_proof_is_confirmed_and_a_false_one_is_not(tmp_path):
    position, path = ttt.Position.empty(4, 5, 4), tmp_path / "p"
    assert ttt.solve(position, proof=path, checkpoint=tmp_path / "c").value == "draw"
    assert ttt.check_proofs(path) == {position: "draw"}
    path.write_text(path.read_text().replace("value draw", "value win"))
    with pytest.raises(ttt.InvalidProof, match="nothing proves that x wins"):
        ttt.check_proofs(path)
    with pytest.raises(FileNotFoundError, match="missing"):
        ttt.check_proofs(tmp_path / "missing")
    with pytest.raises(ValueError, match="freestyle only"):
        ttt.solve("h8 renju", proof=path)


def test_an_unknown_value_has_a_reason():
    hurried = ttt.solve("h8", nodes=100)
    assert hurried.reason and hurried.reason_kind == "out_of_nodes"
    assert ttt.solve("h8").reason_kind == "no_limit"
    assert ttt.solve("x../.../...").reason is None


@pytest.mark.parametrize(("size", "value"), [((6, 6, 5), "draw"), ((4, 4, 3), "win")])
def test_one_board_is_spread_over_processes(tmp_path, size, value):
    position = ttt.Position.empty(*size)
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert ttt.prove_in_parts(position, tmp_path, executor=pool) == value
    files = list(tmp_path.iterdir())
    assert len(files) > 10
    assert ttt.check_proofs(tmp_path) == {position: value}
    command = [Path(sys.executable).with_name("tictactoe-check"), "--json", *files]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    assert json.loads(printed) == {"position": str(position), "value": value}


def test_parts_that_are_there_are_not_proven_again(tmp_path):
    position = ttt.Position.empty(5, 5, 4)
    assert ttt.prove_in_parts(position, tmp_path, plies=1, nodes=1) == "unknown"
    assert ttt.prove_in_parts(position, tmp_path, plies=1) == "draw"
    closed = ThreadPoolExecutor(1)
    closed.shutdown()
    assert ttt.prove_in_parts(position, tmp_path, plies=1, executor=closed) == "draw"
