//! The real programs, as people and scripts run them.

#[cfg(unix)]
mod arena;
mod coaching;
mod commands;
mod console;
mod docs;
mod kept;
mod server;
mod store;
mod support;
mod tables;
#[cfg(unix)]
mod terminal;
mod variants;
mod web;
