//! Only a legal move is accepted, and no control character is echoed.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let board: tictactoe::Board = "x.../.o../....".parse().unwrap();
    let mut said = Vec::new();
    if let Ok(cell) = tictactoe::dialogue::read_move(data, &mut said, &board, data.len() % 2) {
        assert!(board.empty_cells().any(|empty| empty == cell));
    }
    assert!(
        said.iter()
            .all(|&byte| byte == b'\n' || !byte.is_ascii_control())
    );
});
