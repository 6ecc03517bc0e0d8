#!/bin/sh
# Copies the library's sources, with its texts embedded, to a folder for another build system.
# Compile every .c file there with -std=c11 -IFOLDER/include -IFOLDER/lib.
# Usage: bundle.sh FOLDER
set -eu
mkdir -p "$1"
to=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

rm -rf "${to:?}/include" "${to:?}/lib"
find LICENSE include lib -name '*.[ch]' -o -name LICENSE | tar -cf - -T - | tar -xf - -C "$to"
export LC_ALL=C # the order of the scenarios is the Makefile's
for folder in lib/games/*/; do
    game=$(basename "$folder")
    tools/embed.sh "$folder" "$folder"scenarios/*.txt "docs/rules/$game.md" > "$to/${folder}texts.c"
done
