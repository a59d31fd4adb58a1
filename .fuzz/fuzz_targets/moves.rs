//! The reader of lists of moves.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    tictactoe_fuzz::check_record(b"h8", data);
});
