//! Who sits at the board, and how a game comes onto it.

use super::jobs::{ComputerMove, Slot};
use super::{Controller, Effects, Event};
use crate::engine::Level;
use crate::game::{First, Game, GameTree, NodeId, Role, Seat};
use crate::rules::{Mark, Position, Shape};
use serde::{Deserialize, Serialize};

/// The boards that a new-game form offers by name.
pub const PRESETS: [Preset; 3] = [
    Preset {
        name: "3×3",
        rows: 3,
        cols: 3,
        line: 3,
    },
    Preset {
        name: "4×4",
        rows: 4,
        cols: 4,
        line: 4,
    },
    Preset {
        name: "Five in a row",
        rows: 15,
        cols: 15,
        line: 5,
    },
];

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Preset {
    pub name: &'static str,
    pub rows: usize,
    pub cols: usize,
    pub line: usize,
}

/// What the host was told before any game, such as by its command line.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub person: Seat,
    /// Plays o in a new game, and takes an outside player's place in a saved one.
    pub opponent: Seat,
    pub program: Option<OutsidePlayer>,
    pub first: First,
    /// For the coin.
    pub seed: u64,
    /// The number of the first row and column.
    pub base: usize,
}

/// The outside program that the host can run. No command and no file can name another.
#[derive(Clone, Debug)]
pub struct OutsidePlayer {
    pub seat: Seat,
    /// Refuses a board that the program's protocol cannot describe.
    pub check: fn(Shape) -> Result<(), String>,
}

/// Who starts, as a person puts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    Me,
    Computer,
    #[default]
    Coin,
}

impl From<First> for Starter {
    fn from(first: First) -> Starter {
        match first {
            First::Mark(Mark::X) => Starter::Me,
            First::Mark(Mark::O) => Starter::Computer,
            First::Coin => Starter::Coin,
        }
    }
}

impl From<Starter> for First {
    fn from(starter: Starter) -> First {
        match starter {
            Starter::Me => First::Mark(Mark::X),
            Starter::Computer => First::Mark(Mark::O),
            Starter::Coin => First::Coin,
        }
    }
}

/// A filled-in new-game form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    pub rows: usize,
    pub cols: usize,
    pub line: usize,
    pub name: String,
    /// A level's name, `human` or `program`.
    pub opponent: String,
    /// Of the second person, if the opponent is one.
    #[serde(default)]
    pub second_name: String,
    pub first: Starter,
}

/// What a new-game form offers.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    pub presets: [Preset; PRESETS.len()],
    pub max_side: usize,
    pub levels: Vec<&'static str>,
    /// The outside program's name.
    pub program: Option<String>,
    pub first: Starter,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            person: Seat::default(),
            opponent: Seat::computer(Level::default()),
            program: None,
            first: First::Coin,
            seed: 0,
            base: 0,
        }
    }
}

impl Preferences {
    pub fn menu(&self) -> Menu {
        Menu {
            presets: PRESETS,
            max_side: Shape::MAX_SIDE,
            levels: Level::ALL.iter().map(|level| level.name()).collect(),
            program: self
                .program
                .as_ref()
                .map(|program| program.seat.name().to_owned()),
            first: self.first.into(),
        }
    }

    /// The board and the seats that a form asks for, or what is wrong with it.
    pub fn resolve(&self, choices: &Choices) -> Result<(Shape, [Seat; 2]), String> {
        let person = |name: &str| Seat::person(name).map_err(|error| error.to_string());
        let opponent = match (choices.opponent.as_str(), &self.program) {
            ("human", _) if choices.second_name.trim().is_empty() => Seat::second_person(),
            ("human", _) => person(&choices.second_name)?,
            ("program", Some(program)) => program.seat.clone(),
            (level, _) => {
                Seat::computer(level.parse::<Level>().map_err(|error| error.to_string())?)
            }
        };
        let shape =
            Shape::new(choices.rows, choices.cols).and_then(|shape| shape.with_line(choices.line));
        let shape = shape.map_err(|error| error.to_string())?;
        let seats = [person(&choices.name)?, opponent];
        self.check(shape, &seats)?;
        Ok((shape, seats))
    }

    /// Refuses a board that the outside program cannot play, if it has one of the seats.
    pub fn check(&self, shape: Shape, seats: &[Seat; 2]) -> Result<(), String> {
        match &self.program {
            Some(program) if seats.iter().any(|seat| seat.role() == Role::Outside) => {
                (program.check)(shape)
            }
            _ => Ok(()),
        }
    }

    /// Who sits down to a saved game that had these seats. If it had no person, ours takes `free`.
    pub fn seats_for(&self, saved: &[Seat; 2], free: Mark) -> [Seat; 2] {
        let mut seats = saved.clone();
        let person = person_in(saved).unwrap_or_else(|| {
            seats[free.index()] = self.person.clone();
            free
        });
        let opponent = &mut seats[person.other().index()];
        if opponent.role() == Role::Outside {
            *opponent = self.opponent.clone();
        }
        seats
    }

    /// `round` counts the games before it, so that one seed does not give one toss every time.
    pub fn new_game(&self, shape: Shape, [x, o]: [Seat; 2], first: First, round: u64) -> Game {
        let first = first.decide(self.seed.wrapping_add(round));
        Game::new(Position::start(shape, first), x, o)
    }
}

/// The person's mark, or the first person's.
pub fn person_in(seats: &[Seat; 2]) -> Option<Mark> {
    Mark::BOTH
        .into_iter()
        .find(|mark| seats[mark.index()].is_person())
}

/// Where an opened game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A file or a link. The game is kept once the person moves in it.
    Outside,
    /// The person's kept games.
    Kept,
}

impl Controller {
    /// Starts a game on an empty board.
    pub fn start(&mut self, shape: Shape, seats: [Seat; 2]) -> Effects {
        self.start_game(shape, seats);
        self.settle()
    }

    /// Goes on with `game` as it stands, with its own seats and its undone moves.
    pub fn begin(&mut self, game: Game) -> Effects {
        self.put_in_play(game);
        self.announce_game("Going on with a game");
        self.settle()
    }

    /// Shows a saved game at its end, under its players' names. Nobody moves in it unasked.
    pub fn open(&mut self, tree: GameTree, origin: Origin) -> Effects {
        self.put_on_board(tree, origin);
        self.announce_game("Opened a game");
        self.settle()
    }

    /// Goes on with a saved game from its end, with `seats` playing.
    pub fn resume(&mut self, tree: GameTree, origin: Origin, seats: [Seat; 2]) -> Effects {
        self.put_on_board(tree, origin);
        self.sit_down(seats);
        self.announce_game("Going on with a game");
        self.settle()
    }

    /// Takes the game off the board, for a new one like it.
    pub fn clear(&mut self) -> Effects {
        self.new_game(&self.choices());
        self.settle()
    }

    pub(super) fn new_game(&mut self, choices: &Choices) {
        match self.preferences.resolve(choices) {
            Ok((shape, seats)) => {
                self.preferences.person = seats[Mark::X.index()].clone();
                self.preferences.first = choices.first.into();
                self.start_game(shape, seats);
            }
            Err(problem) => self.refuse(&problem),
        }
    }

    pub(super) fn can_play_again(&self) -> bool {
        !self.is_viewing && self.game.outcome().is_some()
    }

    pub(super) fn play_again(&mut self) {
        if self.can_play_again() {
            self.start_game(
                self.game.start().shape(),
                person_first(self.game.seats().clone()),
            );
        }
    }

    /// The form for another game like the one on the board.
    pub(super) fn choices(&self) -> Choices {
        let shape = self.game.start().shape();
        let [person, opponent] =
            person_first(self.preferences.seats_for(self.game.seats(), Mark::X));
        let is_playable = self
            .preferences
            .program
            .as_ref()
            .is_some_and(|program| (program.check)(shape).is_ok());
        let kind = match opponent.role() {
            Role::Person => "human",
            Role::Computer(level) => level.name(),
            Role::Outside if is_playable => "program",
            Role::Outside => Level::default().name(),
        };
        let second = if opponent.is_person() {
            opponent
        } else {
            Seat::second_person()
        };
        Choices {
            rows: shape.rows(),
            cols: shape.cols(),
            line: shape.line(),
            name: person.name().to_owned(),
            opponent: kind.to_owned(),
            second_name: second.name().to_owned(),
            first: self.preferences.first.into(),
        }
    }

    fn start_game(&mut self, shape: Shape, seats: [Seat; 2]) {
        let first = self.preferences.first;
        self.put_in_play(
            self.preferences
                .new_game(shape, seats, first, self.game_number),
        );
        self.announce_game("New game");
    }

    fn put_in_play(&mut self, game: Game) {
        self.put_on_board(GameTree::from(&game), Origin::Outside);
        self.game = game;
        self.is_viewing = false;
    }

    pub(super) fn put_on_board(&mut self, tree: GameTree, origin: Origin) {
        self.game_number += 1;
        self.tree = tree;
        self.is_viewing = true;
        self.is_kept = origin == Origin::Kept;
        self.is_on_trial = false;
        self.reply = ComputerMove::Idle;
        self.review = Slot::Empty;
        self.notice = None;
        self.stand_at(self.tree.line_end(NodeId::ROOT), self.tree.seats().clone());
        self.effects.event = Some(Event::Began);
    }

    pub(super) fn sit_down(&mut self, seats: [Seat; 2]) {
        self.is_viewing = false;
        self.is_on_trial = self.is_kept && seats.iter().any(|seat| seat.role() == Role::Outside);
        self.game.set_seats(seats);
    }
}

/// In a new game the person is x.
fn person_first(mut seats: [Seat; 2]) -> [Seat; 2] {
    if person_in(&seats) == Some(Mark::O) {
        seats.reverse();
    }
    seats
}
