# shellcheck shell=bash
# Bash completion for Orime's programs. It reads their own help, and so is never out of date.
_orime() {
    local current=$2 previous=$3 commands word command=() words
    commands=$("$1" --help 2>/dev/null | awk '/^(Subcommands|SUBCOMMANDS):/ { on = 1 } on && /^  [a-z]/ { print $1 }')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        grep -qxF -- "$word" <<<"$commands" && [[ -n $word ]] && command=("$word") && break
    done
    if [[ $previous == --mode || $previous == --sheet || $previous == --part ]]; then
        words=$("$1" "${command[@]}" --help 2>/dev/null | sed -nE "s/^ +$previous ([a-z|-]+).*/\1/p" | tr '|' ' ')
    elif [[ $current == -* ]]; then
        words=$({ "$1" --help && "$1" "${command[@]}" --help; } 2>/dev/null | grep -E '^ +-' | grep -oE -- '--[a-z-]+' | sort -u)
    elif [[ ${#command[@]} == 0 && $previous != -* ]]; then
        words=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$current")
}
complete -o default -F _orime orime orime-cli orime-server
