//! The review's graph, the analysis's lines, and how the exercises stand.

use super::TreeRow;
use crate::controller::practice::ExerciseStage;
use crate::controller::reviewing::Reviewing;
use crate::controller::{Aside, Controller, Exercises};
use serde::Serialize;
use tictactoe_coach::{Candidate, candidate_worth};
use tictactoe_game::NodeId;
use tictactoe_rules::Mark;

/// How many moves of an analysis's line are shown.
const LINE_MOVES: usize = 12;

/// What the board is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Game,
    Analysis,
    SetUp,
    Practice,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    /// One for each move.
    pub points: Vec<GraphPoint>,
    /// The percentage of its time that it has had, while it runs.
    pub progress: Option<u8>,
    pub summary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GraphPoint {
    pub node: NodeId,
    /// x's, as a percentage. `None` until the position has been searched.
    pub chance: Option<u8>,
    /// Who made the move, if the review finds fault with it.
    pub erring: Option<char>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    /// The best first.
    pub lines: Vec<LineView>,
    pub caption: String,
    /// Every variation. It is empty if there are too many to list.
    pub tree: Vec<TreeRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LineView {
    /// Such as `62%` or `win in 5`.
    pub worth: String,
    /// `win`, `draw`, `loss` or `unknown`.
    pub value: String,
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PracticeView {
    /// Such as `Puzzle 3` or `Mistake 1 of 4`.
    pub title: String,
    pub tally: String,
    /// Whether the exercise is done.
    pub solved: bool,
}

impl Controller {
    pub(in crate::controller) fn mode(&self) -> Mode {
        match (&self.aside, &self.analysis) {
            (Some(Aside::Practice(_)), _) => Mode::Practice,
            (Some(Aside::Draft(_)), _) => Mode::SetUp,
            (None, Some(_)) => Mode::Analysis,
            (None, None) => Mode::Game,
        }
    }

    pub(super) fn review_view(&self) -> Option<ReviewView> {
        let reviewing = self.review.as_ref().filter(|_| self.aside.is_none())?;
        let moves = reviewing.review.moves.iter().zip(&reviewing.path[1..]);
        let points = moves.map(|(reviewed, &node)| GraphPoint {
            node,
            chance: reviewed
                .is_rated
                .then(|| (100.0 * reviewed.chance_x).round() as u8),
            erring: reviewed.is_marked().then(|| reviewed.mark.letter()),
        });
        Some(ReviewView {
            points: points.collect(),
            progress: reviewing
                .job
                .map(|_| (100.0 * reviewing.findings.part_done()) as u8),
            summary: reviewing.summary(),
        })
    }

    pub(super) fn analysis_view(&self) -> Option<AnalysisView> {
        if self.mode() != Mode::Analysis {
            return None;
        }
        let labels = self.labels();
        let line = |line: &Candidate| LineView {
            worth: candidate_worth(line),
            value: line.verdict.value.to_string(),
            moves: line
                .moves
                .iter()
                .take(LINE_MOVES)
                .map(|&cell| labels.cell(cell))
                .collect(),
        };
        let survey = self.values.get();
        let caption = match survey.map(|survey| &survey.estimate) {
            None if self.values.job().is_some() => "Searching…".to_owned(),
            None => String::new(),
            Some(None) => format!("For {}", self.shown_turn()),
            Some(Some(estimate)) => format!("For {}, depth {}", self.shown_turn(), estimate.depth),
        };
        Some(AnalysisView {
            lines: survey
                .iter()
                .flat_map(|survey| &survey.lines)
                .map(line)
                .collect(),
            caption,
            tree: self.tree_rows(),
        })
    }

    pub(super) fn practice_view(&self) -> Option<PracticeView> {
        let practice = self.practice()?;
        let (number, total) = (practice.begun, practice.begun + practice.queue.len());
        let title = match practice.kind {
            _ if practice.exercise.is_none() => "Puzzles".to_owned(),
            Exercises::Puzzles => format!("Puzzle {number}"),
            Exercises::GamePuzzles => format!("Puzzle {number} of {total}"),
            Exercises::Mistakes => format!("Mistake {number} of {total}"),
        };
        Some(PracticeView {
            title,
            tally: format!("Solved unaided: {}", practice.solved),
            solved: self
                .exercise()
                .is_some_and(|exercise| exercise.stage() == ExerciseStage::Solved),
        })
    }
}

impl Reviewing {
    pub(super) fn summary(&self) -> String {
        let review = &self.review;
        let count = |mark| {
            review
                .moves
                .iter()
                .filter(|reviewed| reviewed.mark == mark && reviewed.is_marked())
                .count()
        };
        let marked = match Mark::BOTH.map(count) {
            _ if self.job.is_some() => "Reviewing the game…".to_owned(),
            _ if !self.findings.is_done() => "The review is not finished.".to_owned(),
            [0, 0] => "The review found no mistake.".to_owned(),
            [x, o] => format!("The review marks {x} of x's moves and {o} of o's."),
        };
        let earlier = (self.findings.is_done() && review.may_be_lost_earlier())
            .then(|| "A deeper search may find an earlier move.".to_owned());
        let parts: Vec<String> = [Some(marked), review.conclusion(), earlier]
            .into_iter()
            .flatten()
            .collect();
        parts.join(" ")
    }
}
