//! Who makes the computer's moves on a graphical board.

use crate::arena::Contender;
use crate::budget::{Budget, Monitor};
use crate::cli::args::Seed;
use crate::cli::setup::Setup;
use crate::controller::Turn;
use crate::engine::Level;
use crate::game::{Action, Forfeit, Player, Role, Seat};
use std::sync::{Arc, Mutex, PoisonError};

/// A player that a job's thread can use. Its jobs take turns.
#[derive(Clone)]
pub struct SharedPlayer(Arc<Mutex<Box<dyn Player>>>);

impl SharedPlayer {
    fn new(player: Box<dyn Player>) -> SharedPlayer {
        SharedPlayer(Arc::new(Mutex::new(player)))
    }

    pub fn answer(&self, turn: &Turn, monitor: &Monitor) -> Result<Action, Forfeit> {
        let mut player = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        player.act(&turn.game, monitor)
    }
}

/// When an engine is seeded afresh. Each front end keeps its own way, since that decides the games
/// which a `--seed` gives there.
#[derive(Clone, Copy)]
pub enum Seeding {
    EachGame,
    EachMove,
}

/// Clones share the outside program, so that one running copy serves every tab.
#[derive(Clone)]
pub struct Players {
    budget: Budget,
    seed: Seed,
    seeding: Seeding,
    program: Option<SharedPlayer>,
    /// With the number of the game that it was seeded for.
    engine: Option<(u64, Level, SharedPlayer)>,
}

impl Players {
    pub fn new(setup: &Setup, seeding: Seeding) -> Players {
        Players {
            budget: setup.budget.clone(),
            seed: setup.seed,
            seeding,
            program: setup
                .program()
                .map(|program| SharedPlayer::new(program.player(&setup.budget, 0))),
            engine: None,
        }
    }

    pub fn is_program(&self, seat: &Seat) -> bool {
        seat.role() == Role::Outside && self.program.is_some()
    }

    pub fn for_turn(&mut self, turn: &Turn) -> SharedPlayer {
        if let (Role::Outside, Some(program)) = (turn.seat().role(), &self.program) {
            return program.clone();
        }
        let level = turn.level();
        let engine = |salt: u64| {
            let seed = self.seed.get().wrapping_add(salt);
            SharedPlayer::new(Contender::Level(level).player(&self.budget, seed))
        };
        match (self.seeding, &self.engine) {
            (Seeding::EachMove, _) => engine(turn.game.moves().len() as u64),
            (_, Some((game, its_level, engine)))
                if (*game, *its_level) == (turn.game_number, level) =>
            {
                engine.clone()
            }
            _ => {
                let engine = engine(turn.game_number - 1);
                self.engine = Some((turn.game_number, level, engine.clone()));
                engine
            }
        }
    }
}
