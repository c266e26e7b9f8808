#!/usr/bin/env bash
# Cuts the adventure's fonts out of Noto's. Run it after changing a Japanese text.
# It needs Debian's fonts-noto-cjk, fonts-noto-core and libharfbuzz-bin.
set -euo pipefail
cd "$(dirname "$0")/../src/main/resources/adventure"
used=$(mktemp)
trap 'rm "$used"' EXIT
cat languages/texts.csv talk/*.csv | tr -d '\n' >"$used"

# Every kana, so that players' names show, and only the kanji that the game has. 日本語 is the language's own name.
hb-subset /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc --face-index=0 --text-file="$used" \
  --unicodes+=3000-30FF,65E5,672C,8A9E --name-IDs='*' --no-hinting -o languages/ja.otf

# Arabic's letters take their shapes from the layout features, so all of those stay.
hb-subset /usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf --unicodes=20-7E,A0,AB,BB,D7,600-670,200C-200F \
  --layout-features='*' --name-IDs='*' --no-hinting -o languages/ar.ttf
