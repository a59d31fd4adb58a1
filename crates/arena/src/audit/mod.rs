//! An audit asks a player for a move in many positions, and judges each answer.

pub(super) mod bug;
mod diagnosis;
mod failures;
mod json;
mod judge;
mod patterns;
mod positions;
mod refutation;
mod report;
mod sample;
mod score;

pub use json::AuditJson;
pub use judge::{FaultKind, Standard, WrongAnswer};
pub use report::{AuditReport, Scope};

use super::PlayerFactory;
use super::pool::{ResourceError, run_in_order};
use diagnosis::Diagnoser;
use failures::FailureTracker;
use judge::{Assessment, Grade, Judge};
use patterns::Features;
use positions::Filter;
use std::collections::HashMap;
use std::time::Instant;
use tictactoe_game::{ForfeitKind, Game, Player};
use tictactoe_rules::{Cell, Mark, Position, Rule, Shape};
use tictactoe_search::budget::{Budget, Monitor};

pub struct AuditSettings {
    pub shape: Shape,
    pub standard: Standard,
    /// If set, only positions in which this mark is to move are asked about.
    pub mark: Option<Mark>,
    /// If set, only games that this mark starts are asked about.
    pub first: Option<Mark>,
    /// How many positions to try on a board that has too many to try all.
    pub sample_size: usize,
    /// The maximum number of positions to try on any board.
    pub at_most: usize,
    /// Whether to look for a game that beats a faulty player under the obvious standard too.
    pub always_seek_refutation: bool,
    /// The budget for each of the player's moves.
    pub budget: Budget,
    /// Determines the positions, their order and the player's seed.
    pub seed: u64,
}

impl AuditSettings {
    pub const DEFAULT_SAMPLE: u32 = 1000;
    pub const MAX_SAMPLE: u32 = 1_000_000;

    /// Fails if the settings leave no position to ask about.
    pub fn check(&self) -> Result<(), NoPositions> {
        let rule = self.shape.rule();
        match (self.first, self.mark) {
            (Some(first), _) if !rule.starters().contains(&first) => {
                Err(NoPositions::CannotStart { first, rule })
            }
            (Some(first), Some(mark)) if first != mark && self.shape.line() == 1 => {
                Err(NoPositions::NeverMoves { first, mark })
            }
            _ => Ok(()),
        }
    }

    fn filter(&self) -> Filter {
        Filter {
            turn: self.mark,
            first: self.first,
        }
    }
}

/// Why an audit would have nothing to ask.
#[derive(Debug, thiserror::Error)]
pub enum NoPositions {
    #[error("{first} cannot start a game under {rule}")]
    CannotStart { first: Mark, rule: Rule },
    #[error("with a line of 1, {mark} never moves in a game that {first} starts")]
    NeverMoves { first: Mark, mark: Mark },
}

/// An audit that has chosen its positions, and is ready for any number of players.
pub struct Auditor<'a> {
    settings: &'a AuditSettings,
    /// This is `None` if the board has too many positions to list.
    all_positions: Option<Vec<Position>>,
    judge: Judge,
}

/// A player's reply to one position, and how it was judged.
struct Reply {
    cell: Result<Cell, ForfeitKind>,
    grade: Grade,
    features: Features,
}

impl<'a> Auditor<'a> {
    pub fn new(settings: &'a AuditSettings) -> Auditor<'a> {
        let all_positions = positions::all(settings.shape, settings.filter(), settings.seed);
        Auditor {
            settings,
            judge: Judge::new(settings.standard, all_positions.is_some()),
            all_positions,
        }
    }

    /// Returns the maximum number of positions that a player is asked about.
    pub fn position_count(&self) -> usize {
        let all = self.all_positions.as_ref();
        let count = all.map_or(self.settings.sample_size, Vec::len);
        count.min(self.settings.at_most)
    }

    /// Returns the same positions in the same order at every call.
    fn positions(&self) -> Box<dyn Iterator<Item = Position> + '_> {
        let AuditSettings { shape, seed, .. } = *self.settings;
        let count = self.position_count();
        match &self.all_positions {
            Some(all) => Box::new(all[..count].iter().cloned()),
            None => Box::new(sample::sample(shape, self.settings.filter(), count, seed)),
        }
    }

    fn scope(&self) -> Scope {
        match &self.all_positions {
            Some(all) if all.len() <= self.settings.at_most => Scope::All,
            Some(_) => Scope::Limited,
            None => Scope::Sample,
        }
    }

    /// Audits the players, `jobs` at a time. `on_asked` is called after each position. `on_report`
    /// gets the reports in order, each with its player's index. If `monitor` is stopped, the audits
    /// in progress report the positions judged so far.
    pub fn run(
        &self,
        players: &[&dyn PlayerFactory],
        jobs: usize,
        monitor: &Monitor,
        on_asked: impl Fn() + Sync,
        mut on_report: impl FnMut(usize, AuditReport),
    ) -> Result<(), ResourceError> {
        let audit = |number: u64| {
            let index = number as usize;
            let report = self.audit(players[index], players.len() > 1, monitor, &on_asked)?;
            Ok((index, report))
        };
        let take = |(index, report)| on_report(index, report);
        run_in_order(0..players.len() as u64, jobs, monitor, || audit, take)
    }

    fn audit(
        &self,
        factory: &dyn PlayerFactory,
        has_other_players: bool,
        monitor: &Monitor,
        on_asked: &dyn Fn(),
    ) -> Result<AuditReport, ResourceError> {
        let settings = self.settings;
        let mut player = factory.player(&settings.budget, settings.seed);
        let mut report = AuditReport::new(settings.standard, self.scope());
        let mut replies = Vec::new();
        let mut failures = FailureTracker::default();

        for position in self.positions().take_while(|_| !monitor.is_stopped()) {
            if failures.has_stopped_answering() {
                report.add_unasked();
                continue;
            }
            if has_other_players && failures.has_wasted_too_much_time() {
                report.scope = Scope::CutShort;
                break;
            }
            let asked_at = Instant::now();
            let answer = ResourceError::extract(player.answer(&position, monitor))?;
            if monitor.is_stopped() {
                break;
            }
            failures.add(answer.is_err(), asked_at.elapsed());
            let assessment = match &answer {
                Ok(cell) => self.judge.judge(&position, *cell),
                Err(forfeit) => Assessment::Wrong(FaultKind::NoAnswer, forfeit.to_string()),
            };
            let cell = answer.map_err(|forfeit| forfeit.kind);
            replies.push(Reply {
                cell,
                grade: assessment.grade(),
                features: Features::new(&position, cell.ok()),
            });
            report.add(position, cell.ok(), assessment);
            on_asked();
        }

        if report.faults() > 0 {
            report.find_right_moves(&self.judge);
            if settings.standard == Standard::Perfect || settings.always_seek_refutation {
                let player = failures.is_answering().then_some(player.as_mut());
                report.refutation =
                    self.refutation(factory, player, report.scope, &replies, monitor);
            }
            drop(player);
            let diagnoser = Diagnoser {
                auditor: self,
                player: factory,
                replies: &replies,
                monitor,
            };
            report.diagnosis = diagnoser.diagnose();
        }
        report.interrupted = monitor.is_stopped();
        Ok(report)
    }

    /// Finds a game that beats the player. It is built from the replies if every position was asked
    /// about, and otherwise found by playing against `player`.
    fn refutation(
        &self,
        factory: &dyn PlayerFactory,
        player: Option<&mut (dyn Player + 'static)>,
        scope: Scope,
        replies: &[Reply],
        monitor: &Monitor,
    ) -> Option<Game> {
        let games =
            refutation::new_games(self.settings.shape, self.settings.filter(), &factory.seat());
        if scope != Scope::All {
            return refutation::by_play(games, player?, monitor);
        }
        let answers: HashMap<Position, Cell> = (self.positions().zip(replies))
            .filter_map(|(position, reply)| Some((position, reply.cell.ok()?)))
            .collect();
        refutation::shortest(games, &answers)
    }
}
