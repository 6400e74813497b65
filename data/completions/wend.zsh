#compdef wend

local line
local -a before=("${(@Q)words[2,CURRENT-1]}") described
compset -P '--*=' && before+=("${IPREFIX%=}")
for line in ${(f)"$(sh /usr/local/share/wend/candidates.sh ${~words[1]} "${before[@]}" "$PREFIX" 2>/dev/null)"}; do
    case $line in
    FILE) _files ;;
    DIR) _files -/ ;;
    *) described+=("${line/$'\t'/:}") ;;
    esac
done
_describe wend described
(( compstate[nmatches] ))
