//! Audits and matches, in which a player may be a Python function.

use crate::convert::{self, BoardArguments, Integer, Limits, to_json, value_error};
use crate::errors::warn;
use crate::position::Position;
use crate::worker::{self, Caller};
use pyo3::exceptions::{PyOSError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::sync::Arc;
use tictactoe::{Budget, Cell, Forfeit, Monitor, Player, Seat};
use tictactoe_arena::{
    AuditJson, AuditSettings, Auditor, GameResult, MatchJson, MatchOptions, MatchReport,
    MatchSettings, Openings, PlayerFactory, PlayerSpec, ResourceError, Sprt, Standard,
};
use tictactoe_game::Terms;
use tictactoe_text::quote;

/// A player as the command line writes it, or a Python function.
enum PlayerArgument {
    PlayerSpec(PlayerSpec),
    Function(Arc<Py<PyAny>>),
}

impl<'py> FromPyObject<'_, 'py> for PlayerArgument {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<PlayerArgument> {
        if let Ok(text) = object.cast::<PyString>() {
            let text = text.to_str()?;
            let spec = text
                .parse()
                .map_err(|error| value_error(format!("{text:?}: {error}")));
            spec.map(PlayerArgument::PlayerSpec)
        } else if object.is_callable() {
            Ok(PlayerArgument::Function(Arc::new(
                object.to_owned().unbind(),
            )))
        } else {
            Err(PyTypeError::new_err(
                "a player is a function, a level or a command",
            ))
        }
    }
}

impl PlayerArgument {
    fn factory(&self, caller: &Caller) -> Box<dyn PlayerFactory> {
        match self {
            PlayerArgument::PlayerSpec(spec) => Box::new(spec.clone()),
            PlayerArgument::Function(bot) => {
                Box::new(FunctionPlayer(Arc::clone(bot), caller.clone()))
            }
        }
    }

    fn spec(&self) -> Option<&dyn PlayerFactory> {
        match self {
            PlayerArgument::PlayerSpec(spec) => Some(spec),
            PlayerArgument::Function(_) => None,
        }
    }
}

#[derive(Clone)]
struct FunctionPlayer(Arc<Py<PyAny>>, Caller);

impl Player for FunctionPlayer {
    fn answer(&mut self, position: &tictactoe::Position, _: &Monitor) -> Result<Cell, Forfeit> {
        self.1.ask(&self.0, position)
    }
}

impl PlayerFactory for FunctionPlayer {
    fn seat(&self) -> Seat {
        Seat::outside("function")
    }

    fn player(&self, _: &Budget, _: u64) -> Box<dyn Player> {
        Box::new(self.clone())
    }

    fn uses_seed(&self) -> bool {
        false
    }
}

fn os_error(shortage: ResourceError) -> PyErr {
    PyOSError::new_err(shortage.to_string())
}

/// The arguments of the package's `audit`, as attributes.
#[derive(FromPyObject)]
pub struct AuditPlan<'py> {
    player: PlayerArgument,
    name: String,
    start: Bound<'py, Position>,
    standard: String,
    mark: Option<String>,
    first: Option<String>,
    sample: Integer,
    at_most: Option<Integer>,
    limits: Bound<'py, PyAny>,
    seed: Integer,
}

#[pyfunction]
pub fn audit(
    py: Python<'_>,
    #[pyo3(from_py_with = crate::convert::from_fields)] plan: AuditPlan<'_>,
) -> PyResult<String> {
    let AuditPlan { player, name, .. } = plan;
    let standard = Standard::ALL
        .into_iter()
        .find(|standard| standard.name() == plan.standard);
    let at_most = plan
        .at_most
        .map(|max| max.within("at_most", 1..=u32::MAX.into()));
    let settings = AuditSettings {
        shape: plan.start.get().0.shape(),
        standard: standard.ok_or_else(|| {
            value_error(format!(
                "the standard is obvious or perfect, not {}",
                quote(&plan.standard)
            ))
        })?,
        mark: plan.mark.as_deref().map(convert::mark).transpose()?,
        first: plan.first.as_deref().map(convert::mark).transpose()?,
        sample_size: plan
            .sample
            .within("sample", 1..=AuditSettings::MAX_SAMPLE.into())? as usize,
        at_most: at_most.transpose()?.map_or(usize::MAX, |max| max as usize),
        always_seek_refutation: false,
        budget: plan.limits.extract::<Limits>()?.0.for_a_move(),
        seed: plan.seed.seed()?,
    };
    settings.check().map_err(value_error)?;
    if let Some(spec) = player.spec() {
        spec.check(settings.shape).map_err(value_error)?;
    }
    let answer = worker::run(py, |monitor, caller| {
        let mut answer = String::new();
        let keep = |_, report| answer = to_json(&AuditJson::new(&name, &report));
        Auditor::new(&settings).run(&[&*player.factory(caller)], 1, monitor, || {}, keep)?;
        Ok(answer)
    });
    answer?.map_err(os_error)
}

/// The arguments of the package's `match`, as attributes.
#[derive(FromPyObject)]
struct MatchPlan<'py> {
    a: PlayerArgument,
    b: PlayerArgument,
    board: BoardArguments,
    games: Option<Integer>,
    sprt: Option<[f64; 2]>,
    openings: Option<Vec<u8>>,
    random_openings: Integer,
    swap2: bool,
    clock: Option<String>,
    jobs: Integer,
    limits: Bound<'py, PyAny>,
    seed: Integer,
}

/// A match can be played whole, or in parts: workers call `play_some`, and the caller passes their
/// games to `count`.
#[pyclass]
pub struct Match {
    players: [PlayerArgument; 2],
    settings: MatchSettings,
    report: MatchReport,
}

#[pymethods]
impl Match {
    #[new]
    fn new(
        py: Python<'_>,
        #[pyo3(from_py_with = crate::convert::from_fields)] plan: MatchPlan<'_>,
    ) -> PyResult<Match> {
        let sprt = plan.sprt.map(|[elo0, elo1]| Sprt::new(elo0, elo1));
        let games = plan
            .games
            .map(|games| games.within("games", 1..=u32::MAX.into()));
        let random_range = 0..=Openings::MAX_RANDOM_MOVES.into();
        let options = MatchOptions {
            board: convert::given(plan.board)?,
            games: games.transpose()?.map(|games| games as u32),
            sprt: sprt.transpose().map_err(value_error)?,
            opening_list: plan.openings,
            random_moves: plan
                .random_openings
                .within("random_openings", random_range)? as usize,
            terms: Terms::new(plan.swap2, convert::parse(plan.clock)?),
            jobs: plan.jobs.within("jobs", 1..=Budget::MAX_THREADS as u64)? as usize,
            limits: plan.limits.extract::<Limits>()?.0,
            seed: plan.seed.seed()?,
        };
        let shape = options.shape().map_err(value_error)?;
        warn(py, options.board.note_on_line(shape))?;
        let players = [plan.a, plan.b];
        let specs: Vec<_> = players.iter().filter_map(PlayerArgument::spec).collect();
        let settings = options.into_settings(&specs).map_err(value_error)?;
        Ok(Match {
            report: MatchReport::new(&settings),
            players,
            settings,
        })
    }

    /// Returns the maximum number of games.
    fn games(&self) -> u32 {
        self.settings.games
    }

    /// Plays and counts all the games, and returns each as JSON.
    fn play(&mut self, py: Python<'_>) -> PyResult<Vec<String>> {
        let mut games = Vec::new();
        let report = worker::run(py, |monitor, caller| {
            let [a, b] = self.players.each_ref().map(|player| player.factory(caller));
            tictactoe_arena::play_match(&self.settings, [&*a, &*b], monitor, |game, _| {
                games.push(to_json(&GameResult::from(game)));
            })
        });
        self.report = report?.map_err(os_error)?;
        Ok(games)
    }

    /// Plays the games numbered from `first` up to `end`, without counting them.
    fn play_some(&self, py: Python<'_>, first: u64, end: u64) -> PyResult<Vec<String>> {
        let mut games = Vec::new();
        let played = worker::run(py, |monitor, caller| {
            let [a, b] = self.players.each_ref().map(|player| player.factory(caller));
            let numbers = first..end.max(first);
            tictactoe_arena::play_games(&self.settings, [&*a, &*b], numbers, monitor, |game| {
                games.push(to_json(&GameResult::from(&game)));
            })
        });
        played?.map_err(os_error)?;
        Ok(games)
    }

    fn count(&mut self, game: &str) -> PyResult<()> {
        self.report
            .add(&serde_json::from_str(game).map_err(value_error)?);
        Ok(())
    }

    fn is_complete(&self) -> bool {
        self.report.is_complete()
    }

    fn report(&self) -> String {
        to_json(&MatchJson::from(&self.report))
    }

    fn warning(&self) -> Option<String> {
        self.report.warning()
    }
}
