#!/bin/sh
# Remakes the README's pictures. Needs xvfb, xauth, xterm, xdotool, imagemagick and fonts-dejavu-core.
set -eu
cd "$(dirname "$0")/.."

if [ "${1-}" != on-a-display ]; then
    ./run export maps/beaver-valley.txt -o docs/race.gif
    ./run export maps/hedgehog-3.txt --minute 2 --show queues,code -o docs/slide.png
    exec xvfb-run -a -s '-screen 0 1600x900x24' docs/pictures.sh on-a-display
fi

LC_ALL=C.UTF-8 xterm -tn xterm-256color -geometry 80x24 -bg black -fa 'DejaVu Sans Mono' -fs 14 \
    -e build/floodstep --minute 2 --show minutes maps/lessons/03-levels.txt &
window=$(xdotool search --sync --onlyvisible --class xterm)
sleep 1
xdotool mousemove 20 20 key Tab Right Right Right
sleep 1
import -window "$window" -strip docs/screenshot.png
xdotool key q
wait
