# shellcheck shell=bash
# Where the packages' Qt is kept, and how the game is built with it.

qt_cache=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe/qt-6.8

# debian_mirror LABEL prints the address at which this system reaches Debian or Debian-Security.
debian_mirror() {
    # shellcheck disable=SC2016 # apt fills this in
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Label: $1" | sort -u | sed -n 1p
}

# private_apt SUITE ARGUMENT... runs apt-get on lists of its own, and leaves the system's alone.
private_apt() {
    local state=$qt_cache/apt/$1 mirror security
    mirror=$(debian_mirror Debian)
    [[ -n $mirror ]] || fail "this needs Debian 12, with apt's lists up to date"
    mkdir -p "$state/lists/partial"
    security=$(debian_mirror Debian-Security)
    printf '%s\n' {deb,deb-src}" $mirror $1"{,-updates}" main" >"$state/sources.list"
    if [[ -n $security ]]; then
        printf '%s\n' {deb,deb-src}" $security $1-security main" >>"$state/sources.list"
    fi
    local apt=(apt-get -o "Dir::Etc::sourcelist=$state/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" -qq update
    "${apt[@]}" "${@:2}"
}

# static_build portable|windows [OPTION FOR cmake --build...] builds into build/ under that name.
static_build() {
    local system=$1 options=()
    need_build_tools
    if [[ $1 == portable ]]; then
        system=linux
        # Unlike the newer RUNPATH, an RPATH also serves the libraries that those in lib/ load.
        # shellcheck disable=SC2016 # $ORIGIN is for the loader
        options=(-DCMAKE_BUILD_RPATH='$ORIGIN/lib' -DCMAKE_EXE_LINKER_FLAGS="-s -static-libstdc++ \
            -static-libgcc -Wl,--gc-sections,--as-needed,--disable-new-dtags")
        # Debian 12's expat, which fontconfig uses, takes one function from glibc 2.36. Linked in,
        # it can take that from libbsd.
        need libbsd-dev
        options+=(-DFontconfig_LIBRARY="/usr/lib/$(gcc -dumpmachine)/libfontconfig.a"
            -DCMAKE_CXX_STANDARD_LIBRARIES="-l:libexpat.a -lfreetype -lbsd")
    else
        options=(--toolchain "$PWD/packaging/qt/mingw.cmake" -DQT_HOST_PATH="$qt_cache/linux"
            -DCMAKE_FIND_ROOT_PATH="$qt_cache/windows" -DNOTICES="$PWD/build/windows/notices.txt"
            -DCMAKE_EXE_LINKER_FLAGS="-s -static -fstack-protector-strong -Wl,--gc-sections")
    fi
    packaging/qt/build.sh "$system"
    # Debian's patches turn the import of plugins off. The system's own lrelease serves any Qt 6.
    cmake -S . -B "build/$1" -G Ninja --log-level=WARNING "${options[@]}" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS=-ffunction-sections \
        -DQt6_DIR="$qt_cache/$system/lib/cmake/Qt6" -DCMAKE_PREFIX_PATH="$qt_cache/$system" \
        -DQT_SKIP_AUTO_PLUGIN_INCLUSION=OFF -DQT_NO_PACKAGE_VERSION_CHECK=TRUE \
        -DQT_NO_PACKAGE_VERSION_INCOMPATIBLE_WARNING=TRUE \
        -DQt6LinguistTools_DIR="/usr/lib/$(gcc -dumpmachine)/cmake/Qt6LinguistTools" >/dev/null
    cmake --build "build/$1" "${@:2}"
}
