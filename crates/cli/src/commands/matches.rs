//! `match`: a series of games between two players.

use super::stream::Printout;
use crate::args::{self, MatchFlags, UsageError};
use crate::interrupt;
use crate::output::{Progress, say, warn};
use anyhow::Context;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use tictactoe_arena::{
    FinishedGame, Hypothesis, MatchJson, MatchOptions, MatchOptionsError, MatchReport,
    MatchSettings, PlayerFactory, ResourceError, Sprt, play_match,
};
use tictactoe_game::record;
use tictactoe_messages::Label;
use tictactoe_rules::Shape;
use tictactoe_search::budget::Monitor;

/// Later forfeits are only counted.
const MAX_FORFEITS_SHOWN: u32 = 10;

pub fn run_match(args: &args::MatchArgs) -> anyhow::Result<ExitCode> {
    let players: [&dyn PlayerFactory; 2] = [&args.a, &args.b];
    let settings = settings(&args.flags, args.sprt, &players)?;
    let mut driver = MatchDriver::new(&args.flags, &settings, 1)?;
    let report = interrupt::stop_on_interrupt(|monitor| driver.play(players, "game", monitor))?;
    let status = driver.finish(report.is_complete());
    if let Some(warning) = report.warning() {
        warn(format_args!(
            "warning: {warning}{}",
            opening_flags_hint(&settings)
        ));
    }
    if args.flags.json {
        say(Printout::json(MatchJson::from(&report), !report.is_complete()).text)?;
    } else {
        say(report_text(args, settings.shape, &report))?;
    }
    Ok(status)
}

/// Returns the end of a warning about repeated games. The flags do not apply under swap2.
pub(super) fn opening_flags_hint(settings: &MatchSettings) -> &'static str {
    match settings.terms.swap2 {
        None => ", with --openings or --random-openings",
        Some(_) => "",
    }
}

pub(super) fn settings(
    flags: &MatchFlags,
    sprt: Option<Sprt>,
    players: &[&dyn PlayerFactory],
) -> anyhow::Result<MatchSettings> {
    let path = flags.openings.as_deref();
    let options = MatchOptions {
        board: flags.board.given(),
        games: flags.games,
        sprt,
        opening_list: path.map(record::read_file).transpose()?,
        random_moves: flags.random_openings.map_or(0, usize::from),
        terms: flags.terms.get(),
        jobs: flags.budget.jobs(flags.jobs),
        limits: flags.budget.get(),
        seed: flags.seed.get(),
    };
    flags.board.report(options.shape())?;
    match (options.into_settings(players), path) {
        (Ok(settings), _) => Ok(settings),
        (Err(MatchOptionsError::OpeningList(error)), Some(path)) => {
            Err(error).context(path.display().to_string())
        }
        (Err(error), _) => Err(UsageError(error.to_string()).into()),
    }
}

/// Plays matches, shows their progress and forfeits, and saves their games.
pub(super) struct MatchDriver<'a> {
    settings: &'a MatchSettings,
    folder: Option<&'a Path>,
    progress: Progress,
    forfeits: u32,
    all_saved: bool,
}

impl<'a> MatchDriver<'a> {
    pub fn new(
        flags: &'a MatchFlags,
        settings: &'a MatchSettings,
        matches: usize,
    ) -> anyhow::Result<MatchDriver<'a>> {
        if let Some(folder) = &flags.save {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot save games in {}", folder.display()))?;
        }
        Ok(MatchDriver {
            settings,
            folder: flags.save.as_deref(),
            progress: match settings.sprt {
                Some(_) => Progress::of_count_without_total("games"),
                None => Progress::of_count(u64::from(settings.games) * matches as u64, "games"),
            },
            forfeits: 0,
            all_saved: true,
        })
    }

    /// Plays one match. Messages and file names identify a game by `title` and its number.
    pub fn play(
        &mut self,
        players: [&dyn PlayerFactory; 2],
        title: &str,
        monitor: &Monitor,
    ) -> Result<MatchReport, ResourceError> {
        play_match(self.settings, players, monitor, |finished, so_far| {
            self.record(title, finished);
            let tally = so_far.tally;
            let mut message = format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
            if let Some(ratio) = so_far.log_likelihood_ratio() {
                message += &format!(", LLR {ratio:.2} of ±{:.2}", Sprt::BOUND);
            }
            self.progress.0.inc(1);
            self.progress.0.set_message(message);
        })
    }

    fn record(&mut self, title: &str, finished: &FinishedGame) {
        let FinishedGame { number, game, .. } = finished;
        let bar = &self.progress.0;
        if let Some(forfeit) = &finished.forfeit
            && self.forfeits < MAX_FORFEITS_SHOWN
        {
            self.forfeits += 1;
            let loser = game.seat(game.actor()).name();
            let message = format!("{title} {}: {loser} forfeits: {forfeit}", number + 1);
            bar.suspend(|| warn(message));
        }
        if let Some(folder) = self.folder
            && let Err(error) = record::save_new(file_names(folder, title, *number), game)
        {
            // Only the first failure is shown.
            if self.all_saved {
                bar.suspend(|| warn(format_args!("error: could not save {error}")));
            }
            self.all_saved = false;
        }
    }

    /// Clears the progress display, and returns the exit status.
    pub fn finish(self, is_complete: bool) -> ExitCode {
        if !is_complete {
            ExitCode::from(interrupt::EXIT_STATUS)
        } else if self.all_saved {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}

fn report_text(args: &args::MatchArgs, shape: Shape, report: &MatchReport) -> String {
    let a = args.a.seat().name().to_owned();
    let b = args.b.seat().name().to_owned();
    let (tally, forfeits, timeouts) = (report.tally, report.forfeits, report.timeouts);
    let [low, high] = report.elo_interval();
    let mut text = format!(
        "{a} against {b} on {shape}, {goal}{ending}\n\
         Wins {wins}, draws {draws}, losses {losses}: score {percent:.1}%\n\
         Elo difference {elo:+} (95% interval {low:+} to {high:+})\n\
         Pairs with 0, ½, 1, 1½ and 2 points: {pairs}",
        pairs = report.pairs.map(|count| count.to_string()).join(", "),
        goal = Label::goal(shape),
        ending = if report.is_complete() {
            ""
        } else {
            ", interrupted"
        },
        wins = tally.wins,
        draws = tally.draws,
        losses = tally.losses,
        percent = 100.0 * tally.score(),
        elo = tally.elo(),
    );
    if let Some((sprt, ratio)) = report.sprt.zip(report.log_likelihood_ratio()) {
        let likelier = |a: f64, b: f64| format!("which says that {a:+} Elo is likelier than {b:+}");
        let finding = match report.decision {
            Some(Hypothesis::H0) => format!("H0, {}", likelier(sprt.elo0, sprt.elo1)),
            Some(Hypothesis::H1) => format!("H1, {}", likelier(sprt.elo1, sprt.elo0)),
            None => "undecided".to_owned(),
        };
        text += &format!("\nSPRT: {finding} (LLR {ratio:.2} of ±{:.2})", Sprt::BOUND);
    }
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

/// Returns the file names to try in order, so that another match's games in the folder are kept.
fn file_names(folder: &Path, title: &str, number: u64) -> impl Iterator<Item = PathBuf> {
    let stem = format!("{}-{:04}", title.replace(' ', "-"), number + 1);
    let first = format!("{stem}.ttt");
    let copies = (2u64..).map(move |copy| format!("{stem}-{copy}.ttt"));
    std::iter::once(first)
        .chain(copies)
        .map(|name| folder.join(name))
}
