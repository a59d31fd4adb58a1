//! The library, through its public interface.

mod classic;
mod controller;
mod dialogue;
mod game;
mod gomocup;
mod levels;
mod link;
mod record;
mod reference;
mod rules;
mod solver;
mod strength;
mod support;
mod tree;
mod variants;
