//! The checker never panics, and on a small board confirms only what the solver agrees with.
#![no_main]

use tictactoe::{Budget, Position, solve};

const MAX_CELLS: usize = 25;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut facts = tictactoe_check::Facts::new(16 << 20);
    let Ok(values) = facts.read(data).and_then(|()| facts.values()) else {
        return;
    };
    for (position, value) in values {
        let position: Position = position.parse().unwrap();
        if position.shape().area() <= MAX_CELLS {
            assert_eq!(
                solve(&position, &Budget::unlimited()).value.to_string(),
                value
            );
        }
    }
});
