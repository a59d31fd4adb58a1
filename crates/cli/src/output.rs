//! Writes to standard output and standard error, without panicking if either is closed.

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use tictactoe_search::budget::Monitor;

/// Work that ends sooner than this shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(400);

/// Prints a line, with its colours only where they are wanted.
pub fn say(line: impl Display) -> io::Result<()> {
    let text = format!("{line}\n");
    if text.contains('\x1b') {
        anstream::stdout().write_all(text.as_bytes())
    } else {
        io::stdout().write_all(text.as_bytes())
    }
}

/// Prints one line on standard error. Control characters, including newlines, are replaced.
pub fn warn(line: impl Display) {
    _ = writeln!(
        io::stderr(),
        "{}",
        tictactoe_text::printable(&line.to_string())
    );
}

/// Whether standard output takes colours, going by the terminal and `NO_COLOR`.
pub fn has_colour() -> bool {
    io::stdout().is_terminal()
        && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

pub fn to_json(answer: &impl serde::Serialize) -> String {
    serde_json::to_string(answer).expect("our answers have only plain fields")
}

/// A progress display on standard error, if that is a terminal. It clears itself when dropped.
pub struct Progress(pub ProgressBar);

impl Progress {
    /// Shows the time and the node count of a search.
    pub fn of_search(monitor: &Monitor) -> Progress {
        let (monitor, before) = (monitor.clone(), monitor.nodes());
        Progress::new(None, move |state| {
            let nodes = indicatif::HumanCount(monitor.nodes() - before);
            format!(
                "Searching: {} s, {nodes} positions. Ctrl-C gives what is known.",
                state.elapsed().as_secs()
            )
        })
    }

    pub fn of_count(total: u64, things: &'static str) -> Progress {
        Progress::new(Some(total), move |state| {
            match (state.pos(), state.eta().as_secs()) {
                (0, _) => format!("0 of {total} {things}."),
                (done, left) => format!("{done} of {total} {things}, about {left} s to go."),
            }
        })
    }

    /// Shows a count whose total is not known.
    pub fn of_count_without_total(things: &'static str) -> Progress {
        Progress::new(None, move |state| format!("{} {things}.", state.pos()))
    }

    fn new(
        total: Option<u64>,
        text: impl Fn(&ProgressState) -> String + Clone + Send + Sync + 'static,
    ) -> Progress {
        if !io::stderr().is_terminal() {
            return Progress(ProgressBar::hidden());
        }
        let write = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            _ = out.write_str(&if state.elapsed() < PROGRESS_DELAY {
                String::new()
            } else {
                text(state)
            });
        };
        let style = ProgressStyle::with_template("{text} {msg}")
            .expect("a valid template")
            .with_key("text", write);
        let bar = total
            .map_or_else(ProgressBar::new_spinner, ProgressBar::new)
            .with_style(style);
        bar.enable_steady_tick(Duration::from_millis(200));
        Progress(bar)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
