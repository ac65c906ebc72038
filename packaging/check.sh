#!/usr/bin/env bash
# Builds the packages and tries them as a player would. With no argument, it runs every check.
#
#   unpacked   the .deb passes its validators, and the game plays from its unpacked contents
#   portable   the archive plays in a fresh Debian 12 and 13, and starts under Wayland   (needs root)
#   deb        apt installs it there, its desktop entry plays, and it goes cleanly       (needs root)
#   upgrade    there, both keep all that the latest release has saved                    (needs root)
#   desktop    there, both follow a dark GNOME, type by ibus and fcitx5, speak by Orca  (needs root)
#   source     ./dev test and ./dev play work in a fresh Debian 12, from a git clone     (needs root)
#   static     the tests pass on the portable archive's Qt
#   current    the tests pass on the newest Qt that conda-forge has              (needs micromamba)
#   windows    under Wine: the tests, the lone program, the installer, and an upgrade
#   clang      a current Clang compiles the code for Apple silicon               (needs micromamba)
#   macos      the plist, the icon and the workflow                              (needs micromamba)
set -euo pipefail
source packaging/common.sh
source packaging/bundle.sh
source packaging/qt/cache.sh
source packaging/checks/desktop.sh
source packaging/checks/linux.sh
source packaging/checks/upgrade.sh
source packaging/checks/wine.sh

check_static() {
    static_build portable
    expect "the tests pass" ctest --test-dir build/portable --parallel "$(nproc)" --output-on-failure
}

# from_conda_forge FOLDER PACKAGE is for programs of which Debian 12 has no current version.
from_conda_forge() {
    command -v micromamba >/dev/null || fail "put micromamba on the PATH; Debian 12 has no package"
    [[ -d $1/conda-meta ]] ||
        micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2"
}

# Zig is a Clang that brings libc++ and the C headers of macOS along, but none of its frameworks.
# So the one header that the game needs of those has a stand-in.
check_clang() {
    build debug --target all # the sources include what uic writes
    from_conda_forge "$PWD/build/zig" zig
    local qt layer flags=(-std=c++20 -Wall -Wextra -Wpedantic -Wshadow -Werror -Isrc -Itests
        -I"$scratch" -isystem build/debug/src/view -isystem packaging/checks/stand-ins
        -DQT_{GUI,WIDGETS}_LIB -D{APP_VERSION,APP_ID,APP_PATH,FIXTURES,SOURCES,CTEST,BUILD_FOLDER,BUILD_TYPE}'="x"')
    from_conda_forge "$PWD/build/current-qt" qt6-main # a Mac needs a newer Qt than Debian's
    qt=$(build/current-qt/bin/qmake6 -query QT_INSTALL_HEADERS)
    flags+=(-isystem"$qt"{,/Qt{Core,Gui,Widgets,Test}})
    # What moc wrote is for Linux, so empty files stand in for it.
    grep -rhoP '#include "\K\w+\.moc' src tests | (cd "$scratch" && xargs touch)
    mapfile -t -O "${#flags[@]}" flags < <(find build/debug -path '*_autogen/include' -printf '-isystem%p\n')
    for layer in src tests; do
        # Left out is what a Mac does not build.
        find "$PWD/$layer" -name '*.cpp' | sort |
            grep -vE '/(tst_desktop|kills)\.cpp|/(benchmarks|layers)/' |
            sed 's/.*/#include "&"/' >"$scratch/$layer.cpp"
        expect "$layer compiles for Apple silicon" env ZIG_GLOBAL_CACHE_DIR="$scratch/zig" \
            build/zig/bin/zig c++ -target aarch64-macos "${flags[@]}" -c "$scratch/$layer.cpp" -o "$scratch/$layer.o"
    done
}

check_current() {
    need_build_tools
    local qt=$PWD/build/current-qt
    from_conda_forge "$qt" qt6-main
    # That Qt needs the C++ library that comes with it.
    cmake --preset debug -B build/current --log-level=WARNING \
        -DCMAKE_CXX_FLAGS_DEBUG= -DCMAKE_PREFIX_PATH="$qt" \
        -DCMAKE_EXE_LINKER_FLAGS="-L$qt/lib -Wl,-rpath,$qt/lib"
    cmake --build build/current
    expect "the tests pass on Qt $("$qt/bin/qmake6" -query QT_VERSION)" \
        ctest --test-dir build/current --parallel "$(nproc)" --output-on-failure
}

check_macos() {
    need libplist-utils icnsutils
    build release
    local plist=build/release/src/Info.plist
    plistutil -i "$plist" -f bin | plistutil -f xml >"$scratch/parsed"
    expect "the plist parses, and has the id" grep -q "$(read_name release app_id)" "$scratch/parsed"
    icns2png -l "resources/icons/$(grep -o '[a-z]*\.icns' "$scratch/parsed")" >"$scratch/icons"
    expect "the icon that it names goes up to 512 pixels" grep -q 512x512 "$scratch/icons"
    from_conda_forge "$PWD/build/actionlint" actionlint
    expect "actionlint accepts the workflow" build/actionlint/bin/actionlint
}

(($#)) || set -- unpacked portable deb upgrade desktop source static current clang windows macos
for kind; do
    declare -F "check_$kind" >/dev/null || fail "there is no '$kind' check; see the top of $0"
done
start_display
for kind; do
    echo "== $kind"
    "check_$kind"
done
