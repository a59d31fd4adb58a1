//! `match`: two players, game after game.

mod elo;

use crate::arena::Contender;
use crate::budget::Monitor;
use crate::cli::output::{Progress, say, warn};
use crate::cli::{args, interrupt};
use crate::game::{Forfeit, Game, Player};
use crate::record;
use crate::rules::{Cell, Mark, Outcome, Position, Shape};
use anyhow::Context;
use elo::{Tally, elo};
use rand::seq::SliceRandom;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender};

/// Later forfeits are only counted.
const FORFEITS_SHOWN: u32 = 10;

struct Contest<'a> {
    args: &'a args::Match,
    shape: Shape,
    openings: Vec<Vec<Cell>>,
    seed: u64,
    next_game: AtomicU64,
}

struct Finished {
    number: u64,
    game: Game,
    forfeit: Option<Forfeit>,
}

/// Player A starts the even games, counting from 0.
fn mark_of_a(number: u64) -> Mark {
    if number.is_multiple_of(2) {
        Mark::X
    } else {
        Mark::O
    }
}

pub fn run_match(args: &args::Match) -> anyhow::Result<ExitCode> {
    let shape = args.board.shape()?;
    args.a
        .check(shape)
        .and(args.b.check(shape))
        .map_err(args::Usage)?;
    let read = |path: &PathBuf| {
        record::read_openings(&record::read_file(path)?, shape)
            .with_context(|| path.display().to_string())
    };
    let openings = args
        .openings
        .as_ref()
        .map(read)
        .transpose()?
        .unwrap_or_default();
    if let Some(folder) = &args.save {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot save games in {}", folder.display()))?;
    }
    let contest = Contest {
        args,
        shape,
        openings,
        seed: args.seed.get(),
        next_game: AtomicU64::new(0),
    };
    let (tally, forfeits, saved) = interrupt::gently(|monitor| contest.run(monitor))?;

    let [low, high] = tally.interval().map(elo);
    let Tally {
        wins,
        draws,
        losses,
    } = tally;
    if args.json {
        let (score, elo) = (tally.score(), elo(tally.score()));
        say(json!({
            "wins": wins, "draws": draws, "losses": losses, "score": score, "elo": elo, "elo_low": low, "elo_high": high,
            "forfeits": { "a": forfeits[0], "b": forfeits[1] }, "seed": contest.seed,
        }))?;
    } else {
        let (a, b) = (args.a.seat(), args.b.seat());
        say(format_args!(
            "{} against {} on {shape}, {} in a row",
            a.name(),
            b.name(),
            shape.line()
        ))?;
        say(format_args!(
            "Wins {wins}, draws {draws}, losses {losses}: score {:.1}%",
            100.0 * tally.score()
        ))?;
        say(format_args!(
            "Elo difference {:+} (95% interval {low:+} to {high:+})",
            elo(tally.score())
        ))?;
        if forfeits != [0, 0] {
            say(format_args!(
                "Forfeits: {} by {}, {} by {}",
                forfeits[0],
                a.name(),
                forfeits[1],
                b.name()
            ))?;
        }
    }
    Ok(ExitCode::from(if tally.games() < args.games {
        interrupt::STATUS
    } else {
        u8::from(!saved)
    }))
}

impl Contest<'_> {
    /// A's results, each player's forfeits, and whether every game that should be saved was.
    fn run(&self, monitor: &Monitor) -> std::io::Result<(Tally, [u32; 2], bool)> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.args.jobs.map_or(
            (cores / usize::from(self.args.budget.threads)).max(1),
            usize::from,
        );
        let progress = Progress::of_count(self.args.games.into(), "games");
        let (mut tally, mut forfeits, mut saved) = (Tally::default(), [0; 2], true);
        std::thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(jobs);
            for sender in vec![sender; jobs.min(self.args.games as usize)] {
                std::thread::Builder::new()
                    .spawn_scoped(scope, move || self.work(&sender, monitor))?;
            }
            for Finished {
                number,
                game,
                forfeit,
            } in results
            {
                match game.outcome() {
                    Some(Outcome::Win(mark)) if mark == mark_of_a(number) => tally.wins += 1,
                    Some(Outcome::Win(_)) => tally.losses += 1,
                    _ => tally.draws += 1,
                }
                if let Some(forfeit) = forfeit {
                    let loser = game.position().turn();
                    forfeits[usize::from(loser != mark_of_a(number))] += 1;
                    if forfeits[0] + forfeits[1] <= FORFEITS_SHOWN {
                        progress.0.suspend(|| {
                            warn(format_args!(
                                "game {}: {} forfeits: {forfeit}",
                                number + 1,
                                game.seat(loser).name()
                            ))
                        });
                    }
                }
                if let Some(Err(error)) = self
                    .args
                    .save
                    .as_ref()
                    .map(|folder| record::save(&free_name(folder, number), &game))
                    && std::mem::replace(&mut saved, false)
                {
                    progress
                        .0
                        .suspend(|| warn(format_args!("error: could not save {error}")));
                }
                progress.0.inc(1);
                progress.0.set_message(format!(
                    "+{} ={} -{}",
                    tally.wins, tally.draws, tally.losses
                ));
            }
            Ok((tally, forfeits, saved))
        })
    }

    fn work(&self, results: &SyncSender<Finished>, monitor: &Monitor) {
        let (contenders, budget) = ([&self.args.a, &self.args.b], self.args.budget.for_a_move());
        let mut players = contenders.map(|contender| contender.player(&budget, 0));
        let numbers = std::iter::repeat_with(|| self.next_game.fetch_add(1, Relaxed));
        for number in numbers.take_while(|&number| number < self.args.games.into()) {
            // A program keeps running. A level is seeded by the game, so that the number of jobs changes nothing.
            for (side, contender) in contenders
                .into_iter()
                .enumerate()
                .filter(|(_, c)| matches!(c, Contender::Level(_)))
            {
                players[side] = contender.player(
                    &budget,
                    self.seed
                        .rotate_left(32)
                        .wrapping_add(2 * number + side as u64),
                );
            }
            let finished = self.play(number, &mut players, monitor);
            if monitor.is_stopped() || results.send(finished).is_err() {
                return;
            }
        }
    }

    fn play(&self, number: u64, players: &mut [Box<dyn Player>; 2], monitor: &Monitor) -> Finished {
        let mut game = Game::new(
            Position::start(self.shape, Mark::X),
            self.args.b.seat(),
            self.args.b.seat(),
        );
        game.set_seat(mark_of_a(number), self.args.a.seat());
        self.open(&mut game, number / 2);
        let mut forfeit = None;
        while game.outcome().is_none() && !monitor.is_stopped() {
            let player = &mut players[usize::from(game.position().turn() != mark_of_a(number))];
            forfeit = game.accept(player.answer(game.position(), monitor)).err();
        }
        Finished {
            number,
            game,
            forfeit,
        }
    }

    fn open(&self, game: &mut Game, pair: u64) {
        if !self.openings.is_empty() {
            return self.openings[pair as usize % self.openings.len()]
                .iter()
                .for_each(|&cell| _ = game.play(cell));
        }
        let Some(moves) = self.args.random_openings.map(usize::from) else {
            return;
        };
        let (centre, reach) = (self.shape.centre(), 2 + moves.isqrt());
        let near = |cell: &Cell| {
            cell.row.abs_diff(centre.row) <= reach && cell.col.abs_diff(centre.col) <= reach
        };
        let mut cells: Vec<Cell> = self.shape.cells().filter(near).collect();
        cells.shuffle(&mut ChaCha8Rng::seed_from_u64(
            self.seed.rotate_left(32) ^ !pair,
        ));
        for cell in cells {
            let before = game.moves().len();
            // An opening leaves nobody a win to take, and the game unfinished.
            if before < moves
                && game.play(cell).is_ok()
                && (game.outcome().is_some() || game.board().obvious_move(Mark::X).is_some())
            {
                game.rewind(before);
            }
        }
    }
}

/// An earlier match's games in the same folder are kept.
fn free_name(folder: &Path, number: u64) -> PathBuf {
    let name = |copy: u32| {
        format!(
            "game-{:04}{}.ttt",
            number + 1,
            if copy == 1 {
                String::new()
            } else {
                format!("-{copy}")
            }
        )
    };
    (1..)
        .map(|copy| folder.join(name(copy)))
        .find(|path| !path.exists())
        .unwrap_or_default()
}
