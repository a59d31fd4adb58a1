//! What the three game readers' targets share.

use tictactoe::record::{self, Format};

/// Reads `data`, alone and after `header`. A game that is read must survive every format that takes it.
pub fn check_record(header: &[u8], data: &[u8]) {
    for file in [data, &[header, data].concat()] {
        let game = match record::read(file, 1) {
            Ok(record) => record.game,
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                continue;
            }
        };
        for format in [Format::Ttt, Format::Psq, Format::Sgf] {
            let Ok(text) = record::write(&game, format) else {
                continue;
            };
            let back = record::read(text.as_bytes(), 1).unwrap().game;
            assert_eq!(
                (back.start(), back.moves(), back.outcome()),
                (game.start(), game.moves(), game.outcome())
            );
            assert!(format != Format::Ttt || back == game);
        }
    }
}
