#!/usr/bin/env bash
# Renders the icon in the sizes of the hicolor theme, and for Windows. Needs librsvg2-bin and icoutils.
set -euo pipefail
cd "$(dirname "$0")"
for size in 16 24 32 48 64 128 256; do
    rsvg-convert --width "$size" --height "$size" orime.svg --output "orime-$size.png"
done
icotool --create --output orime.ico orime-{16,24,32,48,64}.png --raw orime-256.png
