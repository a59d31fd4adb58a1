//! The library, through its public interface.

mod beginner;
mod classic;
mod controller;
mod dialogue;
mod errors;
mod game;
mod gomocup;
mod ladder;
mod levels;
mod link;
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
