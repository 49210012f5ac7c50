#!/bin/sh
# Fails if a folder of src includes a header from a later one, if curses spreads, or if two headers
# define the same type name.
set -eu
cd "$(dirname "$0")/../src"

allowed=
status=0
for folder in base core mapfile scene export student check player view tui cli; do
    allowed="${allowed:+$allowed|}$folder"
    if grep -n '^#include "' "$folder"/*.[ch] | grep -Ev "#include \"($allowed)/"; then
        status=1
    fi
done
if grep -l 'curses\.h' ./*/*.[ch] | grep -Ev '^\./tui/(terminal|keyboard)\.c$'; then
    status=1
fi
if sed -nE 's/^(typedef [^(]*|\}) ([A-Z][A-Za-z]*);$/\2/p' ./*/*.h | sort | uniq -d | grep .; then
    status=1
fi
exit $status
