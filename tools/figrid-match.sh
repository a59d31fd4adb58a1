#!/bin/sh
# Plays `best` against figrid at 300 ms a move: tools/figrid-match.sh OPENINGS_FILE [GAMES]
set -eu
openings=${1:?give a file of openings for 15x15}
root=$(dirname "$0")/..
cargo install figrid-board --version 1.2.0 --bin pbrain-figrid --features embed-weights,codebook-eval \
    --root "$root/target/figrid"
cargo run --release --manifest-path "$root/Cargo.toml" -- match best "pbrain:'$root/target/figrid/bin/pbrain-figrid'" \
    --size 15 --line 5 --time 0.3 --games "${2:-96}" --openings "$openings"
