//! The game on a board of any size.

use super::console::Console;
use super::entry::{Entry, MoveForm, Request};
use super::words::{self, mention};
use super::{DialogueError, Screen};
use crate::controller::{Command, Event, Job, Preferences, Task};
use crate::store::{Host, Saved};
use pollster::FutureExt;
use std::io::{self, BufRead, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use tictactoe_coach::hint_text;
use tictactoe_game::record;
use tictactoe_game::{Concession, First, Game, Player, Seat, Stage};
use tictactoe_rules::{BoardOptions, Mark, Notation, Rule, Shape};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, Level};
use tictactoe_text::{printable, typed_path};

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
    /// The rule, in place of the board's own. Unless it is freestyle, the line length is then 5 and
    /// the size 15 by default.
    pub rule: Option<Rule>,
    /// Who starts.
    pub first: First,
    /// The number of the first row and column.
    pub base: usize,
    /// The seed of the coin toss and of our engine.
    pub seed: u64,
    /// The budget for each of our engine's moves, and for each hint.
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
    let preferences = Preferences {
        first: settings.first,
        seed: settings.seed,
        base: settings.base,
        ..Preferences::default()
    };
    let mut host = Host::new(preferences.for_console(), None);
    play_on_host(input, output, screen, settings, &mut host, None)?;
    Ok(host.controller().game().clone())
}

/// Plays the dialogue with the preferences and the storage of `host`. It goes on with the `saved`
/// game, if there is one, with those seats playing.
pub fn play_on_host(
    input: impl BufRead,
    output: impl Write,
    screen: &mut dyn Screen,
    settings: Settings,
    host: &mut Host,
    saved: Option<(Saved, [Seat; 2])>,
) -> Result<(), DialogueError> {
    let mut dialogue = Dialogue {
        console: Console::new(input, output, screen),
        host,
        settings,
    };
    match dialogue.begin(saved)? {
        Continue(()) => dialogue.run(),
        Break(()) => Ok(dialogue.console.say(words::GOODBYE)?),
    }
}

/// Puts what the controller does into the dialogue's words, and runs its jobs on this thread.
struct Dialogue<'a, R, W> {
    console: Console<'a, R, W>,
    host: &'a mut Host,
    settings: Settings,
}

impl<R: BufRead, W: Write> Dialogue<'_, R, W> {
    fn run(&mut self) -> Result<(), DialogueError> {
        loop {
            self.play_out()?;
            let game = self.host.controller().game();
            let is_here = self.host.controller().is_playing();
            let Some(announcement) = game.announcement().filter(|_| is_here) else {
                return Ok(());
            };
            // A resignation or a forfeit was printed when it happened.
            let is_told = matches!(
                game.concession(),
                Some((_, Concession::Resigned | Concession::Forfeited))
            );
            if let Some(reason) = tictactoe_messages::reason_for_end(game).filter(|_| !is_told) {
                self.console.say(reason)?;
            }
            self.console.say(announcement)?;
            if !self.console.is_interactive() || !self.wants_another()? {
                return Ok(());
            }
            let event = self.host.handle(Command::PlayAgain).block_on();
            self.announce_toss()?;
            self.tell(event)?;
        }
    }

    /// Breaks if the person quits at one of the first questions.
    fn begin(
        &mut self,
        saved: Option<(Saved, [Seat; 2])>,
    ) -> Result<ControlFlow<()>, DialogueError> {
        if let Some((saved, seats)) = saved {
            self.host.resume(saved, seats).block_on();
        } else if let Some(game) = self.settings.game.take() {
            self.host.begin(game).block_on();
        } else {
            let person = match self.settings.person.take() {
                None => self.console.ask_until_valid(
                    "What is your name?",
                    words::NAME_HELP,
                    Seat::person,
                )?,
                given => given,
            };
            let Some(person) = person else {
                return Ok(Break(()));
            };
            let Some(shape) = self.shape()? else {
                return Ok(Break(()));
            };
            let opponent = self.settings.opponent.take();
            let opponent = opponent.unwrap_or(Seat::computer(Level::default()));
            self.host.start(shape, [person, opponent]).block_on();
            self.announce_toss()?;
        }
        self.tell(Some(Event::Began))?;
        Ok(Continue(()))
    }

    /// Returns `None` if the person quits.
    fn shape(&mut self) -> Result<Option<Shape>, DialogueError> {
        let Settings {
            shape, line, rule, ..
        } = self.settings;
        let Preferences { terms, program, .. } = self.host.controller().preferences().clone();
        let given = |size| BoardOptions { size, line, rule };
        if let Some(shape) = shape {
            let own = BoardOptions::from(shape);
            // A rule that is given brings its own line length.
            let keeps_line = rule.is_none_or(|rule| rule == shape.rule());
            let line = line.or(own.line.filter(|_| keeps_line));
            return Ok(Some(
                BoardOptions {
                    line,
                    rule: rule.or(own.rule),
                    ..own
                }
                .shape()?,
            ));
        }
        let is_five = !rule.unwrap_or_default().is_freestyle() || terms.swap2.is_some();
        let prompt = if is_five {
            "Board size (such as 19 or 15x20; Enter for 15)?"
        } else {
            "Board size (such as 4 or 6x5; Enter for 3)?"
        };
        self.console.ask_until_valid(
            prompt,
            words::SIZE_HELP,
            |answer| -> Result<Shape, Box<dyn std::error::Error>> {
                let given = given((!answer.is_empty()).then(|| answer.parse()).transpose()?);
                let shape = if is_five {
                    given.five_in_a_row()?
                } else {
                    given.shape()?
                };
                terms.check(shape)?;
                if let Some(program) = &program {
                    (program.check)(shape)?;
                }
                Ok(shape)
            },
        )
    }

    fn announce_toss(&mut self) -> io::Result<()> {
        if self.settings.first != First::Coin {
            return Ok(());
        }
        let game = self.host.controller().game();
        let first = mention(game.seat(game.start().turn()));
        self.console
            .say(format_args!("Coin toss: {first} moves first."))
    }

    /// Plays until the game ends, the person quits or the computer cannot go on.
    fn play_out(&mut self) -> Result<(), DialogueError> {
        loop {
            while let Some(job) = self.host.take_jobs().pop() {
                self.run_job(&job)?;
            }
            let game = self.host.controller().game();
            if game.outcome().is_some()
                || game.awaits_computer()
                || !self.host.controller().is_playing()
            {
                return Ok(());
            }
            let command = match self.ask_person()? {
                None => continue,
                Some(Entry::Move(cell)) => Command::play(cell),
                Some(Entry::Request(request)) => match request {
                    Request::Choose(choice) => Command::Choose { choice },
                    Request::Hint => Command::Hint,
                    Request::Undo => Command::Undo,
                    Request::Redo => Command::Redo,
                    Request::Resign => Command::Resign,
                    Request::Quit => return Ok(self.console.say(words::GOODBYE)?),
                    Request::Help => {
                        self.console.say(words::help(self.host.controller()))?;
                        continue;
                    }
                    Request::Save(file) => match self.save(&file)? {
                        Continue(()) => continue,
                        Break(()) => return Ok(self.console.say(words::GOODBYE)?),
                    },
                },
            };
            let event = self.host.handle(command).block_on();
            self.tell(event)?;
        }
    }

    /// `None` if there is nothing to act on, because the clock has stopped in the meantime.
    fn ask_person(&mut self) -> Result<Option<Entry>, DialogueError> {
        if let Some(clocks) = words::clocks(self.host.controller()) {
            self.console.say(clocks)?;
        }
        let (prompt, preferences) = (
            words::prompt(self.host.controller()),
            self.host.controller().preferences(),
        );
        let form = MoveForm {
            base: preferences.base,
            notation: preferences.notation.unwrap_or(Notation::Numbers),
            takes_commands: true,
        };
        loop {
            let deadline = self.host.time_to_tick();
            self.console.screen.set_deadline(deadline);
            let game = self.host.controller().game();
            let entry = match game.stage() {
                Stage::Choose { .. } => self
                    .console
                    .choice(&prompt, &words::help(self.host.controller())),
                _ => self.console.entry(&prompt, game.board(), form),
            };
            self.console.screen.set_deadline(None);
            let is_waiting = deadline.is_some()
                && matches!(&entry, Err(DialogueError::Io(error)) if error.kind() == io::ErrorKind::TimedOut);
            if self.has_clock_stopped()? {
                return Ok(None);
            } else if !is_waiting {
                return entry.map(Some);
            }
        }
    }

    /// Brings the clock up to now, and says so if time has run out or the game has moved elsewhere.
    fn has_clock_stopped(&mut self) -> io::Result<bool> {
        let was_running = self.host.controller().time_to_act().is_some();
        self.host.tick().block_on();
        let has_stopped = was_running && self.host.controller().time_to_act().is_none();
        if has_stopped {
            self.console.abandon_question()?;
            self.console.observe(self.host);
            self.console.notify(self.host.controller().game())?;
        }
        Ok(has_stopped)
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
                .act(&turn.game, &Monitor::default())
        });
        if self.has_clock_stopped()? {
            return Ok(());
        }
        let event = self.host.finish(job.id, answer).block_on();
        if let Some(Event::Moved(cell)) = event {
            self.console.observe(self.host);
            self.console
                .announce_reply(cell, self.host.controller().labels())?;
            return self.show();
        }
        if event.is_none() && matches!(job.task, Task::Think(_)) {
            // Another process has played on in this game, and the board now shows its moves.
            self.console.observe(self.host);
            return self.show();
        }
        self.tell(event)
    }

    fn tell(&mut self, event: Option<Event>) -> io::Result<()> {
        self.console.observe(self.host);
        let game = self.host.controller().game();
        match event {
            None => Ok(()),
            Some(Event::Began) => {
                if let Some(level) = words::auto_level(self.host.controller()) {
                    // The last game's engine may have had another level.
                    self.settings.player = None;
                    self.console.say(level)?;
                }
                if self.console.is_interactive() {
                    self.console.say(words::welcome(self.host.controller()))?;
                }
                self.show()
            }
            Some(Event::Moved(_) | Event::Undone | Event::Redone) => self.show(),
            Some(Event::Swap2(news)) => {
                self.console.say(news)?;
                self.show()
            }
            Some(Event::TimedOut) => self.console.notify(game),
            Some(Event::Resigned) => {
                self.console.notify(game)?;
                let name = game.seat(game.actor()).name();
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
            Some(Event::Hinted(hint)) => self
                .console
                .say(hint_text(&hint, self.host.controller().labels())),
            Some(Event::Refused(reason)) => self.console.say(reason),
        }
    }

    fn show(&mut self) -> io::Result<()> {
        let game = self.host.controller().game();
        self.console.show(game, game.board().to_string())?;
        tictactoe_messages::pass_notice(game).map_or(Ok(()), |notice| self.console.say(notice))
    }

    /// `request` is the name of a file, which may follow `--force`. It breaks if the person quits.
    fn save(&mut self, request: &str) -> Result<ControlFlow<()>, DialogueError> {
        let (is_forced, file) = match request.split_once(' ').unwrap_or((request, "")) {
            ("--force", file) => (true, file.trim().trim_matches(['"', '\''])),
            _ => (false, request),
        };
        if file.is_empty() {
            self.console
                .say("Name the file too, as in: save game.ttt")?;
            return Ok(Continue(()));
        }
        let (path, line) = (typed_path(file), self.host.controller().current_line());
        let write = || record::save_tree_over(&path, &line).map_err(|error| error.to_string());
        let saved = match record::PendingSave::new(&path, &line).and_then(|save| save.loss()) {
            Err(error) => Err(error.to_string()),
            Ok(Some(loss)) if !is_forced => match self.wants_to_replace(file, loss)? {
                None => return Ok(Break(())),
                Some(true) => write(),
                Some(false) => Err(printable(&format!(
                    "{file}: {loss}, so it is left alone; `save --force {file}` replaces it"
                ))),
            },
            Ok(_) => write(),
        };
        self.console
            .say(record::report_on_saving(file, &line, saved))?;
        Ok(Continue(()))
    }

    /// Returns `None` if the person quits. Over a pipe nothing is asked, since the next line is meant
    /// as a move.
    fn wants_to_replace(&mut self, file: &str, loss: &str) -> Result<Option<bool>, DialogueError> {
        if !self.console.is_interactive() {
            return Ok(Some(false));
        }
        let question = format!("{}: {loss}. Replace it? (y/n)", printable(file));
        let answer = self.console.ask_with_help(&question, words::REPLACE_HELP)?;
        Ok(answer.map(|answer| {
            matches!(
                answer.unwrap_or_default().to_lowercase().as_str(),
                "y" | "yes"
            )
        }))
    }

    fn wants_another(&mut self) -> Result<bool, DialogueError> {
        let (game, score) = (
            self.host.controller().game(),
            self.host.controller().score(),
        );
        let [x, o] =
            Mark::BOTH.map(|mark| format!("{} {}", mention(game.seat(mark)), score.wins(mark)));
        self.console
            .say(format_args!("Score: {x}, {o}, draws {}.", score.draws()))?;
        loop {
            let question = "Play again? (y/n, or save FILE)";
            let answer = match self.console.ask_with_help(question, words::PLAY_AGAIN_HELP) {
                Ok(None) | Err(DialogueError::InputEnded) => return Ok(false),
                Ok(Some(answer)) => answer.unwrap_or_default(),
                Err(error) => return Err(error),
            };
            match (answer.to_lowercase().as_str(), Request::parse(&answer)) {
                ("y" | "yes", _) => return Ok(true),
                ("n" | "no", _) => return Ok(false),
                (_, Some(Request::Save(file))) => {
                    if self.save(&file)?.is_break() {
                        return Ok(false);
                    }
                }
                _ => self.console.say("Please answer y or n.")?,
            }
        }
    }
}
