//! The words of one step, and the numbered things that steps refer to.

use std::iter::Peekable;
use std::str::SplitAsciiWhitespace;

pub type Checked<T = ()> = Result<T, String>;

pub fn require(condition: bool, fault: &str) -> Checked {
    condition.then_some(()).ok_or_else(|| fault.to_owned())
}

pub struct Words<'a>(Peekable<SplitAsciiWhitespace<'a>>);

impl<'a> Words<'a> {
    pub fn of(line: &'a str) -> Words<'a> {
        Words(line.split_ascii_whitespace().peekable())
    }

    pub fn has_more(&mut self) -> bool {
        self.0.peek().is_some()
    }

    /// Takes the next word if it is this one.
    pub fn skip(&mut self, word: &str) -> bool {
        self.0.next_if_eq(&word).is_some()
    }

    pub fn word(&mut self) -> Checked<&'a str> {
        self.0.next().ok_or_else(|| "the step is cut short".into())
    }

    pub fn number_below(&mut self, limit: usize) -> Checked<usize> {
        let number = self.word()?.parse().ok().filter(|&number| number < limit);
        number.ok_or_else(|| format!("a number below {limit} is needed"))
    }

    /// Reads a cell, or gives `None` for a pass.
    pub fn move_below(&mut self, limit: usize) -> Checked<Option<usize>> {
        (!self.skip("pass"))
            .then(|| self.number_below(limit))
            .transpose()
    }

    /// Reads a set in hexadecimal, with bit n for cell n.
    pub fn set(&mut self) -> Checked<u128> {
        u128::from_str_radix(self.word()?, 16).map_err(|_| "a set of cells is needed".into())
    }

    /// Reads a number, and returns what an earlier step stored under that number.
    pub fn earlier<'s, T>(&mut self, store: &'s [T]) -> Checked<&'s T> {
        Ok(&store[self.number_below(store.len())?])
    }
}

/// Stores `item` under the next free number, or in place of an item that is no longer needed.
pub fn store<T>(store: &mut Vec<T>, number: usize, item: T) -> Checked {
    match store.get_mut(number) {
        Some(old) => *old = item,
        None => {
            require(store.try_reserve(1).is_ok(), "the system is out of memory")?;
            store.push(item);
        }
    }
    Ok(())
}
