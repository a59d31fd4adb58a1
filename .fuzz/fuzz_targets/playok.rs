//! The reader of playok's text.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    tictactoe_fuzz::check_record(b"[Black \"a\"]\n", data);
});
