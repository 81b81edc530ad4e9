# shellcheck shell=bash disable=SC2154 # its variables are shared with the checks that read it
# Plays any mode with the keyboard, and reads each move back from where it is stored.

# The keys that lead on from home, where the focus is at first on the button that continues.
declare -A keys_to_daily=(
    [1.0.0]='Tab'
    [1.1.0]='Tab Tab'
    [present]='Tab Tab')
declare -A keys_to_ranked=(
    [1.0.0]='shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return'
    [1.1.0]='shift+Tab shift+Tab shift+Tab Right Down Return'
    [present]='shift+Tab shift+Tab shift+Tab Right Down Return')
declare -A keys_to_hint=(
    [1.0.0]='h'
    [1.1.0]='h Return'
    [present]='h Return')

# From the first mode's daily, or its Deal, to another's.
declare -A tabs_to=([shape]='' [colour]='Tab' [tone]='Tab Tab' [cut]='Tab Tab Tab')

# local_progress ORIGIN prints the folds that have been made in a puzzle of $mode, or "won".
local_progress() {
    sql "$profile/profile.db" "SELECT moves FROM open_attempts WHERE origin = '$1' AND mode = '$mode'
                               UNION ALL SELECT 'won' FROM wins WHERE origin = '$1' AND mode = '$mode'"
}

ranked_progress() {
    server_sql "SELECT CASE WHEN ($(all_points)) > $points_before THEN 'won' ELSE folds END FROM runs"
}

all_points() {
    echo "SELECT coalesce(sum(points), 0) FROM points WHERE period = 'all' AND mode = '$mode'"
}

has_come_to() {
    if [[ $origin == ranked ]]; then
        [[ $(ranked_progress) == "$1" ]]
    else
        [[ $(local_progress "$origin") == "$1" ]]
    fi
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
    [[ $("${bin[present]}/orime-cli" replay "$work/puzzle.orime" --folds "$made $1" 2>&1) != *misses-paper* ]]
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

# win ORIGIN PUZZLE, which is the text of its file.
win() {
    local origin=$1 made='' each mode solution
    echo "$2" >"$work/puzzle.orime"
    mode=$(jq -r .mode <<<"$2")
    solution=$(jq -r .solution <<<"$2")
    for each in $solution; do
        await_rest
        if [[ $each == *b ]]; then
            press b
            fold "${each%b}"
            [[ "$made $each" == *"$solution" ]] || press b
        else
            fold "$each"
        fi
        made=${made:+$made }$each
        await "the folds $made" has_come_to "$([[ $made == "$solution" ]] && echo won || echo "$made")"
    done
}

# Each key waits for what the one before has set off.
press_in_turn() {
    local key keys
    read -ra keys <<<"$1"
    for key in "${keys[@]}"; do
        await_rest
        press "$key"
    done
}

# daily MODE
daily() {
    "${bin[present]}/orime-cli" daily --date "$today" --mode "$1" --json
}

# win_daily MODE, in a game that has just started. A first start opens a level, which Escape leaves.
win_daily() {
    press_in_turn "Escape ${keys_to_daily[$game_version]} ${tabs_to[$1]} Return"
    win daily "$(daily "$1")"
}

await_join() {
    await "the join" server_holds 'SELECT count(*) FROM players' 1
}

# send_daily MODE, in a game that has just started, and has joined or been told to.
send_daily() {
    await_join
    win_daily "$1"
    await "the $1 daily at the server" server_holds "SELECT count(*) FROM daily_results WHERE mode = '$1'" 1
}

# win_ranked MODE, in a game that has just started. It takes one hint, and so wins two stars.
win_ranked() {
    local mode=$1 points_before revision puzzle
    points_before=$(server_sql "$(all_points)")
    revision=$(server_sql 'SELECT coalesce(max(revision), 0) FROM runs')
    press_in_turn "Escape ${keys_to_ranked[$game_version]} ${tabs_to[$mode]} Return"
    await "a deal" server_holds 'SELECT revision FROM runs' $((revision + 1))
    press_in_turn "${keys_to_hint[$game_version]}"
    await "a hint" server_holds 'SELECT revision FROM runs' $((revision + 2))
    puzzle=$(server_sql "SELECT json_set(goal, '$.solution', solution) FROM runs")
    expect "the mode dealt" "$(jq -r .mode <<<"$puzzle")" "$mode"
    # The hint has turned the switch to the first fold's side, and win starts in front.
    if jq -e '.solution | test("^[^ ]+b( |$)")' <<<"$puzzle" >/dev/null; then
        press_in_turn b
    fi
    win ranked "$puzzle"
    expect "the points" "$(ask "/v1/rankings/points/$mode?period=all" | jq '.entries[].points')" \
        $((points_before + 20 * $(jq -r .solution <<<"$puzzle" | wc -w)))
}
