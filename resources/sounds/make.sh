#!/usr/bin/env bash
# Synthesises the game's sounds into this folder, with SoX. Its noise is seeded, so a second run changes nothing.
set -euo pipefail
cd "$(dirname "$0")"

format=(-r 22050 -c 1 -b 16)

# part EFFECT…: a sound on standard output, to be mixed.
part() {
    sox -R -n -r 22050 -c 1 -p "$@"
}

# mix NAME PEAK_DB PART…
mix() {
    sox -R -m "${@:3}" "${format[@]}" "$1.wav" gain -n "$2"
}

# note HERTZ DELAY: a soft bell.
note() {
    part synth 0.9 sine "$1" fade l 0.008 0.9 0.88 pad "$2"
}

# A fingernail on paper.
mix snap -26 <(part synth 0.025 whitenoise bandpass 2600 1500 fade l 0.001 0.025 0.023) \
    <(part synth 0.025 sine 1300 fade l 0.001 0.025 0.023 vol 0.2)

# The flap sweeps through the air, and is pressed flat.
mix fold -14 <(part synth 0.2 pinknoise highpass 1200 tremolo 38 45 fade q 0.13 0.2 0.05) \
    <(part synth 0.09 brownnoise lowpass 900 fade l 0.002 0.09 0.085 pad 0.16)

# The crease cracks open, and the flap sweeps back.
mix unfold -18 <(part synth 0.03 whitenoise bandpass 1900 1400 fade l 0.002 0.03 0.026) \
    <(part synth 0.24 pinknoise highpass 900 tremolo 27 45 fade q 0.04 0.24 0.19)

# Two dull knocks.
mix refusal -17 <(part synth 0.12 sine 220 fade l 0.004 0.12 0.11) \
    <(part synth 0.16 sine 175 fade l 0.004 0.16 0.15 pad 0.11)

# blades DELAY: steel slides along steel, and shuts.
blades() {
    part synth 0.16 whitenoise bandpass 5200 2400 tremolo 140 55 fade q 0.11 0.16 0.02 pad "$1"
}
shut() {
    part synth 0.04 sine 2350 fade l 0.001 0.04 0.038 vol 0.3 pad "$1"
}

# Three strokes of the scissors.
mix snip -15 <(blades 0.05) <(shut 0.2) <(blades 0.35) <(shut 0.5) <(blades 0.65) <(shut 0.8)

# Up a pentatonic scale, once the last flap has landed.
mix win -14 <(note 587 0.2) <(note 784 0.32) <(note 880 0.44) <(note 1175 0.6)
