# shellcheck shell=sh
# What each mode's make-levels script shares. It reads that script's $mode and its two arguments.
curate=$1
work=$2
mkdir -p "$work"

# chapter NUMBER CHOICE…: writes the pack. Candidates are kept in the work folder, where `orime-curate sheet` can draw them.
chapter() {
    number=$1
    shift
    candidates=$work/${mode:?}$number.orime
    [ -s "$candidates" ] || "$curate" candidates "$mode" "$number" >"$candidates"
    pack=resources/levels/$mode/$(printf %02d "$number").orime
    "$curate" pick "$candidates" "$pack" "$@" >"$work/picked.orime"
    mv "$work/picked.orime" "$pack"
}
