//! Turns what the checks found into a share of a part's points, and remarks.

use crate::protocol::{ErrorKind, Event};
use std::collections::BTreeSet;
use tictactoe_rules::Mark;
use tictactoe_text::quote_at_most;

/// A part with any fault gets at most this share of its points.
const MAX_SHARE_WITH_FAULT: f64 = 0.8;
const MAX_REMARKS: usize = 4;
const MISSING: &str = "is missing, or has other parameters than the assignment gives";
/// The words for the directions of a line, in the order of the rules' directions.
const DIRECTIONS: [&str; 4] = [
    "in a row",
    "in a column",
    "on the falling diagonal",
    "on the rising diagonal",
];

#[derive(Clone)]
pub struct PartResult {
    /// The share of the part's points, from 0 to 1.
    pub share: f64,
    pub remarks: Vec<String>,
}

impl PartResult {
    pub fn is_right(&self) -> bool {
        self.remarks.is_empty()
    }
}

/// What one call, or one game, did wrong.
#[derive(Clone, Default)]
pub struct Fault {
    /// The mistake, as the rest of a sentence about the function. If it is empty, the check names it.
    pub mistake: String,
    /// The example that shows the mistake.
    pub example: String,
}

impl Fault {
    pub fn named(mistake: impl Into<String>) -> Fault {
        Fault {
            mistake: mistake.into(),
            example: String::new(),
        }
    }

    /// The mistake that the check is looking for, with a sentence about what happened.
    pub fn seen(example: impl Into<String>) -> Fault {
        Fault {
            mistake: String::new(),
            example: example.into(),
        }
    }

    /// Adds a line or a board to the example.
    pub fn with(mut self, more: impl AsRef<str>) -> Fault {
        self.example = format!("{}\n{}", self.example, more.as_ref())
            .trim_start_matches('\n')
            .to_owned();
        self
    }

    /// The fault of a call that did not return.
    pub fn of_error(event: &Event) -> Option<Fault> {
        let error = event.error.as_ref()?;
        let place = error
            .place
            .as_ref()
            .map_or(String::new(), |place| format!(" at {place}"));
        Some(Fault::named(match error.kind {
            ErrorKind::Missing => MISSING.to_owned(),
            ErrorKind::Exception | ErrorKind::Compile => {
                let kind = error.types.first().map_or("an exception", String::as_str);
                match error.message.as_str() {
                    "" => format!("throws {kind}{place}"),
                    message => format!("throws {kind}{place}: {}", quote_at_most(message, 120)),
                }
            }
            ErrorKind::Timeout => "does not finish: it may have an endless loop".to_owned(),
            ErrorKind::Flood => "prints without end: it may have an endless loop".to_owned(),
            ErrorKind::Exit => format!("ends the whole program{place}"),
            ErrorKind::Stopped => "waits for input when it should not".to_owned(),
            ErrorKind::Crash if error.message.is_empty() => {
                "makes the whole program crash".to_owned()
            }
            ErrorKind::Crash => format!("was stopped, because {}", error.message),
        }))
    }
}

/// Fails if the call did not return.
pub fn returned(event: Event) -> Result<Event, Fault> {
    Fault::of_error(&event).map_or(Ok(event), Err)
}

/// One kind of case, on one size of board. Each counts the same towards the part's points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Check {
    /// The mistake of a function that fails it. `{whose}` and `{where}` stand for the mark and the direction.
    pub mistake: &'static str,
    pub role: Role,
    pub size: usize,
    pub mark: Option<Mark>,
    pub direction: Option<usize>,
    /// Tells apart checks that are otherwise alike, such as games that are played in different ways.
    pub variant: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The function's main job. One that passes no such check gets no points, whatever else it passes.
    Main,
    /// A special case, which a function that does nothing may pass too.
    Special,
    /// A mixture of the other cases. It is only remarked on if no other check has failed.
    Mixed,
}

impl Check {
    pub fn new(role: Role, mistake: &'static str) -> Check {
        Check {
            mistake,
            role,
            size: 3,
            mark: None,
            direction: None,
            variant: 0,
        }
    }

    pub fn on_size(self, size: usize) -> Check {
        Check { size, ..self }
    }
}

/// The checks of one part in the order of their first cases, each with its first fault.
#[derive(Default)]
pub struct Findings(Vec<(Check, Option<Fault>)>);

impl Findings {
    /// Runs one case of a check, unless the check has failed already. Simple cases must come first.
    pub fn case(&mut self, check: Check, run: impl FnOnce() -> Result<(), Fault>) {
        let index = self
            .0
            .iter()
            .position(|(known, _)| *known == check)
            .unwrap_or_else(|| {
                self.0.push((check, None));
                self.0.len() - 1
            });
        if self.0[index].1.is_none() {
            self.0[index].1 = run().err();
        }
    }

    pub fn has_fault(&self) -> bool {
        self.failures().next().is_some()
    }

    fn failures(&self) -> impl Iterator<Item = (&Check, &Fault)> {
        self.0
            .iter()
            .filter_map(|(check, fault)| Some((check, fault.as_ref()?)))
    }

    /// `subject` is what the remarks call the code.
    pub fn result(&self, subject: &str) -> PartResult {
        let passed = || self.0.iter().filter(|(_, fault)| fault.is_none());
        let share = match passed().count() {
            _ if !self.has_fault() => 1.0,
            _ if !passed().any(|(check, _)| check.role == Role::Main) => 0.0,
            count => MAX_SHARE_WITH_FAULT * count as f64 / self.0.len() as f64,
        };
        let is_only_mixed = self.failures().all(|(check, _)| check.role == Role::Mixed);
        let mut mistakes = BTreeSet::new();
        let mut remarks = Vec::new();
        for (check, fault) in self
            .failures()
            .filter(|(check, _)| is_only_mixed || check.role != Role::Mixed)
        {
            let mistake = match fault.mistake.as_str() {
                _ if self.works_only_on_three() => "works only on 3×3".to_owned(),
                "" => self.describe(check.mistake),
                named => named.to_owned(),
            };
            // The messages of one exception may differ in their numbers.
            if mistakes.insert(mistake.split(": ").next().map(str::to_owned)) {
                let cause = match &fault.mistake {
                    named if !named.is_empty() && *named != mistake => {
                        format!("\nOn other sizes it {named}.")
                    }
                    _ => String::new(),
                };
                let example = if mistake == MISSING {
                    ""
                } else {
                    &fault.example
                };
                remarks.push(
                    format!("{subject} {mistake}.{cause}\n{example}")
                        .trim_end()
                        .to_owned(),
                );
            }
        }
        remarks.truncate(MAX_REMARKS);
        PartResult { share, remarks }
    }

    /// Whether nothing fails on 3×3, and something fails on every larger size that was tried.
    fn works_only_on_three(&self) -> bool {
        let failed: BTreeSet<usize> = self.failures().map(|(check, _)| check.size).collect();
        let tried: BTreeSet<usize> = self.0.iter().map(|(check, _)| check.size).collect();
        tried.contains(&3)
            && !failed.contains(&3)
            && tried.last() > Some(&3)
            && tried.range(4..).all(|size| failed.contains(size))
    }

    /// Fills in a mistake's mark and directions, if it does not happen with all of them.
    fn describe(&self, mistake: &str) -> String {
        let failed = || {
            self.failures()
                .filter(|(check, fault)| check.mistake == mistake && fault.mistake.is_empty())
        };
        let marks: BTreeSet<char> = failed()
            .filter_map(|(check, _)| Some(check.mark?.letter()))
            .collect();
        let directions: BTreeSet<usize> =
            failed().filter_map(|(check, _)| check.direction).collect();
        let whose = match marks.first() {
            Some(mark) if marks.len() == 1 => format!("{mark}'s "),
            _ => String::new(),
        };
        let places: Vec<&str> = directions
            .iter()
            .map(|&direction| DIRECTIONS[direction])
            .collect();
        let place = match places.len() {
            0 | 4 => String::new(),
            _ => format!(" {}", places.join(" and ")),
        };
        let turn = if whose.is_empty() {
            "its"
        } else {
            whose.trim_end()
        };
        mistake
            .replace("{whose}turn", &format!("{turn} turn"))
            .replace("{whose}", &whose)
            .replace("{where}", &place)
    }
}
