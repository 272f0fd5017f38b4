#!/usr/bin/env bash
# From the files of the .deb alone, the editor opens the showcase, the command line exports it, and
# the reference game plays it to the hash that the project gives.
set -euo pipefail

declare -r build=$1
scratch=$(mktemp --directory)
declare -r scratch
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch

cpack --config "$build/CPackConfig.cmake" -B "$scratch"
for needed in libqt63drender6 libbullet libsdl2 libgl1-mesa-dri; do
    dpkg-deb --field slimewright_*.deb Depends | grep --quiet "$needed"
done
dpkg-deb --extract slimewright_*.deb .

desktop-file-validate usr/share/applications/slimewright.desktop
type=$(sed -n 's/^MimeType=\(.*\);/\1/p' usr/share/applications/slimewright.desktop)
grep --quiet "type=\"$type\"" usr/share/mime/packages/slimewright.xml
ls usr/share/icons/hicolor/scalable/apps/slimewright.svg usr/share/doc/slimewright/copyright \
    usr/include/slimewright/game_data.h

declare -r showcase=usr/share/slimewright/projects/showcase
usr/bin/slimewright "$showcase/project.slimewright" --screenshot editor.png
test -s editor.png
usr/bin/slimewright-cli export "$showcase" --target runtime --out export
test -s export/hints/key.png
"$build/bin/slimewright-cli" replay "$showcase" market-complete --json | grep '"hash"' | tr -d , >expected
usr/bin/slimewright-play export --replay market-complete --json | grep '"hash"' | diff expected -
