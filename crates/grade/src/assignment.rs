//! An assignment as data: which function does which operation, how a board is written, and the points.

use serde::Deserialize;
use serde_json::Value;
use std::path::Path;
use tictactoe_game::record;
use tictactoe_rules::{Board, Cell, Mark, Shape};
use tictactoe_text::{printable, quote};

macro_rules! built_in {
    ($name:literal: $($file:literal),+) => {
        ($name, &[$(($file, include_str!(concat!("../assignments/", $name, "/", $file)))),+])
    };
}

/// Each built-in assignment's name, with its TOML and then its starter files.
const BUILT_IN: [(&str, &[(&str, &str)]); 3] = [
    built_in!("nxn-java": "assignment.toml", "TicTacToe.java"),
    built_in!("classic-java": "assignment.toml", "TicTacToe.java", "TicTacToeBoard.java"),
    built_in!("minimax-python": "assignment.toml", "tictactoe.py"),
];
const MAX_SIZE: usize = 12;
const MAX_SECONDS: f64 = 3600.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    /// The name of a built-in assignment, or else of the file.
    #[serde(skip)]
    pub name: String,
    /// The TOML that this was read from.
    #[serde(skip)]
    pub text: String,
    /// The files that a submission must have.
    pub files: Vec<String>,
    pub(crate) language: Language,
    /// The exception that an illegal `write_mark` must throw. Without it, any will do.
    pub(crate) exception: Option<String>,
    total: Option<f64>,
    pub(crate) board: BoardFormat,
    pub(crate) classic: Option<Classic>,
    pub(crate) parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Java,
    Python,
}

/// How the student's code writes a board, and which boards it has to handle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardFormat {
    x: Value,
    o: Value,
    #[serde(default)]
    empty: Value,
    #[serde(default = "only_three")]
    pub sizes: Vec<usize>,
    /// Whether only the boards of 3×3 games that x starts are tried.
    #[serde(default)]
    pub x_starts: bool,
}

fn only_three() -> Vec<usize> {
    vec![3]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub operation: Operation,
    name: Option<String>,
    #[serde(default)]
    pub function: String,
    points: f64,
    /// The processor time for one call.
    #[serde(default = "default_seconds")]
    pub seconds: f64,
}

fn default_seconds() -> f64 {
    3.0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Operation {
    CreateBoard,
    DisplayBoard,
    WriteMark,
    UserMove,
    ObviousMove,
    ComputerMove,
    Winner,
    IsOver,
    Play,
    // The operations from here on need to know whose turn it is.
    Turn,
    LegalMoves,
    Result,
    Utility,
    BestMove,
    // The operations from here on use the functions of `[classic]`.
    ClassicRuns,
    ClassicSecurityCode,
    ClassicLoop,
    ClassicSetValue,
    ClassicHasSquares,
    ClassicWinner,
}

/// The functions and the messages of the classic game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Classic {
    pub main: String,
    pub constructor: String,
    pub set_value: String,
    pub computers_turn: String,
    pub has_squares: String,
    pub has_winner: String,
    pub winner: String,
    pub messages: ClassicMessages,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClassicMessages {
    pub your_turn: String,
    pub try_again: String,
    pub winner: String,
    pub no_squares: String,
    pub forfeit: String,
    pub game_over: String,
}

#[derive(Debug, thiserror::Error)]
pub enum AssignmentError {
    #[error("{0} is no assignment: give nxn-java, classic-java, minimax-python or a TOML file")]
    Unknown(String),
    #[error(transparent)]
    Unreadable(#[from] record::RecordError),
    #[error("{file}: {problem}")]
    Invalid { file: String, problem: String },
}

impl Assignment {
    /// Loads a built-in assignment by its name, or else a TOML file.
    pub fn load(path: &Path) -> Result<Assignment, AssignmentError> {
        let name = printable(&path.to_string_lossy());
        let text = match BUILT_IN.iter().find(|(built_in, _)| *built_in == name) {
            Some((_, files)) => files[0].1.to_owned(),
            None if !path.is_file() => return Err(AssignmentError::Unknown(quote(&name))),
            None => record::decode_text(&record::read_file(path)?).into_owned(),
        };
        let invalid = |problem: &str| AssignmentError::Invalid {
            file: name.clone(),
            problem: printable(problem),
        };
        let assignment: Assignment = toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let line = before.unwrap_or_default().matches('\n').count() + 1;
            invalid(&format!("line {line}: {}", error.message()))
        })?;
        if let Some(problem) = assignment.problem() {
            return Err(invalid(&problem));
        }
        Ok(Assignment {
            name,
            text,
            ..assignment
        })
    }

    /// The first thing that is wrong with the assignment, as a clause.
    fn problem(&self) -> Option<String> {
        let (board, is_java) = (&self.board, self.language == Language::Java);
        let extension = if is_java { ".java" } else { ".py" };
        let is_word = |word: &str| {
            !word.is_empty()
                && word
                    .chars()
                    .all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        let is_function = |name: &str| {
            name.split('.').all(is_word)
                && name.contains('.') == is_java
                && name.matches('.').count() < 2
        };
        let is_mark = |mark: &Value| {
            mark.is_i64()
                || mark
                    .as_str()
                    .is_some_and(|text| !is_java || text.chars().count() == 1)
        };
        let is_amount = |number: f64, max: f64| number > 0.0 && number <= max;
        let rules = [
            (!self.files.is_empty() && self.files.iter().all(|file| file.strip_suffix(extension).is_some_and(is_word)),
             format!("`files` must name one or more {extension} files, without folders")),
            (is_mark(&board.x) && is_mark(&board.o) && (board.empty.is_null() || is_mark(&board.empty)),
             "`x`, `o` and `empty` must each be a whole number or a text, which in Java is one character".to_owned()),
            (board.x != board.o && board.x != board.empty && board.o != board.empty,
             "`x`, `o` and `empty` must differ".to_owned()),
            (!board.sizes.is_empty() && board.sizes.iter().all(|size| (2..=MAX_SIZE).contains(size)),
             format!("`sizes` must have one or more numbers from 2 to {MAX_SIZE}")),
            (!board.x_starts || board.sizes == [3], "with `x_starts`, the only size is 3".to_owned()),
            (self.total.is_none_or(|total| is_amount(total, 1e6)), "`total` must be more than 0".to_owned()),
            (!self.parts.is_empty(), "there are no parts".to_owned()),
        ];
        let function_form = if is_java {
            "Class.method"
        } else {
            "a function's name"
        };
        let of_parts = self.parts.iter().enumerate().flat_map(|(index, part)| {
            let is_classic = part.operation >= Operation::ClassicRuns;
            let earlier = &self.parts[..index];
            [
                (
                    is_amount(part.points, 1e6),
                    "needs `points` of more than 0".to_owned(),
                ),
                (
                    is_amount(part.seconds, MAX_SECONDS),
                    format!("needs `seconds` of more than 0 and at most {MAX_SECONDS}"),
                ),
                (
                    is_classic || is_function(&part.function),
                    format!("needs a `function`, written as {function_form}"),
                ),
                (
                    !is_classic || is_java && self.classic.is_some() && part.name.is_some(),
                    "needs Java, a `name` and the table `[classic]`".to_owned(),
                ),
                (
                    is_classic || part.operation < Operation::Turn || board.x_starts,
                    "needs `x_starts = true` under `[board]`".to_owned(),
                ),
                (
                    earlier.iter().all(|other| {
                        other.operation != part.operation && other.name() != part.name()
                    }),
                    "has the operation or the name of an earlier part".to_owned(),
                ),
            ]
            .map(|(holds, problem)| (holds, format!("part {} {problem}", index + 1)))
        });
        let of_functions = self.functions().into_iter().map(|(_, name)| {
            (
                is_function(name),
                format!("{} is not {function_form}", quote(name)),
            )
        });
        let mut rules = rules.into_iter().chain(of_parts).chain(of_functions);
        rules.find(|(holds, _)| !holds).map(|(_, problem)| problem)
    }

    /// The assignment's TOML and, if it is built in, the files to hand out. Each comes with its name.
    pub fn starter(&self) -> Vec<(String, String)> {
        let own = [("assignment.toml", self.text.as_str())];
        let built_in = BUILT_IN.iter().find(|(name, _)| *name == self.name);
        let files = built_in.map_or(&own[..], |(_, files)| files).iter();
        files
            .map(|&(name, text)| (name.to_owned(), text.to_owned()))
            .collect()
    }

    /// The names of the parts, with their points.
    pub fn points(&self) -> Vec<(String, f64)> {
        let sum: f64 = self.parts.iter().map(|part| part.points).sum();
        let scale = self.total.map_or(1.0, |total| total / sum);
        let points = |part: &Part| (part.name(), crate::report::round(part.points * scale, 4));
        self.parts.iter().map(points).collect()
    }

    /// Every function that the grader calls or watches, with the operation that it is judged by.
    pub(crate) fn functions(&self) -> Vec<(Operation, &str)> {
        let parts = self
            .parts
            .iter()
            .filter(|part| part.operation < Operation::ClassicRuns);
        let mut functions: Vec<_> = parts
            .map(|part| (part.operation, &*part.function))
            .collect();
        if let Some(classic) = &self.classic {
            functions.extend([
                (Operation::ClassicLoop, &*classic.main),
                (Operation::ClassicRuns, &classic.computers_turn),
                (Operation::ClassicSecurityCode, &classic.constructor),
                (Operation::ClassicSetValue, &classic.set_value),
                (Operation::ClassicHasSquares, &classic.has_squares),
                (Operation::ClassicWinner, &classic.has_winner),
                (Operation::ClassicWinner, &classic.winner),
            ]);
        }
        functions
    }
}

impl Part {
    /// Without a name of its own, a part is called as its function is.
    pub fn name(&self) -> String {
        let function = self.function.rsplit('.').next().unwrap_or_default();
        printable(self.name.as_deref().unwrap_or(function))
    }
}

impl BoardFormat {
    pub fn mark(&self, mark: Option<Mark>) -> Value {
        match mark {
            Some(Mark::X) => self.x.clone(),
            Some(Mark::O) => self.o.clone(),
            None => self.empty.clone(),
        }
    }

    /// A cell's contents as a board shows them.
    pub fn letter(&self, mark: Option<Mark>) -> String {
        match self.mark(mark) {
            Value::String(text) if text.chars().count() == 1 => text,
            _ => mark.map_or(' ', Mark::letter).to_string(),
        }
    }

    pub fn write(&self, board: &Board) -> Value {
        let size = board.shape().rows();
        let row = |row| (0..size).map(move |col| self.mark(board.get(Cell::new(row, col))));
        (0..size)
            .map(|index| Value::from_iter(row(index)))
            .collect()
    }

    /// Reads a square board, or returns `None` if the value is anything else.
    pub fn read(&self, value: &Value) -> Option<Board> {
        let rows = value.as_array()?;
        let mut board = Board::empty(Shape::new(rows.len(), rows.len()).ok()?);
        for (row, cells) in rows.iter().enumerate() {
            let cells = cells.as_array().filter(|cells| cells.len() == rows.len())?;
            for (col, cell) in cells
                .iter()
                .enumerate()
                .filter(|(_, cell)| **cell != self.empty)
            {
                let mark = Mark::BOTH
                    .into_iter()
                    .find(|&mark| self.mark(Some(mark)) == *cell)?;
                board.place(Cell::new(row, col), mark).ok()?;
            }
        }
        Some(board)
    }

    /// The bare grid, with the assignment's marks.
    pub fn grid(&self, board: &Board) -> String {
        let letter = |letter| match letter {
            'x' => self.letter(Some(Mark::X)),
            'o' => self.letter(Some(Mark::O)),
            ' ' => self.letter(None),
            other => other.to_string(),
        };
        board.to_string().trim_end().chars().map(letter).collect()
    }
}
