# Usage: awk -f embed-po.awk FILE.po...
# Writes the C table of translations. A .po file's strings are already written as C's are.

function end_entry() {
    if (id != "" && text != "" && !fuzzy)
        print "    \"" id "\\0\" \"" text "\\0\""
    if (id != "" || text != "")
        fuzzy = 0
    id = text = part = ""
}

function end_file() {
    end_entry()
    if (has_file)
        print "    },"
}

BEGIN {
    print "#include \"draw/translations.h\""
    print "const Translation TRANSLATIONS[] = {"
}

FNR == 1 {
    end_file()
    has_file = 1
    language = FILENAME
    gsub(/.*\/|\.po$/, "", language)
    print "    {\"" language "\", \"\""
}

{ sub(/[ \t\r]+$/, "") }

/^(msgctxt|msgid_plural)/ {
    print FILENAME ":" FNR ": Wend has no use for " $1 > "/dev/stderr"
    exit 1
}

/^(#|msgid )/ { end_entry() }
/^#,.*fuzzy/ { fuzzy = 1 }
/^#~/ { fuzzy = 0 }
/^msg(id|str) / { part = $1 }

/^(msgid |msgstr |")/ {
    piece = substr($0, index($0, "\"") + 1)
    piece = substr(piece, 1, length(piece) - 1)
    if (part == "msgid")
        id = id piece
    else
        text = text piece
}

END {
    end_file()
    print "    {0},"
    print "};"
}
