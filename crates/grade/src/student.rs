//! A student's code, as functions that can be called and talked to.

use crate::adapter::{Adapter, AdapterFiles};
use crate::assignment::{Assignment, BoardFormat, Language, Operation};
use crate::checks::Fault;
use crate::grader::GraderError;
use crate::protocol::{ErrorKind, Event, EventKind, Reply, Request};
use crate::reference;
use serde_json::Value;
use tictactoe_arena::Sandbox;
use tictactoe_search::budget::Monitor;
use tictactoe_text::quote_at_most;

/// The processor time for importing a Python module, with the libraries that it uses.
const IMPORT_SECONDS: f64 = 30.0;
/// Once a part's calls have been cut off for this much time, its other calls fail without a try.
const MAX_LOST_SECONDS: f64 = 5.0;
/// A call that has read input or called a watched function this often will never end.
const MAX_EVENTS: usize = 20_000;
/// About this much of what a call prints is kept.
const MAX_PRINTED_BYTES: usize = 20_000;

pub struct StudentCode<'a> {
    pub assignment: &'a Assignment,
    files: &'a AdapterFiles,
    sandbox: &'a Sandbox,
    monitor: &'a Monitor,
    /// The adapter is started again after a timeout or a crash.
    adapter: Option<Adapter>,
    /// The operations whose functions the grader answers for, when other functions call them.
    pub replaced: Vec<Operation>,
    /// The processor time for one call.
    pub seconds: f64,
    calls: u32,
    lost_seconds: f64,
    last_failure: ErrorKind,
    error: Option<GraderError>,
}

impl<'a> StudentCode<'a> {
    pub fn new(
        assignment: &'a Assignment,
        files: &'a AdapterFiles,
        sandbox: &'a Sandbox,
        monitor: &'a Monitor,
    ) -> StudentCode<'a> {
        StudentCode {
            assignment,
            files,
            sandbox,
            monitor,
            adapter: None,
            replaced: Vec::new(),
            seconds: 0.0,
            calls: 0,
            lost_seconds: 0.0,
            last_failure: ErrorKind::Timeout,
            error: None,
        }
    }

    pub fn format(&self) -> &'a BoardFormat {
        &self.assignment.board
    }

    /// Starts the adapter, which compiles or imports the code. Returns a remark if that fails.
    pub fn load(&mut self) -> Option<String> {
        let mut adapter = match Adapter::start(self.files, self.sandbox) {
            Ok(adapter) => adapter,
            Err(error) => {
                self.error = Some(error.into());
                return Some(String::new());
            }
        };
        let functions = self.assignment.functions().into_iter();
        let request = Request {
            watch: functions.map(|(_, name)| name.to_owned()).collect(),
            seconds: IMPORT_SECONDS,
            ..Request::default()
        };
        let event = adapter.exchange(&request, IMPORT_SECONDS, self.monitor);
        let file = &self.assignment.files[0];
        match &event.error {
            None => {
                self.adapter = Some(adapter);
                None
            }
            Some(error) if error.kind == ErrorKind::Compile => {
                Some(format!("The code does not compile: {}", error.message))
            }
            // In Java, none of the student's code has run yet.
            Some(_) if self.assignment.language == Language::Java => {
                self.error = Some(GraderError::Adapter(quote_at_most(&event.printed, 300)));
                Some(String::new())
            }
            Some(_) => {
                let fault = Fault::of_error(&event)?;
                Some(format!("{file} cannot be imported: it {}.", fault.mistake))
            }
        }
    }

    /// Starts the checks of a part. They get the same random numbers, whatever came before.
    pub fn begin_part(&mut self, seconds: f64, replaced: Vec<Operation>) {
        (self.seconds, self.replaced) = (seconds, replaced);
        (self.calls, self.lost_seconds) = (0, 0.0);
    }

    /// Whether so many of the part's calls were cut off that no more are made.
    pub fn is_out_of_time(&self) -> bool {
        self.lost_seconds >= MAX_LOST_SECONDS
    }

    /// Says whether grading was cut short by something that is not the student's fault.
    pub fn finish(self) -> Result<(), GraderError> {
        match self.error {
            _ if self.monitor.is_stopped() => Err(GraderError::Interrupted),
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    /// Calls a function that should read no input.
    pub fn call(&mut self, function: &str, arguments: Vec<Value>) -> Event {
        self.call_with(request(function, arguments))
    }

    pub fn call_with(&mut self, request: Request) -> Event {
        self.converse(request, |event| {
            (event.event == EventKind::Read).then(Reply::stop)
        })
    }

    /// Makes a call, and shows `listener` each event, the last one too. The listener has to answer
    /// when the code reads. If it does not answer a watched call, a replaced function gets the right
    /// answer and any other runs. The event that is returned has all that the call printed.
    pub fn converse(
        &mut self,
        mut request: Request,
        mut listener: impl FnMut(&Event) -> Option<Reply>,
    ) -> Event {
        if self.is_out_of_time() || self.error.is_some() || self.monitor.is_stopped() {
            return Event::failed(self.last_failure);
        }
        if self.adapter.is_none() {
            self.load();
        }
        let Some(mut adapter) = self.adapter.take() else {
            self.lost_seconds = MAX_LOST_SECONDS;
            return Event::failed(self.last_failure);
        };
        let functions = self.assignment.functions();
        let replaced: Vec<_> = functions
            .iter()
            .filter(|(operation, _)| self.replaced.contains(operation))
            .collect();
        request
            .watch
            .extend(replaced.iter().map(|(_, name)| name.to_string()));
        request.watch.sort_unstable();
        request.watch.dedup();
        request.is_fresh |= self.calls == 0;
        self.calls += 1;
        (request.seed, request.seconds) = (self.calls, self.seconds);

        let mut event = adapter.exchange(&request, self.seconds, self.monitor);
        let mut printed = String::new();
        for count in 0.. {
            let mut reply = listener(&event);
            if printed.len() < MAX_PRINTED_BYTES {
                printed += &event.printed;
            }
            if event.event == EventKind::Done {
                break;
            } else if count == MAX_EVENTS {
                event = Event::failed(ErrorKind::Timeout);
                break;
            } else if reply.is_none()
                && let Some((operation, _)) =
                    replaced.iter().find(|(_, name)| *name == event.function)
            {
                reply = reference::answer(self.assignment, *operation, &event);
            }
            event = adapter.exchange(&reply.unwrap_or_default(), self.seconds, self.monitor);
        }
        match event.error_kind() {
            Some(kind @ (ErrorKind::Timeout | ErrorKind::Crash)) => {
                self.lost_seconds += self.seconds;
                self.last_failure = kind;
                // The adapter is dropped, which ends its process.
            }
            Some(ErrorKind::Flood) => {
                self.lost_seconds += 1.0;
                self.last_failure = ErrorKind::Flood;
                self.adapter = Some(adapter);
            }
            _ => self.adapter = Some(adapter),
        }
        Event { printed, ..event }
    }
}

pub fn request(function: &str, arguments: Vec<Value>) -> Request {
    Request {
        function: Some(function.to_owned()),
        arguments,
        ..Request::default()
    }
}
