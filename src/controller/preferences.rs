//! What a new game can be, and who sits down to a saved one.

use crate::engine::Level;
use crate::game::{First, Game, Role, Seat};
use crate::rules::{Mark, Position, Shape};
use serde::{Deserialize, Serialize};

/// The boards that a new-game form offers by name.
const PRESETS: [Preset; 3] = [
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
