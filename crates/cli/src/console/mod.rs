//! The two console games on the real standard input and output.

mod storage;
mod timed;

use crate::args::{self, ClassicArgs, Opponent};
use crate::disk::Store;
use crate::drawing::Drawing;
use crate::input::{is_on_a_terminal, stdin};
use crate::interrupt;
use crate::output::{has_colour, say, warn};
use crate::setup::{Setup, open_store};
use crate::web::FollowServer;
use anyhow::ensure;
use pollster::FutureExt;
use std::io::{self, BufRead, IsTerminal};
use std::time::{Duration, Instant};
use storage::ConsoleStorage;
use tictactoe_app::classic::{ClassicBoard, PlayerNumber, SECURITY_CODE};
use tictactoe_app::controller::{Controller, Preferences};
use tictactoe_app::dialogue::{self, Screen, Settings};
use tictactoe_app::store::Host;
use tictactoe_arena::PlayerSpec;
use tictactoe_coach::auto_level;
use tictactoe_game::{Game, Seat};
use tictactoe_rules::{BoardOptions, Labels, Rule, Shape};
use timed::{SharedDeadline, TimedInput};

struct Terminal {
    /// How to draw the board, or `None` for the bare grid.
    drawing: Option<Drawing>,
    follow_server: Option<FollowServer>,
    deadline: SharedDeadline,
    /// The board's flags, kept until the person has entered a size. The line length may then need a
    /// note.
    size_flags: Option<BoardOptions>,
}

impl Terminal {
    fn new(drawing: Drawing, plain: bool) -> Terminal {
        Terminal {
            drawing: (io::stdout().is_terminal() && !plain).then_some(drawing),
            follow_server: None,
            deadline: SharedDeadline::default(),
            size_flags: None,
        }
    }
}

/// Games are kept on a terminal, and not over a pipe.
fn new_host(preferences: Preferences, store: impl FnOnce() -> Store) -> Host {
    let storage = is_on_a_terminal().then(|| Box::new(ConsoleStorage::new(store())) as _);
    Host::new(preferences, storage)
}

/// Stops the clock, and tries once more what could not be saved.
fn close(host: &mut Host) {
    host.close();
    if let Some(problem) = host.flush().block_on() {
        warn(problem);
    }
}

impl Screen for Terminal {
    fn is_interactive(&self) -> bool {
        is_on_a_terminal()
    }

    fn draw(&self, game: &Game, bare: String) -> String {
        match &self.drawing {
            Some(drawing) => format!("\n{}\n", drawing.game(game)),
            None => bare,
        }
    }

    fn set_deadline(&mut self, time: Option<Duration>) {
        self.deadline
            .set(time.and_then(|time| Instant::now().checked_add(time)));
    }

    fn observe(&mut self, controller: &Controller) {
        let shape = controller.game().start().shape();
        if let Some(note) = self
            .size_flags
            .take()
            .and_then(|given| given.note_on_line(shape))
        {
            warn(format_args!("note: {note}"));
        }
        if let Some(drawing) = &mut self.drawing {
            drawing.labels = controller.labels();
        }
        if let Some(follow_server) = &self.follow_server {
            follow_server.show(controller);
        }
    }
}

/// Returns standard output, which on an old Windows console also has to translate the colours. It
/// is not held locked, so that the Ctrl-C handler can print its message.
fn stdout() -> Box<dyn io::Write> {
    if has_colour() {
        Box::new(anstream::stdout())
    } else {
        Box::new(io::stdout())
    }
}

pub fn play(args: &args::ConsoleArgs) -> anyhow::Result<()> {
    let mut setup = Setup::new(&args.play)?;
    let preferences = setup.preferences();
    let labels = Labels::Numbers {
        base: preferences.base,
    };
    let mut terminal = Terminal::new(Drawing::new(labels), args.plain);
    let saved = setup.saved.take().map(|saved| {
        let seats = setup.seats_for(&saved.tree);
        (saved, seats)
    });
    let given = args.play.board.given();
    let asks_size = given.size.is_none() && saved.is_none();
    terminal.size_flags = asks_size.then_some(given);
    // If the rule or the opening does not go with the line length, no size would be accepted. So
    // the error comes before the question.
    if asks_size && (given.rule.is_some_and(Rule::needs_five) || preferences.terms.swap2.is_some())
    {
        setup.shape.clone()?;
    }
    let terms = saved
        .as_ref()
        .map_or(preferences.terms, |(saved, _)| saved.tree.terms());
    let input: Box<dyn BufRead> = match terms.clock {
        Some(_) => Box::new(TimedInput::new(terminal.deadline.clone())?),
        None => Box::new(stdin()),
    };
    let mut settings = Settings::default();
    settings.person = setup.person.clone();
    settings.opponent = Some(preferences.opponent.clone());
    settings.player = (setup.program()).map(|program| program.player(&setup.budget, 0));
    if given.size.is_some() && saved.is_none() {
        settings.shape = Some(setup.new_game()?.0);
    }
    settings.line = given.line;
    settings.rule = given.rule;
    settings.first = preferences.first;
    settings.base = preferences.base;
    settings.seed = preferences.seed;
    settings.budget = setup.budget.clone();
    let mut host = new_host(preferences.for_console(), || setup.store.clone());
    if !is_on_a_terminal() {
        host.set_past_games(setup.past_games().unwrap_or_default());
    }
    let result = dialogue::play_on_host(input, stdout(), &mut terminal, settings, &mut host, saved);
    close(&mut host);
    result?;
    let game = host.controller().game();
    if let Some(id) = host.kept_id().filter(|_| game.outcome().is_none()) {
        say(format_args!(
            "To go on with this game: tictactoe --resume {id}"
        ))?;
    }
    ensure!(
        !game.awaits_computer() || !host.controller().is_playing(),
        "the opponent could not play, so the game stays unfinished"
    );
    Ok(())
}

pub fn classic(args: &ClassicArgs) -> anyhow::Result<()> {
    let base = usize::from(args.base);
    let contender = match (&args.opponent, &args.level) {
        (Some(contender), _) | (None, Opponent::Computer(contender)) => contender.clone(),
        _ => PlayerSpec::Level(auto_level(
            &open_store().past_games(),
            &Seat::default(),
            Shape::CLASSIC,
        )),
    };
    let number = if args.computer_first {
        PlayerNumber::One
    } else {
        PlayerNumber::Two
    };
    let preferences = Preferences {
        base,
        ..Preferences::default()
    };
    let mut board = ClassicBoard::new(SECURITY_CODE, number)?
        .on_host(new_host(preferences, open_store), contender.seat())
        .with_player(contender.player(&args.budget.for_a_move(), args.seed.get()));
    let mut terminal = Terminal::new(
        Drawing::new(Labels::Numbers { base }).with_capitals(),
        args.plain,
    );
    if args.gui {
        terminal.follow_server = Some(FollowServer::start(
            args.port,
            !args.no_open,
            board.host().controller(),
        )?);
    }
    // On a terminal the cursor stands after a prompt.
    let exit_message = if is_on_a_terminal() {
        "\nGame over"
    } else {
        "Game over"
    };
    let play = || dialogue::play_classic(stdin(), stdout(), &mut terminal, &mut board, base);
    let result = interrupt::with_exit_message(exit_message, play);
    close(board.host());
    Ok(result?)
}
