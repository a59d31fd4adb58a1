//! The engines and the outside program that make the computer's moves on a graphical board.

use crate::args::SeedArg;
use crate::setup::Setup;
use parking_lot::Mutex;
use std::sync::{Arc, Weak};
use tictactoe_app::controller::Turn;
use tictactoe_game::{Action, Forfeit, Game, Player, Role, Seat};
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, Level};

/// A player that a job's thread can use. Only one job uses it at a time.
#[derive(Clone)]
pub struct SharedPlayer(Arc<Mutex<Box<dyn Player>>>);

impl SharedPlayer {
    fn new(player: Box<dyn Player>) -> SharedPlayer {
        SharedPlayer(Arc::new(Mutex::new(player)))
    }

    pub fn answer(&self, turn: &Turn, monitor: &Monitor) -> Result<Action, Forfeit> {
        self.0.lock().act(&turn.game, monitor)
    }
}

/// However many games a server has, no more than these keep their hash table between moves.
const MAX_HASH_TABLES: usize = 4;

/// The engines that keep their hash tables. The one that moved most recently is last.
#[derive(Clone, Default)]
struct RecentEngines(Arc<Mutex<Vec<Weak<Mutex<Engine>>>>>);

impl RecentEngines {
    fn add(&self, engine: &Arc<Mutex<Engine>>) {
        let engine = Arc::downgrade(engine);
        let mut engines = self.0.lock();
        engines.retain(|other| !other.ptr_eq(&engine) && other.strong_count() > 0);
        engines.push(engine);
        drop(engines);
        self.keep_last(MAX_HASH_TABLES);
    }

    /// Frees the hash tables of all but the last `count` engines. An engine that is searching is
    /// skipped, and adds itself again after its move.
    fn keep_last(&self, count: usize) {
        let mut engines = self.0.lock();
        let excess = engines.len().saturating_sub(count);
        for engine in engines.drain(..excess).filter_map(|weak| weak.upgrade()) {
            if let Some(mut engine) = engine.try_lock() {
                engine.clear_table();
            }
        }
    }
}

/// The engine of one game.
struct GameEngine {
    level: Level,
    engine: Arc<Mutex<Engine>>,
    recent: RecentEngines,
}

impl Player for GameEngine {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        self.engine.lock().answer(position, monitor)
    }

    fn act(&mut self, game: &Game, monitor: &Monitor) -> Result<Action, Forfeit> {
        let mut engine = self.engine.lock();
        let action = engine.act(game, monitor);
        // The weaker levels do not use the hash table of their previous move.
        if self.level == Level::Best {
            drop(engine);
            self.recent.add(&self.engine);
        } else {
            engine.clear_table();
        }
        action
    }
}

/// The players of one board. Clones share the limit on hash tables. They also share the outside
/// program, so that one running copy serves every tab.
#[derive(Clone)]
pub struct Players {
    budget: Budget,
    seed: SeedArg,
    program: Option<SharedPlayer>,
    /// The engine, with the game number and the level that it plays.
    engine: Option<((u64, Level), SharedPlayer)>,
    recent: RecentEngines,
}

impl Players {
    pub fn new(setup: &Setup) -> Players {
        Players {
            budget: setup.budget.clone(),
            seed: setup.seed,
            program: setup
                .program()
                .map(|program| SharedPlayer::new(program.player(&setup.budget, 0))),
            engine: None,
            recent: RecentEngines::default(),
        }
    }

    /// Frees the hash tables that are kept between moves. Under a limit on nodes they stay, so that
    /// a seed gives the same game however long the person thinks.
    pub fn free_hash_tables(&self) {
        if self.budget.node_limit().is_infinite() {
            self.recent.keep_last(0);
        }
    }

    pub fn is_program(&self, seat: &Seat) -> bool {
        seat.role() == Role::Outside && self.program.is_some()
    }

    pub fn for_turn(&mut self, turn: &Turn) -> SharedPlayer {
        if let (Role::Outside, Some(program)) = (turn.seat().role(), &self.program) {
            return program.clone();
        }
        let key = (turn.game_number, turn.level());
        self.engine.take_if(|(kept_key, _)| *kept_key != key);
        let (_, player) = self.engine.get_or_insert_with(|| {
            let seed = self.seed.get().wrapping_add(turn.game_number - 1);
            let engine = Engine::new(turn.level(), seed).with_budget(self.budget.clone());
            let player = GameEngine {
                level: turn.level(),
                engine: Arc::new(Mutex::new(engine)),
                recent: self.recent.clone(),
            };
            (key, SharedPlayer::new(Box::new(player)))
        });
        player.clone()
    }
}
