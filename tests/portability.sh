#!/usr/bin/env bash
# Builds and tests Orime with other tools than CI's. Run `./run test` first, for the servers that tests start.
#   tests/portability.sh clang     Clang 19, and without sound; needs clang-19
#   tests/portability.sh libc++    Clang 19 with its own standard library; needs libc++-19-dev and libc++abi-19-dev too
#   tests/portability.sh newest    Qt 6.10, CGAL 6 and the newest GCC, from conda-forge; needs micromamba
set -euo pipefail
cd "$(dirname "$0")/.."
build=build/${1:-}
within=()
targets=(all)

case ${1:-} in
clang) options=(-DCMAKE_CXX_COMPILER=clang++-19 -DORIME_SOUND=OFF) ;;
libc++)
    options=(-DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++)
    cmake -S /usr/src/googletest -B "$build/googletest" -G Ninja --log-level=WARNING "${options[@]}" \
        -DCMAKE_INSTALL_PREFIX="$PWD/$build/prefix" -DCMAKE_INSTALL_MESSAGE=NEVER
    cmake --build "$build/googletest" --target install
    # Debian's C++ libraries are built for GCC's, so the game and the server are compiled and cannot be linked.
    options+=(-DCMAKE_PREFIX_PATH="$PWD/$build/prefix" '-DORIME_TESTED_PARTS=geometry;generator;game')
    targets=(orime_app orime_server geometry_tests generator_tests game_tests)
    ;;
newest)
    tools=${ORIME_NEWEST_TOOLS:-$PWD/build/newest-tools}
    [[ -d $tools ]] || micromamba create --yes --prefix "$tools" --override-channels --channel conda-forge \
        qt6-main=6.10 sdl2 qt6-wayland cgal-cpp=6 cxx-compiler cmake ninja pkg-config libboost-devel cli11 \
        spdlog nlohmann_json icu libpq libsodium openssl prometheus-cpp gtest gmock benchmark rapidcheck libgl-devel \
        leptonica librsvg libwebp zxing-cpp expat zlib
    within=(micromamba run --prefix "$tools")
    options=(-DCMAKE_PREFIX_PATH="$tools")
    ;;
*)
    sed -n '2,5s/^# //p' "$0" >&2
    exit 2
    ;;
esac

"${within[@]}" cmake --preset release -B "$build" --log-level=WARNING "${options[@]}"
"${within[@]}" cmake --build "$build" --target "${targets[@]}" -- -k 0
"${within[@]}" ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}"
