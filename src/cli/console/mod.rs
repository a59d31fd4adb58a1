//! The two console games on the real standard input and output.

pub mod drawing;

use crate::arena::Contender;
use crate::classic::{ClassicBoard, PlayerNumber, SECURITY_CODE};
use crate::cli::args::{Classic, Play, Usage};
use crate::cli::autosave::Autosave;
use crate::cli::former_setup::Setup;
use crate::cli::web::Follower;
use crate::dialogue::{self, Screen, Settings};
use crate::game::Game;
use drawing::Drawing;
use std::io::{self, IsTerminal};

struct Terminal {
    /// `None` for the bare grid.
    drawing: Option<Drawing>,
    autosave: Option<Autosave>,
    follower: Option<Follower>,
}

impl Terminal {
    fn new(base: usize, capitals: bool) -> Terminal {
        let drawing = io::stdout().is_terminal().then(|| Drawing {
            base,
            capitals,
            colour: crate::cli::output::has_colour(),
        });
        Terminal {
            drawing,
            autosave: None,
            follower: None,
        }
    }
}

impl Screen for Terminal {
    fn is_interactive(&self) -> bool {
        io::stdin().is_terminal() && self.drawing.is_some()
    }

    fn draw(&self, game: &Game, bare: String) -> String {
        self.drawing
            .as_ref()
            .map_or(bare, |drawing| format!("\n{}\n", drawing.game(game)))
    }

    fn changed(&mut self, game: &Game) -> Option<String> {
        if let Some(follower) = &self.follower {
            follower.show(game);
        }
        self.autosave.as_mut()?.update(game)
    }
}

/// Standard output, which on an old Windows console also has to translate the colours.
fn stdout() -> Box<dyn io::Write> {
    if crate::cli::output::has_colour() {
        Box::new(anstream::stdout().lock())
    } else {
        Box::new(io::stdout().lock())
    }
}

pub fn play(args: &Play) -> anyhow::Result<()> {
    let setup = Setup::new(args);
    let mut settings = Settings {
        game: setup.saved_game(args)?,
        ..Settings::default()
    };
    // Even a finished game needs a person here, for the next one.
    settings
        .game
        .iter_mut()
        .for_each(|game| _ = setup.seat_a_person(game));
    settings.shape = args.board.size.map(|_| args.board.shape()).transpose()?;
    settings.line = args.board.line.map(usize::from);
    if let Some(program) = setup.program() {
        settings
            .shape
            .map_or(Ok(()), |shape| program.check(shape))
            .map_err(Usage)?;
        settings.player = Some(program.player(&setup.budget, 0));
    }
    settings.opponent = Some(setup.opponent_seat());
    (settings.first, settings.base, settings.seed) = (setup.first, setup.base, setup.seed.get());
    (settings.person, settings.budget) = (setup.person, setup.budget);

    let mut terminal = Terminal::new(setup.base, false);
    terminal.autosave = terminal.is_interactive().then(Autosave::default);
    dialogue::play(
        crate::cli::commands::stdin(),
        stdout(),
        &mut terminal,
        settings,
    )?;
    Ok(())
}

pub fn classic(args: &Classic) -> anyhow::Result<()> {
    let contender = args
        .opponent
        .clone()
        .unwrap_or(Contender::Level(args.level));
    let number = if args.computer_first {
        PlayerNumber::One
    } else {
        PlayerNumber::Two
    };
    let player = contender.player(&args.budget.for_a_move(), args.seed.get());
    let mut board = ClassicBoard::new(SECURITY_CODE, number)?.with_player(player);
    let mut terminal = Terminal::new(args.base.into(), true);
    terminal.follower = args
        .gui
        .then(|| Follower::start(args.port, !args.no_open, args.base.into()))
        .transpose()?;
    Ok(dialogue::play_classic(
        crate::cli::commands::stdin(),
        stdout(),
        &mut terminal,
        &mut board,
        args.base.into(),
    )?)
}
