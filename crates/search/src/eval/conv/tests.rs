use super::*;
use crate::eval::patterns::{Grid, MoveKind};
use crate::eval::weights::SCORE_SCALE;
use fearless_simd::Level;
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use tictactoe_rules::{Board, Cell, Rule, Transform};

/// An evaluation, and the rating of each empty cell in reading order.
type Answer = (Evaluation, Vec<i32>);

/// The network by its formula, one number at a time and with room for any sum.
fn by_the_formula(board: &Board, mover: Mark) -> Answer {
    let network = ConvNet::built_in(board.shape().rule())[mover.index()];
    let grid = Grid::new(board);
    let embeddings = |cell| {
        let code = |mark| grid.code(grid.point(cell), mark).index();
        [
            network.embeddings[0][code(mover)],
            network.embeddings[1][code(mover.other())],
        ]
    };
    let feature = |cell: Cell, channel: usize| {
        let radius = RADII[channel / CHANNELS_PER_GROUP];
        let reach =
            |centre: usize, side| centre.saturating_sub(radius)..(centre + radius + 1).min(side);
        let mut sum: i64 = embeddings(cell)
            .iter()
            .map(|e| i64::from(e.centre[channel]))
            .sum();
        for row in reach(cell.row, board.shape().rows()) {
            for col in reach(cell.col, board.shape().cols()) {
                for embedding in embeddings(Cell::new(row, col)) {
                    sum += i64::from(embedding.around[channel]);
                }
            }
        }
        sum.clamp(0, MAX_FEATURE.into())
    };
    let dot = |a: &[i64], b: &dyn Fn(usize) -> i64| (0..a.len()).map(|i| a[i] * b(i)).sum::<i64>();

    let is_near = |&cell: &Cell| {
        Mark::BOTH
            .iter()
            .any(|&mark| grid.is(grid.point(cell), mark, MoveKind::Near))
    };
    let features = |channel| {
        board
            .empty_cells()
            .filter(is_near)
            .map(move |cell| feature(cell, channel))
    };
    let sums = (0..CHANNELS).map(|channel| features(channel).sum::<i64>().min(MAX_POOLED.into()));
    let greatest = (0..CHANNELS).map(|channel| features(channel).max().unwrap_or(0));
    let pools: Vec<i64> = sums.chain(greatest).collect();
    let hidden: [i64; HIDDEN] = std::array::from_fn(|unit| {
        let product = dot(&pools, &|input| network.hidden_weights[unit][input].into());
        let sum = product / i64::from(POOL_WEIGHT_ONE * FEATURE_ONE / HIDDEN_ONE)
            + i64::from(network.hidden_bias[unit]);
        sum.clamp(0, i16::MAX.into())
    });
    let bias = network.query_biases[usize::from(grid.has_fork(mover.other()))];
    let query: [i64; CHANNELS] = std::array::from_fn(|channel| {
        let product = dot(&hidden, &|unit| network.query_weights[channel][unit].into());
        let sum = product / i64::from(QUERY_WEIGHT_ONE) + i64::from(bias[channel]);
        sum.clamp((-MAX_WEIGHT).into(), MAX_WEIGHT.into())
    });
    let outputs = network
        .outputs
        .map(|weights| dot(&hidden, &|unit| weights[unit].into()));
    let rating = |cell| dot(&query, &|channel| feature(cell, channel));
    let scaled = |sum: i64, one: i32| (sum / i64::from(HIDDEN_ONE * one / SCORE_SCALE)) as i32;
    let ratings = board
        .empty_cells()
        .map(|cell| scaled(rating(cell), FEATURE_ONE));
    (
        Evaluation::new(outputs.map(|sum| scaled(sum, OUTPUT_ONE))),
        ratings.collect(),
    )
}

fn by_vectors(board: &Board, mover: Mark, level: Level) -> Answer {
    let grid = Grid::new(board);
    let mut evaluator = Evaluator::new(ConvNet::built_in(board.shape().rule()), &grid);
    evaluator.level = level;
    let evaluation = evaluator.evaluate(&grid, mover);
    // The ratings must not be taken from what another position has left.
    evaluator.evaluate(&grid, mover.other());
    let mut moves: Vec<_> = board
        .empty_cells()
        .map(|cell| (grid.point(cell), 0))
        .collect();
    evaluator.rate_moves(
        &grid,
        mover,
        &mut moves,
        |item| item.0,
        |item, rating| item.1 = rating,
    );
    (evaluation, moves.into_iter().map(|item| item.1).collect())
}

fn random_boards() -> impl Iterator<Item = Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let sizes = [
        (15, 15),
        (1, 5),
        (5, 1),
        (6, 30),
        (30, 7),
        (30, 30),
        (20, 20),
        (9, 9),
    ];
    (0..40).map(move |round| {
        let (rows, cols) = sizes[round % sizes.len()];
        let shape = Shape::new(rows, cols).unwrap().with_line(5).unwrap();
        let shape = shape
            .with_rule(Rule::ALL[round % Rule::ALL.len()])
            .unwrap_or(shape);
        let mut board = Board::empty(shape);
        for number in 0..rng.random_range(0..=shape.area() / 3) {
            let cell = board.empty_cells().choose(&mut rng).unwrap();
            board.place(cell, Mark::BOTH[number % 2]).unwrap();
        }
        board
    })
}

#[test]
fn vector_instructions_give_the_numbers_of_the_formula() {
    for board in random_boards() {
        for mover in Mark::BOTH {
            let expected = by_the_formula(&board, mover);
            // On x86-64 the baseline is the scalar path.
            for level in [Level::new(), Level::baseline()] {
                assert_eq!(
                    by_vectors(&board, mover, level),
                    expected,
                    "{level:?} {board:?}"
                );
            }
        }
    }
}

#[test]
fn a_reflected_or_rotated_board_has_the_same_score() {
    for board in random_boards() {
        let score = |board: &Board| by_vectors(board, Mark::X, Level::new()).0;
        for transform in Transform::all_but_identity(board.shape()) {
            let mut image = Board::empty(board.shape());
            for (cell, mark) in board.marks() {
                image
                    .place(transform.apply(board.shape(), cell), mark)
                    .unwrap();
            }
            assert_eq!(score(&image), score(&board), "{board:?}");
        }
    }
}

#[test]
fn narrow_and_huge_boards_are_left_to_the_small_network() {
    let supports =
        |(rows, cols)| ConvNet::supports(Shape::new(rows, cols).unwrap().with_line(5).unwrap());
    assert_eq!([(15, 15), (20, 20), (15, 30)].map(supports), [true; 3]);
    assert_eq!([(5, 30), (30, 14), (15, 31)].map(supports), [false; 3]);
}
