#!/usr/bin/env bash
# Builds the Windows installer, on Debian.
set -euo pipefail
source packaging/common.sh
source packaging/bundle.sh
source packaging/windows/cross.sh

cross_build --target tictactoe
need nsis
work=$PWD/build/installer
files=$work/files
rm -rf "$work"
cmake --install build/windows --strip --prefix "$files" >/dev/null
copy_runtime "$files"

{
    echo "  qt6-base $(cat "$qt/complete"), from Debian, by packaging/windows/build-qt.sh"
    dpkg-query -W -f "  \${source:Package} \${source:Version}, from Debian\n" \
        qt6-translations-l10n g++-mingw-w64-x86-64-posix mingw-w64-common
} | write_notices "$files/licenses"
cp "$qt/copyright" "$files/licenses/qt6-base.txt"
for package in qt6-translations-l10n gcc-mingw-w64-base mingw-w64-common; do
    cp "/usr/share/doc/$package/copyright" "$files/licenses/$package.txt"
done

# The uninstaller names each file, so that it never removes one that the player put there.
find "$files" -mindepth 1 -depth -type f -printf "Delete \"\$INSTDIR/%P\"\n" \
    -o -printf "RMDir \"\$INSTDIR/%P\"\n" | sed 's|/|\\|g' >"$work/remove.nsh"

version=$(read_name windows version)
installer=$work/tictactoe-$version-windows-x86_64-setup.exe
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DAPP_ID="$(read_name windows app_id)" \
    -DWORK="$work" -DOUTPUT="$installer" packaging/windows/installer.nsi
(($(stat -c %s "$installer") <= 8000000)) || fail "the installer has grown past 8 MB"
publish "$installer"
