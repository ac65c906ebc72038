#!/usr/bin/env bash
# Builds an archive that holds the game and every library that it loads, except glibc.
set -euo pipefail
source packaging/common.sh
source packaging/bundle.sh

command -v dpkg >/dev/null || fail "build this on Debian or Ubuntu: the notices come from dpkg"
need patchelf
build release
name=tictactoe-$(read_name release version)-linux-$(uname -m)
top=build/portable/$name
rm -rf build/portable
cmake --install build/release --strip --prefix build/portable/usr >/dev/null
mkdir -p "$top"/{lib,share,licenses}
cp build/portable/usr/bin/tictactoe packaging/linux/add-to-menu.sh "$top"
cp -r build/portable/usr/share/{applications,icons} "$top/share"

# No OpenGL plugins: they would load the system's drivers into these older libraries.
query=/usr/lib/qt6/bin/qtpaths
plugin_folder=$($query --query QT_INSTALL_PLUGINS)
plugins=("$plugin_folder"/platforms/libq{xcb,wayland-generic,offscreen}.so
    "$plugin_folder"/platforminputcontexts/libcomposeplatforminputcontextplugin.so
    "$plugin_folder"/wayland-shell-integration/libxdg-shell.so
    "$plugin_folder"/wayland-decoration-client/libbradient.so)
for plugin in "${plugins[@]}"; do
    install -D -m 644 "$plugin" "$top/plugins/${plugin#"$plugin_folder"/}"
done
copy_qt_translations "$($query --query QT_INSTALL_TRANSLATIONS)" "$top/translations"
printf '[Paths]\nPrefix = .\nPlugins = plugins\nTranslations = translations\n' >"$top/qt.conf"

mapfile -t libraries < <(ldd "$top/tictactoe" "${plugins[@]}" | awk '$2 == "=>" { print $3 }' |
    grep -vE '/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv))\.so' | sort -u)
cp -L "${libraries[@]}" "$top/lib"
# Unlike the newer RUNPATH, an RPATH also serves the libraries and plugins that the game loads.
# shellcheck disable=SC2016 # $ORIGIN is for the loader
patchelf --force-rpath --set-rpath '$ORIGIN/lib' "$top/tictactoe"

# dpkg may know a file under /lib or under /usr/lib.
mapfile -t packages < <(for file in "${libraries[@]}" "${plugins[@]}"; do
    dpkg -S "*/${file#*/lib/}" | cut -d: -f1
done | sort -u)
packages+=(qt6-translations-l10n)
for package in "${packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$top/licenses/$package.txt"
done
cp -rL /usr/share/common-licenses "$top/licenses" # which those notices refer to
system=$(sed -n 's/^PRETTY_NAME=//p' /etc/os-release)
dpkg-query -W -f "  \${source:Package} \${source:Version}, from $system\n" "${packages[@]}" |
    sort -u | write_notices "$top/licenses"

glibc=$(objdump -T "$top/tictactoe" "$top"/lib/* "${plugins[@]}" | grep -oP 'GLIBC_\K[0-9.]+' |
    sort -uV | tail -n 1)
cat >"$top/README.txt" <<END
Run tictactoe to play. It needs glibc $glibc or later, and X11 or Wayland.
Run add-to-menu.sh to put it in the applications menu; Wayland also finds its icon that way.

tictactoe를 실행하면 게임이 시작됩니다. glibc $glibc 이상과 X11 또는 Wayland가 필요합니다.
add-to-menu.sh를 실행하면 프로그램 메뉴에 등록되고, Wayland에서도 아이콘이 표시됩니다.
END

tar -C build/portable --owner=0 --group=0 -czf "$top.tar.gz" "$name"
publish "$top.tar.gz"
echo "It needs glibc $glibc or later."
