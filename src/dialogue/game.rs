//! The game on a board of any size.

use super::console::Console;
use super::entry::{Command, Entry};
use super::{DialogueError, Screen};
use crate::budget::{Budget, Monitor};
use crate::coach::hint;
use crate::engine::{Engine, Level};
use crate::game::{First, Game, Player, Role, Score, Seat};
use crate::record;
use crate::rules::{Mark, Position, Shape};
use crate::text::{printable, typed_path};
use std::io::{BufRead, Write};

const HELP: &str = "\
In place of a move you can type:
  hint       a good move, and why
  undo       go back to your previous turn
  redo       play again what you undid
  save FILE  save the game, to go on later with --load FILE
  resign     give up
  quit       leave";

/// What is decided before the dialogue starts. The default asks for everything and plays `casual`.
#[derive(Default)]
#[non_exhaustive]
pub struct Settings {
    /// The person, who plays x. If `None`, their name is asked for.
    pub person: Option<Seat>,
    /// Who plays o; `casual` if `None`.
    pub opponent: Option<Seat>,
    /// Moves for a side that is not a person. If `None`, our engine does, at that seat's level.
    pub player: Option<Box<dyn Player>>,
    /// The board. If `None`, its size is asked for.
    pub shape: Option<Shape>,
    /// The line length, in place of the board's own.
    pub line: Option<usize>,
    /// Who starts.
    pub first: First,
    /// The number of the first row and column.
    pub base: usize,
    /// For the coin and our engine.
    pub seed: u64,
    /// For each of our engine's moves, and each hint.
    pub budget: Budget,
    /// A game to go on with, whose players and board replace those above.
    pub game: Option<Game>,
}

/// Plays the whole dialogue, and returns the last game as it stood at its end or at `quit`.
///
/// ```
/// use tictactoe::dialogue::{Plain, Settings, play};
/// use tictactoe::{First, Mark, Outcome, Seat};
/// let mut settings = Settings::default();
/// settings.opponent = Some(Seat::second_person());
/// settings.first = First::Mark(Mark::X);
///
/// let mut output = Vec::new();
/// let game = play(&b"Ada\n2\n0 0\n1 1\n0 1\n"[..], &mut output, &mut Plain, settings)?;
/// assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
/// assert!(String::from_utf8(output)?.ends_with("Ada wins!\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play(
    input: impl BufRead,
    output: impl Write,
    screen: &mut dyn Screen,
    settings: Settings,
) -> Result<Game, DialogueError> {
    Dialogue {
        console: Console::new(input, output, screen),
        settings,
    }
    .run()
}

struct Dialogue<'a, R, W> {
    console: Console<'a, R, W>,
    settings: Settings,
}

impl<R: BufRead, W: Write> Dialogue<'_, R, W> {
    fn run(mut self) -> Result<Game, DialogueError> {
        let mut game = self
            .settings
            .game
            .take()
            .map_or_else(|| self.first_game(), Ok)?;
        let mut score = Score::default();
        loop {
            self.play_out(&mut game)?;
            let Some((outcome, announcement)) = game.outcome().zip(game.announcement()) else {
                return Ok(game);
            };
            self.console.say(announcement)?;
            score.record(outcome);
            if !self.console.is_interactive() || !self.wants_another(&game, score)? {
                return Ok(game);
            }
            self.settings.seed = self.settings.seed.wrapping_add(1);
            game = self.new_game(
                game.start().shape(),
                Mark::BOTH.map(|mark| game.seat(mark).clone()),
            )?;
        }
    }

    fn first_game(&mut self) -> Result<Game, DialogueError> {
        let person = self.settings.person.take().map_or_else(
            || self.console.insist("What is your name?", Seat::person),
            Ok,
        )?;
        let line = self.settings.line;
        let fit = |shape: Shape| shape.with_line(line.unwrap_or(shape.line()));
        let shape = match self.settings.shape {
            Some(shape) => fit(shape)?,
            None => {
                self.console
                    .insist("Board size (such as 4 or 6x5; Enter for 3)?", |answer| {
                        fit(if answer.is_empty() {
                            Shape::CLASSIC
                        } else {
                            answer.parse()?
                        })
                    })?
            }
        };
        let opponent = self
            .settings
            .opponent
            .take()
            .unwrap_or(Seat::computer(Level::default()));
        self.new_game(shape, [person, opponent])
    }

    fn new_game(&mut self, shape: Shape, seats: [Seat; 2]) -> Result<Game, DialogueError> {
        let first = self.settings.first.decide(self.settings.seed);
        if self.settings.first == First::Coin {
            self.console.say(format_args!(
                "Coin toss: {} moves first.",
                mention(&seats[first.index()])
            ))?;
        }
        let [x, o] = seats;
        Ok(Game::new(Position::start(shape, first), x, o))
    }

    /// Until the game ends or the person quits.
    fn play_out(&mut self, game: &mut Game) -> Result<(), DialogueError> {
        if self.console.is_interactive() {
            let line = game.start().shape().line();
            self.console.say(format_args!(
                "Get {line} in a row. Type a row and a column, or help."
            ))?;
        }
        self.show(game)?;
        while game.outcome().is_none() {
            if game.awaits_computer() {
                self.computers_turn(game)?;
                continue;
            }
            let turn = game.position().turn();
            let prompt = format!(
                "{} ({turn}), your move (row column):",
                game.seat(turn).name()
            );
            match self
                .console
                .entry(&prompt, game.board(), self.settings.base, true)?
            {
                Entry::Move(cell) => {
                    game.play(cell)
                        .expect("the entry was checked against this board");
                    self.show(game)?;
                }
                Entry::Command(Command::Quit) => return Ok(self.console.say("Goodbye.")?),
                Entry::Command(command) => self.obey(command, game)?,
            }
        }
        Ok(())
    }

    fn show(&mut self, game: &Game) -> std::io::Result<()> {
        self.console.show(game, game.board().to_string())
    }

    fn computers_turn(&mut self, game: &mut Game) -> std::io::Result<()> {
        let Settings {
            player,
            seed,
            budget,
            ..
        } = &mut self.settings;
        let level = if let Role::Computer(level) = game.seat(game.position().turn()).role() {
            level
        } else {
            Level::default()
        };
        let player = player
            .get_or_insert_with(|| Box::new(Engine::new(level, *seed).with_budget(budget.clone())));
        match game.accept(player.answer(game.position(), &Monitor::default())) {
            Ok(cell) => self
                .console
                .announce_reply(cell, self.settings.base)
                .and_then(|()| self.show(game)),
            Err(forfeit) => {
                self.console
                    .say(format_args!("The computer has forfeited: {forfeit}."))?;
                self.console.notify(game)
            }
        }
    }

    fn obey(&mut self, command: Command, game: &mut Game) -> std::io::Result<()> {
        let base = self.settings.base;
        let reply = match command {
            Command::Undo if game.undo() => return self.show(game),
            Command::Redo if game.redo() => return self.show(game),
            Command::Undo => "There is nothing to undo.".to_owned(),
            Command::Redo => "There is nothing to redo.".to_owned(),
            Command::Hint => {
                hint(game.position(), &self.settings.budget).map_or(String::new(), |hint| {
                    format!(
                        "Hint: {} {} {}.",
                        hint.cell().row + base,
                        hint.cell().col + base,
                        hint.reason(base)
                    )
                })
            }
            Command::Save(file) if file.is_empty() => {
                "Name the file too, as in: save game.ttt".to_owned()
            }
            Command::Save(file) => match record::save(&typed_path(&file), game) {
                Ok(()) => format!("Saved to {}.", printable(&file)),
                Err(error) => format!("Could not save {error}."),
            },
            Command::Resign => {
                let reply = format!("{} resigns.", game.seat(game.position().turn()).name());
                game.resign();
                self.console.notify(game)?;
                reply
            }
            Command::Help | Command::Quit => {
                let line = game.start().shape().line();
                format!(
                    "Get {line} in a row, across, down or diagonally.\nType a row and then a column: {base} {base} is the top left.\n{HELP}"
                )
            }
        };
        self.console.say(reply)
    }

    fn wants_another(&mut self, game: &Game, score: Score) -> Result<bool, DialogueError> {
        let [x, o] =
            Mark::BOTH.map(|mark| format!("{} {}", mention(game.seat(mark)), score.wins(mark)));
        self.console
            .say(format_args!("Score: {x}, {o}, draws {}.", score.draws()))?;
        loop {
            let answer = match self.console.ask("Play again? (y/n, or save FILE)") {
                Err(DialogueError::InputEnded) => return Ok(false),
                answer => answer?.unwrap_or_default(),
            };
            match (answer.to_lowercase().as_str(), Command::parse(&answer)) {
                ("y" | "yes", _) => return Ok(true),
                ("n" | "no", _) | (_, Some(Command::Quit)) => return Ok(false),
                (_, Some(save @ Command::Save(_))) => self.obey(save, &mut game.clone())?,
                _ => self.console.say("Please answer y or n.")?,
            }
        }
    }
}

/// A player in the middle of a sentence.
fn mention(seat: &Seat) -> &str {
    if seat.is_person() {
        seat.name()
    } else {
        "the computer"
    }
}
