//! `grade`: marks each student's solution to an assignment.

use crate::args::GradeArgs;
use crate::interrupt;
use crate::output::{say, to_json};
use std::process::ExitCode;
use tictactoe_grade::submissions::Submission;
use tictactoe_grade::{Assignment, Grader};

pub fn grade(args: &GradeArgs) -> anyhow::Result<ExitCode> {
    let assignment = Assignment::load(&args.assignment)?;
    let grader = Grader::new(&assignment, Vec::new(), args.trust)?;
    for path in &args.paths {
        let mut files = Vec::new();
        for entry in std::fs::read_dir(path)? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                files.push((entry.file_name().into(), std::fs::read(entry.path())?));
            }
        }
        let submission = Submission {
            student: path.file_name().unwrap_or_default().display().to_string(),
            path: path.display().to_string(),
            files,
            problem: None,
        };
        let grade = interrupt::stop_on_interrupt(|monitor| grader.grade(&submission, monitor))?;
        say(to_json(&grade))?;
    }
    Ok(ExitCode::SUCCESS)
}
