#!/usr/bin/env bash
# Brings the catalogues up to date with the source's tr() strings: those in this folder, or copies in another.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=${1:-resources/translations}
PATH=/usr/lib/qt6/bin:$PATH # where Debian keeps lupdate

options=(-silent -no-obsolete -locations none -I . geometry generator app sync)
# lupdate takes a return type such as std::string for a class that it does not know, and says so to no purpose.
exec 2> >(grep -v 'Qualifying with unknown namespace' >&2)
lupdate "${options[@]}" -ts "$folder"/orime_{de,ja}.ts
lupdate "${options[@]}" -pluralonly -ts "$folder/orime_en.ts"
