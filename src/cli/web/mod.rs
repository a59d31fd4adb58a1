//! The board in the browser. The page holds the game and sends it with each request, so the server keeps none:
//! tabs cannot disturb each other, and a restart loses nothing.

mod actions;
mod api;
mod follower;
mod guard;
mod server;
mod view;
mod work;

pub use follower::Follower;

use crate::cli::args;
use crate::cli::former_setup::Setup;

pub fn run(args: &args::Web) -> anyhow::Result<()> {
    let setup = Setup::new(&args.play);
    let saved = setup.saved_game(&args.play)?;
    let shape = args.play.board.shape()?;
    if saved.is_none() {
        setup.check(shape, &setup.opponent_seat())?;
    }
    let routes = api::routes(actions::Host::new(setup, shape, saved));
    server::Server::bind(args.port, !args.no_open)?.serve(routes)
}
