#!/usr/bin/env bash
# Makes the game's sounds, with SoX. They are quiet and short, so as not to drown a screen reader.
set -euo pipefail
cd "$(dirname "$0")"

# sound NAME [HERTZ SECONDS]... plays those notes one after another, each fading like a struck bar.
sound() {
    local name=$1 notes=()
    shift
    while (($#)); do
        notes+=("|sox -D -n -r 22050 -p synth $2 sine $1 sine $(($1 * 2)) remix 1v0.8,2v0.15 fade t 0.004 $2 $(awk "BEGIN { print $2 - 0.005 }")")
        shift 2
    done
    # The game counts on this format, and on its 44-byte header.
    sox -D "${notes[@]}" -r 22050 -c 1 -b 16 "$name.wav" gain -n -16
}

sound x 659 0.10
sound o 440 0.12
sound refusal 196 0.07 196 0.09
sound right 784 0.08 1175 0.20
sound win 523 0.09 659 0.09 784 0.09 1047 0.30
sound loss 392 0.14 330 0.14 262 0.26
sound draw 494 0.15 494 0.24
