//! Whether a side wins within a few moves, exactly, on a board of any size. Unlike the threat-space
//! search it tries quiet moves too, so finding no win proves that there is none.

use crate::budget::{Meter, OutOfBudget};
use crate::geometry::open_lines;
use std::cmp::Reverse;
use tictactoe_rules::{Board, Cell, Line, Mark, Position};

/// Going through this many lines or cells counts as one node.
const ITEMS_PER_NODE: usize = 32;
/// A defender who cannot hold still blocks a line that lacks at most this many marks.
const MAX_MISSING_TO_BLOCK: usize = 3;

/// A search for short wins by the side to move in an unfinished position. Every parameter named
/// `moves` counts only that side's moves.
pub struct ShortWinSearch<'a> {
    board: Board,
    attacker: Mark,
    meter: &'a mut Meter,
}

/// The lines that can be completed in the moves that are left, each with the marks that it lacks. A
/// dropped line never comes back, so each node filters its parent's lines.
#[derive(Clone)]
struct Lines {
    attacker: Vec<(Line, usize)>,
    defender: Vec<(Line, usize)>,
}

/// A reply that holds.
#[derive(Clone, Copy)]
enum Reply {
    /// Every reply holds, so the defender may play any move, or pass if it has none.
    Any,
    At(Cell),
}

impl<'a> ShortWinSearch<'a> {
    pub fn new(position: &Position, meter: &'a mut Meter) -> ShortWinSearch<'a> {
        ShortWinSearch {
            board: position.board().clone(),
            attacker: position.turn(),
            meter,
        }
    }

    /// The fewest moves, up to `max`, in which the attacker wins, and the first move of that win.
    pub fn fastest_win(&mut self, max: usize) -> Result<Option<(usize, Cell)>, OutOfBudget> {
        let all = self.all_lines()?;
        for moves in 1..=max {
            if let Some(cell) = self.attack(&all, moves, None)? {
                return Ok(Some((moves, cell)));
            }
        }
        Ok(None)
    }

    /// Whether a first move other than `known` wins within `moves`. No win may be faster.
    pub fn has_other_win(&mut self, known: Cell, moves: usize) -> Result<bool, OutOfBudget> {
        let all = self.all_lines()?;
        Ok(self.attack(&all, moves, Some(known))?.is_some())
    }

    /// The defender's answer to `cell`, which must be legal and not end the game: one that escapes
    /// a win within `moves`, `cell` included, or else the one that holds out longest.
    pub fn best_defence(&mut self, cell: Cell, moves: usize) -> Result<BestDefence, OutOfBudget> {
        let all = self.all_lines()?;
        self.with_move(cell, self.attacker, |race| {
            let mut longest = Reply::Any;
            for left in 1..moves {
                match race.defend(&all, left)? {
                    Some(reply) => longest = reply,
                    None => return Ok(BestDefence::Loses(race.cell_of(longest, &all)?)),
                }
            }
            Ok(BestDefence::Holds(race.cell_of(longest, &all)?))
        })
    }

    fn all_lines(&mut self) -> Result<Lines, OutOfBudget> {
        self.charge(self.board.shape().line_count())?;
        Ok(Lines {
            attacker: open_lines(&self.board, self.attacker).collect(),
            defender: open_lines(&self.board, self.attacker.other()).collect(),
        })
    }

    /// An OR node: a move other than `excluded` that wins within `moves`.
    fn attack(
        &mut self,
        lines: &Lines,
        moves: usize,
        excluded: Option<Cell>,
    ) -> Result<Option<Cell>, OutOfBudget> {
        let attacker = self.attacker;
        let is_open = |cell: &Cell| Some(*cell) != excluded;
        let wins = self.board.winning_moves(attacker);
        if !wins.is_empty() || moves == 1 {
            return Ok(wins.into_iter().find(is_open));
        }
        let lines = self.narrow(lines, moves, moves - 1)?;
        if lines.attacker.is_empty() {
            return Ok(None);
        }
        let cells = match self.board.parries(attacker) {
            Some(parries) => parries,
            // With two moves left, the first has to threaten a win, so it lies on an attacker's
            // line.
            None if moves == 2 => self.by_weight(&lines.attacker, &[]),
            None => self.candidates(&lines)?,
        };
        for cell in cells.into_iter().filter(is_open) {
            let defend = |race: &mut Self| race.defend(&lines, moves - 1);
            if self.board.allows(cell, attacker)
                && self.with_move(cell, attacker, defend)?.is_none()
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// An AND node: `None` if the attacker then wins within `moves`, and otherwise a reply that
    /// holds.
    fn defend(&mut self, lines: &Lines, moves: usize) -> Result<Option<Reply>, OutOfBudget> {
        self.meter.tick()?;
        let defender = self.attacker.other();
        let replies = match self.board.parries(defender) {
            _ if self.board.threats(defender).next().is_some() => {
                return Ok(Some(Reply::Any));
            }
            Some(parries) if parries.is_empty() => return Ok(None),
            parries => parries,
        };
        let lines = self.narrow(lines, moves, moves)?;
        let replies = match replies {
            Some(parries) => parries,
            None if moves == 1 || lines.attacker.is_empty() => return Ok(Some(Reply::Any)),
            None => self.candidates(&lines)?,
        };
        let mut can_move = false;
        for reply in replies {
            if !self.board.allows(reply, defender) {
                continue;
            }
            can_move = true;
            if !self.with_move(reply, defender, |race| race.wins(&lines, moves))? {
                return Ok(Some(Reply::At(reply)));
            }
        }
        let holds_by_passing = !can_move && !self.wins(&lines, moves)?;
        Ok(holds_by_passing.then_some(Reply::Any))
    }

    /// Whether the attacker, who is to move, wins within `moves`. A pass counts as one of them.
    fn wins(&mut self, lines: &Lines, moves: usize) -> Result<bool, OutOfBudget> {
        // A pass makes no threat, so a win after it takes two more moves.
        if moves > 2 && self.board.must_pass(self.attacker) {
            return Ok(self.defend(lines, moves - 1)?.is_none());
        }
        Ok(self.attack(lines, moves, None)?.is_some())
    }

    /// The cell for `reply`. `Reply::Any` becomes the move that a person would choose: a win, a
    /// block, or else the cell that is most in the attacker's way.
    fn cell_of(&mut self, reply: Reply, lines: &Lines) -> Result<Option<Cell>, OutOfBudget> {
        let defender = self.attacker.other();
        if let Reply::At(cell) = reply {
            return Ok(Some(cell));
        }
        let lines = self.narrow(lines, MAX_MISSING_TO_BLOCK, 0)?;
        let hindering = self.by_weight(&lines.attacker, &[]).into_iter();
        let mut cells = hindering.chain(self.board.empty_cells());
        let obvious = self.board.obvious_move(defender);
        Ok(obvious.or_else(|| cells.find(|&cell| self.board.allows(cell, defender))))
    }

    /// Keeps the lines that each side can complete in this many moves of its own.
    fn narrow(
        &mut self,
        lines: &Lines,
        attacker: usize,
        defender: usize,
    ) -> Result<Lines, OutOfBudget> {
        self.charge(lines.attacker.len() + lines.defender.len())?;
        let within = |lines: &[(Line, usize)], mark, moves| {
            let now = |&(line, _): &(Line, usize)| Some((line, self.board.missing(line, mark)?));
            let open = lines.iter().filter_map(now);
            open.filter(|&(_, missing)| missing <= moves).collect()
        };
        Ok(Lines {
            attacker: within(&lines.attacker, self.attacker, attacker),
            defender: within(&lines.defender, self.attacker.other(), defender),
        })
    }

    /// The moves to search. In freestyle a cell on none of the lines is a pass, and is left out.
    /// Under the other rules such a move can be the best, so those cells come last.
    fn candidates(&mut self, lines: &Lines) -> Result<Vec<Cell>, OutOfBudget> {
        let mut cells = self.by_weight(&lines.attacker, &lines.defender);
        if !self.board.shape().plays_as_freestyle() {
            self.charge(self.board.shape().area())?;
            let mut sorted = cells.clone();
            sorted.sort_unstable();
            let rest = self.board.empty_cells();
            cells.extend(rest.filter(|cell| sorted.binary_search(cell).is_err()));
        }
        Ok(cells)
    }

    /// The gaps of the lines, ordered by weight. The attacker's lines weigh most.
    fn by_weight(&self, attacker: &[(Line, usize)], defender: &[(Line, usize)]) -> Vec<Cell> {
        let mut gaps: Vec<(usize, u64)> = Vec::new();
        for (lines, max) in [(attacker, 1u64 << 40), (defender, 1 << 37)] {
            for &(line, missing) in lines {
                let weight = max >> (3 * missing).min(40);
                gaps.extend(self.board.gaps(line).map(|gap| (gap, weight)));
            }
        }
        gaps.sort_unstable_by_key(|&(gap, _)| gap);
        let total = |same: &[(usize, u64)]| {
            let weight: u64 = same.iter().map(|&(_, weight)| weight).sum();
            (Reverse(weight), same[0].0)
        };
        let mut cells: Vec<_> = gaps.chunk_by(|a, b| a.0 == b.0).map(total).collect();
        cells.sort_unstable();
        let shape = self.board.shape();
        cells.into_iter().map(|(_, gap)| shape.cell(gap)).collect()
    }

    fn with_move<T>(&mut self, cell: Cell, mark: Mark, search: impl FnOnce(&mut Self) -> T) -> T {
        self.board.place(cell, mark).expect("the cell is empty");
        let result = search(self);
        self.board.remove(cell);
        result
    }

    fn charge(&mut self, items: usize) -> Result<(), OutOfBudget> {
        self.meter.charge(1 + (items / ITEMS_PER_NODE) as u64)
    }
}

/// The defender's best reply, which is `None` if it has to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestDefence {
    Holds(Option<Cell>),
    Loses(Option<Cell>),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use rand::RngExt;
    use rand::seq::IteratorRandom;
    use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
    use tictactoe_rules::{Rule, Shape};

    /// By trying every move of both sides.
    fn wins_within(position: &Position, cell: Cell, moves: usize) -> bool {
        let after = position.after(cell).unwrap();
        if after.outcome().is_some() || moves == 1 {
            return after.board().winner() == Some(position.turn());
        }
        let attacker = position.turn();
        if after.turn() == attacker {
            return wins_from(&after, attacker, moves - 1);
        }
        loses_to(&after, attacker, moves - 1)
    }

    /// The defender is to move.
    fn loses_to(position: &Position, attacker: Mark, moves: usize) -> bool {
        let loses = |reply| wins_from(&position.after(reply).unwrap(), attacker, moves);
        position.legal_moves().all(loses)
    }

    /// The attacker is to move, or has just passed.
    fn wins_from(position: &Position, attacker: Mark, moves: usize) -> bool {
        if position.outcome().is_some() {
            return false;
        }
        if position.turn() != attacker {
            return moves > 1 && loses_to(position, attacker, moves - 1);
        }
        let mut cells = position.legal_moves();
        cells.any(|cell| wins_within(position, cell, moves))
    }

    /// A game of random moves that has come to about ten empty cells without a win in one.
    fn late_position(rng: &mut ChaCha8Rng, shape: Shape) -> Position {
        let mut position = Position::start(shape, Mark::X);
        for _ in rng.random_range(7..=12)..shape.area() {
            let mover = position.turn();
            let is_quiet = |next: &Position| {
                next.outcome().is_none() && next.board().winning_moves(mover).is_empty()
            };
            let nexts = position
                .legal_moves()
                .map(|cell| position.after(cell).unwrap());
            match nexts.filter(is_quiet).choose(rng) {
                Some(next) => position = next,
                None => break,
            }
        }
        position
    }

    #[test]
    fn it_agrees_with_trying_every_move_under_every_rule() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut meter = Meter::start(&Budget::unlimited());
        for &rule in Rule::ALL {
            let (side, line) = if rule.needs_five() { (8, 5) } else { (6, 4) };
            let shape = Shape::new(side, side).unwrap().with_line(line).unwrap();
            let mut long_wins = 0;
            for _ in 0..500 {
                let position = late_position(&mut rng, shape.with_rule(rule).unwrap());
                let winners = |moves| -> Vec<Cell> {
                    let wins = |&cell: &Cell| wins_within(&position, cell, moves);
                    position.legal_moves().filter(wins).collect()
                };
                let fastest = (1..=3)
                    .map(|moves| (moves, winners(moves)))
                    .find(|(_, cells)| !cells.is_empty());
                let mut race = ShortWinSearch::new(&position, &mut meter);
                let found = race.fastest_win(3).unwrap();
                assert_eq!(
                    found.map(|win| win.0),
                    fastest.as_ref().map(|win| win.0),
                    "{position}"
                );
                if let (Some((moves, first)), Some((_, cells))) = (found, fastest) {
                    assert!(cells.contains(&first), "{position}");
                    assert_eq!(
                        race.has_other_win(first, moves),
                        Ok(cells.len() > 1),
                        "{position}"
                    );
                    long_wins += usize::from(moves == 3);
                }
            }
            assert!(long_wins >= 3, "{rule}: {long_wins}");
        }
    }
}
