//! The boards that self-play and duels are played on.

use super::Error;
use std::ops::RangeInclusive;
use std::str::FromStr;
use tictactoe_rules::Rule::{self, *};
use tictactoe_rules::Shape;
use tictactoe_search::engine::SeededRng;
use tictactoe_search::eval::conv::MAX_FITTED_SIDE;

pub(super) const DEFAULT_SIDE: usize = 15;
const SIDES: RangeInclusive<usize> = 9..=MAX_FITTED_SIDE;

/// The boards that the built-in network is fitted to, each with its share of the games.
const MIX: [(usize, Rule, RangeInclusive<usize>); 11] = [
    (35, Freestyle, 15..=15),
    (19, Freestyle, 20..=20),
    (3, Freestyle, 16..=19),
    (6, Freestyle, 9..=14),
    (10, Standard, 15..=15),
    (17, Renju, 15..=15),
    (3, Caro, 15..=15),
    (3, CaroExact, 15..=15),
    (1, Standard, SIDES),
    (1, Renju, SIDES),
    (2, Caro, SIDES),
];

/// It parses from `all`, from a rule, or from `RULE:SIDE`.
#[derive(Clone, Copy, Debug)]
pub enum Boards {
    All,
    One(Shape),
}

impl Boards {
    pub(super) fn pick(self, rng: &mut SeededRng) -> Shape {
        let Boards::One(shape) = self else {
            let shares = MIX
                .iter()
                .flat_map(|board| std::iter::repeat_n(board, board.0));
            let (_, rule, sides) = rng
                .pick(&shares.collect::<Vec<_>>())
                .expect("the mix is not empty");
            let side = sides.start() + rng.below(sides.clone().count());
            return shape(*rule, side).expect("every rule allows these sides");
        };
        shape
    }
}

impl FromStr for Boards {
    type Err = String;

    fn from_str(text: &str) -> Result<Boards, String> {
        let one = || match text.split_once(':') {
            Some((rule, side)) => shape(rule.parse()?, side.parse()?),
            None => shape(text.parse()?, DEFAULT_SIDE),
        };
        match text {
            "all" => Ok(Boards::All),
            _ => one().map(Boards::One).map_err(|error| error.to_string()),
        }
    }
}

impl std::fmt::Display for Boards {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Boards::All => write!(f, "all"),
            Boards::One(shape) if shape.rows() == DEFAULT_SIDE => write!(f, "{}", shape.rule()),
            Boards::One(shape) => write!(f, "{}:{}", shape.rule(), shape.rows()),
        }
    }
}

/// The square board with a line of five.
pub(super) fn shape(rule: Rule, side: usize) -> Result<Shape, Error> {
    if !SIDES.contains(&side) {
        return Err(format!(
            "the side has to be from {} to {}",
            SIDES.start(),
            SIDES.end()
        )
        .into());
    }
    Ok(Shape::new(side, side)?.with_line(5)?.with_rule(rule)?)
}
