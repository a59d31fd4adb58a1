//! From the flags of a game to its seats and players, the same for every front end.

use crate::arena::{Contender, Opponent};
use crate::budget::Budget;
use crate::cli::args::{Play, Seed, Usage};
use crate::cli::{autosave, output};
use crate::engine::Level;
use crate::game::{First, Game, GameTree, Player, Role, Seat};
use crate::record;
use crate::rules::{Mark, Position, Shape};
use std::path::Path;
use std::time::Duration;

/// The board sizes that the graphical boards offer by name: rows, columns and line.
pub const PRESETS: [(&str, [usize; 3]); 3] = [
    ("3×3", [3, 3, 3]),
    ("4×4", [4, 4, 4]),
    ("Five in a row", [15, 15, 5]),
];

/// About how long a whole review takes on a graphical board.
const REVIEW_TIME: Duration = Duration::from_secs(8);

/// Reads a game file, and says so if it holds more games than the one taken.
pub fn load_game(path: &Path, number: Option<u32>) -> anyhow::Result<GameTree> {
    let record = record::load_tree(path, number.unwrap_or(1) as usize)?;
    if number.is_none() && record.games > 1 {
        output::warn(format_args!(
            "note: the file holds {} games; this is the first, and --game N picks another",
            record.games
        ));
    }
    if let Some(warning) = record.warning {
        output::warn(format_args!("note: {warning}"));
    }
    Ok(record.tree)
}

#[derive(Clone)]
pub struct Setup {
    pub person: Option<Seat>,
    opponent: Option<Opponent>,
    pub first: First,
    pub budget: Budget,
    pub seed: Seed,
    pub base: usize,
}

impl Setup {
    pub fn new(args: &Play) -> Setup {
        Setup {
            person: args.name.clone(),
            opponent: args.opponent.clone().or(args
                .level
                .map(|level| Opponent::Computer(Contender::Level(level)))),
            first: args.first.into(),
            budget: args.budget.for_a_move(),
            seed: args.seed,
            base: args.base.get(),
        }
    }

    /// The outside program, if the command line names one.
    pub fn program(&self) -> Option<&Contender> {
        match &self.opponent {
            Some(Opponent::Computer(program @ Contender::Program(_))) => Some(program),
            _ => None,
        }
    }

    /// Who plays o in a new game.
    pub fn opponent_seat(&self) -> Seat {
        match &self.opponent {
            Some(Opponent::Human) => Seat::second_person(),
            Some(Opponent::Computer(contender)) => contender.seat(),
            None => Seat::computer(Level::default()),
        }
    }

    /// The game that `--load` or `--resume` asks for.
    pub fn saved_game(&self, args: &Play) -> anyhow::Result<Option<Game>> {
        let mut game = match &args.load {
            Some(path) => load_game(path, args.game)?.main_line(),
            None if args.resume.is_some() => autosave::load()?,
            None => return Ok(None),
        };
        let Some(person) = self.adopt(&mut game) else {
            return Ok(Some(game));
        };
        if let Some(seat) = self.person.clone() {
            game.set_seat(person, seat);
        }
        if self.opponent.is_some() {
            game.set_seat(person.other(), self.opponent_seat());
        }
        self.check(game.start().shape(), game.seat(person.other()))?;
        Ok(Some(game))
    }

    /// Seats a person in a game from a file, unless it is a finished one between others and so only for looking at.
    pub fn adopt(&self, game: &mut Game) -> Option<Mark> {
        let has_person = [Mark::X, Mark::O]
            .into_iter()
            .any(|mark| game.seat(mark).is_person());
        (has_person || game.outcome().is_none()).then(|| self.seat_a_person(game))
    }

    /// Makes a game from a file playable here, and returns the person's mark. A file never starts a program.
    pub fn seat_a_person(&self, game: &mut Game) -> Mark {
        let person = if game.seat(Mark::O).is_person() && !game.seat(Mark::X).is_person() {
            Mark::O
        } else {
            Mark::X
        };
        if !game.seat(person).is_person() {
            game.set_seat(person, self.person.clone().unwrap_or_default());
        }
        if game.seat(person.other()).role() == Role::Outside {
            game.set_seat(person.other(), self.opponent_seat());
        }
        person
    }

    /// The saved game, or else a new one as the flags describe it.
    pub fn first_game(&self, args: &Play) -> anyhow::Result<Game> {
        match self.saved_game(args)? {
            Some(game) => Ok(game),
            None => Ok(self.new_game(args.board.shape()?, self.opponent_seat(), self.first, 0)?),
        }
    }

    /// `round` counts the games before it, so that one seed does not give the same toss every time.
    pub fn new_game(
        &self,
        shape: Shape,
        opponent: Seat,
        first: First,
        round: u64,
    ) -> Result<Game, Usage> {
        self.check(shape, &opponent)?;
        let first = first.decide(self.seed.get().wrapping_add(round));
        Ok(Game::new(
            Position::start(shape, first),
            self.person.clone().unwrap_or_default(),
            opponent,
        ))
    }

    /// Refuses a board that an outside opponent cannot be told about.
    pub fn check(&self, shape: Shape, opponent: &Seat) -> Result<(), Usage> {
        self.program()
            .filter(|_| opponent.role() == Role::Outside)
            .map_or(Ok(()), |program| program.check(shape).map_err(Usage))
    }

    /// For each move of a review that someone is waiting for.
    pub fn review_budget(&self, game: &Game) -> Budget {
        let time = REVIEW_TIME / (game.moves().len() as u32 + 1);
        self.budget
            .clone()
            .with_time(self.budget.time().map_or(time, |most| most.min(time)))
    }

    /// What moves for a seat that is not a person's. `salt` varies the play under one seed.
    pub fn player(&self, seat: &Seat, salt: u64) -> Box<dyn Player> {
        let contender = match seat.role() {
            Role::Computer(level) => Contender::Level(level),
            _ => self
                .program()
                .cloned()
                .unwrap_or(Contender::Level(Level::default())),
        };
        contender.player(&self.budget, self.seed.get().wrapping_add(salt))
    }
}
