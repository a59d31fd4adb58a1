//! Listening, and the page's own files.

use super::guard::guard;
use crate::cli::output::{say, warn};
use anyhow::bail;
use axum::http::header::CONTENT_TYPE;
use axum::{Router, middleware, routing::get};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

/// Each of the page's files, with its path. They are built into the program.
macro_rules! page {
    ($($name:literal),+ $(,)?) => {
        [$((concat!("/", $name), include_str!(concat!("../../../page/", $name)))),+]
    };
}

const FILES: &[(&str, &str)] = &page![
    "board.css",
    "board.js",
    "cells.js",
    "clocks.js",
    "coach.css",
    "coach.js",
    "comment.js",
    "dom.js",
    "draft.js",
    "files.js",
    "games.js",
    "graph.js",
    "host.js",
    "icon.svg",
    "index.html",
    "inheritance.js",
    "main.js",
    "messages.js",
    "moves.js",
    "new-game.js",
    "panel.js",
    "paste.js",
    "picture.js",
    "presets.js",
    "refusal.js",
    "server.js",
    "share.js",
    "stones.css",
    "storage.js",
    "style.css",
    "style.js",
    "taps.js",
    "transfer.js",
    "tree.js",
    "viewport.js",
];

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}

pub(super) struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    /// Prints the address, which works from then on.
    pub fn bind(port: u16, open: bool) -> anyhow::Result<Server> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Ok(listener) => listener,
            Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
                "port {port} is already in use, perhaps by another tictactoe: \
                 choose another with --port N, or any free one with --port 0"
            ),
            Err(error) => bail!("cannot listen on port {port}: {error}"),
        };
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
        for &(path, text) in FILES {
            let file = get(move || async move { ([(CONTENT_TYPE, content_type(path))], text) });
            routes = routes.route(path.trim_end_matches("index.html"), file);
        }
        let routes = routes.layer(middleware::from_fn_with_state(self.port, guard));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        Ok(runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes).await
        })?)
    }
}
