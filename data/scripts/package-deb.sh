#!/bin/sh
# Usage: package-deb.sh FOLDER VERSION OUTPUT_FOLDER
# Makes a Debian package of what has been installed under FOLDER/debian/wend. Its maintainer is
# whoever builds it: $DEBFULLNAME and $DEBEMAIL, as with Debian's own tools.
set -eu
umask 022

maintainer="${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>"
output=$(cd "$3" && pwd)
awk -v name="$maintainer" '/^Maintainer:/ { $0 = "Maintainer: " name } 1' \
    data/scripts/debian-control >"$1/debian/control"
cd "$1"
cat >debian/changelog <<END
wend ($2) unstable; urgency=medium

  * Wend $2.

 -- $maintainer  $(date -R ${SOURCE_DATE_EPOCH:+-d "@$SOURCE_DATE_EPOCH"})
END

usr=debian/wend/usr
install -D -m 644 debian/changelog $usr/share/doc/wend/changelog
gzip -9n $usr/share/doc/wend/changelog $usr/share/man/man?/*
strip --remove-section=.comment --remove-section=.note $usr/bin/wend
mkdir debian/wend/DEBIAN
(cd debian/wend && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
dpkg-shlibdeps $usr/bin/wend
dpkg-gencontrol -Pdebian/wend
dpkg-deb --root-owner-group --build debian/wend "$output"
