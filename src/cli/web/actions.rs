//! What each request does to a game.

use super::guard::Refusal;
use super::view::{Held, Place, view};
use crate::budget::{Budget, Monitor};
use crate::cli::args::Usage;
use crate::cli::autosave::Autosave;
use crate::cli::former_setup::{PRESETS, Setup};
use crate::cli::output::{cell_json, warn};
use crate::controller::Starter;
use crate::engine::Level;
use crate::game::{Game, Player, Role, Seat};
use crate::record::{self, Format};
use crate::rules::Shape;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

/// Caps on one search, whatever the command line says.
const MOST_TIME: Duration = Duration::from_secs(10);
const MOST_MEMORY: usize = 32 << 20;
const AUTOSAVE_PAUSE: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub(super) enum Action {
    /// The game that the command line asked for.
    Start,
    New {
        rows: usize,
        cols: usize,
        line: usize,
        name: String,
        opponent: String,
        first: Starter,
    },
    Show {
        game: Held,
    },
    Play {
        game: Held,
        cell: Place,
    },
    Undo {
        game: Held,
    },
    Redo {
        game: Held,
    },
    Resign {
        game: Held,
    },
}

pub(super) struct Host {
    setup: Setup,
    shape: Shape,
    saved: Option<Game>,
    rounds: AtomicU64,
    /// One running program serves every tab, a move at a time.
    program: Option<Mutex<Box<dyn Player>>>,
    /// The newest game that is not on disk yet, and the bell that wakes its writer.
    unsaved: Arc<Mutex<Option<Game>>>,
    bell: mpsc::SyncSender<()>,
}

impl Host {
    pub fn new(mut setup: Setup, shape: Shape, saved: Option<Game>) -> Host {
        let time = setup
            .budget
            .time()
            .map_or(MOST_TIME, |time| time.min(MOST_TIME));
        let memory = setup.budget.memory().min(MOST_MEMORY);
        setup.budget = setup.budget.with_time(time).with_memory(memory);
        let program = setup
            .program()
            .map(|program| Mutex::new(program.player(&setup.budget, 0)));
        let unsaved = Arc::new(Mutex::new(None));
        let (bell, rings) = mpsc::sync_channel(1);
        let (waiting, mut autosave) = (Arc::clone(&unsaved), Autosave::default());
        std::thread::spawn(move || {
            for () in rings {
                let game: Option<Game> = waiting
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .take();
                game.and_then(|game| autosave.update(&game))
                    .into_iter()
                    .for_each(warn);
                std::thread::sleep(AUTOSAVE_PAUSE);
            }
        });
        Host {
            setup,
            shape,
            saved,
            rounds: AtomicU64::new(0),
            program,
            unsaved,
            bell,
        }
    }

    pub fn settings(&self) -> Json {
        let presets =
            PRESETS.map(|(name, [rows, cols, line])| json!({ "name": name, "rows": rows, "cols": cols, "line": line }));
        json!({
            "follow": false, "base": self.setup.base, "presets": presets, "maxSide": Shape::MAX_SIDE,
            "levels": Json::from_iter(Level::ALL.iter().map(|level| level.name())),
            "program": self.setup.program().map(|program| program.seat().name().to_owned()),
            "first": Starter::from(self.setup.first),
        })
    }

    fn changed(&self, game: Game) -> Result<Json, Refusal> {
        let view = view(&game);
        *self.unsaved.lock().unwrap_or_else(PoisonError::into_inner) = Some(game);
        _ = self.bell.try_send(());
        view
    }

    fn change<T>(&self, held: &Held, change: fn(&mut Game) -> T) -> Result<Json, Refusal> {
        let mut game = held.game()?;
        change(&mut game);
        self.changed(game)
    }

    pub fn act(&self, action: Action) -> Result<Json, Refusal> {
        let (setup, round) = (&self.setup, || self.rounds.fetch_add(1, Relaxed));
        match action {
            Action::Start => match &self.saved {
                Some(game) => view(game),
                None => view(&setup.new_game(
                    self.shape,
                    setup.opponent_seat(),
                    setup.first,
                    round(),
                )?),
            },
            Action::New {
                rows,
                cols,
                line,
                name,
                opponent,
                first,
            } => {
                let opponent = match (opponent.as_str(), setup.program()) {
                    ("human", _) => Seat::second_person(),
                    ("program", Some(program)) => program.seat(),
                    (level, _) => Seat::computer(level.parse()?),
                };
                let mut game = setup.new_game(
                    Shape::new(rows, cols)?.with_line(line)?,
                    opponent,
                    first.into(),
                    round(),
                )?;
                game.set_seat(crate::rules::Mark::X, Seat::person(&name)?);
                view(&game)
            }
            Action::Show { game } => view(&game.game()?),
            Action::Play { game, cell } => {
                let mut game = game.game()?;
                if game.awaits_computer() {
                    return Err(Usage("it is the computer's move".to_owned()).into());
                }
                game.play(cell.into())?;
                self.changed(game)
            }
            Action::Undo { game } => self.change(&game, Game::undo),
            Action::Redo { game } => self.change(&game, Game::redo),
            Action::Resign { game } => self.change(&game, Game::resign),
        }
    }

    pub fn reply(&self, held: &Held, monitor: &Monitor) -> Result<Json, Refusal> {
        let mut game = held.game()?;
        if !game.awaits_computer() {
            return view(&game);
        }
        let (seat, position) = (game.seat(game.position().turn()), game.position());
        let answer = match self
            .program
            .as_ref()
            .filter(|_| seat.role() == Role::Outside)
        {
            Some(program) => program
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .answer(position, monitor),
            None => self
                .setup
                .player(seat, game.moves().len() as u64)
                .answer(position, monitor),
        };
        let forfeit = game.accept(answer).err();
        // If the page has moved on, the autosave must not go back to this game.
        let mut view = if monitor.is_stopped() {
            view(&game)
        } else {
            self.changed(game)
        }?;
        view["notice"] = forfeit
            .map(|forfeit| format!("The computer has forfeited: {forfeit}."))
            .into();
        Ok(view)
    }

    pub fn open(&self, file: &[u8], number: usize) -> Result<Json, Refusal> {
        let mut record = record::read(file, number)?;
        self.setup.adopt(&mut record.game);
        let mut view = view(&record.game)?;
        view["games"] = record.games.into();
        Ok(view)
    }

    pub fn export(held: &Held, extension: &str) -> Result<Json, Refusal> {
        let format = Format::of_path(format!("game.{extension}").as_ref())
            .ok_or(Usage("there is no such format".to_owned()))?;
        Ok(json!({ "text": record::write(&held.game()?, format)? }))
    }

    fn budget(&self, monitor: &Monitor) -> Budget {
        self.setup.budget.clone().with_monitor(monitor)
    }

    pub fn hint(&self, held: &Held, monitor: &Monitor) -> Result<Json, Refusal> {
        let hint = crate::coach::hint(held.game()?.position(), &self.budget(monitor));
        Ok(hint.map(|hint| json!({ "cell": cell_json(hint.cell()), "reason": hint.reason(self.setup.base) })).into())
    }

    pub fn values(&self, held: &Held, monitor: &Monitor) -> Result<Json, Refusal> {
        let game = held.game()?;
        Ok(json!(crate::json::Survey::new(
            game.position(),
            &crate::coach::survey(game.position(), &self.budget(monitor)),
        )))
    }

    pub fn review(&self, held: &Held, monitor: &Monitor) -> Result<Json, Refusal> {
        let game = held.game()?;
        Ok(json!(crate::json::Review::new(
            &game,
            &crate::coach::review(
                &game,
                &self.setup.review_budget(&game).with_monitor(monitor),
            ),
            self.setup.base,
        )))
    }
}
