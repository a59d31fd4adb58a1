//! The classic 3×3 game's board object. [`play_classic`](crate::dialogue::play_classic) is its
//! dialogue.

mod code;

pub use code::{CodeError, SECURITY_CODE};

use crate::controller::{Answer, Command, Event, Job, Preferences, Task};
use crate::store::Host;
use pollster::FutureExt;
use std::fmt;
use tictactoe_game::{Game, Player, Seat};
use tictactoe_rules::{Cell, Mark, Position, Shape};
use tictactoe_search::budget::Monitor;
use tictactoe_search::engine::{Engine, Level};

/// Player 1 is X and moves first; player 2 is O.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerNumber {
    /// X.
    One,
    /// O.
    Two,
}

/// A 3×3 board for a person and the computer. It displays as the grid with `X` and `O`.
///
/// It does not make the two take turns; the dialogue does.
pub struct ClassicBoard {
    host: Host,
    computer: Mark,
    player: Box<dyn Player>,
}

impl ClassicBoard {
    /// An empty board on which the computer, playing `casual`, is player 1 or 2.
    ///
    /// The security code is a format check that protects nothing: see [`CodeError`] for its rules.
    ///
    /// ```
    /// use tictactoe::classic::{ClassicBoard, CodeError, PlayerNumber, SECURITY_CODE};
    /// assert!(ClassicBoard::new(SECURITY_CODE, PlayerNumber::Two).is_ok());
    /// assert_eq!(ClassicBoard::new(2024, PlayerNumber::Two).unwrap_err(), CodeError::Length);
    /// ```
    pub fn new(security_code: u64, computer: PlayerNumber) -> Result<ClassicBoard, CodeError> {
        code::check(security_code)?;
        let computer = if computer == PlayerNumber::One {
            Mark::X
        } else {
            Mark::O
        };
        let mut game = Game::new(
            Position::start(Shape::CLASSIC, Mark::X),
            Seat::default(),
            Seat::default(),
        );
        game.set_seat(computer, Seat::computer(Level::Casual));
        let mut board = ClassicBoard {
            host: Host::new(Preferences::default(), None),
            computer,
            player: Box::new(Engine::new(Level::Casual, security_code)),
        };
        board.begin(game);
        Ok(board)
    }

    /// The same board with another level, seed or program making the computer's moves.
    #[must_use]
    pub fn with_player(self, player: Box<dyn Player>) -> ClassicBoard {
        ClassicBoard { player, ..self }
    }

    /// Moves the game to `host`, which may keep it, and says who the computer is.
    #[doc(hidden)]
    pub fn on_host(mut self, host: Host, opponent: Seat) -> ClassicBoard {
        let mut game = self.game().clone();
        game.set_seat(self.computer, opponent);
        self.host = host;
        self.begin(game);
        self
    }

    fn begin(&mut self, game: Game) {
        self.host.begin(game).block_on();
    }

    /// Plays the person's mark, counting from 0. False, and no change, if the cell is outside the
    /// board or taken, or the game is over.
    ///
    /// ```
    /// # use tictactoe::classic::*;
    /// let mut board = ClassicBoard::new(SECURITY_CODE, PlayerNumber::Two)?;
    /// assert!(board.set_value(0, 2));
    /// assert!(!board.set_value(0, 2) && !board.set_value(-1, 0) && !board.set_value(0, 3));
    /// # Ok::<(), CodeError>(())
    /// ```
    pub fn set_value(&mut self, row: i32, col: i32) -> bool {
        let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else {
            return false;
        };
        self.play_person(Cell::new(row, col)).is_some()
    }

    /// `None` if the move is refused.
    pub(crate) fn play_person(&mut self, cell: Cell) -> Option<Event> {
        self.game().board().check_free(cell).ok()?;
        self.give_turn(self.computer.other())?;
        self.host.handle(Command::play(cell)).block_on()
    }

    /// Plays the computer's mark; false if it made no move.
    ///
    /// ```
    /// # use tictactoe::classic::*;
    /// let mut board = ClassicBoard::new(SECURITY_CODE, PlayerNumber::One)?;
    /// assert!(board.computers_turn());
    /// assert!(board.to_string().contains('X'));
    /// # Ok::<(), CodeError>(())
    /// ```
    pub fn computers_turn(&mut self) -> bool {
        matches!(self.play_computer(), Some(Event::Moved(_)))
    }

    /// `None` if the game is over.
    pub(crate) fn play_computer(&mut self) -> Option<Event> {
        self.give_turn(self.computer)?;
        let Job {
            id,
            task: Task::Think(turn),
        } = self.host.take_jobs().pop()?
        else {
            return None;
        };
        let answer = self.player.act(&turn.game, &Monitor::default());
        self.host.finish(id, Answer::Move(answer)).block_on()
    }

    /// A side that moves twice begins a game from the board as it stands. `None` if the game is
    /// over.
    fn give_turn(&mut self, mark: Mark) -> Option<()> {
        let game = self.game();
        if game.outcome().is_some() {
            return None;
        }
        if game.position().turn() != mark {
            let [x, o] = game.seats().clone();
            self.begin(Game::new(Position::new(game.board().clone(), mark), x, o));
        }
        Some(())
    }

    /// Whether a row, a column or a diagonal is complete.
    ///
    /// ```
    /// # use tictactoe::classic::*;
    /// let mut board = ClassicBoard::new(SECURITY_CODE, PlayerNumber::Two)?;
    /// board.set_value(0, 2);
    /// board.set_value(1, 1);
    /// assert!(!board.has_winner());
    /// board.set_value(2, 0);
    /// assert!(board.has_winner());
    /// # Ok::<(), CodeError>(())
    /// ```
    pub fn has_winner(&self) -> bool {
        self.winner().is_some()
    }

    /// The mark that has a line.
    ///
    /// ```
    /// # use tictactoe::classic::*;
    /// let mut board = ClassicBoard::new(SECURITY_CODE, PlayerNumber::One)?;
    /// assert!((0..3).all(|col| board.set_value(1, col)));
    /// assert_eq!(board.winner(), Some(tictactoe::Mark::O));
    /// # Ok::<(), CodeError>(())
    /// ```
    pub fn winner(&self) -> Option<Mark> {
        self.game().board().winner()
    }

    /// False once the board is full.
    ///
    /// ```
    /// # use tictactoe::classic::*;
    /// assert!(ClassicBoard::new(SECURITY_CODE, PlayerNumber::Two)?.has_squares_available());
    /// # Ok::<(), CodeError>(())
    /// ```
    pub fn has_squares_available(&self) -> bool {
        !self.game().board().is_full()
    }

    /// True while the board is empty.
    ///
    /// ```
    /// # use tictactoe::classic::*;
    /// let mut board = ClassicBoard::new(SECURITY_CODE, PlayerNumber::Two)?;
    /// assert!(board.is_first_play());
    /// board.set_value(1, 1);
    /// assert!(!board.is_first_play());
    /// # Ok::<(), CodeError>(())
    /// ```
    pub fn is_first_play(&self) -> bool {
        self.game().board().is_empty()
    }

    pub(crate) fn game(&self) -> &Game {
        self.host.controller().game()
    }

    /// The host that runs the game.
    #[doc(hidden)]
    pub fn host(&mut self) -> &mut Host {
        &mut self.host
    }
}

impl fmt::Display for ClassicBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.game().board().to_string().to_ascii_uppercase())
    }
}

impl fmt::Debug for ClassicBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassicBoard")
            .field("game", self.game())
            .field("computer", &self.computer)
            .finish_non_exhaustive()
    }
}
