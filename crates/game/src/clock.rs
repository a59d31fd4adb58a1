//! A clock with an increment. It is only data: whoever runs the game says how much time has passed.

use std::time::Duration;
use std::{fmt, str::FromStr};
use tictactoe_rules::Mark;
use tictactoe_text::quote;

/// The maximum for the base time and for the increment, which is one day.
const MAX_SECONDS: f64 = 86_400.0;

/// A base time and an increment, written as `MINUTES+SECONDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// Each side's time at the start. It is never zero.
    pub base: Duration,
    /// The time that a player gains after each turn.
    pub increment: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0} is not a clock: give each side's minutes and the seconds added for each move, \
     as in 5+3, with more than 0 minutes and up to a day"
)]
pub struct NotAClock(String);

/// Parses a number of units of `scale` seconds. The result is rounded to milliseconds, which is the
/// precision of a saved game.
pub(crate) fn read_time(text: &str, scale: f64) -> Option<Duration> {
    let millis = (text.trim().parse::<f64>().ok()? * scale * 1e3).round();
    (0.0..1e15)
        .contains(&millis)
        .then(|| Duration::from_millis(millis as u64))
}

impl FromStr for TimeControl {
    type Err = NotAClock;

    fn from_str(text: &str) -> Result<TimeControl, NotAClock> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let read =
            |text, scale| read_time(text, scale).filter(|time| time.as_secs_f64() <= MAX_SECONDS);
        match (read(minutes, 60.0), read(seconds, 1.0)) {
            (Some(base), Some(increment)) if !base.is_zero() => Ok(TimeControl { base, increment }),
            _ => Err(NotAClock(quote(text))),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.base.as_millis() as f64 / 60e3;
        write!(f, "{minutes}+{}", self.increment.as_millis() as f64 / 1e3)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// Each mark's remaining time, in whole milliseconds.
    pub(crate) left: [Duration; 2],
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock {
            control,
            left: [control.base; 2],
        }
    }

    pub fn left(&self, mark: Mark) -> Duration {
        self.left[mark.index()]
    }

    pub(super) fn charge(&mut self, mark: Mark, time: Duration) {
        let left = self.left(mark).saturating_sub(time);
        self.left[mark.index()] = Duration::from_millis(left.as_millis() as u64);
    }

    pub(super) fn add_increment(&mut self, mark: Mark) {
        self.left[mark.index()] += self.control.increment;
    }
}

/// Formats a time as in `4:07`. It shows `0:00` only once the time is up.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
