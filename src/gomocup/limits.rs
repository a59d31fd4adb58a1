//! What `INFO` has said, and the budget that follows from it.

use crate::budget::{Budget, time_for_a_move};
use crate::rules::{Board, Rule};
use crate::text::quote;
use std::collections::BTreeMap;
use std::time::Duration;

const KEYS: [&str; 11] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "max_memory",
    "rule",
    "max_node",
    "thread_num",
    "time_increment",
    "max_depth",
    "hash_size",
    "show_detail",
];
/// Held back from each turn for the pipes and the scheduler: this, and a fortieth of the turn.
const MARGIN: Duration = Duration::from_millis(20);
/// The `time_left` of a match without a limit.
const UNLIMITED: i64 = i32::MAX as i64;
/// Yixin's number for renju, and Gomocup's for the continuous game.
const YIXIN_RENJU: i64 = 2;
/// The program's memory besides its tables, on the largest board.
const BASE_MEMORY: u64 = 10 << 20;
/// What the patterns of a rule other than freestyle add to that.
const RULE_MEMORY: u64 = 5 << 20;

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
        let is_named = |known: &&str| known.eq_ignore_ascii_case(key.trim());
        let Some(key) = KEYS.into_iter().find(is_named) else {
            return;
        };
        let number = match value.trim().parse::<i128>() {
            Ok(number) => Ok(number.clamp(-1, i64::MAX.into()) as i64),
            Err(_) => Err(format!(
                "INFO {key} is {}, not a whole number",
                quote(value)
            )),
        };
        self.values.insert(key, number);
        if key == "time_left" {
            self.spent = Duration::ZERO;
        }
    }

    pub fn new_game(&mut self) {
        // A `time_left` that has not been drawn on yet was sent for this game.
        if !self.spent.is_zero() {
            self.values.remove("time_left");
        }
        self.spent = Duration::ZERO;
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
        self.check()?;
        let mut budget = usual.clone();
        if let Some(bytes) = self.positive("max_memory") {
            let is_freestyle = board.shape().rule() == Rule::Freestyle;
            let base = BASE_MEMORY + if is_freestyle { 0 } else { RULE_MEMORY };
            let Some(tables) = bytes.checked_sub(base) else {
                return Err(format!(
                    "max_memory is too small: at least {base} is needed"
                ));
            };
            let tables = usize::try_from(tables).unwrap_or(usize::MAX);
            budget = budget.with_memory(usual.memory().min(tables));
        }
        if let Some(kibibytes) = self.positive("hash_size") {
            let bytes = usize::try_from(kibibytes.saturating_mul(1024)).unwrap_or(usize::MAX);
            let memory = budget.memory().min(bytes);
            budget = budget.with_memory(memory);
        }
        if let Some(plies) = self.positive("max_depth") {
            budget.depth = plies.try_into().ok();
        }
        if let Some(nodes) = self.positive("max_node") {
            budget = budget.with_nodes(nodes);
        }
        if let Some(threads) = self.positive("thread_num") {
            budget = budget.with_threads(threads.try_into().unwrap_or(usize::MAX));
        }
        if let Some(time) = self.turn_time(usual, board) {
            let overhead = time / 40 + MARGIN.min(time / 2);
            budget = budget.with_time(time.saturating_sub(overhead + elapsed));
        }
        Ok(budget)
    }

    /// Fails on a value that is no number.
    fn check(&self) -> Result<(), String> {
        let problem = self.values.values().find_map(|value| value.as_ref().err());
        problem.cloned().map_or(Ok(()), Err)
    }

    pub fn rule(&self, speaks_yixin: bool) -> Result<Rule, String> {
        match self.value("rule").unwrap_or(0) {
            YIXIN_RENJU if speaks_yixin => Ok(Rule::Renju),
            number => Rule::of_gomocup_number(number).ok_or_else(|| {
                format!(
                    "rule {number} is not supported: these are freestyle (0), standard (1), \
                     renju (4), caro (8) and caro-exact (9)"
                )
            }),
        }
    }

    /// The bits of `SHOW_DETAIL`.
    pub fn detail(&self) -> u64 {
        self.positive("show_detail").unwrap_or(0)
    }

    /// The lesser of the limit on a turn and this move's share of the match's time. With neither,
    /// the usual time.
    fn turn_time(&self, usual: &Budget, board: &Board) -> Option<Duration> {
        let turn = self.value("timeout_turn").map(millis);
        let increment = self.value("time_increment").map_or(Duration::ZERO, millis);
        let share = self
            .match_time_left()
            .map(|left| time_for_a_move(left, increment, board.empty_count()));
        [turn, share].into_iter().flatten().min().or(usual.time())
    }

    /// `None` if the match has no limit.
    fn match_time_left(&self) -> Option<Duration> {
        let whole = self.value("timeout_match");
        if whole == Some(0) {
            return None;
        }
        let left = self
            .value("time_left")
            .or(whole)
            .filter(|&left| left != UNLIMITED)?;
        Some(millis(left).saturating_sub(self.spent))
    }

    fn value(&self, key: &str) -> Option<i64> {
        self.values.get(key)?.as_ref().ok().copied()
    }

    fn positive(&self, key: &str) -> Option<u64> {
        let value = self.value(key)?;
        (value > 0).then_some(value.unsigned_abs())
    }
}

/// A negative time is none.
fn millis(value: i64) -> Duration {
    Duration::from_millis(value.max(0).unsigned_abs())
}
