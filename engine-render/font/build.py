#!/usr/bin/env python3
"""Builds the built-in font: build.py Galmuri7.ttf OUT.dots

Galmuri7.ttf is in the npm package galmuri, version 2.40.3. This keeps its Latin letters and symbols, and adds the
Greek, Cyrillic and combining marks of glyphs.txt. It needs the Python package fonttools.

The file is big-endian. It has a count of glyphs (16 bits), of which the first is the placeholder. Each has its character
(16 bits); its advance, left, top, width and height (a signed byte each, with y growing downward from the baseline); and
16 bits for each row, with the leftmost dot lowest. Then comes a count of compositions, and for each, in order, a
letter, a combining mark and the character that they make (16 bits each).
"""

import struct
import sys
import unicodedata
from pathlib import Path

from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.ttLib import TTFont

Dots = set[tuple[int, int]]  # x to the right of the pen, y up from the baseline
Glyph = tuple[Dots, int]  # with its advance

EM = 8  # in pixels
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
    source = TTFont(path)
    outlines, unit = source.getGlyphSet(), source["head"].unitsPerEm // EM

    def is_dot(name: str, x: int, y: int) -> bool:
        pen = PointInsidePen(outlines, ((x + 0.5) * unit, (y + 0.5) * unit))
        outlines[name].draw(pen)
        return pen.getResult()

    glyphs = {}
    for code, name in source.getBestCmap().items():
        if any(first <= code <= last for first, last in KEPT):
            ink = source["glyf"][name]
            across = range(ink.xMin // unit, ink.xMax // unit + 1) if ink.numberOfContours else range(0)
            dots = {(x, y) for x in across for y in range(ink.yMin // unit, ink.yMax // unit + 1) if is_dot(name, x, y)}
            glyphs[chr(code)] = dots, source["hmtx"][name][0] // unit
    return glyphs


def add_drawn(glyphs: dict[str, Glyph]) -> None:
    for line in Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith(";"):
            name, *words = line.split()
            glyph = glyphs[words[1]] if words[0] == "=" else drawn(" ".join(words))
            if name.startswith("U+") and unicodedata.combining(chr(int(name[2:], 16))):
                glyph = glyph[0], 0
            if words[-1] in MARKS:
                glyph = marked(glyph, drawn(MARKS[words[-1]]))
            glyphs[chr(int(name[2:], 16)) if name.startswith("U+") else name] = glyph


def packed(char: str, glyph: Glyph) -> bytes:
    dots, advance = glyph
    across, down = [x for x, _ in dots], [-1 - y for _, y in dots]
    left, top = min(across, default=0), min(down, default=0)
    width, height = max(across, default=-1) + 1 - left, max(down, default=-1) + 1 - top
    rows = [sum(1 << (x - left) for x, y in dots if -1 - y == top + row) for row in range(height)]
    return struct.pack(f">H5b{height}H", ord(char), advance, left, top, width, height, *rows)


def compositions(glyphs: dict[str, Glyph]) -> list[bytes]:
    marks = [char for char in glyphs if unicodedata.combining(char)]
    pairs = [(letter, mark) for letter in glyphs if letter not in marks for mark in marks]
    made = [(letter, mark, unicodedata.normalize("NFC", letter + mark)) for letter, mark in pairs]
    return sorted(struct.pack(">3H", *map(ord, triple)) for triple in made if triple[2] in glyphs)


def main(base: str, out: str) -> None:
    glyphs = read_base(base)
    add_drawn(glyphs)
    shapes = [packed("\0", drawn(PLACEHOLDER))] + [packed(char, glyphs[char]) for char in sorted(glyphs)]
    tables = shapes, compositions(glyphs)
    Path(out).write_bytes(b"".join(struct.pack(">H", len(table)) + b"".join(table) for table in tables))


if __name__ == "__main__":
    main(*sys.argv[1:])
