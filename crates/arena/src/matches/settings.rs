//! The settings of a match, and how they are made from the options that a user gives.

use super::{Openings, Sprt};
use crate::{PlayerFactory, SearchLimits, UnsupportedShape};
use tictactoe_game::Terms;
use tictactoe_game::record::{self, RecordError};
use tictactoe_rules::{BoardOptions, Shape, ShapeError};
use tictactoe_search::budget::Budget;

const DEFAULT_GAMES: u32 = 20;
const DEFAULT_SPRT_GAMES: u32 = 100_000;

pub struct MatchSettings {
    pub shape: Shape,
    pub games: u32,
    /// With a sequential test, the match ends as soon as the test is decided.
    pub sprt: Option<Sprt>,
    pub openings: Openings,
    pub terms: Terms,
    /// How many games are played at once. 0 counts as 1.
    pub jobs: usize,
    /// The budget for each move.
    pub budget: Budget,
    /// Determines the random openings and the players' seeds.
    pub seed: u64,
}

/// A match as the user asks for it, before the defaults are filled in.
pub struct MatchOptions {
    pub board: BoardOptions,
    pub games: Option<u32>,
    pub sprt: Option<Sprt>,
    /// The contents of a file that lists openings.
    pub opening_list: Option<Vec<u8>>,
    /// How many random moves each game starts with.
    pub random_moves: usize,
    pub terms: Terms,
    pub jobs: usize,
    pub limits: SearchLimits,
    pub seed: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum MatchOptionsError {
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    OpeningList(#[from] RecordError),
    #[error("give openings or random_openings, not both")]
    TwoKindsOfOpenings,
    #[error("under swap2 the players make the openings, so they cannot be given too")]
    OpeningsUnderSwap2,
    /// The board does not suit swap2.
    #[error(transparent)]
    Terms(Box<dyn std::error::Error + Send + Sync>),
    #[error(transparent)]
    Player(#[from] UnsupportedShape),
}

impl MatchOptions {
    /// Returns the board. Swap2, or openings written with letters, make five in a row the default.
    pub fn shape(&self) -> Result<Shape, ShapeError> {
        let list = self.opening_list.as_deref();
        if self.terms.swap2.is_some() || list.is_some_and(record::is_lettered_list) {
            self.board.for_moves()
        } else {
            self.board.shape()
        }
    }

    /// Fills in the defaults. Fails if options contradict each other, or a player cannot play the
    /// game.
    pub fn into_settings(
        self,
        players: &[&dyn PlayerFactory],
    ) -> Result<MatchSettings, MatchOptionsError> {
        let (shape, terms) = (self.shape()?, self.terms);
        let openings = match (self.opening_list, self.random_moves) {
            (None, 0) => Openings::None,
            (None, moves) => Openings::Random { moves },
            (Some(list), 0) => Openings::Listed(record::read_openings(&list, shape)?),
            (Some(_), _) => return Err(MatchOptionsError::TwoKindsOfOpenings),
        };
        if terms.swap2.is_some() && !matches!(openings, Openings::None) {
            return Err(MatchOptionsError::OpeningsUnderSwap2);
        }
        terms
            .check(shape)
            .map_err(|error| MatchOptionsError::Terms(error.into()))?;
        players.iter().try_for_each(|player| player.check(shape))?;
        let default_games = self.sprt.map_or(DEFAULT_GAMES, |_| DEFAULT_SPRT_GAMES);
        Ok(MatchSettings {
            shape,
            games: self.games.unwrap_or(default_games),
            sprt: self.sprt,
            openings,
            terms,
            jobs: self.jobs,
            budget: match terms.clock {
                Some(_) => self.limits.budget(None),
                None => self.limits.for_a_move(),
            },
            seed: self.seed,
        })
    }
}
