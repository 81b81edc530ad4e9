#!/usr/bin/env bash
# Runs each fuzzer for that many seconds, from a fixed seed. `./run fuzz` builds them first.
# What they learn is kept in build/fuzz/corpus/, and an input that fails in build/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=$1
shift
(($# > 0)) || set -- folds share_code puzzle_file request backup

# A restore syncs a dozen times, which costs nothing in memory.
[[ -w /dev/shm ]] && export TMPDIR=/dev/shm

# fuzz NAME
fuzz() {
    set -euo pipefail
    local name=$1 corpus log
    corpus=build/fuzz/corpus/$name
    mkdir -p "$corpus"
    if [[ $name == backup ]]; then
        cp tests/data/*.orime-backup "$corpus"
    else
        split --lines 1 "tests/fuzz/seeds/$name.txt" "$corpus/seed-"
    fi
    log=build/fuzz/$name.log
    if ! "build/fuzz/bin/${name}_fuzz" -seed=1 -max_total_time="$seconds" -timeout=30 \
        -artifact_prefix="build/fuzz/$name-" "$corpus" 2>"$log"; then
        tail -n 60 "$log"
        exit 1
    fi
    echo "$name: $(tail -n 1 "$log")"
}

# Each has a core to itself.
export seconds
export -f fuzz
# shellcheck disable=SC2016 # $1 is for the inner shell
printf '%s\n' "$@" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$1"' fuzz
