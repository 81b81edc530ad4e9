#!/usr/bin/env bash
# Makes the two Debian packages and the portable archive in build/package/. `./run package` builds first.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022
output=$PWD/build/package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$output" && rm -f "$output"/*.deb "$output"/orime-*-linux-*

cpack --config build/release/CPackConfig.cmake -B "$work/deb" >"$work/log" || { cat "$work/log" && exit 1; }
mv "$work"/deb/*.deb "$output"

name=$(build/release/bin/orime --version | tr ' ' -)-linux-$(uname -m)
root=$work/$name
cmake --install build/release --prefix "$root" --component game --strip >/dev/null

# shellcheck source=packaging/portable/contents.sh
source packaging/portable/contents.sh

plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
for plugin in platforms/libq{xcb,offscreen,wayland-generic} sqldrivers/libqsqlite tls/libqopensslbackend \
    platforminputcontexts/lib{compose,ibus,fcitx5}platforminputcontextplugin imageformats/libq{gif,jpeg} \
    wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient; do
    carry "plugins/$(dirname "$plugin")" "$plugins/$plugin.so"
done
carry_texts share/orime

# The C and C++ runtimes must be the system's own. libssl and SDL2 are opened by name, so ldd does not list them.
runtime='/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so[^/]*)$'
by_name=("$(pkg-config --variable=libdir libssl)/libssl.so.3" "$(pkg-config --variable=libdir sdl2)/libSDL2-2.0.so.0")
for library in "${by_name[@]}" $(ldd "${by_name[@]}" "$root"/bin/* "$root"/{plugins/*,lib/orime}/*.so 2>/dev/null |
    awk '$2 == "=>" { print $3 }' | sort -u | grep -vE "$runtime"); do
    carry lib "$library"
done

# shellcheck disable=SC2016 # $ORIGIN is for the dynamic linker
{
    patchelf --set-rpath '$ORIGIN/../lib' "$root"/bin/*
    patchelf --set-rpath '$ORIGIN' "$root"/lib/*.so*
    patchelf --set-rpath '$ORIGIN/..' "$root"/lib/orime/*.so
    patchelf --set-rpath '$ORIGIN/../../lib' "$root"/plugins/*/*.so
}
printf '%s\n' '[Paths]' 'Prefix = ..' 'Data = share/orime' 'Translations = share/orime/translations' >"$root/bin/qt.conf"
rm -rf "$root/share/doc/orime"/{copyright,licences} # the archive has its own, of all that it carries
finish_notices packaging/portable/readme.txt
cp packaging/portable/add-to-menu "$root"
ln -s bin/orime "$root/orime"
tar --create --gzip --owner 0 --group 0 --sort name --file "$output/$name.tar.gz" --directory "$work" "$name"

ls -1sh "$output"/*.deb "$output/$name".*
