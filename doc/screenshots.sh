#!/bin/sh
# Redraws the pictures in the docs: `make screenshots`. The screens are those of the real program in
# xterm, on a private X server.
# Debian packages: xvfb xterm xdotool imagemagick fonts-dejavu-core
set -eu

chomp3=$1 pictures=$2
for tool in Xvfb xterm xdotool import convert; do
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

# open_window COLUMNSxROWS ARGUMENT...
open_window() {
    size=$1
    shift
    xterm -geometry "$size+0+0" -fa 'DejaVu Sans Mono' -fs 11 -b 0 -bw 0 -bg black -ti vt340 \
        -tn xterm-256color -xrm '*numColorRegisters: 256' -xrm '*maxGraphicSize: 2000x2000' \
        -e "$chomp3" --graphics "$graphics" "$@" &
    terminal=$!
    window=$(xdotool search --sync --onlyvisible --pid "$terminal")
    xdotool mousemove 1919 1199 windowfocus --sync "$window" sleep 1
}

press() {
    for key in $1; do xdotool key "$key" sleep 0.1; done
    sleep 0.8
}

close_window() {
    xdotool key ctrl+c
    wait "$terminal"
}

# screenshot NAME COLUMNSxROWS KEYS ARGUMENT...
screenshot() {
    name=$1 size=$2 keys=$3
    shift 3
    open_window "$size" "$@"
    press "$keys"
    import -window "$window" -strip "$pictures/$name.png"
    close_window
}

# frame HUNDREDTHS KEYS: presses the keys, and adds what is then shown to the film.
frames=100
frame() {
    press "$2"
    frames=$((frames + 1))
    import -window "$window" "$work/shot.png"
    convert -delay "$1" "$work/shot.png" "$work/frame$frames.miff"
}

graphics=none
screenshot first 80x24 ''
screenshot level142 140x42 '' --at 17,62,63 --annotate
screenshot periodic 80x24 'w period'
screenshot play 80x24 'Left Left Down Return Return' play
screenshot tour 80x24 'space Left Return' tour
graphics=auto
screenshot changed 120x36 'exclam bracketright' --at rows:180,111,100

open_window 110x32
frame 150 ''
for _ in 1 2 3; do frame 50 Down; done
frame 150 Right
frame 100 f
frame 40 'Home greater'
for _ in 1 2 3 4; do frame 40 greater; done
frame 150 r
frame 150 G
for _ in 1 2 3; do frame 50 bracketright; done
frame 200 bracketright
close_window
convert "$work"/frame*.miff +dither -layers optimize -strip "$pictures/explorer.gif"

cd "$pictures"
"$chomp3" sheet --level 1000 --mode grundy --size 1000x920 -o grundy.png
"$chomp3" gallery --level 20 --mode all --size 2000x1140 -o modes20.png
"$chomp3" gallery --level 142 --mode all --size 2000x1140 -o modes142.png
"$chomp3" gallery --level 40 --below 0..5 --mode bites --size 1500x920 -o rows.png
"$chomp3" gallery --level 242..249 --center 72,50,120 --span 21 --size 600x550 -o hop.gif
"$chomp3" chart openings --to 2000 --size 1000x650 -o chart.png
