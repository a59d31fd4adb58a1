//! A frozen program that names what the library has gained since cab4437. It only has to compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::str::FromStr;
use tictactoe::classic::CodeError;
use tictactoe::dialogue::{DialogueError, Settings};
use tictactoe::record::{self, Format, Record, RecordError};
use tictactoe::{
    Board, Cell, Concession, Engine, ErrorKind, Fault, Forfeit, Foul, Judgement, Level, MoveError,
    NameTooLong, NotationError, Position, ReviewedMove, Rule, Shape, ShapeError, Solution,
    UnknownLevel, UnknownRule, UnsolvedReason, gomocup,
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
