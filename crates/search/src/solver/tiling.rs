//! Proves draws on boards too large to search. A pattern cuts the board into tiles, so that each
//! line has a *share*, a run of its cells, in one tile. A defender who answers each move within its
//! tile, and blocks every share there, blocks every line. The patterns are only suggestions, since
//! each tile's game is solved. `mod.rs` defines gap and lemma.

use super::claim::Placement;
use super::exact;
use super::journal::Journal;
use crate::budget::{Meter, OutOfBudget};
use crate::geometry::open_lines;
use std::collections::HashMap;
use tictactoe_rules::{Board, Cell, DIRECTIONS, Line, Mark, Position, Shape};

/// Going through this many lines counts as one node.
const LINES_PER_NODE: usize = 32;

/// A tiling of the plane.
struct TilePattern {
    /// Whether every line of the board has a share.
    suits: fn(Shape) -> bool,
    /// The rows and columns after which it repeats.
    period: (usize, usize),
    /// A name for the tile that a cell is in.
    tile: fn(Cell) -> Cell,
    /// For each direction, the length that a tile's run of cells must have to count as a share.
    shares: [usize; DIRECTIONS.len()],
}

const PATTERNS: [TilePattern; 4] = [
    // Dominoes, where all the lines run one way.
    TilePattern {
        suits: |shape| shape.line() > shape.rows().max(2),
        period: (1, 2),
        tile: |cell| Cell::new(cell.row, cell.col / 2),
        shares: [2, 0, 0, 0],
    },
    TilePattern {
        suits: |shape| shape.line() > shape.cols().max(2),
        period: (2, 1),
        tile: |cell| Cell::new(cell.row / 2, cell.col),
        shares: [0, 2, 0, 0],
    },
    TilePattern {
        suits: |shape| shape.line() >= 9,
        period: (PARTNERS.len(), PARTNERS.len()),
        tile: pair_of,
        shares: [2, 2, 2, 2],
    },
    TilePattern {
        suits: |shape| shape.line() >= 8,
        period: (6, 4),
        tile: parallelogram_of,
        shares: [4, 2, 3, 3],
    },
];

/// A pairing of the kind that Hales and Jewett found. Each cell points to its partner, and each row,
/// column and diagonal has one pair in every eight cells.
const PARTNERS: [&str; 8] = [
    "↗↖↙↑→←↘↘",
    "↖↗↙↙→←↙↖",
    "←↗↗↙↘↗↘→",
    "↓↓↗→←↖↙↖",
    "↑↑↙→←↗↓↓",
    "↘↗↘→←↘↑↑",
    "←↖↓↖↓↓↖→",
    "↘↙↑↓↑↑→←",
];

fn pair_of(cell: Cell) -> Cell {
    let Cell { row, col } = cell;
    // The second cell of a pair takes the name of the first.
    match PARTNERS[row % 8].chars().nth(col % 8) {
        Some('←') => Cell::new(row, col - 1),
        Some('↑') => Cell::new(row - 1, col),
        Some('↖') => Cell::new(row - 1, col - 1),
        Some('↗') => Cell::new(row - 1, col + 1),
        _ => cell,
    }
}

/// Zetters's tiles (1980), in bands that lean each way in turn. A tile's shares are its three rows,
/// the four diagonals along which it leans, and its two columns of two.
///
/// ```text
/// a a a a b b b b
///   a a a a b b b b
///     a a a a b b b b
///         c c c c d d d d
///       c c c c d d d d
///     c c c c d d d d
/// ```
fn parallelogram_of(cell: Cell) -> Cell {
    let shift = [0, 1, 2, 4, 3, 2][cell.row % 6];
    Cell::new(cell.row / 3, (cell.col + 4 - shift) / 4)
}

/// How the defender holds.
pub(super) struct Tiling {
    /// The defender's move, if it is to move and it matters which.
    pub first: Option<Cell>,
    /// The lemmas for the tiles. This is empty unless a proof is wanted.
    pub placements: Vec<Placement>,
}

#[derive(Default)]
struct Tile {
    /// The tile's cells, in reading order.
    cells: Vec<Cell>,
    /// The gaps of the shares that have to be blocked here.
    shares: Vec<u64>,
}

/// A tiling that keeps `attacker` from every line, if a pattern gives one.
pub(super) fn find(
    position: &Position,
    attacker: Mark,
    journal: Option<&Journal>,
    meter: &mut Meter,
) -> Result<Option<Tiling>, OutOfBudget> {
    let shape = position.shape();
    if shape.rule().restricts(attacker.other()) {
        return Ok(None);
    }
    let has_move = position.turn() != attacker;
    for pattern in PATTERNS.iter().filter(|pattern| (pattern.suits)(shape)) {
        // Where there are marks, it matters how the pattern lies on them.
        let (rows, cols) = pattern.period;
        for offset in (0..rows * cols).map(|place| Cell::new(place / cols, place % cols)) {
            meter.charge(1 + (shape.line_count() / LINES_PER_NODE) as u64)?;
            if let Some(tiles) = cut(position.board(), attacker, pattern, offset, has_move)
                && let Some(tiling) = solve(tiles, has_move, journal, meter)?
            {
                return Ok(Some(tiling));
            }
        }
    }
    Ok(None)
}

/// Cuts the board into tiles. Returns `None` if some share obviously cannot be blocked.
fn cut(
    board: &Board,
    attacker: Mark,
    pattern: &TilePattern,
    offset: Cell,
    has_move: bool,
) -> Option<Vec<Tile>> {
    let shape = board.shape();
    // The margin keeps the cells round the board, and their partners, on the pattern.
    let name_of = |cell: Cell| {
        let (row, col) = (offset.row + 2, offset.col + 2);
        (pattern.tile)(Cell::new(
            cell.row.wrapping_add(row),
            cell.col.wrapping_add(col),
        ))
    };
    let names: Vec<Cell> = shape.cells().map(name_of).collect();
    let mut tiles: Vec<Tile> = Vec::new();
    let mut numbers = HashMap::new();
    // By cell, its tile and its place there.
    let mut places = Vec::new();
    for (cell, name) in shape.cells().zip(&names) {
        let number = *numbers.entry(name).or_insert(tiles.len());
        tiles.resize_with(numbers.len(), Tile::default);
        places.push((number, tiles[number].cells.len()));
        tiles[number].cells.push(cell);
    }

    let mut last_gap = None;
    for (line, _) in open_lines(board, attacker) {
        let end_names = line.ends(shape).map(name_of);
        let gaps = widest_share(board, line, pattern, &names, end_names)?;
        // A share with one gap has to be blocked at once.
        if let [gap] = gaps[..]
            && (!has_move || *last_gap.get_or_insert(gap) != gap)
        {
            return None;
        }
        let share = gaps.iter().map(|&gap| 1 << places[gap].1).sum();
        tiles[places[*gaps.first()?].0].shares.push(share);
    }
    tiles.retain(|tile| !tile.shares.is_empty());
    Some(tiles)
}

/// The gaps of the share of `line` that has the most gaps.
fn widest_share(
    board: &Board,
    line: Line,
    pattern: &TilePattern,
    names: &[Cell],
    end_names: [Cell; 2],
) -> Option<Vec<usize>> {
    let shape = board.shape();
    let indices: Vec<usize> = line.indices(shape).collect();
    let is_share = |run: &&[usize]| {
        run.len() == pattern.shares[line.direction] && !end_names.contains(&names[run[0]])
    };
    let is_gap = |index: &usize| board.get(shape.cell(*index)).is_none();
    let gaps = |run: &[usize]| run.iter().copied().filter(is_gap).collect::<Vec<_>>();
    let runs = indices.chunk_by(|&a, &b| names[a] == names[b]);
    runs.filter(is_share).map(gaps).max_by_key(Vec::len)
}

/// Solves each different tile once. If the defender has the move, it may spend it in one of them.
fn solve(
    tiles: Vec<Tile>,
    mut has_move: bool,
    journal: Option<&Journal>,
    meter: &mut Meter,
) -> Result<Option<Tiling>, OutOfBudget> {
    let mut tiling = Tiling {
        first: None,
        placements: Vec::new(),
    };
    // For each game that has been solved, the index of its placement, if it has one.
    let mut held: HashMap<Vec<u64>, Option<usize>> = HashMap::new();
    for Tile { cells, mut shares } in tiles {
        shares.sort_unstable();
        shares.dedup();
        if let Some(&placement) = held.get(&shares) {
            if let Some(placement) = placement {
                tiling.placements[placement].tiles.push(cells);
            }
            continue;
        }
        if let Some((_, placement)) = exact::block(&cells, &shares, false, journal, meter)? {
            let index = placement.is_some().then_some(tiling.placements.len());
            held.insert(shares, index);
            tiling.placements.extend(placement);
        } else if std::mem::take(&mut has_move)
            && let Some((first, placement)) = exact::block(&cells, &shares, true, journal, meter)?
        {
            tiling.first = first;
            tiling.placements.extend(placement);
        } else {
            return Ok(None);
        }
    }
    Ok(Some(tiling))
}
