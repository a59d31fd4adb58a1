//! Exercises, one after another: puzzles, or a game's mistakes to try again.

mod exercise;
mod skill;

pub(super) use exercise::{Exercise, ExerciseStage};
pub(super) use skill::Skill;

use super::analysis::Analysis;
use super::speech::spoken;
use super::{Answer, Controller, Exercises, JobId, Mode, Question, Task};
use std::collections::VecDeque;
use tictactoe_coach::{NoPuzzle, PuzzleKind, Theme, auto_level};
use tictactoe_messages::Refusal;
use tictactoe_rules::{Cell, Mark, Position};

/// The most mistakes of one game that are tried again.
const MAX_MISTAKES: usize = 100;

pub(super) struct Practice {
    pub kind: Exercises,
    /// There is no exercise while the next is being made, or if none was found.
    pub exercise: Option<Exercise>,
    /// The exercises from a game that are still to come.
    pub queue: VecDeque<Exercise>,
    pub job: Option<JobId>,
    /// How many exercises have been begun, and how many solved without a wrong try or help.
    pub begun: usize,
    pub solved: usize,
    /// What the board shows without an exercise.
    pub empty: Position,
}

impl Controller {
    pub(super) fn exercise(&self) -> Option<&Exercise> {
        self.mode.practice()?.exercise.as_ref()
    }

    pub(super) fn practice_job(&self) -> Option<JobId> {
        self.mode.practice()?.job
    }

    fn wait_for(&mut self, job: JobId) {
        if let Some(practice) = self.mode.practice_mut() {
            practice.job = Some(job);
        }
    }

    pub(super) fn practise(&mut self, kind: Exercises) {
        let queue = match kind {
            Exercises::Mistakes => self.mistakes(),
            Exercises::Puzzles | Exercises::GamePuzzles => VecDeque::new(),
        };
        if kind == Exercises::Mistakes && queue.is_empty() {
            return self.refuse(Refusal::NoMistakes);
        }
        self.begin_practice(kind, queue);
        if kind == Exercises::GamePuzzles {
            let game = self.open.tree.game_at(self.open.line_end);
            let job = self.add_job(Task::PuzzlesIn(Box::new(game)));
            self.wait_for(job);
        } else {
            self.next_exercise();
        }
    }

    pub(super) fn choose_puzzles(&mut self, kind: PuzzleKind, theme: Option<Theme>) {
        (self.puzzle_skill.kind, self.puzzle_skill.theme) = (kind, theme);
        self.practise(Exercises::Puzzles);
    }

    fn begin_practice(&mut self, kind: Exercises, queue: VecDeque<Exercise>) {
        let practice = Practice {
            kind,
            exercise: None,
            queue,
            job: None,
            begun: 0,
            solved: 0,
            empty: Position::start(self.open.tree.start().shape(), Mark::X),
        };
        self.mode = Mode::Practice(Box::new(practice), self.suspend_game());
    }

    /// Makes the last puzzle again, after a reload.
    pub(super) fn resume_puzzles(&mut self) {
        self.begin_practice(Exercises::Puzzles, VecDeque::new());
        self.ask_for_puzzle();
    }

    fn mistakes(&self) -> VecDeque<Exercise> {
        let exercise = |index| {
            let reviewing = self.open.review.as_ref()?;
            let game = self.open.tree.game_at(reviewing.path[index]);
            Exercise::mistake(
                game.position().clone(),
                index,
                &reviewing.review.moves[index],
            )
        };
        self.open
            .mistaken_moves()
            .take(MAX_MISTAKES)
            .filter_map(exercise)
            .collect()
    }

    pub(super) fn can_go_to_next_exercise(&self) -> bool {
        self.mode
            .practice()
            .is_some_and(|practice| match practice.kind {
                Exercises::Puzzles => practice.exercise.is_some(),
                Exercises::GamePuzzles | Exercises::Mistakes => !practice.queue.is_empty(),
            })
    }

    pub(super) fn next_exercise(&mut self) {
        let Some(practice) = self.mode.practice_mut() else {
            return;
        };
        let next = practice.queue.pop_front();
        let is_made = practice.kind == Exercises::Puzzles;
        self.set_exercise(next);
        if is_made {
            self.puzzle_skill.next_seed();
            self.ask_for_puzzle();
        }
    }

    fn set_exercise(&mut self, exercise: Option<Exercise>) {
        let Some(practice) = self.mode.practice_mut() else {
            return;
        };
        practice.job = None;
        practice.begun += usize::from(exercise.is_some());
        practice.exercise = exercise;
        self.forget_advice();
        self.announce_exercise();
    }

    pub(super) fn announce_exercise(&mut self) {
        if let Some(exercise) = self.exercise() {
            self.draw_attention_to(exercise.last_move());
            self.speech.say(spoken(self.status()).and(self.advice()));
        }
    }

    fn ask_for_puzzle(&mut self) {
        let shape = self.shown_shape();
        let level = auto_level(&self.past_games, &self.preferences.person, shape);
        let (request, seed) = self.puzzle_skill.next_puzzle(shape, level);
        let job = self.ask(Question::Puzzle { request, seed });
        self.wait_for(job);
    }

    /// Analyses the exercise as a study. The exercise and the open game come back afterwards.
    pub(super) fn analyse_exercise(&mut self) {
        let Some(exercise) = self.exercise() else {
            return;
        };
        let (start, (tried, right_moves)) = (exercise.start().clone(), exercise.tried_line());
        if exercise.stage() == ExerciseStage::Judging {
            self.change_exercise(Exercise::take_back);
        }
        // The analysis shows the answer.
        self.count_as_missed();
        let Mode::Practice(practice, mut waiting) = std::mem::take(&mut self.mode) else {
            unreachable!("there is an exercise");
        };
        let mut game = Box::new(self.study(start));
        self.add_variation(&tried, right_moves);
        // If these exercises began in the analysis of another, the way back still leads to the game.
        if let Mode::Analysis(Analysis {
            previous,
            previous_game,
            ..
        }) = &mut *waiting
            && let Some(earlier) = previous_game.take()
        {
            (game, *waiting) = (earlier, previous.take_of_game());
        }
        let analysis = self.mode.analysis_mut().expect("a study is analysed");
        *analysis.previous = Mode::Practice(practice, waiting);
        analysis.previous_game = Some(game);
    }

    pub(super) fn can_try(&self) -> bool {
        self.practice_job().is_none()
            && self
                .exercise()
                .is_some_and(|exercise| exercise.stage() == ExerciseStage::Asking)
    }

    pub(super) fn can_try_again(&self) -> bool {
        self.exercise()
            .is_some_and(|exercise| exercise.stage() == ExerciseStage::Wrong)
    }

    pub(super) fn try_move(&mut self, cell: Cell) {
        let Some(exercise) = self.exercise().filter(|_| self.can_try()) else {
            return;
        };
        let (position, question) = (exercise.position().clone(), exercise.question_about(cell));
        if let Err(error) = position.board().check_move(cell, position.turn()) {
            return self.refuse_move(cell, error);
        }
        let job = self.add_job(Task::Ask(Box::new(position), question));
        self.wait_for(job);
        self.change_exercise(|exercise| exercise.try_move(cell));
    }

    pub(super) fn hint_at_exercise(&mut self, with_move: bool) {
        if let Some(exercise) = self.exercise().filter(|_| self.can_try()) {
            let question = Question::Explain(exercise.hint());
            self.count_as_missed();
            self.get_hint(question, with_move);
        }
    }

    /// An exercise is counted once, and not at all after it has been solved.
    fn count_as_missed(&mut self) {
        let Some(Practice {
            kind,
            exercise: Some(exercise),
            ..
        }) = self.mode.practice_mut()
        else {
            return;
        };
        let is_open = exercise.stage() != ExerciseStage::Solved;
        if is_open && std::mem::take(&mut exercise.is_clean) && *kind == Exercises::Puzzles {
            self.puzzle_skill.miss();
        }
    }

    pub(super) fn change_exercise(&mut self, change: impl FnOnce(&mut Exercise)) {
        let Some(Practice {
            exercise: Some(exercise),
            job,
            ..
        }) = self.mode.practice_mut()
        else {
            return;
        };
        change(exercise);
        let stage = exercise.stage();
        if stage != ExerciseStage::Judging {
            *job = None;
        }
        self.forget_advice();
        if stage != ExerciseStage::Judging {
            self.announce_exercise();
        }
    }

    pub(super) fn take_in_practice(&mut self, answer: Answer) {
        let Some(practice) = self.mode.practice_mut() else {
            return;
        };
        practice.job = None;
        match answer {
            Answer::Puzzle(Ok(puzzle)) => self.set_exercise(Some(Exercise::puzzle(puzzle, None))),
            Answer::Puzzle(Err(NoPuzzle::Stopped)) => self.ask_for_puzzle(),
            Answer::Puzzle(Err(_)) => {
                if self.puzzle_skill.rule_out_this_length() {
                    self.ask_for_puzzle();
                }
            }
            Answer::Puzzles(puzzles) => {
                let exercise = |(moves, puzzle)| Exercise::puzzle(puzzle, Some(moves));
                practice.queue = puzzles.into_iter().map(exercise).collect();
                self.next_exercise();
            }
            Answer::Attempt(attempt) => self.judge(|exercise| exercise.take_attempt(attempt)),
            Answer::Assessed(assessed, refutation) => {
                self.judge(|exercise| exercise.take_assessment(assessed, refutation))
            }
            other => {
                self.change_exercise(Exercise::take_back);
                self.report_failure("exercise", other);
            }
        }
    }

    fn judge(&mut self, judge: impl FnOnce(&mut Exercise)) {
        self.change_exercise(judge);
        let Some(Practice {
            kind,
            exercise: Some(exercise),
            solved,
            ..
        }) = self.mode.practice_mut()
        else {
            return;
        };
        match exercise.stage() {
            ExerciseStage::Wrong => self.count_as_missed(),
            ExerciseStage::Solved if exercise.is_clean => {
                *solved += 1;
                if *kind == Exercises::Puzzles {
                    self.puzzle_skill.solve();
                }
            }
            _ => {}
        }
    }
}
