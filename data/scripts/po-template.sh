#!/bin/sh
# Prints the template of all that a screen can show. Run it from the top folder:
#     sh data/scripts/po-template.sh | msgmerge --no-location --update data/po/zh_CN.po -
set -eu

# The names and `about:` lines of the data files, and the names of levels and tiles, as C for xgettext.
data_strings() {
    {
        sed -n 's/^about: *//p' data/*/*.txt
        sed -n 's/^chapter: *//p; s/^name: *//p' data/*-modes/*.txt
        printf '%s\n' data/*/*.txt | sed '/dailies/d; s,.*/,,; s/^[0-9]-//; s/.txt$//'
        sed '/^[a-z]*:/d; /^[|#]/d; s/,.*//; /^.\{0,2\}$/d' data/tiles/*.txt
    } | sed 's/.*/_("&");/'
}

# The commands without a screen speak English, like the formats that they print.
# shellcheck disable=SC2046 # no name has a space
data_strings | xgettext --language=C --from-code=UTF-8 --no-location --package-name=wend -o - \
    -k_ -kN_ -kerror_phrase:2 -kerror_set:2 -kFAIL:2 -kREADER_FAIL:3 -kFAIL_AT:4 \
    $(find src -name '*.c' ! -path 'src/cli/*' ! -path 'src/term/*' | sort) src/cli/host.c -
