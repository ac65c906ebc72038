# shellcheck shell=bash disable=SC2154 # $qt_cache comes from qt/cache.sh
# What each package's upgrade from the latest release must keep.

released=17be05b # the commit of that release

# build_released KIND PATTERN sets $released_package, and builds it unless it is in the cache.
build_released() {
    local copy=${qt_cache%/*}/release-$released
    if ! compgen -G "$copy/dist/$2" >/dev/null; then
        mkdir -p "$copy"
        git archive "$released" | tar -x -C "$copy"
        "$copy/dev" package "$1"
    fi
    # shellcheck disable=SC2034 # for the caller
    released_package=$(compgen -G "$copy/dist/$2")
}

# play_released SAVED_FILE COMMAND... leaves names, a guest, stars, a medal, and a game and a test in progress.
play_released() {
    mkdir -p "$(dirname "$1")"
    rm -f "$(dirname "$1")/session.json"
    jq '.names = {first: "Junho", second: "Mina"} | .new = []
        | .game += {opponent: "human", player: "x", side: "x", moves: [5]}
        | .learners[1].course.lessons.proof = {missed: false, next: [], passed: true}' \
        tests/fixtures/save-v4.json >"$1"
    "${@:2}" &
    local game=$!
    wait_for_game
    xdotool key 1
    quit_game "$game"
    # shellcheck disable=SC2016 # these are jq's variables
    expect "the released game has saved a game and a test in progress, and a medal" jq -e '
        [.records[] | objects] as $all
        | .version == 6
        and any($all[]; .kind == "open" and .moves == "51")
        and any($all[]; .kind == "run" and .test.moves == "951")
        and any($all[]; .id | endswith("-proof"))' "$1"
}

# Each row is a name, games, stars, two counts of lessons, and the medal.
progress_is_whole() {
    [[ $(xclip -out -selection clipboard | tail -n +2 | tr -d '\r' | tr '\t\n' ', ') == \
        'Junho,7,0,0,0, Mina,31,1,0,0,Yes Guest,15,1,0,0, ' ]]
}

# play_upgraded SAVED_FILE COMMAND...
play_upgraded() {
    need xclip
    "${@:2}" &
    local game=$!
    wait_for_game
    xdotool key --delay 200 4 2 6
    xdotool key --delay 600 ctrl+u Tab Tab space # Copy Progress, in Players
    expect "Players shows the names, the guest, the stars and the medal" eventually progress_is_whole
    quit_game "$game"
    # shellcheck disable=SC2016 # these are jq's variables
    expect "the new game has the names, the scores, the test and the medal, and finishes the game in progress" jq -e '
        [.records[] | objects] as $all
        | ($all[] | select(.name == "Mina").id) as $mina
        | ($all[] | select(.name == "Junho").id) as $junho
        | .version == 7
        and any($all[]; .kind == "run" and .player == $mina and .test.moves == "951")
        and any($all[]; .kind == "pass" and .player == $mina and .lesson == "proof")
        and ([$all[] | select(.kind == "tally") | .wins + .losses + .draws] | sort) == [6, 15, 24]
        and [.records[] | strings | split(" ")[4:7]] == [[$junho, $mina, "51426"]]' "$1"
}
