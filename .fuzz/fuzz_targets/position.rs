//! A position that parses prints as text that parses to the same.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(position) = String::from_utf8_lossy(data).parse::<tictactoe::Position>() else {
        return;
    };
    assert_eq!(position.to_string().parse(), Ok(position));
});
