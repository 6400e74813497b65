# Completion of wend for bash.
_wend() {
    local typed=${COMP_WORDS[COMP_CWORD]} word words=()
    # bash makes three words of --name=value.
    [[ $typed == = ]] && typed=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    COMPREPLY=()
    while read -r word _; do
        case $word in
        FILE) compopt -o default ;;
        DIR) compopt -o dirnames ;;
        "$typed"*) COMPREPLY+=("$word") ;;
        esac
    done < <(sh /usr/local/share/wend/candidates.sh "${1/#\~/$HOME}" "${words[@]}" "$typed" 2>/dev/null)
}
complete -F _wend wend
