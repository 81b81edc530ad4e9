#!/usr/bin/env bash
# Cross-builds the libraries that the Windows programs hold, from Debian's sources, into the given folder.
# A finished step is never repeated, and one that was interrupted goes on from where it was.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=${1:?Name a folder to build in.}
prefix=$cache/prefix
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
zxing_release=trixie # Debian 13, for version 2
export ORIME_WINDOWS_PREFIX=$prefix
mkdir -p "$prefix/include" "$cache"/{finished,source,build,apt/lists/partial}
cd "$cache"

# apt, with a list of sources and a state of its own, so that the system's are not changed.
own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# cross_build NAME [OPTION…] builds and installs source/NAME with CMake.
cross_build() {
    cmake -S "source/$1" -B "build/$1" -G Ninja --toolchain "$here/toolchain.cmake" -Wno-dev --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_MESSAGE=NEVER \
        -DBUILD_SHARED_LIBS=OFF "${@:2}"
    cmake --build "build/$1" --parallel "$(nproc)"
    cmake --install "build/$1"
}

# fetch NAME [RELEASE] downloads a source package, of this release unless another is named, and unpacks it as source/NAME.
fetch() {
    mkdir -p "download/$1"
    (cd "download/$1" && own_apt source --download-only "$1/${2:-$release}")
    rm -rf "source/$1"
    # apt has checked it already.
    dpkg-source --no-check --no-copy -q --extract "download/$1"/*.dsc "source/$1"
}

sources() {
    local name
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Origin: Debian' \
        "Codename: $release" | sort -u >apt/sources.list
    if [[ ! -s apt/sources.list ]]; then
        echo "apt knows no archive of Debian $release. Try: sudo apt-get update" >&2
        exit 1
    fi
    [[ $release == "$zxing_release" ]] || sed -i "p; s/ $release / $zxing_release /" apt/sources.list
    own_apt update
    for name in qt6-base sqlite3 libsodium libsdl2; do
        fetch "$name"
    done
}

# Debian takes SQLite out of Qt's source.
sqlite() {
    mkdir -p build/sqlite3
    (cd build/sqlite3 && ../../source/sqlite3/configure --quiet && make sqlite3.c >/dev/null)
    install -D -t source/qt6-base/src/3rdparty/sqlite build/sqlite3/sqlite3.{c,h}
}

# Tablets need wintab, which Debian takes out too. Without direct2d, which Orime does not use, Qt does not link.
qt_base() {
    cross_build qt6-base -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DFEATURE_schannel=ON \
        -DFEATURE_{dbus,openssl,pkg_config,tabletevent,printsupport,xml,sql_odbc,textodfwriter}=OFF
}

sodium() {
    (cd source/libsodium && autoreconf --install --force --warnings=none &&
        ./configure --quiet --host=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix --prefix="$prefix" \
            --disable-shared --disable-ssp && make --silent --jobs "$(nproc)" install)
}

# Only its sound is used, but without its video it does not link.
sdl() {
    cross_build libsdl2 -DSDL_{SHARED,TEST,RENDER,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,OPENGL,OPENGLES,VULKAN}=OFF
}

zxing() {
    fetch zxing-cpp "$zxing_release"
    cross_build zxing-cpp -DZXING_EXAMPLES=OFF -DZXING_DEPENDENCIES=LOCAL
}

# It reads no files here, so it is built without any format's library.
leptonica() {
    fetch leptonlib
    cross_build leptonlib -DSW_BUILD=OFF -DCMAKE_DISABLE_FIND_PACKAGE_{GIF,JPEG,PNG,TIFF,ZLIB,PkgConfig}=ON
}

webp() {
    fetch libwebp
    cross_build libwebp -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
}

# describe PACKAGE TARGET [FLAG…] lets find_package() find some headers.
describe() {
    local folder=$prefix/lib/cmake/$1
    mkdir -p "$folder"
    echo 'set(PACKAGE_VERSION_COMPATIBLE TRUE)' >"$folder/$1ConfigVersion.cmake"
    cat >"$folder/$1Config.cmake" <<END
if(NOT TARGET $1::$2)
    add_library($1::$2 INTERFACE IMPORTED)
    target_include_directories($1::$2 INTERFACE "$prefix/include")
    target_compile_options($1::$2 INTERFACE ${*:3})
endif()
END
}

# The rest serve as headers. They get a folder of their own, since the compiler must see none of Linux's others.
headers() {
    ln -sf /usr/include/{boost,CGAL,CLI,fmt,nlohmann,spdlog} "$prefix/include"
    describe Boost headers
    describe CLI11 CLI11
    describe nlohmann_json nlohmann_json
    describe spdlog spdlog -DFMT_HEADER_ONLY -DSPDLOG_FMT_EXTERNAL
    describe CGAL CGAL -DCGAL_DISABLE_GMP -DCGAL_USE_BOOST_MP -frounding-math
}

google_test() {
    ln -sfn /usr/src/googletest source/googletest
    cross_build googletest
}

steps=(sources sqlite qt_base sodium sdl zxing leptonica webp headers google_test)
for number in "${!steps[@]}"; do
    step=${steps[number]}
    [[ ! -e finished/$step ]] || continue
    echo "Libraries for Windows, $((number + 1)) of ${#steps[@]}: $step"
    "$step"
    touch "finished/$step"
done
