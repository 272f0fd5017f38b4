# shellcheck shell=bash
# Finds the project's root, and builds into build/ under it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
declare -r root

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# build PRESET [TARGET...]
build() {
    local -r preset=$1
    shift
    # Ninja would run two more compilers than there are cores, and each may take a gigabyte.
    cmake -S "$root" --preset "$preset" --log-level WARNING >/dev/null
    cmake --build "$root/build" --parallel "$(nproc)" --target "${@:-all}"
}
