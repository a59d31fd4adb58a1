use std::fmt;

/// Why a value is unknown. It displays as a clause that says what could help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The board is beyond the exact search, and a search with no limit might never end.
    NoBudget,
    /// The time ran out.
    OutOfTime,
    /// The nodes ran out.
    OutOfNodes,
    /// The search for a win has filled its memory.
    OutOfMemory,
    /// The [`Monitor`](crate::Monitor) stopped the search.
    Interrupted,
    /// No win is left to look for, and the board is too large for a draw to be proven.
    Exhausted,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Reason::NoBudget => {
                "the board is beyond the exact search; for a longer search, give it time with --time or --nodes"
            }
            Reason::OutOfTime => "the time ran out; more --time may settle it",
            Reason::OutOfNodes => "the nodes ran out; more --nodes may settle it",
            Reason::OutOfMemory => "the memory is full; more --memory may settle it",
            Reason::Interrupted => "the search was interrupted",
            Reason::Exhausted => "no win was found, and the board is too large to prove a draw",
        })
    }
}
