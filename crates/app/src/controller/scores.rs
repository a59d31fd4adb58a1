//! The score of each pair of players that has sat at one board.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Role, Score, Seat};
use tictactoe_rules::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Scores(Vec<PairScore>);

/// The players stand in the order of their keys, so a score follows them when they change marks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct PairScore {
    players: [String; 2],
    wins: [u32; 2],
    draws: u32,
}

/// A person who calls themselves `casual` is not that level.
fn key(seat: &Seat) -> String {
    let role = match seat.role() {
        Role::Person => "person",
        Role::Computer(_) => "computer",
        Role::Outside => "outside",
    };
    format!("{role} {}", seat.name())
}

/// The keys in order, and where x and o stand among them.
fn players(seats: &[Seat; 2]) -> ([String; 2], [usize; 2]) {
    let [x, o] = seats.each_ref().map(key);
    if x <= o {
        ([x, o], [0, 1])
    } else {
        ([o, x], [1, 0])
    }
}

impl Scores {
    pub fn between(&self, seats: &[Seat; 2]) -> Score {
        let (players, places) = players(seats);
        match self.0.iter().find(|pair| pair.players == players) {
            Some(pair) => Score::new(
                places.map(|place| pair.wins[place] as usize),
                pair.draws as usize,
            ),
            None => Score::default(),
        }
    }

    pub fn record(&mut self, seats: &[Seat; 2], outcome: Outcome) {
        let (players, places) = players(seats);
        let index = self.0.iter().position(|pair| pair.players == players);
        let index = index.unwrap_or_else(|| {
            self.0.push(PairScore {
                players,
                ..PairScore::default()
            });
            self.0.len() - 1
        });
        let pair = &mut self.0[index];
        let count = match outcome {
            Outcome::Win(mark) => &mut pair.wins[places[mark.index()]],
            Outcome::Draw => &mut pair.draws,
        };
        *count = count.saturating_add(1);
    }

    pub fn reset(&mut self, seats: &[Seat; 2]) {
        let (players, _) = players(seats);
        self.0.retain(|pair| pair.players != players);
    }
}
