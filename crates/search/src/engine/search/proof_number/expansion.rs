//! Which moves the proof-number search tries in a position.

use super::scope::Scope;
use crate::budget::{Meter, OutOfBudget};
use crate::engine::search::SearchState;
use crate::eval::patterns::{MoveKind, Point};
use crate::solver::Vcf;

/// What the mover has to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Either side blocks a four.
    Block,
    Attack,
    AnswerThreat,
    AnswerQuietMove,
}

impl Role {
    pub fn follows_quiet_move(self) -> bool {
        self == Role::AnswerQuietMove
    }
}

pub(super) enum Expansion<'a> {
    /// No search is needed to tell whether the mover succeeds.
    Decided { succeeds: bool },
    /// There is at least one move.
    Moves { points: &'a [Point], role: Role },
}

pub(super) struct Expander {
    scope: &'static Scope,
    vcf: Vcf,
    points: Vec<Point>,
}

impl Expander {
    pub fn new(scope: &'static Scope) -> Expander {
        let mut vcf = Vcf::new();
        vcf.reach = scope.max_fours;
        Expander {
            scope,
            vcf,
            points: Vec::new(),
        }
    }

    /// `attacks` says whether the mover is the attacker.
    pub fn expand(
        &mut self,
        state: &mut SearchState,
        attacks: bool,
        meter: &mut Meter,
    ) -> Result<Expansion<'_>, OutOfBudget> {
        let (mover, points, scope) = (state.turn, &mut self.points, self.scope);
        if state.grid.has(mover, MoveKind::Five) {
            return Ok(Expansion::Decided { succeeds: true });
        }
        points.clear();
        let role = if let Some(blocks) = state.grid.parries(mover.other()) {
            points.extend(blocks.iter());
            Role::Block
        } else if self.vcf.connected(&mut state.grid, mover, meter)?.is_some() {
            return Ok(Expansion::Decided { succeeds: true });
        } else if state.faces_fork() {
            state.for_each_candidate(|point| points.push(point));
            if attacks {
                Role::Attack
            } else {
                Role::AnswerThreat
            }
        } else if attacks {
            let grid = &state.grid;
            let builds =
                |&point: &Point| grid.code(point, mover).patterns()[0] >= scope.least_pattern;
            points.extend(grid.moves(mover, MoveKind::Near).iter().filter(builds));
            Role::Attack
        } else if (self.vcf).exists(&mut state.grid, mover.other(), scope.all_fours_nodes, meter)? {
            points.extend(self.vcf.zone(&mut state.grid));
            Role::AnswerThreat
        } else if scope.allows_quiet_moves {
            state.for_each_candidate(|point| points.push(point));
            Role::AnswerQuietMove
        } else {
            return Ok(Expansion::Decided { succeeds: true });
        };
        points.retain(|&point| state.grid.allows(point, mover));
        Ok(if points.is_empty() {
            Expansion::Decided { succeeds: false }
        } else {
            Expansion::Moves { points, role }
        })
    }
}
