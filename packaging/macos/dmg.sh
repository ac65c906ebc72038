#!/usr/bin/env bash
# Builds the disk image, on a Mac, with Homebrew's Qt.
set -euo pipefail
source packaging/common.sh
source packaging/bundle.sh

[[ $(uname) == Darwin ]] || fail "the macOS package can only be built on a Mac"
command -v brew >/dev/null || fail "install Homebrew first: it provides Qt"
for formula in cmake ninja qt; do
    brew list "$formula" >/dev/null 2>&1 || brew install "$formula"
done
CMAKE_PREFIX_PATH=$(brew --prefix)
export CMAKE_PREFIX_PATH
qt_version=$(qtpaths --qt-version)
(($(cut -d. -f2 <<<"$qt_version") >= 8)) || fail "VoiceOver needs Qt 6.8; this is $qt_version"

build release
disk=build/dmg
app=$disk/Tic-Tac-Toe.app
resources=$app/Contents/Resources
rm -rf "$disk"
cmake --install build/release --prefix "$disk"
mv "$disk/tictactoe.app" "$app"

macdeployqt "$app" -libpath="$CMAKE_PREFIX_PATH/lib"
copy_qt_translations "$(qtpaths --query QT_INSTALL_TRANSLATIONS)" "$resources/translations"
printf '[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n' >"$resources/qt.conf"

# macdeployqt also copies the libraries that Homebrew's Qt uses.
formulae="qt $(brew deps --installed qt)"
for formula in $formulae; do
    mkdir -p "$resources/licenses/$formula"
    find "$CMAKE_PREFIX_PATH/opt/$formula/" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copying*' \
        -o -name 'sbom*' \) -exec cp -R {} "$resources/licenses/$formula" \;
    echo "  $(brew list --versions "$formula"), from Homebrew"
done | write_notices "$resources/licenses"

# Sign last: macOS calls an app damaged if anything in it changes afterwards.
codesign --force --deep --sign - "$app"
codesign --verify --deep --strict "$app"

ln -s /Applications "$disk/Applications"
image=build/tictactoe-$(read_name release version)-macos-$(uname -m).dmg
hdiutil create -volname Tic-Tac-Toe -srcfolder "$disk" -format UDZO -ov "$image"
publish "$image"
