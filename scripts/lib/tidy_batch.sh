#!/usr/bin/env bash
# Runs clang-tidy on one entry of the compile commands, from the project's root, unless that has
# passed as it now stands.
#
# A unity batch is checked in one go, so that its headers are read once. Its sources are joined into
# one file, and not included, since some checks look only at the main file.
#
# A pass is remembered under a hash of all that it depends on: SALT, the compile command, and every
# file that the compiler read. The project's own place is left out of it, so that all checkouts
# share their passes.
#
#     tidy_batch.sh SALT FILE
set -euo pipefail

declare -r salt=$1 entry=$2
declare -r passes=${XDG_CACHE_HOME:-$HOME/.cache}/slimewright/lint
root=$(pwd -P)
declare -r root

command=$(jq --raw-output --arg file "$entry" \
    'first(.[] | select(.file == $file) | .command)' build/compile_commands.json)
object=$(sed -E 's/.* -o ([^ ]+) .*/\1/' <<<"$command")

# Clang cannot read GCC's precompiled headers, nor take the options that only GCC has.
declare -a flags
mapfile -t flags < <(sed -E 's/^[^ ]+//; s/ -o .*//; s/ -include [^ ]*cmake_pch.hxx//
    s/ (--param=[^ ]+|-Wno-subobject-linkage|-fno-inline-functions-called-once)//g' <<<"$command" |
    xargs -n 1)

key=$(
    {
        echo "$salt ${flags[*]//$root/.}"
        ninja -C build -t deps "$object" | sed -n 's/^    //p' | grep -vE '/Unity/|cmake_pch' |
            (cd build && xargs -d '\n' cat)
    } | b2sum --length 160 | cut -d ' ' -f 1
)
if [[ -e $passes/$key ]]; then
    exit 0
fi

declare -a sources=("$entry")
declare checked=$entry
if [[ $entry == */Unity/* ]]; then
    mapfile -t sources < <(sed -n 's/^#include "\(.*\)"$/\1/p' "$entry")
    checked=$root/build/lint/${sources[0]#"$root"/}
    mkdir -p "$(dirname "$checked")"
    # At a macro, the check for duplicate includes begins afresh, as it should for each source.
    for source in "${sources[@]}"; do
        echo "#undef SLIMEWRIGHT_NEXT_SOURCE // $source"
        cat "$source"
    done >"$checked"
fi

# Turns each place in the joined file back into one in its source.
locate() {
    awk -v joined="$checked:" '
        FILENAME != "-" {
            if ($2 == "SLIMEWRIGHT_NEXT_SOURCE") { source = substr($0, index($0, "// ") + 3); top = FNR }
            place[FNR] = (source ? source ":" : joined) (FNR - top)
            next
        }
        index($0, joined) == 1 {
            rest = substr($0, length(joined) + 1)
            $0 = place[rest + 0] substr(rest, index(rest, ":"))
        }
        { print }' "$checked" -
}

echo "Checking $(dirname "${sources[0]#"$root"/}")"
# The report is printed in one piece, so that two batches' reports do not mix.
if ! report=$(cd build && clang-tidy-22 --quiet "$checked" -- "${flags[@]}" 2>&1); then
    locate <<<"$report" >&2
    exit 1
fi
mkdir -p "$passes"
touch "$passes/$key"
