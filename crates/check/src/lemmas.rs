//! Lemmas about games on sets. Each says that with these lines, and the opponent to move, the
//! prover reaches the claim's goal.

use super::claim::Goal;
use super::words::{Checked, Words, require, store};

/// Bit n stands for cell n.
pub type Set = u128;

const MAX_LINES: usize = 1024;
/// This bounds the time for one step. It is twice the replies that 128 cells can need.
const MAX_REPLIES: usize = 256;

pub fn members(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// Whether `set` contains one of `lines`.
pub fn contains_any(set: Set, lines: &[Set]) -> bool {
    lines.iter().any(|line| line & !set == 0)
}

/// The Erdős–Selfridge criterion: whoever is to move next can be kept from completing any of the
/// lines. `weights` has a zero for each cell.
pub fn is_bounded<Line>(lines: impl Iterator<Item = Line>, weights: &mut [u128]) -> bool
where
    Line: Iterator<Item = usize> + Clone,
{
    // The weight of a longer line is rounded up, which is the safe way.
    const ONE: u128 = 1 << 100;
    let mut total = 0;
    for line in lines {
        let weight = ONE >> line.clone().count().min(100);
        total += weight;
        line.for_each(|cell| weights[cell] += weight);
    }
    total + weights.iter().max().unwrap_or(&0) < ONE
}

/// Each side's lines, as the cells that they lack.
#[derive(Clone, Default)]
pub struct Lines {
    pub opponent: Vec<Set>,
    pub prover: Vec<Set>,
}

impl Lines {
    /// Whether what the prover can do here, it can also do in `game`.
    fn covers(&self, game: &Lines) -> bool {
        let no_easier = |sets: &[Set], lines| sets.iter().all(|&set| contains_any(set, lines));
        no_easier(&game.opponent, &self.opponent) && no_easier(&self.prover, &game.prover)
    }

    fn after_prover_takes(&self, cell: Set) -> Lines {
        let mut after = self.clone();
        after.opponent.retain(|line| line & cell == 0);
        after.prover.iter_mut().for_each(|line| *line &= !cell);
        after
    }

    /// The lines that remain once the prover answers either cell of each pair with the other.
    fn without_pairs(mut self, words: &mut Words) -> Checked<Lines> {
        let mut paired: Set = 0;
        while words.has_more() {
            let pair: Set = (1 << words.number_below(128)?) | (1 << words.number_below(128)?);
            let is_new = pair.count_ones() == 2 && pair & paired == 0;
            require(is_new, "a cell is paired twice")?;
            self.opponent.retain(|line| line & pair != pair);
            paired |= pair;
        }
        self.opponent.iter_mut().for_each(|line| *line &= !paired);
        self.prover.retain(|line| line & paired == 0);
        Ok(self)
    }

    /// The cells that lie on every line through `cell`.
    fn dominators(&self, cell: usize) -> Set {
        let lines = self.opponent.iter().chain(&self.prover);
        let through = lines.filter(|&line| line & (1 << cell) != 0);
        through.fold(Set::MAX, |common, line| common & line)
    }
}

/// A lemma's game. Each side has the lines that lie within its set, cut down to the zone.
pub struct Lemma {
    pub zone: Set,
    opponent: Set,
    prover: Set,
}

#[derive(Default)]
pub struct Game {
    lines: Lines,
    pub lemmas: Vec<Lemma>,
}

impl Game {
    pub fn read(words: &mut Words) -> Checked<Game> {
        let mut game = Game::default();
        while !words.skip("/") {
            game.lines.opponent.push(words.set()?);
        }
        while words.has_more() {
            game.lines.prover.push(words.set()?);
        }
        let max = game.lines.opponent.len().max(game.lines.prover.len());
        require(max <= MAX_LINES, "a side has over 1,024 lines")?;
        Ok(game)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.lemmas[..])
    }

    pub fn lines_of(&self, lemma: &Lemma) -> Lines {
        let cut = |lines: &[Set], within: Set| {
            let kept = lines.iter().filter(|&line| line & !within == 0);
            kept.map(|line| line & lemma.zone).collect()
        };
        Lines {
            opponent: cut(&self.lines.opponent, lemma.opponent),
            prover: cut(&self.lines.prover, lemma.prover),
        }
    }

    pub fn add_lemma(&mut self, rule: &str, goal: Goal, words: &mut Words) -> Checked {
        let number = words.number_below(self.lemmas.len() + 1)?;
        let lemma = Lemma {
            zone: words.set()?,
            opponent: words.set()?,
            prover: words.set()?,
        };
        let mut lines = self.lines_of(&lemma);
        match rule {
            "bound" => {
                require(goal == Goal::Holds, "the bound proves no win")?;
                let left = minimal(lines.without_pairs(words)?.opponent).into_iter();
                let is_safe = is_bounded(left.map(members), &mut [0; 128]);
                require(is_safe, "the lines are too heavy for the bound")?;
            }
            "pair" => {
                let earlier = self.lines_of(words.earlier(&self.lemmas)?);
                let is_covered = earlier.covers(&lines.without_pairs(words)?);
                require(is_covered, "the lemma does not cover what the pairs leave")?;
            }
            "image" => {
                let is_covered = self.read_image(words)?.covers(&lines);
                require(is_covered, "the image does not cover the lines")?;
            }
            _ => {
                lines.opponent = minimal(lines.opponent);
                lines.prover = minimal(lines.prover);
                self.check_branch(&lines, lemma.zone, words)?;
            }
        }
        store(&mut self.lemmas, number, lemma)
    }

    /// Reads the lines of an earlier lemma, with the cells of its zone renamed.
    fn read_image(&self, words: &mut Words) -> Checked<Lines> {
        let lemma = words.earlier(&self.lemmas)?;
        let mut images: [Set; 128] = [0; 128];
        for cell in members(lemma.zone) {
            let image = 1 << words.number_below(128)?;
            require(!images.contains(&image), "two cells have one image")?;
            images[cell] = image;
        }
        let mut lines = self.lines_of(lemma);
        for line in lines.opponent.iter_mut().chain(&mut lines.prover) {
            *line = members(*line).map(|cell| images[cell]).sum();
        }
        Ok(lines)
    }

    /// A reply that works after a pass also answers each move that leaves it and its lemma alone.
    fn check_branch(&self, lines: &Lines, zone: Set, words: &mut Words) -> Checked {
        let is_slow = lines.opponent.iter().all(|line| line.count_ones() >= 2);
        require(is_slow, "the opponent completes a line at once")?;
        require(words.has_more(), "there is no reply")?;
        let mut answered: Set = 0;
        let mut replies = 0..MAX_REPLIES;
        while words.has_more() {
            require(replies.next().is_some(), "there are over 256 replies")?;
            let reply: Set = words.move_below(128)?.map_or(0, |cell| 1 << cell);
            if words.skip("wins") {
                require(
                    contains_any(reply, &lines.prover),
                    "the reply completes no line",
                )?;
                answered |= !reply;
            } else {
                let lemma = words.earlier(&self.lemmas)?;
                let after = lines.after_prover_takes(reply);
                let is_covered = self.lines_of(lemma).covers(&after);
                require(is_covered, "a lemma does not cover what its reply leaves")?;
                answered |= !(reply | lemma.zone);
            }
        }
        let is_dominated = |cell| lines.dominators(cell) & answered != 0;
        let is_complete = members(zone & !answered).all(is_dominated);
        require(is_complete, "a move of the opponent's has no reply")
    }
}

/// Drops each line that contains another, since it is never the first to be complete.
fn minimal(mut lines: Vec<Set>) -> Vec<Set> {
    // As a number, a set is less than any other that contains it.
    lines.sort_unstable();
    let mut kept = Vec::with_capacity(lines.len());
    for line in lines {
        if !contains_any(line, &kept) {
            kept.push(line);
        }
    }
    kept
}
