#!/usr/bin/env python3
"""Draws the starter's sprites: the hero, a ghost and three frames of a coin, in cells of 12 pixels. Needs Pillow."""
from pathlib import Path

from PIL import Image, ImageDraw

sheet = Image.new("RGBA", (60, 12))
pen = ImageDraw.Draw(sheet)
pen.rounded_rectangle((0, 1, 11, 11), 4, "#56d364", "#1f7a4a")
pen.line((3, 2, 6, 2), "#c8ffc0")
pen.pieslice((12, 0, 23, 11), 180, 360, "#e8e4ff")
pen.rectangle((12, 6, 23, 9), "#e8e4ff")
for x in (12, 17, 22):
    pen.rectangle((x, 10, x + 1, 11), "#b8b0e8")
for x, color in ((3, "#100c24"), (8, "#100c24"), (15, "#f0455a"), (20, "#f0455a")):
    pen.line((x, 5, x, 7), color)
for frame, inset in enumerate((1, 3, 5)):
    left = 24 + 12 * frame
    pen.ellipse((left + inset, 1, left + 11 - inset, 10), "#ffd23f", "#d08a20")
    pen.line((left + 5, 4, left + 5, 7), "#fff6c0")
sheet.save(Path(__file__).resolve().parent.parent / "starter/src/main/resources/sprites.png", optimize=True)
