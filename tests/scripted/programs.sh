# shellcheck shell=bash disable=SC2034,SC2154 # its variables are shared with the checks that read it
# Starts, asks and stops the programs in ${bin[VERSION]}: one display, and one server and one game at a time.

work=$(mktemp -d)
server='' game='' screen='' others=''

finish() {
    local process
    for process in $game $server $others $screen; do
        if kill "$process" 2>/dev/null; then
            wait "$process" || true
        fi
    done
    rm -rf "$work"
}
trap finish EXIT

step() {
    echo "== $1"
}

fail() {
    tail -n 20 "$work"/*.log >&2
    echo "FAILED: $1" >&2
    exit 1
}

# expect WHAT FOUND WANTED
expect() {
    [[ -n $3 && $2 == "$3" ]] || fail "$1: found '$2', and wanted '$3'"
}

# await WHAT COMMAND…
await() {
    local latest=$((SECONDS + 60))
    until "${@:2}"; do
        ((SECONDS < latest)) || fail "waited in vain for $1"
        sleep 0.1
    done
}

# sql FILE STATEMENT
sql() {
    sqlite3 -readonly -cmd '.timeout 10000' "$1" "$2"
}

server_sql() {
    sql "$data/orime.sqlite" "$1"
}

# server_holds STATEMENT ROWS
server_holds() {
    [[ $(server_sql "$1") == "$2" ]]
}

ask() {
    curl --silent --show-error --fail --noproxy '*' --insecure "${address%/#*}$1"
}

# start_server VERSION FOLDER [PORT]
start_server() {
    server_version=$1 data=$2
    : >"$work/address"
    "${bin[$1]}/orime-server" --listen "127.0.0.1:${3:-0}" --data "$data" --verbose >"$work/address" 2>"$work/server.log" &
    server=$!
    await "the $1 server's address" test -s "$work/address"
    address=$(<"$work/address")
    port=${address%/#*}
    port=${port##*:}
}

stop_server() {
    kill "$server"
    wait "$server" || fail "the server ended with $?"
    server=''
}

# expect_clean_audit RESULTS
expect_clean_audit() {
    expect "the audit" "$("${bin[$server_version]}/orime-server" audit --data "$data")" "daily results checked: $1; faults: 0"
}

# focus TITLE. There is no window manager to do it.
focus() {
    # It is tried again, since xdotool gives up if any window closes during its search.
    await "the window \"$1\"" timeout 60 xdotool search --onlyvisible --name "^$1\$" windowfocus --sync
}

# start_game VERSION FOLDER [OPTION…]
start_game() {
    game_version=$1 profile=$2
    : >"$work/game.log"
    "${bin[$1]}/orime" --profile "$profile" --verbose "${@:3}" >"$work/game.log" 2>&1 &
    game=$!
    await "the $1 game's window" grep -q 'First frame' "$work/game.log"
    focus Orime
}

stop_game() {
    # There is no window manager to give the focus to a dialog.
    timeout 60 xdotool windowfocus --sync "$(xdotool search --onlyvisible --pid "$game" | tail -n 1)"
    press ctrl+q
    await "the game's end" test ! -d "/proc/$game"
    wait "$game" || fail "the game ended with $?"
    game=''
}

restart_game() {
    stop_game
    start_game "$game_version" "$profile"
}

# No thread of the game, the server or the display has work, three times in a row.
is_at_rest() {
    local process
    for _ in 1 2 3; do
        for process in $game $server $screen; do
            ! grep -qsE '^State:\s+[RD]' "/proc/$process"/task/*/status || return 1
        done
        sleep 0.05
    done
}

# A key does nothing while a screen waits for the server's answer.
await_rest() {
    await "the programs to come to rest" is_at_rest
}

press() {
    xdotool key "$@"
}

has_backup_with_a_win() {
    local backups=("$1"/backups/*.orime-backup)
    [[ -f ${backups[0]} && $(sql "${backups[0]}" 'SELECT count(*) FROM wins') != 0 ]]
}

# It is noon for the games, so that their day cannot end during the check. Windows reads three letters of a zone.
hour=$(date -u +%-H)
export TZ="MID$((hour - 12))" LC_ALL=C.UTF-8 LANGUAGE=en QT_QPA_PLATFORM=xcb no_proxy=127.0.0.1
today=$(date +%F)

Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$work/display" 2>"$work/display.log" &
screen=$!
await "a display" test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY
