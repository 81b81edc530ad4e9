# shellcheck shell=bash disable=SC2034,SC2154 # its variables are shared with windows.sh
# A Windows of the check's own, on its display.

unset QT_QPA_PLATFORM
# Wine's own dialogs need its own fonts.
echo "<fontconfig><dir>/usr/share/wine/fonts</dir><cachedir>$work/font-cache</cachedir></fontconfig>" >"$work/fonts.conf"
export WINEPREFIX=$work/wine WINEDEBUG=-all,err+virtual,err+module
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe='
export USER='Jürgen 折' FONTCONFIG_FILE=$work/fonts.conf
roaming=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming
installed=$WINEPREFIX/drive_c/users/$USER/AppData/Local/Programs/Orime
profile=$roaming/orime
game_version=present
pictures=build/windows/pictures
rm -rf "$pictures" && mkdir -p "$pictures"

trap 'wineserver --kill; finish' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wine wineboot --init 2>/dev/null
wine winecfg -v win10

# windows PROGRAM [ARGUMENT…] runs one that is installed.
windows() {
    wine "$installed/$1.exe" "${@:2}" | tr -d '\r'
}

# start_windows_game [OPTION…]
start_windows_game() {
    : >"$work/game.log"
    wine "$installed/orime.exe" --verbose "$@" >"$work/game.log" 2>&1 &
    game=$!
    await "the game's window" grep -q 'First frame' "$work/game.log"
    timeout 60 xdotool search --sync --onlyvisible --name '^Orime$' windowmove 0 0 windowfocus --sync
}

stop_windows_game() {
    await_rest
    press ctrl+q
    await "the game's end" test ! -d "/proc/$game"
    wait "$game" || fail "the game ended with $?"
    game=''
}

# profile_holds STATEMENT ROWS
profile_holds() {
    [[ $(sql "$profile/profile.db" "$1") == "$2" ]]
}

# count_wins FILE
count_wins() {
    sql "$1" 'SELECT count(*) FROM wins'
}

# click X Y
click() {
    await_rest
    xdotool mousemove "$1" "$2" sleep 0.2 click 1
}

# drag X Y X Y
drag() {
    await_rest
    xdotool mousemove "$1" "$2" mousedown 1 sleep 0.2 mousemove $((($1 + $3) / 2)) $((($2 + $4) / 2)) sleep 0.2 \
        mousemove "$3" "$4" sleep 0.2 mouseup 1
}

picture() {
    sleep 2 # for what moves
    import -window root "$pictures/$1.png"
}
