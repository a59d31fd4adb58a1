//! The class `Position`.

use crate::convert::{self, BoardArguments, Integer, value_error};
use crate::errors::{NotationError, illegal_move, warn};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyTuple, PyType};
use tictactoe::{Cell, Mark, Shape};
use tictactoe_rules::BoardOptions;

/// A board and the side to move. It never changes: ``play`` gives a new one.
///
/// The text is ``ROWS [TURN] [K] [RULE]``, as in ``"x../.o./... x 3"``, or a list of
/// moves on 15x15, as in ``"h8 i9 j10"``. ``size``, ``line`` and ``rule`` supply what it
/// leaves out.
#[pyclass(frozen, eq, hash, module = "tictactoe_mnk")]
#[derive(PartialEq, Eq, Hash)]
pub struct Position(pub tictactoe::Position);

/// The empty board, with x to move.
#[pyfunction]
pub fn start(py: Python<'_>, board: BoardArguments) -> PyResult<Position> {
    empty_board(py, convert::given(board)?, Mark::X)
}

fn empty_board(py: Python<'_>, given: BoardOptions, turn: Mark) -> PyResult<Position> {
    let shape = given.shape().map_err(value_error)?;
    warn(py, given.note_on_line(shape))?;
    Ok(Position(tictactoe::Position::start(shape, turn)))
}

/// Each cell's tuple is made once, since making them is most of the cost of a list of moves.
fn tuple(py: Python<'_>, Cell { row, col }: Cell) -> &Py<PyTuple> {
    const SIDE: usize = Shape::MAX_SIDE;
    static TUPLES: [PyOnceLock<Py<PyTuple>>; SIDE * SIDE] =
        [const { PyOnceLock::new() }; SIDE * SIDE];
    TUPLES[row * SIDE + col].get_or_init(py, || {
        PyTuple::new(py, [row, col])
            .expect("Python has memory")
            .unbind()
    })
}

fn list(py: Python<'_>, cells: impl IntoIterator<Item = Cell>) -> PyResult<Bound<'_, PyList>> {
    let tuples: Vec<&Py<PyTuple>> = cells.into_iter().map(|cell| tuple(py, cell)).collect();
    PyList::new(py, tuples)
}

/// Returns a function of the module `_arrays`, which converts between positions and arrays.
fn array_function<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("tictactoe_mnk._arrays")?.getattr(name)
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (text, *, size=None, line=None, rule=None))]
    fn new(
        py: Python<'_>,
        text: &str,
        size: Option<Bound<'_, PyAny>>,
        line: Option<Integer>,
        rule: Option<String>,
    ) -> PyResult<Position> {
        let size_text = |size| {
            py.import("tictactoe_mnk._arguments")?
                .call_method1("size_text", (size,))?
                .extract()
        };
        let given = convert::given((size.map(size_text).transpose()?, line, rule))?;
        let read = tictactoe_game::record::read_position(text, given);
        let read = read.map_err(|error| NotationError::new_err(error.to_string()))?;
        warn(py, read.note)?;
        Ok(Position(read.position))
    }

    /// An empty board. By default it is square, and the line is its shorter side, or 5
    /// under another rule than freestyle.
    #[staticmethod]
    #[pyo3(signature = (rows, cols=None, line=None, rule="freestyle", *, turn="x"))]
    fn empty(
        py: Python<'_>,
        rows: Integer,
        cols: Option<Integer>,
        line: Option<Integer>,
        rule: &str,
        turn: &str,
    ) -> PyResult<Position> {
        let rows = rows.size();
        let given = BoardOptions {
            size: Some(Shape::new(rows, cols.map_or(rows, Integer::size)).map_err(value_error)?),
            line: line.map(Integer::size),
            rule: Some(rule.parse().map_err(value_error)?),
        };
        empty_board(py, given, convert::mark(turn)?)
    }

    /// The position in an array or in nested lists: 1 or ``"x"`` for x, -1 or ``"o"`` for o, and 0,
    /// ``None``, ``"."`` or a blank for an empty cell. Without ``turn``, the side with fewer marks
    /// moves, or else x.
    #[staticmethod]
    #[pyo3(signature = (array, turn=None, *, line=None, rule=None))]
    fn from_array<'py>(
        array: &Bound<'py, PyAny>,
        turn: Option<Bound<'py, PyAny>>,
        line: Option<Integer>,
        rule: Option<String>,
    ) -> PyResult<Position> {
        let text = array_function(array.py(), "text")?.call1((array, turn))?;
        Position::new(array.py(), text.extract()?, None, line, rule)
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> usize {
        self.0.shape().rows()
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> usize {
        self.0.shape().cols()
    }

    /// How many marks in a row win.
    #[getter]
    fn line(&self) -> usize {
        self.0.shape().line()
    }

    /// ``"freestyle"``, ``"standard"``, ``"renju"``, ``"caro"`` or ``"caro-exact"``.
    #[getter]
    fn rule(&self) -> &'static str {
        self.0.shape().rule().name()
    }

    /// The side to move: ``"x"`` or ``"o"``.
    #[getter]
    fn turn(&self) -> char {
        self.0.turn().letter()
    }

    /// ``"x"``, ``"o"`` or ``"draw"`` once the game is over, and ``None`` until then.
    #[getter]
    fn result(&self) -> Option<String> {
        tictactoe_coach::json::result(self.0.outcome())
    }

    /// Whether x is to move under renju, and every empty cell is forbidden. ``play`` makes such a
    /// pass by itself, so only a position from text can be so.
    #[getter]
    fn must_pass(&self) -> bool {
        self.0.must_pass()
    }

    /// The position with o to move if x has to pass, and otherwise the same.
    fn after_pass(&self) -> Position {
        Position(self.0.after_pass())
    }

    /// The rows from the top, as text with ``.`` for an empty cell: ``board[row][col]``.
    #[getter]
    fn board(&self) -> Vec<String> {
        let letter = |row, col| {
            self.0
                .board()
                .get(Cell::new(row, col))
                .map_or('.', Mark::letter)
        };
        let row = |row| (0..self.cols()).map(|col| letter(row, col)).collect();
        (0..self.rows()).map(row).collect()
    }

    /// The cells that the side to move may take, row by row. A finished game has none.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        list(py, self.0.legal_moves())
    }

    /// The cells on which ``mark`` would complete a line.
    fn winning_moves<'py>(&self, py: Python<'py>, mark: &str) -> PyResult<Bound<'py, PyList>> {
        list(py, self.0.board().winning_moves(convert::mark(mark)?))
    }

    /// The cells of the winner's line. There are none without a winner.
    fn winning_line<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        list(py, self.0.board().winning_line())
    }

    /// The position after a move at ``(row, col)``, or at the action ``row * cols + col``. An
    /// illegal move raises ``IllegalMove``.
    fn play(&self, cell: &Bound<'_, PyAny>) -> PyResult<Position> {
        let after = self.0.after(convert::cell(cell, self.0.shape())?);
        after
            .map(Position)
            .map_err(|error| illegal_move(cell, error))
    }

    /// An ``int8`` array of rows by columns: 1 for x, -1 for o and 0 for an empty cell.
    fn to_numpy<'py>(this: &Bound<'py, Position>) -> PyResult<Bound<'py, PyAny>> {
        array_function(this.py(), "array")?.call1((this,))
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        this: &Bound<'py, Position>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(value_error("a position's array is always a copy"));
        }
        array_function(this.py(), "array")?.call1((this, dtype))
    }

    /// The board as a grid of text.
    fn grid(&self) -> String {
        self.0.board().to_string()
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Position>) -> PyResult<Bound<'py, PyAny>> {
        this.py()
            .import("tictactoe_mnk._svg")?
            .call_method1("svg", (this,))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Position>(), (self.0.to_string(),))
    }
}
