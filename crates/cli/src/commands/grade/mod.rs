//! `grade`: marks each student's solution to an assignment, and writes the reports.

mod formats;
mod records;
mod starter;
mod text;

use crate::args::{GradeArgs, GradeFormat, UsageError};
use crate::interrupt;
use crate::output::{Progress, say, to_json, warn};
use anyhow::Context;
use records::Records;
use serde::Serialize;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use tictactoe_arena::run_in_order;
use tictactoe_grade::submissions::{self, Entry};
use tictactoe_grade::{Assignment, Grade, Grader, GraderError};

/// A grade, with what was noticed when the work was read.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    grade: Grade,
    /// Why the work could not be graded.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    /// The student's name, with their ID or a number if another student has the same.
    #[serde(skip)]
    label: String,
}

impl Report {
    fn is_under(&self, percent: f64) -> bool {
        // A score of exactly the pass mark must not fail by a rounding error.
        self.grade.score * 100.0 + 1e-6 < percent * self.grade.out_of
    }
}

pub fn grade(args: &GradeArgs) -> anyhow::Result<ExitCode> {
    let assignment = Assignment::load(&args.assignment)?;
    if let Some(folder) = &args.starter {
        starter::write(&assignment, folder, args.overwrite)?;
        return Ok(ExitCode::SUCCESS);
    }
    let extra_files = args.with.as_deref().map(submissions::read_folder);
    let extra_files = extra_files
        .transpose()
        .context("--with")?
        .unwrap_or_default();
    let wanted = &assignment.files;
    let is_gradescope = args.format == Some(GradeFormat::Gradescope);
    let class = submissions::find(&args.paths, wanted, is_gradescope)?;
    let entries = &class.entries[..];
    if is_gradescope && entries.len() != 1 {
        let count = entries.len();
        return Err(UsageError(format!(
            "--format gradescope takes one submission, but there are {count}"
        ))
        .into());
    }
    class
        .notes
        .iter()
        .for_each(|note| warn(format_args!("note: {note}")));
    args.trust.check(entries.len())?;
    let grader = Grader::new(&assignment, extra_files, args.trust.is_trusted)?;
    let subject = records::subject(&assignment);
    let mut records = Records::prepare(args, &assignment, entries, &subject)?;

    // Each report is written as soon as it is ready. A failure with one does not stop the others.
    let mut reports = Vec::new();
    let mut failures = Vec::new();
    let mut printed = Ok(());
    let is_interrupted = grade_all(
        args,
        &grader,
        entries,
        wanted,
        |index, result| match result {
            Ok(report) => {
                failures.extend(records.add(index, &report));
                if args.json && printed.is_ok() {
                    // A closed pipe is no reason to leave the files unwritten.
                    printed = say(to_json(&report));
                }
                reports.push(report);
            }
            Err(error) => {
                let student = &entries[index].student;
                failures
                    .push(anyhow::Error::new(error).context(format!("{student} was not graded")));
            }
        },
    )?;
    if reports.is_empty() {
        failures.extend(records.write_without_grades().err());
    }

    let printed = match (args.format, &reports[..]) {
        (_, []) => printed,
        _ if args.json => printed,
        (Some(GradeFormat::Gradescope), [report, ..]) => say(formats::gradescope(report)),
        (Some(GradeFormat::Junit), _) => say(formats::junit(&assignment.name, &reports)),
        (None, [report]) if entries.len() == 1 => say(text::feedback(&assignment.name, report)),
        (None, _) => say(text::table(&assignment.name, &reports)),
    };
    if is_interrupted {
        let left = entries.len() - reports.len();
        warn(format_args!("note: interrupted, with {left} not graded"));
        if args.csv.is_some() || args.feedback.is_some() {
            warn("note: in the files, a student who was not finished keeps any earlier grade");
        }
    }
    // Gradescope shows a refused zip to the student as their result.
    failures.extend(
        class
            .refused
            .into_iter()
            .filter(|_| !is_gradescope)
            .map(anyhow::Error::new),
    );
    if let Some(last) = failures.pop() {
        failures
            .iter()
            .for_each(|failure| warn(format_args!("error: {failure:#}")));
        return Err(last);
    }
    let is_under = |report: &&Report| args.pass_mark.is_some_and(|mark| report.is_under(mark));
    let under = reports.iter().filter(is_under).count();
    if is_interrupted {
        Ok(ExitCode::from(interrupt::EXIT_STATUS))
    } else if under > 0 {
        warn(format_args!(
            "{under} of {} under the pass mark",
            reports.len()
        ));
        Ok(ExitCode::FAILURE)
    } else {
        // This error comes last, since a closed pipe ends the program with success.
        printed?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Grades the entries and passes on the results in order. Returns whether Ctrl-C interrupted it.
/// A student's files are in memory only while they are graded.
fn grade_all(
    args: &GradeArgs,
    grader: &Grader,
    entries: &[Entry],
    wanted: &[String],
    mut on_result: impl FnMut(usize, Result<Report, GraderError>),
) -> anyhow::Result<bool> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = args.jobs.map_or_else(cores, usize::from);
    let (labels, total) = (text::labels(entries), entries.len());
    // A log gets no progress bar, so a large class gets a line for each tenth.
    let logs_progress = total >= 20 && !io::stderr().is_terminal();
    interrupt::stop_on_interrupt(|monitor| {
        let bar = &Progress::of_count(total as u64, "submissions").0;
        let grade = |index: u64| {
            let index = index as usize;
            let (submission, notes) = entries[index].read(wanted);
            let result = grader.grade(&submission, monitor).map(|grade| Report {
                grade,
                problem: submission.problem,
                notes,
                label: labels[index].clone(),
            });
            bar.inc(1);
            Ok((index, result))
        };
        let take = |(index, result): (usize, _)| {
            if matches!(result, Err(GraderError::Interrupted)) {
                return;
            }
            bar.suspend(|| on_result(index, result));
            if logs_progress && (index + 1) * 10 / total > index * 10 / total {
                warn(format_args!("{} of {total} submissions", index + 1));
            }
        };
        run_in_order(0..total as u64, jobs, monitor, || grade, take)?;
        Ok(monitor.is_stopped())
    })
}
