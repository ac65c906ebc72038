#!/usr/bin/env bash
# Takes the pictures of the README and of these pages, by playing the real game on a display of its
# own. Run it after any change to the look.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh

if [[ -z ${ON_OWN_DISPLAY:-} ]]; then
    need xvfb xauth xdotool xclip openbox imagemagick pngquant ffmpeg gifsicle fonts-inter procps
    build release
    exec env ON_OWN_DISPLAY=1 xvfb-run --auto-servernum --server-args='-screen 0 1600x1100x24 -noreset' "$0"
fi

game=$PWD/build/release/bin/tictactoe
scratch=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config FONTCONFIG_FILE=$scratch/fonts.conf
export QT_QPA_PLATFORM=xcb DBUS_SESSION_BUS_ADDRESS=disabled: LC_ALL=C.UTF-8
cat >"$FONTCONFIG_FILE" <<'END'
<fontconfig>
  <match><test name="family" qual="first"><string>Sans Serif</string></test>
    <edit name="family" mode="assign" binding="strong"><string>Inter</string></edit></match>
  <match><test name="family" qual="first"><string>DejaVu Sans</string></test>
    <edit name="family" mode="assign" binding="strong"><string>Inter</string></edit></match>
  <include>/etc/fonts/fonts.conf</include>
</fontconfig>
END
openbox >/dev/null 2>&1 &
sleep 1

# start THEME PASSED-LESSONS [OPTION...] opens the game for Mina, who has two stars.
start() {
    local lesson
    rm -rf "$XDG_DATA_HOME" "$XDG_CONFIG_HOME"
    mkdir -p "$XDG_DATA_HOME/tictactoe" "$XDG_CONFIG_HOME/tictactoe"
    printf '[General]\nsound=false\ntheme=%s\n' "$1" >"$XDG_CONFIG_HOME/tictactoe/preferences.ini"
    {
        echo '{"version": 6, "records": ['
        for lesson in $2; do
            echo "{\"id\":\"mina-$lesson\",\"kind\":\"pass\",\"rev\":1},"
        done
        [[ -z $2 ]] || echo '{"id":"begun","kind":"run","rev":1,"player":"mina","lesson":"win"},'
        echo '{"id":"mina","kind":"player","rev":1,"name":"Mina"},'
        echo '{"id":"next","kind":"start","rev":1,"left":"mina"},'
        echo '"game a 1 2026-12-01T10:00:00Z mina beginner 14253 c",'
        echo '"game b 1 2026-12-01T10:05:00Z mina easy 14253 d"]}'
    } >"$XDG_DATA_HOME/tictactoe/save.json"
    "$game" --seed 1 "${@:3}" &
    window=$(xdotool search --sync --onlyvisible --pid $! | tail -n 1)
    xdotool mousemove 0 0 windowactivate --sync "$window" sleep 1
}

quit() {
    xdotool key ctrl+q sleep 0.5
}

keys() {
    xdotool key --delay 700 "$@"
}

# click X Y moves the pointer there, in the window's own pixels, and clicks.
click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.35 click 1 sleep 0.75
}

click_cells() {
    local cell
    for cell; do
        click $((88 + 133 * ((cell - 1) % 3))) $((240 + 133 * ((cell - 1) / 3)))
    done
}

# still NAME. A click on the status bar hides the outline of the focus.
still() {
    eval "$(xdotool getwindowgeometry --shell "$window")"
    xdotool mousemove --window "$window" $((WIDTH / 2)) $((HEIGHT - 5)) click 1 sleep 0.15
    import -window "$window" "$scratch/$1.png"
}

# sheet FILE NAME... puts those stills side by side.
sheet() {
    local names=("${@:2}")
    (cd "$scratch" && montage "${names[@]/%/.png}" -tile x1 -geometry +8+8 -background '#8b8fa8' png:-) |
        pngquant --strip --quality 80-98 - >"docs/$1"
}

# Mina picks the fox, and beats it with a fork.
start light ''
ffmpeg -loglevel error -f x11grab -framerate 20 -window_id "$window" -t 11.5 -i "$DISPLAY" -vf \
    'split[a][b];[a]palettegen=max_colors=160[p];[b][p]paletteuse=dither=none' "$scratch/game.gif" &
recorder=$!
sleep 1
click 258 55
click_cells 1 9 3 6
xdotool mousemove 0 0
wait "$recorder"
gifsicle -O3 --lossy=20 "$scratch/game.gif" -o docs/game.gif
still star
quit

start dark '' --opponent hard --lang de
keys 5 ctrl+i
still hint
quit

start light 'win' --lang ko
keys ctrl+l Return
still lesson
quit

start dark 'win block centre side corner proof' --lang es
keys ctrl+l
still practice
quit
sheet screenshot.png star hint lesson practice

start light 'win block centre'
keys ctrl+l
still map
keys Return Return Return
still example
keys alt+c f 5
still test
quit
start light 'win block centre side corner proof'
keys alt+c f
still medal
quit
sheet course.png map example test medal

for language in en ko; do
    start light '' --lang "$language"
    xdotool windowsize --sync "$window" 1366 768
    keys alt+h w 1 2 4 3 6 5 8 9 7
    for _ in 1 2 3 4 5 6; do
        click 1290 690 # Step, as far as the left column
    done
    sleep 1
    still works
    quit
    if [[ $language == en ]]; then sheet how-it-works.png works; else sheet how-it-works.ko.png works; fi
done
