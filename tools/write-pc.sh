#!/bin/sh
# Fills in wargame.pc.in. Folders under the prefix are written relative to it, so that
# `pkg-config --define-prefix` can follow a tree that has moved.
# Usage: write-pc.sh VERSION PREFIX LIBDIR INCLUDEDIR < wargame.pc.in
set -eu
prefix=$2

# Escapes blanks for pkg-config, then the result for sed.
escape() {
    printf '%s\n' "$1" | sed -e 's/ /\\ /g' -e 's/[\\&|]/\\&/g'
}

folder() {
    case $1 in
    "$prefix"/*) escape "\${prefix}${1#"$prefix"}" ;;
    *) escape "$1" ;;
    esac
}

sed -e "s|@VERSION@|$1|" -e "s|@prefix@|$(escape "$prefix")|" \
    -e "s|@libdir@|$(folder "$3")|" -e "s|@includedir@|$(folder "$4")|"
