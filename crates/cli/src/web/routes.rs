//! The routes that the page calls. Each one that changes a table answers with its [`Update`].

use super::body::{Message, Upload};
use super::refusal::{Refusal, Served};
use super::tables::{Update, next_update};
use super::{Host, Shared, blocking};
use crate::session::Session;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;
use tictactoe_app::controller::{Command, Menu};
use tictactoe_app::store::{self, GameId, ImportFile, ImportReport, Links, ListedGame, Tab};
use tictactoe_coach::json::CellJson;
use tictactoe_game::GameTree;
use tictactoe_game::record::{self, Export};

/// The games in one answer to the page's list.
const GAMES_A_PAGE: usize = 30;

type Updated = Served<Json<Arc<Update>>>;

pub(super) fn routes() -> Router<Arc<Host>> {
    Router::new()
        .route("/api/settings", get(settings))
        .route("/api/tables", post(join))
        .route("/api/tables/{table}", post(command))
        .route("/api/tables/{table}/after/{version}", get(poll))
        .route("/api/tables/{table}/open/{number}", post(open))
        .route("/api/tables/{table}/open/{number}/{given}", post(open))
        .route("/api/tables/{table}/export/{format}", get(export))
        .route("/api/tables/{table}/close", post(close))
        .route("/api/tables/{table}/kept", post(kept))
        .route("/api/tables/{table}/link", get(links).post(open_link))
        .route("/api/games", post(take_over).get(all_games))
        .route("/api/games/{skip}", get(list))
        .route("/api/games/import/{updated}/{name}", post(import))
}

#[derive(Serialize)]
pub(super) struct SettingsJson {
    /// Whether the page only watches a game in the terminal.
    pub follow: bool,
    #[serde(flatten)]
    pub menu: Menu,
}

async fn settings(State(host): Shared) -> Json<SettingsJson> {
    Json(SettingsJson {
        follow: false,
        menu: host.setup.preferences().menu(),
    })
}

#[derive(Deserialize)]
struct Joining {
    table: Option<String>,
    tab: Option<Tab>,
}

/// Gives a tab its old table, or else one with its old game, or else one with the command line's.
async fn join(State(host): Shared, Message(joining, _permit): Message<Joining>) -> Updated {
    let shared = Arc::clone(&host);
    let table = blocking(move || {
        if let Some(Ok(table)) = joining.table.map(|id| host.tables.get(&id)) {
            table.session().change(async |host| host.reopen().await);
            return Ok(table);
        }
        let mut session = Session::new(&host.setup, host.players.clone());
        let had_a_game = joining.tab.is_some();
        let is_restored = joining
            .tab
            .is_some_and(|tab| session.change(async |host| host.restore(tab).await));
        if !is_restored {
            session.start(&host.setup, host.saved_game())?;
            if had_a_game {
                session.notify(Tab::LOST);
            }
        }
        Ok(host.tables.add(session))
    });
    table.await?.change(shared, |_| Ok(())).await.map(Json)
}

async fn command(
    State(host): Shared,
    Path(table): Path<String>,
    Message(command, _permit): Message<Command>,
) -> Updated {
    let handle = |session: &mut Session| {
        session.handle(command);
        Ok(())
    };
    host.tables
        .get(&table)?
        .change(host, handle)
        .await
        .map(Json)
}

/// Stops the clock of a page that is being closed or left. Its next command starts the clock again.
async fn close(State(host): Shared, Path(table): Path<String>) -> Updated {
    let close = |session: &mut Session| {
        session.close();
        Ok(())
    };
    host.tables.get(&table)?.change(host, close).await.map(Json)
}

async fn poll(State(host): Shared, Path((table, version)): Path<(String, u64)>) -> Updated {
    let table = host.tables.get(&table)?;
    Ok(Json(next_update(&table.updates, version).await))
}

#[derive(Serialize)]
struct Opened {
    #[serde(flatten)]
    update: Arc<Update>,
    /// How many the file holds.
    games: usize,
}

#[derive(Deserialize)]
struct OpenPath {
    table: String,
    number: usize,
    /// For what the file leaves out, as in `15x15,renju`.
    #[serde(default)]
    given: String,
}

async fn open(
    State(host): Shared,
    Path(OpenPath {
        table,
        number,
        given,
    }): Path<OpenPath>,
    file: Upload,
) -> Served<Json<Opened>> {
    let table = host.tables.get(&table)?;
    let given = given.parse().map_err(Refusal::bad)?;
    let record =
        blocking(move || record::read_given(file.bytes(), number, given).map_err(Refusal::of_file))
            .await?;
    let games = record.games;
    let open = move |session: &mut Session| {
        session.change(async |host| host.open_file(record.tree, record.warning).await);
        Ok(())
    };
    let update = table.change(Arc::clone(&host), open).await?;
    tokio::task::spawn_blocking(move || host.tables.trim());
    Ok(Json(Opened { update, games }))
}

async fn export(
    State(host): Shared,
    Path((table, format)): Path<(String, String)>,
) -> Served<Json<Export>> {
    let table = host.tables.get(&table)?;
    blocking(move || {
        Ok(record::export(
            table.session().controller().tree(),
            &format,
        )?)
    })
    .await
    .map(Json)
}

#[derive(Deserialize)]
#[serde(tag = "action", content = "id", rename_all = "lowercase")]
enum KeptAction {
    Open(GameId),
    Resume(GameId),
    Delete(GameId),
}

async fn kept(
    State(host): Shared,
    Path(table): Path<String>,
    Message(action, _permit): Message<KeptAction>,
) -> Updated {
    let act = move |session: &mut Session| {
        match action {
            KeptAction::Open(id) => session.open_kept(&id, false),
            KeptAction::Resume(id) => session.open_kept(&id, true),
            KeptAction::Delete(id) => session.delete(&id),
        }
        .map_err(Refusal::bad)
    };
    host.tables.get(&table)?.change(host, act).await.map(Json)
}

/// A game in the form in which older versions of the page stored it in the browser.
#[derive(Deserialize)]
struct LegacyGame {
    /// The game as a `.ttt` file.
    record: String,
    #[serde(default)]
    undone: Vec<CellJson>,
}

impl LegacyGame {
    /// Reads the game, with the undone moves as a variation.
    fn tree(&self) -> Served<GameTree> {
        let mut tree = record::read_tree(self.record.as_bytes(), 1)?.tree;
        let line = tree.main_line();
        if line.ending().is_none() && !self.undone.is_empty() {
            let mut variation = line.clone();
            for &cell in &self.undone {
                variation.replay(cell.into())?;
            }
            tree.record(&variation);
            tree.set_main_line(&line);
        }
        Ok(tree)
    }
}

/// Makes a legacy game a kept game, and answers with its ID.
async fn take_over(
    State(host): Shared,
    Message(game, _permit): Message<LegacyGame>,
) -> Served<Json<GameId>> {
    blocking(move || Ok(Json(host.setup.store.take_over(&game.tree()?)?))).await
}

#[derive(Serialize)]
struct GameList {
    total: usize,
    games: Vec<ListedGame>,
}

async fn list(State(host): Shared, Path(skip): Path<usize>) -> Served<Json<GameList>> {
    blocking(move || {
        let all = host.setup.store.list()?;
        let page: Vec<_> = all.iter().skip(skip).take(GAMES_A_PAGE).cloned().collect();
        let summaries = host.setup.store.summarize(&page);
        let games = page
            .into_iter()
            .zip(summaries)
            .map(|(listed, summary)| ListedGame::new(listed.id.clone(), listed.elapsed(), summary));
        Ok(Json(GameList {
            total: all.len(),
            games: games.collect(),
        }))
    })
    .await
}

async fn links(State(host): Shared, Path(table): Path<String>) -> Served<Json<Links>> {
    let table = host.tables.get(&table)?;
    blocking(move || Ok(Json(table.session().host().links()))).await
}

#[derive(Deserialize)]
struct Link {
    fragment: String,
}

async fn open_link(
    State(host): Shared,
    Path(table): Path<String>,
    Message(link, _permit): Message<Link>,
) -> Updated {
    let open = move |session: &mut Session| {
        session
            .change(async |host| host.open_link(&link.fragment).await)
            .map_err(Refusal::bad)
    };
    host.tables.get(&table)?.change(host, open).await.map(Json)
}

/// A zip file. It is refused if it would lack a game.
async fn all_games(State(host): Shared) -> Served<Vec<u8>> {
    blocking(move || {
        let mut failure = None;
        let games = host.setup.store.read_all(|error| failure = Some(error))?;
        match failure {
            Some(error) => Err(error.into()),
            None => Ok(store::archive(&games)?),
        }
    })
    .await
}

/// `updated` is the file's date, in milliseconds since 1970.
async fn import(
    State(host): Shared,
    Path((updated, name)): Path<(u64, String)>,
    upload: Upload,
) -> Served<Json<ImportReport>> {
    blocking(move || {
        let file = ImportFile {
            name: &name,
            bytes: upload.bytes(),
            updated: Duration::from_millis(updated),
            given: Default::default(),
        };
        let store = &host.setup.store;
        Ok(Json(store.import(&file, &mut store.read_all(drop)?)?))
    })
    .await
}
