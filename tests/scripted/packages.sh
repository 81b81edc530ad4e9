#!/usr/bin/env bash
# Tries the Linux packages in new, minimal Debian roots. `./run check-packages` makes them, and calls this as root.
#   tests/scripted/packages.sh RELEASED_PACKAGES PRESENT_PACKAGES    the folders that hold them
set -euo pipefail
if (($# != 2)); then
    echo "usage: $0 RELEASED_PACKAGES PRESENT_PACKAGES" >&2
    exit 2
fi
built=$(cd "$(dirname "$0")/../.." && pwd)/build/release/bin
# shellcheck source=tests/scripted/programs.sh
source "$(dirname "$0")/programs.sh"
# shellcheck source=tests/scripted/playing.sh
source "$(dirname "$0")/playing.sh"
# shellcheck source=tests/scripted/sound.sh
source "$(dirname "$0")/sound.sh"
root=$work/root present=$2
declare -A bin=([1.1.0]=$work/bin [present]=$work/bin)

# The mount ends with the program, so nothing of the system is in the root when it is deleted.
inside=(unshare --mount-proc --root "$root")

# offer USER PATH lets the helpers start that program of the root, as that user of it.
offer() {
    local script=$work/bin/${2##*/}
    printf '#!/bin/sh\nexec %s setpriv --reuid %s --regid %s --clear-groups env HOME=/home/player %s "$@"\n' \
        "${inside[*]}" "$1" "$1" "$2" >"$script"
    chmod +x "$script"
}

# install_packages FOLDER
install_packages() {
    rm -f "$root"/tmp/*.deb && cp "$1"/*.deb "$root/tmp"
    "${inside[@]}" sh -c 'DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends /tmp/*.deb' \
        >"$work/apt.log" 2>&1 || fail "the packages of $1 do not install"
    offer player /usr/bin/orime
    offer orime-server /usr/bin/orime-server
}

# enter RELEASE makes a minimal root of that Debian, in which the programs run from then on.
enter() {
    step "A minimal Debian $1"
    rm -rf "$root"
    debootstrap --variant=minbase "$1" "$root" "${archive%%$'\n'*}" >"$work/debootstrap.log" 2>&1 || fail "debootstrap"
    cp /etc/hosts "$root/etc"
    "${inside[@]}" useradd --create-home player
    mkdir -p "$root$work"
    ln -s / "$root$root" # so that a path means the same inside and outside
    ln "$work/sound.socket" "$root$work"
}

play_the_archive() {
    step "The portable archive, with sound, and with no Qt or SDL2 installed"
    tar --extract --file "$present"/orime-*-linux-*.tar.gz --directory "$root/opt"
    expect "the system's Qt and SDL2 libraries" "$(find "$root/usr" -name 'libQt*' -o -name 'libSDL*' | wc -l)" 0
    offer player "$(echo "$root"/opt/orime-*/orime)"
    start_server present "$(mktemp -d -p "$work")"
    start_recording
    start_game present "$root/home/player/portable" --join "$address"
    send_daily cut
    await "a sound" has_recorded_a_sound
    stop_game
    stop_server
}

release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # apt fills this in
archive=$(apt-get indextargets --format '$(REPO_URI)' 'Identifier: Packages' 'Origin: Debian' "Codename: $release")
mkdir "$work/bin"
ln -s "$built"/orime-{cli,server} "$work/bin"

# An archive needs the C library that built it or a later one, so Debian 12's must play on 13 too.
if [[ $release == bookworm ]]; then
    enter trixie
    play_the_archive
fi
enter "$release"
play_the_archive
rm "$work/bin/orime-server"

step "The released Debian packages"
install_packages "$1"
options='ORIME_OPTIONS="--name orime.example.org"'
echo "$options" >>"$root/etc/default/orime-server"
start_server 1.1.0 "$root/var/lib/orime-server"
start_game 1.1.0 "$root/home/player/packaged" --join "$address"
send_daily shape
stop_game
stop_server
old_address=$address

step "The upgrade"
install_packages "$present"
expect "the game" "$("$work/bin/orime" --version)" "$("$built/orime" --version)"
expect "the server" "$("$work/bin/orime-server" --version)" "$("$built/orime-server" --version)"
expect "the host's options" "$(tail -n 1 "$root/etc/default/orime-server")" "$options"
start_server present "$data" "$port"
expect "the address" "$address" "$old_address"
start_game present "$profile"
win_ranked tone
expect "the daily from before" "$(sql "$profile/profile.db" "SELECT mode FROM wins WHERE origin = 'daily'")" shape
expect "its ranking" "$(ask "/v1/rankings/daily/$today/shape" | jq -c '[.entries[] | [.rank, .stars]]')" '[[1,3]]'
expect "the players" "$(server_sql 'SELECT count(*) FROM players')" 1
expect_clean_audit 1
stop_game
stop_server

step "The packages work"
