//! A position that parses prints as text that parses to the same marks and turn.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(position) = String::from_utf8_lossy(data).parse::<tictactoe::Position>() else {
        return;
    };
    let marks = tictactoe::Position::new(position.board().clone(), position.turn());
    assert_eq!(position.to_string().parse(), Ok(marks));
});
