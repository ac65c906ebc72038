#!/usr/bin/env bash
# Renders the pictures in every form that the packages need. The results are committed, so that a
# build needs none of these Debian packages: librsvg2-bin, icoutils, icnsutils, imagemagick, pngquant.
set -euo pipefail
cd "$(dirname "$0")"

for size in 16 32 48 64 128 256 512; do
    rsvg-convert --width "$size" --height "$size" icon.svg --output "$size.png"
done
icotool --create --output tictactoe.ico {16,32,48}.png --raw 256.png
png2icns tictactoe.icns {16,32,128,256,512}.png
rsvg-convert --width 512 --height 512 medal.svg --output medal.png

# A face has few colours, and with a palette it is a quarter of the size, and quicker to load.
for face in ../faces/*.svg; do
    for size in 112 448; do
        rsvg-convert --width $size --height $size "$face" |
            pngquant --strip --nofs 64 >"${face%.svg}-$size.png"
    done
done
rsvg-convert installer.svg | convert - \
    \( ../faces/{beginner,easy,medium,hard,perfect}-glad-112.png -resize 28x28 +append \) \
    -geometry +12+216 -composite -alpha off -colors 256 -compress none bmp3:installer.bmp
