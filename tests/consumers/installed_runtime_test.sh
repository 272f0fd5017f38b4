#!/usr/bin/env bash
# A game's own CMake project, built against the installed runtime with no Qt, plays an export of the
# showcase to the same hash as the project gives.
set -euo pipefail

declare -r build=$1
here=$(dirname "$0")
scratch=$(mktemp --directory)
declare -r here scratch
trap 'rm -rf "$scratch"' EXIT
declare -r showcase=$here/../../projects/showcase

cmake --install "$build" --component runtime --prefix "$scratch/prefix"
cmake -S "$here/replay_hash" -B "$scratch/game" -G Ninja \
    -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli
cmake --build "$scratch/game"

if ldd "$scratch/game/replay-hash" | grep -iE 'qt6|qcustomplot'; then
    echo "The game links Qt." >&2
    exit 1
fi

"$build/bin/slimewright-cli" export "$showcase" --target runtime --out "$scratch/export"
"$build/bin/slimewright-cli" replay "$showcase" fence | grep -E '^(ticks|hash) ' >"$scratch/expected"
"$scratch/game/replay-hash" "$scratch/export" fence | diff "$scratch/expected" -
