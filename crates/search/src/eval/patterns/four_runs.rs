//! A quick test of where a run of fours leads. It puts marks on the rotated board alone and looks up
//! only the patterns that it needs, which is several times as fast as making the moves.
//! `mod.rs` defines four, fork, completion, foul and caro.

use super::cache::PatternCache;
use super::move_set::set_bits;
use super::pattern::PackedPatterns;
use super::square::square;
use super::{Grid, MoveKind, Pattern, Point};
use tictactoe_rules::Mark;

/// After this many fours the test gives up, since it remembers no position.
const MAX_TRIED: u32 = 48;

struct Run<'a, const REACH: usize> {
    grid: &'a mut Grid,
    cache: PatternCache,

    attacker: Mark,
    /// The number of fours that have been tried.
    tried: u32,
}

impl Grid {
    /// Whether a run of fours that starts on `point` may win. Each four has to add to a line that the
    /// one before has raised to a three or a four. `point` must make a four that is no fork.
    ///
    /// The answer is also true under caro, and for lines that are much shorter or longer than five. The number is how
    /// many fours were tried.
    #[inline]
    pub fn run_of_fours_may_win(&mut self, point: Point, attacker: Mark) -> (bool, u32) {
        let is_plain = !self.rule.blocked_ends_stop_a_line() && !self.has(attacker, MoveKind::Fork);
        match (self.cache.filter(|_| is_plain), self.goal().reach()) {
            (Some(cache), 4) => Run::<4>::start(self, cache, point, attacker),
            (Some(cache), 5) => Run::<5>::start(self, cache, point, attacker),
            _ => (true, 1),
        }
    }
}

impl<const REACH: usize> Run<'_, REACH> {
    #[inline(always)]
    fn start(grid: &mut Grid, cache: PatternCache, point: Point, attacker: Mark) -> (bool, u32) {
        let patterns = grid.entries[point.index()].patterns;
        let mut run = Run::<REACH> {
            grid,
            cache,
            attacker,
            tried: 0,
        };
        (run.may_win_by(point, patterns), run.tried)
    }

    /// Tries the four on `point`, which has these `patterns`.
    fn may_win_by(&mut self, point: Point, patterns: PackedPatterns) -> bool {
        self.tried += 1;
        let attacker = square(self.attacker);
        self.grid.rotated.flip(point, attacker);
        let may_win = self.tried > MAX_TRIED || self.may_win_after(point, patterns);
        self.grid.rotated.flip(point, attacker);
        may_win
    }

    #[inline(always)]
    fn may_win_after(&mut self, four: Point, patterns: PackedPatterns) -> bool {
        let defender = self.attacker.other();
        let block = self.completion(four, patterns, self.attacker);
        let of_block = self.patterns(block);
        if self.grid.rule.restricts(defender) && self.may_lead_to_a_foul(block, of_block) {
            return true;
        }
        self.grid.rotated.flip(block, square(defender));
        let may_win = if of_block.directions(defender, Pattern::Four) == 0 {
            self.has_sequel(four, patterns)
        } else {
            // The block makes a four, so the run goes on only if blocking that makes one too.
            let answer = self.completion(block, of_block, defender);
            self.patterns(answer)
                .directions(self.attacker, Pattern::Four)
                != 0
        };
        self.grid.rotated.flip(block, square(defender));
        may_win
    }

    /// Whether the block may be a foul, or may turn the block of another four into one.
    fn may_lead_to_a_foul(&self, block: Point, patterns: PackedPatterns) -> bool {
        let (grid, defender) = (&self.grid, self.attacker.other());
        let has_other_fours = grid.moves(self.attacker, MoveKind::Four).len() > 2;
        grid.code_may_be_foul(block, grid.code_table.code(patterns, defender))
            || (has_other_fours && patterns.directions(defender, Pattern::OpenTwo) != 0)
    }

    /// Whether some four in line with the last one may win.
    #[inline(always)]
    fn has_sequel(&mut self, last: Point, patterns: PackedPatterns) -> bool {
        let (attacker, is_first) = (self.attacker, self.tried == 1);
        let threes = patterns.directions(attacker, Pattern::Three);
        for direction in set_bits(patterns.directions(attacker, Pattern::Two).into()) {
            // Along a two, the first four has made no new four, so the grid knows them all.
            let has_new_fours = !is_first || (threes >> direction) & 1 == 1;
            for place in set_bits(self.places(last, direction, attacker, Pattern::Three)) {
                let point = self.point_at(last, direction, place);
                if !has_new_fours && !self.grid.is(point, attacker, MoveKind::Four) {
                    continue;
                }
                let patterns = self.patterns(point);
                let code = self.grid.code_table.code(patterns, attacker);
                if code.is(MoveKind::Fork) {
                    return true;
                }
                let is_useful = patterns.directions(attacker, Pattern::Two).count_ones() > 1
                    || self.grid.rule.restricts(attacker.other());
                if code.is(MoveKind::Four) && is_useful && self.may_win_by(point, patterns) {
                    return true;
                }
            }
        }
        false
    }

    /// A completion of the four that `mark` has just made on `point`.
    #[inline(always)]
    fn completion(&self, point: Point, patterns: PackedPatterns, mark: Mark) -> Point {
        let direction = patterns.directions(mark, Pattern::Four).trailing_zeros() as usize;
        let places = self.places(point, direction, mark, Pattern::Five);
        self.point_at(point, direction, places.trailing_zeros() as usize)
    }

    /// A bit for each place within reach of `point` where `mark` makes at least `least` along
    /// `direction`.
    #[inline(always)]
    fn places(&self, point: Point, direction: usize, mark: Mark, least: Pattern) -> u64 {
        let window = self.grid.rotated.window(point, direction, 2 * REACH);
        let mut places = 0;
        for place in 0..2 * REACH + 1 {
            let pair = self.cache.get(REACH, window >> (2 * place));
            places |= u64::from(pair.is_at_least(mark, least)) << place;
        }
        places
    }

    #[inline(always)]
    fn point_at(&self, centre: Point, direction: usize, place: usize) -> Point {
        let index = self.grid.rotated.around(centre, direction, REACH)[place];
        Point::at(index.into())
    }

    #[inline(always)]
    fn patterns(&self, point: Point) -> PackedPatterns {
        let rotated = &self.grid.rotated;
        let pair = |direction| {
            self.cache
                .get(REACH, rotated.window(point, direction, REACH))
        };
        PackedPatterns::new([pair(0), pair(1), pair(2), pair(3)])
    }
}
