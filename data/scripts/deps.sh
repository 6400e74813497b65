#!/bin/sh
# Installs whatever is missing of what Wend needs to build and pass its tests.
set -eu

: "${CC:=cc}" "${PKG_CONFIG:=pkg-config}" "${NCURSES:=ncursesw}"

has() {
    command -v "$1" >/dev/null
}

is_there() {
    case $1 in
    compiler) echo '#include <stdio.h>' | $CC -E - ;;
    pkg-config) has "$PKG_CONFIG" ;;
    ncursesw) "$PKG_CONFIG" --exists "$NCURSES" ;;
    msgfmt) has msgfmt ;;
    *) "$PKG_CONFIG" --exists "$1" ;;
    esac >/dev/null 2>&1
}

# A row for each package manager, with its packages in the order of NEEDS.
NEEDS='compiler pkg-config ncursesw check vterm msgfmt'
PACKAGES='
apt-get gcc,libc6-dev pkg-config         libncurses-dev check       libvterm-dev   gettext
dnf     gcc           pkgconf-pkg-config ncurses-devel  check-devel libvterm-devel gettext
pacman  gcc           pkgconf            ncurses        check       libvterm       gettext
zypper  gcc           pkg-config         ncurses-devel  check-devel libvterm-devel gettext-tools
apk     build-base    pkgconf            ncurses-dev    check-dev   libvterm-dev   gettext
brew    gcc           pkgconf            ncurses        check       libvterm       gettext'

this_systems_row() {
    echo "$PACKAGES" | while read -r manager packages; do
        if has "$manager"; then
            echo "$manager $packages"
            break
        fi
    done
}

as_root() {
    [ "$(id -u)" = 0 ] || set -- sudo "$@"
    echo "$*"
    "$@"
}

# shellcheck disable=SC2046 # the row is split into its words
set -- $(this_systems_row)
manager=${1-}
wanted=
for need in $NEEDS; do
    [ $# = 0 ] || shift
    is_there "$need" || wanted="$wanted ${1-$need}"
done
[ -n "$wanted" ] || exit 0

# shellcheck disable=SC2046
set -- $(echo "$wanted" | tr , ' ')
case $manager in
apt-get)
    # One broken source should not keep the others from being used.
    as_root apt-get update || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
    ;;
dnf) as_root dnf install -y "$@" ;;
pacman) as_root pacman -S --needed --noconfirm "$@" ;;
zypper) as_root zypper --non-interactive install "$@" ;;
apk) as_root apk add "$@" ;;
brew) brew install "$@" ;;
*)
    echo "No known package manager was found. Please install: $*" >&2
    exit 1
    ;;
esac
