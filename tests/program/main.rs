//! The real programs, as people and scripts run them.

#[cfg(unix)]
mod arena;
#[cfg(unix)]
mod class;
mod coaching;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod console;
mod docs;
mod grade;
mod import;
mod kept;
#[cfg(unix)]
mod matches;
#[cfg(unix)]
mod processes;
mod proofs;
mod server;
mod sessions;
mod store;
mod support;
#[cfg(unix)]
mod terminal;
mod variants;
mod web;
