//! The conditions of a game besides its board: the opening rule and the clock.

use super::Swap2Error;
use super::{Action, Choice, Clock, Concession, Forfeit, Game, Stage, Swap2, TimeControl};
use std::time::Duration;
use tictactoe_rules::{Mark, Shape};
use tictactoe_search::budget::TimeShare;

/// The current state of the opening and the clock. It belongs to the whole game, and not to one
/// variation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub swap2: Option<Swap2>,
    pub clock: Option<Clock>,
}

impl Terms {
    pub fn new(has_swap2: bool, control: Option<TimeControl>) -> Terms {
        Terms {
            swap2: has_swap2.then(Swap2::default),
            clock: control.map(Clock::new),
        }
    }

    /// Refuses a board that the opening cannot be played on.
    pub fn check(self, shape: Shape) -> Result<(), Swap2Error> {
        self.swap2.map_or(Ok(()), |_| Swap2::check(shape))
    }

    pub fn control(self) -> Option<TimeControl> {
        self.clock.map(|clock| clock.control)
    }

    /// What has to be done after `ply` moves with `turn` to move, and from which seat.
    pub fn stage(self, ply: usize, turn: Mark) -> (Stage, Mark) {
        let in_opening = self.swap2.and_then(|swap2| swap2.stage(ply));
        in_opening.unwrap_or((Stage::Move, turn))
    }

    pub fn awaits_colours(self) -> bool {
        self.swap2.is_some_and(|swap2| !swap2.is_settled())
    }

    pub fn fixed_stones(self) -> usize {
        self.swap2.map_or(0, Swap2::fixed_stones)
    }

    pub fn opener(self) -> Mark {
        self.swap2.map_or(Mark::X, Swap2::opener)
    }
}

/// These are for this project's other crates, and may change.
impl Game {
    /// Sets the opening rule and the clock. Under swap2 the game must start from the empty board,
    /// with the opener as x to move.
    #[must_use]
    pub fn with_terms(self, terms: Terms) -> Game {
        Game { terms, ..self }
    }

    /// The current state of the opening and the clock.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// What the next player has to do: move, place opening stones, or choose a colour.
    pub fn stage(&self) -> Stage {
        self.terms.stage(self.moves.len(), self.position.turn()).0
    }

    /// The seat whose player acts next. That is the side to move, except in an opening.
    pub fn actor(&self) -> Mark {
        self.actor_after(self.moves.len())
    }

    pub(crate) fn actor_after(&self, moves: usize) -> Mark {
        self.terms.stage(moves, self.turn_after(moves)).1
    }

    /// Takes a colour, or adds two stones, in a swap2 opening.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Swap2Error> {
        let is_due = matches!(self.stage(), Stage::Choose { .. }) && self.outcome().is_none();
        let swap2 = self.terms.swap2.filter(|_| is_due);
        let swap2 = swap2.ok_or(Swap2Error::NoChoiceDue)?;
        let swap2 = swap2.after(choice).ok_or(Swap2Error::AddedAlready)?;
        let chooser = self.actor();
        let new_seat = choice.mark().unwrap_or(chooser);
        if new_seat != chooser {
            self.seats.reverse();
            if let Some(clock) = &mut self.terms.clock {
                clock.left.reverse();
            }
        }
        self.terms.swap2 = Some(swap2);
        self.undone.clear();
        self.end_turn(new_seat);
        Ok(())
    }

    /// Adds the increment, unless the player in `seat` has more to do in the same turn.
    pub(super) fn end_turn(&mut self, seat: Mark) {
        if (self.actor() != seat || self.has_pass_after(self.moves.len()))
            && let Some(clock) = &mut self.terms.clock
        {
            clock.add_increment(seat);
        }
    }

    /// What is left on the clock of the player who acts next.
    pub fn time_to_act(&self) -> Option<Duration> {
        Some(self.terms.clock?.left(self.actor()))
    }

    /// Under a clock, how long the computer should take for its turn.
    pub fn allowance(&self) -> Option<TimeShare> {
        let (clock, empty_cells) = (self.terms.clock?, self.board().empty_count());
        Some(TimeShare::new(
            clock.left(self.actor()),
            clock.control.increment,
            empty_cells,
        ))
    }

    /// Takes `time` off the clock of the player who acts next, who loses if that is all there was.
    pub fn spend(&mut self, time: Duration) {
        let actor = self.actor();
        let Some(clock) = self.terms.clock.as_mut().filter(|_| !time.is_zero()) else {
            return;
        };
        clock.charge(actor, time);
        if clock.left(actor).is_zero() {
            self.concede(actor, Concession::TimedOut);
        }
    }

    /// Carries out a [`Player`](super::Player)'s action. If any of it is not allowed, none of it
    /// happens and the player forfeits.
    pub fn accept_action(&mut self, answer: Result<Action, Forfeit>) -> Result<Action, Forfeit> {
        let actor = self.actor();
        let done = answer.and_then(|action| {
            if let (None, &[cell]) = (action.choice, &action.cells[..]) {
                self.play_answer(cell)?;
            } else {
                let mut next = self.clone();
                next.carry_out(&action)?;
                *self = next;
            }
            Ok(action)
        });
        done.inspect_err(|_| self.concede(actor, Concession::Forfeited))
    }

    fn carry_out(&mut self, action: &Action) -> Result<(), Forfeit> {
        let mut seat = self.actor();
        match action.choice {
            Some(choice) => {
                let refused = |why| Forfeit::new(&format!("it chose {}, but {why}", choice.word()));
                self.choose(choice).map_err(refused)?;
                seat = choice.mark().unwrap_or(seat);
            }
            None if action.cells.is_empty() => return Err(Forfeit::new("it placed no stone")),
            None => {}
        }
        for &cell in &action.cells {
            if self.actor() != seat {
                return Err(Forfeit::new("it placed more stones than were its to place"));
            }
            self.play_answer(cell)?;
        }
        Ok(())
    }
}
