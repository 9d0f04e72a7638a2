# Bash completion for chomp3. It offers what the program's --help lists, and so its own tables.

# The entries under a heading of the help on standard input, a line each.
_chomp3_entries() {
    awk -v heading="^$1" '
        /^[^ ]/ { inside = $0 ~ heading; next }
        inside && /^  [^ ]/ { sub(/^  (-[a-z], )?/, ""); printf "%s%s", started++ ? "\n" : "", $0; next }
        inside && NF { $1 = $1; printf "  %s", $0 }
        END { print "" }'
}

_chomp3() {
    local program=${COMP_WORDS[0]/#\~/$HOME} command=() commands options offers at
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}

    # Bash splits --mode=p into three words.
    if [[ $word == = ]]; then
        word=''
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    [[ $before == -o ]] && before=--output

    commands=$("$program" --help | _chomp3_entries Commands | awk '/^[a-z]/ { printf "%s ", $1 }')
    for ((at = COMP_CWORD - 1; at > 0; at--)); do
        [[ " $commands" == *" ${COMP_WORDS[at]} "* ]] && command=("${COMP_WORDS[at]}")
    done
    options=$("$program" "${command[@]}" --help | _chomp3_entries Options)

    # A value stands one space after its option, and the description further off.
    local entry value='' pattern='^[^ ]+ ([^ ]+)'
    entry=$(awk -v name="$before" '$1 == name' <<<"$options")
    [[ $entry =~ $pattern ]] && value=${BASH_REMATCH[1]}

    COMPREPLY=()
    case $value in
    F | FILE)
        compopt -o filenames 2>/dev/null
        while IFS= read -r at; do COMPREPLY+=("$at"); done < <(compgen -f -- "$word")
        return
        ;;
    NAME | LIST) offers=${entry##*: } ;;
    *\|*) offers=$value ;;
    ?*) offers='' ;;
    *)
        offers=$commands
        [[ ${#command[@]} -gt 0 || $word == -* ]] && offers=$(awk '{ print $1 }' <<<"$options")
        if [[ ${command[0]-} == chart && $word != -* ]]; then
            offers=$("$program" chart --help | _chomp3_entries Charts | awk '{ print $1 }')
        fi
        ;;
    esac
    while IFS= read -r at; do COMPREPLY+=("$at"); done < <(compgen -W "${offers//[,|]/ }" -- "$word")
}

complete -F _chomp3 chomp3
