//! The limits that `INFO` commands have set, and the budget that follows from them.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;
use tictactoe_rules::{Board, Rule};
use tictactoe_search::budget::{Budget, TimeShare};
use tictactoe_text::quote;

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
/// The time that is reserved in each turn for the pipes and the scheduler. A fortieth of the turn
/// is added to it.
const MARGIN: Duration = Duration::from_millis(12);
/// The `time_left` of a match without a limit.
const UNLIMITED: i64 = i32::MAX as i64;
/// Yixin's number for renju, and Gomocup's for the continuous game.
const YIXIN_RENJU: i64 = 2;
/// The program's memory besides its tables, on the largest board.
const BASE_MEMORY: u64 = 10 << 20;
/// The memory for the pattern table of each rule other than freestyle, from its first move on.
const RULE_MEMORY: u64 = 5 << 20;

#[derive(Default)]
pub(super) struct InfoLimits {
    /// A value that is not a number is kept as an error, which is reported when a move is asked
    /// for.
    values: BTreeMap<&'static str, Result<i64, String>>,
    /// Our thinking time since the game began or `time_left` was last given.
    spent: Duration,
    /// The rules that a budget has been given for.
    rules_played: HashSet<Rule>,
}

impl InfoLimits {
    pub fn set(&mut self, info: &str) {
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
        // A `time_left` from which nothing has been spent was sent for the new game.
        if !self.spent.is_zero() {
            self.values.remove("time_left");
        }
        self.spent = Duration::ZERO;
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    /// Applies the limits to the budget `usual`, for a turn of which `elapsed` has already passed.
    pub fn budget(
        &mut self,
        usual: &Budget,
        board: &Board,
        elapsed: Duration,
    ) -> Result<Budget, String> {
        self.check()?;
        let mut budget = usual.clone();
        let rule = board.shape().rule();
        if let Some(bytes) = self.positive("max_memory") {
            let base = self.base_memory(rule);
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
        self.rules_played.insert(rule);
        Ok(self.with_time(budget, board, elapsed))
    }

    /// The memory besides the tables, once `rule` has been played too.
    fn base_memory(&self, rule: Rule) -> u64 {
        let has_patterns = |&&other: &&Rule| {
            other != Rule::Freestyle && (other == rule || self.rules_played.contains(&other))
        };
        BASE_MEMORY + RULE_MEMORY * Rule::ALL.iter().filter(has_patterns).count() as u64
    }

    /// Fails if any value is not a number.
    fn check(&self) -> Result<(), String> {
        let problem = self.values.values().find_map(|value| value.as_ref().err());
        problem.cloned().map_or(Ok(()), Err)
    }

    pub fn rule(&self, uses_yixin: bool) -> Result<Rule, String> {
        match self.value("rule").unwrap_or(0) {
            YIXIN_RENJU if uses_yixin => Ok(Rule::Renju),
            number => Rule::of_gomocup_number(number).ok_or_else(|| {
                let rules = Rule::list(|rule| format!("{rule} ({})", rule.gomocup_number()), "and");
                format!("rule {number} is not supported: these are {rules}")
            }),
        }
    }

    /// The bits of `SHOW_DETAIL`, if it was sent.
    pub fn detail(&self) -> Option<u64> {
        self.value("show_detail")
            .map(|bits| bits.max(0).unsigned_abs())
    }

    /// Limits the time to the turn's timeout and to this move's share of the match's time. With
    /// neither, the budget keeps its own time.
    fn with_time(&self, budget: Budget, board: &Board, elapsed: Duration) -> Budget {
        let thinking_time = |time: Duration| {
            let overhead = time / 40 + MARGIN.min(time / 2);
            time.saturating_sub(overhead + elapsed)
        };
        let turn = self.value("timeout_turn").map(millis);
        let Some(left) = self.match_time_left() else {
            return match turn.or(budget.time()) {
                Some(time) => budget.with_time(thinking_time(time)),
                None => budget,
            };
        };
        let increment = self.value("time_increment").map_or(Duration::ZERO, millis);
        let TimeShare { usual, max } = TimeShare::new(left, increment, board.empty_count());
        let allowance = TimeShare {
            usual: thinking_time(usual),
            max: thinking_time(max),
        };
        budget
            .with_time(thinking_time(turn.unwrap_or(left)))
            .on_clock(allowance)
    }

    /// The time left in the match, or `None` if the match has no limit.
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

/// A negative time counts as zero.
fn millis(value: i64) -> Duration {
    Duration::from_millis(value.max(0).unsigned_abs())
}

#[cfg(test)]
mod tests {
    use super::*;
    use tictactoe_rules::Shape;

    /// The usual time and the longest, in milliseconds.
    fn times(values: &[(&'static str, i64)]) -> (u128, u128) {
        let mut limits = InfoLimits {
            values: values
                .iter()
                .map(|&(key, value)| (key, Ok(value)))
                .collect(),
            ..InfoLimits::default()
        };
        let board = Board::empty(Shape::new(15, 15).unwrap());
        let budget = limits
            .budget(&Budget::default(), &board, Duration::ZERO)
            .unwrap();
        let usual = budget.time().unwrap();
        (
            usual.as_millis(),
            (usual + budget.overtime.unwrap_or_default()).as_millis(),
        )
    }

    #[test]
    fn a_hard_move_may_take_longer_only_under_a_match_clock() {
        assert_eq!(
            times(&[("timeout_turn", 400), ("timeout_match", 0)]),
            (378, 378)
        );
        assert_eq!(
            times(&[("timeout_turn", 400), ("timeout_match", 80_000)]),
            (378, 378)
        );
        assert_eq!(times(&[("timeout_match", 80_000)]), (3_888, 11_688));
        assert_eq!(
            times(&[("timeout_turn", 8_000), ("timeout_match", 80_000)]),
            (3_888, 7_788)
        );
    }

    #[test]
    fn no_move_outlasts_its_turn_or_half_the_clock() {
        let steps = [0, 1, 7, 50, 999, 30_000, 10_000_000];
        for turn in steps {
            for left in steps {
                for increment in steps {
                    let values = [
                        ("timeout_turn", turn),
                        ("time_left", left),
                        ("time_increment", increment),
                    ];
                    assert!(times(&values).1 as i64 <= turn.min(left / 2), "{values:?}");
                }
            }
        }
    }
}
