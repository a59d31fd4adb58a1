//! Finds the one bug that explains most of a player's faults. A bug is named only if the answers
//! are far better once they are corrected for it, or if the faults form one of the [`patterns`].

use super::bug::{Bug, Diagnosis};
use super::judge::{FaultKind, Grade};
use super::score::{PositionKind, Scorecard};
use super::{Auditor, Reply, patterns};
use crate::PlayerFactory;
use std::time::{Duration, Instant};
use tictactoe_game::ForfeitKind;
use tictactoe_rules::{Cell, Mark, Position};
use tictactoe_search::budget::Monitor;

/// A program whose answers could not be read is run again on at most this many positions, for at
/// most this long.
const MAX_TRANSCRIPTS: usize = 120;
const MAX_TRANSCRIPT_TIME: Duration = Duration::from_secs(10);
/// This many unusable answers may all disappear by chance when they are corrected.
const MAX_UNUSABLE_BY_CHANCE: usize = 4;

/// Compares a player's answers with the same answers corrected for a suspected bug.
#[derive(Default)]
struct Comparison {
    given: Scorecard,
    corrected: Scorecard,
    fixed: usize,
    broken: usize,
}

impl Comparison {
    fn add(&mut self, position: &Position, given: Grade, corrected: Grade) {
        let kind = PositionKind::of(position);
        self.given.add(kind, given);
        self.corrected.add(kind, corrected);
        let (given, corrected) = (given.fault(), corrected.fault());
        self.fixed += usize::from(given.is_some() && corrected.is_none());
        self.broken += usize::from(given.is_none() && corrected.is_some());
    }

    /// The bug is confirmed if correcting it removes half of the faults, by three standard
    /// deviations of McNemar's test. So that a weak bot's bug is found too, it is also confirmed if
    /// correcting it removes nine in ten of the unusable answers.
    fn confirms(&self) -> bool {
        let (given, corrected) = (&self.given, &self.corrected);
        let gain = self.fixed.saturating_sub(self.broken);
        let is_significant = gain > 0 && gain * gain >= 9 * (self.fixed + self.broken);
        let is_often_unusable =
            given.unusable > MAX_UNUSABLE_BY_CHANCE && 4 * given.unusable >= given.faults();
        is_significant && 2 * corrected.faults() <= given.faults()
            || is_often_unusable && 10 * corrected.unusable <= given.unusable
    }

    fn diagnosis(&self, bug: Bug) -> Option<Diagnosis> {
        let score = self.corrected.score();
        self.confirms().then_some(Diagnosis { bug, score })
    }
}

pub(super) struct Diagnoser<'a> {
    pub auditor: &'a Auditor<'a>,
    pub player: &'a dyn PlayerFactory,
    /// The replies to the auditor's positions, in order.
    pub replies: &'a [Reply],
    pub monitor: &'a Monitor,
}

impl Diagnoser<'_> {
    pub fn diagnose(&self) -> Option<Diagnosis> {
        let from_one =
            |Cell { row, col }| Some(Cell::new(row.checked_sub(1)?, col.checked_sub(1)?));
        let candidates = [
            self.coordinates(Bug::OneBased, from_one),
            self.coordinates(Bug::Swapped, |cell| Some(Cell::new(cell.col, cell.row))),
            self.one_mark(Mark::X),
            self.one_mark(Mark::O),
        ];
        // With one mark audited, blocking first looks just like playing as the other mark. So a
        // pattern is preferred unless a correction leaves less than half as much wrong.
        match (patterns::find(self.replies), best(candidates)) {
            (Some(pattern), Some(other)) if 2.0 * (1.0 - other.score) < 1.0 - pattern.score => {
                Some(other)
            }
            (pattern, other) => pattern.or(other).or_else(|| self.output()),
        }
    }

    fn asked(&self) -> impl Iterator<Item = (Position, &Reply)> {
        let asked = self.auditor.positions().zip(self.replies);
        asked.take_while(|_| !self.monitor.is_stopped())
    }

    fn grade(&self, position: &Position, cell: Option<Cell>) -> Grade {
        match cell {
            Some(cell) => self.auditor.judge.judge(position, cell).grade(),
            None => Grade::Wrong(FaultKind::NoAnswer),
        }
    }

    fn coordinates(&self, bug: Bug, corrected: impl Fn(Cell) -> Option<Cell>) -> Option<Diagnosis> {
        let corrected = |reply: &Reply| reply.cell.ok().and_then(&corrected);
        // Judging can be slow, so first check that the correction makes more answers legal.
        let is_legal = |position: &Position, cell: Option<Cell>| {
            cell.is_some_and(|cell| position.after(cell).is_ok())
        };
        let gain = |(position, reply): (Position, &Reply)| {
            i64::from(is_legal(&position, corrected(reply)))
                - i64::from(is_legal(&position, reply.cell.ok()))
        };
        if self.asked().map(gain).sum::<i64>() <= 0 {
            return None;
        }
        let mut comparison = Comparison::default();
        for (position, reply) in self.asked() {
            comparison.add(
                &position,
                reply.grade,
                self.grade(&position, corrected(reply)),
            );
        }
        comparison.diagnosis(bug)
    }

    fn one_mark(&self, mark: Mark) -> Option<Diagnosis> {
        let mut cards = [Scorecard::default(); 2];
        for (position, reply) in self.asked() {
            cards[position.turn().index()].add(PositionKind::of(&position), reply.grade);
        }
        let [own, other] = [mark, mark.other()].map(|mark| cards[mark.index()]);
        let fault_rate = |card: Scorecard| card.faults() as f64 / card.asked().max(1) as f64;
        if fault_rate(other) <= 1.25 * fault_rate(own) {
            return None;
        }
        let refuses_other = own.asked() > 0 && other.unusable == other.asked();
        let mut comparison = Comparison::default();
        for (position, reply) in self.asked() {
            if position.turn() == mark {
                comparison.add(&position, reply.grade, reply.grade);
            } else if refuses_other {
                comparison
                    .given
                    .add(PositionKind::of(&position), reply.grade);
                comparison.fixed += 1;
            } else {
                let as_mark = Position::new(position.board().clone(), mark);
                comparison.add(&as_mark, reply.grade, self.grade(&as_mark, reply.cell.ok()));
            }
        }
        // A bot that only blocks also does better as the other mark. If that mark's own positions
        // were not asked about, only a nearly complete correction tells the two apart.
        if own.asked() == 0 && 10 * comparison.corrected.faults() > comparison.given.faults() {
            return None;
        }
        comparison.diagnosis(Bug::OneMark(mark))
    }

    /// Looks for the bugs that keep an answer from being read at all.
    fn output(&self) -> Option<Diagnosis> {
        use ForfeitKind::{Exit, InvalidOutput, Timeout};
        let answers = || self.replies.iter().map(|reply| reply.cell);
        let count = |kind| answers().filter(|&cell| cell == Err(kind)).count();
        let kinds = [Exit, Timeout, InvalidOutput];
        let kind = kinds.into_iter().max_by_key(|&kind| count(kind))?;
        let faults = self
            .replies
            .iter()
            .filter(|reply| reply.grade.fault().is_some());
        if 10 * count(kind) < faults.count() {
            return None;
        }

        let began = Instant::now();
        let (mut by_first, mut by_last) = (Comparison::default(), Comparison::default());
        let mut has_extra = false;
        for (index, position) in self.auditor.positions().take(MAX_TRANSCRIPTS).enumerate() {
            let budget = &self.auditor.settings.budget;
            let lines = self.player.transcript(&position, budget, self.monitor);
            let moves = moves_in(&lines);
            if moves.is_empty() && index == 0 || self.monitor.is_stopped() {
                return None;
            }
            has_extra |= lines.len() > 1 || lines.iter().any(|line| !is_bare(line));
            let reply = self.replies.get(index);
            let given = reply.map_or(Grade::Wrong(FaultKind::NoAnswer), |reply| reply.grade);
            let grade_of = |cell: Option<&Cell>| self.grade(&position, cell.copied());
            by_first.add(&position, given, grade_of(moves.first()));
            by_last.add(&position, given, grade_of(moves.last()));
            if began.elapsed() > MAX_TRANSCRIPT_TIME {
                break;
            }
        }
        let bug = match kind {
            Timeout => Bug::NoFlush,
            _ if has_extra => Bug::ExtraOutput,
            Exit => Bug::AnswersOnce,
            _ => return None,
        };
        best([by_first.diagnosis(bug), by_last.diagnosis(bug)])
    }
}

fn best<const N: usize>(candidates: [Option<Diagnosis>; N]) -> Option<Diagnosis> {
    let confirmed = candidates.into_iter().flatten();
    confirmed.max_by(|a, b| a.score.total_cmp(&b.score))
}

/// Reads the lines that hold only a move. If there are none, reads the lines that end in a move.
fn moves_in(lines: &[String]) -> Vec<Cell> {
    let has_bare = lines.iter().any(|line| is_bare(line));
    let candidates = lines.iter().filter(|line| !has_bare || is_bare(line));
    candidates.filter_map(|line| last_move(line)).collect()
}

fn is_bare(line: &str) -> bool {
    crate::programs::numbers(line).is_some_and(|numbers| numbers.len() == 2)
}

/// Reads the last two numbers of a line as a move, unless a word follows them.
fn last_move(line: &str) -> Option<Cell> {
    let last_letter = line.chars().rfind(|letter| letter.is_alphanumeric())?;
    let mut numbers = line
        .rsplit(|letter: char| !letter.is_ascii_digit())
        .filter_map(|word| word.parse().ok());
    let (col, row) = (numbers.next()?, numbers.next()?);
    last_letter.is_ascii_digit().then_some(Cell::new(row, col))
}
