# shellcheck shell=bash disable=SC2154 # its variables are shared with check.sh
# Plays Shape with the keyboard, and reads each move back from where it is stored.

# The keys that lead on from home, where the focus is at first on the bar that continues.
declare -A keys_to_daily=(
    [released]='Tab Return'
    [present]='Tab Return')
declare -A keys_to_ranked=(
    [released]='shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return'
    [present]='shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return')

# Each prints a text that changes with every move, and ends in the last fold or in "won".
daily_progress() {
    sql "$profile/profile.db" "SELECT moves FROM open_attempts WHERE origin = 'daily'
                               UNION ALL SELECT 'won' FROM wins WHERE origin = 'daily'"
}

ranked_progress() {
    server_sql "SELECT CASE WHEN ($all_points) > $points_before THEN 'won' ELSE folds END FROM runs"
}

all_points="SELECT coalesce(sum(points), 0) FROM points WHERE period = 'all'"

has_moved_on() {
    now=$("$progress")
    [[ $now != "$1" ]]
}

# move KEY…: presses them, and leaves the progress after that move in $now.
move() {
    local before
    before=$("$progress")
    press "$@"
    await "a move by the keys $*" has_moved_on "$before"
}

# repeated COUNT WORD
repeated() {
    local count
    for ((count = 0; count < $1; count++)); do
        echo "$2"
    done
}

# Space starts a crease in the middle of the paper, and turns it. Making that fold and undoing it tells where the middle is.
fold() {
    local direction=${1%%[-0-9]*} keys=() tried='' slides more=Right less=Left
    until [[ ${tried%%[-0-9]*} == "$direction" ]]; do
        ((${#keys[@]} < 8)) || fail "no crease turns to $direction"
        keys+=(space)
        move "${keys[@]}" Return
        [[ $now != won ]] || return 0
        tried=${now##* }
        move z
    done
    [[ $direction != [NS] ]] || more=Up less=Down
    slides=$((${1#"$direction"} - ${tried#"$direction"}))
    mapfile -t -O "${#keys[@]}" keys < <(repeated "$slides" "$more" && repeated "$((-slides))" "$less")
    move "${keys[@]}" Return
}

# win PROGRESS FOLDS
win() {
    local progress=$1 now='' each
    for each in $2; do
        fold "$each"
    done
    expect "the end of $2" "$now" won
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

# raises_revision KEY FROM: a key does nothing until the game has had the server's last answer, so it is pressed again.
raises_revision() {
    (($(server_sql 'SELECT coalesce(max(revision), 0) FROM runs') > $2)) && return
    press "$1"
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
    await "a hint" raises_revision h $((revision + 1))
    solution=$(server_sql 'SELECT solution FROM runs')
    win ranked_progress "$solution"
    expect "the points" "$(ask '/v1/rankings/points/shape?period=all' | jq '.entries[].points')" \
        $((points_before + 20 * $(wc -w <<<"$solution")))
}
