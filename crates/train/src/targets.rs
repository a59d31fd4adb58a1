//! Which positions of a game are learnt from, and how they are labelled.

use super::games::{Move, SelfPlayGame};
use super::logits::{sigmoid, softmax};
use tictactoe_rules::{Mark, Position};
use tictactoe_search::engine::search::{MATE_THRESHOLD, SearchState, is_mate};
use tictactoe_search::eval::patterns::{MoveKind, Point};
use tictactoe_search::eval::weights::{BUILT_IN, SCORE_SCALE};

/// How much of a position's label is the next one's, as in TD(λ). The rest is the search's score.
const LAMBDA: f32 = 0.75;
/// This share of the policy's target is spread over the scored moves, by a softmax at this
/// temperature. The rest is on the search's choice.
const RANKING_SHARE: f32 = 0.3;
const TEMPERATURE: f32 = 40.0;
/// From this ply on, only half of the positions are used, so that long games count for less.
const LATE_PLY: usize = 50;

pub(super) struct Targets {
    /// The mover's expected score, from 0 to 1.
    pub label: f32,
    /// The search's score, as a logit.
    pub searched: f32,
    /// The moves that a search would try, with its choice first. The list is empty if the choice
    /// teaches nothing.
    pub candidates: Vec<Point>,
    /// The policy's target for the first of the candidates. For the others it is 0.
    pub chances: Vec<f32>,
}

pub(super) fn for_each_target(
    games: Vec<SelfPlayGame>,
    mut learn: impl FnMut(&SearchState, &Targets),
) {
    for game in games {
        let mut state = SearchState::new(&Position::start(game.shape, Mark::X), &BUILT_IN);
        for (ply, (step, label)) in game.moves.iter().zip(labels(&game)).enumerate() {
            if let Some((score, label)) = step.score().zip(label)
                && (ply < LATE_PLY || ply % 4 < 2)
                && is_quiet(&state)
            {
                let (candidates, chances) = ranking(&state, step);
                let targets = Targets {
                    label,
                    searched: score as f32 / SCORE_SCALE as f32,
                    candidates,
                    chances,
                };
                learn(&state, &targets);
            }
            state.play(state.grid.point(step.cell));
        }
    }
}

/// Returns [`Targets::candidates`] and [`Targets::chances`] for a move that was searched.
fn ranking(state: &SearchState, step: &Move) -> (Vec<Point>, Vec<f32>) {
    let (mut candidates, mut chances) = (Vec::new(), Vec::new());
    state.for_each_candidate(|point| candidates.push(point));
    let (best, best_score) = step.scored[0];
    let has_choice = candidates.len() > 1 && best_score > -MATE_THRESHOLD;
    if !has_choice || !candidates.contains(&state.grid.point(best)) {
        return Default::default();
    }
    for &(cell, score) in &step.scored {
        let mut unranked = candidates[chances.len()..].iter();
        if let Some(place) = unranked.position(|&point| point == state.grid.point(cell)) {
            candidates.swap(chances.len(), chances.len() + place);
            chances.push(score.min(best_score) as f32 / TEMPERATURE);
        }
    }
    softmax(&mut chances);
    chances
        .iter_mut()
        .for_each(|chance| *chance *= RANKING_SHARE);
    chances[0] += 1.0 - RANKING_SHARE;
    (candidates, chances)
}

/// Labels each position. What follows a move that the search did not choose is not used for the
/// position before it.
fn labels(game: &SelfPlayGame) -> Vec<Option<f32>> {
    let mut labels = vec![None; game.moves.len()];
    let mut later: Option<f32> = None;
    for (step, label) in game.moves.iter().zip(&mut labels).rev() {
        *label = match step.best() {
            None => later,
            Some((best, score)) => {
                let own = sigmoid(score as f32 / SCORE_SCALE as f32);
                let later = later.filter(|_| best == step.cell && !is_mate(score));
                Some(later.map_or(own, |later| own + LAMBDA * (later - own)))
            }
        };
        later = label.map(|label| 1.0 - label);
    }
    labels
}

/// Whether the search would ask a network about this position.
fn is_quiet(state: &SearchState) -> bool {
    let has_five = |mark| state.grid.has(mark, MoveKind::Five);
    !has_five(Mark::X) && !has_five(Mark::O) && state.static_win().is_none()
}
