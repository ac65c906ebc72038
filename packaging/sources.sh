#!/usr/bin/env bash
# Gathers the exact source of the portable and Windows packages that were last built here: the
# game's, Qt's and each bundled library's.
set -euo pipefail
source packaging/common.sh
source packaging/bundle.sh
source packaging/qt/cache.sh

lists=(build/portable/archive/*/licenses/sources.txt build/installer/files/licenses/sources.txt)
ls "${lists[@]}" >/dev/null || fail "first run ./dev package portable windows"
need git
name=tictactoe-$(read_name portable version)-linux-and-windows-sources
top=build/sources/$name
rm -rf build/sources
mkdir -p "$top"/{qt,libraries}
git -c safe.directory="$PWD" archive --prefix=tictactoe/ --output="$top/tictactoe.tar.gz" HEAD
cp "$qt_cache"/source/*.{dsc,xz} "$top/qt"
mapfile -t libraries < <(sort -u "${lists[@]}")
(cd "$top/libraries" && private_apt bookworm -qq source --download-only --only-source "${libraries[@]}") ||
    fail "some source was not fetched; Debian keeps only that of current versions, so try upgrading"
tar -C build/sources --owner=0 --group=0 -cf "$top.tar" "$name"
publish "$top.tar"
