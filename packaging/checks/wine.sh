# shellcheck shell=bash disable=SC2154 # $scratch and $window come from desktop.sh
# The checks of the Windows build, under Wine.

run_tests_under_wine() {
    static_build windows
    xdotool mousemove 0 0 # or it would hover over a cell
    local test
    for test in $(ctest --test-dir build/windows -N | grep -o 'tst_.*'); do
        # Wine does not pass a test's standard output on.
        wine build/windows/bin/tests.exe "$test" -o "$scratch/test.txt,txt" || fail "$test: $(grep -v ^PASS "$scratch/test.txt")"
        echo "ok: $test: $(grep ^Totals "$scratch/test.txt")"
    done
}

installed_version() {
    wine reg query "$key" /v DisplayVersion 2>/dev/null | tr -d '\r' | awk '/REG_SZ/ { print $NF }'
}

set_light_theme() {
    wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize' \
        /v AppsUseLightTheme /t REG_DWORD /d "$1" /f >/dev/null
}

try_lone_program() {
    mkdir "$scratch/stick"
    cp "$1" "$scratch/stick/game.exe"
    expect "the game opens no console" grep -q 'Windows GUI' <(x86_64-w64-mingw32-objdump -p "$1")
    set_light_theme 0
    wine "$scratch/stick/game.exe" &
    local game=$!
    wait_for_game
    expect "it is dark on a dark Windows" eventually window_is dark
    win_by_clicks "$saved_file"
    quit_game "$game"
    set_light_theme 1
    rm -r "$(dirname "$saved_file")" "$user/AppData/Local/tictactoe"
}

try_upgrade() {
    build_released windows '*-setup.exe'
    expect "the released installer runs" wine "$released_package" /S
    play_released "$saved_file" wine "$folder/tictactoe.exe"
    expect "the new installer runs over it" wine "$1" /S
    expect "it leaves no file of the old one" diff -r -x uninstall.exe build/installer/files "$folder"
    expect "it updates Installed apps" test "$(installed_version)" = "$version"
    play_upgraded "$saved_file" wine "$folder/tictactoe.exe"
}

check_windows() {
    packaging/windows/installer.sh
    need wine wine64 x11-apps netpbm
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    export LANG=C.UTF-8
    wineboot --init 2>/dev/null
    run_tests_under_wine

    local version name key user
    version=$(read_name windows version)
    name=dist/tictactoe-$version-windows-x86_64
    key="HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\$(read_name windows app_id)"
    user=$WINEPREFIX/drive_c/users/$(id -un)
    local folder=$user/AppData/Local/Programs/Tic-Tac-Toe
    local shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tic-Tac-Toe.lnk"
    local saved_file=$user/AppData/Roaming/tictactoe/save.json
    try_lone_program "$name.exe"

    expect "it installs silently" wine "$name-setup.exe" /S
    expect "it is in the Start menu" test -s "$shortcut"
    expect "it is in Installed apps" test "$(installed_version)" = "$version"
    wine "$folder/tictactoe.exe" &
    local game=$! status=0
    wait_for_game
    expect "it is light on a light Windows" eventually window_is light
    win_by_clicks "$saved_file"
    wine "$name-setup.exe" /S || status=$?
    expect "it will not install over a running game" test "$status" = 2
    xdotool windowactivate --sync "$window"
    quit_game "$game"
    cp "$saved_file" "$scratch/played.json"

    echo mine >"$folder/notes.txt"
    wine "$folder/uninstall.exe" /S
    wineserver --wait
    expect "uninstalling removes only what was installed" test "$(ls -A "$folder")" = notes.txt
    expect "it leaves the Start menu" test ! -e "$shortcut"
    expect "it leaves Installed apps" test -z "$(installed_version)"
    expect "the player's data is untouched" cmp "$saved_file" "$scratch/played.json"

    rm -r "$folder" "${saved_file%/*}"
    try_upgrade "$name-setup.exe"
    wineserver --wait
}
