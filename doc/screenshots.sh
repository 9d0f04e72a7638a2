#!/bin/sh
# Redraws the pictures in the docs: `make screenshots`. The screens are those of the real program in
# xterm, on a private X server.
# Debian packages: xvfb xterm xdotool imagemagick fonts-dejavu-core
set -eu

chomp3=$1 pictures=$2
for tool in Xvfb xterm xdotool import montage; do
    command -v "$tool" >/dev/null || { echo "$0: $tool is missing" >&2; exit 1; }
done

work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do
    kill -0 "$server"
    sleep 0.1
done
DISPLAY=:$(cat "$work/display")
export DISPLAY LC_ALL=C.UTF-8
unset NO_COLOR TMUX

# screenshot NAME COLUMNSxROWS KEYS ARGUMENT...
screenshot() {
    name=$1 size=$2 keys=$3
    shift 3
    xterm -geometry "$size+0+0" -fa 'DejaVu Sans Mono' -fs 11 -b 0 -bw 0 -bg black -ti vt340 \
        -tn xterm-256color -xrm '*numColorRegisters: 256' -xrm '*maxGraphicSize: 2000x2000' \
        -e "$chomp3" --graphics "$graphics" "$@" &
    terminal=$!
    window=$(xdotool search --sync --onlyvisible --pid "$terminal")
    xdotool mousemove 1919 1199 windowfocus --sync "$window" sleep 1
    for key in $keys; do xdotool key "$key" sleep 0.2; done
    sleep 1
    import -window "$window" -strip "$pictures/$name.png"
    xdotool key ctrl+c
    wait "$terminal"
}

graphics=none
screenshot first 80x24 ''
screenshot level142 140x42 '' --at 17,62,63 --annotate
screenshot periodic 80x24 'w period'
screenshot play 80x24 'Left Left Down' play
screenshot tour 80x24 'space space space' tour
graphics=auto
screenshot pixels 140x42 '' --level 60 --mode lines

modes=$(awk -F'"' '/^MODE/ { print $2 }' "$(dirname "$0")/../src/view/model/modes.def")
for level in 20 142; do
    set --
    for mode in $modes; do
        "$chomp3" sheet --level "$level" --mode "$mode" --bare --size 360x320 -o "$work/$mode.png"
        set -- "$@" -label "$mode" "$work/$mode.png"
    done
    montage -font DejaVu-Sans-Mono -pointsize 18 "$@" -tile 4x -geometry +4+8 -strip \
        "png24:$pictures/modes$level.png"
done
