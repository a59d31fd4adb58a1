//! The ttt reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    tictactoe_fuzz::check_record(b"tictactoe 2\n", data);
});
