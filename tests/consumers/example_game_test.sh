#!/usr/bin/env bash
# A game's own CMake project, built with no Qt, plays an export of the showcase to the same hash as
# the project gives.
#
#     example_game_test.sh BUILD_FOLDER installed|fetched
set -euo pipefail

declare -r build=$1 way=$2
root=$(cd "$(dirname "$0")/../.." && pwd)
# Its path is the same on every run, so that ccache knows the runtime's files again.
declare -r root scratch=$build/example-game-$way
rm -rf "$scratch"
mkdir "$scratch"
trap 'rm -rf "$scratch"' EXIT

declare -a options=(-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
if [[ $way == installed ]]; then
    cmake --install "$build" --component runtime --prefix "$scratch/prefix"
    options+=(-DCMAKE_PREFIX_PATH="$scratch/prefix")
else
    # The repository is made from the files as they are now, committed or not.
    git init --quiet --initial-branch main "$scratch/repository"
    cp -r "$root"/{CMakeLists.txt,app,cmake,model,physics,widgets} "$scratch/repository"
    git -C "$scratch/repository" add .
    git -C "$scratch/repository" -c user.name=Test -c user.email=test@example.invalid \
        -c commit.gpgSign=false commit --quiet --message Source
    options+=(-DSLIMEWRIGHT_GIT_URL="file://$scratch/repository")
fi
cmake -S "$root/tests/consumers/replay_hash" -B "$scratch/game" -G Ninja --no-warn-unused-cli \
    "${options[@]}"
cmake --build "$scratch/game" --parallel "$(nproc)"

if ldd "$scratch/game/replay-hash" | grep -iE 'qt6|qcustomplot'; then
    echo "The game links Qt." >&2
    exit 1
fi

declare -r cli=$build/bin/slimewright-cli showcase=$root/projects/showcase
"$cli" export "$showcase" --target runtime --out "$scratch/export"
"$cli" replay "$showcase" fence | grep -E '^(ticks|hash) ' >"$scratch/expected"
"$scratch/game/replay-hash" "$scratch/export" fence | diff "$scratch/expected" -
