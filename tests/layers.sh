#!/bin/sh
# Fails if a folder of src includes a header from a later one, or if curses spreads.
set -eu
cd "$(dirname "$0")/../src"

allowed=
status=0
for folder in base core mapfile scene export check player view tui cli; do
    allowed="${allowed:+$allowed|}$folder"
    if grep -n '^#include "' "$folder"/*.[ch] | grep -Ev "#include \"($allowed)/"; then
        status=1
    fi
done
if grep -l 'curses\.h' ./*/*.[ch] | grep -Ev '^\./tui/(terminal|keyboard)\.c$'; then
    status=1
fi
exit $status
