# shellcheck shell=bash disable=SC2154 # its variables are shared with check.sh
# Plays Shape with the keyboard, and reads each move back from where it is stored.

# The keys that lead on from home, where the focus is at first on the bar that continues.
declare -A keys_to_daily=(
    [released]='Tab Return'
    [present]='Tab Tab Return')
declare -A keys_to_ranked=(
    [released]='shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return'
    [present]='shift+Tab shift+Tab shift+Tab Right Down Return')
declare -A keys_to_hint=(
    [released]='h'
    [present]='h Return')

# Each prints the folds that have been made, or "won".
daily_progress() {
    sql "$profile/profile.db" "SELECT moves FROM open_attempts WHERE origin = 'daily'
                               UNION ALL SELECT 'won' FROM wins WHERE origin = 'daily'"
}

ranked_progress() {
    server_sql "SELECT CASE WHEN ($all_points) > $points_before THEN 'won' ELSE folds END FROM runs"
}

all_points="SELECT coalesce(sum(points), 0) FROM points WHERE period = 'all'"

has_come_to() {
    [[ $("$progress") == "$1" ]]
}

# repeated COUNT WORD
repeated() {
    local count
    for ((count = 0; count < $1; count++)); do
        echo "$2"
    done
}

# crosses FOLD: whether its crease meets the paper, once the folds in $made are made.
crosses() {
    [[ $("${bin[released]}/orime-cli" replay W4 --folds "$made $1" 2>&1) != *misses-paper* ]]
}

has_crease() {
    local k
    for k in {-3..11}; do
        crosses "$1$k" && return
    done
    return 1
}

# An arrow starts a crease, and Space turns it clockwise. The crease is slid to the paper's end, and counted back.
fold() {
    local direction=${1%%[-0-9]*} lowest keys more=Right less=Left
    local -A arrows=([E]=Right [S]=Down [W]=Left [N]=Up)
    local -A axis_before=([SE]=E [SW]=S [NW]=W [NE]=N)
    local axis=${axis_before[$direction]:-$direction} k=${1#"$direction"}
    keys=("${arrows[$axis]}")
    # On paper too narrow for the arrow's own crease, the game has turned it already.
    if [[ $axis != "$direction" ]] && has_crease "$axis"; then
        keys+=(space)
    fi
    lowest=$k
    while crosses "$direction$((lowest - 1))"; do
        lowest=$((lowest - 1))
    done
    [[ $direction != [NS] ]] || more=Up less=Down
    mapfile -t -O "${#keys[@]}" keys < <(repeated 16 "$less" && repeated $((k - lowest)) "$more")
    press "${keys[@]}" Return
}

# win PROGRESS FOLDS
win() {
    local progress=$1 made='' each
    for each in $2; do
        fold "$each"
        made=${made:+$made }$each
        await "the folds $made" has_come_to "$([[ $made == "$2" ]] && echo won || echo "$made")"
    done
}

# go KEYS, in a game that has just started. A first start opens a level, which Escape leaves.
go() {
    local keys
    read -ra keys <<<"$1"
    press Escape "${keys[@]}"
}

win_daily() {
    go "${keys_to_daily[$game_version]}"
    win daily_progress "$("${bin[released]}/orime-cli" daily --date "$today" --json | jq -r .solution)"
}

# raises_revision KEYS FROM: a key does nothing until the game has had the server's last answer, so it is pressed again.
raises_revision() {
    (($(server_sql 'SELECT coalesce(max(revision), 0) FROM runs') > $2)) && return
    local keys
    read -ra keys <<<"$1"
    press "${keys[@]}"
    sleep 1
    return 1
}

# With one hint, and so for two stars.
win_ranked() {
    local points_before revision solution
    points_before=$(server_sql "$all_points")
    revision=$(server_sql 'SELECT coalesce(max(revision), 0) FROM runs')
    go "${keys_to_ranked[$game_version]}"
    await "a deal" raises_revision Return "$revision"
    await "a hint" raises_revision "${keys_to_hint[$game_version]}" $((revision + 1))
    solution=$(server_sql 'SELECT solution FROM runs')
    win ranked_progress "$solution"
    expect "the points" "$(ask '/v1/rankings/points/shape?period=all' | jq '.entries[].points')" \
        $((points_before + 20 * $(wc -w <<<"$solution")))
}
