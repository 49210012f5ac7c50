#!/bin/sh
# Prints C source that defines the list NAME of embedded.h: embed.sh NAME FILE...
set -eu

name=$1
shift
echo '#include "base/embedded.h"'
index=0
for file; do
    bytes=$(od -An -v -tu1 "$file")
    echo "static const unsigned char file${index}[] = {"
    echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo "const EmbeddedFile ${name}[] = {"
index=0
for file; do
    echo "{\"${file##*/}\", (const char *)file$index, sizeof file$index - 1},"
    index=$((index + 1))
done
echo '{NULL, NULL, 0}};'
