//! The analysis of an exercise, after which the exercise and the game behind it come back.

use super::{Exercise, ExerciseStage, Practice};
use crate::controller::analysis::AnalysisBoard;
use crate::controller::reviewing::Reviewing;
use crate::controller::{Aside, Controller, Origin};
use tictactoe_game::{Game, GameTree, NodeId};

/// The controller's fields of the same names, as they were.
struct WaitingGame {
    game_number: u64,
    tree: GameTree,
    game: Game,
    tip: NodeId,
    shown: NodeId,
    line_end: NodeId,
    is_viewing: bool,
    is_auto: bool,
    origin: Origin,
    is_kept: bool,
    is_on_trial: bool,
    review: Option<Reviewing>,
    analysis: Option<AnalysisBoard>,
}

pub(in crate::controller) struct Detour {
    game: WaitingGame,
    practice: Box<Practice>,
}

impl Controller {
    /// The number of the game that comes back when this analysis ends.
    pub fn waiting_game_number(&self) -> Option<u64> {
        Some(self.detour.as_ref()?.game.game_number)
    }

    pub(super) fn analyse_exercise(&mut self) {
        let Some(exercise) = self.exercise() else {
            return;
        };
        let start = exercise.start().clone();
        if exercise.stage() == ExerciseStage::Judging {
            self.change_exercise(Exercise::take_back);
        }
        // The analysis shows the answer.
        self.count_as_missed();
        let Some(Aside::Practice(practice)) = self.aside.take() else {
            return;
        };
        // From one detour into another, the way back still leads to the game.
        let game = match self.detour.take() {
            Some(detour) => detour.game,
            None => self.set_game_aside(),
        };
        self.study(start);
        self.detour = Some(Detour { game, practice });
    }

    fn set_game_aside(&mut self) -> WaitingGame {
        WaitingGame {
            game_number: self.game_number,
            tree: self.tree.clone(),
            game: self.game.clone(),
            tip: self.tip,
            shown: self.shown,
            line_end: self.line_end,
            is_viewing: self.is_viewing,
            is_auto: self.is_auto,
            origin: self.origin,
            is_kept: self.is_kept,
            is_on_trial: self.is_on_trial,
            review: self.review.take(),
            analysis: self.analysis.take(),
        }
    }

    pub(in crate::controller) fn return_from(&mut self, Detour { game, practice }: Detour) {
        self.game_number = game.game_number;
        self.tree = game.tree;
        self.game = game.game;
        self.tip = game.tip;
        self.shown = game.shown;
        self.line_end = game.line_end;
        self.is_viewing = game.is_viewing;
        self.is_auto = game.is_auto;
        self.origin = game.origin;
        self.is_kept = game.is_kept;
        self.is_on_trial = game.is_on_trial;
        self.review = game.review;
        self.analysis = game.analysis;
        self.step_aside(Aside::Practice(practice));
        self.tell_of_exercise();
    }
}
