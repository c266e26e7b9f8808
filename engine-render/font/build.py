#!/usr/bin/env python3
"""Builds the built-in font: build.py Galmuri7.ttf OUT.ttf

Galmuri7.ttf is in the npm package galmuri, version 2.40.3. This keeps its Latin letters and symbols, and adds the
Greek and Cyrillic of glyphs.txt. It needs the Python packages fonttools and pillow.
"""

import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

Dots = set[tuple[int, int]]  # x to the right of the pen, y up from the baseline
Glyph = tuple[Dots, int]  # with its advance

EM, ASCENT, DESCENT, UNITS = 8, 8, 2, 128  # in pixels, but for the font units in a pixel
KEPT = [(0x20, 0x2FF), (0x1E00, 0x1EFF), (0x2010, 0x22FF), (0x25A0, 0x27BF)]
MARKS = {"acute": ".# #.", "grave": "#. .#", "dots": "#..#", "breve": "#..# .##."}
PLACEHOLDER = "##### #...# #...# #...# #...# #...# #####"


def drawn(rows: str) -> Glyph:
    above = len(rows.split("|")[0].split())
    lines = rows.replace("|", "").split()
    dots = {(x, above - 1 - y) for y, line in enumerate(lines) for x, dot in enumerate(line) if dot == "#"}
    return dots, len(lines[0]) + 1


def marked(letter: Glyph, mark: Glyph) -> Glyph:
    right = max(0, (letter[1] - mark[1] + 1) // 2)
    up = max(y for _, y in letter[0]) + 2
    return letter[0] | {(x + right, y + up) for x, y in mark[0]}, max(letter[1], mark[1])


def read_base(path: str) -> dict[str, Glyph]:
    source, font = TTFont(path), ImageFont.truetype(path, EM, layout_engine=ImageFont.Layout.BASIC)
    glyphs = {}
    for code, name in source.getBestCmap().items():
        if any(first <= code <= last for first, last in KEPT):
            image = Image.new("1", (32, 32))
            ImageDraw.Draw(image).text((8, 16), chr(code), font=font, fill=1, anchor="ls")
            dots = {(x - 8, 15 - y) for x in range(32) for y in range(32) if image.getpixel((x, y))}
            glyphs[chr(code)] = dots, source["hmtx"][name][0] * EM // source["head"].unitsPerEm
    return glyphs


def add_drawn(glyphs: dict[str, Glyph]) -> None:
    for line in Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith(";"):
            name, *words = line.split()
            glyph = glyphs[words[1]] if words[0] == "=" else drawn(" ".join(words))
            if words[-1] in MARKS:
                glyph = marked(glyph, drawn(MARKS[words[-1]]))
            glyphs[chr(int(name[2:], 16)) if name.startswith("U+") else name] = glyph


def outline(dots: Dots) -> object:
    """Covers the dots with rectangles that do not overlap, each as wide and then as tall as it can be."""
    pen, left = TTGlyphPen(None), set(dots)
    while left:
        x, y = min(left)
        right, top = x + 1, y + 1
        while (right, y) in left:
            right += 1
        while all((across, top) in left for across in range(x, right)):
            top += 1
        left -= {(across, up) for across in range(x, right) for up in range(y, top)}
        pen.moveTo((x * UNITS, y * UNITS))
        for corner in (x, top), (right, top), (right, y):
            pen.lineTo((corner[0] * UNITS, corner[1] * UNITS))
        pen.closePath()
    return pen.glyph()


def main(base: str, out: str) -> None:
    glyphs = read_base(base)
    add_drawn(glyphs)
    named = {".notdef": drawn(PLACEHOLDER)} | {f"uni{ord(char):04X}": glyphs[char] for char in sorted(glyphs)}
    font = FontBuilder(EM * UNITS)
    font.setupGlyphOrder(list(named))
    font.setupCharacterMap({ord(char): f"uni{ord(char):04X}" for char in glyphs})
    font.setupGlyf({name: outline(dots) for name, (dots, _) in named.items()})
    lefts = {name: min((x for x, _ in dots), default=0) for name, (dots, _) in named.items()}
    font.setupHorizontalMetrics({name: (step * UNITS, lefts[name] * UNITS) for name, (_, step) in named.items()})
    font.setupHorizontalHeader(ascent=ASCENT * UNITS, descent=-DESCENT * UNITS)
    font.setupNameTable(
        {
            "familyName": "Tickwork Pixel",
            "styleName": "Regular",
            "copyright": "Based on Galmuri7, copyright (c) 2019-2025 Lee Minseo",
            "licenseDescription": "SIL Open Font License, Version 1.1",
        }
    )
    font.setupOS2()
    font.setupPost(keepGlyphNames=False)
    font.updateHead(created=3_850_000_000, modified=3_850_000_000)  # Fixed, so that the output repeats.
    font.save(out)


if __name__ == "__main__":
    main(*sys.argv[1:])
