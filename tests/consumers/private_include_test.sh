#!/usr/bin/env bash
# The build's check of includes fails if the reference game reaches a private header of model/ or
# physics/, whether by itself or through a drawing widget's header.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp --directory)
declare -r root scratch build=$1
trap 'rm -rf "$scratch"' EXIT
cp -r "$root"/{app,cmake,model,physics,widgets} "$scratch"
sed "s|$root/|$scratch/|g" "$build/layers.cmake" >"$scratch/layers.cmake"

# refused FILE LINE
refused() {
    local -r file=$1 line=$2
    echo "$line" >>"$scratch/$file"
    if cmake -P "$scratch/layers.cmake" 2>"$scratch/log"; then
        echo "$file may have the line: $line" >&2
        exit 1
    fi
    tr -s ' \n' ' ' <"$scratch/log" | grep --quiet "the reference game may reach only public headers"
    cp "$root/$file" "$scratch/$file"
}

cmake -P "$scratch/layers.cmake"
refused app/player/main.cpp '#include "model/project/project.h"'
refused app/player/game/game_window.h '#include <physics/session/session.h>'
refused widgets/render/game/game_view.h '#include "physics/api/game_session.h"'
