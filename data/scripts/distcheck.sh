#!/bin/sh
# Usage: distcheck.sh TARBALL
# Builds, tests and installs from the tarball, and runs the game with the sources gone.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
prefix=$scratch/prefix
tarball=$1

make_in_sources() {
    mkdir "$scratch/sources"
    tar -xzf "$tarball" -C "$scratch/sources" --strip-components 1
    "${MAKE:-make}" -C "$scratch/sources" BUILD=build PREFIX="$prefix" DESTDIR= "$@"
    rm -r "$scratch/sources"
}

installed_wend() {
    (cd / && env -i HOME="$scratch" "$prefix/bin/wend" "$@")
}

make_in_sources check install

installed_wend --version
installed_wend link deal --layout turtle --seed 1 | installed_wend link solve | grep -q '^solved'
installed_wend snake simulate --size 6x6 --seed 1 --record "$scratch/record"
installed_wend replay --check "$scratch/record"
sh "$prefix/share/wend/candidates.sh" "$prefix/bin/wend" snake --maze '' | grep -q '^spiral'
grep -q "ForceCommand.* $prefix/bin/wend " "$prefix/share/wend/wend.conf"

make_in_sources uninstall
if find "$prefix" ! -type d -o -name wend | grep .; then
    echo "make uninstall left these behind" >&2
    exit 1
fi
echo "$tarball is ready"
