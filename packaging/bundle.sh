# shellcheck shell=bash
# Steps that several packages share.

# write_notices FOLDER takes, on its input, a list of the sources that the libraries came from.
write_notices() {
    mkdir -p "$1"
    cp LICENSE "$1/Tic-Tac-Toe.txt"
    cp packaging/licenses/{LGPL-3,GPL-3}.txt "$1"
    cat packaging/licenses/NOTICE.txt - >"$1/NOTICE.txt"
}

# copy_qt_translations FROM TO takes Qt's own words for each language that the game has.
copy_qt_translations() {
    local file
    mkdir -p "$2"
    for file in resources/translations/*.ts; do
        file=${file##*/tictactoe_}
        cp "$1/qtbase_${file%.ts}.qm" "$2"
    done
}

# publish FILE moves a finished package to dist/ and writes its checksum beside it.
publish() {
    local name=${1##*/} sum=(sha256sum)
    command -v sha256sum >/dev/null || sum=(shasum -a 256)
    mkdir -p dist
    mv "$1" dist/
    (cd dist && "${sum[@]}" "$name" >"$name.sha256")
    echo "Wrote dist/$name"
}

# read_name PRESET version|app_id
read_name() {
    sed -n "s/^$2=//p" "build/$1/names.txt"
}
