#!/usr/bin/env bash
# Builds what a release offers into dist/. docs/install.md says what each part needs.
set -euo pipefail
cd "$(dirname "$0")/.."

usage='usage: tools/release.sh [linux] [macos] [windows] [wheel] [site]
With no argument it builds the programs for this system, the wheel and the site.'
programs=(tictactoe pbrain-tictactoe tictactoe-check)
host=$(rustc --print host-tuple)
case $host in
    *-linux-*) this_system=linux ;;
    *-darwin) this_system=macos ;;
    *) this_system=windows ;;
esac

# The programs carry their C library with them, so that they run on a machine with nothing installed.
# macOS always has its own.
build_programs() {
    local system=$1 target=$2 name=tictactoe-$1-${2%%-*} extension='' flags='-C target-feature=+crt-static'
    [ "$system" != windows ] || extension=.exe
    [ "$system" != macos ] || flags=
    RUSTFLAGS="$flags ${RUSTFLAGS:-}" CARGO_PROFILE_RELEASE_STRIP=true \
        cargo build --release --locked --package tictactoe-mnk --bins --target "$target"
    rm -rf "dist/$name"
    mkdir -p "dist/$name"
    for program in "${programs[@]}"; do
        cp "${CARGO_TARGET_DIR:-target}/$target/release/$program$extension" "dist/$name"
    done
    cp -R README.md CHANGELOG.md docs examples "dist/$name"
    if [ "$system" = windows ]; then
        zip_folder "$name"
    else
        tar -czf "dist/$name.tar.gz" -C dist "$name"
    fi
}

# Windows has no zip command, and Python is needed for the wheel anyway.
zip_folder() {
    (cd dist && "$(command -v python || command -v python3)" -m zipfile -c "$1.zip" "$1")
}

(($#)) || set -- "$this_system" wheel site
for part; do
    case $part in
        "$this_system" | windows | wheel | site) ;;
        linux | macos) echo "The programs for $part can be built only on $part." >&2 && exit 2 ;;
        *) echo "$usage" >&2 && exit 2 ;;
    esac
done
for part; do
    case $part in
        "$this_system") build_programs "$part" "$host" ;;
        windows) build_programs windows x86_64-pc-windows-gnu ;;
        wheel) maturin build --release --locked --out dist ;;
        site) npm run --silent site -- dist/tictactoe-site && zip_folder tictactoe-site ;;
    esac
done
ls -d dist/*
