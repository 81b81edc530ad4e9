#!/usr/bin/env bash
# Renders the icon in the sizes of the hicolor theme. Needs rsvg-convert, from librsvg2-bin.
set -euo pipefail
cd "$(dirname "$0")"
for size in 16 24 32 48 64 128 256; do
    rsvg-convert --width "$size" --height "$size" orime.svg --output "orime-$size.png"
done
