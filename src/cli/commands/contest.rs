//! `match`: two players, game after game.

use crate::arena::{FinishedGame, MatchJson, MatchReport, MatchSettings, Openings, play_match};
use crate::budget::Monitor;
use crate::cli::args::{self, Usage};
use crate::cli::interrupt;
use crate::cli::output::{Progress, say, to_json, warn};
use crate::record;
use crate::rules::Shape;
use anyhow::Context;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Later forfeits are only counted.
const FORFEITS_SHOWN: u32 = 10;

pub fn run_match(args: &args::MatchArgs) -> anyhow::Result<ExitCode> {
    let settings = settings(args)?;
    if let Some(folder) = &args.save {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot save games in {}", folder.display()))?;
    }
    let (report, all_saved) = interrupt::gently(|monitor| play_and_save(args, &settings, monitor))?;
    if args.json {
        say(to_json(&MatchJson::from(&report)))?;
    } else {
        say(report_text(args, settings.shape, &report))?;
    }
    Ok(if report.tally.games() < settings.games {
        ExitCode::from(interrupt::STATUS)
    } else if all_saved {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn settings(args: &args::MatchArgs) -> anyhow::Result<MatchSettings> {
    let terms = args.terms.get();
    let list = args
        .openings
        .as_deref()
        .map(record::read_file)
        .transpose()?;
    if terms.swap2.is_some() && (list.is_some() || args.random_openings.is_some()) {
        let problem = "under swap2 the players make the openings, so they cannot be given too";
        return Err(Usage(problem.to_owned()).into());
    }
    let is_lettered = list.as_deref().is_some_and(record::is_lettered_list);
    let shape = args.board.shape(is_lettered || terms.swap2.is_some())?;
    terms.check(shape).map_err(Usage)?;
    args.a.check(shape).map_err(Usage)?;
    args.b.check(shape).map_err(Usage)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let default_jobs = (cores / usize::from(args.budget.threads)).max(1);
    Ok(MatchSettings {
        shape,
        games: args.games,
        openings: openings(args, list, shape)?,
        terms,
        jobs: args.jobs.map_or(default_jobs, usize::from),
        budget: match terms.clock {
            Some(_) => args.budget.budget(None),
            None => args.budget.for_a_move(),
        },
        seed: args.seed.get(),
    })
}

fn openings(
    args: &args::MatchArgs,
    list: Option<Vec<u8>>,
    shape: Shape,
) -> anyhow::Result<Openings> {
    if let Some((path, list)) = args.openings.as_ref().zip(list) {
        let list =
            record::read_openings(&list, shape).with_context(|| path.display().to_string())?;
        return Ok(Openings::Listed(list));
    }
    Ok(match args.random_openings.map(usize::from) {
        Some(moves) => Openings::Random { moves },
        None => Openings::None,
    })
}

/// The report, and whether every game that should be saved was.
fn play_and_save(
    args: &args::MatchArgs,
    settings: &MatchSettings,
    monitor: &Monitor,
) -> io::Result<(MatchReport, bool)> {
    let progress = Progress::of_count(settings.games.into(), "games");
    let bar = &progress.0;
    let mut all_saved = true;
    let on_game = |finished: &FinishedGame, so_far: &MatchReport| {
        let FinishedGame { number, game, .. } = finished;
        if let Some(forfeit) = &finished.forfeit
            && so_far.forfeits.total() <= FORFEITS_SHOWN
        {
            let loser = game.seat(game.actor()).name();
            let message = format!("game {}: {loser} forfeits: {forfeit}", number + 1);
            bar.suspend(|| warn(message));
        }
        if let Some(folder) = &args.save
            && let Err(error) = record::save_new(file_names(folder, *number), game)
        {
            // Only the first failure is shown.
            if all_saved {
                bar.suspend(|| warn(format_args!("error: could not save {error}")));
            }
            all_saved = false;
        }
        let tally = so_far.tally;
        bar.inc(1);
        bar.set_message(format!(
            "+{} ={} -{}",
            tally.wins, tally.draws, tally.losses
        ));
    };
    let report = play_match(settings, &args.a, &args.b, monitor, on_game)?;
    Ok((report, all_saved))
}

fn report_text(args: &args::MatchArgs, shape: Shape, report: &MatchReport) -> String {
    let a = args.a.seat().name().to_owned();
    let b = args.b.seat().name().to_owned();
    let MatchReport {
        tally,
        forfeits,
        timeouts,
        ..
    } = *report;
    let [low, high] = tally.elo_interval();
    let mut text = format!(
        "{a} against {b} on {shape}, {goal}\n\
         Wins {wins}, draws {draws}, losses {losses}: score {percent:.1}%\n\
         Elo difference {elo:+} (95% interval {low:+} to {high:+})",
        goal = shape.goal(),
        wins = tally.wins,
        draws = tally.draws,
        losses = tally.losses,
        percent = 100.0 * tally.score(),
        elo = tally.elo(),
    );
    if forfeits.total() > 0 {
        text += &format!("\nForfeits: {} by {a}, {} by {b}", forfeits.a, forfeits.b);
    }
    if timeouts.total() > 0 {
        text += &format!(
            "\nOf those, on time: {} by {a}, {} by {b}",
            timeouts.a, timeouts.b
        );
    }
    text
}

/// The names to try for a game, in order, so that another match's games in the folder are kept.
fn file_names(folder: &Path, number: u64) -> impl Iterator<Item = PathBuf> {
    let stem = format!("game-{:04}", number + 1);
    let first = format!("{stem}.ttt");
    let copies = (2u64..).map(move |copy| format!("{stem}-{copy}.ttt"));
    std::iter::once(first)
        .chain(copies)
        .map(|name| folder.join(name))
}
