#!/usr/bin/env bash
# After a debug build: checks who owns each form, which way includes run, and that every file
# compiles alone. Then it runs clang-tidy and clazy on src and tests. Most of their time goes on
# Qt's headers, so for them the files are joined into a few, to read those once.
set -euo pipefail

refuse() {
    echo "lint: $*" >&2
    exit 1
}

for form in ui/*.ui; do
    owners=$(grep -rlF "\"ui_$(basename "$form" .ui).h" src tests || true)
    [[ $(wc -w <<<"$owners") == 1 && $owners == *.cpp ]] ||
        refuse "$form must be included by exactly one .cpp file, not by: $owners"
done
# That one file searches only among what Qt itself holds.
! grep -rnE 'findChild(ren)?<' src --exclude=language.cpp || refuse "ask a widget's owner for it"
cmake -DSOURCES=src -P tests/layers/check.cmake

out=build/lint
rm -rf "$out"
mkdir -p "$out"

# The static analyser looks into included sources only from a file named UnifiedSource.
count=0
while read -r file; do
    case $file in
    tests/benchmarks/desk.cpp) group=xlib ;; # whose macros clash with Qt
    src/* | packaging/*) group=src ;;
    *) group=tests ;;
    esac
    printf '#define main main%d\n#include "%s" // NOLINT\n#undef main\n' $((++count)) "$PWD/$file" \
        >>"$out/UnifiedSource-$group.cpp"
done < <(find src docs packaging tests -name '*.cpp' -not -path 'tests/layers/*' | sort)

qt=$(/usr/lib/qt6/bin/qtpaths --query QT_INSTALL_HEADERS)
{
    printf '%s\n' -std=c++20 -fPIC "-I$PWD/src" "-I$PWD/tests" -DQT_{GUI,WIDGETS}_LIB \
        -D{APP_VERSION,APP_ID,APP_PATH,FIXTURES,SOURCES,CTEST,BUILD_FOLDER,BUILD_TYPE}='"x"' -isystem"$qt"{,/Qt{Core,DBus,Gui,Widgets,Test}}
    echo "-isystem$PWD/build/debug/src/view" # the forms' headers
    find "$PWD/build/debug" -path '*_autogen/include' -printf '-isystem%p\n'
} >"$out/compile_flags.txt"

mapfile -t flags <"$out/compile_flags.txt"

# The build joins files, and so would hide an include that one of them lacks. A header is tried by
# the source of its name, which includes it first, or else by itself.
while read -r file; do
    [[ $file == *.h && -f ${file%.h}.cpp ]] || echo "$file"
done < <(find src tests \( -name '*.cpp' -o -name '*.h' \) -not -path 'tests/layers/*') |
    xargs -P "$(nproc)" -n 4 clang++ -fsyntax-only -w -x c++ "${flags[@]}" ||
    refuse "a file does not compile alone"

# In its deep mode, the analyser spends ten minutes on paths through Qt's own inline code; and in the
# tests, even the shallow one spends a minute in Qt Test's macros.
for file in "$out"/*.cpp; do
    depth=mode=shallow
    [[ $file == *-tests.cpp ]] && depth+=,max-nodes=10000
    echo clang-tidy --quiet -p "$out" --extra-arg={-Xclang,-analyzer-config,-Xclang,"$depth"} "$file"
    echo clazy-standalone -p "$out" --checks=level1 --extra-arg=-Werror "$file"
done | sort | xargs -P "$(nproc)" -L 1 env
