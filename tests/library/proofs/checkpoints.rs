use super::{assert_confirmed, start, symmetric_losses};
use crate::support::*;
use std::fs::{self, File};
use std::path::Path;
use tictactoe::proof::{Failure, Files, Recorded, Subject, solve_recorded};
use tictactoe::{Budget, Position, Value, solve};

fn resume(
    position: &Position,
    path: &Path,
    budget: &Budget,
    proof: Option<&mut Vec<u8>>,
) -> Result<Recorded, Failure> {
    let mut options = File::options();
    let files = Files {
        journal: options
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .unwrap(),
        is_checkpoint: true,
        proof: proof.map(|proof| proof as _),
    };
    solve_recorded(position, Subject::Value, budget, files)
}

#[test]
fn short_runs_add_up_to_a_value_and_its_proof() {
    let [.., symmetric] = symmetric_losses();
    for (position, slice, value) in [
        (symmetric, 150_000, Value::Loss),
        (start(7, 7, 5), 2_000, Value::Draw),
        (position("h8h9i9g9"), 200_000, Value::Win),
    ] {
        assert_eq!(solve(&position, &nodes(slice)).value, Value::Unknown);
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut proof = Vec::new();
        let is_done = |_: &usize| {
            resume(&position, file.path(), &nodes(slice), Some(&mut proof))
                .unwrap()
                .has_proof
        };
        assert!((0..20).find(is_done).is_some(), "{position}");
        assert_confirmed(&[str::from_utf8(&proof).unwrap()], &position, value);
    }
}

/// The guide's searches grow to millions of nodes here, and must not each be started over.
#[test]
fn runs_that_are_shorter_than_the_guides_search_still_get_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut length = 0;
    for run in 0..10 {
        resume(&position("h8i9i8"), file.path(), &nodes(200_000), None).unwrap();
        let longer = fs::metadata(file.path()).unwrap().len();
        assert!(longer > length, "{run}");
        length = longer;
    }
}

#[test]
fn a_finished_checkpoint_answers_at_once_and_can_still_give_a_proof() {
    let (position, budget) = (start(5, 5, 4), Budget::unlimited());
    let file = tempfile::NamedTempFile::new().unwrap();
    let [first, again] = [(); 2].map(|()| {
        resume(&position, file.path(), &budget, None)
            .unwrap()
            .solution
    });
    assert_eq!((again.value, again.cell), (first.value, first.cell));
    assert!(
        first.nodes > 1_000 && again.nodes < 10,
        "{first:?} {again:?}"
    );
    let mut proof = Vec::new();
    resume(&position, file.path(), &budget, Some(&mut proof)).unwrap();
    assert_confirmed(&[str::from_utf8(&proof).unwrap()], &position, Value::Draw);
}

#[test]
fn a_checkpoint_that_is_cut_or_damaged_anywhere_still_leads_to_a_proof() {
    let position = start(4, 6, 4);
    let file = tempfile::NamedTempFile::new().unwrap();
    for _ in 0..3 {
        resume(&position, file.path(), &nodes(100), Some(&mut Vec::new())).unwrap();
    }
    let whole = fs::read(file.path()).unwrap();
    let header = whole
        .split_inclusive(|&byte| byte == b'\n')
        .take(2)
        .flatten()
        .count();
    let places = (0..header + 10)
        .step_by(3)
        .chain((header..whole.len()).step_by(whole.len() / 30));
    for place in places {
        let mut damaged = whole.clone();
        damaged[place.max(header)] ^= 0x55;
        for (bytes, is_damaged) in [(&whole[..place], false), (&damaged[..], true)] {
            fs::write(file.path(), bytes).unwrap();
            let mut proof = Vec::new();
            let recorded = resume(
                &position,
                file.path(),
                &Budget::unlimited(),
                Some(&mut proof),
            )
            .unwrap();
            assert!(recorded.lost_bytes > 0 || !is_damaged);
            assert_confirmed(&[str::from_utf8(&proof).unwrap()], &position, Value::Draw);
        }
    }
}

#[test]
fn any_other_file_is_refused_and_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    resume(&start(4, 4, 4), file.path(), &Budget::unlimited(), None).unwrap();
    for (bytes, reason) in [
        (
            fs::read(file.path()).unwrap(),
            "another position, ..../..../..../.... x 4",
        ),
        (b"tictactoe-checkpoint 2\n".to_vec(), "another version"),
        (b"Dear diary\n\xff".to_vec(), "not a checkpoint"),
    ] {
        fs::write(file.path(), &bytes).unwrap();
        let refusal = resume(&start(4, 4, 3), file.path(), &Budget::unlimited(), None)
            .err()
            .unwrap();
        assert!(refusal.to_string().contains(reason), "{refusal}");
        assert_eq!(fs::read(file.path()).unwrap(), bytes);
    }
}

#[test]
fn a_run_without_a_proof_does_not_spoil_the_checkpoint_for_one() {
    for (position, slice) in [
        (start(7, 7, 5), 1_500),
        (start(6, 8, 5), 1_000),
        (start(4, 7, 4), 700),
        (start(5, 5, 4), 400),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut proof = Vec::new();
        resume(&position, file.path(), &nodes(slice), Some(&mut Vec::new())).unwrap();
        resume(&position, file.path(), &Budget::unlimited(), None).unwrap();
        resume(
            &position,
            file.path(),
            &Budget::unlimited(),
            Some(&mut proof),
        )
        .unwrap();
        assert_confirmed(&[str::from_utf8(&proof).unwrap()], &position, Value::Draw);
    }
}

/// If this fails, a record has changed its meaning, and the checkpoint's version has to go up.
#[test]
fn a_stored_checkpoint_still_saves_work_and_leads_to_a_proof() {
    let (position, budget) = (start(4, 6, 4), Budget::unlimited());
    let finish = |stored: &[u8]| {
        let (file, mut proof) = (tempfile::NamedTempFile::new().unwrap(), Vec::new());
        fs::write(file.path(), stored).unwrap();
        let recorded = resume(&position, file.path(), &budget, Some(&mut proof)).unwrap();
        assert_confirmed(&[str::from_utf8(&proof).unwrap()], &position, Value::Draw);
        recorded.solution.nodes
    };
    assert!(finish(include_bytes!("../../data/proofs/4x6.checkpoint")) < finish(b""));
}
