# shellcheck shell=bash disable=SC2154 # its variables are shared with the checks that read it
# A sound server of the check's own, whose output can be recorded.

export PULSE_SERVER=unix:$work/sound.socket
HOME=$work XDG_RUNTIME_DIR=$work pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --load module-null-sink \
    --load "module-native-protocol-unix auth-anonymous=1 socket=$work/sound.socket" 2>"$work/pulse.log" &
others+=" $!"
await "the sound server" test -S "$work/sound.socket"

# Each recording begins in silence.
start_recording() {
    recording=$(mktemp -p "$work")
    parec --device null.monitor --latency-msec 50 >"$recording" 2>>"$work/pulse.log" &
    others+=" $!"
}

has_recorded_a_sound() {
    (($(tr -d '\0' <"$recording" | wc -c) > 1000))
}
