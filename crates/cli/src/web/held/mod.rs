//! The routes of the first release, in which the client holds the game and sends it with each
//! request. The page has no use for them, and programs that do keep working.

mod game;
mod keeping;

pub(super) use game::{Described, Held};
pub(super) use keeping::HeldGames;

use super::body::{Message, Upload};
use super::refusal::{Refusal, Served};
use super::searches::Kind;
use super::{Host, Shared, blocking};
use axum::extract::{Path, State};
use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use tictactoe_app::controller::{Choices, Preferences, Turn};
use tictactoe_coach::json;
use tictactoe_game::record::{self, Export, Format};
use tictactoe_game::{First, Game, GameTree, Seat, Terms, person_in};
use tictactoe_rules::{Mark, Shape};
use tictactoe_search::budget::{Budget, Monitor};

pub(super) fn routes() -> Router<Arc<Host>> {
    Router::new()
        .route("/api/game", post(game))
        .route("/api/open/{number}", post(open))
        .route("/api/export/{format}", post(export))
        .route("/api/reply", post(reply))
        .route("/api/hint", post(hint))
        .route("/api/values", post(values))
        .route("/api/review", post(review))
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
enum GameRequest {
    /// The game that the command line asked for.
    Start,
    New(Choices),
    Show {
        game: Held,
    },
    Play {
        game: Held,
        cell: json::CellJson,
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

async fn game(
    State(host): Shared,
    Message(action, _permit): Message<GameRequest>,
) -> Served<Json<Described>> {
    blocking(move || act(&host, action)).await.map(Json)
}

fn act(host: &Host, action: GameRequest) -> Served<Described> {
    let change = |held: Held, change: fn(&mut Game)| {
        let mut game = held.game()?;
        change(&mut game);
        host.held.changed(&host.setup.store, &held, &game, false)
    };
    match action {
        GameRequest::Start => start(host),
        GameRequest::New(choices) => {
            let (shape, mut seats, _) = host
                .setup
                .preferences()
                .resolve(&choices)
                .map_err(Refusal::bad)?;
            if choices.is_auto() {
                seats = tictactoe_coach::seat_auto(seats, &host.setup.store.past_games(), shape);
            }
            Ok(new_game(host, shape, seats, choices.first.into()))
        }
        GameRequest::Show { game } => Ok(Described::new(&game.game()?)),
        GameRequest::Play { game: held, cell } => {
            let mut game = held.game()?;
            if person_in(game.seats()).is_none() {
                let seats = host
                    .setup
                    .preferences()
                    .seats_for(game.seats(), game.position().turn());
                game.set_seats(seats);
            }
            if game.awaits_computer() {
                return Err(Refusal::bad("it is the computer's move"));
            }
            game.play(cell.into())?;
            host.held.changed(&host.setup.store, &held, &game, true)
        }
        GameRequest::Undo { game } => change(game, |game| _ = game.undo()),
        GameRequest::Redo { game } => change(game, |game| _ = game.redo()),
        GameRequest::Resign { game } => change(game, Game::resign),
    }
}

fn start(host: &Host) -> Served<Described> {
    let Some(saved) = host.saved_game() else {
        let (shape, seats) = host.setup.new_game()?;
        let seats = host.setup.with_auto_level(seats, shape);
        return Ok(new_game(host, shape, seats, host.setup.preferences().first));
    };
    let mut game = saved.tree.main_line();
    if game.outcome().is_none() || person_in(game.seats()).is_some() {
        game.set_seats(host.setup.seats_for(&saved.tree));
    }
    let described = Described::new(&game);
    if let Some(revision) = saved.revision {
        host.held.remember(&described.record, revision);
    }
    Ok(described)
}

/// These routes have no way to make a choice or to run a clock, so a new game has neither.
fn new_game(host: &Host, shape: Shape, seats: [Seat; 2], first: First) -> Described {
    let preferences = Preferences {
        terms: Terms::default(),
        person_keeps_x: true,
        ..host.setup.preferences()
    };
    Described::new(&preferences.new_game(shape, seats, first, host.held.next_round()))
}

async fn open(
    State(host): Shared,
    Path(number): Path<String>,
    file: Upload,
) -> Served<Json<Described>> {
    blocking(move || {
        let record = record::read_tree(file.bytes(), number.parse()?).map_err(Refusal::of_file)?;
        let mut described = describe_file(&host, record.tree);
        described.games = Some(record.games);
        described.notice = record.warning;
        Ok(Json(described))
    })
    .await
}

/// A record of other people's game keeps their names, and waits for a move to be played in it.
fn describe_file(host: &Host, mut tree: GameTree) -> Described {
    let has_person = person_in(tree.seats()).is_some();
    if has_person {
        let seats = host.setup.preferences().seats_for(tree.seats(), Mark::X);
        for (mark, seat) in Mark::BOTH.into_iter().zip(seats) {
            tree.set_seat(mark, seat);
        }
    }
    let mut described = Described::new(&tree.main_line());
    described.awaits_computer &= has_person;
    if let Ok(whole) = record::write_tree(&tree, Format::Ttt)
        && whole.len() <= tictactoe_app::store::MAX_TAB_RECORD
    {
        described.record = whole;
    }
    described
}

async fn export(
    Path(format): Path<String>,
    Message(held, _permit): Message<Held>,
) -> Served<Json<Export>> {
    blocking(move || Ok(record::export(&held.shown_tree()?, &format)?))
        .await
        .map(Json)
}

/// Stops its search if the client gives up, which drops the request's future.
struct StopOnDrop(Monitor);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

async fn reply(
    State(host): Shared,
    Message(held, _permit): Message<Held>,
) -> Served<Json<Described>> {
    let (mut game, held) = blocking(move || Ok((held.game()?, held))).await?;
    if !game.awaits_computer() {
        return Ok(Json(Described::new(&game)));
    }
    let turn = Turn::in_game(&game, 1);
    let is_outside = host.players.is_program(turn.seat());
    let player = host.players.clone().for_turn(&turn);
    let stopper = StopOnDrop(Monitor::default());
    let monitor = stopper.0.clone();
    let answer = host
        .searches
        .run(&stopper.0, Kind::of_move(is_outside), move || {
            player.answer(&turn, &monitor)
        });
    let forfeit = game.accept_action(answer.await?).err();
    blocking(move || {
        let has_moved = &host.held.program_has_moved;
        has_moved.fetch_or(is_outside && forfeit.is_none(), Relaxed);
        let mut described = if is_outside && !has_moved.load(Relaxed) {
            Described::new(&game)
        } else {
            host.held.changed(&host.setup.store, &held, &game, false)?
        };
        if let Some(forfeit) = forfeit {
            described.notice = Some(format!("The computer has forfeited: {forfeit}."));
        }
        Ok(Json(described))
    })
    .await
}

async fn advise<T: Send + 'static>(
    host: &Host,
    held: Held,
    search: fn(&Game, &Budget, usize) -> T,
) -> Served<Json<T>> {
    let monitor = Monitor::default();
    let budget = host.setup.budget.clone().with_monitor(&monitor);
    let base = host.setup.preferences().base;
    let search = move || Ok(Json(search(&held.game()?, &budget, base)));
    host.searches.run(&monitor, Kind::Quick, search).await?
}

#[derive(Serialize)]
struct HintJson {
    cell: json::CellJson,
    reason: String,
}

async fn hint(
    State(host): Shared,
    Message(held, _permit): Message<Held>,
) -> Served<Json<Option<HintJson>>> {
    advise(&host, held, |game, budget, base| {
        let hint = tictactoe_coach::hint(game.position(), budget)?;
        Some(HintJson {
            cell: hint.cell().into(),
            reason: hint.reason(base),
        })
    })
    .await
}

async fn values(
    State(host): Shared,
    Message(held, _permit): Message<Held>,
) -> Served<Json<json::SurveyJson>> {
    advise(&host, held, |game, budget, _| {
        json::SurveyJson::new(
            game.position(),
            &tictactoe_coach::survey(game.position(), budget),
        )
    })
    .await
}

/// For each move of a review whose answer comes all at once.
fn review_budget(budget: &Budget, game: &Game) -> Budget {
    const WHOLE: std::time::Duration = std::time::Duration::from_secs(8);
    budget
        .clone()
        .within(WHOLE / (game.moves().len() as u32 + 1))
}

async fn review(
    State(host): Shared,
    Message(held, _permit): Message<Held>,
) -> Served<Json<json::ReviewJson>> {
    advise(&host, held, |game, budget, base| {
        json::ReviewJson::new(
            game,
            &tictactoe_coach::review(game, &review_budget(budget, game)),
            base,
        )
    })
    .await
}
