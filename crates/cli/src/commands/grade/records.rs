//! What `grade` puts in the gradebook and the feedback files.

use super::{Report, text};
use crate::args::GradeArgs;
use crate::reports::{Feedback, Gradebook, Layout, Subject};
use tictactoe_grade::Assignment;
use tictactoe_grade::submissions::Entry;

pub fn subject(assignment: &Assignment) -> Subject {
    Subject {
        settings: assignment.text.replace('\r', ""),
        changed: "the file was edited, or is for another assignment",
    }
}

pub struct Records<'a> {
    assignment: &'a Assignment,
    gradebook: Option<Gradebook<'a>>,
    feedback: Option<Feedback<'a>>,
}

impl<'a> Records<'a> {
    /// Checks before the grading starts that the files can be written, and may be replaced.
    pub fn prepare(
        args: &GradeArgs,
        assignment: &'a Assignment,
        entries: &[Entry],
        subject: &'a Subject,
    ) -> anyhow::Result<Records<'a>> {
        let open_gradebook = |path| {
            let parts = assignment.points().into_iter().map(|(name, _)| name);
            let layout = Layout {
                key: &["student", "id"],
                results: ["score", "out_of"]
                    .map(str::to_owned)
                    .into_iter()
                    .chain(parts)
                    .collect(),
                pending: "not graded",
                run: "this class",
            };
            let key =
                |entry: &Entry| vec![entry.student.clone(), entry.id.clone().unwrap_or_default()];
            Gradebook::prepare(
                path,
                layout,
                entries.iter().map(key),
                subject,
                args.overwrite,
            )
        };
        let open_feedback =
            |path| Feedback::prepare(path, text::labels(entries), subject, args.overwrite);
        Ok(Records {
            assignment,
            gradebook: args.csv.as_deref().map(open_gradebook).transpose()?,
            feedback: args.feedback.as_deref().map(open_feedback).transpose()?,
        })
    }

    /// Writes a student's feedback and their row, and returns what failed.
    pub fn add(&mut self, index: usize, report: &Report) -> Vec<anyhow::Error> {
        let mut failures = Vec::new();
        if let Some(feedback) = &mut self.feedback {
            let text = text::feedback(&self.assignment.name, report) + "\n";
            failures.extend(feedback.write(index, &text, false).err());
        }
        if let Some(gradebook) = &mut self.gradebook {
            let grade = &report.grade;
            let parts = grade.parts.iter().map(|part| part.score);
            let results = [grade.score, grade.out_of]
                .into_iter()
                .chain(parts)
                .map(text::points);
            let file = self
                .feedback
                .as_ref()
                .and_then(|feedback| feedback.file_name(index));
            let remark = text::summary(report);
            failures.extend(
                gradebook
                    .add(index, results.collect(), Some(&remark), file)
                    .err(),
            );
        }
        failures
    }

    /// Lists the students in a new gradebook, when the run has ended before its first grade.
    pub fn write_without_grades(&mut self) -> anyhow::Result<()> {
        self.gradebook.as_mut().map_or(Ok(()), Gradebook::write)
    }
}
