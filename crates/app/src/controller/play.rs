//! What changes the game: moves, undo and redo, resignations and comments.

use super::jobs::ComputerMove;
use super::{Controller, Event, Origin, PastGame};
use tictactoe_game::{Action, Choice, Forfeit, NodeId, Seat, Stage};
use tictactoe_rules::{Cell, Mark, MoveError};

impl Controller {
    /// Why the person cannot move in the position shown, if they cannot.
    pub(super) fn obstacle_to_play(&self) -> Option<&'static str> {
        if self.tree.node(self.shown).outcome().is_some() {
            Some("the game is over")
        } else if self.is_in_fixed_opening() {
            Some("the opening cannot be changed any more")
        } else if self.analysis.is_some() {
            None
        } else if self.is_viewing {
            Some("this game is open for viewing: to move in it, play on from here")
        } else if self.game.seat(self.shown_stage().1).is_person() {
            None
        } else if self.shown == self.tip {
            Some("it is the computer's move")
        } else {
            Some("it is the computer's move here: to let it move, play on from here")
        }
    }

    /// Another line from here could give the players other colours than the game has.
    fn is_in_fixed_opening(&self) -> bool {
        let terms = self.tree.terms();
        let opening_end = |node| self.tree.path(node).get(terms.fixed_stones()).copied();
        opening_end(self.shown) != opening_end(self.tree.line_end(NodeId::ROOT))
            || (terms.awaits_colours() && self.tree.outcome().is_some())
    }

    pub(super) fn play(&mut self, cell: Cell) {
        if self.better_on_board() == Some(cell) {
            return self.play_better(self.shown);
        }
        if let Some(obstacle) = self.obstacle_to_play() {
            return self.refuse(obstacle);
        }
        let checked = match self.shown_stage().0 {
            Stage::Choose { .. } => Err(MoveError::ChoiceDue),
            _ => self
                .shown_position()
                .board()
                .check_move(cell, self.shown_turn()),
        };
        if let Err(error) = checked {
            return self.refuse(&error.to_string());
        }
        if self.analysis.is_some() {
            return self.play_freely(cell);
        }
        self.stand_at_shown();
        let mover = self.game.actor();
        self.game
            .play(cell)
            .expect("the move is legal, and the game goes on");
        self.is_kept = true;
        self.record_step(mover);
        self.report(Event::Moved(cell));
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        if let Some(obstacle) = self.obstacle_to_play() {
            return self.refuse(obstacle);
        }
        let mut trial = self.shown_game();
        if let Err(reason) = trial.choose(choice) {
            return self.refuse(reason);
        }
        self.stand_at_shown();
        let chooser = self.game.actor();
        self.game.choose(choice).expect("it was open a moment ago");
        self.is_kept = true;
        self.record_action(chooser, &choice.into());
    }

    fn stand_at_shown(&mut self) {
        if self.shown != self.tip {
            self.stand_at(self.shown, self.game.seats().clone());
        }
    }

    /// The computer's answer in the position at the tip.
    pub(super) fn accept(&mut self, answer: Result<Action, Forfeit>) {
        let (mover, stage) = (self.game.actor(), self.game.stage());
        let before = self.is_on_trial.then(|| self.game.clone());
        match (self.game.accept_action(answer), before) {
            (Ok(action), _) if stage != Stage::Move => {
                self.is_on_trial = false;
                self.record_action(mover, &action);
            }
            (Ok(action), _) => {
                self.is_on_trial = false;
                self.record_step(mover);
                self.keep_own_move_in_sight();
                self.report(Event::Moved(action.cells[0]));
            }
            (Err(forfeit), Some(before)) => {
                self.game = before;
                self.stall(forfeit.to_string());
            }
            (Err(forfeit), None) => {
                self.record_step(mover);
                self.notify(&format!("The computer has forfeited: {forfeit}."));
                self.report(Event::Forfeited(forfeit));
            }
        }
    }

    /// After the player who sat in `seat` has acted in an opening.
    fn record_action(&mut self, seat: Mark, action: &Action) {
        let seat = action.choice.and_then(Choice::mark).unwrap_or(seat);
        self.record_step(seat);
        let news = self.describe_action(seat, action);
        if !self.game.seat(seat).is_person() {
            self.notify(&news);
        }
        self.report(Event::Opened(news));
    }

    pub(super) fn can_resign(&self) -> bool {
        !self.is_viewing && self.game.outcome().is_none()
    }

    pub(super) fn resign(&mut self) {
        if self.can_resign() {
            self.game.resign();
            let (loser, _) = self
                .game
                .concession()
                .expect("an unfinished game can be resigned");
            self.record_step(loser);
            self.report(Event::Resigned);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.is_viewing && self.game.can_undo()
    }

    pub(super) fn undo(&mut self) {
        if !self.can_undo() {
            return self.refuse("there is nothing to undo");
        }
        let before = self.game.moves().len();
        self.game.undo();
        self.record_line();
        self.announce_undo(before - self.game.moves().len());
        self.effects.event = Some(Event::Undone);
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.is_viewing && self.game.can_redo()
    }

    pub(super) fn redo(&mut self) {
        if !self.can_redo() {
            return self.refuse("there is nothing to redo");
        }
        self.game.redo();
        self.record_line();
        self.report(Event::Redone);
    }

    pub(super) fn can_play_on(&self) -> bool {
        let goes_on = self.tree.node(self.shown).outcome().is_none();
        goes_on
            && !self.is_in_fixed_opening()
            && (self.is_viewing || self.shown != self.tip && self.obstacle_to_play().is_some())
    }

    pub(super) fn play_on(&mut self) {
        if !self.can_play_on() {
            return;
        }
        if self
            .analysis
            .as_ref()
            .is_some_and(|analysis| analysis.resumes)
        {
            self.is_viewing = false;
        } else if self.is_viewing {
            let seats = self
                .preferences
                .seats_for(self.tree.seats(), self.shown_stage().1);
            if let Err(problem) = self.preferences.check(self.tree.start().shape(), &seats) {
                return self.refuse(&problem);
            }
            self.sit_down(seats);
            // A file or a link has somebody else's name, opponent and clock.
            if self.origin == Origin::Kept {
                self.use_players_for_next_game();
            }
        }
        self.analysis = None;
        self.detour = None;
        self.stand_at(self.shown, self.game.seats().clone());
        self.announce("Playing on from here.");
    }

    pub(super) fn comment(&mut self, node: NodeId, text: &str) {
        if !self.tree.contains(node) {
            return self.refuse("there is no such move");
        }
        let before = self.tree.node(node).comment().to_owned();
        self.tree.set_comment(node, text);
        if self.tree.node(node).comment() != before {
            self.is_kept = true;
            self.keep();
            self.speech.say("The comment is changed.".to_owned());
        }
    }

    /// Makes `node` where the game stands, without changing the tree. What follows it can be
    /// redone.
    pub(super) fn stand_at(&mut self, node: NodeId, seats: [Seat; 2]) {
        self.stand_before(node, self.end_of_redo(node, &seats), seats);
    }

    /// The last node that Redo may reach from `node`. That is the end of its line or, if the line
    /// ends at `node`, the move that was undone last, which is its last variation. A variation may
    /// also come from an analysis, so the computer's moves in it are not played again.
    fn end_of_redo(&self, node: NodeId, seats: &[Seat; 2]) -> NodeId {
        let end = self.tree.line_end(node);
        let Some(&undone) = self.tree.node(end).variations().last() else {
            return end;
        };
        let is_by_a_person = |node: &NodeId| {
            let node = self.tree.node(*node);
            let ply = node.ply().saturating_sub(1);
            let (_, seat) = self.tree.terms().stage(ply, self.tree.mover(node));
            seats[seat.index()].is_person()
        };
        let next = |node: &NodeId| {
            let node = self.tree.node(*node);
            node.main().or(node.variations().last().copied())
        };
        let line = std::iter::successors(Some(undone), next);
        line.take_while(is_by_a_person).last().unwrap_or(end)
    }

    /// Makes `node` where the game stands, with the moves from there to `end` to redo.
    pub(super) fn stand_before(&mut self, node: NodeId, end: NodeId, seats: [Seat; 2]) {
        self.game = self.tree.game_at(end);
        if end != node {
            self.game.withdraw_ending();
            self.game.rewind(self.tree.node(node).ply());
        }
        self.game.set_seats(seats);
        self.move_tip(node);
        self.show_tip();
    }

    /// After `mover` has moved or conceded in `self.game`.
    pub(super) fn record_step(&mut self, mover: Mark) {
        self.tree
            .hand_over(&self.game, Some(mover), self.origin == Origin::Kept);
        // Someone who is looking back at the game is not pulled away by the computer's move.
        let is_looking_back = self.shown != self.tip && !self.game.seat(mover).is_person();
        let is_listed = self.line_end == self.tip;
        self.record_in_tree();
        if !is_looking_back {
            self.show_tip();
        } else if is_listed {
            self.line_end = self.tip;
        }
    }

    fn record_line(&mut self) {
        self.record_in_tree();
        self.show_tip();
    }

    fn record_in_tree(&mut self) {
        let was_finished = self.tree.outcome().is_some();
        let tip = self.tree.record(&self.game);
        if let Some(outcome) = self.game.outcome().filter(|_| !was_finished) {
            self.scores.record(&self.scoring_seats(), outcome);
            self.past_games.extend(PastGame::of(&self.tree));
        }
        self.move_tip(tip);
        self.keep();
    }

    fn move_tip(&mut self, tip: NodeId) {
        self.tip = tip;
        self.reply = ComputerMove::Idle;
        // It would take the processor from the game.
        self.pause_review();
    }
}
