#!/bin/sh
# Writes C that holds a game's texts, and the weights of its network if it has one, so that the
# library needs no file at run time.
# Usage: embed.sh GAME_FOLDER TEXT...
set -eu
prefix=wgi_$(basename "$1" | tr - _)
weights=$1/ai/weights.bin
shift

echo '#include "core/state/rules.h"'
index=0
for file; do
    echo "static const unsigned char text${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo "const wgi_file ${prefix}_files[] = {"
index=0
for file; do
    echo "{\"${file##*/}\", (const char *)text$index, sizeof text$index - 1},"
    index=$((index + 1))
done
echo '{0, 0, 0}};'

# Each weight is two bytes, the low one first. The file leaves out the zeros at the end.
if [ -f "$weights" ]; then
    echo "_Alignas(64) const int16_t ${prefix}_weights[WGI_NETWORK_SIZE] = {"
    od -An -v -tu1 "$weights" | awk '{
        for (at = 1; at < NF; at += 2)
            printf "%d,", $at + 256 * ($(at + 1) < 128 ? $(at + 1) : $(at + 1) - 256)
        print ""
    }'
    echo '};'
fi
