//! What `INFO` has said, and the budget that follows from it.

use crate::budget::Budget;
use crate::rules::Board;
use crate::text::quote;
use std::collections::BTreeMap;
use std::time::Duration;

const KEYS: [&str; 7] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "max_memory",
    "rule",
    "max_node",
    "thread_num",
];
/// Held back from each turn for the pipes and the scheduler: this, and a fortieth of the turn.
const MARGIN: Duration = Duration::from_millis(20);
/// The match's time is shared out as if at most this many of our moves were still to come.
const MOVES_AHEAD: usize = 20;
/// The program's memory besides its tables, on the largest board.
const BASE_MEMORY: u64 = 10 << 20;

#[derive(Default)]
pub(super) struct InfoLimits {
    /// A value that is no number is kept as text, to be reported when a move is asked for.
    values: BTreeMap<&'static str, Result<i64, String>>,
    /// Our own thinking since the game began or `time_left` was last given.
    spent: Duration,
}

impl InfoLimits {
    pub fn note(&mut self, info: &str) {
        let (key, value) = info
            .trim()
            .split_once(char::is_whitespace)
            .unwrap_or((info, ""));
        if let Some(key) = KEYS
            .into_iter()
            .find(|known| known.eq_ignore_ascii_case(key.trim()))
        {
            let number = value
                .trim()
                .parse::<i128>()
                .map(|number| number.clamp(-1, i64::MAX.into()) as i64);
            self.values.insert(
                key,
                number.map_err(|_| format!("INFO {key} is {}, not a whole number", quote(value))),
            );
            if key == "time_left" {
                self.spent = Duration::ZERO;
            }
        }
    }

    pub fn new_game(&mut self) {
        // A `time_left` that has not been drawn on yet was sent for this game.
        if !std::mem::take(&mut self.spent).is_zero() {
            self.values.remove("time_left");
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    /// `usual` within the limits, for a turn of which `elapsed` is gone.
    pub fn budget(
        &self,
        usual: &Budget,
        board: &Board,
        elapsed: Duration,
    ) -> Result<Budget, String> {
        self.values
            .values()
            .try_for_each(|value| value.clone().map(drop))?;
        let value = |key: &str| self.values.get(key)?.clone().ok();
        let positive = |key: &str| value(key).filter(|&value| value > 0).map(i64::unsigned_abs);
        let millis = |value: i64| Duration::from_millis(value.max(0).unsigned_abs());
        if let Some(rule) = value("rule").filter(|&rule| rule != 0) {
            return Err(format!(
                "rule {rule} is not supported: only freestyle (0) is, in which five or more win"
            ));
        }
        let mut budget = usual.clone();
        if let Some(bytes) = positive("max_memory") {
            let tables = bytes.checked_sub(BASE_MEMORY).ok_or(format!(
                "max_memory is too small: at least {BASE_MEMORY} is needed"
            ))?;
            budget =
                budget.with_memory(usual.memory().min(tables.try_into().unwrap_or(usize::MAX)));
        }
        if let Some(nodes) = positive("max_node") {
            budget = budget.with_nodes(nodes);
        }
        if let Some(threads) = positive("thread_num") {
            budget = budget.with_threads(threads.try_into().unwrap_or(usize::MAX));
        }
        let left = value("time_left")
            .or(value("timeout_match"))
            .filter(|_| value("timeout_match") != Some(0));
        let moves = board.empty_count().div_ceil(2).clamp(2, MOVES_AHEAD) as u32;
        let share = left.map(|left| millis(left).saturating_sub(self.spent) / moves);
        let turn = value("timeout_turn").map(millis).or(usual.time());
        Ok(match turn.into_iter().chain(share).min() {
            Some(time) => {
                budget.with_time((time - time / 40).saturating_sub(MARGIN.min(time / 2) + elapsed))
            }
            None => budget,
        })
    }
}
