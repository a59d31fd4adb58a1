//! What the game readers' targets share.

use tictactoe::Mark;
use tictactoe_game::record::{self, Format};
use tictactoe_game::tree::GameTree;

/// Reads `data`, alone and after `header`. A game that is read must survive every format that
/// takes it.
pub fn check_record(header: &[u8], data: &[u8]) {
    for file in [data, &[header, data].concat()] {
        match record::read_tree(file, 1) {
            Ok(record) => check_round_trips(&record.tree),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

fn check_round_trips(tree: &GameTree) {
    let steps = |tree: &GameTree| -> Vec<_> {
        let nodes = tree.nodes().map(|node| tree.node(node));
        nodes
            .map(|node| (node.ply(), node.step(), node.comment().to_owned()))
            .collect()
    };
    for format in [Format::Ttt, Format::Psq, Format::Sgf] {
        let Ok(text) = record::write_tree(tree, format) else {
            continue;
        };
        let back = record::read_tree(text.as_bytes(), 1).unwrap().tree;
        let mut line = back.main_line().with_terms(tree.terms());
        for mark in [Mark::X, Mark::O] {
            line.set_seat(mark, tree.seat(mark).clone());
        }
        assert_eq!(line, tree.main_line());
        match format {
            Format::Ttt => assert_eq!(&back, tree),
            Format::Sgf => assert_eq!(steps(&back), steps(tree)),
            _ => {}
        }
    }
}
