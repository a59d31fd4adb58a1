//! Every message, by its kind. A `chance` is a percentage, and a `cell` is named as the board names it.

use crate::catalogue::{Variable, messages};
use tictactoe_game::Concession;
use tictactoe_rules::{Foul, Mark, Rule};

messages! {
    /// What a sentence calls a player.
    Name {
        Computer,
        You,
        Named { name: String },
    }

    /// A few words that are no sentence, for a heading, a list or a cell.
    Label {
        Board { rows: usize, cols: usize, goal: Box<Label>, has_swap2: bool },
        InARow { line: usize },
        Rule { rule: Rule, line: usize },
        Cell { cell: String },
        RowAndColumn { row: String, col: String },
        Concedes { how: Concession },
        Draws,
        Wins { mark: Mark },
        Won { mark: Mark },
        Draw,
        Unfinished,
        ChanceOfX { chance: usize },
        NotRated,
        Chance { chance: usize },
        EstimatedChance { chance: usize },
        Value { value: &'static str, plies: usize },
        ValueInMoves { value: &'static str, moves: usize },
        Idea { idea: &'static str, is_five: bool },
        ShortValue { value: &'static str, plies: usize },
        ForbiddenSign,
        Forbidden { foul: Foul },
        Hint,
        BetterMove,
        BestMove,
        Searching,
        LinesFor { mark: Mark },
        LinesAtDepth { mark: Mark, depth: usize },
        Puzzles,
        Puzzle { number: usize },
        PuzzleOf { number: usize, total: usize },
        MistakeOf { number: usize, total: usize },
        SolvedUnaided { count: usize },
        Square { side: usize },
        FiveInARow,
        Renju,
        Caro,
        Swap2,
        JustNow,
        MinutesAgo { count: usize },
        HoursAgo { count: usize },
        DaysAgo { count: usize },
        Row { row: String },
        Column { col: String },
        Diagonals { count: usize },
        ListStart { first: Box<Label>, next: Box<Label> },
        ListEnd { first: Box<Label>, last: Box<Label> },
    }

    /// The line over the board.
    Status {
        ToMove { player: Name, mark: Mark },
        Thinking { player: Name },
        GaveNoMove { player: Name },
        ToPlace { player: Name, number: usize, total: usize, mark: Mark },
        ToChoose { player: Name },
        PersonWins { player: Name },
        ComputerWins { player: Name },
        Draw,
        AtMove { number: usize, total: usize, is_variation: bool },
        AnalysisToMove { mark: Mark },
        AnalysisWon { mark: Mark },
        AnalysisDraw,
        SettingUp { mark: Mark },
        LookingForPuzzle,
        NoPuzzle,
        FindWin { mark: Mark, moves: usize },
        FindDefence { mark: Mark },
        FindBetter { mark: Mark },
        Wrong,
        Solved,
    }

    /// Something that has just happened. A screen reader hears it, and the board may show it as a notice.
    News {
        NewGame { board: Label, x: String, o: String },
        Opened { board: Label, x: String, o: String },
        Resumed { board: Label, x: String, o: String },
        Status { status: Status },
        Played { player: Name, mark: Mark, cell: Label },
        OpeningStone { mark: Mark, cell: Label },
        Placed { player: Name, cells: String },
        TookBlack { player: Name },
        TookWhite { player: Name },
        TookWhiteAndPlayed { player: Name, cells: String },
        WillAdd { player: Name },
        Added { player: Name, cells: String },
        Passed { player: Name },
        Conceded { player: Name, how: Concession },
        Fouled { player: Name, foul: Foul },
        RecordEnds,
        Forfeited { cause: String },
        Undone { moves: usize },
        Redone,
        PlayingOn,
        BackToGame,
        AnalysisBegun,
        SettingUp,
        SearchingDeeper,
        CommentChanged,
        ScoreReset,
        SearchFailed { search: &'static str, cause: Cause },
        KeptAsCopy { id: String },
        ClockMoved,
        ClockDeleted,
        TooLargeToRestore,
        Verbatim { text: String },
    }

    /// Why a search gave no result. It is a clause.
    Cause {
        CutShort,
        WrongAnswer,
        Reported { text: String },
    }

    /// A problem that lasts until it is mended.
    Alert {
        NoMove { cause: Cause },
        NotSaved { cause: String },
        EarlierNotSaved { cause: String },
    }

    /// Why a command did nothing.
    Refusal {
        GameOver,
        OffBoard,
        Taken,
        Forbidden { foul: Foul },
        ChoiceDue,
        NoChoiceDue,
        AddedAlready,
        OpeningFixed,
        OnlyViewing,
        ComputersMove,
        ComputersMoveHere,
        NothingToUndo,
        NothingToRedo,
        NoSuchMove,
        NoAnalysisInOpening,
        NoHintsInOpening,
        NothingToReview,
        NoBetterMove,
        NoMistakes,
        BadInput { sentence: String },
    }

    /// Why a game could not be opened, read or deleted. It is a clause, as other errors are.
    Failure {
        GameDeleted,
        NoStorage,
        BadLink { cause: String },
        Storage { cause: String },
    }

    /// What the board says under its status.
    Advice {
        Rule { rule: Rule },
        Analysing,
        Viewing,
        StartsVariation,
        KeepsResult,
        KeepOpeningEven,
        WhiteMovesNext,
        SettingUp,
        LookingForHint,
        Hint { cell: String, reason: Reason },
        LookAtMarks,
        Estimate { chance: usize, mark: Mark, line: String },
        Proven { mark: Mark, value: Label },
        ChanceOfX { chance: usize },
        EngineAgrees,
        EnginePrefers { cell: String },
    }

    /// Why a hint's move is good. It follows the move's name in a sentence.
    Reason {
        WinsNow,
        Blocks { line: Label },
        BlocksAndWins { line: Label, plies: usize },
        WinsIn { plies: usize },
        BlocksAndWinsInMoves { line: Label, moves: usize },
        WinsInMoves { moves: usize },
        LosesInMoves { moves: usize },
        Wins,
        Draws,
        LosesIn { plies: usize },
        Loses,
        LooksBest,
    }

    /// What to look for, without the move.
    Nudge {
        Win,
        Block { other: Mark },
        Make { idea: Label },
        CornerTrap { other: Mark },
        Stop { other: Mark, idea: Label },
        PreparesFork,
        Builds,
        Hinders { other: Mark },
        TakesSpace,
    }

    /// What a hint's move does on the board.
    Explanation {
        Win { lines: Label },
        Unstoppable { idea: Label, lines: Label, other: Mark },
        FoulTrap { lines: Label },
        Run { idea: Label, lines: Label, other: Mark },
        Threat { idea: Label, lines: Label, other: Mark },
        Stops { idea: Label, lines: Label, other: Mark },
        CornerTrap { other: Mark },
        PreparesFork { lines: Label },
        Builds { lines: Label },
        Hinders { lines: Label, other: Mark },
    }

    /// What was wrong with a move. It starts a [`Remark`].
    Mistake {
        Forbidden,
        MissedWin,
        MissedBlock,
        LetWinSlip,
        GaveUpDraw,
        PassedUpWin,
        ChanceDrops { judgement: String, before: usize, after: usize },
        InLostGame { mistake: Box<Mistake> },
        LostTheGame { mistake: Box<Mistake> },
        WentWrong { player: Name },
        ProvenLost { player: Name },
    }

    /// What a review says of a move, or of the whole game.
    Remark {
        Mistake { mistake: Mistake },
        PlayInstead { mistake: Mistake, cell: String },
        LooksBetter { mistake: Mistake, cell: String },
        MissedLine { player: Name },
        LeftThreat { player: Name, cell: String },
        Overlooked { player: Name, idea: Label, line: String },
        Allowed { player: Name, idea: Label, line: String },
        AllowedReply { player: Name, line: String },
        BetterMakes { cell: String, idea: Label },
        OnlyMove { player: Name },
        TurningMove { number: usize },
        LostOpening { mark: Mark },
        MayBeEarlier,
        Running,
        Unfinished,
        NoMistake,
        Marked { x: usize, o: usize },
        SearchDeeper,
        LosingMove { number: usize, may_be_earlier: bool },
        LostSince { number: usize, mark: Mark, may_be_earlier: bool },
    }

    /// What the board says during an exercise.
    Feedback {
        NoneForBoard,
        NoneInGame,
        NoneOfTheme,
        OnlyOneMove,
        OnlyOneDefence { other: Mark },
        Defended { cell: String },
        Punished { idea: Label, line: String },
        FromGame { number: usize },
        MoveWas { number: usize, cell: String },
        Checking,
        Right { other: Mark, cell: String },
        Won { theme: &'static str },
        SameAsReview { cell: String },
        AsGoodAsReview { cell: String, found: String },
        Wrong { cell: String, flaw: Flaw },
        Refuted { cell: String, flaw: Flaw, other: Mark, reply: String },
    }

    /// Why a try at an exercise is wrong. It follows the move's name in a sentence.
    Flaw {
        Loses,
        Draws,
        WinsLater,
        NoWinIn { moves: usize },
        NotProven,
        Chance { mark: Mark, chance: usize },
    }
}

impl std::error::Error for Failure {}
