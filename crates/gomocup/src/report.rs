//! What the engine says about its search, and the Yixin extension's other messages.

use super::stones::Axes;
use std::time::Duration;
use tictactoe_rules::{Board, Labels, Notation, Shape};
use tictactoe_search::engine::Estimate;

/// The kinds of line that a manager gets.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    /// Lines for the log, which every manager takes.
    pub messages: bool,
    /// The lines by which Yixin-Board marks the best move.
    pub realtime: bool,
    pub info_blocks: bool,
}

impl Detail {
    /// `show_detail` is the value of that `INFO`, if one was sent. A manager that asks for several
    /// best moves always gets them.
    pub fn new(show_detail: Option<u64>, uses_yixin: bool, wants_lines: bool) -> Detail {
        let is_shown = |default| wants_lines || show_detail.map_or(default, |bits| bits & 1 != 0);
        Detail {
            messages: is_shown(true),
            realtime: is_shown(uses_yixin),
            info_blocks: show_detail.is_some_and(|bits| bits & 2 != 0),
        }
    }
}

pub(super) struct Report<'a> {
    /// The lines of play, the best first.
    pub lines: &'a [Estimate],
    pub shape: Shape,
    pub axes: Axes,
    pub elapsed: Duration,
}

impl Report<'_> {
    /// The lines that `detail` asks for.
    pub fn texts(&self, detail: Detail) -> Vec<String> {
        let mut texts = Vec::new();
        if detail.messages {
            texts.extend(self.messages());
        }
        if detail.realtime {
            texts.extend(self.realtime());
        }
        if detail.info_blocks {
            texts.extend(self.info_blocks());
        }
        texts
    }

    /// A line of the log for each move.
    fn messages(&self) -> impl Iterator<Item = String> {
        (1..).zip(self.lines).map(|(rank, line)| {
            let percent = 100.0 * line.chance;
            let (value, depth, moves) = (value(line), line.depth, self.letters(line));
            format!("MESSAGE ({rank}) {value} | {percent:.0}% | depth {depth} | {moves}")
        })
    }

    fn realtime(&self) -> Vec<String> {
        let Some(best) = self.lines.first() else {
            return Vec::new();
        };
        vec![
            "MESSAGE REALTIME REFRESH".to_owned(),
            format!("MESSAGE REALTIME BEST {}", self.axes.text(best.line[0])),
            format!("MESSAGE REALTIME VAL {}", best.score),
            format!("MESSAGE REALTIME PV {}", self.letters(best)),
        ]
    }

    /// Send these only to a manager that has asked for them, since others take such a line for a
    /// move.
    fn info_blocks(&self) -> impl Iterator<Item = String> {
        let nodes = self.lines.iter().map(|line| line.nodes).max().unwrap_or(0);
        let millis = self.elapsed.as_millis().max(1);
        let block = move |(index, line): (usize, &Estimate)| {
            [
                format!("PV {index}"),
                format!("NUMPV {}", self.lines.len()),
                format!("DEPTH {}", line.depth),
                format!("TOTALNODES {nodes}"),
                format!("TOTALTIME {millis}"),
                format!("SPEED {}", u128::from(nodes) * 1000 / millis),
                format!("EVAL {}", value(line)),
                format!("WINRATE {:.3}", line.chance),
                format!("BESTLINE {}", self.axes.list(&line.line)),
                "PV DONE".to_owned(),
            ]
        };
        let facts = self.lines.iter().enumerate().flat_map(block);
        facts.map(|fact| format!("INFO {fact}"))
    }

    fn letters(&self, line: &Estimate) -> String {
        let labels = Labels::new(Notation::Letters, 0, self.shape);
        let names: Vec<String> = line.line.iter().map(|&cell| labels.cell(cell)).collect();
        names.join(" ")
    }
}

fn value(line: &Estimate) -> String {
    match line.mate() {
        Some(plies @ 0..) => format!("+M{plies}"),
        Some(plies) => format!("-M{}", -plies),
        None => line.score.to_string(),
    }
}

/// Lists Black's forbidden cells, with two digits for each coordinate.
pub(super) fn forbidden(board: &Board, axes: Axes) -> String {
    let pairs = board.fouls().into_iter().map(|(cell, _)| axes.pair(cell));
    let digits: String = pairs
        .map(|[first, second]| format!("{first:02}{second:02}"))
        .collect();
    format!("FORBID {digits}.")
}
