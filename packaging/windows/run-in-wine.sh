#!/usr/bin/env bash
# Runs a test program for CTest, which waits until nothing holds its pipes. Wine's own processes inherit the
# standard error and may outlive the program, so that goes through a file.
set -euo pipefail
errors=$(mktemp)
trap 'cat "$errors" >&2; rm "$errors"' EXIT
wine "$@" 2>"$errors"
