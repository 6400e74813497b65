#!/bin/sh
# Writes the C table of built-in data files. A file's folder is its kind. A number in front of
# its name only sets the order of lists, and is dropped.
set -eu

echo '#include "wend/store/catalogue.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char FILE_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done

echo 'const BuiltIn BUILT_INS[] = {'
number=0
for file; do
    number=$((number + 1))
    folder=${file%/*}
    name=${file##*/}
    name=${name#[0-9]-}
    echo "    {\"${folder##*/}\", \"${name%.txt}\", FILE_$number, sizeof FILE_$number},"
done
echo '    {0},'
echo '};'
