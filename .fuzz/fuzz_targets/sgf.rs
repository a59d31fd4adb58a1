//! The sgf reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    tictactoe_fuzz::check_record(b"(;GM[4]", data);
});
