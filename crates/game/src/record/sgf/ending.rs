//! The result that `RE` names.

use super::mark_of;
use crate::{Concession, Ending};

/// Parses a result such as `B+R`. c-gomoku-cli writes every win as `B+1`, and its `cause` in `TE`.
pub(super) fn read_ending(result: &str, cause: &str) -> Option<Ending> {
    let (result, cause) = (result.trim().to_ascii_uppercase(), cause.to_lowercase());
    let (winner, how) = result.split_once('+').unwrap_or((&result, ""));
    // ORC and RenjuBase put a colour before a draw, as in `W+Draw`.
    let is_draw = |word: &str| ["D", "DRAW", "JIGO"].contains(&word.trim());
    if is_draw(winner) || is_draw(how) || ["0", "1/2-1/2"].contains(&result.as_str()) {
        return Some(Ending::Draw);
    }
    let winner = match winner.trim() {
        "1-0" | "BLACK" | "BLACK WINS" | "BLACK WON" => "B",
        "0-1" | "WHITE" | "WHITE WINS" | "WHITE WON" => "W",
        colour => colour,
    };
    let mentions = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    let how = match how.trim().chars().next() {
        Some('V') => return None,
        Some('R') => Concession::Resigned,
        Some('T') => Concession::TimedOut,
        Some('F') => Concession::Forfeited,
        _ if mentions(&["time"]) => Concession::TimedOut,
        _ if mentions(&["resign"]) => Concession::Resigned,
        _ if mentions(&["forfeit", "illegal", "forbidden", "crash"]) => Concession::Forfeited,
        _ => Concession::Declared,
    };
    Some(Ending::Concede(mark_of(winner)?.other(), how))
}
