#!/usr/bin/env python3
"""Draws Breakout's sprite sheet, backdrops and logo. Needs Pillow and NumPy. Art.java names the sheet's regions."""
import math
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

OUT = Path(__file__).resolve().parent.parent / "src/main/resources/breakout"
INK = 0x100C24
RAINBOW = [0xF0455A, 0xFF8A3C, 0xFFD23F, 0x56D364, 0x3FC1F0, 0xA371F7]
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def rgba(color, alpha=255):
    return (color >> 16, color >> 8 & 255, color & 255, alpha)


def mix(a, b, share):
    return sum(round((a >> s & 255) * (1 - share) + (b >> s & 255) * share) << s for s in (0, 8, 16))


def light(color, share):
    return mix(color, 0xFFFBE8, share)


def dark(color, share):
    return mix(color, 0x1A1040, share)


def blank(width, height):
    picture = Image.new("RGBA", (width, height))
    return picture, ImageDraw.Draw(picture)


def block(color, width=24, height=10):
    """A bevelled block lit from the top left."""
    picture, pen = blank(width, height)
    right, bottom = width - 1, height - 1
    pen.rectangle((0, 0, right, bottom), rgba(INK))
    pen.rectangle((0, 0, right - 1, bottom - 1), rgba(dark(color, 0.45)))
    pen.rectangle((0, 0, right - 2, bottom - 2), rgba(light(color, 0.45)))
    pen.rectangle((1, 1, right - 2, bottom - 2), rgba(color))
    pen.rectangle((1, bottom - 3, right - 2, bottom - 2), rgba(dark(color, 0.14)))
    pen.line((2, 2, min(6, right - 4), 2), rgba(light(color, 0.75)))
    pen.point((0, 0), rgba(dark(color, 0.3)))
    return picture, pen


def tough_brick(cracks):
    picture, pen = block(0xAEB9D6)
    pen.point([(2, 6), (20, 2), (20, 6)], rgba(0x5A6390))
    paths = [[(13, 0), (11, 3), (13, 5), (12, 8)], [(11, 3), (7, 4), (5, 8)], [(13, 5), (17, 3), (18, 0)]]
    for path in paths[: [0, 1, 3][cracks]]:
        pen.line([(x + 1, y) for x, y in path], rgba(0xEEF3FF))
        pen.line(path, rgba(0x2C2A55))
    return picture


def steel_brick(frame):
    picture, pen = block(0x4A4F7A)
    for x in range(4, 19, 4):
        pen.line((x + 2, 2, x, 6), rgba(0xE0B040))
        pen.line((x + 3, 2, x + 1, 6), rgba(0xB08028))
    if frame:
        for offset in range(3):
            pen.line((frame * 4 + offset, 1, frame * 4 - 4 + offset, 7), rgba(0xF4F6FF))
    return picture


def bomb_brick(frame):
    picture, pen = block(0x70203C)
    glow = mix(0xFF5020, 0xFFF2A0, frame / 3)
    pen.rectangle((2, 4, 20, 4), rgba(dark(glow, 0.25)))
    pen.polygon([(11, 1), (15, 4), (11, 7), (7, 4)], rgba(glow))
    pen.rectangle((10, 3, 12, 5), rgba(light(glow, 0.8)))
    return picture


def paddle(width, cap, guns=False):
    picture, pen = blank(width, 11)
    shades = [0.6, 0.9, 0.3, 0, -0.25, -0.5]
    pen.rounded_rectangle((0, 3, width - 1, 10), 3, rgba(INK))
    for row, shade in enumerate(shades):
        inset = 2 if row in (0, 5) else 1
        for color, start in ((cap, inset), (0xB8C4E0, 8)):
            tone = light(color, shade) if shade > 0 else dark(color, -shade)
            pen.line((start, 4 + row, width - 1 - start, 4 + row), rgba(tone))
    for x in (7, width - 8):
        pen.line((x, 4, x, 9), rgba(INK))
    pen.rectangle((width // 2 - 5, 6, width // 2 + 4, 7), rgba(0x24304F))
    pen.line((width // 2 - 4, 6, width // 2 + 3, 6), rgba(light(cap, 0.3)))
    for x in (3, width - 5) if guns else ():
        pen.rectangle((x, 0, x + 1, 3), rgba(0xFFE9A8))
    return picture


def stencil(rows, colors):
    picture, pen = blank(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark in colors:
                pen.point((x, y), rgba(colors[mark]))
    return picture


ICONS = [
    ["....##....", "....##....", "..........", ".##....##.", ".##....##."],
    ["..#....#..", ".##....##.", "##########", ".##....##.", "..#....#.."],
    ["..#....#..", "..#....#..", "..#....#..", "..........", ".########."],
    ["..######..", "...####...", "....##....", "...#..#...", "..######.."],
    ["..##..##..", ".########.", "..######..", "...####...", "....##...."],
]


def capsule(color, icon, frame):
    picture, pen = blank(18, 11)
    pen.rounded_rectangle((0, 0, 17, 10), 4, rgba(INK))
    pen.rounded_rectangle((1, 1, 16, 9), 3, rgba(dark(color, 0.3)), rgba(light(color, 0.15 * frame + 0.1)))
    pen.line((5, 1, 12, 1), rgba(light(color, 0.85)))
    picture.alpha_composite(stencil(icon, {"#": 0xFFFFFF}), (4, 3))
    return picture


def burst(frame, frames, size, hot, cold):
    """One frame of a ring that grows, thins and dissolves."""
    picture, pen = blank(size, size)
    progress = (frame + 1) / frames
    outer = size / 2 * (1 - (1 - progress) ** 2)
    for y in range(size):
        for x in range(size):
            distance = math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2)
            if outer * progress**1.2 - 2 < distance < outer and BAYER[y % 4][x % 4] >= progress * 1.6 - 0.8:
                pen.point((x, y), rgba(mix(hot, cold, round(3 * progress * distance / outer) / 3)))
    return picture


def sheet():
    rows = [
        (0, [block(color)[0] for color in RAINBOW] + [tough_brick(cracks) for cracks in (2, 1, 0)]),
        (10, [steel_brick(frame) for frame in range(6)] + [bomb_brick(frame) for frame in range(4)]),
        (20, [paddle(44, 0x3FC1F0), paddle(44, 0xF0455A, True), paddle(68, 0x56D364), paddle(68, 0xF0455A, True)]),
        (96, [burst(frame, 6, 20, 0xFFFFFF, 0xFFFFFF) for frame in range(6)]),
        (116, [burst(frame, 6, 64, 0xFFF6C0, 0xF04520) for frame in range(6)]),
    ]
    for row, (color, icon) in enumerate(zip([0x3FC1F0, 0x56D364, 0xF0455A, 0xFF8A3C, 0xF778BA], ICONS)):
        rows.append((31 + 11 * row, [capsule(color, icon, frame) for frame in range(4)]))
    ball = stencil([".oooo.", "o##ooo", "o#ooo-", "ooooo-", "oooo--", ".----."], {"#": 0xFFFFFF, "o": 0xE2F4FF, "-": 0x8FB4E8})
    heart = stencil(
        [".##...##.", "#oo#.####", "#o#######", "########-", ".######-.", "..####-..", "...##-...", "....-...."],
        {"#": 0xF0455A, "o": 0xFFD0D6, "-": 0xA02850},
    )
    bolt = stencil(["##", "##", "oo", "oo", "oo", "--", "--", "--"], {"#": 0xFFFFFF, "o": 0xFFC060, "-": 0xF0455A})
    rows.append((86, [ball, heart, bolt]))
    picture, _ = blank(384, 180)
    for y, cells in rows:
        x = 0
        for cell in cells:
            picture.paste(cell, (x, y))
            x += cell.width
    return picture


def dithered(field, ramp):
    """Maps values from 0 to 1 onto a short ramp of colours with an ordered dither."""
    height, width = field.shape
    noise = np.tile(BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
    steps = np.clip((field * (len(ramp) - 1) + noise).astype(int), 0, len(ramp) - 1)
    return Image.fromarray(np.array([rgba(color) for color in ramp], np.uint8)[steps])


def backdrop(seed, tint, planet_x, planet_y, radius):
    generator = np.random.default_rng(seed)
    clouds = sum(
        np.asarray(Image.fromarray(generator.random((cells, cells * 2), np.float32)).resize((480, 270), Image.BICUBIC)) / cells
        for cells in (3, 6, 12, 24)
    )
    picture = dithered((clouds - clouds.min()) / np.ptp(clouds), [mix(0x08061A, tint, s) for s in (0, 0.04, 0.1, 0.17, 0.26)])
    pen, stars = ImageDraw.Draw(picture), random.Random(seed)
    for _ in range(170):
        pen.point((stars.randrange(480), stars.randrange(270)), rgba(mix(dark(tint, 0.7), 0xB0B8E0, stars.random() ** 3)))
    ys, xs = np.mgrid[0:270, 0:480]
    dx, dy = (xs - planet_x) / radius, (ys - planet_y) / radius
    depth = np.sqrt(np.clip(1 - dx**2 - dy**2, 0, 1))
    lit = np.clip(-0.6 * dx - 0.6 * dy + 0.35 * depth, 0, 1) * (0.85 + 0.15 * np.sin(dy * 13 + dx * 4 + 3 * depth))
    planet = dithered(lit, [mix(0x070516, tint, s) for s in (0, 0.1, 0.2, 0.32, 0.46)])
    picture.paste(planet, mask=Image.fromarray(((depth > 0) * 255).astype(np.uint8)))
    return picture


def cabinet():
    """The walls around the field, and the panels beside it."""
    picture, pen = blank(480, 270)
    pen.rectangle((0, 0, 75, 269), rgba(0x0B0920, 225))
    pen.rectangle((404, 0, 479, 269), rgba(0x0B0920, 225))
    for offset, color in enumerate([INK, 0x4A4F7A, 0xAEB9D6, 0x7C86B4, 0x5E6696, 0x4A4F7A, 0x33355C, INK]):
        pen.line([(76 + offset, 269), (76 + offset, offset), (403 - offset, offset), (403 - offset, 269)], rgba(color))
    lamps = [(x, y, 3, 9) for x in (78, 398) for y in range(28, 270, 44)] + [(x, 2, 9, 3) for x in range(115, 380, 48)]
    for x, y, width, height in lamps:
        pen.rectangle((x - 1, y - 1, x + width + 1, y + height + 1), rgba(0x22203F))
        pen.rectangle((x, y, x + width, y + height), rgba(0x2A86C0))
        pen.rectangle((x + 1, y + 1, x + width - 1, y + height - 1), rgba(0xA8F0FF))
    return picture


LETTERS = {
    "B": "###. #..# #..# ###. #..# ###.",
    "R": "###. #..# #..# ###. #.#. #..#",
    "E": "#### #... #... ###. #... ####",
    "A": ".##. #..# #..# #### #..# #..#",
    "K": "#..# #.#. ##.. ##.. #.#. #..#",
    "O": ".##. #..# #..# #..# #..# .##.",
    "U": "#..# #..# #..# #..# #..# .##.",
    "T": "##### ..#.. ..#.. ..#.. ..#.. ..#..",
}


def logo(cell=9):
    """The title, in cells of 45 pixels so that each letter can move alone."""
    picture, _ = blank(8 * 5 * cell, 6 * cell)
    for index, letter in enumerate("BREAKOUT"):
        for y, row in enumerate(LETTERS[letter].split()):
            for x, mark in enumerate(row):
                if mark == "#":
                    picture.paste(block(RAINBOW[y], cell, cell)[0], ((index * 5 + x) * cell, y * cell))
    return picture


if __name__ == "__main__":
    pictures = {
        "sheet": sheet(),
        "cabinet": cabinet(),
        "logo": logo(),
        "sky1": backdrop(3, 0x4A6CF0, 345, 215, 62),
        "sky2": backdrop(8, 0x20B8A0, 140, 200, 44),
        "sky3": backdrop(5, 0xE0407A, 240, 330, 140),
    }
    for name, image in pictures.items():
        image.save(OUT / f"{name}.png", optimize=True)
