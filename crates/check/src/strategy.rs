//! Winning strategies on the whole board. A proof gives only their moves, and the checker works out
//! what each one needs of a position.

use super::claim::Claim;
use super::position::{EMPTY, Line, Position, other};
use super::words::{Checked, Words, require, store};

/// A strategy needs 0 of a cell that may hold anything, `FREE` of a cell that must not be the
/// opponent's, and `OWN` of a cell that must be the prover's.
const FREE: u8 = 1;
const OWN: u8 = 2;

/// With the opponent to move, the prover wins (or has won) any position that meets these needs.
#[derive(Clone)]
struct Needs {
    cells: Vec<u8>,
    /// For each line, how many empty cells it must have if the prover has no mark on it.
    gaps: Vec<u8>,
}

pub struct Strategies {
    lines: Vec<Line>,
    /// By cell, the numbers of its lines.
    through: Vec<Vec<usize>>,
    /// By symmetry, the number of each line's image. A list is empty until a step needs it.
    line_images: [Vec<usize>; 8],
    known: Vec<Needs>,
}

fn ends(line: &Line) -> [usize; 2] {
    [line.clone().next(), line.clone().next_back()].map(|end| end.expect("a line has cells"))
}

impl Strategies {
    pub fn new(claim: &Claim) -> Strategies {
        let lines = claim.start.lines();
        let mut through = vec![Vec::new(); claim.start.cells.len()];
        for (number, line) in lines.iter().enumerate() {
            line.clone().for_each(|cell| through[cell].push(number));
        }
        Strategies {
            lines,
            through,
            line_images: Default::default(),
            known: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.known.len() * (2 * size_of::<Needs>() + self.through.len() + self.lines.len())
    }

    fn needing_only(&self, gaps: u8) -> Needs {
        Needs {
            cells: vec![0; self.through.len()],
            gaps: vec![gaps; self.lines.len()],
        }
    }

    /// Adds the strategy in which the prover has already completed the line between two cells.
    pub fn add_line(&mut self, words: &mut Words) -> Checked {
        let number = words.number_below(self.known.len() + 1)?;
        let first = words.number_below(self.through.len())?;
        let last = words.number_below(self.through.len())?;
        let mut needs = self.needing_only(0);
        for cell in self.lines[self.line_between(first, last)?].clone() {
            needs.cells[cell] = OWN;
        }
        store(&mut self.known, number, needs)
    }

    fn line_between(&self, a: usize, b: usize) -> Checked<usize> {
        let has_ends = |&line: &usize| ends(&self.lines[line]) == [a.min(b), a.max(b)];
        let line = self.through[a].iter().copied().find(has_ends);
        line.ok_or("no line has these ends".into())
    }

    /// Adds a reflection or rotation of an earlier strategy.
    pub fn add_mirror(&mut self, claim: &Claim, words: &mut Words) -> Checked {
        let number = words.number_below(self.known.len() + 1)?;
        let original = words.earlier(&self.known)?;
        let symmetry = words.number_below(claim.start.symmetries())?;
        let image = |cell| claim.start.image(cell, symmetry);
        let mut needs = self.needing_only(0);
        for (cell, &need) in original.cells.iter().enumerate() {
            needs.cells[image(cell)] = need;
        }
        if self.line_images[symmetry].is_empty() {
            let line_image = |line| {
                let [a, b] = ends(line).map(image);
                self.line_between(a, b)
            };
            self.line_images[symmetry] =
                self.lines.iter().map(line_image).collect::<Checked<_>>()?;
        }
        for (&line, &gaps) in self.line_images[symmetry].iter().zip(&original.gaps) {
            needs.gaps[line] = gaps.max(needs.gaps[line]);
        }
        store(&mut self.known, number, needs)
    }

    /// Adds a strategy that has a reply to each move that the step names, and a *usual* reply to
    /// all other moves. Each reply leads to an earlier strategy.
    pub fn add_replies(&mut self, words: &mut Words) -> Checked {
        let area = self.through.len();
        let number = words.number_below(self.known.len() + 1)?;
        let usual_reply = words.number_below(area)?;
        let mut usual = words.earlier(&self.known)?.clone();
        // With two gaps in each line, the opponent's move completes none.
        let mut needs = self.needing_only(2);
        let mut named = vec![false; area];
        let mut named_on_line = vec![0; self.lines.len()];
        while words.has_more() {
            let cell = words.number_below(area)?;
            let reply = words.number_below(area)?;
            let mut next = words.earlier(&self.known)?.clone();
            require(!named[cell], "a move is named twice")?;
            let is_clear = cell != reply && next.cells[cell] == 0;
            require(is_clear, "a reply needs the cell that it answers")?;
            named[cell] = true;
            next.cells[cell] = FREE;
            for &line in &self.through[cell] {
                next.gaps[line] = next.gaps[line].saturating_add(1);
                named_on_line[line] += 1;
            }
            self.include(&mut needs, reply, next);
        }
        require(
            named[usual_reply],
            "the usual reply's own cell is not named",
        )?;
        // A move that is not named may take any other cell that the prover does not have.
        for (need, named) in usual.cells.iter_mut().zip(named) {
            *need = if *need == FREE && !named { OWN } else { *need };
        }
        for (gaps, named) in usual.gaps.iter_mut().zip(named_on_line) {
            *gaps = gaps.saturating_add(u8::from(named < *gaps));
        }
        self.include(&mut needs, usual_reply, usual);
        store(&mut self.known, number, needs)
    }

    /// Raises `needs` so that the prover can play `reply` and then meet `next`.
    fn include(&self, needs: &mut Needs, reply: usize, mut next: Needs) {
        next.cells[reply] = FREE;
        self.through[reply]
            .iter()
            .for_each(|&line| next.gaps[line] = 0);
        for (all, more) in [(&mut needs.cells, next.cells), (&mut needs.gaps, next.gaps)] {
            for (max, need) in all.iter_mut().zip(more) {
                *max = need.max(*max);
            }
        }
    }

    /// Confirms that `start` meets the needs of a strategy. Returns the cells that it needs anything of.
    pub fn check(&self, start: &Position, prover: u8, words: &mut Words) -> Checked<Vec<usize>> {
        let needs = words.earlier(&self.known)?;
        for (cell, (&mark, &need)) in start.cells.iter().zip(&needs.cells).enumerate() {
            let is_met = mark == prover || need == 0 || (mark == EMPTY && need == FREE);
            if !is_met {
                return Err(format!(
                    "the start does not meet need {need} of cell {cell}"
                ));
            }
        }
        for (line, &least) in self.lines.iter().zip(&needs.gaps) {
            let gaps = start.gaps(line, other(prover));
            if gaps.is_some_and(|gaps| gaps.len() < usize::from(least)) {
                let [first, last] = ends(line);
                return Err(format!(
                    "the opponent's line from {first} to {last} comes in time"
                ));
            }
        }
        Ok((0..needs.cells.len())
            .filter(|&cell| needs.cells[cell] > 0)
            .collect())
    }
}
