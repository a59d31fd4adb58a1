//! Runs long work on a thread of its own, without the GIL. Meanwhile the caller's thread watches
//! for Ctrl-C, and calls the bots that are Python functions.

use crate::convert;
use crate::position::Position;
use pyo3::exceptions::{PyException, PyRuntimeError, PySystemExit};
use pyo3::prelude::*;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;
use tictactoe::{Cell, Forfeit, Monitor};
use tictactoe_text::quote;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

enum Event {
    Ask(
        Arc<Py<PyAny>>,
        Box<tictactoe::Position>,
        Sender<Result<Cell, Forfeit>>,
    ),
    Done,
}

/// Lets the worker thread have a Python function called on the caller's thread.
#[derive(Clone)]
pub struct Caller(Sender<Event>);

impl Caller {
    pub fn ask(
        &self,
        bot: &Arc<Py<PyAny>>,
        position: &tictactoe::Position,
    ) -> Result<Cell, Forfeit> {
        let (sender, answer) = mpsc::channel();
        _ = self.0.send(Event::Ask(
            Arc::clone(bot),
            Box::new(position.clone()),
            sender,
        ));
        answer
            .recv()
            .unwrap_or_else(|_| Err(Forfeit::new("it was interrupted")))
    }
}

/// Runs `work`. If a signal handler raises an exception, stops the monitor, waits for `work` to
/// end, and returns that exception.
pub fn run<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Monitor, &Caller) -> T + Send,
) -> PyResult<T> {
    let monitor = &Monitor::default();
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, events) = mpsc::channel();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let caller = Caller(sender);
                let result = work(monitor, &caller);
                _ = caller.0.send(Event::Done);
                result
            })?;
            let served = serve(&events);
            monitor.stop();
            drop(events);
            let result = worker.join();
            served?;
            result.map_err(|_| PyRuntimeError::new_err("the search crashed"))
        })
    })
}

fn serve(events: &Receiver<Event>) -> PyResult<()> {
    loop {
        let question = match events.recv_timeout(SIGNAL_INTERVAL) {
            Ok(Event::Ask(bot, position, sender)) => Some((bot, position, sender)),
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            Ok(Event::Done) | Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(()),
        };
        Python::attach(|py| {
            if let Some((bot, position, sender)) = question {
                _ = sender.send(call(bot.bind(py), *position)?);
            }
            py.check_signals()
        })?;
    }
}

/// Calls a bot. An exception that it raises is a forfeit, but Ctrl-C is passed on.
fn call(bot: &Bound<'_, PyAny>, position: tictactoe::Position) -> PyResult<Result<Cell, Forfeit>> {
    let (py, shape) = (bot.py(), position.shape());
    let cause = match bot.call1((Position(position),)) {
        Ok(answer) => match convert::cell(&answer, shape) {
            Ok(cell) if cell.row.max(cell.col) < usize::MAX => return Ok(Ok(cell)),
            _ => format!(
                "it returned {}, which is not (row, col) or an action's number",
                quote(&format!("{answer:?}"))
            ),
        },
        Err(error)
            if error.is_instance_of::<PyException>(py)
                || error.is_instance_of::<PySystemExit>(py) =>
        {
            format!("it raised {}", quote(&error.to_string()))
        }
        Err(error) => return Err(error),
    };
    Ok(Err(Forfeit::new(&cause)))
}
