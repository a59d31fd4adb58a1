//! Lemmas laid on the board side by side. The prover answers each move within its tile.

use super::claim::{Claim, Goal};
use super::lemmas::{Game, Lines, Set, contains_any, is_bounded, members};
use super::position::{EMPTY, other};
use super::words::{Checked, Words, require};

pub struct Tiling {
    tiles: Vec<Lines>,
    /// For each cell of the board, the tile that it is in and its number within that tile.
    places: Vec<Option<(usize, usize)>>,
    pub bytes: usize,
}

impl Tiling {
    pub fn new(claim: &Claim) -> Tiling {
        Tiling {
            tiles: Vec::new(),
            places: vec![None; claim.start.cells.len()],
            bytes: 0,
        }
    }

    pub fn add_tile(&mut self, game: &Game, words: &mut Words) -> Checked {
        let lemma = words.earlier(&game.lemmas)?;
        require(lemma.zone != 0, "the tile has no cell")?;
        for number in members(lemma.zone) {
            let cell = words.number_below(self.places.len())?;
            require(self.places[cell].is_none(), "a cell is used twice")?;
            self.places[cell] = Some((self.tiles.len(), number));
        }
        let lines = game.lines_of(lemma);
        self.bytes += size_of_val(&lines.opponent[..]) + size_of_val(&lines.prover[..]);
        self.tiles.push(lines);
        Ok(())
    }

    /// The tile that `cell` is in, and those of `cells` that are in it too.
    fn share(&self, cell: usize, cells: &[usize]) -> Option<(usize, Set)> {
        let (tile, _) = self.places[cell]?;
        let places = cells.iter().filter_map(|&cell| self.places[cell]);
        let inside = places.filter(|place| place.0 == tile);
        Some((tile, inside.fold(0, |set, place| set | (1 << place.1))))
    }

    pub fn check(&self, claim: &Claim) -> Checked {
        let board = &claim.start;
        let is_misplaced = |cell: usize| self.places[cell].is_some() && board.cells[cell] != EMPTY;
        let is_free = !(0..board.cells.len()).any(is_misplaced);
        require(is_free, "a tile lies on a mark")?;

        // By tile, the prover's real lines that lie wholly within it.
        let mut real_lines = vec![Vec::new(); self.tiles.len()];
        // The opponent's lines that no tile blocks, with every cell of a tile given to it.
        let mut unblocked = Vec::new();
        for line in board.lines() {
            if let Some(gaps) = board.gaps(&line, claim.prover)
                && let Some((tile, set)) = gaps.first().and_then(|&cell| self.share(cell, &gaps))
                && set.count_ones() as usize == gaps.len()
            {
                real_lines[tile].push(set);
            }
            if let Some(mut gaps) = board.gaps(&line, other(claim.prover)) {
                let mut shares = gaps.iter().filter_map(|&cell| self.share(cell, &gaps));
                if !shares.any(|(tile, set)| contains_any(set, &self.tiles[tile].opponent)) {
                    gaps.retain(|&cell| self.places[cell].is_none());
                    unblocked.push(gaps);
                }
            }
        }
        for (tile, real) in self.tiles.iter().zip(real_lines) {
            let is_real = tile.prover.iter().all(|&line| contains_any(line, &real));
            require(is_real, "a tile gives the prover a line that it lacks")?;
        }
        let unblocked = unblocked.iter().map(|gaps| gaps.iter().copied());
        let is_safe = is_bounded(unblocked, &mut vec![0; board.cells.len()]);
        require(is_safe, "the lines that no tile blocks are too heavy")?;
        let has_win = claim.goal == Goal::Holds || !self.tiles.is_empty();
        require(has_win, "a win needs a tile")
    }
}
