#!/usr/bin/env bash
# Makes the two Debian packages and the portable archive in build/package/. `./run package` builds first.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022
output=$PWD/build/package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rm -rf "$output" && mkdir -p "$output"

cpack --config build/release/CPackConfig.cmake -B "$work/deb" >"$work/log" || { cat "$work/log" && exit 1; }
mv "$work"/deb/*.deb "$output"

name=$(build/release/bin/orime --version | tr ' ' -)-linux-$(uname -m)
root=$work/$name
cmake --install build/release --prefix "$root" --component game --strip >/dev/null

# Copies a file of the system into a folder of the archive, with the licence of the package that it is from.
carry() {
    local real package
    real=$(realpath "$1")
    package=$( (dpkg-query --search "$real" || dpkg-query --search "${real#/usr}") 2>/dev/null | cut -d: -f1)
    install -D -m 644 "$real" "$root/$2/$(basename "$1")"
    install -D -m 644 "/usr/share/doc/$package/copyright" "$root/share/doc/orime/licences/$package.txt"
}

plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
for plugin in "$plugins"/{platforms/libq{xcb,offscreen,wayland-generic},sqldrivers/libqsqlite,tls/libqopensslbackend}.so \
    "$plugins"/{platforminputcontexts/libcomposeplatforminputcontextplugin,wayland-shell-integration/libxdg-shell}.so \
    "$plugins"/imageformats/libq{jpeg,svg}.so "$plugins"/wayland-decoration-client/*.so; do
    carry "$plugin" "plugins/$(basename "$(dirname "$plugin")")"
done
for font in /usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold,Bold}.otf; do
    carry "$font" share/orime/fonts
done

# The C and C++ runtimes must be the system's own. Qt opens libssl by name, so ldd does not list it.
runtime='/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so[^/]*)$'
ssl=$(pkg-config --variable=libdir libssl)/libssl.so.3
for library in "$ssl" $(ldd "$ssl" "$root"/bin/* "$root"/plugins/*/*.so 2>/dev/null |
    awk '$2 == "=>" { print $3 }' | sort -u | grep -vE "$runtime"); do
    carry "$library" lib
done

# shellcheck disable=SC2016 # $ORIGIN is for the dynamic linker
{
    patchelf --set-rpath '$ORIGIN/../lib' "$root"/bin/*
    patchelf --set-rpath '$ORIGIN' "$root"/lib/*
    patchelf --set-rpath '$ORIGIN/../../lib' "$root"/plugins/*/*.so
}
printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$root/bin/qt.conf"
cp -r /usr/share/common-licenses "$root/share/doc/orime/licences/"
cp LICENSE "$root"
ln -s bin/orime "$root/orime"
tar --create --gzip --owner 0 --group 0 --sort name --file "$output/$name.tar.gz" --directory "$work" "$name"

ls -1sh "$output"/*
