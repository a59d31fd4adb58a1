//! What runs in a worker, because it takes time or needs large tables.

use crate::to_json;
use serde::{Deserialize, Serialize};
use tictactoe::Budget;
use tictactoe::controller::Order;
use tictactoe::record::{self, Format};
use tictactoe::store::{self, GameId};
use wasm_bindgen::prelude::*;

/// As on the server.
const MEMORY: usize = 32 << 20;

/// The `Answer` to an `Order`. It takes a second, or with `nodes` that many and has no clock.
#[wasm_bindgen]
pub fn run(order: &str, seed: u32, nodes: Option<u32>) -> Result<String, JsError> {
    let budget = match nodes {
        Some(nodes) => Budget::unlimited().with_nodes(nodes.into()),
        None => Budget::default(),
    };
    let order: Order = serde_json::from_str(order)?;
    Ok(to_json(
        &order.run(&budget.with_memory(MEMORY), seed.into()),
    ))
}

#[derive(Serialize)]
#[serde(untagged)]
enum Read {
    Game {
        text: String,
        games: usize,
        warning: Option<String>,
    },
    Refusal {
        error: String,
        games: Option<usize>,
    },
}

/// One game of a file in any format, as `.ttt` text. `given` is for what it leaves out.
#[wasm_bindgen]
pub fn read(bytes: &[u8], number: usize, given: &str) -> Result<String, JsError> {
    let given = given
        .parse()
        .map_err(|error: String| JsError::new(&error))?;
    let game = record::read_given(bytes, number, given).and_then(|record| {
        Ok(Read::Game {
            text: record::write_tree(&record.tree, Format::Ttt)?,
            games: record.games,
            warning: record.warning,
        })
    });
    Ok(to_json(&game.unwrap_or_else(|error| Read::Refusal {
        error: error.to_string(),
        games: error.games(),
    })))
}

#[derive(Deserialize)]
struct Game {
    id: GameId,
    text: String,
}

/// A zip file of a list of games.
#[wasm_bindgen]
pub fn archive(games: &str) -> Result<Vec<u8>, JsError> {
    let games: Vec<Game> = serde_json::from_str(games)?;
    Ok(store::archive(
        games
            .into_iter()
            .map(|game| Ok((game.id, game.text.into_bytes()))),
    )?)
}
