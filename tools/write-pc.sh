#!/bin/sh
# Fills in wargame.pc.in. Folders under the prefix are written relative to it, so that
# `pkg-config --define-prefix` can follow a tree that has moved.
# Usage: write-pc.sh VERSION PREFIX LIBDIR INCLUDEDIR LIBS STATIC_LIBS < wargame.pc.in
set -eu
prefix=$2

for_sed() {
    printf '%s\n' "$1" | sed 's/[\\&|]/\\&/g'
}

# pkg-config wants a path's blanks escaped.
escape() {
    for_sed "$(printf '%s\n' "$1" | sed 's/ /\\ /g')"
}

folder() {
    case $1 in
    "$prefix"/*) escape "\${prefix}${1#"$prefix"}" ;;
    *) escape "$1" ;;
    esac
}

sed -e "s|@VERSION@|$1|" -e "s|@prefix@|$(escape "$prefix")|" \
    -e "s|@libdir@|$(folder "$3")|" -e "s|@includedir@|$(folder "$4")|" \
    -e "s|@LIBS@|$(for_sed "$5")|" -e "s|@STATIC_LIBS@|$(for_sed "$6")|"
