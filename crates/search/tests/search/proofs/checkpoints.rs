use super::{assert_confirmed, start, symmetric_losses};
use rand::RngExt;
use std::fs::{self, File};
use std::path::Path;
use tictactoe::{Budget, Position, Value, solve};
use tictactoe_search::proof::{
    OpenFiles, ProofError, ProofTarget, SolveReport, solve_with_journal,
};
use tictactoe_testing::*;

fn resume(
    position: &Position,
    path: &Path,
    budget: &Budget,
    proof: Option<&mut Vec<u8>>,
) -> Result<SolveReport, ProofError> {
    let mut options = File::options();
    let files = OpenFiles {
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
    solve_with_journal(position, ProofTarget::Value, budget, files)
}

#[test]
fn short_runs_add_up_to_a_value_and_its_proof() {
    let [.., symmetric] = symmetric_losses();
    for (position, slice, value) in [
        (symmetric, 50_000, Value::Loss),
        (start(7, 7, 5), 2_000, Value::Draw),
        (position("h8h9i9i10"), 150_000, Value::Win),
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
            assert!(fs::read(file.path()).unwrap().starts_with(bytes) || !is_damaged);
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
    let afresh = finish(b"");
    assert!(
        finish(include_bytes!(
            "../../../../../tests/data/proofs/4x6.checkpoint"
        )) < afresh
    );
    assert!(
        finish(include_bytes!(
            "../../../../../tests/data/proofs/4x6-stamped.checkpoint"
        )) < afresh
    );
}

fn header(position: &Position) -> Vec<u8> {
    format!("tictactoe-checkpoint 1\n{position}\n").into_bytes()
}

/// The header, and then each frame.
fn frames_of(position: &Position, bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut frames = vec![header(position)];
    let mut rest = &bytes[frames[0].len()..];
    while let Some(&length) = rest.first_chunk() {
        let frame;
        (frame, rest) = rest.split_at(8 + u32::from_le_bytes(length) as usize);
        frames.push(frame.to_vec());
    }
    frames
}

/// The checkpoint that runs of these many nodes leave.
fn checkpoint_of(position: &Position, runs: &[u64], is_for_proof: bool) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    for &run in runs {
        let mut proof = is_for_proof.then(Vec::new);
        resume(position, file.path(), &nodes(run), proof.as_mut()).unwrap();
    }
    fs::read(file.path()).unwrap()
}

/// The frames after the header and the stamp. A stored checkpoint may have only these.
fn unstamped(position: &Position, bytes: &[u8]) -> Vec<u8> {
    frames_of(position, bytes)[2..].concat()
}

/// Resumes from `bytes`, and asserts that none of them is lost. Returns `None` if they are refused.
fn resume_from_bytes(position: &Position, bytes: &[u8]) -> Option<SolveReport> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), bytes).unwrap();
    let recorded = resume(position, file.path(), &Budget::unlimited(), None).ok();
    let after = fs::read(file.path()).unwrap();
    assert!(after.starts_with(bytes) && (recorded.is_some() || after == bytes));
    recorded
}

const ALTERED: &str = "x...xx/o....x/.....x/....xo/xxox.x x";

#[test]
fn a_stored_checkpoint_with_an_altered_header_is_refused() {
    let bytes = include_bytes!("../../../../../tests/data/proofs/altered-header.checkpoint");
    assert!(resume_from_bytes(&position(&format!("{ALTERED} 4")), bytes).is_none());
}

#[test]
fn no_flipped_bit_gives_a_wrong_value_or_loses_a_byte() {
    let original = position(&format!("{ALTERED} 5"));
    let stamped = checkpoint_of(&original, &[u64::MAX], false);
    let without_stamp = [header(&original), unstamped(&original, &stamped)].concat();
    assert!(without_stamp.len() > header(&original).len());
    for whole in [stamped, without_stamp] {
        for bit in 0..8 * whole.len() {
            let mut bytes = whole.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            // The position asked for is the one that the header now names, if it names one.
            let text = String::from_utf8_lossy(&bytes);
            let named = text.lines().nth(1).and_then(|line| line.parse().ok());
            let asked: Position = named.unwrap_or(original.clone());
            match resume_from_bytes(&asked, &bytes) {
                Some(recorded) => {
                    let value = solve(&asked, &Budget::unlimited()).value;
                    assert_eq!(recorded.solution.value, value, "bit {bit}");
                }
                None => assert!(bit / 8 < header(&original).len(), "bit {bit}"),
            }
        }
    }
}

#[test]
fn an_unstamped_checkpoint_serves_its_own_position_and_misleads_about_no_other() {
    let (mut with_work, mut refused) = (0, 0);
    for seed in 0..60 {
        let mut rng = rng(seed);
        let (cols, line) = (5 + seed as usize % 2, 4 + seed as usize % 3 / 2);
        let mut cells = vec!['.'; 5 * cols];
        let mut change = |cells: &mut Vec<char>| {
            let cell = rng.random_range(0..cells.len());
            cells[cell] = ['x', 'o'][rng.random_range(0..2)];
        };
        let read = |cells: &[char], line: usize| {
            let rows: Vec<String> = cells.chunks(cols).map(String::from_iter).collect();
            position(&format!("{} x {line}", rows.join("/")))
        };
        (0..2).for_each(|_| change(&mut cells));
        let own = read(&cells, line);
        let work = unstamped(&own, &checkpoint_of(&own, &[u64::MAX], seed % 4 == 0));
        with_work += usize::from(!work.is_empty());
        let other_line = read(&cells, 9 - line);
        change(&mut cells);
        for asked in [own.clone(), other_line, read(&cells, line)] {
            match resume_from_bytes(&asked, &[header(&asked), work.clone()].concat()) {
                Some(recorded) => {
                    let value = solve(&asked, &Budget::unlimited()).value;
                    assert_eq!(recorded.solution.value, value, "{own} as {asked}");
                }
                None => {
                    assert_ne!(asked, own);
                    refused += 1;
                }
            }
        }
    }
    assert!(with_work > 20 && refused > 20, "{with_work} {refused}");
}

#[test]
fn the_work_after_damage_is_kept_and_used() {
    let position = start(5, 5, 4);
    let frames = frames_of(
        &position,
        &checkpoint_of(&position, &[300, 300, u64::MAX], false),
    );
    assert_eq!(frames.len(), 5);
    // The length of a frame, its checksum, and its records.
    for place in [0, 2, 5, 20] {
        let mut frames = frames.clone();
        frames[2][place] ^= 4;
        let recorded = resume_from_bytes(&position, &frames.concat()).unwrap();
        assert_eq!(recorded.lost_bytes, frames[2].len() as u64);
        assert!(recorded.solution.value == Value::Draw && recorded.solution.nodes < 10);
    }
}

#[test]
fn work_that_is_added_after_damage_adds_up_to_a_proof() {
    let position = start(5, 5, 4);
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut frames = frames_of(&position, &checkpoint_of(&position, &[200; 3], true));
    frames[3][20] ^= 1;
    fs::write(file.path(), frames.concat()).unwrap();
    let (mut proof, mut runs) = (Vec::new(), 0);
    while proof.is_empty() {
        let recorded = resume(&position, file.path(), &nodes(300), Some(&mut proof)).unwrap();
        assert_eq!(recorded.lost_bytes > 0, runs == 0);
        runs += 1;
        assert!(runs < 30);
    }
    assert!(runs > 1);
    assert_confirmed(&[str::from_utf8(&proof).unwrap()], &position, Value::Draw);
}

#[test]
fn a_chain_of_any_length_is_read_exported_and_checked() {
    const LINKS: u32 = 100_000;
    const STEP: u8 = 0xfc;
    let (mirror, reply, won) = (6, 5, 8);
    let position = position("h8h9i9g9");
    let frames = frames_of(&position, &checkpoint_of(&position, &[u64::MAX], true));
    let records = frames[2..].iter().flat_map(|frame| &frame[8..]);
    let records: Vec<u8> = records.copied().collect();

    // The last note of a win is about the position itself, and ends with its step.
    let (mut steps, mut last_win, mut at) = (0u32, &records[..0], 0);
    while at < records.len() {
        let start = at;
        at += 1;
        while records[at] != 0xff {
            at += match records[at] {
                0xf9 => 3,
                0xfa => 9,
                0xfb => 17,
                STEP => 5,
                _ => 1,
            };
        }
        at += 1;
        steps += u32::from(records[start] <= mirror);
        if records[start] == won {
            last_win = &records[start..at];
        }
    }
    let (win, root) = last_win[..last_win.len() - 1]
        .split_last_chunk::<4>()
        .unwrap();

    // An even number of reflections changes nothing. The replies are false, and so are not used.
    for (before, after, is_true) in [
        (&[mirror, STEP][..], &[1, 0xff][..], true),
        (&[reply, 0, STEP], &[0xff], false),
    ] {
        let (mut chain, mut last) = (Vec::new(), *root);
        for link in 1..=LINKS {
            chain.extend([before, &last, after].concat());
            last = (steps + link).to_le_bytes();
        }
        chain.extend([win, &last, &[0xff]].concat());
        let head = [chain.len() as u32, miniz_oxide::mz_adler32_oxide(1, &chain)];
        let head = head.map(u32::to_le_bytes).concat();
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(file.path(), [frames.concat(), head, chain].concat()).unwrap();
        let mut proof = Vec::new();
        resume(
            &position,
            file.path(),
            &Budget::unlimited(),
            Some(&mut proof),
        )
        .unwrap();
        let proof = str::from_utf8(&proof).unwrap();
        assert_eq!(proof.lines().count() > LINKS as usize, is_true);
        assert_confirmed(&[proof], &position, Value::Win);
    }
}
