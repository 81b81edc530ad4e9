#!/usr/bin/env bash
# Checks the desktop integration as it would be installed. `./run lint` calls it, after a build.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
cmake --install build/release --prefix "$root" >/dev/null
PATH=$root/bin:$PATH

export LC_ALL=C.UTF-8

fail() {
    echo "packaging: $1" >&2
    exit 1
}

desktop-file-validate "$root"/share/applications/*.desktop

# Once as installed, and once with the screenshots that a packager who has a site gets.
metainfo=$(echo "$root"/share/metainfo/*.xml)
appstreamcli validate --no-net "$metainfo" >"$root/log" || fail "$(<"$root/log")"
sed 's|@ORIME_SCREENSHOT_URL@|https://example.org|' packaging/game/screenshots.xml.in |
    sed -i '/<\/provides>/r /dev/stdin' "$metainfo"
appstreamcli validate --no-net "$metainfo" >"$root/log" || fail "$(<"$root/log")"
grep -oE '[a-z]+\.png' "$metainfo" | while read -r image; do
    [[ -f $root/share/doc/orime/images/$image ]] || fail "there is no screenshot $image"
done

for page in "$root"/share/doc/*/{,*/}*.md; do
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || fail "${page#"$root"/} links to $link, which its package lacks"
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page")
done

# The portable packages carry these two fonts, and may find no others.
grep -rohP '[^\x{0}-\x{7f}]' app/{export,render,ui} resources/{levels,translations} | sort -u | while read -r symbol; do
    code=$(printf %x "'$symbol")
    fc-list --quiet "Inter:charset=$code" || fc-list --quiet "M PLUS 1:charset=$code" ||
        fail "no carried font has $symbol"
done

# What completion offers after those words.
offers() {
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    _orime "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

# shellcheck source=packaging/completion.bash
source packaging/completion.bash
[[ $(offers orime-cli gen) == generate && $(offers orime-cli generate --ge) == --gentle ]] || fail "completion is broken"
[[ $(offers orime-cli export --part a) == answers ]] || fail "completion lacks the parts of a PDF"

# Every mode has a calendar, so those files tell which there are.
modes=$(offers orime-cli daily --mode '' | tr ' ' '\n')
[[ $(sort <<<"$modes") == "$(basename -s .jsonl resources/calendar/*.jsonl | sort)" ]] || fail "completion lacks a mode"
listed=$(paste -sd '|' <<<"$modes")
[[ $(zcat "$root"/share/man/man6/orime-cli.6.gz) == *" $listed\""* ]] || fail "the man page of orime-cli lacks $listed"

for program in orime orime-cli orime-server; do
    page=$(zcat "$root"/share/man/man*/"$program".*.gz | sed 's/\\-/-/g')
    words=$(offers "$program" --)
    for command in $(offers "$program" ''); do
        words+=" $command $(offers "$program" "$command" --)"
    done
    for word in $words; do
        [[ $page == *"$word"* ]] || fail "the man page of $program lacks $word"
    done
done
