//! The full-screen board in the terminal. It draws a session's view and passes keys on.
//!
//! The modules form layers, and each uses only those in the layers before it:
//!
//! 1. `geometry`, `keys` and `panel`, which know nothing of a game.
//! 2. `board`, `form` and `game_list`, and then `dialog`, which are the parts of the screen.
//! 3. `app`, which holds the state.
//! 4. `input`, which changes the state, and `screen`, which draws it.

mod app;
mod board;
mod dialog;
mod form;
mod game_list;
mod geometry;
mod input;
mod keys;
mod panel;
mod screen;
#[cfg(test)]
mod tests;

use crate::input::is_on_a_terminal;
use crate::output::warn;
use crate::setup::Setup;
use crate::{args, interrupt};
use anyhow::ensure;
use app::{App, Exit};
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::execute;
use std::io;
use std::mem::ManuallyDrop;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use tictactoe_search::budget::Monitor;

/// How often the main loop checks for a finished search, a signal or the loss of its terminal.
const POLL_INTERVAL: Duration = Duration::from_millis(30);

/// Restores the terminal however the program ends. After a panic, Ratatui's hook has already
/// printed the message on the normal screen.
struct TerminalGuard;

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), DisableMouseCapture, Show);
        _ = ratatui::try_restore();
    }
}

pub fn run(args: &args::PlayArgs) -> anyhow::Result<ExitCode> {
    let setup = Setup::new(args)?;
    let mut app = App::new(&setup)?;
    ensure!(
        is_on_a_terminal(),
        "the full-screen board needs a terminal; `tictactoe play` works over a pipe"
    );
    let exit = interrupt::stop_on_interrupt(|signals| show(&mut app, signals));
    let problem = app.session.close().inspect(|problem| warn(problem));
    match exit {
        Ok(Exit::Quit) if problem.is_some() => Ok(ExitCode::FAILURE),
        Ok(Exit::Quit) => Ok(ExitCode::SUCCESS),
        Err(error) if is_on_a_terminal() => Err(error.into()),
        _ => Ok(ExitCode::from(interrupt::EXIT_STATUS)),
    }
}

fn show(app: &mut App, signals: &Monitor) -> io::Result<Exit> {
    let _guard = TerminalGuard;
    // Ratatui's `Terminal` panics when it is dropped after the real terminal has been closed.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    execute!(io::stdout(), EnableMouseCapture)?;
    let events = read_events();
    let mut is_stale = true;
    loop {
        if let Some(exit) = app.exit {
            return Ok(exit);
        }
        if signals.is_stopped() || !is_on_a_terminal() {
            return Ok(Exit::Interrupted);
        }
        if app.run_jobs() | is_stale {
            terminal.draw(|frame| screen::draw(frame, app))?;
        }
        is_stale = match events.recv_timeout(POLL_INTERVAL) {
            Ok((event, at)) => {
                input::handle(app, &event?, at);
                true
            }
            Err(RecvTimeoutError::Timeout) => false,
            Err(RecvTimeoutError::Disconnected) => return Ok(Exit::Interrupted),
        };
    }
}

/// Reads events on a thread of its own, because Crossterm never returns from reading a terminal
/// that has been closed.
fn read_events() -> Receiver<(io::Result<Event>, Instant)> {
    let (sender, events) = mpsc::sync_channel(64);
    std::thread::spawn(move || while sender.send((event::read(), Instant::now())).is_ok() {});
    events
}
