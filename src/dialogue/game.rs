//! The game on a board of any size.

use super::console::Console;
use super::entry::{Entry, Request};
use super::{DialogueError, Screen};
use crate::budget::{Budget, Monitor};
use crate::coach::hint_text;
use crate::controller::{Command, Controller, Effects, Event, Job, Origin, Preferences};
use crate::engine::{Engine, Level};
use crate::game::{First, Game, GameTree, Player, Seat};
use crate::record;
use crate::rules::{Mark, Shape};
use crate::text::{printable, sentence, typed_path};
use std::io::{self, BufRead, Write};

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
    /// The same for our own program, whose games have variations and comments.
    pub(crate) saved: Option<SavedGame>,
}

pub(crate) struct SavedGame {
    pub tree: GameTree,
    pub origin: Origin,
    pub seats: [Seat; 2],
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
    let preferences = Preferences {
        first: settings.first,
        seed: settings.seed,
        base: settings.base,
        ..Preferences::default()
    };
    let mut dialogue = Dialogue {
        console: Console::new(input, output, screen),
        controller: Controller::new(preferences),
        jobs: Vec::new(),
        settings,
    };
    dialogue.run()?;
    Ok(dialogue.controller.game().clone())
}

/// Puts what the controller does into the dialogue's words, and runs its jobs on this thread.
struct Dialogue<'a, R, W> {
    console: Console<'a, R, W>,
    controller: Controller,
    jobs: Vec<Job>,
    settings: Settings,
}

impl<R: BufRead, W: Write> Dialogue<'_, R, W> {
    fn run(&mut self) -> Result<(), DialogueError> {
        self.begin()?;
        loop {
            self.play_out()?;
            let Some(announcement) = self.controller.game().announcement() else {
                return Ok(());
            };
            self.console.say(announcement)?;
            if !self.console.is_interactive() || !self.wants_another()? {
                return Ok(());
            }
            let effects = self.controller.handle(Command::PlayAgain);
            self.announce_toss()?;
            self.tell(effects)?;
        }
    }

    fn begin(&mut self) -> Result<(), DialogueError> {
        let effects = if let Some(saved) = self.settings.saved.take() {
            self.controller
                .resume(saved.tree, saved.origin, saved.seats)
        } else if let Some(game) = self.settings.game.take() {
            self.controller.begin(game)
        } else {
            let person = match self.settings.person.take() {
                Some(person) => person,
                None => self.console.insist("What is your name?", Seat::person)?,
            };
            let shape = self.shape()?;
            let opponent = self.settings.opponent.take();
            let opponent = opponent.unwrap_or(Seat::computer(Level::default()));
            let effects = self.controller.start(shape, [person, opponent]);
            self.announce_toss()?;
            effects
        };
        Ok(self.tell(effects)?)
    }

    fn shape(&mut self) -> Result<Shape, DialogueError> {
        let line = self.settings.line;
        let fit = |shape: Shape| shape.with_line(line.unwrap_or(shape.line()));
        match self.settings.shape {
            Some(shape) => Ok(fit(shape)?),
            None => self
                .console
                .insist("Board size (such as 4 or 6x5; Enter for 3)?", |answer| {
                    fit(if answer.is_empty() {
                        Shape::CLASSIC
                    } else {
                        answer.parse()?
                    })
                }),
        }
    }

    fn announce_toss(&mut self) -> io::Result<()> {
        if self.settings.first != First::Coin {
            return Ok(());
        }
        let game = self.controller.game();
        let first = mention(game.seat(game.start().turn()));
        self.console
            .say(format_args!("Coin toss: {first} moves first."))
    }

    /// Until the game ends, the person quits or the computer cannot go on.
    fn play_out(&mut self) -> Result<(), DialogueError> {
        loop {
            while let Some(job) = self.jobs.pop() {
                self.run_job(&job)?;
            }
            let game = self.controller.game();
            if game.outcome().is_some() || game.awaits_computer() {
                return Ok(());
            }
            let turn = game.position().turn();
            let prompt = format!(
                "{} ({turn}), your move (row column):",
                game.seat(turn).name()
            );
            let command =
                match self
                    .console
                    .entry(&prompt, game.board(), self.settings.base, true)?
                {
                    Entry::Move(cell) => Command::play(cell),
                    Entry::Request(Request::Hint) => Command::Hint,
                    Entry::Request(Request::Undo) => Command::Undo,
                    Entry::Request(Request::Redo) => Command::Redo,
                    Entry::Request(Request::Resign) => Command::Resign,
                    Entry::Request(Request::Quit) => return Ok(self.console.say("Goodbye.")?),
                    Entry::Request(Request::Help) => {
                        self.help()?;
                        continue;
                    }
                    Entry::Request(Request::Save(file)) => {
                        self.save(&file)?;
                        continue;
                    }
                };
            let effects = self.controller.handle(command);
            self.tell(effects)?;
        }
    }

    fn run_job(&mut self, job: &Job) -> io::Result<()> {
        let Settings {
            player,
            seed,
            budget,
            ..
        } = &mut self.settings;
        let answer = job.task.run(budget, |turn| {
            let level = turn.level();
            // An engine that first moves in a later game is seeded as that game's coin was.
            let seed = seed.wrapping_add(turn.game_number - 1);
            let engine = || Box::new(Engine::new(level, seed).with_budget(budget.clone())) as _;
            player
                .get_or_insert_with(engine)
                .answer(&turn.position, &Monitor::default())
        });
        let effects = self.controller.finish(job.id, answer);
        if let Some(Event::Moved(cell)) = effects.event {
            self.console.observe(&self.controller, effects.keep);
            self.console.announce_reply(cell, self.settings.base)?;
            self.jobs.extend(effects.jobs);
            return self.show();
        }
        self.tell(effects)
    }

    fn tell(&mut self, effects: Effects) -> io::Result<()> {
        self.console.observe(&self.controller, effects.keep);
        self.jobs.extend(effects.jobs);
        let game = self.controller.game();
        match effects.event {
            None => Ok(()),
            Some(Event::Began) if self.console.is_interactive() => {
                let line = game.start().shape().line();
                self.console.say(format_args!(
                    "Get {line} in a row. Type a row and a column, or help."
                ))?;
                self.show()
            }
            Some(Event::Began | Event::Moved(_) | Event::Undone | Event::Redone) => self.show(),
            Some(Event::Resigned) => {
                self.console.notify(game)?;
                let name = game.seat(game.position().turn()).name();
                self.console.say(format_args!("{name} resigns."))
            }
            Some(Event::Forfeited(cause)) => {
                self.console
                    .say(format_args!("The computer has forfeited: {cause}."))?;
                self.console.notify(game)
            }
            Some(Event::Stalled(cause)) => self
                .console
                .say(format_args!("The computer gave no move: {cause}.")),
            Some(Event::Hinted(hint)) => self.console.say(hint_text(&hint, self.settings.base)),
            Some(Event::Refused(reason)) => self.console.say(sentence(reason)),
        }
    }

    fn show(&mut self) -> io::Result<()> {
        let game = self.controller.game();
        self.console.show(game, game.board().to_string())
    }

    fn help(&mut self) -> io::Result<()> {
        let line = self.controller.game().start().shape().line();
        let base = self.settings.base;
        self.console.say(format_args!(
            "Get {line} in a row, across, down or diagonally.\n\
             Type a row and then a column: {base} {base} is the top left.\n\
             {HELP}"
        ))
    }

    fn save(&mut self, file: &str) -> io::Result<()> {
        if file.is_empty() {
            return self.console.say("Name the file too, as in: save game.ttt");
        }
        let (path, line) = (typed_path(file), self.controller.current_line());
        let save = |()| record::save_tree(&path, &line).map_err(|error| error.to_string());
        match self.console.screen.check_save(&path, &line).and_then(save) {
            Ok(()) => self
                .console
                .say(format_args!("Saved to {}.", printable(file))),
            Err(error) => self.console.say(format_args!("Could not save {error}.")),
        }
    }

    fn wants_another(&mut self) -> Result<bool, DialogueError> {
        let (game, score) = (self.controller.game(), self.controller.score());
        let [x, o] =
            Mark::BOTH.map(|mark| format!("{} {}", mention(game.seat(mark)), score.wins(mark)));
        self.console
            .say(format_args!("Score: {x}, {o}, draws {}.", score.draws()))?;
        loop {
            let answer = match self.console.ask("Play again? (y/n, or save FILE)") {
                Err(DialogueError::InputEnded) => return Ok(false),
                answer => answer?.unwrap_or_default(),
            };
            match (answer.to_lowercase().as_str(), Request::parse(&answer)) {
                ("y" | "yes", _) => return Ok(true),
                ("n" | "no", _) | (_, Some(Request::Quit)) => return Ok(false),
                (_, Some(Request::Save(file))) => self.save(&file)?,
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
