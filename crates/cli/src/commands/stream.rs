//! Answers one position from the command line, or one for each line of standard input.

use crate::args::{Positions, UsageError};
use crate::input::stdin;
use crate::output::{say, to_json, warn};
use serde::Serialize;
use std::path::Path;
use std::process::ExitCode;
use tictactoe_coach::json::Interruptible;
use tictactoe_game::record::{TypedPosition, read_position};
use tictactoe_rules::ErrorKind;
use tictactoe_text::Lines;

const INTERRUPTED: &str = "\nInterrupted: this is what was known by then.";

#[derive(Serialize)]
struct BadLineJson<'a> {
    line: u64,
    error: &'a str,
}

pub(super) struct Printout {
    pub text: String,
    interrupted: bool,
}

impl Printout {
    pub fn complete(text: String) -> Printout {
        Printout {
            text,
            interrupted: false,
        }
    }

    /// After an interrupted answer, no further positions are read.
    pub fn text(text: String, interrupted: bool) -> Printout {
        let note = if interrupted { INTERRUPTED } else { "" };
        Printout {
            text: text + note,
            interrupted,
        }
    }

    pub fn json(answer: impl Serialize, interrupted: bool) -> Printout {
        Printout {
            text: to_json(&Interruptible {
                answer,
                interrupted,
            }),
            interrupted,
        }
    }
}

pub(super) fn answer_each(
    source: Option<String>,
    args: &Positions,
    mut answer: impl FnMut(&TypedPosition) -> Result<Printout, String>,
) -> anyhow::Result<ExitCode> {
    let (json, given) = (args.json, args.board.given());
    let mut has_noted = false;
    let streaming = source.as_deref() == Some("-");
    let lines: Box<dyn Iterator<Item = _>> = if streaming {
        Box::new(Lines::new(stdin()))
    } else {
        Box::new(source.into_iter().map(|text| Ok(Ok(text))))
    };
    let mut status = ExitCode::SUCCESS;
    for (number, line) in (1u64..).zip(lines) {
        let line = line?.map_err(|bad| bad.to_string());
        if streaming && line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        let is_file = !streaming && line.as_ref().is_ok_and(|text| Path::new(text).is_file());
        let read = match line.map(|line| read_position(&line, given)) {
            Ok(Err(_)) if is_file => Err("that is a file, and not a position: give a game file to `review` or `web --load`, \
                 or a list of positions as `- < FILE`".to_owned()),
            Ok(Err(error)) if error.kind() == ErrorKind::Contradiction && !streaming => {
                return Err(UsageError(error.to_string()).into());
            }
            read => read.and_then(|read| read.map_err(|error| error.to_string())),
        };
        let answered = read.and_then(|typed| {
            if let Some(note) = typed.note.as_ref().filter(|_| !has_noted) {
                warn(format_args!("note: {note}"));
                has_noted = true;
            }
            answer(&typed)
        });
        match answered {
            Ok(Printout { text, interrupted }) => {
                say(text)?;
                if interrupted {
                    if streaming {
                        warn(format_args!(
                            "note: interrupted at line {number}; any later lines were not answered"
                        ));
                    }
                    break;
                }
            }
            Err(error) => {
                status = ExitCode::FAILURE;
                if json {
                    say(to_json(&BadLineJson {
                        line: number,
                        error: &error,
                    }))?;
                }
                if !streaming {
                    warn(format_args!("error: {error}"));
                } else if !json {
                    warn(format_args!("error: line {number}: {error}"));
                }
            }
        }
    }
    Ok(status)
}
