#!/usr/bin/env bash
# Builds the static Qt of the portable and Windows packages, unless it is in the cache already.
# Usage: packaging/qt/build.sh linux|windows
set -euo pipefail
source packaging/common.sh
source packaging/qt/cache.sh

# shellcheck disable=SC2191 # these are options, not indices
common=(-G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF -DQT_UNITY_BUILD=ON
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no
    -DINPUT_{pcre,harfbuzz,libpng,doubleconversion}=qt -DINPUT_{openssl,libb2}=no
    -DFEATURE_{sql,network,xml,concurrent,printsupport,vulkan,jpeg,gif,androiddeployqt}=OFF
    -DFEATURE_{pdf,mimetype_database}=OFF
    -DFEATURE_text{odfwriter,markdownreader,markdownwriter}=OFF)

# fetch_source leaves Debian 13's source packages in the cache, both as they came and unpacked.
fetch_source() {
    [[ -d $qt_cache/source ]] && return
    local work=$qt_cache/work/fetch
    rm -rf "$work"
    mkdir -p "$work"/{source,headers}
    (cd "$work/source" && private_apt trixie -qq source qt6-{base,wayland,translations})
    # Debian 12's MinGW has too old a copy of the headers that screen readers need.
    (cd "$work" && private_apt trixie -qq download mingw-w64-common &&
        dpkg-deb --extract mingw-w64-common_*.deb mingw)
    cp "$work"/mingw/usr/share/mingw-w64/include/uiautomation*.h "$work/headers"
    mv "$work/headers" "$work/source"
    mv "$work/source" "$qt_cache"
    rm -rf "$work"
}

# build_module KIND MODULE OPTION... goes on from where an interrupted build stopped.
build_module() {
    local work=$qt_cache/work/$1-$2
    cmake -S "$qt_cache/source/qt6-$2"-*/ -B "$work" -DCMAKE_INSTALL_PREFIX="$qt_cache/$1" \
        "${common[@]}" "${@:3}" --no-warn-unused-cli
    cmake --build "$work"
    cmake --install "$work" >/dev/null
}

build_linux() {
    build_module linux base -DINPUT_dbus=runtime -DFEATURE_{xcb,fontconfig}=ON \
        -DFEATURE_{icu,glib,gtk3,zstd,egl,linuxfb,libinput,evdev,libudev,xlib,xcb_xlib}=OFF \
        -DFEATURE_{graphicsview,mdiarea,wizard}=OFF # which only Windows' own style needs
    build_module linux wayland -DCMAKE_PREFIX_PATH="$qt_cache/linux" -DFEATURE_wayland_server=OFF
}

# Stack clash protection crashes MinGW's GCC 12.
build_windows() {
    CPLUS_INCLUDE_PATH=$qt_cache/source/headers build_module windows base \
        --toolchain "$PWD/packaging/qt/mingw.cmake" -DQT_HOST_PATH="$qt_cache/linux" \
        -DFEATURE_{pkg_config,dbus,tabletevent,stack_clash_protection}=OFF
}

# Qt's own words, in the game's languages.
build_translations() {
    local file name
    mkdir -p "$1"
    for file in resources/translations/*.ts; do
        name=qtbase_${file##*/tictactoe_}
        file=$(compgen -G "$qt_cache/source/qt6-translations-*/translations/$name") || continue
        /usr/lib/qt6/bin/lrelease -silent "$file" -qm "$1/${name%.ts}.qm"
    done
}

kind=${1:?choose linux or windows}
# Linking the game takes these too, so they are needed even if Qt is in the cache.
need_build_tools
need dpkg-dev pkgconf
if [[ $kind == windows ]]; then
    need g++-mingw-w64-x86-64-posix
    "$0" linux # whose tools the cross-build runs
else
    need lib{fontconfig,freetype,sm,ice,dbus-1,atspi2.0,wayland,xkbcommon,xkbcommon-x11}-dev \
        libxcb-{cursor,icccm4,image0,keysyms1,randr0,render-util0,shape0,shm0}-dev \
        libxcb-{sync,util,xfixes0,xkb,xinput}-dev
fi
if [[ ! -e $qt_cache/$kind/complete ]]; then
    echo "Building Qt for $kind in $qt_cache. This happens once, and takes up to half an hour."
    fetch_source
    "build_$kind"
    touch "$qt_cache/$kind/complete"
    rm -rf "$qt_cache/work/$kind"-*
fi
build_translations "$qt_cache/$kind/translations"
