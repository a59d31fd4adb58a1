//! Listening, and the page's own files.

use super::guard::guard;
use crate::cli::output::{say, warn};
use anyhow::anyhow;
use axum::http::header::CONTENT_TYPE;
use axum::{Router, extract::DefaultBodyLimit, middleware, routing::get};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

const SCRIPT: &str = "text/javascript; charset=utf-8";

const FILES: [(&str, &str, &str); 10] = [
    (
        "/",
        "text/html; charset=utf-8",
        include_str!("../../../page/index.html"),
    ),
    (
        "/style.css",
        "text/css; charset=utf-8",
        include_str!("../../../page/style.css"),
    ),
    (
        "/icon.svg",
        "image/svg+xml",
        include_str!("../../../page/icon.svg"),
    ),
    ("/api.js", SCRIPT, include_str!("../../../page/api.js")),
    ("/board.js", SCRIPT, include_str!("../../../page/board.js")),
    ("/dom.js", SCRIPT, include_str!("../../../page/dom.js")),
    ("/main.js", SCRIPT, include_str!("../../../page/main.js")),
    (
        "/new-game.js",
        SCRIPT,
        include_str!("../../../page/new-game.js"),
    ),
    ("/panel.js", SCRIPT, include_str!("../../../page/panel.js")),
    (
        "/session.js",
        SCRIPT,
        include_str!("../../../page/session.js"),
    ),
];

pub(super) struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    /// Prints the address, which works from then on.
    pub fn bind(port: u16, open: bool) -> anyhow::Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => anyhow!("port {port} is already in use, perhaps by another tictactoe: choose another with --port N, or any free one with --port 0"),
            _ => anyhow!("cannot listen on port {port}: {error}"),
        })?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let address = format!("http://127.0.0.1:{port}/");
        say(&address)?;
        if open {
            // A text browser would not return until it is closed.
            std::thread::spawn(move || {
                if webbrowser::open(&address).is_err() {
                    warn("No browser could be opened: open the address above yourself.");
                }
            });
        }
        Ok(Server { listener, port })
    }

    pub fn serve(self, mut routes: Router) -> anyhow::Result<()> {
        for (path, kind, text) in FILES {
            routes = routes.route(
                path,
                get(move || async move { ([(CONTENT_TYPE, kind)], text) }),
            );
        }
        let routes = routes
            .layer(DefaultBodyLimit::max(super::guard::MAX_FILE))
            .layer(middleware::from_fn_with_state(self.port, guard));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        Ok(runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes).await
        })?)
    }
}
