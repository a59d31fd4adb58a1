//! Which positions of a game are learnt from, and how they are labelled.

use super::games::{self, SelfPlayGame};
use super::logits::sigmoid;
use tictactoe_rules::Mark;
use tictactoe_search::engine::search::{MATE_THRESHOLD, SearchState, is_mate};
use tictactoe_search::eval::patterns::{MoveKind, Point};
use tictactoe_search::eval::weights::{BUILT_IN, SCORE_SCALE};

/// How much of a position's label is the next one's, as in TD(λ). The rest is the search's score.
const LAMBDA: f32 = 0.9;

pub(super) struct Targets {
    /// The mover's expected score, from 0 to 1.
    pub label: f32,
    /// The search's score, as a logit.
    pub searched: f32,
    /// The moves that a search would try, with its choice first. The list is empty if the choice
    /// teaches nothing.
    pub candidates: Vec<Point>,
}

pub(super) fn for_each_target(
    games: &[SelfPlayGame],
    mut learn: impl FnMut(&SearchState, &Targets),
) {
    for game in games {
        let mut state = SearchState::new(&games::start(game.rule), &BUILT_IN);
        for (step, label) in game.moves.iter().zip(labels(game)) {
            if let Some((search, label)) = step.search.zip(label)
                && is_quiet(&state)
            {
                let mut candidates = Vec::new();
                state.for_each_candidate(|point| candidates.push(point));
                let best = state.grid.point(search.best);
                let has_choice = candidates.len() > 1 && search.score > -MATE_THRESHOLD;
                match candidates.iter().position(|&point| point == best) {
                    Some(place) if has_choice => candidates.swap(0, place),
                    _ => candidates.clear(),
                }
                let searched = search.score as f32 / SCORE_SCALE as f32;
                learn(
                    &state,
                    &Targets {
                        label,
                        searched,
                        candidates,
                    },
                );
            }
            state.play(state.grid.point(step.cell));
        }
    }
}

/// Labels each position. What follows a move that the search did not choose is not used for the
/// position before it.
fn labels(game: &SelfPlayGame) -> Vec<Option<f32>> {
    let mut labels = vec![None; game.moves.len()];
    let mut later: Option<f32> = None;
    for (step, label) in game.moves.iter().zip(&mut labels).rev() {
        *label = match step.search {
            None => later,
            Some(search) => {
                let own = sigmoid(search.score as f32 / SCORE_SCALE as f32);
                let later = later.filter(|_| search.best == step.cell && !is_mate(search.score));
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
