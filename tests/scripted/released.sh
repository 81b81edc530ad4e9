#!/usr/bin/env bash
# Tries the released programs against the present ones. `./run check-released` builds both, and calls it.
#   tests/scripted/released.sh RELEASED_BIN PRESENT_BIN
# Each game is a real window on Xvfb, played by keys, and each server a real process on loopback.
set -euo pipefail
if (($# != 2)); then
    echo "usage: $0 RELEASED_BIN PRESENT_BIN" >&2
    exit 2
fi
declare -A bin=([released]=$1 [present]=$2)
# shellcheck source=tests/scripted/programs.sh
source "$(dirname "$0")/programs.sh"
# shellcheck source=tests/scripted/playing.sh
source "$(dirname "$0")/playing.sh"

# results_at_par MODE…: what $daily_rows gives once those dailies are won.
results_at_par() {
    local mode
    for mode; do
        echo "$today|$mode|$(daily "$mode" | jq .par)|0"
    done | sort
}

# meet GAME SERVER MODE…: a new player of the one joins the other, and wins each mode's daily and a ranked puzzle.
meet() {
    local modes=("${@:3}") mode
    step "The $1 game at the $2 server: ${modes[*]}"
    start_server "$2" "$work/$1-at-$2/data"
    start_game "$1" "$work/$1-at-$2/profile" --join "$address"
    for mode in "${modes[@]}"; do
        send_daily "$mode"
        restart_game
        win_ranked "$mode"
        expect "the daily's ranking" "$(ask "/v1/rankings/daily/$today/$mode" | jq -c '[.entries[] | [.rank, .stars]]')" '[[1,3]]'
        restart_game
    done
    expect "the dailies" "$(server_sql "$daily_rows")" "$(results_at_par "${modes[@]}")"
    expect_clean_audit ${#modes[@]}
}

# files_in_outbox ENDING
files_in_outbox() {
    find "$profile/sync" -name "*.$1" | wc -l
}

rankings() {
    ask "/v1/rankings/daily/$today/shape"
    ask '/v1/rankings/points/shape?period=all'
}

# Fields may be added, so only those of the released answer count.
expect_released_fields() {
    # shellcheck disable=SC2016 # these variables are jq's
    local kept='def kept($old): if $old | type == "object" then . as $new | $old | with_entries(.key as $key
            | .value as $value | .value = ($new[$key] | kept($value)))
        elif $old | type == "array" then [range(length) as $at | .[$at] | kept($old[$at])] else . end;'
    expect "$1" "$(jq -cs --slurpfile old <(echo "$3") "$kept kept(\$old)" <<<"$2")" "$(jq -cs . <<<"$3")"
}

wins() {
    sql "$1" 'SELECT origin, mode, daily, puzzle, log, folds, hints, par, counted FROM wins ORDER BY id'
}

daily_rows='SELECT day, mode, folds, hints FROM daily_results ORDER BY mode'

step "The two command lines"
for mode in shape colour; do
    for command in "daily --date $today" 'generate --par 3 --seed 7 --count 3'; do
        read -ra words <<<"$command --mode $mode --json"
        expect_released_fields "orime-cli ${words[*]}" "$("${bin[present]}/orime-cli" "${words[@]}")" \
            "$("${bin[released]}/orime-cli" "${words[@]}")"
    done
done

meet present released shape
stop_game
stop_server

# A daily that is won gets more buttons, so the one further along goes first.
meet released present colour shape
stop_game
stop_server

step "The present game keeps a two-tone result until its server can take it"
start_server released "$work/updated/data"
start_game present "$work/updated/profile" --join "$address"
await_join
win_daily tone
restart_game
await_rest
expect "the results at the released server" "$(server_sql 'SELECT count(*) FROM daily_results')" 0
expect "the results kept, and those refused" "$(files_in_outbox log-v1) $(files_in_outbox refused-v1)" '1 0'
stop_server
start_server present "$work/updated/data" "$port"
restart_game
await "the two-tone daily at the updated server" server_holds "$daily_rows" "$(results_at_par tone)"
win_ranked tone
expect "the results kept" "$(files_in_outbox log-v1)" 0
expect_clean_audit 1
stop_game
stop_server

meet released released shape
old=$work/released-at-released
await "the game's automatic backup" has_backup_with_a_win "$old/profile"
stop_game
"${bin[released]}/orime-server" backup "$old/saved" --data "$old/data" >/dev/null
old_rankings=$(rankings)
old_address=$address
old_wins=$(wins "$old/profile/profile.db")
stop_server
mkdir "$old/recovered"
cp -r "$old/profile/backups" "$old/recovered"

for folder in saved data; do
    step "The present server on what the released one $([[ $folder == saved ]] && echo backed up || echo kept)"
    start_server present "$old/$folder" "$port"
    expect "the address" "$address" "$old_address"
    expect_released_fields "the rankings" "$(rankings)" "$old_rankings"
    expect_clean_audit 1
    [[ $folder == data ]] || stop_server
done

step "The present game on the released one's profile, as the same player"
start_game present "$old/profile"
expect "the wins" "$(wins "$old/profile/profile.db")" "$old_wins"
win_ranked shape
expect "the players" "$(server_sql 'SELECT count(*) FROM players')" 1
stop_game
stop_server

step "The present game on the released one's backup"
start_server present "$work/anew"
start_game present "$old/recovered" --join "$address"
await "the backup's daily at a new server" server_holds "$daily_rows" "$(results_at_par shape)"
expect "the wins" "$(wins "$old/recovered/profile.db")" "$old_wins"
stop_game
stop_server

step "The two versions get along"
