//! Turns a game's flags into its preferences and its saved game, in one way for every front end.

use crate::args::{Opponent, PlayArgs, SeedArg, UsageError};
use crate::disk::{Store, StoreError};
use crate::output::warn;
use std::path::{Path, PathBuf};
use tictactoe_app::controller::{OutsidePlayer, Preferences};
use tictactoe_app::store::Saved;
use tictactoe_arena::PlayerSpec;
use tictactoe_coach::{FIRST_LEVEL, PastGame, seat_auto};
use tictactoe_game::record;
use tictactoe_game::{GameTree, Seat, person_in};
use tictactoe_rules::{BoardOptions, Mark, Shape};
use tictactoe_search::budget::Budget;
use tictactoe_search::engine::Level;

/// Returns the file of the kept game whose ID is `name`, unless a file of that name exists.
fn kept_file(name: &Path) -> Option<PathBuf> {
    let id = name.to_str().filter(|_| !name.exists())?.parse().ok()?;
    Store::of_user().path(&id).ok().filter(|path| path.exists())
}

/// Reads a game file or a kept game, with a note if the file holds several games.
pub fn load_game(
    path: &Path,
    number: Option<u32>,
    given: BoardOptions,
) -> anyhow::Result<GameTree> {
    let path = &kept_file(path).unwrap_or(path.to_owned());
    let record = record::load_tree(path, number.unwrap_or(1) as usize, given)?;
    if number.is_none() && record.games > 1 {
        let games = record.games;
        warn(format_args!(
            "note: the file holds {games} games; this is the first, and --game N picks another"
        ));
    }
    if record.needs_rule(given) {
        let rule = record.tree.start().shape().rule();
        warn(format_args!(
            "note: the file names no rule, so it is read as {rule}; for renju, add --rule renju"
        ));
    }
    if let Some(warning) = record.warning {
        warn(format_args!("note: {warning}"));
    }
    Ok(record.tree)
}

/// Opens the person's kept games, and moves a legacy `autosave.ttt` into them.
pub fn open_store() -> Store {
    let store = Store::of_user();
    match store.import_autosave() {
        Ok(()) | Err(StoreError::NoHome) => {}
        Err(error) => warn(format_args!(
            "note: the old autosave is left where it is: {error}"
        )),
    }
    store
}

#[derive(Clone)]
pub struct Setup {
    /// The person and the opponent, if the command line names them. They replace the players of a
    /// loaded game.
    pub person: Option<Seat>,
    opponent: Option<Opponent>,
    /// The board of a new game.
    pub shape: Result<Shape, UsageError>,
    preferences: Preferences,
    pub budget: Budget,
    pub seed: SeedArg,
    pub store: Store,
    /// The game that `--load` or `--resume` asks for.
    pub saved: Option<Saved>,
}

impl Setup {
    pub fn new(args: &PlayArgs) -> anyhow::Result<Setup> {
        if args.load.is_none() {
            return Setup::with_store(args, open_store());
        }
        // The file to load may be the legacy autosave, so it is read before `open_store` moves it.
        let setup = Setup::with_store(args, Store::of_user())?;
        Ok(Setup {
            store: open_store(),
            ..setup
        })
    }

    pub fn with_store(args: &PlayArgs, store: Store) -> anyhow::Result<Setup> {
        let opponent = args.opponent.clone().or(args.level.clone());
        let preferences = Preferences {
            person: args.name.clone().unwrap_or_default(),
            opponent: match &opponent {
                Some(Opponent::Human) => Seat::second_person(),
                Some(Opponent::Computer(contender)) => contender.seat(),
                Some(Opponent::Auto) => Seat::computer(FIRST_LEVEL),
                None => Seat::computer(Level::default()),
            },
            is_auto: matches!(opponent, Some(Opponent::Auto)),
            program: program_of(opponent.as_ref()).map(|program| OutsidePlayer {
                seat: program.seat(),
                check: program.shape_check(),
            }),
            first: args.first.unwrap_or_default().into(),
            takes_turns: false,
            has_links: false,
            workers: 1,
            person_keeps_x: false,
            seed: 0,
            base: args.base.get(),
            notation: args.notation.notation,
            terms: args.terms.get(),
        };
        let saved = find_saved(args, &store)?;
        let setup = Setup {
            person: args.name.clone(),
            opponent,
            shape: new_shape(args, saved.is_some()),
            preferences,
            budget: args.budget.for_a_move(),
            seed: args.seed,
            saved,
            store,
        };
        if let Some(Saved { tree, .. }) = &setup.saved {
            setup
                .preferences
                .check(tree.start().shape(), &setup.seats_for(tree))
                .map_err(UsageError)?;
        }
        Ok(setup)
    }

    /// Without `--seed`, each call has another random seed for the coin toss.
    pub fn preferences(&self) -> Preferences {
        Preferences {
            seed: self.seed.get(),
            ..self.preferences.clone()
        }
    }

    /// In the browser a friend can play by link, and after the first game the starts alternate, unless `--first` is given.
    pub fn adapt_to_page(&mut self, args: &PlayArgs) {
        self.preferences.has_links = true;
        self.preferences.takes_turns = args.first.is_none();
    }

    /// The outside program, if the command line names one.
    pub fn program(&self) -> Option<&PlayerSpec> {
        program_of(self.opponent.as_ref())
    }

    /// The board and the seats of a new game.
    pub fn new_game(&self) -> Result<(Shape, [Seat; 2]), UsageError> {
        let shape = self.shape.clone()?;
        let seats = [
            self.preferences.person.clone(),
            self.preferences.opponent.clone(),
        ];
        self.preferences.check(shape, &seats).map_err(UsageError)?;
        Ok((shape, seats))
    }

    /// Returns the players who go on with a saved game. A file never starts an outside program.
    pub fn seats_for(&self, tree: &GameTree) -> [Seat; 2] {
        let mut seats = self.preferences.seats_for(tree.seats(), Mark::X);
        let person = person_in(tree.seats()).unwrap_or(Mark::X);
        if let Some(seat) = &self.person {
            seats[person.index()] = seat.clone();
        }
        if self.opponent.is_some() {
            seats[person.other().index()] = self.preferences.opponent.clone();
        }
        match self.past_games() {
            Some(games) => seat_auto(seats, &games, tree.start().shape()),
            None => seats,
        }
    }

    /// The results from which `auto` chooses a level, if the command line asks for `auto`.
    pub fn past_games(&self) -> Option<Vec<PastGame>> {
        self.preferences.is_auto.then(|| self.store.past_games())
    }
}

/// Returns the board for a new game. If there is a saved game, the flags describe that one, and
/// they need not be valid for a new game.
fn new_shape(args: &PlayArgs, has_saved: bool) -> Result<Shape, UsageError> {
    if has_saved {
        return Ok(args.board.given().shape().unwrap_or(Shape::CLASSIC));
    }
    let terms = args.terms.get();
    let shape = args.board.shape(terms.swap2.is_some())?;
    terms
        .check(shape)
        .map_err(|error| UsageError(error.to_string()))?;
    Ok(shape)
}

fn program_of(opponent: Option<&Opponent>) -> Option<&PlayerSpec> {
    match opponent? {
        Opponent::Computer(program @ PlayerSpec::Program(_)) => Some(program),
        _ => None,
    }
}

fn find_saved(args: &PlayArgs, store: &Store) -> anyhow::Result<Option<Saved>> {
    let given = args.board.given();
    let saved: Saved = match (&args.load, &args.resume) {
        (Some(path), _) => load_game(path, args.game, given)?.into(),
        (None, Some(Some(id))) => store.load(&id.parse()?)?.into(),
        (None, Some(None)) => {
            let note = |error| warn(format_args!("note: a newer game cannot be read: {error}"));
            store.last_unfinished(note)?.into()
        }
        (None, None) => return Ok(None),
    };
    given.complete(saved.tree.start().shape().into())?;
    Ok(Some(saved))
}
