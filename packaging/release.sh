#!/usr/bin/env bash
# release.sh FOLDER VERSION takes out of the folder each package that bundles Qt but has come without
# its sources, and prints the notes for a release of the rest. It fails if nothing is left.
set -euo pipefail
shopt -s nullglob
cd "$1"
version=$2

missing=()
kept=0

# keep TITLE PATTERN [PATTERN OF ITS SOURCES]
keep() {
    if compgen -G "$2" >/dev/null && compgen -G "${3:-$2}" >/dev/null; then
        kept=$((kept + 1))
    else
        find . -maxdepth 1 \( -name "$2" -o -name "$2.sha256" \) -delete
        missing+=("$1")
    fi
}

keep "the Debian package" "tictactoe_${version}_*.deb"
keep "the portable Linux archive" "tictactoe-$version-linux-*.tar.gz" "tictactoe-$version-linux*-sources.tar"
keep "the Windows installer" "tictactoe-$version-windows-*.exe" "tictactoe-$version-*windows-sources.tar"
keep "the macOS disk image" "tictactoe-$version-macos-*.dmg" "tictactoe-$version-macos-sources.tar"

if ((kept == 0)); then
    echo "There is no package of version $version. Does the tag name the version that was built?" >&2
    exit 1
fi
for title in "${missing[@]}"; do
    echo "This release lacks $title, which was not built or did not pass its tests."
    echo
done
echo "CHANGELOG.md says what is new."
