//! The value of every move in a position, and the best lines from it.

use std::cmp::Reverse;
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::engine::{Engine, Estimate, Examination};
use tictactoe_search::solver::{Analysis, Portfolio, Value, Verdict, analyze};

/// The part of a budget that is held back from the solver: for an estimate, or for several lines.
const ESTIMATE_SHARE: f64 = 0.3;
const LINES_SHARE: f64 = 0.6;
/// The engine gets this much of that part. The rest plays out the proven lines.
const ENGINE_SHARE: f64 = 0.85;
/// A proven line is followed for at most this many moves.
const MAX_LINE_MOVES: usize = 25;
/// The memory limit for the search of each of those moves.
const LINE_MEMORY: usize = 8 << 20;

/// All that can be said of a position: what is proven and, where its value is not, a guess.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Survey {
    /// What is proven.
    pub analysis: Analysis,
    /// Present only if the position's value is unknown.
    pub estimate: Option<Estimate>,
    /// The best lines, the best first, if any were asked for. This is for this project's other
    /// crates, and may change.
    pub lines: Vec<Candidate>,
}

/// A first move and the play that is expected after it, from the mover's side.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Candidate {
    /// The moves of the line, of which there is at least one.
    pub moves: Vec<Cell>,
    pub verdict: Verdict,
    pub chance: f64,
}

/// Runs [`analyze`], and then `estimate` if that leaves the value unknown, both within one budget.
pub fn survey(position: &Position, budget: &Budget) -> Survey {
    survey_with_lines(position, 0, budget)
}

/// A [`survey`] with the lines of the best `count` moves, or of all moves if there are fewer.
pub fn survey_with_lines(position: &Position, count: usize, budget: &Budget) -> Survey {
    let share = if count == 0 {
        ESTIMATE_SHARE
    } else {
        LINES_SHARE
    };
    let mut analysis = analyze(position, &budget.share(1.0 - share));
    let budget = budget.share(share);
    let mut meter = Meter::start(&budget);
    let mut engine = Engine::for_estimates().with_budget(budget.clone());
    let is_open = analysis.verdict.value == Value::Unknown;
    let most = budget.max_estimate_nodes();
    if count == 0 {
        let wanted = is_open && !budget.is_stopped() && position.outcome().is_none();
        let found = wanted.then(|| engine.examine(position, &[], &mut meter));
        if let Some(found) = &found {
            add_proof(&mut analysis, found);
        }
        let unproven = found.filter(|found| found.value == Value::Unknown);
        return Survey {
            analysis,
            estimate: unproven.and_then(|found| found.estimate),
            lines: Vec::new(),
        };
    }

    let guesses = meter.portion(ENGINE_SHARE, most, |meter| {
        guess_open_moves(position, &analysis, count, &mut engine, meter)
    });
    let mut lines = rank(&analysis, &guesses);
    lines.truncate(count);
    let proving = budget.clone().with_memory(budget.memory().min(LINE_MEMORY));
    for (done, line) in lines.iter_mut().enumerate() {
        if line.verdict.value != Value::Unknown {
            let share = 1.0 / (count - done) as f64;
            meter.portion(share, most, |meter| {
                play_out(position, &mut line.moves, &proving, meter)
            });
        }
    }
    Survey {
        analysis,
        estimate: guesses.into_iter().next().filter(|_| is_open),
        lines,
    }
}

/// Adds the value of the position, if it was found, and what follows from it for the moves.
fn add_proof(analysis: &mut Analysis, found: &Examination) {
    let verdict = Verdict::without_distance(found.value);
    analysis.verdict = verdict;
    for (cell, known) in &mut analysis.moves {
        if known.value == Value::Unknown
            && (found.value == Value::Loss || found.cell == Some(*cell))
        {
            *known = verdict;
        }
    }
}

/// The engine's best moves among those whose values are not proven. With the proven wins, they make `count`.
fn guess_open_moves(
    position: &Position,
    analysis: &Analysis,
    count: usize,
    engine: &mut Engine,
    meter: &mut Meter,
) -> Vec<Estimate> {
    let with_value = |value| {
        analysis
            .moves
            .iter()
            .filter(move |(_, verdict)| verdict.value == value)
    };
    let mut open: Vec<Cell> = with_value(Value::Unknown).map(|&(cell, _)| cell).collect();
    let wanted = count
        .saturating_sub(with_value(Value::Win).count())
        .min(open.len());
    let mut guesses = Vec::new();
    for left in (1..=wanted).rev() {
        let search = |meter: &mut Meter| engine.estimate_among(position, &open, meter);
        let Some(guess) = meter.share(1.0 / left as f64, search) else {
            break;
        };
        open.retain(|&cell| cell != guess.line[0]);
        guesses.push(guess);
    }
    guesses.sort_by_key(|guess| Reverse(guess.score));
    guesses
}

/// Sorts the moves by their chance. Among equals, the fastest win and the slowest loss come first.
fn rank(analysis: &Analysis, guesses: &[Estimate]) -> Vec<Candidate> {
    let proven = analysis.moves.iter().filter_map(|&(cell, verdict)| {
        Some(Candidate {
            moves: vec![cell],
            verdict,
            chance: score_of(verdict.value)?,
        })
    });
    // No move is worth more than the position.
    let ceiling = score_of(analysis.verdict.value).unwrap_or(1.0);
    let guessed = guesses.iter().map(|guess| Candidate {
        moves: guess.line.clone(),
        verdict: Verdict::UNKNOWN,
        chance: guess.chance.min(ceiling),
    });
    let mut lines: Vec<Candidate> = proven.chain(guessed).collect();
    let delay = |line: &Candidate| {
        let plies = line.verdict.plies.map_or(i64::MAX, |plies| plies as i64);
        match line.verdict.value {
            Value::Win => plies,
            Value::Loss => -plies,
            Value::Draw | Value::Unknown => 0,
        }
    };
    lines.sort_by(|a, b| b.chance.total_cmp(&a.chance).then(delay(a).cmp(&delay(b))));
    lines
}

/// Extends a first move with the solver's play for both sides, as far as it can prove that in time.
fn play_out(position: &Position, moves: &mut Vec<Cell>, budget: &Budget, meter: &mut Meter) {
    let mut position = position.after(moves[0]).expect("the move is legal");
    while position.outcome().is_none() && moves.len() < MAX_LINE_MOVES && meter.check().is_ok() {
        let mut portfolio = Portfolio::new(&position, budget);
        portfolio.solve_value(meter);
        meter.share(0.5, |meter| portfolio.solve_distance(meter));
        let Some(cell) = portfolio.best_move() else {
            return;
        };
        drop(portfolio);
        position = position.after(cell).expect("the solver's move is legal");
        moves.push(cell);
    }
}

/// What a proven result scores, from 0 to 1, if it is known.
pub(crate) fn score_of(value: Value) -> Option<f64> {
    match value {
        Value::Win => Some(1.0),
        Value::Draw => Some(0.5),
        Value::Loss => Some(0.0),
        Value::Unknown => None,
    }
}
