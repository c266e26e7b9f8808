#!/bin/sh
# Writes the tests' files: a sweep on the left and a tone on the right, for 1.25 s, with a loop from 1 s to 1.2 s.
encode() {
  rate=$1; shift
  ffmpeg -v error -y -f lavfi -i "aevalsrc=0.4*sin(2*PI*(300*t+200*t*t))|0.4*sin(2*PI*700*t):s=$rate:d=1.25" \
    -metadata LOOPSTART="$rate" -metadata LOOP_END=0:01.2 "$@"
}
encode 44100 -b:a 64k sweep.mp3
encode 22050 -q:a 5 -id3v2_version 3 sweep-22k-vbr.mp3
encode 22050 -sample_fmt s16 -metadata_header_padding 0 sweep-22k.flac
encode 8000 -sample_fmt s32 -metadata_header_padding 0 sweep-8k-24bit.flac
encode 44100 -q:a 3 sweep.ogg
