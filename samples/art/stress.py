#!/usr/bin/env python3
"""Draws the stress scene's ball in greys, to be tinted. Its star shows it turning. Needs Pillow."""
import math
from pathlib import Path

from PIL import Image, ImageDraw

SIDE, FINE = 16, 8
size = SIDE * FINE
ball = Image.new("RGBA", (size, size))
pen = ImageDraw.Draw(ball)
pen.ellipse((0, 0, size - 1, size - 1), "#707070")
pen.ellipse((FINE, FINE, size - 1 - FINE, size - 1 - FINE), "#b8b8b8")
reaches = [(size * (0.17 if corner % 2 else 0.38), corner * math.pi / 5) for corner in range(10)]
pen.polygon([(size / 2 + reach * math.sin(angle), size / 2 - reach * math.cos(angle)) for reach, angle in reaches], "white")
target = Path(__file__).resolve().parent.parent / "src/main/resources/stress/ball.png"
ball.resize((SIDE, SIDE), Image.BOX).save(target, optimize=True)
