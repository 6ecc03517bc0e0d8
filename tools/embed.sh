#!/bin/sh
# Writes C that holds text files, so that the library needs no file at run time.
# Usage: embed.sh SYMBOL FILE...
set -eu
symbol=$1
shift

echo '#include "core/state/game.h"'
index=0
for file; do
    echo "static const unsigned char text${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo "const wgi_file ${symbol}[] = {"
index=0
for file; do
    echo "{\"${file##*/}\", (const char *)text$index, sizeof text$index - 1},"
    index=$((index + 1))
done
echo '{0, 0, 0}};'
