//! What a new game can be, and who sits down to a saved one.

use crate::coach::FIRST_LEVEL;
use crate::engine::Level;
use crate::game::{First, Game, Role, Seat, Terms, TimeControl};
use crate::rules::{Given, Mark, Notation, Position, Rule, Shape};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// The opponent whose level follows the person's results.
pub(crate) const AUTO: &str = "auto";

/// The boards that a new-game form offers by name.
const PRESETS: [Preset; 3] = [
    Preset::new("3×3", 3, 3, "freestyle"),
    Preset::new("4×4", 4, 4, "freestyle"),
    Preset::new("Five in a row", 15, 5, "freestyle"),
];

/// The games under other rules that it offers after them.
const RULE_PRESETS: [Preset; 3] = [
    Preset::new("Renju", 15, 5, "renju"),
    Preset::new("Caro", 15, 5, "caro"),
    Preset {
        opening: Opening::Swap2,
        ..Preset::new("Gomoku with swap2", 15, 5, "standard")
    },
];

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Preset {
    pub name: &'static str,
    pub rows: usize,
    pub cols: usize,
    pub line: usize,
    pub rule: &'static str,
    pub opening: Opening,
}

impl Preset {
    const fn new(name: &'static str, side: usize, line: usize, rule: &'static str) -> Preset {
        Preset {
            name,
            rows: side,
            cols: side,
            line,
            rule,
            opening: Opening::Free,
        }
    }
}

/// How a game's first stones are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    /// Each side plays its own from the start
    #[default]
    Free,
    /// One player places three stones, and the other takes a colour or adds two
    Swap2,
}

/// What the host was told before any game, such as by its command line.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub person: Seat,
    /// Plays o in a new game, and takes an outside player's place in a saved one.
    pub opponent: Seat,
    /// Whether a numbered level gives way, in each new game, to the one that suits the person.
    pub is_auto: bool,
    pub program: Option<OutsidePlayer>,
    pub first: First,
    /// For a new game.
    pub terms: Terms,
    /// For the coin.
    pub seed: u64,
    /// The number of the first row and column.
    pub base: usize,
    /// `None` goes by the board.
    pub notation: Option<Notation>,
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
    /// A rule's name, or empty for freestyle.
    #[serde(default)]
    pub rule: String,
    #[serde(default)]
    pub opening: Opening,
    /// `MINUTES+SECONDS`, or empty for none.
    #[serde(default)]
    pub clock: String,
    pub name: String,
    /// A level, `auto`, `human` or `program`.
    pub opponent: String,
    /// Of the second person, if the opponent is one.
    #[serde(default)]
    pub second_name: String,
    pub first: Starter,
}

impl Choices {
    pub fn is_auto(&self) -> bool {
        self.opponent == AUTO
    }
}

/// What a new-game form offers.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    pub presets: [Preset; PRESETS.len()],
    pub rule_presets: [Preset; RULE_PRESETS.len()],
    pub max_side: usize,
    /// `auto` and the numbered levels, which come before the named ones.
    pub ladder: Vec<&'static str>,
    pub levels: Vec<&'static str>,
    pub rules: Vec<OfferedRule>,
    /// The outside program's name.
    pub program: Option<String>,
    pub first: Starter,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct OfferedRule {
    pub name: &'static str,
    /// How it differs from freestyle.
    pub explanation: Option<&'static str>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            person: Seat::default(),
            opponent: Seat::computer(Level::default()),
            is_auto: false,
            program: None,
            first: First::Coin,
            seed: 0,
            base: 0,
            terms: Terms::default(),
            notation: None,
        }
    }
}

impl Preferences {
    /// With `auto` as the opponent.
    #[must_use]
    pub fn with_auto(self) -> Preferences {
        Preferences {
            opponent: Seat::computer(FIRST_LEVEL),
            is_auto: true,
            ..self
        }
    }

    pub fn menu(&self) -> Menu {
        Menu {
            presets: PRESETS,
            rule_presets: RULE_PRESETS,
            max_side: Shape::MAX_SIDE,
            ladder: [AUTO]
                .into_iter()
                .chain(Level::LADDER.iter().map(|level| level.name()))
                .collect(),
            levels: Level::ALL.iter().map(|level| level.name()).collect(),
            rules: Rule::ALL
                .iter()
                .map(|rule| OfferedRule {
                    name: rule.name(),
                    explanation: rule.explanation(),
                })
                .collect(),
            program: self
                .program
                .as_ref()
                .map(|program| program.seat.name().to_owned()),
            first: self.first.into(),
        }
    }

    /// The board, the seats and the terms that a form asks for, or what is wrong with it.
    pub fn resolve(&self, choices: &Choices) -> Result<(Shape, [Seat; 2], Terms), String> {
        let person = |name: &str| Seat::person(name).map_err(|error| error.to_string());
        let opponent = match (choices.opponent.as_str(), &self.program) {
            ("human", _) if choices.second_name.trim().is_empty() => Seat::second_person(),
            ("human", _) => person(&choices.second_name)?,
            ("program", Some(program)) => program.seat.clone(),
            (AUTO, _) => Seat::computer(FIRST_LEVEL),
            (level, _) => {
                Seat::computer(level.parse::<Level>().map_err(|error| error.to_string())?)
            }
        };
        let given = Given {
            size: Some(Shape::new(choices.rows, choices.cols).map_err(|error| error.to_string())?),
            line: Some(choices.line),
            rule: optional(&choices.rule)?,
        };
        let shape = given.shape().map_err(|error| error.to_string())?;
        let control: Option<TimeControl> = optional(&choices.clock)?;
        let terms = Terms::new(choices.opening == Opening::Swap2, control);
        terms.check(shape)?;
        let seats = [person(&choices.name)?, opponent];
        self.check(shape, &seats)?;
        Ok((shape, seats, terms))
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
        // Where x has to start, whoever starts plays x.
        let x_starts = shape.rule() == Rule::Renju || self.terms.swap2.is_some();
        let game = if x_starts && first == Mark::O {
            Game::new(Position::start(shape, Mark::X), o, x)
        } else {
            Game::new(Position::start(shape, first), x, o)
        };
        game.with_terms(self.terms)
    }
}

/// The person's mark, or the first person's.
pub fn person_in(seats: &[Seat; 2]) -> Option<Mark> {
    Mark::BOTH
        .into_iter()
        .find(|mark| seats[mark.index()].is_person())
}

/// A form's field that may be left empty.
fn optional<T: FromStr<Err: ToString>>(text: &str) -> Result<Option<T>, String> {
    let value = (!text.trim().is_empty()).then(|| text.parse());
    value.transpose().map_err(|error: T::Err| error.to_string())
}
