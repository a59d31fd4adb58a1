//! `solve` and `table`: proven values of positions and of empty boards.

use super::stream::{Printout, answer_each};
use crate::args::{SolveArgs, TableArgs, UsageError};
use crate::interrupt;
use crate::output::{Progress, say, warn};
use anyhow::bail;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;
use tictactoe_coach::json::{SolutionJson, SolvedBoardJson};
use tictactoe_rules::{Labels, Mark, Position};
use tictactoe_search::proof::{
    self, ProofPaths, ProofTarget, SolveReport, SolvedBoard, UNBOUNDED_LINES, WouldOverwriteFile,
};
use tictactoe_search::solver::{Solution, UnsolvedReason, Value};
use tictactoe_text::files::has_contents;

const TABLE_SECONDS: f64 = 10.0;

pub fn solve(args: &SolveArgs) -> anyhow::Result<ExitCode> {
    let text = match args.positions.text() {
        Some(text) => text,
        None if args.unbounded => unbounded_start(args.positions.board.line)?.to_string(),
        None if args.positions.board.size.is_none() && args.positions.board.rule.is_none() => {
            let error = "give a position, as in `solve 'x../.o./...'`, or the --size of an empty board, as in `solve --size 4x5 --line 4`";
            return Err(UsageError(error.to_owned()).into());
        }
        None => Position::start(args.positions.board.shape(false)?, Mark::X).to_string(),
    };
    let paths = ProofPaths {
        proof: args.proof.as_deref(),
        checkpoint: args.checkpoint.as_deref(),
    };
    if text == "-" && paths.proof.or(paths.checkpoint).is_some() {
        let error = "--proof and --checkpoint are for one position, so they cannot go with -";
        return Err(UsageError(error.to_owned()).into());
    }
    let mut lacks_proof = false;
    let status = answer_each(Some(text), &args.positions, |typed| {
        let position = &typed.position;
        let mut replaceable = Vec::new();
        let (printout, recorded) = loop {
            let error = match search(args, position, paths, &replaceable) {
                Ok(found) => break found,
                Err(error) => error.downcast::<WouldOverwriteFile>(),
            };
            let WouldOverwriteFile { path, loss } = error.map_err(|error| error.to_string())?;
            let confirmed = args.overwrite.confirm(&path, loss);
            confirmed.map_err(|error| error.to_string())?;
            replaceable.push(path);
        };
        if recorded.lost_bytes > 0 {
            let bytes = recorded.lost_bytes;
            warn(format_args!(
                "note: {bytes} bytes of the checkpoint were torn or damaged, so the work that rested on them is not used"
            ));
        }
        lacks_proof = !recorded.has_proof;
        Ok(printout)
    });
    match paths.proof.filter(|_| lacks_proof) {
        Some(path) if has_contents(path) => bail!(
            "there is no proof, so {} was not written: what it holds is older, and not from this search",
            path.display()
        ),
        Some(path) => bail!("there is no proof, so {} was not written", path.display()),
        None => status,
    }
}

fn unbounded_start(line: Option<u8>) -> Result<Position, UsageError> {
    let (least, most) = UNBOUNDED_LINES.into_inner();
    let error = format!("--unbounded takes a --line from {least} to {most}");
    proof::unbounded_start(line.map_or(most, usize::from)).ok_or(UsageError(error))
}

fn search(
    args: &SolveArgs,
    position: &Position,
    paths: ProofPaths,
    replaceable: &[PathBuf],
) -> io::Result<(Printout, SolveReport)> {
    interrupt::stop_on_interrupt(|monitor| {
        let (progress, started) = (Progress::of_search(monitor), Instant::now());
        let budget = args.budget.get().budget(None).with_monitor(monitor);
        let target = if args.unbounded {
            ProofTarget::Unbounded
        } else {
            ProofTarget::Value
        };
        let recorded = proof::solve_replacing_files(position, target, &budget, paths, replaceable)?;
        let seconds = started.elapsed().as_micros() as f64 / 1e6;
        drop(progress);
        let solution = recorded.solution;
        let printout = if args.positions.json {
            Printout::json(SolutionJson::new(solution, seconds), monitor.is_stopped())
        } else {
            let finding = match solution.value {
                Value::Win if args.unbounded => "A win for the first player".to_owned(),
                _ => solution_text(position, solution, args.positions.labels(position)),
            };
            let text = format!("{finding} ({} positions, {seconds:.3} s).", solution.nodes);
            Printout::text(text, monitor.is_stopped())
        };
        Ok((printout, recorded))
    })
}

fn solution_text(position: &Position, solution: Solution, labels: Labels) -> String {
    if position.outcome().is_some() {
        return format!("Nothing to solve: {}", super::game_over_text(position));
    }
    let turn = position.turn();
    let cell = solution
        .cell
        .map_or(String::new(), |cell| labels.cell(cell));
    match (solution.value, solution.reason) {
        (value, None) if position.must_pass() => format!("A {value} for {turn}, who has to pass"),
        (Value::Win, _) => format!("A win for {turn}, who plays {cell}"),
        (Value::Draw, _) => format!("A draw: {turn} keeps it by playing {cell}"),
        (Value::Loss, _) => format!("A loss for {turn}, whatever {turn} plays"),
        (Value::Unknown, Some(reason)) => format!("The value is unknown: {reason}"),
        (Value::Unknown, None) => "The value is unknown".to_owned(),
    }
}

pub fn table(args: &TableArgs) -> anyhow::Result<()> {
    let (line, up_to) = (usize::from(args.line), usize::from(args.up_to));
    if up_to < line {
        let error = format!("--up-to {up_to} is less than --line {line}, so there is no board");
        return Err(UsageError(error).into());
    }
    interrupt::stop_on_interrupt(|monitor| {
        let budget = args
            .budget
            .get()
            .budget(Some(TABLE_SECONDS))
            .with_monitor(monitor);
        let mut rows = proof::solve_empty_boards(line, up_to, budget)?;
        loop {
            let progress = Progress::of_search(monitor);
            let Some(row) = rows.next() else {
                return Ok(());
            };
            drop(progress);
            let interrupted = monitor.is_stopped();
            let printout = if args.json {
                Printout::json(SolvedBoardJson::from(&row), interrupted)
            } else {
                Printout::text(row_text(&row), interrupted)
            };
            say(printout.text)?;
            if interrupted {
                return Ok(());
            }
        }
    })
}

fn row_text(row: &SolvedBoard) -> String {
    let size = row.shape.to_string();
    let how = match (row.within, row.reason) {
        (Some(larger), _) => format!("as part of {larger}"),
        (_, Some(reason)) if reason != UnsolvedReason::Interrupted => reason.to_string(),
        _ => format!("{} positions, {:.3} s", row.nodes, row.time.as_secs_f64()),
    };
    format!("{size:<8} {:<8} {how}", row.value)
}
