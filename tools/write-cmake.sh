#!/bin/sh
# Writes the package that CMake's find_package reads. The paths are relative to its FOLDER, so an
# installed tree can be moved.
# Usage: write-cmake.sh FOLDER VERSION INCLUDEDIR LIBDIR SHARED_LIBRARY LOADED_NAME STATIC_LIBS
set -eu

for_sed() {
    printf '%s\n' "$1" | sed 's/[\\&|]/\\&/g'
}

for name in wargame-config.cmake wargame-config-version.cmake; do
    sed -e "s|@VERSION@|$2|" -e "s|@MAJOR@|${2%%.*}|" -e "s|@includedir@|$(for_sed "$3")|" \
        -e "s|@libdir@|$(for_sed "$4")|" -e "s|@SHARED_LIBRARY@|$(for_sed "$5")|" \
        -e "s|@LOADED_NAME@|$6|" -e "s|@STATIC_LIBS@|$(for_sed "$7")|" \
        "$(dirname "$0")/packaging/$name.in" > "$1/$name"
done
