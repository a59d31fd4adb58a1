//! The first guess of each move's proof numbers, from the networks' evaluation and policy. The
//! constants were tuned together, for the least time on positions from the proof of the 15×15 board.
//! `engine/search/mod.rs` defines policy score.

use super::expansion::Role;
use super::scope::Scope;
use super::table::{Edge, ProofNumbers};
use crate::engine::search::{Eval, SearchState};
use crate::eval::conv::{ConvNet, Evaluator};
use crate::eval::patterns::{Grid, Pattern, Point};

/// At this evaluation for the attacker, the work to prove a win and to disprove it are both 1.
const EVEN_EVAL: Eval = 1390;
/// The work to prove a win doubles each time that the evaluation falls by the first of these, and
/// the work to disprove it each time that the evaluation rises by the second.
const EVAL_PER_DOUBLING: [Eval; 2] = [265, 191];
/// The percentages of the expected rise and of the expected fall that count in the evaluation.
const SWING_PERCENTS: [Eval; 2] = [137, 19];

/// A move's *gap* is how far its policy score is below the best move's. The work to prove that the
/// move succeeds doubles, and the work to disprove that halves, each time the gap grows by these.
const ATTACK_GAP_PER_DOUBLING: [i32; 2] = [256, 383];
const DEFENCE_GAP_PER_DOUBLING: [i32; 2] = [241, 253];
/// An attack's handicap doubles each time that its gap grows by this.
const GAP_PER_HANDICAP_DOUBLING: i32 = 606;
/// An answer to a quiet move is left out if its gap is larger than this.
const MAX_GAP_AFTER_QUIET_MOVE: i32 = 522;
/// What is added to the policy score of the attacker's move in the twin.
const FAVOURITE_BONUS: i32 = 131;
/// The factor on the work to beat each answer to a quiet move.
const WORK_AFTER_QUIET_MOVE: f32 = 3.2;
/// A block looks so easy that it is played at once, and takes the numbers of the next position.
const BLOCK: ProofNumbers = ProofNumbers::new(0.01, 0.01);

/// For an attack with this strongest pattern, what is added to its policy score, and the factor on
/// its work.
fn bonus_and_work(pattern: Pattern, scope: &Scope) -> (i32, f32) {
    match pattern {
        Pattern::Four => (-144, scope.work_after_four),
        Pattern::OpenThree | Pattern::WideThree => (0, 1.83),
        Pattern::Three => (-29, 8.3),
        _ => (-113, 8.3),
    }
}

pub(super) struct Guesser {
    scope: &'static Scope,
    conv: Option<(&'static ConvNet, Evaluator<'static>)>,
    /// The moves of one position, with their policy scores.
    moves: Vec<(Point, i32)>,
}

impl Guesser {
    pub fn new(scope: &'static Scope, conv: Option<&'static ConvNet>, grid: &Grid) -> Guesser {
        Guesser {
            scope,
            conv: conv.map(|network| (network, Evaluator::new(network, grid))),
            moves: Vec::new(),
        }
    }

    /// The edges for the likely moves among `points`, which include the best one.
    pub fn edges(
        &mut self,
        state: &SearchState,
        points: &[Point],
        role: Role,
        favourite: Option<Point>,
    ) -> impl Iterator<Item = Edge> {
        self.moves.clear();
        self.moves.extend(points.iter().map(|&point| (point, 0)));
        let eval = match role {
            Role::Block => EVEN_EVAL,
            _ => self.rate(state, role == Role::Attack),
        };
        let scope = self.scope;
        let lead = (eval - EVEN_EVAL) * scope.eval_percent / 100;
        let of_attack =
            |point| bonus_and_work(state.grid.code(point, state.turn).patterns()[0], scope);
        if role == Role::Attack {
            for (point, score) in &mut self.moves {
                let is_favourite = Some(*point) == favourite;
                *score += of_attack(*point).0 + FAVOURITE_BONUS * i32::from(is_favourite);
            }
        }
        let to_win = doubled(-lead, EVAL_PER_DOUBLING[0]);
        let to_hold = doubled(lead, EVAL_PER_DOUBLING[1]);
        let (max_gap, to_win) = match role {
            Role::Block | Role::Attack => (scope.max_attack_gap, to_win),
            Role::AnswerThreat => (scope.max_defence_gap, to_win),
            Role::AnswerQuietMove => (MAX_GAP_AFTER_QUIET_MOVE, to_win * WORK_AFTER_QUIET_MOVE),
        };
        let percent = match role {
            Role::Attack => scope.attack_gap_percent,
            _ => scope.defence_gap_percent,
        };
        let top = self.moves.iter().map(|&(_, score)| score).max();
        let gaps =
            (self.moves.iter()).map(move |&(point, score)| (point, top.unwrap_or(0) - score));
        let likely = gaps.filter(move |&(_, gap)| gap <= max_gap);
        likely.map(move |(point, gap)| {
            let gap = gap * percent / 100;
            let by_gap = |proof: f32, disproof: f32, [up, down]: [i32; 2]| {
                ProofNumbers::new(proof * doubled(gap, up), disproof / doubled(gap, down))
            };
            let (guess, handicap) = match role {
                Role::Block => (BLOCK, 1.0),
                Role::Attack => (
                    by_gap(
                        to_win * of_attack(point).1,
                        to_hold,
                        ATTACK_GAP_PER_DOUBLING,
                    ),
                    doubled(gap, GAP_PER_HANDICAP_DOUBLING),
                ),
                _ => (by_gap(to_hold, to_win, DEFENCE_GAP_PER_DOUBLING), 1.0),
            };
            Edge {
                point,
                child: None,
                guess,
                handicap,
            }
        })
    }

    /// Gives each move its policy score, and returns the evaluation for the attacker.
    fn rate(&mut self, state: &SearchState, attacks: bool) -> Eval {
        let sign = if attacks { 1 } else { -1 };
        let (eval, policies) = match &mut self.conv {
            None => (sign * state.evaluate(), &state.weights.policies),
            Some((network, evaluator)) => {
                let found = evaluator.evaluate(&state.grid, state.turn);
                evaluator.rate_moves(
                    &state.grid,
                    state.turn,
                    &mut self.moves,
                    |&(point, _)| point,
                    |(_, score), rating| *score = rating,
                );
                let swing = if attacks {
                    found.swing
                } else {
                    found.swing.for_the_other_side()
                };
                let drift =
                    (swing.up() * SWING_PERCENTS[0] - swing.down() * SWING_PERCENTS[1]) / 100;
                let policies = network.policies(state.grid.rule, state.turn);
                (sign * Eval::from(found.score) + drift, policies)
            }
        };
        let policy = &policies[usize::from(state.faces_fork())];
        for (point, score) in &mut self.moves {
            *score += state.policy_score_with(policy, *point);
        }
        eval
    }
}

/// About 2^(`amount`/`step`), within 2^±8. Unlike `exp2` it rounds alike on every platform.
fn doubled(amount: i32, step: i32) -> f32 {
    let amount = amount.clamp(-8 * step, 8 * step);
    let whole = (1 << (amount.div_euclid(step) + 8)) as f32 / 256.0;
    whole * (1.0 + amount.rem_euclid(step) as f32 / step as f32)
}
