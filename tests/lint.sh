#!/usr/bin/env bash
# Runs clang-tidy and clazy on every C++ file in src and tests, after a debug build.
# Most of their time goes on Qt's headers, so the files are joined into a few, to read those once.
set -euo pipefail

out=build/lint
rm -rf "$out"
mkdir -p "$out"

# The static analyser looks into included sources only from a file named UnifiedSource.
count=0
while read -r file; do
    case $file in
    tests/benchmarks/desk.cpp) group=xlib ;; # whose macros clash with Qt
    src/view/*) group=view ;;
    src/*) group=src ;;
    tests/view/*) group=tests-view ;;
    *) group=tests ;;
    esac
    printf '#define main main%d\n#include "%s" // NOLINT\n#undef main\n' $((++count)) "$PWD/$file" \
        >>"$out/UnifiedSource-$group.cpp"
done < <(find src tests -name '*.cpp' | sort)

qt=$(/usr/lib/qt6/bin/qtpaths --query QT_INSTALL_HEADERS)
{
    printf '%s\n' -std=c++20 -fPIC "-I$PWD/src" "-I$PWD/tests" -DQT_{GUI,WIDGETS}_LIB \
        -D{APP_VERSION,APP_ID,APP_PATH,FIXTURES}='"x"' -isystem"$qt"{,/Qt{Core,Gui,Widgets,Test}}
    find "$PWD/build/debug" -path '*_autogen/include' -printf '-isystem%p\n'
} >"$out/compile_flags.txt"

files=("$out"/*.cpp)
printf '%s\n' "${files[@]}" | xargs -P "$(nproc)" -n 1 clang-tidy --quiet -p "$out"
printf '%s\n' "${files[@]}" | xargs -P "$(nproc)" -n 1 clazy-standalone -p "$out" \
    --checks=level1 --extra-arg=-Werror
