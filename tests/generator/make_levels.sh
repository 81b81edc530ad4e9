#!/bin/sh
# Runs the quickest of the make-levels scripts on a copy of the levels. It must write them as they are, tips and hands too.
# Usage, from the top of the checkout: tests/generator/make_levels.sh ORIME_CURATE
set -eu
top=$PWD
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
mkdir "$copy/generator" "$copy/resources"
cp -R generator/curate "$copy/generator"
cp -R resources/levels "$copy/resources"
cd "$copy"
generator/curate/colour/make-levels "$1" candidates
diff -r "$top/resources/levels" resources/levels
grep -q '"tip"' resources/levels/colour/01.orime
grep -q '"hand"' resources/levels/colour/01.orime
