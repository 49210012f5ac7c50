#!/bin/sh
# Remakes the README's pictures. Needs xvfb, xauth, xterm, xdotool, imagemagick and fonts-dejavu-core.
set -eu
cd "$(dirname "$0")/.."

if [ "${1-}" != on-a-display ]; then
    ./run export maps/river-bend.txt -o docs/race.gif
    ./run export maps/hedgehog-3.txt --minute 2 --show queues,code -o docs/slide.png
    exec xvfb-run -a -s '-screen 0 1800x1300x24' docs/pictures.sh on-a-display
fi

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
printf '%s\n' '; Race to the den' 'D....*' '.X.X..' '..S...' >"$folder/map"
LC_ALL=C.UTF-8 xterm -tn xterm-256color -geometry 132x45 -b 0 -fa 'DejaVu Sans Mono' -fs 12 \
    -e build/floodstep --minute 1 --show minutes,queues,code "$folder/map" &
window=$(xdotool search --sync --onlyvisible --class xterm)
sleep 1
xdotool mousemove 20 20 key Tab Tab
xdotool key --repeat 12 Right
sleep 1
import -window "$window" -strip +dither -colors 255 PNG8:docs/screenshot.png
xdotool key q
wait
