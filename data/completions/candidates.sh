# shellcheck shell=sh
# Usage: candidates.sh WEND [WORD...] WORD_SO_FAR
# Prints what may stand at the end of a command line, for the completions of all three shells: a
# line for each word, with a tab and a description where it has one. The line FILE or DIR asks for
# the shell's own file names. It learns everything from `wend --help` and `wend list`.
set -fu

wend=$1
shift
command='' previous='' operands=0

# The lines of `wend --help` that show a command, as its words, a tab and its summary. The summaries
# all start in one column, which the first line shows.
usages=$("$wend" --help | awk '/^  wend / {
    if (!column) column = match($0, /[^ ]  +/) + RLENGTH
    usage = substr($0, 8, column - 8)
    sub(/ +$/, "", usage)
    print usage " \t" substr($0, column)
}')

# The command's options, a line each: the name, the argument and the help, with tabs between.
options() {
    # shellcheck disable=SC2086 # a command may be two words
    "$wend" $command --help | awk '
        /^  --/ {
            printf "\n%s\t%s\t", $1, $2 ~ /^[A-Z]/ ? $2 : ""
            sub(/^  [^ ]+( [A-Z][^ ]*)? */, "")
            printf "%s", $0
        }
        /^    / { sub(/^ +/, " "); printf "%s", $0 }
        END { print "" }'
}

argument_of() {
    options | awk -F '\t' -v name="$1" '$1 == name { print $2 }'
}

values_of() {
    argument=$(argument_of "$1")
    kind=${1#--}
    case $argument in
    'NAME|FILE')
        "$wend" list "${kind%s}s" | if [ "$kind" = mode ]; then
            sed -n "s/^${command%% *}  *//p"
        else cat; fi | awk '{ sub(/ +/, "\t"); print }'
        case $2 in */* | .* | '~'*) echo FILE ;; esac
        ;;
    FILE | DIR) echo "$argument" ;;
    *)
        options | awk -F '\t' -v name="$1" '$1 == name && sub(/.*: /, "", $3) {
            sub(/ \(default.*/, "", $3)
            for (i = split($3, words, ", "); i > 0; i--) if (words[i] !~ / /) print words[i]
        }'
        ;;
    esac
}

# The next word of each usage that starts with the command: a longer command, or an operand.
next_words() {
    echo "$usages" | awk -F '\t' -v start="$command" -v operands="$operands" -v last="$previous" '
        start == "" || index($1, start) == 1 {
            rest = substr($1, length(start) + 1)
            if (rest ~ /^[a-z]+ /) {
                sub(/ .*/, "", rest)
                if (last == "" && !seen[rest]++) print rest "\t" $2
            } else if (operands == 0 && rest ~ /FILE/ || rest ~ /IMAGE/) {
                print "FILE"
            } else if (operands == 0 && match(rest, /[a-z]+(\|[a-z]+)+/)) {
                choices = substr(rest, RSTART, RLENGTH)
                gsub(/\|/, "\n", choices)
                print choices
            }
        }'
}

while [ $# -gt 1 ] && echo "$usages" | awk -v start="$command$1 " \
    'start ~ /^[a-z ]+$/ && index($0, start) == 1 { found = 1 } END { exit !found }'; do
    command="$command$1 "
    shift
done
while [ $# -gt 1 ]; do
    case $1 in -?*) ;; *) [ -n "$(argument_of "$previous")" ] || operands=$((operands + 1)) ;; esac
    previous=$1
    shift
done

if [ -n "$(argument_of "$previous")" ]; then
    values_of "$previous" "$1"
elif [ "${1#-}" != "$1" ] || ! next_words | grep .; then
    options | awk -F '\t' 'NF { sub(/(: | \(default).*/, "", $3); print $1 "\t" $3 }'
    printf '%s\t%s\n' --help 'list the options' --version 'print the version'
fi
