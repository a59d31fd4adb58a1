//! The library, through its public interface.

mod beginner;
mod classic;
mod controller;
mod details;
mod dialogue;
mod errors;
mod game;
mod gomocup;
mod host;
mod ladder;
mod levels;
mod link;
mod other_records;
mod proofs;
mod record;
mod reference;
mod review;
mod rules;
mod solver;
mod strength;
mod support;
mod tree;
mod variants;
