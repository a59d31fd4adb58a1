//! The baseline solver: m,n,k on bitboards under the `minimax` crate's table-backed search.
use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use std::sync::OnceLock;

struct Layout {
    /// Every winning line.
    lines: Vec<u64>,
    /// The cells, those that the most lines cross first.
    cells: Vec<u8>,
}

/// A global, because the crate's `Game` has no state but the position.
static LAYOUT: OnceLock<Layout> = OnceLock::new();

fn layout() -> &'static Layout {
    LAYOUT.get().expect("solve sets it first")
}

#[derive(Clone, Copy)]
struct Stones {
    mover: u64,
    other: u64,
}

struct Mnk;

fn winning_cells(own: u64, other: u64) -> u64 {
    let open = layout()
        .lines
        .iter()
        .filter(|&&l| l & other == 0 && (l & !own).count_ones() == 1);
    open.fold(0, |cells, &l| cells | l & !own)
}

impl Game for Mnk {
    type S = Stones;
    type M = u8;

    fn generate_moves(s: &Stones, moves: &mut Vec<u8>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(s) {
            return Some(winner);
        }
        let choices = [
            winning_cells(s.mover, s.other),
            winning_cells(s.other, s.mover),
            !(s.mover | s.other),
        ];
        let allowed = choices.into_iter().find(|&cells| cells != 0).unwrap();
        moves.extend(layout().cells.iter().filter(|&&c| allowed >> c & 1 == 1));
        None
    }

    fn apply(s: &mut Stones, m: u8) -> Option<Stones> {
        Some(Stones {
            mover: s.other,
            other: s.mover | 1 << m,
        })
    }

    fn get_winner(s: &Stones) -> Option<Winner> {
        let Layout { lines, cells } = layout();
        if lines.iter().any(|&l| l & !s.other == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        ((s.mover | s.other).count_ones() as usize == cells.len()).then_some(Winner::Draw)
    }

    fn zobrist_hash(s: &Stones) -> u64 {
        let mix = |x: u64| {
            (x ^ x >> 29)
                .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                .rotate_left(31)
        };
        mix(mix(mix(s.mover) ^ s.other))
    }
}

impl Evaluator for Mnk {
    type G = Mnk;
    fn evaluate(&self, _: &Stones) -> Evaluation {
        0
    }
}

/// The empty board's value and the seconds that the search alone took. It can be called once in a
/// process.
pub fn solve(rows: i32, cols: i32, k: i32) -> (&'static str, f64) {
    let mut lines: Vec<u64> = vec![];
    for (r, c) in (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c))) {
        for (dr, dc) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            if r + dr * (k - 1) < rows && (0..cols).contains(&(c + dc * (k - 1))) {
                lines.push(
                    (0..k)
                        .map(|i| 1u64 << ((r + dr * i) * cols + c + dc * i))
                        .sum(),
                );
            }
        }
    }
    let mut cells: Vec<u8> = (0..(rows * cols) as u8).collect();
    cells.sort_by_key(|&c| std::cmp::Reverse(lines.iter().filter(|&&l| l >> c & 1 == 1).count()));
    assert!(LAYOUT.set(Layout { lines, cells }).is_ok());

    let mut search = IterativeSearch::new(
        Mnk,
        IterativeOptions::new()
            .with_table_byte_size(512 << 20)
            .with_countermoves(),
    );
    search.set_max_depth((rows * cols) as u8);
    let start = std::time::Instant::now();
    search.choose_move(&Stones { mover: 0, other: 0 });
    let value = ["loss", "draw", "win"][(search.root_value().signum() + 1) as usize];
    (value, start.elapsed().as_secs_f64())
}
