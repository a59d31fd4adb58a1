//! Names every item of the library that later releases keep, with its type. Other public items are
//! for this project's own crates, and may change. Most of this file only has to compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, BufRead, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;
use tictactoe::classic::{ClassicBoard, CodeError, PlayerNumber, SECURITY_CODE};
use tictactoe::dialogue::{self, DialogueError, Plain, Screen, Settings};
use tictactoe::record::{self, Format, Record, RecordError};
use tictactoe::{
    Analysis, Board, Budget, Cell, Concession, Engine, ErrorKind, Estimate, Fault, First, Forfeit,
    Foul, Game, Hint, Judgement, Level, Mark, Monitor, MoveError, NameTooLong, NotationError,
    Outcome, Player, Position, Review, ReviewedMove, Role, Rule, Score, Seat, Shape, ShapeError,
    Solution, Survey, UnknownLevel, UnknownRule, UnsolvedReason, Value, Verdict, gomocup,
};

/// Compiles only if each type has the traits.
macro_rules! implement {
    ($($types:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$types>();)+
        };
    };
}

implement!(
    Analysis, Board, Budget, Cell, CodeError, Concession, Estimate, Fault, First, Forfeit, Format, Game, Hint, Level,
    Mark, Monitor, MoveError, NameTooLong, NotationError, Outcome, Plain, PlayerNumber, Position, Record, RecordError,
    Review, ReviewedMove, Role, Score, Seat, Shape, ShapeError, Solution, Survey, UnknownLevel, Value, Verdict
    => Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
implement!(
    Cell, CodeError, Concession, Fault, First, Format, Hint, Level, Mark, MoveError, NameTooLong, Outcome, PlayerNumber,
    Role, Score, Shape, Solution, Value, Verdict => Copy + Eq
);
implement!(Analysis, Forfeit, Game, NotationError, Record, RecordError, Seat, ShapeError, UnknownLevel => Eq);
implement!(Estimate, Review, ReviewedMove, Survey => PartialEq);
implement!(Board, Cell, Fault, Level, Mark, Outcome, Position, Shape, Value, Verdict => Eq + Hash);
implement!(Cell, Fault, Mark => Ord);
implement!(Budget, First, Level, Monitor, Plain, Score, Seat, Settings => Default);
implement!(Board, ClassicBoard, Level, Mark, Outcome, Position, Shape, Value, Verdict => Display);
implement!(
    CodeError, DialogueError, Forfeit, MoveError, NameTooLong, NotationError, RecordError, ShapeError, UnknownLevel
    => Error + Send + Sync + 'static
);
implement!(Board, Position => FromStr<Err = NotationError>);
implement!(Shape => FromStr<Err = ShapeError>);
implement!(Level => FromStr<Err = UnknownLevel>);
implement!(DialogueError => From<ShapeError> + From<io::Error>);
implement!(Engine => Player + Debug + Send + Sync + UnwindSafe + RefUnwindSafe);
implement!(ClassicBoard => Debug + Send);
implement!(Settings => Send);
implement!(Plain => Screen + Copy);

/// Compiles only if each function has the type.
macro_rules! signatures {
    ($($function:path: $type:ty;)+) => { $(const _: $type = $function;)+ };
}

signatures! {
    Cell::new: fn(usize, usize) -> Cell;
    Mark::other: fn(Mark) -> Mark;
    Mark::letter: fn(Mark) -> char;

    Shape::MAX_SIDE: usize;
    Shape::CLASSIC: Shape;
    Shape::new: fn(usize, usize) -> Result<Shape, ShapeError>;
    Shape::with_line: fn(Shape, usize) -> Result<Shape, ShapeError>;
    Shape::rows: fn(Shape) -> usize;
    Shape::cols: fn(Shape) -> usize;
    Shape::line: fn(Shape) -> usize;
    Shape::area: fn(Shape) -> usize;
    Shape::contains: fn(Shape, Cell) -> bool;
    Shape::centre: fn(Shape) -> Cell;

    Board::new: fn(usize, usize) -> Result<Board, ShapeError>;
    Board::empty: fn(Shape) -> Board;
    Board::shape: fn(&Board) -> Shape;
    Board::get: fn(&Board, Cell) -> Option<Mark>;
    Board::place: fn(&mut Board, Cell, Mark) -> Result<(), MoveError>;
    Board::remove: fn(&mut Board, Cell) -> Option<Mark>;
    Board::winner: fn(&Board) -> Option<Mark>;
    Board::winning_line: fn(&Board) -> Vec<Cell>;
    Board::outcome: fn(&Board) -> Option<Outcome>;
    Board::winning_moves: fn(&Board, Mark) -> Vec<Cell>;
    Board::obvious_moves: fn(&Board, Mark) -> Vec<Cell>;
    Board::obvious_move: fn(&Board, Mark) -> Option<Cell>;
    Board::count: fn(&Board, Mark) -> usize;
    Board::is_full: fn(&Board) -> bool;
    Board::is_empty: fn(&Board) -> bool;

    Position::new: fn(Board, Mark) -> Position;
    Position::start: fn(Shape, Mark) -> Position;
    Position::board: fn(&Position) -> &Board;
    Position::shape: fn(&Position) -> Shape;
    Position::turn: fn(&Position) -> Mark;
    Position::outcome: fn(&Position) -> Option<Outcome>;
    Position::play: fn(&mut Position, Cell) -> Result<(), MoveError>;
    Position::after: fn(&Position, Cell) -> Result<Position, MoveError>;

    Budget::unlimited: fn() -> Budget;
    Budget::with_time: fn(Budget, Duration) -> Budget;
    Budget::with_nodes: fn(Budget, u64) -> Budget;
    Budget::with_threads: fn(Budget, usize) -> Budget;
    Budget::with_memory: fn(Budget, usize) -> Budget;
    Budget::with_monitor: fn(Budget, &Monitor) -> Budget;
    Budget::time: fn(&Budget) -> Option<Duration>;
    Budget::memory: fn(&Budget) -> usize;
    Monitor::stop: fn(&Monitor);
    Monitor::is_stopped: fn(&Monitor) -> bool;
    Monitor::nodes: fn(&Monitor) -> u64;

    Level::ALL: &[Level];
    Level::name: fn(Level) -> &'static str;
    Engine::new: fn(Level, u64) -> Engine;
    Engine::with_budget: fn(Engine, Budget) -> Engine;
    Engine::choose: fn(&mut Engine, &Position) -> Option<Cell>;
    tictactoe::estimate: fn(&Position, &Budget) -> Option<Estimate>;

    tictactoe::solve: fn(&Position, &Budget) -> Solution;
    tictactoe::analyze: fn(&Position, &Budget) -> Analysis;
    Value::opposite: fn(Value) -> Value;
    Value::is_below: fn(Value, Value) -> bool;

    tictactoe::hint: fn(&Position, &Budget) -> Option<Hint>;
    tictactoe::survey: fn(&Position, &Budget) -> Survey;
    tictactoe::review: fn(&Game, &Budget) -> Review;
    Hint::cell: fn(&Hint) -> Cell;
    Hint::reason: fn(&Hint, usize) -> String;
    Fault::obvious: fn(&Position, Cell) -> Option<Fault>;
    Review::comment: fn(&Review, usize, usize) -> Option<String>;

    Seat::person: fn(&str) -> Result<Seat, NameTooLong>;
    Seat::second_person: fn() -> Seat;
    Seat::computer: fn(Level) -> Seat;
    Seat::outside: fn(&str) -> Seat;
    Seat::name: fn(&Seat) -> &str;
    Seat::role: fn(&Seat) -> Role;
    Seat::is_person: fn(&Seat) -> bool;
    First::decide: fn(First, u64) -> Mark;
    Forfeit::new: fn(&str) -> Forfeit;
    Score::record: fn(&mut Score, Outcome);
    Score::wins: fn(Score, Mark) -> usize;
    Score::draws: fn(Score) -> usize;

    Game::new: fn(Position, Seat, Seat) -> Game;
    Game::start: fn(&Game) -> &Position;
    Game::position: fn(&Game) -> &Position;
    Game::board: fn(&Game) -> &Board;
    Game::moves: fn(&Game) -> &[Cell];
    Game::turn_after: fn(&Game, usize) -> Mark;
    Game::seat: fn(&Game, Mark) -> &Seat;
    Game::set_seat: fn(&mut Game, Mark, Seat);
    Game::concession: fn(&Game) -> Option<(Mark, Concession)>;
    Game::outcome: fn(&Game) -> Option<Outcome>;
    Game::awaits_computer: fn(&Game) -> bool;
    Game::announcement: fn(&Game) -> Option<String>;
    Game::title: fn(&Game, Mark) -> &str;
    Game::play: fn(&mut Game, Cell) -> Result<(), MoveError>;
    Game::accept: fn(&mut Game, Answer) -> Answer;
    Game::concede: fn(&mut Game, Mark, Concession);
    Game::resign: fn(&mut Game);
    Game::can_undo: fn(&Game) -> bool;
    Game::undo: fn(&mut Game) -> bool;
    Game::rewind: fn(&mut Game, usize);
    Game::can_redo: fn(&Game) -> bool;
    Game::redo: fn(&mut Game) -> bool;

    SECURITY_CODE: u64;
    ClassicBoard::new: fn(u64, PlayerNumber) -> Result<ClassicBoard, CodeError>;
    ClassicBoard::with_player: fn(ClassicBoard, Box<dyn Player>) -> ClassicBoard;
    ClassicBoard::set_value: fn(&mut ClassicBoard, i32, i32) -> bool;
    ClassicBoard::computers_turn: fn(&mut ClassicBoard) -> bool;
    ClassicBoard::has_winner: fn(&ClassicBoard) -> bool;
    ClassicBoard::winner: fn(&ClassicBoard) -> Option<Mark>;
    ClassicBoard::has_squares_available: fn(&ClassicBoard) -> bool;
    ClassicBoard::is_first_play: fn(&ClassicBoard) -> bool;

    record::MAX_FILE: usize;
    Format::of_path: fn(&Path) -> Option<Format>;
    record::read: fn(&[u8], usize) -> Recorded<Record>;
    record::write: fn(&Game, Format) -> Recorded<String>;
    record::read_file: fn(&Path) -> Recorded<Vec<u8>>;
    record::load: fn(&Path, usize) -> Recorded<Record>;
    record::save: fn(&Path, &Game) -> Recorded<()>;
    record::save_over: fn(&Path, &Game) -> Recorded<()>;
    record::read_openings: fn(&[u8], Shape) -> Recorded<Openings>;
}

type Answer = Result<Cell, Forfeit>;
type Openings = Vec<Vec<Cell>>;
type Recorded<T> = Result<T, RecordError>;

const _: Cell = Cell::new(0, 0);

/// Compiles only if each struct has the public fields.
macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),+ })+) => {
        $($(const _: fn(&mut $owner) -> &mut $type = |owner| &mut owner.$field;)+)+
    };
}

fields! {
    Cell { row: usize, col: usize }
    Verdict { value: Value, plies: Option<usize> }
    Solution { value: Value, cell: Option<Cell>, nodes: u64 }
    Analysis { verdict: Verdict, moves: Vec<(Cell, Verdict)> }
    Estimate { chance: f64, line: Vec<Cell>, nodes: u64 }
    Survey { analysis: Analysis, estimate: Option<Estimate> }
    Review { moves: Vec<ReviewedMove>, losing_move: Option<usize> }
    ReviewedMove { cell: Cell, mark: Mark, before: Value, after: Value }
    ReviewedMove { fault: Option<Fault>, better: Option<Cell>, estimate: Option<Estimate> }
    Record { game: Game, format: Format, games: usize }
    Settings { person: Option<Seat>, opponent: Option<Seat>, player: Option<Box<dyn Player>>, game: Option<Game> }
    Settings { shape: Option<Shape>, line: Option<usize>, first: First, base: usize, seed: u64, budget: Budget }
}

// These types may not gain variants or fields, since a caller may name them all.
const _: fn(Mark, Outcome, Value, PlayerNumber, Cell) = |mark, outcome, value, number, cell| {
    let (Mark::X | Mark::O) = mark;
    let (Outcome::Win(Mark::X | Mark::O) | Outcome::Draw) = outcome;
    let (Value::Win | Value::Draw | Value::Loss | Value::Unknown) = value;
    let (PlayerNumber::One | PlayerNumber::Two) = number;
    let Cell { row, col } = cell;
    let _ = Cell { row: col, col: row };
};
const _: fn(Role, First) = |role, first| {
    let (Role::Person | Role::Computer(_) | Role::Outside) = role;
    let (First::Mark(Mark::X | Mark::O) | First::Coin) = first;
};

// These enums may gain variants.
const _: fn(io::Error) = |error| {
    let _ = [MoveError::OffBoard, MoveError::Taken, MoveError::GameOver];
    let _ = [
        ShapeError::Side(String::new()),
        ShapeError::NotASize(String::new()),
    ];
    let _ = [DialogueError::InputEnded, DialogueError::Io(error)];
    let _ = DialogueError::Shape(ShapeError::Line {
        line: 0,
        longest: 0,
    });
    let _ = [Level::Random, Level::Casual, Level::Hard, Level::Best];
    let _ = [Concession::Resigned, Concession::Forfeited];
    let _ = [Fault::MissedWin, Fault::MissedBlock, Fault::Mistake];
    let _ = [Format::Ttt, Format::Psq, Format::Sgf];
    let _ = [
        CodeError::Length,
        CodeError::FirstDigit,
        CodeError::MissingDigit(0u8),
    ];
    let _ = [CodeError::Repeated(0u8), CodeError::Consecutive(0u8, 1u8)];
};

implement!(ErrorKind, Foul, Judgement, Rule, UnsolvedReason => Copy + Debug + Eq + Hash + Send + Sync + 'static);
implement!(Cell, Foul, Judgement, Rule, UnsolvedReason => Display);
implement!(Judgement => Ord);
implement!(Rule => Default + FromStr<Err = UnknownRule>);
implement!(Cell => FromStr<Err = NotationError>);
implement!(UnknownRule => Clone + Eq + Error + Send + Sync + 'static);

signatures! {
    Rule::ALL: &[Rule];
    Rule::name: fn(Rule) -> &'static str;
    Shape::rule: fn(Shape) -> Rule;
    Shape::with_rule: fn(Shape, Rule) -> Result<Shape, ShapeError>;
    Board::foul: fn(&Board, Cell) -> Option<Foul>;
    Level::LADDER: &[Level];
    record::read_under: fn(&[u8], usize, Rule) -> Result<Record, RecordError>;

    CodeError::kind: fn(&CodeError) -> ErrorKind;
    DialogueError::kind: fn(&DialogueError) -> ErrorKind;
    Forfeit::kind: fn(&Forfeit) -> ErrorKind;
    MoveError::kind: fn(&MoveError) -> ErrorKind;
    NameTooLong::kind: fn(&NameTooLong) -> ErrorKind;
    NotationError::kind: fn(&NotationError) -> ErrorKind;
    RecordError::kind: fn(&RecordError) -> ErrorKind;
    ShapeError::kind: fn(&ShapeError) -> ErrorKind;
    UnknownLevel::kind: fn(&UnknownLevel) -> ErrorKind;
    UnknownRule::kind: fn(&UnknownRule) -> ErrorKind;
}

const _: () = {
    use ErrorKind::*;
    _ = [
        Malformed,
        NoSuchBoard,
        ImpossiblePosition,
        Contradiction,
        IllegalMove,
        TooLarge,
        NoSuchGame,
    ];
    _ = [
        Unsupported,
        WouldOverwrite,
        Io(io::ErrorKind::NotFound),
        InputEnded,
        Forfeit,
    ];
};

const _: () = {
    use Level::*;
    use UnsolvedReason::*;
    _ = [One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten];
    _ = [
        NoLimit,
        OutOfTime,
        OutOfNodes,
        OutOfMemory,
        Interrupted,
        NoWinFound,
    ];
    _ = [
        Rule::Freestyle,
        Rule::Standard,
        Rule::Renju,
        Rule::Caro,
        Rule::CaroExact,
    ];
    _ = [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline];
    _ = [
        Judgement::Inaccuracy,
        Judgement::Mistake,
        Judgement::Blunder,
    ];
    _ = [Concession::TimedOut, Concession::Declared];
    _ = [Format::Playok, Format::Moves];
    _ = (MoveError::Forbidden(Foul::Overline), Fault::Forbidden);
};

const _: fn(&Position) -> Vec<Cell> = |position| position.legal_moves().collect();
const _: fn(Solution) -> Option<UnsolvedReason> = |solution| solution.reason;
const _: fn(ReviewedMove) -> (Option<Judgement>, f64) =
    |reviewed| (reviewed.judgement, reviewed.chance_x);
const _: fn(Settings) -> Option<Rule> = |settings| settings.rule;
const _: fn(ShapeError) -> Option<(Rule, usize)> = |error| match error {
    ShapeError::Rule { rule, line, .. } => Some((rule, line)),
    _ => None,
};
const _: fn(Engine) -> io::Result<()> =
    |engine| gomocup::serve_interruptibly(io::empty(), io::sink(), engine);

struct FirstEmpty;

impl Player for FirstEmpty {
    fn answer(&mut self, position: &Position, _: &Monitor) -> Answer {
        position
            .board()
            .empty_cells()
            .next()
            .ok_or(Forfeit::new("it is full"))
    }
}

/// Notes how many moves each game that it is told about has.
#[derive(Default)]
struct Watcher(Vec<usize>);

impl Screen for Watcher {
    fn is_interactive(&self) -> bool {
        false
    }

    fn draw(&self, game: &Game, bare: String) -> String {
        format!("<{} {}>", game.moves().len(), bare.lines().count())
    }

    fn changed(&mut self, game: &Game) -> Option<String> {
        self.0.push(game.moves().len());
        game.outcome().map(|outcome| format!("[{outcome}]"))
    }
}

/// Compiles only while the dialogue needs no more than `BufRead` and `Write`.
fn play(
    input: impl BufRead,
    output: impl Write,
    screen: &mut dyn Screen,
    settings: Settings,
) -> Game {
    dialogue::play(input, output, screen, settings).unwrap()
}

#[test]
fn a_callers_own_player_and_screen_take_part_in_both_dialogues() {
    let mut game = Game::new(
        Position::start(Shape::CLASSIC, Mark::X),
        Seat::default(),
        Seat::outside("bot"),
    );
    game.play(Cell::new(1, 1)).unwrap();
    game.play(Cell::new(2, 2)).unwrap();
    game.undo();
    assert_eq!(
        game.undone().collect::<Vec<Cell>>(),
        [Cell::new(1, 1), Cell::new(2, 2)]
    );
    let mut settings = Settings::default();
    settings.game = Some(game);
    settings.player = Some(Box::new(FirstEmpty));
    let mut watcher = Watcher::default();
    let mut output = Vec::new();
    let game = play(
        &b"redo\n1 0\nundo\nresign\n"[..],
        &mut output,
        &mut watcher,
        settings,
    );
    assert_eq!(
        (game.moves().len(), game.concession()),
        (2, Some((Mark::X, Concession::Resigned)))
    );
    assert_eq!(watcher.0, [0, 2, 3, 4, 2, 2]);
    let said = String::from_utf8(output).unwrap();
    assert!(
        said.contains("<3 7>\nThe computer takes row 0, column 0.\n<4 7>\n"),
        "{said}"
    );
    assert!(
        said.ends_with("[o]\nPlayer resigns.\nThe computer wins.\n"),
        "{said}"
    );

    let mut board = ClassicBoard::new(SECURITY_CODE, PlayerNumber::One)
        .unwrap()
        .with_player(Box::new(FirstEmpty));
    let mut watcher = Watcher::default();
    let typed = &b"2\n1\n2\n2\n"[..];
    let result: Result<(), DialogueError> =
        dialogue::play_classic(typed, io::sink(), &mut watcher, &mut board, 1);
    assert!(result.is_ok());
    assert_eq!(
        (watcher.0, board.winner()),
        (vec![0, 1, 2, 3, 4, 5], Some(Mark::X))
    );
}

#[test]
fn the_other_generic_functions_take_and_give_the_same_types() {
    let board: Board = "x./.o".parse().unwrap();
    let typed: Result<Cell, DialogueError> =
        dialogue::read_move(&b"1 2\n"[..], io::sink(), &board, 1usize);
    assert_eq!(typed.unwrap(), Cell::new(0, 1));
    assert_eq!(board.shape().cells().collect::<Vec<Cell>>().len(), 4);
    assert_eq!(
        board.marks().collect::<Vec<_>>(),
        [(Cell::new(0, 0), Mark::X), (Cell::new(1, 1), Mark::O)]
    );

    let mut replies = Vec::new();
    let served: io::Result<()> = gomocup::serve(
        &b"START 15\n"[..],
        &mut replies,
        Engine::new(Level::Hard, 0),
    );
    assert!(served.is_ok() && replies == b"OK\n");
}
