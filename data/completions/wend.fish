# Completion of wend for fish.
function __wend_candidates
    set -l words (commandline -opc) (commandline -ct | string split -m 1 =)
    set -l option (commandline -ct | string match -r -- '^--[^=]*=')
    for line in (sh /usr/local/share/wend/candidates.sh $words 2>/dev/null)
        switch $line
            case FILE
                # What fish offers for a command that it does not know.
                complete -C "__wend_unknown $words[-1]"
            case DIR
                __fish_complete_directories $words[-1]
            case '*'
                printf '%s\n' $line
        end
    end | string replace -r -- '^' "$option"
end

complete -c wend -f -a '(__wend_candidates)'
