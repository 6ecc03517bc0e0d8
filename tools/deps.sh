#!/bin/sh
# Installs the Debian packages that building and testing need, and any more that are given. With
# none missing it does nothing.
# Usage: deps.sh [PACKAGE]...
set -eu

packages="gcc g++ libc6-dev pkg-config libjansson-dev check python3 autoconf $*"

if ! command -v apt-get >/dev/null; then
    echo "deps: apt-get is not here. Install your system's equivalents of: $packages" >&2
    exit 0
fi

set --
for package in $packages; do
    status=$(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null || true)
    echo "$status" | grep -qx installed || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@"
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
    echo "deps: sudo is not here. As root, run: apt-get install $*" >&2
    exit 1
fi

echo "Installing $*"
# One broken source fails the update, though the others may hold all that is needed.
apt_get update || true
apt_get install --yes --no-install-recommends "$@"
