#!/usr/bin/env bash
# Plays the game under Orca, and prints each step with what Orca then sent to the synthesiser.
# Usage: dbus-run-session listen.sh GAME [OPTION...] <STEPS, on a display with a window manager.
# No other Orca may be running.
#
# A step is a line of xdotool's arguments, or "copy TEXT", and then optionally " => " and a pattern
# that the speech must match; a pattern that starts with ! must not. <cut> is Orca stopping itself.
set -euo pipefail

HOME=$(mktemp -d)
export XDG_RUNTIME_DIR=$HOME GSETTINGS_BACKEND=memory QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
log=$HOME/speech-dispatcher.log
trap 'jobs -p | xargs -r kill -KILL 2>/dev/null || true; rm -rf "$HOME"' EXIT

# At this level the speech server logs each line that it is sent. It needs no sound card.
mkdir -p ~/.config/speech-dispatcher
echo default_driver=null >~/.libao
printf '%s\n' 'LogLevel 5' "LogDir \"$HOME\"" 'AudioOutputMethod "libao"' \
    'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"' >~/.config/speech-dispatcher/speechd.conf

# A text with a line break takes several lines of either log.
speech() {
    sed -nE 's/.*DATA:\|CANCEL.*/<cut>/p; /DATA:\|<speak>/! d
        :join /<\/speak>/! { N; s/\n/ /; b join }
        s/.*DATA:\|//; s/<[^>]*>//g; s/\r//; s/&apos;/\x27/g; p' "$log"
}

braille() {
    sed -nE "/BRAILLE LINE:/! d
        :join /'\$/! { N; s/\n */ /; b join }
        s/.*BRAILLE LINE: +'(.*)'/braille        \1/p" ~/orca.log | uniq
}

# Sets $heard to what was said since the last call, once Orca has had nothing to add for a while.
lines_read=0
listen() {
    local count=-1
    while ((count != $(speech | wc -l))); do
        count=$(speech | wc -l)
        sleep "${1:-1}"
    done
    heard=$(speech | sed -n "$((lines_read + 1)),${count}p" | tr -s ' \n' ' ')
    ((count > lines_read)) || heard=
    lines_read=$count
}

start() {
    "$@" </dev/null >>~/programs.log 2>&1 &
}
start /usr/libexec/at-spi-bus-launcher --launch-immediately
start speech-dispatcher --run-single --timeout 0
sleep 2
start orca --debug-file ~/orca.log
orca=$!
timeout 60 sh -c "until grep -qs 'reader' '$log'; do sleep 0.5; done"
listen 2

status=0
while IFS= read -r line; do
    [[ -z $line || $line == '#'* ]] && continue
    step=${line%% => *}
    # shellcheck disable=SC2086 # a step is several words
    case $step in
    start) start "$@" && sleep 3 ;;
    copy*) start xclip -quiet -selection clipboard <(echo "${step#copy }") ;;
    ctrl+*) xdotool keydown ctrl sleep 0.3 key ${step#ctrl+} sleep 0.1 keyup ctrl ;;
    *) xdotool key --delay 300 $step ;;
    esac
    # On a busy machine Orca lags, so wait a while for the last thing that should be heard.
    awaited=$(awk -F ' => ' '{ for (i = 2; i <= NF; i++) if ($i !~ /^!/) last = $i; print last }' <<<"$line")
    for _ in {1..50}; do
        [[ -z $awaited || $(speech | tail -n "+$((lines_read + 1))" | tr -s ' \n' ' ') =~ $awaited ]] && break
        sleep 0.2
    done
    listen
    printf '%-14s %s\n' "$step" "$heard"
    while [[ $line == *' => '* ]]; do
        line=${line#* => }
        pattern=${line%% => *}
        if [[ $pattern == '!'* ]]; then
            [[ $heard =~ ${pattern#!} ]] || continue
        elif [[ $heard =~ $pattern ]]; then
            continue
        fi
        echo "NOT AS EXPECTED: $pattern"
        status=1
    done
done

# Orca writes its own log out only as it ends.
kill "$orca"
timeout 10 tail --pid="$orca" -f /dev/null || true
braille
exit "$status"
