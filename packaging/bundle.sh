# shellcheck shell=bash
# Steps that several packages share.

# write_notices FOLDER takes, on its input, a list of the sources that the libraries came from.
write_notices() {
    mkdir -p "$1"
    cp LICENSE "$1/Tic-Tac-Toe.txt"
    cp packaging/licenses/{LGPL-3,GPL-3}.txt "$1"
    cat packaging/licenses/NOTICE.txt - >"$1/NOTICE.txt"
}

# write_debian_notices FOLDER PACKAGE... is for the static Qt and for those installed packages. It
# also leaves the list that packaging/sources.sh fetches.
write_debian_notices() {
    local folder=$1 package module
    shift
    mkdir -p "$folder"
    # shellcheck disable=SC2016 # dpkg fills these in
    dpkg-query -W -f '${source:Package}=${source:Version}\n' "$@" | sort -u >"$folder/sources.txt"
    for package; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    cp -L /usr/share/common-licenses/{Apache-2.0,GPL-2,LGPL-2.1,MPL-2.0} "$folder" # which they cite
    {
        # shellcheck disable=SC2154 # from qt/cache.sh
        for module in "$qt_cache"/source/qt6-*/; do
            package=$(dpkg-parsechangelog -l "$module/debian/changelog" -S Source)
            cp "$module/debian/copyright" "$folder/$package.txt"
            echo "  $package $(dpkg-parsechangelog -l "$module/debian/changelog" -S Version), from Debian 13"
        done
        sed 's/\(.*\)=\(.*\)/  \1 \2, from Debian 12/' "$folder/sources.txt"
    } | write_notices "$folder"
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
