//! The folder of kept games, through the library.

use std::fs;
use tictactoe::{Cell, Game, Mark, Position, Seat, Shape};
use tictactoe_cli::disk::Store;
use tictactoe_game::tree::GameTree;

fn line(columns: &[usize]) -> GameTree {
    let start = Position::start(Shape::new(1, 40).unwrap().with_line(40).unwrap(), Mark::X);
    let mut game = Game::new(start, Seat::default(), Seat::second_person());
    for &col in columns {
        game.play(Cell::new(0, col)).unwrap();
    }
    GameTree::from(&game)
}

#[test]
fn writers_that_race_on_one_game_all_keep_their_moves() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let shared = store.keep(None, &line(&[0])).unwrap();
    let write = |writer: usize| {
        let first = store.keep(Some(&shared), &line(&[0, writer])).unwrap();
        let second = store.keep(Some(&first), &line(&[0, writer, 39])).unwrap();
        assert_eq!(first.id, second.id);
        second
    };
    let revisions = std::thread::scope(|scope| {
        let writers: Vec<_> = (1..=8)
            .map(|writer| scope.spawn(move || write(writer)))
            .collect();
        writers
            .into_iter()
            .map(|writer| writer.join().unwrap())
            .collect::<Vec<_>>()
    });
    assert_eq!(store.list().unwrap().len(), 8);
    for (writer, revision) in (1..).zip(revisions) {
        assert_eq!(
            store.load(&revision.id).unwrap().tree,
            line(&[0, writer, 39])
        );
    }
}

#[test]
fn a_game_that_is_offered_twice_is_taken_over_once_even_after_more_moves() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let id = store.import_legacy(&line(&[0, 1])).unwrap();
    store
        .keep(Some(&store.load(&id).unwrap().revision), &line(&[0, 1, 2]))
        .unwrap();
    assert_eq!(store.import_legacy(&line(&[0, 1])).unwrap(), id);
    assert_eq!(store.load(&id).unwrap().tree, line(&[0, 1, 2]));
    assert_ne!(store.import_legacy(&line(&[0, 2])).unwrap(), id);
}

#[test]
fn listing_clears_away_what_a_killed_save_left_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let id = store.keep(None, &line(&[0])).unwrap().id;
    let at = |name: &str| folder.path().join("games").join(name);
    let (leftover, backup) = (
        at(&format!(".{id}.ttt.Ab3xYz")),
        at(&format!(".{id}.ttt.backup")),
    );
    for path in [&leftover, &backup, &at("notes.txt")] {
        fs::write(path, "tictactoe").unwrap();
    }
    assert_eq!(store.list().unwrap().len(), 1);
    assert!(!leftover.exists() && backup.exists() && at("notes.txt").exists());
}
