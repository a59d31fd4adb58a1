import copy
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pyspiel
import pytest

import tictactoe_mnk as ttt
from tictactoe_mnk.batch import Batch

RULES = ["freestyle", "standard", "renju", "caro", "caro-exact"]


def test_a_move_gives_a_new_position():
    position = ttt.Position("x../.o./... x 3")
    assert (position.turn, position.result) == ("x", None)
    assert position.legal_moves()[:2] == [(0, 1), (0, 2)]
    assert str(position.play((2, 2))) == "x../.o./..x o 3"
    assert str(position) == "x../.o./... x 3"
    assert (
        position.play([2, 2])
        == position.play(np.array([2, 2]))
        == position.play((2, 2))
    )


def test_an_empty_board_has_the_defaults_of_the_commands():
    assert str(ttt.Position.empty(2, 3)) == ".../... x 2"
    assert ttt.Position.empty(15, rule="renju") == ttt.Position.empty(
        15, 15, 5, rule="renju"
    )
    assert ttt.Position("h8 i9").board[7][7] == "x"
    with pytest.warns(UserWarning, match="one row"):
        ttt.Position("....x....")


@pytest.mark.parametrize("rule", RULES)
def test_every_position_of_a_game_is_hashed_pickled_and_written(rule):
    rng, position = random.Random(1), ttt.Position.empty(7, 8, 5, rule)
    seen = set()
    while True:
        for twin in (
            pickle.loads(pickle.dumps(position)),
            copy.deepcopy(position),
            ttt.Position(str(position)),
        ):
            assert twin == position and hash(twin) == hash(position)
        assert position not in seen
        seen.add(position)
        if position.result:
            break
        position = position.play(rng.choice(position.legal_moves()))
    assert position.legal_moves() == []


def test_a_position_is_an_array_and_a_picture():
    position = ttt.Position("xxx/oo./...")
    assert position.to_numpy().dtype == np.int8
    assert np.asarray(position, float).tolist() == [[1, 1, 1], [-1, -1, 0], [0, 0, 0]]
    picture = ElementTree.fromstring(position._repr_svg_())
    assert (
        len(picture.findall(".//{*}path")) == 3
        and len(picture.findall(".//{*}circle")) == 2
    )
    assert "x has won" in picture.itertext()


@pytest.mark.parametrize(
    ("cell", "error", "message"),
    [
        ((0, 0), ValueError, "already taken"),
        ((0, 3), ValueError, "off the board"),
        ((-1, 0), ValueError, "off the board"),
        ((10**30, 0), ValueError, "off the board"),
        ((1.0, 1), TypeError, "two integers"),
        ((1, 1, 1), TypeError, "two integers"),
        ("11", TypeError, "two integers"),
        (None, TypeError, "two integers"),
        (False, TypeError, "two integers"),
        (4.0, TypeError, "two integers"),
        (9, ValueError, "off the board"),
        (-1, ValueError, "off the board"),
    ],
)
def test_a_bad_move_is_an_ordinary_exception(cell, error, message):
    with pytest.raises(error, match=message):
        ttt.Position("x../.../...").play(cell)


DOUBLE_THREE = "g8 a1 i8 a3 h7 a5 h9 a7"


@pytest.mark.parametrize(
    ("text", "cell", "kind"),
    [
        ("x../.../...", (0, 0), "taken"),
        ("x../.../...", (0, 3), "off_board"),
        ("xxx/oo./...", (2, 2), "game_over"),
        (f"{DOUBLE_THREE} renju", (7, 7), "forbidden"),
    ],
)
def test_an_illegal_move_has_a_kind_that_survives_pickling(text, cell, kind):
    with pytest.raises(ttt.IllegalMove, match="^cannot play") as caught:
        ttt.Position(text).play(cell)
    assert pickle.loads(pickle.dumps(caught.value)).kind == kind


def test_keywords_supply_what_a_text_leaves_out():
    position = ttt.Position("a1 t20", size=(20, 21), rule="caro")
    assert (position.rows, position.cols, position.rule) == (20, 21, "caro")
    with pytest.raises(ttt.NotationError, match="the input has 3x3"):
        ttt.Position("x../.../...", size=4)


def test_text_that_is_no_position_is_an_error_of_its_own():
    with pytest.raises(ttt.NotationError, match="ragged"):
        ttt.Position("xx/o")


def test_a_position_lost_by_a_foul_reads_back_as_won_by_o():
    lost = ttt.Position(f"{DOUBLE_THREE} h8 renju")
    assert lost.result == "o"
    assert ttt.Position(str(lost)) == pickle.loads(pickle.dumps(lost)) == lost


def test_x_passes_with_only_forbidden_cells():
    stuck = ttt.Position("xxx.xx x 5 renju")
    assert (stuck.must_pass, stuck.result, stuck.legal_moves()) == (True, None, [])
    assert stuck.after_pass().legal_moves() == [(0, 3)]
    assert ttt.Position("xxx.xx. o 5 renju").play((0, 6)).turn == "o"


def test_a_size_cuts_cells_into_rows():
    assert ttt.Position("X_O_X___O", size=3) == ttt.Position("X_O/_X_/__O")


def test_a_long_line_that_nobody_asked_for_brings_a_warning():
    for call in [
        lambda: ttt.Position.empty(15),
        lambda: Batch(1, 15),
        lambda: ttt.match("random", "random", size=15, games=1),
    ]:
        with pytest.warns(
            UserWarning, match="15 in a row is assumed.*give the line as 5"
        ):
            call()


@pytest.mark.filterwarnings("ignore:.*are repeats")
def test_no_argument_causes_a_panic():
    """A panic is no Exception, so it would pass through."""
    nonsense = [
        -1,
        0,
        101,
        2**64,
        -(10**30),
        1.5,
        float("nan"),
        float("inf"),
        "",
        "\0",
        "\ud800",
        "x/xx",
        (),
        (0, 0),
        None,
    ]
    start = ttt.Position.empty(3)
    calls = [
        (ttt.Position, {"text": "x"}),
        (
            ttt.Position.empty,
            {"rows": 3, "cols": 3, "line": 3, "rule": "standard", "turn": "o"},
        ),
        (
            ttt.solve,
            {"position": start, "time": 1, "nodes": 9, "threads": 1, "memory": 1},
        ),
        (ttt.analyze, {"position": start, "lines": 1}),
        (ttt.Engine, {"level": 1, "seed": 1}),
        (
            ttt.audit,
            {
                "player": "casual",
                "size": 2,
                "line": 2,
                "mark": "x",
                "standard": "obvious",
                "sample": 1,
                "at_most": 1,
            },
        ),
        (
            ttt.match,
            {
                "a": "casual",
                "b": "random",
                "games": 1,
                "size": 2,
                "sprt": (0, 1),
                "random_openings": 1,
                "clock": None,
                "jobs": 1,
                "seed": 1,
            },
        ),
        (Batch, {"games": 1, "size": 3, "line": 3, "rule": None, "seed": 1}),
    ]
    for function, good in calls:
        function(**good)
        for name in good:
            refused = 0
            for value in nonsense:
                try:
                    function(**(good | {name: value}))
                except (ValueError, TypeError):
                    refused += 1
            assert refused >= 9, (function, name)


@pytest.mark.parametrize(
    ("rows", "cols", "line"), [(3, 3, 3), (4, 7, 4), (6, 2, 3), (15, 15, 5)]
)
def test_random_games_go_as_in_openspiel(rows, cols, line):
    game = pyspiel.load_game("mnk", {"m": cols, "n": rows, "k": line})
    rng = random.Random(2)
    for _ in range(200):
        theirs, ours = game.new_initial_state(), ttt.Position.empty(rows, cols, line)
        while not theirs.is_terminal():
            assert [
                row * cols + col for row, col in ours.legal_moves()
            ] == theirs.legal_actions()
            action = rng.choice(theirs.legal_actions())
            theirs.apply_action(action)
            ours = ours.play(divmod(action, cols))
        assert ours.result == {1: "x", 0: "draw", -1: "o"}[theirs.returns()[0]]


def test_a_position_comes_back_from_its_array():
    position, rng = ttt.Position.empty(6, 9, 5, "renju"), np.random.default_rng(1)
    while position.result is None:
        array = np.asarray(position)
        for given in (array, array.astype(float), array.tolist(), position.board):
            assert ttt.Position.from_array(given, line=5, rule="renju") == position
        row, col = rng.choice(position.legal_moves())
        assert position.play(9 * row + col) == position.play((row, col))
        position = position.play(9 * row + col)


def test_a_board_of_letters_is_read_and_a_turn_can_be_given():
    board = [["X", None, " "], ["", "O", "."], [0, 0, 0]]
    assert str(ttt.Position.from_array(board)) == "x../.o./... x 3"
    assert str(ttt.Position.from_array(board, "o")) == "x../.o./... o 3"
    assert ttt.Position.from_array(board, np.int8(-1)).turn == "o"


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.zeros(9), "reshape"),
        ([], "rows of cells"),
        ([[0, 2], [0, 0]], "not 2"),
        ([[0, 0], [0]], "row"),
        (np.zeros((3, 3, 2)), "env.unwrapped.position"),
        (np.zeros((2, 3, 3)), "two dimensions"),
        (np.zeros((101, 3)), "100"),
    ],
)
def test_an_array_that_is_no_board_is_refused(array, message):
    with pytest.raises(ValueError, match=message):
        ttt.Position.from_array(array)
