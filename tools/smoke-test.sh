#!/usr/bin/env bash
# Tries the three built programs in a folder: both console games, the Gomocup protocol, a proof and its check.
# usage: tools/smoke-test.sh FOLDER
# With RUNNER=wine it tries the programs for Windows on Linux.
set -euo pipefail

folder=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Runs a program with this input, and looks for a whole line of its output.
expect() {
    local wanted=$1 input=$2 program=$folder/$3 output
    shift 3
    [ ! -f "$program.exe" ] || program=$program.exe
    output=$(printf '%b' "$input" | ${RUNNER:+"$RUNNER"} "$program" "$@" | tr -d '\r')
    grep -x -- "$wanted" <<<"$output" || {
        printf '%s\n' "$output" "No line is: $wanted" >&2
        exit 1
    }
}

expect 'Ada wins!' 'Ada\n1\n0 0\n' tictactoe --first me
expect 'The winner is O' '1 1\n1 2\n2 1\n' tictactoe classic --level best --seed 1
expect '7,7' 'START 15\nBEGIN\n' pbrain-tictactoe
expect '.*draw.*' '' tictactoe solve --size 3 --proof proof
expect '.*a draw.*' '' tictactoe-check proof
