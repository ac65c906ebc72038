# shellcheck shell=bash disable=SC2154 # $scratch and $window come from desktop.sh
# The checks of the Windows build, under Wine.

source packaging/windows/cross.sh

run_tests_under_wine() {
    cross_build --target all
    copy_runtime build/windows/bin
    cp "$qt/bin/Qt6Test.dll" build/windows/bin
    local test
    for test in build/windows/bin/tst_*.exe; do
        # Wine does not pass a test's standard output on.
        wine "$test" -o "$scratch/test.txt,txt" || fail "$test: $(grep -v ^PASS "$scratch/test.txt")"
        echo "ok: ${test##*/}: $(grep ^Totals "$scratch/test.txt")"
    done
}

installed_version() {
    wine reg query "$key" /v DisplayVersion 2>/dev/null | tr -d '\r' | awk '/REG_SZ/ { print $NF }'
}

check_windows() {
    packaging/windows/installer.sh
    need wine wine64
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    export LANG=C.UTF-8
    wineboot --init 2>/dev/null
    run_tests_under_wine

    local version setup key user
    version=$(read_name windows version)
    setup=dist/tictactoe-$version-windows-x86_64-setup.exe
    key="HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\$(read_name windows app_id)"
    user=$WINEPREFIX/drive_c/users/$(id -un)
    local folder=$user/AppData/Local/Programs/Tic-Tac-Toe
    local shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tic-Tac-Toe.lnk"
    local saved_file=$user/AppData/Roaming/tictactoe/save.json

    expect "it installs silently" wine "$setup" /S
    expect "it is in the Start menu" test -s "$shortcut"
    expect "it is in Installed apps" test "$(installed_version)" = "$version"
    expect "the game opens no console" grep -q 'Windows GUI' \
        <(x86_64-w64-mingw32-objdump -p "$folder/tictactoe.exe")
    wine "$folder/tictactoe.exe" &
    local game=$! status=0
    wait_for_game
    win_by_clicks "$saved_file"
    wine "$setup" /S || status=$?
    expect "it will not install over a running game" test "$status" = 2
    xdotool windowactivate --sync "$window"
    quit_game "$game"
    cp "$saved_file" "$scratch/played.json"

    # Make the installed copy an older one.
    echo old >"$folder/Qt6Core.dll"
    wine reg add "$key" /v DisplayVersion /d 0.1 /f >/dev/null
    expect "a second install runs" wine "$setup" /S
    expect "it replaces the files" cmp "$folder/Qt6Core.dll" build/installer/files/Qt6Core.dll
    expect "it updates Installed apps" test "$(installed_version)" = "$version"

    echo mine >"$folder/notes.txt"
    wine "$folder/uninstall.exe" /S
    wineserver --wait
    expect "uninstalling removes only what was installed" test "$(ls -A "$folder")" = notes.txt
    expect "it leaves the Start menu" test ! -e "$shortcut"
    expect "it leaves Installed apps" test -z "$(installed_version)"
    expect "the player's data is untouched" cmp "$saved_file" "$scratch/played.json"
    wineserver --wait
}
