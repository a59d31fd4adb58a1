//! Every opening that is accepted can be played.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let shape = tictactoe::Shape::new(9, 12).unwrap().with_line(3).unwrap();
    for opening in tictactoe_game::record::read_openings(data, shape).unwrap_or_default() {
        let mut position = tictactoe::Position::start(shape, tictactoe::Mark::X);
        assert!(
            opening.into_iter().all(|cell| position.play(cell).is_ok())
                && position.outcome().is_none()
        );
    }
});
