#!/bin/sh
# Makes the default theme's three blips. Needs sox.
set -e
cd "$(dirname "$0")/../src/main/resources/tickwork-ui"
blip() { out=$1; shift; sox -R -D -n -r 22050 -b 16 -c 1 "$out" "$@"; }
blip move.wav synth 0.045 triangle 880 fade t 0.002 0.045 0.04 vol 0.22
blip accept.wav synth 0.12 triangle 660:1320 fade t 0.002 0.12 0.09 vol 0.28
blip back.wav synth 0.11 triangle 660:392 fade t 0.002 0.11 0.09 vol 0.28
