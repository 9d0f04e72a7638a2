# Bash completion for chomp3. tests/cli/test_usage.c holds these lists to the program's own tables.

_chomp3_options() {
    local looks='--palette --annotate --background --ascii'
    local view="--level --k --at --mode --span --center $looks"
    local screen='--graphics --no-mouse' writer='--format --output'
    case $1 in
    '') echo "$view $screen --rows" ;;
    tour) echo "--palette --background --ascii $screen" ;;
    play) echo "--mode $looks $screen --rows" ;;
    query) echo "--file --rows $writer" ;;
    sheet) echo "$view --size --bare --rows $writer" ;;
    positions) echo "--to --from --k $writer" ;;
    openings) echo "--to --from $writer" ;;
    periods) echo "--to-k --all $writer" ;;
    stats) echo "--to $writer" ;;
    esac
    echo --memory --threads --help --version
}

_chomp3_formats() {
    case $1 in
    query) echo text tsv csv jsonl ;;
    sheet) echo text png svg pdf tsv csv jsonl ;;
    positions | openings | periods | stats) echo tsv csv jsonl ;;
    esac
}

_chomp3() {
    local commands='tour play query sheet positions openings periods stats'
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' offers='' at

    # Bash splits --mode=p into three words.
    if [[ $word == = ]]; then
        word=''
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for ((at = COMP_CWORD - 1; at > 0; at--)); do
        [[ " $commands " == *" ${COMP_WORDS[at]} "* ]] && command=${COMP_WORDS[at]}
    done

    COMPREPLY=()
    case $before in
    --file | --output | -o)
        compopt -o filenames 2>/dev/null
        while IFS= read -r at; do COMPREPLY+=("$at"); done < <(compgen -f -- "$word")
        return
        ;;
    --mode) offers='basic lines redblue p trail move1 move2 move3 move4 move5 move13 move24 move45' ;;
    --palette) offers='ramp cycle grey' ;;
    --background) offers='dark light' ;;
    --graphics) offers='auto kitty sixel none' ;;
    --format) offers=$(_chomp3_formats "$command") ;;
    --to | --from | --to-k | --level | --k | --at | --span | --center | --size | --memory | --threads) ;;
    *)
        if [[ -n $command || $word == -* ]]; then
            offers=$(_chomp3_options "$command")
        else
            offers=$commands
        fi
        ;;
    esac
    while IFS= read -r at; do COMPREPLY+=("$at"); done < <(compgen -W "$offers" -- "$word")
}

complete -F _chomp3 chomp3
