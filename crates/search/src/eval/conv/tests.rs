use super::*;
use crate::eval::patterns::{Grid, Pattern};
use crate::eval::weights::SCORE_SCALE;
use fearless_simd::Level;
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use tictactoe_rules::{Board, Cell, DIRECTIONS, Rule, Transform};

/// An evaluation, and the rating of each empty cell in reading order.
type Answer = (Evaluation, Vec<i32>);

/// The network by its formula, one number at a time and with room for any sum.
fn by_the_formula(board: &Board, mover: Mark) -> Answer {
    let (network, grid, shape) = (&*CONV_NET, Grid::new(board), board.shape());
    let (marks, variant) = ([mover, mover.other()], variant(grid.rule, mover));
    let patterns =
        |cell, direction| marks.map(|mark| grid.pattern(grid.point(cell), mark, direction));
    let is_active = |&cell: &Cell| {
        let mut made: Vec<Pattern> = (0..4)
            .flat_map(|direction| patterns(cell, direction))
            .collect();
        made.retain(|&pattern| pattern >= Pattern::Two);
        !made.is_empty() && made != [Pattern::Two]
    };
    let active: Vec<Cell> = board.empty_cells().filter(is_active).collect();
    let embeddings = |cell| {
        let by_code = [0, 1].map(|side| {
            let table = &network.embeddings[side][usize::from(grid.rule.restricts(marks[side]))];
            table[grid.code(grid.point(cell), marks[side]).index()]
        });
        let segments = segments_at(&grid, grid.point(cell), mover);
        let by_segment = segments.map(|segment| network.segments[usize::from(segment)]);
        [&by_code[..], &by_segment].concat()
    };
    let features_of = |cell: Cell| {
        let mut features = network.feature_biases[variant].map(i64::from);
        let add = |sums: &mut [i64; CHANNELS], values: [i8; CHANNELS], one: i32| {
            (0..CHANNELS)
                .for_each(|i| sums[i] += i64::from(values[i]) * i64::from(one / EMBEDDING_ONE))
        };
        embeddings(cell)
            .iter()
            .for_each(|embedding| add(&mut features, embedding.centre(), FEATURE_ONE));
        for (direction, (down, right)) in DIRECTIONS.into_iter().enumerate() {
            let mut line = [0; CHANNELS];
            for steps in (-(RADIUS as isize)..=RADIUS as isize).filter(|&steps| steps != 0) {
                let other = Cell::new(
                    cell.row.wrapping_add_signed(steps * down),
                    cell.col.wrapping_add_signed(steps * right),
                );
                if active.binary_search(&other).is_ok() {
                    embeddings(other)
                        .iter()
                        .for_each(|embedding| add(&mut line, embedding.message(), MESSAGE_ONE));
                }
            }
            let [own, other] = patterns(cell, direction).map(|pattern| pattern as usize);
            let gate = network.gates[usize::from(down != 0 && right != 0)][own + 16 * other];
            (0..CHANNELS).for_each(|i| features[i] += (line[i] * i64::from(gate.0[i])) >> 16);
        }
        features.map(|feature| feature.max(0))
    };
    let features: Vec<[i64; CHANNELS]> = active.iter().map(|&cell| features_of(cell)).collect();
    let relu = |sum: i64| sum.clamp(0, MAX_ACTIVATION.into());
    let dot = |a: &[i64], b: &dyn Fn(usize) -> i64| (0..a.len()).map(|i| a[i] * b(i)).sum::<i64>();
    let sums = (0..CHANNELS)
        .map(|i| features.iter().map(|point| point[i]).sum::<i64>() / i64::from(SUM_DIVISOR));
    let greatest = (0..CHANNELS).map(|i| features.iter().map(|point| point[i]).max().unwrap_or(0));
    let pools: Vec<i64> = sums.chain(greatest).map(relu).collect();
    let first: [i64; HIDDEN] = std::array::from_fn(|unit| {
        let product = dot(&pools, &|input| network.first.weight(input, unit).into());
        let bias =
            network.variant_biases[variant][unit] + network.size_biases[size_class(shape)][unit];
        relu(
            product.div_euclid((FIRST_WEIGHT_ONE * FEATURE_ONE / HIDDEN_ONE).into())
                + i64::from(bias),
        )
    });
    let layer = |inputs: &[i64], dense: &Dense<16>, bias: &[i16], unit: usize| {
        dot(inputs, &|input| dense.weight(input, unit).into()).div_euclid(WEIGHT_ONE.into())
            + i64::from(bias[unit])
    };
    let hidden: [i64; HIDDEN] = std::array::from_fn(|unit| {
        relu(first[unit] + relu(layer(&first, &network.second, &network.second_bias, unit)))
    });
    let bias = &network.query_biases[usize::from(grid.has_fork(mover.other()))];
    let query: [i64; CHANNELS] = std::array::from_fn(|channel| {
        layer(&hidden, &network.query, bias, channel).clamp((-MAX_WEIGHT).into(), MAX_WEIGHT.into())
    });
    let scaled = |sum: i64, one: i32| {
        (sum * i64::from(SCORE_SCALE)).div_euclid((HIDDEN_ONE * one).into()) as i32
    };
    let output =
        |weights: [i16; HIDDEN]| scaled(dot(&hidden, &|unit| weights[unit].into()), OUTPUT_ONE);
    let rating = |cell| match active.binary_search(&cell) {
        Ok(index) => scaled(
            dot(&query, &|channel| features[index][channel]),
            FEATURE_ONE,
        ),
        Err(_) => 0,
    };
    (
        Evaluation::new(network.outputs.map(output)),
        board.empty_cells().map(rating).collect(),
    )
}

fn by_vectors(board: &Board, mover: Mark, level: Level) -> Answer {
    let grid = Grid::new(board);
    let mut evaluator = Evaluator::new(&CONV_NET, &grid);
    evaluator.level = level;
    // The messages of a position with other active points must not linger.
    let mut earlier = Board::empty(board.shape());
    earlier.place(board.shape().centre(), mover).unwrap();
    evaluator.evaluate(&Grid::new(&earlier), mover);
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
        (9, 100),
        (100, 7),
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
            let sets = instruction_sets().into_iter().map(|(_, level)| level);
            for level in sets.chain([Level::fallback()]) {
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
fn a_segment_holds_what_can_share_a_line_with_its_point() {
    // The point is the dash, in a row of its own.
    let segment = |row: &str, mover| {
        let shape = Shape::new(1, row.len()).unwrap().with_line(5).unwrap();
        let mut board = Board::empty(shape);
        for (col, letter) in row.chars().enumerate() {
            if let Some(mark) = Mark::BOTH.into_iter().find(|mark| mark.letter() == letter) {
                board.place(Cell::new(0, col), mark).unwrap();
            }
        }
        let grid = Grid::new(&board);
        let point = grid.point(Cell::new(0, row.find('-').unwrap()));
        segments_at(&grid, point, mover)[0]
    };
    let plain = segment("..xx-.o..", Mark::X);
    assert_eq!(segment("..o.-xx..", Mark::X), plain);
    assert_eq!(segment("..oo-.x..", Mark::O), plain);
    assert_eq!(segment("o..xx-.o..x", Mark::X), plain);
    assert_ne!(segment("..xx-.o..", Mark::O), plain);
    assert_ne!(segment(".x.x-.o..", Mark::X), plain);
    assert_ne!(segment(".xx-.o..", Mark::X), plain);
    assert_eq!(segment("xoxx-....", Mark::X), segment("xx-....", Mark::X));
}

#[test]
fn narrow_boards_and_other_lines_are_left_to_the_small_network() {
    let supports = |(rows, cols, line)| {
        ConvNet::supports(Shape::new(rows, cols).unwrap().with_line(line).unwrap())
    };
    assert_eq!(
        [(9, 9, 5), (20, 20, 5), (9, 100, 5)].map(supports),
        [true; 3]
    );
    assert_eq!(
        [(5, 30, 5), (30, 8, 5), (15, 15, 6)].map(supports),
        [false; 3]
    );
}
