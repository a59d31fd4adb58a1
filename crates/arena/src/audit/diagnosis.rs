//! The one slip that explains most of a player's faults. A slip is named only if the answers, read
//! as it would have meant them, are far better.

use super::judge::FaultKind;
use super::score::Scorecard;
use super::slip::{Diagnosis, Slip};
use super::{Auditor, Reply};
use crate::PlayerFactory;
use std::time::{Duration, Instant};
use tictactoe_game::ForfeitKind;
use tictactoe_rules::{Cell, Mark, Position};
use tictactoe_search::budget::Monitor;

/// A program whose answers could not be read is started again for this many positions, or for as
/// many as it manages in this time.
const TRANSCRIPTS: usize = 120;
const TRANSCRIPT_TIME: Duration = Duration::from_secs(10);
/// So few unusable answers may all vanish by chance.
const FEW: usize = 4;

/// The same answers as they were given and as they were meant.
#[derive(Default)]
struct Rereading {
    given: Scorecard,
    meant: Scorecard,
    mended: usize,
    spoilt: usize,
}

impl Rereading {
    fn add(&mut self, position: &Position, given: Option<FaultKind>, meant: Option<FaultKind>) {
        self.given.add(position, given);
        self.meant.add(position, meant);
        self.mended += usize::from(given.is_some() && meant.is_none());
        self.spoilt += usize::from(given.is_none() && meant.is_some());
    }

    /// Either half of the faults go, by three standard deviations of McNemar's test, or the
    /// unusable answers do. The second finds the slip of a bot that is also weak.
    fn confirms(&self) -> bool {
        let (given, meant) = (&self.given, &self.meant);
        let gain = self.mended.saturating_sub(self.spoilt);
        let is_sure = gain > 0 && gain * gain >= 9 * (self.mended + self.spoilt);
        let is_often_unusable = given.unusable > FEW && 4 * given.unusable >= given.faults();
        is_sure && 2 * meant.faults() <= given.faults()
            || is_often_unusable && 10 * meant.unusable <= given.unusable
    }

    fn diagnosis(&self, slip: Slip) -> Option<Diagnosis> {
        let score = self.meant.score();
        self.confirms().then_some(Diagnosis { slip, score })
    }
}

pub(super) struct Case<'a> {
    pub auditor: &'a Auditor<'a>,
    pub player: &'a dyn PlayerFactory,
    /// To the auditor's first positions.
    pub replies: &'a [Reply],
    pub monitor: &'a Monitor,
}

impl Case<'_> {
    pub fn diagnose(&self) -> Option<Diagnosis> {
        let from_one = |cell: Cell| {
            Some(Cell::new(
                cell.row.checked_sub(1)?,
                cell.col.checked_sub(1)?,
            ))
        };
        let candidates = [
            self.coordinates(Slip::OneBased, from_one),
            self.coordinates(Slip::Swapped, |cell| Some(Cell::new(cell.col, cell.row))),
            self.one_mark(Mark::X),
            self.one_mark(Mark::O),
        ];
        best(candidates).or_else(|| self.output())
    }

    fn asked(&self) -> impl Iterator<Item = (Position, &Reply)> {
        let asked = self.auditor.positions().zip(self.replies);
        asked.take_while(|_| !self.monitor.is_stopped())
    }

    fn fault(&self, position: &Position, cell: Option<Cell>) -> Option<FaultKind> {
        match cell {
            Some(cell) => self.auditor.judge.judge(position, cell).fault(),
            None => Some(FaultKind::NoAnswer),
        }
    }

    fn coordinates(&self, slip: Slip, meant: impl Fn(Cell) -> Option<Cell>) -> Option<Diagnosis> {
        let meant = |reply: &Reply| reply.cell.ok().and_then(&meant);
        // Judging can be slow, and is no use unless fewer answers become illegal than were.
        let is_legal = |position: &Position, cell: Option<Cell>| {
            cell.is_some_and(|cell| position.after(cell).is_ok())
        };
        let gain = |(position, reply): (Position, &Reply)| {
            i64::from(is_legal(&position, meant(reply)))
                - i64::from(is_legal(&position, reply.cell.ok()))
        };
        if self.asked().map(gain).sum::<i64>() <= 0 {
            return None;
        }
        let mut rereading = Rereading::default();
        for (position, reply) in self.asked() {
            rereading.add(&position, reply.fault, self.fault(&position, meant(reply)));
        }
        rereading.diagnosis(slip)
    }

    fn one_mark(&self, mark: Mark) -> Option<Diagnosis> {
        let (mut own, mut other) = (Scorecard::default(), Scorecard::default());
        for (position, reply) in self.asked() {
            let card = if position.turn() == mark {
                &mut own
            } else {
                &mut other
            };
            card.add(&position, reply.fault);
        }
        let fault_rate = |card: Scorecard| card.faults() as f64 / card.asked().max(1) as f64;
        if fault_rate(other) <= 1.25 * fault_rate(own) {
            return None;
        }
        let refuses_other = own.asked() > 0 && other.unusable == other.asked();
        let mut rereading = Rereading::default();
        for (position, reply) in self.asked() {
            if position.turn() == mark {
                rereading.add(&position, reply.fault, reply.fault);
            } else if refuses_other {
                rereading.given.add(&position, reply.fault);
                rereading.mended += 1;
            } else {
                let as_mark = Position::new(position.board().clone(), mark);
                rereading.add(&as_mark, reply.fault, self.fault(&as_mark, reply.cell.ok()));
            }
        }
        rereading.diagnosis(Slip::OneMark(mark))
    }

    /// The slips that keep an answer from being read at all.
    fn output(&self) -> Option<Diagnosis> {
        let count = |kind| {
            self.replies
                .iter()
                .filter(|reply| reply.cell == Err(kind))
                .count()
        };
        let kind = [
            ForfeitKind::Exit,
            ForfeitKind::Timeout,
            ForfeitKind::Chatter,
        ]
        .into_iter()
        .max_by_key(|&kind| count(kind))?;
        let faults = self.replies.iter().filter(|reply| reply.fault.is_some());
        if 10 * count(kind) < faults.count() {
            return None;
        }

        let began = Instant::now();
        let (mut by_first, mut by_last) = (Rereading::default(), Rereading::default());
        let mut has_extra = false;
        for (index, position) in self.auditor.positions().take(TRANSCRIPTS).enumerate() {
            let lines =
                self.player
                    .transcript(&position, &self.auditor.settings.budget, self.monitor);
            let moves = moves_in(&lines);
            if moves.is_empty() && index == 0 || self.monitor.is_stopped() {
                return None;
            }
            has_extra |= lines.len() > 1 || lines.iter().any(|line| !is_bare(line));
            let given = self
                .replies
                .get(index)
                .map_or(Some(FaultKind::NoAnswer), |reply| reply.fault);
            by_first.add(
                &position,
                given,
                self.fault(&position, moves.first().copied()),
            );
            by_last.add(
                &position,
                given,
                self.fault(&position, moves.last().copied()),
            );
            if began.elapsed() > TRANSCRIPT_TIME {
                break;
            }
        }
        let slip = match kind {
            ForfeitKind::Timeout => Slip::NoFlush,
            _ if has_extra => Slip::ExtraOutput,
            ForfeitKind::Exit => Slip::AnswersOnce,
            _ => return None,
        };
        best([by_first.diagnosis(slip), by_last.diagnosis(slip)])
    }
}

fn best<const N: usize>(candidates: [Option<Diagnosis>; N]) -> Option<Diagnosis> {
    let confirmed = candidates.into_iter().flatten();
    confirmed.max_by(|a, b| a.score.total_cmp(&b.score))
}

/// The lines that are a move and nothing else, or if there are none, those that end in one.
fn moves_in(lines: &[String]) -> Vec<Cell> {
    let bare: Vec<Cell> = lines
        .iter()
        .filter(|line| is_bare(line))
        .filter_map(|line| last_move(line))
        .collect();
    if bare.is_empty() {
        lines.iter().filter_map(|line| last_move(line)).collect()
    } else {
        bare
    }
}

fn is_bare(line: &str) -> bool {
    crate::programs::numbers(line).is_some_and(|numbers| numbers.len() == 2)
}

/// The last two numbers of a line that has no word after them.
fn last_move(line: &str) -> Option<Cell> {
    let last_letter = line.chars().rfind(|letter| letter.is_alphanumeric())?;
    let mut numbers = line
        .rsplit(|letter: char| !letter.is_ascii_digit())
        .filter_map(|word| word.parse().ok());
    let (col, row) = (numbers.next()?, numbers.next()?);
    last_letter.is_ascii_digit().then_some(Cell::new(row, col))
}
