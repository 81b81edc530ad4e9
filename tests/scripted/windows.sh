#!/usr/bin/env bash
# Tries the Windows build under Wine. `./run check-windows` builds it, and calls this.
#   tests/scripted/windows.sh [OPTION…]    with those options of ctest
# Wine has a user of its own, whose name is not ASCII, and sees none of Linux's fonts. It leaves pictures of the game's
# screens in build/windows/pictures/.
set -euo pipefail
cd "$(dirname "$0")/../.."
declare -A bin=([present]=$PWD/build/release/bin)
# shellcheck source=tests/scripted/programs.sh
source tests/scripted/programs.sh
# shellcheck source=tests/scripted/playing.sh
source tests/scripted/playing.sh
# shellcheck source=tests/scripted/wine.sh
source tests/scripted/wine.sh

step "The engine's and the profile's tests"
ctest --preset windows --parallel "$(nproc)" --progress "$@"

step "The installer"
installer=$(echo build/package/orime-*-windows-x64-setup.exe)
wine "$installer" /S
version=$("${bin[present]}/orime" --version)
expect "the game's version" "$(windows orime --version)" "$version"
[[ -f "$roaming/Microsoft/Windows/Start Menu/Programs/Orime.lnk" ]] || fail "the Start menu has no entry"

step "The command line, with names that are not ASCII"
deal=(generate --par 3 --seed 7 --count 3 --json)
for mode in shape colour tone; do
    expect "the deals of $mode" "$(windows orime-cli "${deal[@]}" --mode "$mode")" \
        "$("${bin[present]}/orime-cli" "${deal[@]}" --mode "$mode")"
done
for ending in orime fold svg png pdf; do
    expect "the export" "$(windows orime-cli export 'W4 SW8' -o "$work/折り目 ü.$ending")" "Wrote $work/折り目 ü.$ending"
done
expect "the puzzle file" "$(windows orime-cli solve "$work/折り目 ü.orime" --json | jq .par)" 2
expect "the card's QR code" "$(zbarimg --quiet --raw "$work/折り目 ü.png" 2>/dev/null | grep -c ORM1-)" 1
pdftotext "$work/折り目 ü.pdf" - | grep ORM1- >/dev/null || fail "the PDF has no text"

step "A level of each mode, with sound"
start_recording
start_windows_game
picture first-level
drag 300 420 760 420
await "the first level's win" profile_holds "SELECT origin, mode FROM wins" 'level|shape'
picture win
await "a sound" has_recorded_a_sound

# level_progress is as those of playing.sh.
level_progress() {
    sql "$profile/profile.db" "SELECT moves FROM open_attempts WHERE mode = '$mode'
                               UNION ALL SELECT 'won' FROM wins WHERE mode = '$mode'"
}
mode=colour
jq '.puzzles[0] + {orime: 1}' resources/levels/colour/01.orime >"$work/色.orime"
wine start /wait /unix "$work/色.orime"
picture colour
win level_progress "$(<"$work/色.orime")"
mode=tone
jq '.puzzles[1] + {orime: 1}' resources/levels/tone/01.orime >"$work/tone.orime"
wine start /wait "orime:$("${bin[present]}/orime-cli" solve "$work/tone.orime" --json | jq -r .code)"
picture tone
win level_progress "$(<"$work/tone.orime")"
expect "the windows" "$(xdotool search --onlyvisible --name '^Orime$' | wc -l)" 1

step "An upgrade in place, which waits for the game's end"
! wine "$installer" /S || fail "the installer wrote over a running game"
stop_windows_game
rm "$installed/orime-cli.exe"
wine "$installer" /S
expect "the command line" "$(windows orime-cli --version)" "${version/orime/orime-cli}"

step "A daily, to a Linux server over TLS"
start_server present "$work/server"
start_windows_game --join "$address"
await "the join" server_holds 'SELECT count(*) FROM players' 1
picture home
win_daily shape
await "the daily at the server" server_holds 'SELECT mode FROM daily_results' shape
expect_clean_audit 1
expect "who may read the key" "$(stat --format %A "$profile"/sync/keys/* | cut -c 5-)" ------
stop_windows_game

step "A backup from Linux, in the dark theme at 150%"
wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize' /v AppsUseLightTheme /t REG_DWORD /d 0 /f >/dev/null
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
cp tests/data/profile_v3.orime-backup "$work/控え.orime-backup"
start_windows_game
picture dark
stop_windows_game
stop_server

step "The uninstaller"
wins=$(sql "$profile/profile.db" 'SELECT count(*) FROM wins')
wine "$installed/uninstall.exe" /S
await "the folder to go" test ! -e "$installed"
! wine reg query 'HKCU\Software\Classes\orime' >/dev/null 2>&1 || fail "orime: links are still registered"
expect "the wins" "$(sql "$profile/profile.db" 'SELECT count(*) FROM wins')" "$wins"

step "The Windows build works under Wine"
