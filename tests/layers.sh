#!/bin/sh
# Fails if a folder of src includes a header from one that is later in src/meson.build, if modules
# (X.c with X.h) include each other in a circle, if curses is used outside terminal/, if two
# headers define the same type name, or if the private parts of search/ are used outside it.
set -eu
cd "$(dirname "$0")/../src"

folders=$(sed -n "/^foreach folder/,/^]/s/^ *'\(.*\)',$/\1/p" meson.build)
allowed=
status=0
for folder in $folders; do
    allowed="${allowed:+$allowed|}$folder"
    if grep -rn --include='*.[ch]' '^#include "' "$folder" | grep -Ev "#include \"($allowed)/"; then
        status=1
    fi
done
if printf '%s\n' */ | grep -Ev "^($allowed)/$"; then
    echo 'is not listed in src/meson.build'
    status=1
fi
# Not every tsort fails on a circle, but each reports it.
if grep '^#include "' -- */*.[ch] */*/*.[ch] |
    sed -E 's/\.[ch]:#include "(.*)\.h".*/ \1/' | tsort 2>&1 >/dev/null | grep .; then
    status=1
fi
if grep -l 'curses\.h' -- */*.[ch] | grep -v '^terminal/'; then
    status=1
fi
if sed -nE 's/^(typedef [^(]*|\}) ([A-Z][A-Za-z]*);$/\2/p' ./*/*.h ./*/*/*.h | sort | uniq -d | grep .; then
    status=1
fi
# How a trace is stored, and the flags of methods and mistakes, are known only to search/.
if grep -nE 'search/(flaws|judge|trace_private)|FLAW_|[.>](flaws|hazard_first|uses_stack|shares_queue)' \
    -- */*.[ch] */*/*.[ch] | grep -v '^search/'; then
    status=1
fi
exit $status
