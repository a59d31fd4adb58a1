//! Who makes the computer's moves on a graphical board.

use crate::args::Seed;
use crate::setup::Setup;
use std::sync::{Arc, Mutex, PoisonError};
use tictactoe_app::controller::Turn;
use tictactoe_game::{Action, Forfeit, Game, Player, Role, Seat};
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, KeptTables, Level};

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

/// An engine for one move, with the table from the move before.
struct Successor {
    engine: Engine,
    tables: Arc<KeptTables>,
}

impl Player for Successor {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        self.tables.lend(&mut self.engine, position, |engine| {
            engine.answer(position, monitor)
        })
    }

    fn act(&mut self, game: &Game, monitor: &Monitor) -> Result<Action, Forfeit> {
        self.tables
            .lend(&mut self.engine, game.position(), |engine| {
                engine.act(game, monitor)
            })
    }
}

/// However many games a server has, no more than these keep a table between moves.
const GAMES_WITH_A_TABLE: usize = 4;

/// When an engine is seeded afresh. Each front end keeps its own way, since that decides the games
/// which a `--seed` gives there.
#[derive(Clone, Copy)]
pub enum Seeding {
    EachGame,
    EachMove,
}

/// Clones share the kept tables, and the outside program, so that one running copy serves every tab.
#[derive(Clone)]
pub struct Players {
    budget: Budget,
    seed: Seed,
    seeding: Seeding,
    program: Option<SharedPlayer>,
    /// With the number of the game that it was seeded for.
    engine: Option<(u64, Level, SharedPlayer)>,
    tables: Arc<KeptTables>,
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
            tables: Arc::new(KeptTables::new(GAMES_WITH_A_TABLE)),
        }
    }

    /// Gives back the memory of the tables that are kept between moves. Under a limit on nodes they
    /// stay, so that a seed gives the same game however long the person thinks.
    pub fn drop_tables(&self) {
        if self.budget.node_limit().is_infinite() {
            self.tables.clear();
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
            Engine::new(level, seed).with_budget(self.budget.clone())
        };
        match (self.seeding, &self.engine) {
            (Seeding::EachMove, _) => SharedPlayer::new(Box::new(Successor {
                engine: engine(turn.game.moves().len() as u64),
                tables: Arc::clone(&self.tables),
            })),
            (_, Some((game, its_level, engine)))
                if (*game, *its_level) == (turn.game_number, level) =>
            {
                engine.clone()
            }
            _ => {
                let engine = SharedPlayer::new(Box::new(engine(turn.game_number - 1)));
                self.engine = Some((turn.game_number, level, engine.clone()));
                engine
            }
        }
    }
}
