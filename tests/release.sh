#!/usr/bin/env bash
# Tries packaging/release.sh on what a workflow with failed jobs would leave.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

touch "$folder"/{tictactoe_9.0_amd64.deb,tictactoe-9.0-linux-{x86_64.tar.gz,sources.tar}}
touch "$folder"/tictactoe-9.0-windows-x86_64{,-setup}.exe{,.sha256} # with no sources
notes=$(packaging/release.sh "$folder" 9.0)

set -x
[[ $notes == *"lacks the Windows installer"*"lacks the macOS disk image"* ]] || exit 1
[[ $notes != *Debian* && $notes != *Linux* ]] || exit 1
[[ $(find "$folder" -name '*.exe' | wc -l) == 0 && $(find "$folder" -type f | wc -l) == 3 ]] || exit 1
if packaging/release.sh "$folder" 9.1; then
    exit 1
fi
