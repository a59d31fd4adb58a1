//! `audit`: a player's answer to every position, judged.

mod judge;
mod positions;
mod refutation;
mod report;

use crate::budget::Monitor;
use crate::cli::args::{self, Standard};
use crate::cli::interrupt;
use crate::cli::output::{Progress, say};
use crate::rules::{Position, Shape};
use judge::Judge;
use report::Report;
use std::collections::HashMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// A player is asked no further after failing to answer this many times in a row, or for this long and a few times.
const MOST_FAILURES: u32 = 50;
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const FEW_FAILURES: u32 = 3;

pub fn audit(args: &args::Audit) -> anyhow::Result<ExitCode> {
    let shape = args.board.shape()?;
    args.player.check(shape).map_err(args::Usage)?;
    let report = interrupt::gently(|monitor| run(args, shape, monitor));
    say(if args.json {
        report.json().to_string()
    } else {
        report.text()
    })?;
    Ok(ExitCode::from(if report.interrupted {
        interrupt::STATUS
    } else {
        u8::from(report.faults() > 0)
    }))
}

fn run(args: &args::Audit, shape: Shape, monitor: &Monitor) -> Report {
    let all = positions::all(shape, args.seed);
    let (exhaustive, total) = (
        all.is_some(),
        all.as_ref().map_or(args.sample as usize, Vec::len),
    );
    let positions: Box<dyn Iterator<Item = Position>> = match all {
        Some(all) => Box::new(all.into_iter()),
        None => Box::new(positions::sample(shape, total, args.seed)),
    };
    let mut report = Report::new(args, shape, exhaustive);
    let mut judge = Judge::new(args.standard, exhaustive);
    let mut player = args.player.player(&args.budget.for_a_move(), args.seed);
    let (mut answers, mut failures, mut silence) = (HashMap::new(), 0, Duration::ZERO);
    let progress = Progress::of_count(total as u64, "positions");
    for position in positions {
        if failures >= MOST_FAILURES || failures >= FEW_FAILURES && silence > LONGEST_SILENCE {
            report.add_unasked();
            continue;
        }
        let asked = Instant::now();
        let answer = player.answer(&position, monitor);
        if monitor.is_stopped() {
            break;
        }
        (failures, silence) = if answer.is_ok() {
            (0, Duration::ZERO)
        } else {
            (failures + 1, silence + asked.elapsed())
        };
        report.add(judge.judge(&position, &answer));
        answers.extend(
            answer
                .ok()
                .filter(|_| exhaustive)
                .map(|cell| (position, cell)),
        );
        progress.0.inc(1);
    }
    if args.standard == Standard::Perfect && report.faults() > 0 {
        let seat = args.player.seat();
        report.refutation = if exhaustive {
            refutation::shortest(shape, &seat, &answers)
        } else {
            (failures == 0)
                .then(|| refutation::by_play(shape, &seat, &mut *player, monitor))
                .flatten()
        };
    }
    (report.unproven, report.interrupted) = (judge.unproven, monitor.is_stopped());
    report
}
