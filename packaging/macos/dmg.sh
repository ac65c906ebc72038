#!/usr/bin/env bash
# Builds the disk image, on a Mac, with Qt's own build. Homebrew's runs only on the macOS and the
# processor that it was made for, and brings along the virtual keyboard, which is GPL-only.
set -euo pipefail
source packaging/common.sh
source packaging/bundle.sh

qt_version=6.8.3
oldest_macos=12.0 # that of this Qt
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe/macos
qt=$cache/$qt_version/macos

[[ $(uname) == Darwin ]] || fail "the macOS package can only be built on a Mac"
for tool in cmake ninja; do
    command -v "$tool" >/dev/null || brew install "$tool"
done
if [[ ! -x $qt/bin/macdeployqt ]]; then
    python3 -m venv "$cache/aqt"
    "$cache/aqt/bin/pip" install aqtinstall
    (cd "$cache" && aqt/bin/aqt install-qt mac desktop "$qt_version" clang_64 \
        --archives qtbase qttools qttranslations)
fi

cmake --preset release -B build/macos -DCMAKE_PREFIX_PATH="$qt" -DBUILD_TESTING=ON \
    -DCMAKE_OSX_ARCHITECTURES='x86_64;arm64' -DCMAKE_OSX_DEPLOYMENT_TARGET="$oldest_macos"
cmake --build build/macos
ctest --test-dir build/macos --parallel 3 --output-on-failure
name=build/tictactoe-$(read_name macos version)-macos
disk=build/dmg
app=$disk/Tic-Tac-Toe.app
resources=$app/Contents/Resources
rm -rf "$disk"
cmake --install build/macos --prefix "$disk"
mv "$disk/tictactoe.app" "$app"

# macdeployqt copies every plugin that it finds, and the game uses two.
"$qt/bin/macdeployqt" "$app"
find "$app/Contents/PlugIns" -type f ! -name libqcocoa.dylib ! -name libqmacstyle.dylib -delete
find "$app/Contents/PlugIns" -type d -empty -delete
lipo "$app/Contents/MacOS/tictactoe" -verify_arch x86_64 arm64

mkdir -p "$resources/translations"
for file in resources/translations/*.ts; do
    file=${file##*/tictactoe_}
    cp "$qt/translations/qtbase_${file%.ts}.qm" "$resources/translations" || true # Qt lacks some
done
printf '[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n' >"$resources/qt.conf"

# Qt's source holds each library that this build of it bundles.
sources=$cache/source-$qt_version
for module in qtbase qttranslations; do
    file=$module-everywhere-src-$qt_version.tar.xz
    curl --fail --location --retry 3 --create-dirs --output "$sources/$file" \
        "https://download.qt.io/archive/qt/${qt_version%.*}/$qt_version/submodules/$file"
done
git archive --prefix=tictactoe/ --output="$sources/tictactoe.tar.gz" HEAD
tar -C "$sources" -cf "$name-sources.tar" .
echo "  qtbase and qttranslations $qt_version, as built by The Qt Company" |
    write_notices "$resources/licenses"
# The texts have names such as LICENCE, COCOA_LICENSE.txt and ijg-license.txt.
tar -C "$resources/licenses" -xf "$sources"/qtbase-*.tar.xz '*/LICENSES/*' \
    '*/src/*/qt_attribution.json' '*/src/*LICEN[CS]E*' '*/src/*license*' '*/src/*COPYING*'

# Sign last: macOS calls an app damaged if anything in it changes afterwards.
codesign --force --deep --sign - "$app"
codesign --verify --deep --strict "$app"

# An app that lacks a framework or a plugin ends at once.
CFFIXED_USER_HOME=$(mktemp -d) "$app/Contents/MacOS/tictactoe" &
sleep 5
kill $! || fail "the finished app does not start"
wait $! || true

ln -s /Applications "$disk/Applications"
# On a busy machine, hdiutil sometimes fails with "Resource busy".
for try in 1 2 3 4 5; do
    hdiutil create -volname Tic-Tac-Toe -srcfolder "$disk" -format UDZO -ov "$name-universal.dmg" && break
    ((try < 5)) || fail "hdiutil failed five times"
    sleep $((try * 5))
done
publish "$name-universal.dmg"
publish "$name-sources.tar"
