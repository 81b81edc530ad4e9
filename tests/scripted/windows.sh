#!/usr/bin/env bash
# Tries the Windows build under Wine. `./run check-windows` builds it, and calls this.
#   tests/scripted/windows.sh [OPTION…]    with those options of ctest
# Wine has a user of its own, whose name is not ASCII, and sees no fonts but Wine's and the game's. It leaves
# pictures of the game's screens in build/windows/pictures/.
set -euo pipefail
cd "$(dirname "$0")/../.."
declare -A bin=([present]=$PWD/build/release/bin)
# shellcheck source=tests/scripted/programs.sh
source tests/scripted/programs.sh
# shellcheck source=tests/scripted/playing.sh
source tests/scripted/playing.sh
# shellcheck source=tests/scripted/sound.sh
source tests/scripted/sound.sh
# shellcheck source=tests/scripted/wine.sh
source tests/scripted/wine.sh

step "The tests of the engine, the profile and pictures"
ctest --preset windows --parallel "$(nproc)" --progress "$@"

step "The installer"
installer=$(echo build/package/orime-*-windows-x64-setup.exe)
wine "$installer" /S
version=$("${bin[present]}/orime" --version)
expect "the game's version" "$(windows orime --version)" "$version"
[[ -f "$roaming/Microsoft/Windows/Start Menu/Programs/Orime.lnk" ]] || fail "the Start menu has no entry"

step "The command line, with names that are not ASCII"
deal=(generate --par 3 --seed 7 --count 3 --json)
for mode in shape colour tone cut; do
    expect "the deals of $mode" "$(windows orime-cli "${deal[@]}" --mode "$mode")" \
        "$("${bin[present]}/orime-cli" "${deal[@]}" --mode "$mode")"
done
for ending in orime fold svg png pdf; do
    expect "the export" "$(windows orime-cli export 'W4 SW8' -o "$work/折り目 ü.$ending")" "Wrote $work/折り目 ü.$ending"
done
expect "the puzzle file" "$(windows orime-cli solve "$work/折り目 ü.orime" --json | jq .par)" 2
expect "the card's QR code" "$(zbarimg --quiet --raw "$work/折り目 ü.png" 2>/dev/null | grep -c ORM1-)" 1
expect "a stripped card" "$(windows orime-cli solve tests/data/pictures/card.webp --json | jq .par)" 2
expect "a photo" "$(windows orime-cli find tests/data/pictures/camera-16mp-house.jpg --order likeness --json | jq .par)" 2
expect "the PDF's code" "$(windows orime-cli solve "$(pdftotext "$work/折り目 ü.pdf" - | grep ORM1)" --json | jq .par)" 2

step "A level of each mode, with sound"
start_recording
start_windows_game
picture first-level
drag 815 377 385 377
await "the first level's win" profile_holds "SELECT origin, mode FROM wins" 'level|shape'
picture win
await "a sound" has_recorded_a_sound

# From the first scene to the next of each mode, along the journey.
declare -A keys_to_scene=([tone]='Next Next' [cut]='Next' [colour]='Next Next')
for mode in tone cut colour; do
    press_in_turn "Escape ${keys_to_scene[$mode]} Return Next" # the second level
    picture "$mode"
    win level "$(jq '.puzzles[1]' "resources/levels/$mode/01.orime")"
done

step "A file and a link, opened in the running window"
wine reg copy 'HKCU\Software\Classes' HKCR /s /f >/dev/null # Windows merges the two, and Wine does not
timeout 60 wine start /wait /unix "$work/折り目 ü.orime"
win shared "$(<"$work/折り目 ü.orime")"
timeout 60 wine start /wait "orime:$("${bin[present]}/orime-cli" solve E1 --json | jq -r .code)"
await_rest
kill -STOP "$game" # keys that wait for a busy game must all count
press Right Left Left Left Return
kill -CONT "$game"
await "the link's win" profile_holds "SELECT count(*) FROM wins WHERE origin = 'shared'" 2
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
send_daily shape
picture daily
expect_clean_audit 1
# Wine gives a user's rights to the user's group too.
expect "the others' rights to the key" "$(stat --format %A "$profile/profile.db" | cut -c 8-)" ---

step "A backup from Linux"
# The dialog opens in the user's folder. The name is ASCII, since xdotool may mistype other letters on a busy machine.
backup=$WINEPREFIX/drive_c/users/$USER/linux.orime-backup
cp tests/data/profile_v3.orime-backup "$backup"
wins=$(($(count_wins "$profile/profile.db") + $(count_wins "$backup")))
press_in_turn Escape
click 1031 36 # Settings
click 938 632 # Restore…
focus 'Restore a backup'
xdotool type "${backup##*/}"
picture files
press Return
focus 'Restore this backup\?'
picture question
press_in_turn 'shift+Tab Return'
await "the backup's wins" profile_holds 'SELECT count(*) FROM wins' "$wins"
focus Restored
picture restored
press_in_turn Escape
focus Orime
picture settings
click 673 373 # 日本語
press_in_turn Escape
picture japanese
stop_windows_game
stop_server

step "The portable zip, in the dark theme at 150%"
wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize' /v AppsUseLightTheme /t REG_DWORD /d 0 /f >/dev/null
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
unzip -q build/package/orime-*-windows-x64.zip -d "$work"
portable=$(echo "$work"/orime-*-windows-x64)
installed=$portable start_windows_game --profile "$work/別"
picture dark
stop_windows_game
installed=$portable windows orime W4 --screenshot "$pictures/screenshot.png"
[[ -s $pictures/screenshot.png ]] || fail "there is no screenshot"

step "The uninstaller"
wine "$installed/uninstall.exe" /S
await "the folder to go" test ! -e "$installed"
! wine reg query 'HKCU\Software\Classes\orime' >/dev/null 2>&1 || fail "orime: links are still registered"
expect "the wins" "$(count_wins "$profile/profile.db")" "$wins"

step "The Windows build works under Wine"
