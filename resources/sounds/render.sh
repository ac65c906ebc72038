#!/usr/bin/env bash
# Makes the game's sounds, with SoX. They are quiet and short, so as not to drown a screen reader.
# Only a win rings on for a second or two.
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

# chime NAME [HERTZ START]... strikes each note at its time, and lets them all ring on together.
chime() {
    local name=$1 notes=()
    shift
    while (($#)); do
        notes+=("|sox -D -n -r 22050 -p synth 0.7 sine $1 sine $(($1 * 2)) sine $(($1 * 3)) remix 1v0.7,2v0.2,3v0.06 fade p 0 0.7 0.7 fade t 0.004 0.7 0.69 pad $2")
        shift 2
    done
    sox -D --combine mix "${notes[@]}" -r 22050 -c 1 -b 16 "$name.wav" gain -n -15
}

sound x 659 0.10
sound o 440 0.12
sound refusal 196 0.07 196 0.09
sound right 784 0.08 1175 0.20
sound loss 440 0.14 349 0.14 392 0.28 # it ends on the way up: there is always another game
sound draw 494 0.15 494 0.24
chime win 523 0 659 0.09 784 0.18 1047 0.32 784 0.32 659 0.32
chime star 523 0 659 0.09 784 0.18 1047 0.27 1319 0.45 1568 0.53 2093 0.61 1047 0.61 784 0.61
chime fanfare 392 0 523 0.14 659 0.28 784 0.42 659 0.7 784 0.84 1047 0.84 523 0.84 1319 1.1 1568 1.18 2093 1.26
