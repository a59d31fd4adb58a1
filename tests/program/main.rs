//! The real programs, as people and scripts run them.

#[cfg(unix)]
mod arena;
mod commands;
mod console;
mod docs;
mod server;
mod support;
#[cfg(unix)]
mod terminal;
mod web;
