//! The library in one sitting: `cargo run --example tour`.

use tictactoe::{Board, Budget, Cell, Engine, Level, Mark, Position, Shape, analyze, solve};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = Board::new(3, 3)?;
    board.place(Cell::new(0, 0), Mark::X)?;
    board.place(Cell::new(0, 1), Mark::X)?;
    println!(
        "{board}\nThe obvious move for o: {:?}\n",
        board.obvious_move(Mark::O)
    );

    for (cell, verdict) in analyze(&"x../.o./..x".parse()?, &Budget::default()).moves {
        println!(
            "In x../.o./..x, o at {} {} is a {verdict}.",
            cell.row, cell.col
        );
    }

    let mut position = Position::start(Shape::new(5, 6)?.with_line(4)?, Mark::X);
    println!(
        "\nFour in a row on 5x6 is a {} for the first player:",
        solve(&position, &Budget::default()).value
    );
    let (mut x, mut o) = (Engine::new(Level::Best, 1), Engine::new(Level::Hard, 2));
    while let Some(cell) = if position.turn() == Mark::X {
        &mut x
    } else {
        &mut o
    }
    .choose(&position)
    {
        position.play(cell)?;
    }
    println!(
        "{}\nWinner: {:?}",
        position.board(),
        position.board().winner()
    );
    Ok(())
}
