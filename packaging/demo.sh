#!/usr/bin/env bash
# What `./run demo` runs: a server on loopback with a group of two and a set, and the game on a temporary profile that is
# invited to it. This script plays those two, by docs/reference/protocol.md. That needs curl, jq and OpenSSL 3.
set -euo pipefail
bin=$(cd "$(dirname "$0")/.." && pwd)/build/release/bin

work=$(mktemp -d)
mkfifo "$work/address"
"$bin/orime-server" --listen 127.0.0.1:0 --data "$work/server" >"$work/address" 2>"$work/log" &
server=$!
trap 'kill "$server" 2>/dev/null && wait "$server"; rm -rf "$work"' EXIT
if ! read -r address <"$work/address"; then
    cat "$work/log" >&2
    exit 1
fi
echo "The server is at $address"

base64_line() {
    openssl base64 -A
}

hex=${address#*sha256=}
pin=$(for ((at = 0; at < ${#hex}; at += 2)); do printf '%b' "\\x${hex:at:2}"; done | base64_line)

# ask PATH [OPTION…]. --insecure waives the authority and the name; the pinned key is still checked.
ask() {
    curl --silent --show-error --fail --noproxy '*' --insecure --pinnedpubkey "sha256//$pin" \
        --cookie "$work/cookies" --cookie-jar "$work/cookies" "${@:2}" "${address%/#*}$1"
}

# post PATH BODY
post() {
    printf '%s\n%s' "$1" "$2" >"$work/message"
    local signature
    signature=$(openssl pkeyutl -sign -rawin -inkey "$work/key" -in "$work/message" | base64_line)
    ask "$1" --header "Orime-Signature: $signature" --header 'Content-Type: application/json' --data-binary "$2"
}

today=$(date -u +%F)

# Joins with a new key, and is that player from here on.
join_server() {
    local key session
    openssl genpkey -algorithm ed25519 -out "$work/key"
    key=$(openssl pkey -in "$work/key" -pubout -outform DER | tail -c 32 | base64_line)
    session=$(post /v1/sessions "{\"public_key\": \"$key\"}")
    player=$(jq -r .player <<<"$session")
    echo "$(jq -r .alias <<<"$session") joins."
}

# send PATH FIELDS, as that player.
send() {
    post "$1" "$(jq --arg player "$player" '.player = $player' <<<"$2")"
}

# win MODE MOVES: sends today's daily, solved after those moves.
win() {
    local moves
    moves="$2 $("$bin/orime-cli" daily --date "$today" --mode "$1" --json | jq -r .solution)"
    send /v1/logs "$(jq -n --arg date "$today" --arg mode "$1" --arg moves "$moves" \
        '{date: $date, mode: $mode, moves: ($moves | split(" "))}')" >/dev/null
    echo "  It signs today's $1 daily: $moves"
}

# The set has a level of each of these chapters, which are named by their mode and number.
chapters=(shape/02 colour/02 tone/02 shape/03 cut/02)
levels=$(cd "$(dirname "$0")/../resources/levels" && jq -s 'map(.puzzles[0])' "${chapters[@]/%/.orime}")
set=$(openssl rand -hex 16)

give_set() {
    jq '{version: 2, name: "Demo homework", puzzles: .}' <<<"$levels" >"$work/pack.orime"
    "$bin/orime-cli" export "$work/pack.orime" -o "$work/codes.orime" --part puzzles >/dev/null
    send /v1/sets "$(jq --arg set "$set" --arg group "$group" --arg due "$(date -u -d '+1 week' +%F)" \
        '{set: $set, group: $group, name, puzzles, due: $due}' "$work/codes.orime")" >/dev/null
    echo "  It gives the group a set of ${#chapters[@]} puzzles."
}

# try PUZZLE MOVES: sends those moves at that puzzle of the set, from 1. The word "solution" stands for its folds.
try() {
    local moves=${2/solution/$(jq -r ".[$1 - 1].solution" <<<"$levels")}
    send /v1/sets/log "$(jq -n --arg set "$set" --argjson puzzle "$1" --arg moves "$moves" \
        '{set: $set, puzzle: $puzzle, moves: ($moves | split(" "))}')" >/dev/null
    echo "  It signs puzzle $1 of the set: $moves"
}

echo "Two scripted players make a group."
join_server
made=$(send /v1/groups '{"name": "Demo table", "nickname": "Script A"}')
group=$(jq -r .group <<<"$made")
code=$(jq -r .code <<<"$made")
win shape "hint"
win tone "W4b undo"
give_set
try 1 "solution"
try 2 "hint solution"
try 3 "W4 S4 undo undo solution"
join_server
send /v1/groups/join "{\"code\": \"$code\", \"nickname\": \"Script B\"}" >/dev/null
win shape "W4 undo"
win colour "hint"
try 1 "N4 undo W2 undo solution"
try 4 "W4 hint undo S4"
try 5 "W4 undo solution"

host=${address#https://}
invitation="orime:group/${host%%/*}/sha256=$hex/$code"
printf '\nIts invitation is %s\n' "$invitation"

if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} || $OSTYPE != linux* ]]; then
    echo "Accept it in the game, and win a daily or a puzzle of the set. Then press a result to watch its folds."
    echo "A browser shows the public rankings at the server's address."
    echo "Closing the game ends the demo, and keeps nothing."
    "$bin/orime" --profile "$work/profile" "$invitation"
    exit
fi

stars='"★★★☆☆"[3 - .stars:6 - .stars]'
printf '\nThere is no display for the game. The Shape ranking of %s, as the server has replayed it:\n' "$today"
ask "/v1/rankings/daily/$today/shape" |
    jq -r '.entries[] | "  \(.rank). \('"$stars"')  \(.alias): folds \(.folds), hints \(.hints)"'
printf '\nThe same day in the group, which only its members see:\n'
ask "/v1/groups/$group/daily/$today/shape" |
    jq -r '.entries[] | "  \(.rank). \('"$stars"')  \(.nickname): folds \(.folds), hints \(.hints), tries \(.tries)"'
printf '\nThe week in the group:\n'
ask "/v1/groups/$group/week?date=$today" | jq -r '.entries[] | "  \(.rank). \(.stars) ★  \(.nickname)"'
printf '\nThe set, puzzle by puzzle:\n'
ask "/v1/groups/$group/sets/$set" | jq -r '.entries[] | "  \(.rank). \(.nickname): " + (.results | map(
    if . == null then "not tried" else (if .solved then "won" else "unfinished" end) + " (tries \(.tries), hints \(.hints))" end
    ) | join(", "))'
printf '\nThe audit: '
"$bin/orime-server" audit --data "$work/server"
