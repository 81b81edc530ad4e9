#!/usr/bin/env bash
# Tries the released programs against the present ones. `./run check-released` builds them all, and calls it.
#   tests/scripted/released.sh BIN_OF_1.0.0 BIN_OF_1.1.0 PRESENT_BIN
# Each game is a real window on Xvfb, played by keys, and each server a real process on loopback.
set -euo pipefail
if (($# != 3)); then
    echo "usage: $0 BIN_OF_1.0.0 BIN_OF_1.1.0 PRESENT_BIN" >&2
    exit 2
fi
declare -A bin=([1.0.0]=$1 [1.1.0]=$2 [present]=$3)
# shellcheck source=tests/scripted/programs.sh
source "$(dirname "$0")/programs.sh"
# shellcheck source=tests/scripted/playing.sh
source "$(dirname "$0")/playing.sh"

# meet GAME SERVER MODE: a new player of the one joins the other, and wins the mode's daily and a ranked puzzle.
meet() {
    local mode=$3
    step "The $1 game at the $2 server: $mode"
    start_server "$2" "$work/$1-at-$2-$mode/data"
    start_game "$1" "$work/$1-at-$2-$mode/profile" --join "$address"
    send_daily "$mode"
    restart_game
    win_ranked "$mode"
    expect "the daily's ranking" "$(ask "/v1/rankings/daily/$today/$mode" | jq -c '[.entries[] | [.rank, .stars]]')" '[[1,3]]'
    expect "the daily" "$(server_sql 'SELECT day, mode, folds, hints FROM daily_results')" \
        "$today|$mode|$(daily "$mode" | jq .par)|0"
    expect_clean_audit 1
    stop_game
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

pack='{"name": "Homework", "puzzles": [{"mode": "shape", "solution": "W4"}, {"mode": "shape", "solution": "N4"}]}'
packs_rows="SELECT json_extract(CAST(file AS TEXT), '$.name'), json_array_length(CAST(file AS TEXT), '$.puzzles') FROM packs"

has_a_pack_file() {
    compgen -G "$1/puzzles/*.orime" >/dev/null
}

has_backup_with_a_pack() {
    has_backup_with_a_win "$1" && [[ -n $(sql "$1"/backups/*.orime-backup "SELECT 1 FROM files WHERE name GLOB 'puzzles/*'") ]]
}

# compare_command_lines VERSION MODE…
compare_command_lines() {
    local mode command words
    step "The command line of $1"
    for mode in "${@:2}"; do
        for command in "daily --date $today" 'generate --par 3 --seed 7 --count 3'; do
            read -ra words <<<"$command --mode $mode --json"
            expect_released_fields "orime-cli ${words[*]}" "$("${bin[present]}/orime-cli" "${words[@]}")" \
                "$("${bin[$1]}/orime-cli" "${words[@]}")"
        done
    done
}

# expect_refusal WHAT COMMAND…
expect_refusal() {
    local said code=0
    said=$("${@:2}" 2>&1) || code=$?
    [[ $code == 1 && $said == *'newer version of Orime'* ]] || fail "$1: exit $code, and '$said'"
}

# expect_released_game_to_win PUZZLE WINS: the game of 1.1.0 is given the puzzle, and W4 is folded by keys.
expect_released_game_to_win() {
    local folder
    folder=$(mktemp -d -p "$work")
    start_game 1.1.0 "$folder" "$1"
    press_in_turn 'Left Return'
    await_rest
    stop_game
    expect "the wins with $1" "$(sql "$folder/profile.db" "SELECT count(*) FROM wins WHERE origin != 'level'")" "$2"
}

# W4 is legal on every sheet, so a program that passed over the sheet would play these on the square.
refuse_other_sheets() {
    local sheet source code
    step "The programs of 1.1.0 on other sheets"
    for sheet in ribbon corner cross frame; do
        "${bin[present]}/orime-cli" export "$sheet: W4" -o "$work/$sheet.orime" >/dev/null
        "${bin[present]}/orime-cli" export "$sheet: W4" -o "$work/$sheet.png" >/dev/null
        jq '[{mode: "shape", solution: "W5"}, del(.version)]' "$work/$sheet.orime" >"$work/list.orime"
        "${bin[present]}/orime-cli" export "$work/list.orime" -o "$work/$sheet-pack.orime" >/dev/null
        code=$("${bin[present]}/orime-cli" solve "$work/$sheet.orime" --json | jq -r .code)
        for source in "$code" "orime:$code" "$work/$sheet.orime" "$work/$sheet.png"; do
            expect_refusal "solving $source" "${bin[1.1.0]}/orime-cli" solve "$source"
        done
        expect_refusal "checking a pack" "${bin[1.1.0]}/orime-cli" check "$work/$sheet-pack.orime"
    done
    "${bin[present]}/orime-cli" export W4 -o "$work/square.orime" >/dev/null
    expect_released_game_to_win "$work/square.orime" 1
    expect_released_game_to_win "$work/frame.orime" 0
    expect_released_game_to_win "orime:$code" 0
}

# expect_same_player FOLDER WINS: the present game there has the released one's wins, pack and identity.
expect_same_player() {
    start_game present "$1"
    expect "the wins" "$(wins "$1/profile.db" | head -n "$(wc -l <<<"$2")")" "$2"
    expect "the pack" "$(sql "$1/profile.db" "$packs_rows")" 'Homework|2'
    expect "the player" "$(sql "$1/profile.db" 'SELECT player FROM membership')" "$(server_sql 'SELECT id FROM players')"
    expect "who may read the profile" "$(stat --format %a "$1/profile.db")" 600
}

# open_what_was_stored VERSION
open_what_was_stored() {
    local old=$work/$1-at-$1-shape old_rankings old_address old_wins folder
    meet "$1" "$1" shape
    echo "$pack" >"$work/pack.orime"
    start_game "$1" "$old/profile" "$work/pack.orime"
    await "the pack" has_a_pack_file "$old/profile"
    await "the game's automatic backup" has_backup_with_a_pack "$old/profile"
    stop_game
    "${bin[$1]}/orime-server" backup "$old/saved" --data "$old/data" >/dev/null
    old_rankings=$(rankings) old_address=$address old_wins=$(wins "$old/profile/profile.db")
    stop_server
    step "The server of $1 on what the present one backed up of its database"
    "${bin[present]}/orime-server" backup "$old/saved-later" --data "$old/data" >/dev/null
    start_server "$1" "$old/saved-later" "$port"
    expect_clean_audit 1
    stop_server
    mkdir "$old/recovered" "$old/copied"
    cp -r "$old/profile/backups" "$old/recovered"

    for folder in saved data; do
        step "The present server on what $1 $([[ $folder == saved ]] && echo backed up || echo kept)"
        start_server present "$old/$folder" "$port"
        expect "the address" "$address" "$old_address"
        expect_released_fields "the rankings" "$(rankings)" "$old_rankings"
        expect_clean_audit 1
        [[ $folder == data ]] || stop_server
    done

    step "The present game on the profile of $1"
    expect_same_player "$old/profile" "$old_wins"
    stop_game
    [[ ! -e $old/profile/puzzles && ! -e $old/profile/sync/keys ]] || fail "the old files are still there"

    step "The present game on that profile.db alone"
    cp "$old/profile/profile.db" "$old/copied"
    expect_same_player "$old/copied" "$old_wins"
    win_ranked shape
    expect "the players" "$(server_sql 'SELECT count(*) FROM players')" 1
    stop_game

    step "The present game on the backup of $1"
    expect_same_player "$old/recovered" "$old_wins"
    stop_game
    stop_server
}

compare_command_lines 1.0.0 shape colour
compare_command_lines 1.1.0 shape colour tone
refuse_other_sheets

for version in 1.1.0 present; do
    for each_mode in shape colour tone; do
        meet "$version" present "$each_mode"
        stop_server
    done
done
meet present present cut
stop_server
meet present 1.1.0 shape

step "A Cut result waits at the server of 1.1.0, and arrives once that is updated"
start_game present "$profile"
win_daily cut
await_rest
expect "the modes at the old server" "$(server_sql 'SELECT group_concat(mode) FROM daily_results')" shape
stop_server
start_server present "$data" "$port"
restart_game
await "the Cut daily at the server" server_holds "SELECT count(*) FROM daily_results WHERE mode = 'cut'" 1
stop_game
expect_clean_audit 2
stop_server

open_what_was_stored 1.0.0
open_what_was_stored 1.1.0

step "The versions get along"
