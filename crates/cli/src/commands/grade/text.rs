//! Formats grades as text, for the terminal and the feedback files.

use super::Report;
use std::collections::HashMap;
use tictactoe_grade::PartGrade;
use tictactoe_grade::submissions::Entry;
use tictactoe_text::printable;

/// Writes a mark with at most two decimals.
pub fn points(points: f64) -> String {
    // Adding zero turns the -0 of an empty sum into 0.
    ((points * 100.0).round() / 100.0 + 0.0).to_string()
}

pub fn has_lost_marks(part: &PartGrade) -> bool {
    part.score < part.out_of
}

/// Names each student. Those who share a name get their ID too, or else a number.
pub fn labels(entries: &[Entry]) -> Vec<String> {
    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        namesakes
            .entry(entry.student.to_lowercase())
            .or_default()
            .push(index);
    }
    let label = |(index, entry): (usize, &Entry)| match (
        &namesakes[&entry.student.to_lowercase()][..],
        &entry.id,
    ) {
        ([_], _) => entry.student.clone(),
        (_, Some(id)) => format!("{} ({id})", entry.student),
        (all, None) => format!(
            "{} ({})",
            entry.student,
            all.partition_point(|&other| other <= index)
        ),
    };
    entries.iter().enumerate().map(label).collect()
}

/// Says in one line why marks were lost, and what else the teacher should know.
pub fn summary(report: &Report) -> String {
    let parts = &report.grade.parts;
    let lost: Vec<&PartGrade> = parts.iter().filter(|part| has_lost_marks(part)).collect();
    let loss = match &lost[..] {
        _ if report.problem.is_some() => report.problem.clone(),
        [] => None,
        [first, ..] if lost.len() == parts.len() && report.grade.score == 0.0 => {
            Some(headline(first).to_owned())
        }
        _ => {
            let causes = lost
                .iter()
                .map(|part| with_part(&part.name, headline(part)));
            Some(causes.collect::<Vec<_>>().join(" "))
        }
    };
    let sentences: Vec<String> = loss.into_iter().chain(report.notes.clone()).collect();
    sentences.join(" ")
}

/// The first line of a part's first remark, which names the mistake.
pub fn headline(part: &PartGrade) -> &str {
    let line = part
        .remarks
        .first()
        .and_then(|remark| remark.lines().next());
    line.unwrap_or("Marks were lost.")
}

/// Puts a part's name before its remark, unless the remark starts with it.
fn with_part(part: &str, remark: &str) -> String {
    if remark.split(' ').next() == Some(part) {
        remark.to_owned()
    } else {
        format!("{part}: {remark}")
    }
}

/// Formats a table with a row for each student.
pub fn table(assignment: &str, reports: &[Report]) -> String {
    let out_of = points(reports.first().map_or(0.0, |report| report.grade.out_of));
    let mut lines = vec![
        format!("Marks for {}, out of {out_of}.", printable(assignment)),
        "  Score  Student".to_owned(),
    ];
    for report in reports {
        let summary = summary(report);
        let separator = if summary.is_empty() { "" } else { ": " };
        lines.push(format!(
            "{:>7}  {}{separator}{summary}",
            points(report.grade.score),
            report.label
        ));
    }
    let total: f64 = reports.iter().map(|report| report.grade.score).sum();
    lines.push(format!(
        "{} graded, with a mean of {}.",
        reports.len(),
        points(total / reports.len() as f64)
    ));
    lines.join("\n")
}

/// Formats all that one student is told: the marks, and then each mistake.
pub fn feedback(assignment: &str, report: &Report) -> String {
    let grade = &report.grade;
    let (score, out_of) = (points(grade.score), points(grade.out_of));
    let heading = format!(
        "{}: {score} of {out_of} for {}.",
        report.label,
        printable(assignment)
    );
    let mut paragraphs = vec![heading];
    paragraphs.extend(report.problem.iter().chain(&report.notes).cloned());
    let row = |part: &PartGrade| {
        format!(
            "{:>7} of {:<6} {}",
            points(part.score),
            points(part.out_of),
            part.name
        )
    };
    paragraphs.push(grade.parts.iter().map(row).collect::<Vec<_>>().join("\n"));
    // A remark that several parts share, such as a compiler's error, is shown once.
    let mut remarks: Vec<(&String, Vec<&str>)> = Vec::new();
    for part in &grade.parts {
        for remark in part
            .remarks
            .iter()
            .filter(|&remark| report.problem.as_ref() != Some(remark))
        {
            match remarks.iter_mut().find(|(known, _)| *known == remark) {
                Some((_, parts)) => parts.push(&part.name),
                None => remarks.push((remark, vec![&part.name])),
            }
        }
    }
    for (remark, parts) in remarks {
        let is_everywhere = parts.len() > 1 && parts.len() == grade.parts.len();
        let parts = if is_everywhere {
            "Every part".to_owned()
        } else {
            parts.join(", ")
        };
        paragraphs.push(with_part(&parts, remark.trim_end()));
    }
    paragraphs.join("\n\n")
}
