//! The full-screen board in the terminal.

mod app;
mod board;
mod form;
mod input;
mod jobs;
mod screen;
#[cfg(test)]
mod tests;

use crate::cli::autosave::Autosave;
use crate::cli::setup::Setup;
use crate::cli::{args, interrupt};
use anyhow::ensure;
use app::App;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// How often the screen looks for a finished search.
const TICK: Duration = Duration::from_millis(30);

/// Gives the terminal back however the program leaves. Ratatui's panic hook has by then printed the message on the
/// normal screen.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), DisableMouseCapture);
        _ = ratatui::try_restore();
    }
}

pub fn run(args: &args::Play) -> anyhow::Result<()> {
    let setup = Setup::new(args);
    let game = setup.first_game(args)?;
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the full-screen board needs a terminal; `tictactoe play` works over a pipe"
    );
    let mut app = App::new(setup, game, Some(Autosave::default()));
    interrupt::gently(|signals| {
        let _restore = Restore;
        let mut terminal = ratatui::try_init()?;
        execute!(io::stdout(), EnableMouseCapture)?;
        let mut stale = true;
        while !app.quit && !signals.is_stopped() {
            if app.collect() | stale {
                terminal.draw(|frame| screen::draw(frame, &mut app))?;
            }
            stale = event::poll(TICK)?;
            if stale {
                input::handle(&mut app, &event::read()?);
            }
        }
        Ok(())
    })
}
