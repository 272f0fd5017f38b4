#!/usr/bin/env bash
# Runs clang-tidy on one source, from the project's root, unless it has passed as it now stands.
#
# A pass is remembered under a hash of all that it depends on: the tool, its settings, the compile
# command, and every file that the compiler read. The project's own place is left out of it, so that
# all checkouts share their passes.
set -euo pipefail

declare -r source=$1
declare -r passes=${XDG_CACHE_HOME:-$HOME/.cache}/slimewright/lint

command=$(jq --raw-output --arg file "$(realpath "$source")" \
    'first(.[] | select(.file == $file) | .command)' build/compile_commands.json)
if [[ ! $command =~ \ -o\ ([^ ]+) ]]; then
    echo "$source: No target builds it, so it cannot be checked." >&2
    exit 1
fi
declare -r object=${BASH_REMATCH[1]}

key=$(
    {
        clang-tidy-22 --version | grep version
        find . -path ./build -prune -o -name .clang-tidy -print | sort | xargs cat
        echo "${command//"$(pwd -P)"/.}"
        ninja -C build -t deps "$object" | sed -n 's/^    //p' | (cd build && xargs -d '\n' cat)
    } | b2sum --length 160 | cut -d ' ' -f 1
)

if [[ ! -e $passes/$key ]]; then
    echo "Checking $source"
    # The report is printed in one piece, so that two files' reports do not mix.
    if ! report=$(clang-tidy-22 --quiet -p build "$source" 2>&1); then
        echo "$report" >&2
        exit 1
    fi
    mkdir -p "$passes"
    touch "$passes/$key"
fi
