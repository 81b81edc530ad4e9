#!/usr/bin/env bash
# What `./run demo` runs: a server on loopback, and the game on a temporary profile that has joined it.
# With no display, this script is the player, by docs/protocol.md. That needs curl, jq and openssl.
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

if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} || $OSTYPE != linux* ]]; then
    echo "Win a daily or a ranked puzzle, then open Rankings, or that address in a browser."
    echo "Closing the game ends the demo, and keeps nothing."
    "$bin/orime" --profile "$work/profile" --join "$address"
    exit
fi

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
solution=$("$bin/orime-cli" daily --date "$today" --mode shape --json | jq -r .solution)

# Joins with a new key, and sends those moves as today's Shape daily.
play() {
    local key session
    openssl genpkey -algorithm ed25519 -out "$work/key"
    key=$(openssl pkey -in "$work/key" -pubout -outform DER | tail -c 32 | base64_line)
    session=$(post /v1/sessions "{\"public_key\": \"$key\"}")
    post /v1/logs "$(jq --arg date "$today" --arg moves "$1" \
        '{player, date: $date, mode: "shape", moves: ($moves | split(" "))}' <<<"$session")" >/dev/null
    echo "$(jq -r .alias <<<"$session") joins, and signs: $1"
}

echo "There is no display, so two scripted players send today's Shape daily."
play "hint $solution"
play "W4 undo $solution"

printf '\nThe ranking of %s, as the server has replayed it:\n' "$today"
ask "/v1/rankings/daily/$today/shape" |
    jq -r '.entries[] | "  \(.rank). \("★★★☆☆"[3 - .stars:6 - .stars])  \(.alias): folds \(.folds), hints \(.hints)"'
printf '\nThe audit: '
"$bin/orime-server" audit --data "$work/server"
