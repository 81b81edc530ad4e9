#!/usr/bin/env bash
# Makes the portable zip and the installer in build/package/. `./run package-windows` builds first.
set -euo pipefail
cd "$(dirname "$0")/../.."
umask 022
output=$PWD/build/package
libraries=build/windows-libraries
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$output" && rm -f "$output"/orime-*-windows-*

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/windows/CMakeCache.txt)
name=orime-$version-windows-x64
root=$work/$name
# shellcheck source=packaging/portable/contents.sh
source packaging/portable/contents.sh

install -D -t "$root" --strip --strip-program x86_64-w64-mingw32-strip build/windows/bin/orime{,-cli}.exe
cp -r CHANGELOG.md docs packaging/windows/qt.conf "$root"
carry_texts .
credit gcc-mingw-w64-base mingw-w64-common
for library in qt6-base sqlite3 libsodium libsdl2 zxing-cpp leptonlib libwebp; do
    cp "$libraries/source/$library/debian/copyright" "$root/licences/$library.txt"
    sources+=("$library $(dpkg-parsechangelog --file "$libraries/source/$library/debian/changelog" --show-field Version)")
done
finish_notices packaging/windows/readme.txt

echo "Writing the zip"
(cd "$work" && zip --quiet --recurse-paths -9 "$output/$name.zip" "$name")

echo "Writing the installer"
# shellcheck disable=SC2016 # $INSTDIR is the installer's
find "$root" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
    tr '/' '\134' >"$work/removals.nsh"
LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DROOT="$root" -DREMOVALS="$work/removals.nsh" \
    -DOUTPUT="$output/$name-setup.exe" packaging/windows/installer.nsi

ls -1sh "$output/$name"*
