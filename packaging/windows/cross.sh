# shellcheck shell=bash
# Cross-builds for Windows, into build/windows.

# cross_build [OPTION FOR cmake --build...] also sets $qt to the Windows Qt's folder.
cross_build() {
    command -v apt-get >/dev/null || fail "the Windows installer is built on Debian 12"
    need_build_tools
    need g++-mingw-w64-x86-64-posix dpkg-dev
    qt=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe/qt-windows-$(/usr/lib/qt6/bin/qtpaths --qt-version)
    packaging/windows/build-qt.sh "$qt"

    local host_cmake
    host_cmake=/usr/lib/$(gcc -dumpmachine)/cmake
    cmake -S . -B build/windows -G Ninja --toolchain "$PWD/packaging/windows/mingw.cmake" \
        --log-level=WARNING -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_PREFIX_PATH="$qt" -DCMAKE_FIND_ROOT_PATH="$qt" \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host_cmake" \
        -DQt6LinguistTools_DIR="$host_cmake/Qt6LinguistTools"
    cmake --build build/windows "$@"
}

# copy_runtime FOLDER puts there all that the game needs beside it.
copy_runtime() {
    local file
    cp "$qt"/bin/Qt6{Core,Gui,Widgets}.dll "$1"
    for file in platforms/qwindows.dll styles/qwindowsvistastyle.dll; do
        install -D "$qt/plugins/$file" "$1/$file"
    done
    for file in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        cp "$(x86_64-w64-mingw32-g++-posix -print-file-name="$file.dll")" "$1"
    done
    find "$1" -name '*.dll' -exec x86_64-w64-mingw32-strip {} +
    copy_qt_translations /usr/share/qt6/translations "$1/translations"
    printf '[Paths]\nPrefix = .\nPlugins = .\nTranslations = translations\n' >"$1/qt.conf"
}
