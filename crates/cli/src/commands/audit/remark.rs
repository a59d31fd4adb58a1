//! The remark beside a player's score, which names its diagnosed bug or its main fault.

use super::text::percent;
use tictactoe_arena::{AuditReport, WrongAnswer};

const INTERRUPTED: &str = "interrupted";

/// Returns a few words for the table of a class.
pub fn for_table(report: &AuditReport) -> Option<String> {
    if report.interrupted {
        return Some(INTERRUPTED.to_owned());
    }
    let bug = report.diagnosis.map(|found| {
        format!(
            "{} (without that bug it would score {})",
            found.bug.summary(),
            percent(found.score)
        )
    });
    let fault = main_fault(report).map(|(wrong, count)| match wrong.played {
        Some(_) => format!("most often {count}"),
        None => format!("most often {count}: {}", wrong.reason),
    });
    join([bug, fault], "; ")
}

/// Returns the advice for the bug, and the simplest example of the main fault.
pub fn for_gradebook(report: &AuditReport) -> Option<String> {
    if report.interrupted {
        return Some(INTERRUPTED.to_owned());
    }
    let advice = report.diagnosis.map(|found| found.bug.advice());
    let fault = main_fault(report).map(|(wrong, count)| {
        let (position, reason) = (&wrong.position, &wrong.reason);
        match wrong.played {
            Some(cell) => format!("Main fault: {count}. In {position} it played {cell}: {reason}"),
            None => format!("Main fault: {count}: {reason}"),
        }
    });
    join([advice, fault], " ")
}

/// Returns an example of the most frequent kind of fault, with a text such as "missed win (90 of
/// 92)". Returns `None` if a diagnosed bug accounts for most of the lost score.
fn main_fault(report: &AuditReport) -> Option<(&WrongAnswer, String)> {
    let lost = 1.0 - report.score();
    if report
        .diagnosis
        .is_some_and(|found| 1.0 - found.score <= lost / 2.0)
    {
        return None;
    }
    let wrong = report.main_fault()?;
    let (kind, count) = (wrong.kind.description(), report.count(wrong.kind));
    Some((wrong, format!("{kind} ({count} of {})", report.faults())))
}

fn join(parts: [Option<String>; 2], separator: &str) -> Option<String> {
    let parts = parts.into_iter().flatten();
    parts.reduce(|first, second| first + separator + &second)
}
