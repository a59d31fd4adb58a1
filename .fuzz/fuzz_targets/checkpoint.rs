//! Whatever a checkpoint holds, going on from it causes no panic. Its records are trusted, so the
//! value may be wrong.
#![no_main]

use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};
use std::io::{Seek, Write};
use tictactoe::{Budget, Position};
use tictactoe_search::proof::{OpenFiles, ProofTarget, solve_with_journal};

/// One for the exact search, and one for the best-first search.
const POSITIONS: [&str; 2] = ["..../..../..../.... x 4", "h8h9i9g9"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, records @ ..] = data else {
        return;
    };
    let position: Position = POSITIONS[usize::from(choice & 1)].parse().unwrap();
    let mut journal = tempfile::tempfile().unwrap();
    write!(journal, "tictactoe-checkpoint 1\n{position}\n").unwrap();
    // A fuzzer would hardly ever find the checksum of a frame by itself.
    if choice & 2 == 0 {
        let head = [
            records.len() as u32,
            mz_adler32_oxide(MZ_ADLER32_INIT, records),
        ];
        journal
            .write_all(head.map(u32::to_le_bytes).as_flattened())
            .unwrap();
    }
    journal.write_all(records).unwrap();
    journal.rewind().unwrap();
    let mut proof = Vec::new();
    let files = OpenFiles {
        journal,
        is_checkpoint: true,
        proof: (choice & 4 == 0).then_some(&mut proof),
    };
    let budget = Budget::unlimited().with_nodes(6_000).with_memory(4 << 20);
    _ = solve_with_journal(&position, ProofTarget::Value, &budget, files);
});
