//! Exercises, one after another: puzzles, or a game's mistakes to try again.

mod detour;
mod exercise;
mod skill;

pub(super) use detour::Detour;
pub(super) use exercise::{Exercise, ExerciseStage};
pub(super) use skill::Skill;

use super::{Answer, Aside, Command, Controller, Exercises, JobId, Question, Task};
use std::collections::VecDeque;
use tictactoe_coach::{NoPuzzle, auto_level};
use tictactoe_rules::{Cell, Mark, Position};

/// Of one game, the first so many are tried again.
const MAX_MISTAKES: usize = 100;

pub(super) struct Practice {
    pub kind: Exercises,
    /// `None` while the next is being made, and if there is none.
    pub exercise: Option<Exercise>,
    /// Those of a game that are still to come.
    pub queue: VecDeque<Exercise>,
    pub job: Option<JobId>,
    /// How many have been begun, and how many solved without a wrong try or help.
    pub begun: usize,
    pub solved: usize,
    /// What the board shows without an exercise.
    pub empty: Position,
}

impl Controller {
    pub(super) fn practice(&self) -> Option<&Practice> {
        match &self.aside {
            Some(Aside::Practice(practice)) => Some(practice),
            _ => None,
        }
    }

    fn practice_mut(&mut self) -> Option<&mut Practice> {
        match &mut self.aside {
            Some(Aside::Practice(practice)) => Some(practice),
            _ => None,
        }
    }

    pub(super) fn exercise(&self) -> Option<&Exercise> {
        self.practice()?.exercise.as_ref()
    }

    pub(super) fn practice_job(&self) -> Option<JobId> {
        self.practice()?.job
    }

    fn wait_for(&mut self, job: JobId) {
        if let Some(practice) = self.practice_mut() {
            practice.job = Some(job);
        }
    }

    pub(super) fn practise(&mut self, kind: Exercises) {
        let queue = match kind {
            Exercises::Mistakes => self.mistakes(),
            Exercises::Puzzles | Exercises::GamePuzzles => VecDeque::new(),
        };
        if kind == Exercises::Mistakes && queue.is_empty() {
            return self.refuse("the review has named no better move to find");
        }
        self.begin_practice(kind, queue);
        if kind == Exercises::GamePuzzles {
            let game = self.tree.game_at(self.line_end);
            let job = self.add_job(Task::PuzzlesIn(Box::new(game)));
            self.wait_for(job);
        } else {
            self.next_exercise();
        }
    }

    fn begin_practice(&mut self, kind: Exercises, queue: VecDeque<Exercise>) {
        self.step_aside(Aside::Practice(Box::new(Practice {
            kind,
            exercise: None,
            queue,
            job: None,
            begun: 0,
            solved: 0,
            empty: Position::start(self.tree.start().shape(), Mark::X),
        })));
    }

    /// Makes the last puzzle again, after a reload.
    pub(super) fn resume_puzzles(&mut self) {
        self.begin_practice(Exercises::Puzzles, VecDeque::new());
        self.ask_for_puzzle();
    }

    /// The indices of the reviewed moves that can be tried again: the people's, or in a game without
    /// any, both sides'.
    pub(super) fn mistaken_moves(&self) -> impl Iterator<Item = usize> {
        let has_person = self.tree.seats().iter().any(|seat| seat.is_person());
        let moves = self
            .review
            .iter()
            .flat_map(|reviewing| reviewing.review.moves.iter().enumerate());
        moves
            .filter(move |(_, reviewed)| {
                reviewed.better.is_some()
                    && (!has_person || self.tree.seat(reviewed.mark).is_person())
            })
            .map(|(index, _)| index)
    }

    fn mistakes(&self) -> VecDeque<Exercise> {
        let exercise = |index| {
            let reviewing = self.review.as_ref()?;
            let game = self.tree.game_at(reviewing.path[index]);
            Exercise::mistake(
                game.position().clone(),
                index,
                &reviewing.review.moves[index],
            )
        };
        self.mistaken_moves()
            .take(MAX_MISTAKES)
            .filter_map(exercise)
            .collect()
    }

    pub(super) fn can_go_to_next_exercise(&self) -> bool {
        self.practice().is_some_and(|practice| match practice.kind {
            Exercises::Puzzles => practice.exercise.is_some(),
            Exercises::GamePuzzles | Exercises::Mistakes => !practice.queue.is_empty(),
        })
    }

    fn next_exercise(&mut self) {
        let Some(practice) = self.practice_mut() else {
            return;
        };
        let next = practice.queue.pop_front();
        let is_made = practice.kind == Exercises::Puzzles;
        self.set_exercise(next);
        if is_made {
            self.skill.next_seed();
            self.ask_for_puzzle();
        }
    }

    fn set_exercise(&mut self, exercise: Option<Exercise>) {
        let Some(practice) = self.practice_mut() else {
            return;
        };
        practice.job = None;
        practice.begun += usize::from(exercise.is_some());
        practice.exercise = exercise;
        self.forget_advice();
        self.tell_of_exercise();
    }

    fn tell_of_exercise(&mut self) {
        if let Some(exercise) = self.exercise() {
            self.draw_attention_to(exercise.last_move());
            let (status, advice) = (self.status(), self.advice());
            self.speech.say(format!("{status}. {advice}"));
        }
    }

    fn ask_for_puzzle(&mut self) {
        let shape = self.shown_shape();
        let level = auto_level(&self.past_games, &self.preferences.person, shape);
        let (plies, seed) = self.skill.next_puzzle(shape, level);
        let job = self.ask(Question::Puzzle { plies, seed });
        self.wait_for(job);
    }

    pub(super) fn handle_in_practice(&mut self, command: Command) {
        match command {
            Command::Play { cell, seen } if !self.is_stale(seen) => self.try_move(cell.into()),
            Command::Nudge => self.help(false),
            Command::Hint => self.help(true),
            Command::Undo if self.can_try_again() => self.change_exercise(Exercise::take_back),
            Command::NextExercise if self.can_go_to_next_exercise() => self.next_exercise(),
            Command::Analyse { on: true } => self.analyse_exercise(),
            _ => {}
        }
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

    fn try_move(&mut self, cell: Cell) {
        let Some(exercise) = self.exercise().filter(|_| self.can_try()) else {
            return;
        };
        let (position, question) = (exercise.position().clone(), exercise.question_about(cell));
        if let Err(error) = position.board().check_move(cell, position.turn()) {
            return self.refuse(&error.to_string());
        }
        let job = self.add_job(Task::Ask(Box::new(position), question));
        self.wait_for(job);
        self.change_exercise(|exercise| exercise.try_move(cell));
    }

    fn help(&mut self, with_answer: bool) {
        if let Some(exercise) = self.exercise().filter(|_| self.can_try()) {
            let question = Question::Explain(exercise.hint());
            self.count_as_missed();
            self.get_hint(question, with_answer);
        }
    }

    /// An exercise is counted once, and not at all after it has been solved.
    fn count_as_missed(&mut self) {
        let Some(Practice {
            kind,
            exercise: Some(exercise),
            ..
        }) = self.practice_mut()
        else {
            return;
        };
        let is_open = exercise.stage() != ExerciseStage::Solved;
        if is_open && std::mem::take(&mut exercise.is_clean) && *kind == Exercises::Puzzles {
            self.skill.miss();
        }
    }

    fn change_exercise(&mut self, change: impl FnOnce(&mut Exercise)) {
        let Some(Practice {
            exercise: Some(exercise),
            job,
            ..
        }) = self.practice_mut()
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
            self.tell_of_exercise();
        }
    }

    pub(super) fn take_in_practice(&mut self, answer: Answer) {
        let Some(practice) = self.practice_mut() else {
            return;
        };
        practice.job = None;
        match answer {
            Answer::Puzzle(Ok(puzzle)) => self.set_exercise(Some(Exercise::puzzle(puzzle, None))),
            Answer::Puzzle(Err(NoPuzzle::Stopped)) => self.ask_for_puzzle(),
            Answer::Puzzle(Err(_)) => {
                if self.skill.rule_out_this_length() {
                    self.ask_for_puzzle();
                }
            }
            Answer::Puzzles(puzzles) => {
                let exercise = |(moves, puzzle)| Exercise::puzzle(puzzle, Some(moves));
                practice.queue = puzzles.into_iter().map(exercise).collect();
                self.next_exercise();
            }
            Answer::Attempt(attempt) => self.judge(|exercise| exercise.take_attempt(attempt)),
            Answer::Assessed(assessed) => self.judge(|exercise| exercise.take_assessment(assessed)),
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
        }) = self.practice_mut()
        else {
            return;
        };
        match exercise.stage() {
            ExerciseStage::Wrong => self.count_as_missed(),
            ExerciseStage::Solved if exercise.is_clean => {
                *solved += 1;
                if *kind == Exercises::Puzzles {
                    self.skill.solve();
                }
            }
            _ => {}
        }
    }
}
