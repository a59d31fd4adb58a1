//! Carries strategies over from a finite board to the unbounded one. A position *uses* its marks, and
//! each cell that its strategy needs anything of.

use super::claim::{Claim, Goal};
use super::position::EMPTY;
use super::strategy::Strategies;
use super::words::{Checked, Words, require};
use std::collections::BTreeSet;

/// Confirms that the start's one mark wins the unbounded board, given an answer and a strategy for some
/// of the opponent's moves.
pub fn check(claim: &Claim, strategies: &Strategies, words: &mut Words) -> Checked {
    let start = &claim.start;
    let (area, cols, line) = (start.cells.len(), start.cols, start.line);
    let marks: Vec<usize> = (0..area)
        .filter(|&cell| start.cells[cell] != EMPTY)
        .collect();
    let is_first_move = marks.len() == 1 && start.cells[marks[0]] == claim.prover;
    require(is_first_move, "the start is not the prover's first move")?;
    require(
        claim.goal == Goal::Wins && line > 1,
        "that is no win with a line of 2 or more",
    )?;
    let (first_row, first_col) = (marks[0] / cols, marks[0] % cols);

    let mut answered = BTreeSet::new();
    // Each move that is at least this many columns to the right is answered, in whatever row.
    let mut far = usize::MAX;
    while words.has_more() {
        let mut position = start.clone();
        let moves = [words.number_below(area)?, words.number_below(area)?];
        for cell in moves {
            require(position.cells[cell] == EMPTY, "a move is taken")?;
            position = position.after(cell);
        }
        let mut used = strategies.check(&position, claim.prover, words)?;
        used.extend([marks[0], moves[0], moves[1]]);
        let is_inside = |place: usize, length: usize| place + 1 >= line && place + line <= length;
        let fits =
            |&cell: &usize| is_inside(cell / cols, area / cols) && is_inside(cell % cols, cols);
        require(
            used.iter().all(fits),
            "a line through a used cell leaves the board",
        )?;
        let (row, col) = (moves[0] / cols, moves[0] % cols);
        answered.insert((row, col));

        // No line crosses a gap this wide, so what lies to its right can be moved as a whole.
        let mut columns: Vec<usize> = used.iter().map(|cell| cell % cols).collect();
        columns.retain(|column| (first_col..=col).contains(column));
        columns.sort_unstable();
        for gap in columns.windows(2).map(|pair| pair[1] - pair[0]) {
            if gap >= line {
                far = far.min(col - first_col - (gap - line));
            }
        }
    }
    require(far < usize::MAX, "nothing answers the distant moves")?;
    // Every other move is a reflection or a rotation of one of these, or of a distant one.
    for right in 1..far {
        for down in 0..=right {
            let is_answered = answered.contains(&(first_row + down, first_col + right));
            require(
                is_answered,
                &format!("nothing answers the move {down} down and {right} to the right"),
            )?;
        }
    }
    Ok(())
}
