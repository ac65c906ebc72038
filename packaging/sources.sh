#!/usr/bin/env bash
# Gathers the exact source of the portable package, the Windows one, or both, as they were last built
# here: the game's, Qt's and each bundled library's.
set -euo pipefail
source packaging/common.sh
source packaging/bundle.sh
source packaging/qt/cache.sh

lists=()
systems=
if [[ -d build/portable/archive ]]; then
    lists+=(build/portable/archive/*/licenses/sources.txt)
    systems=linux
    version=$(read_name portable version)
fi
if [[ -d build/installer/files ]]; then
    lists+=(build/installer/files/licenses/sources.txt)
    systems+=${systems:+-and-}windows
    version=$(read_name windows version)
fi
[[ $systems ]] || fail "first run ./dev package portable windows, or one of the two"
need git
name=tictactoe-$version-$systems-sources
top=build/sources/$name
rm -rf build/sources
mkdir -p "$top"/{qt,libraries}
git -c safe.directory="$PWD" archive --prefix=tictactoe/ --output="$top/tictactoe.tar.gz" HEAD
cp "$qt_cache"/source/*.{dsc,xz} "$top/qt"
# Debian serves only the source of current versions, so each one is kept once it has been fetched.
mapfile -t libraries < <(sort -u "${lists[@]}")
missing=()
for library in "${libraries[@]}"; do
    kept=$qt_cache/libraries/$library
    if [[ ! -d $kept ]]; then
        mkdir -p "$kept.part"
        (cd "$kept.part" && private_apt bookworm -qq source --download-only --only-source "$library") &&
            mv "$kept.part" "$kept"
    fi
    cp "$kept"/* "$top/libraries" || missing+=("$library")
done
((${#missing[@]} == 0)) ||
    fail "the mirror gave no source for ${missing[*]}; upgrade those and package again, or use a complete mirror"
tar -C build/sources --owner=0 --group=0 -cf "$top.tar" "$name"
publish "$top.tar"
