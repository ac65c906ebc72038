# shellcheck shell=bash
# A private display, and a player who uses it.

# expect CLAIM COMMAND... stops the run unless the command succeeds.
expect() {
    "${@:2}" || fail "not true: $1"
    echo "ok: $1"
}

# eventually COMMAND... tries for half a minute.
eventually() {
    local deadline=$((SECONDS + 30))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || return 1
        sleep 0.1
    done
}

clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf --one-file-system "$scratch"
}

# Also sets $scratch to a folder that lasts as long as the display does.
start_display() {
    scratch=$(mktemp -d)
    trap clean_up EXIT
    need xvfb xdotool x11-utils openbox jq procps # with no kill program, cleaning up would hang
    Xvfb -displayfd 3 -screen 0 1280x1024x24 3>"$scratch/display" 2>/dev/null &
    eventually test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    unset WAYLAND_DISPLAY QT_QPA_PLATFORM XDG_DATA_HOME XDG_CONFIG_HOME
    HOME=$scratch openbox >/dev/null 2>&1 &
    eventually sh -c 'xprop -root _NET_SUPPORTING_WM_CHECK | grep -q "window id"'
}

# Sets $window.
wait_for_game() {
    local search=(xdotool search --onlyvisible --name '^(Tic-Tac-Toe|틱택토)$')
    expect "the window opens" eventually "${search[@]}"
    window=$("${search[@]}" | tail -n 1)
    xdotool windowactivate --sync "$window"
    sleep 1
}

# win_by_clicks SAVED_FILE plays X along the top row, and reads the result from the game's own file.
win_by_clicks() {
    local cell WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$window" | grep -E '^(WIDTH|HEIGHT)=')"
    for cell in 0 3 1 4 2; do
        xdotool mousemove --window "$window" $((WIDTH * (20 + cell % 3 * 30) / 100)) \
            $((HEIGHT * (30 + (cell > 2) * 18) / 100)) click 1 sleep 0.2
    done
    expect "five clicks win for X" \
        eventually jq -e '[.records[] | strings | split(" ")[6]] == ["14253"]' "$1"
}

# window_is dark|light goes by the mean of its pixels.
window_is() {
    local mean
    mean=$(xwd -silent -id "$window" | xwdtopnm -quiet | pamsumm -mean -normalize -brief)
    [[ -n $mean && $1 == $(awk -v mean="$mean" 'BEGIN { print (mean < 0.4 ? "dark" : "light") }') ]]
}

# quit_game PID
quit_game() {
    xdotool key ctrl+q
    expect "the game quits cleanly" wait "$1"
}
