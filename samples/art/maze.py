#!/usr/bin/env python3
"""Draws the maze's caves, title screen and sprites. Needs Pillow and NumPy. Art.java names the sheets' regions."""
import math
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

import maze_sprites
from maze_sprites import COINS, DYNAMITE, INK, SUNSTONE, icon, outlined, rgba, stencil

OUT = Path(__file__).resolve().parent.parent / "src/main/resources/maze"
FACE = 6  # How tall a wall's front is, in pixels.
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


class Cave(NamedTuple):
    """Ramps run from light to dark."""
    top: tuple
    face: tuple
    floor: tuple
    texture: str  # A wall's top, as steps of its ramp.
    trims: list
    glints: tuple


MOSS = """
    2222222222122222 2212222221112222 2111222222322222 2232222222222232 2222222322222222 2222222222221222
    2222122222211122 2221112222223222 2222322222222222 3222222221222222 2222222211122222 2222222223222322
    2122222222222222 1112223222222222 2322222222222122 2222222222221112"""
SLATE = """
    2222222322222222 2112222321112222 2122222321222222 2222222322222222 2222223332222223 3322331123333332
    2233122222231122 2223122222231222 2223222222232222 2223222222332222 2233322223113222 3311233331222333
    2122222321222222 2222222322222222 2222222322222222 3332233333322333"""
BRICK = """
    1111111311111113 1222222312222223 1222222312222223 1222222312222223 3333333333333333 1113111111131111
    2223122222231222 2223122222231222 2223122222231222 3333333333333333 1111111311111113 1222222312222223
    1222222312222223 1222222312222223 2222222322222223 3333333333333333"""
FLOWER, SPROUTS, STONE = ".1. 1y1 .1. .k.", "1...2 2.1.3 3.2..", ".dd. dddD DDDD"
CRYSTAL, SHARD = "..1... ..12.. .112.1 .11212 121223 122233 .2333.", ".1. 112 123 .3."
VEIN, COAL = "3..... .23... ..12.3 ...212 ....3.", ".33. 3213 .33."
CAVES = {
    "roots": Cave((0xA8D860, 0x78B84C, 0x5A9C48, 0x3E7C46), (0xA8764C, 0x80543C, 0x583830), (0x4C3838, 0x3C2C32, 0x37282F, 0x2C2029),
                  MOSS, [FLOWER, FLOWER, STONE, FLOWER, ".rr. rwrr .cc.", SPROUTS], (0xFFF1F6, 0xA8D860, 0x3E7C46)),
    "crystal": Cave((0xA8B8F0, 0x7884CC, 0x626CB4, 0x4C5298), (0x50489C, 0x3C3678, 0x2A2458), (0x2A3050, 0x1E223E, 0x1B1E38, 0x15162C),
                    SLATE, [CRYSTAL, SHARD, SHARD, CRYSTAL], (0xE0FFFF, 0x6CE4F0, 0x3898D0)),
    "magma": Cave((0xE0A08C, 0xB0706C, 0x98585E, 0x70404E), (0x80384A, 0x602840, 0x401C32), (0x40262E, 0x2E1A26, 0x291722, 0x20121C),
                  BRICK, [VEIN, COAL, VEIN], (0xFFF09A, 0xFF9A30, 0xD8442E)),
}
CRATE = """
    .kkkkkkkkkkkkkk. kcTTTTTTTTTTTTtk kTTTTTTTTTTTTTtk kTtttttttttttttk kTTTTTTTTTTTTTtk kuuuuuuuuuuuuuuk
    kdTTTTTTTTTTTTdk kTTTuuuuuuuuTTtk kTuTTttttttTTutk kTuttTTttTTttutk kTuttttTTttttutk kTuttTTttTTttutk
    kTuTTttttttTTutk kdttttttttttttdk kuuuuuuuuuuuuuuk .kkkkkkkkkkkkkk."""


def shifted(mask, right, down):
    return np.roll(mask, (down, right), (0, 1))


def rounded(mask):
    blurred = Image.fromarray(np.uint8(mask) * 255).filter(ImageFilter.BoxBlur(2))
    return np.array(blurred) > 140


def wall(cave, neighbours):
    """Draws a wall among its neighbours, which are bits in reading order, and cuts out the middle cell."""
    cells = [neighbours >> bit & 1 for bit in range(8)]
    solid = np.kron(np.reshape(cells[:4] + [1] + cells[4:], (3, 3)), np.ones((16, 16))) > 0
    top, solid = rounded(solid & shifted(solid, 0, -FACE)), rounded(solid)
    texture = cave.texture.split()
    picture = Image.new("RGBA", (16, 16))
    for y in range(16, 32):
        for x in range(16, 32):
            if not solid[y, x]:
                continue
            if not solid[y - 1:y + 2, x].all() or not solid[y, x - 1:x + 2].all():
                color = INK
            elif top[y, x]:
                lit, shaded = not (top[y - 2, x] and top[y, x - 2]), not (top[y + 1, x] and top[y, x + 2])
                color = cave.top[0 if lit else 3 if shaded else int(texture[y - 16][x - 16])]
            elif top[y - 1, x]:
                color = cave.top[3] if cave.texture is MOSS and x * 5 % 7 < 3 else cave.face[2]
            else:
                joint = (x + y // 2 * 3) % 8
                color = cave.face[2 if joint == 0 or not solid[y + 2, x] else 0 if joint < 5 and y % 2 == 0 else 1]
            picture.putpixel((x - 16, y - 16), rgba(color))
    return picture


def floor(cave, variant):
    chance = random.Random(variant)
    picture = Image.new("RGBA", (16, 16), rgba(cave.floor[1 + variant % 2]))
    pen = ImageDraw.Draw(picture)
    for _ in range(variant // 2 % 4 + 1):
        x, y, width = chance.randrange(1, 13), chance.randrange(1, 14), chance.randrange(3)
        pen.line((x, y, x + width, y), rgba(cave.floor[0]))
        pen.line((x, y + 1, x + width, y + 1), rgba(cave.floor[3]))
    return picture


def tiles(cave):
    sheet = Image.new("RGBA", (256, 288))
    for neighbours in range(256):
        sheet.paste(wall(cave, neighbours), (neighbours % 16 * 16, neighbours // 16 * 16))
    for variant in range(16):
        sheet.paste(floor(cave, variant), (variant * 16, 256))
    for i in range(8):
        trim = stencil(cave.trims[i % len(cave.trims)], cave.glints, k=cave.top[3])
        sheet.paste(trim, (i * 16 + 3 + i * 3 % (11 - trim.width), 272 + max(1, 8 - trim.height - i % 3)))
    sheet.paste(stencil(CRATE), (128, 272))
    return sheet


def gradient(pen, top, bottom, colors):
    for y in range(top, bottom):
        for x in range(480):
            step = (y - top) / (bottom - top) * (len(colors) - 1) + BAYER[y % 4, x % 4]
            pen.point((x, y), rgba(colors[int(step)]))


def meadow():
    """Dusk over a meadow, cut away to show a tunnel."""
    chance = random.Random(4)
    picture = Image.new("RGBA", (480, 270))
    pen = ImageDraw.Draw(picture)
    gradient(pen, 0, 104, (0x1C1840, 0x2C2058, 0x482C6C, 0x784078, 0xC0607C, 0xF09C78))
    for _ in range(70):
        pen.point((chance.randrange(480), chance.randrange(55)), rgba(chance.choice((0xFFF1D6, 0xA898B8, 0x786CA8))))
    pen.ellipse((420, 14, 446, 40), rgba(0xFFF1D6))
    for x, y, size in ((426, 21, 5), (436, 30, 4), (428, 32, 2)):
        pen.ellipse((x, y, x + size, y + size), rgba(0xE8CCB8))
    for color, base, wave in ((0x60407C, 86, 0.021), (0x34345C, 95, 0.034)):
        for x in range(480):
            crest = base + 6 * math.sin(x * wave + base) + 2 * math.sin(x * 0.07)
            pen.line((x, crest, x, 104), rgba(color))
            if (x < 90 or x > 390) and chance.random() < 0.09:
                for tier in range(3):
                    y = crest - 16 + tier * 5
                    pen.polygon((x, y, x - 3 - tier, y + 8, x + 3 + tier, y + 8), rgba(color))
    gradient(pen, 104, 270, (0x6C4638, 0x583830, 0x442C2E, 0x34222C, 0x261A28, 0x1E1424))
    for _ in range(170):
        x, y, width = chance.randrange(480), chance.randrange(112, 268), chance.randrange(2, 7)
        red, green, blue, _ = picture.getpixel((x, y))
        pen.ellipse((x, y + 1, x + width, y + width // 2 + 2), (red - 10, green - 8, blue - 4))
        pen.ellipse((x, y, x + width, y + width // 2 + 1), (red + 14, green + 12, blue + 12))
    moss = CAVES["roots"].top
    for x in range(480):
        pen.line((x, 102, x, 108 + x * 5 % 7 // 3), rgba(moss[3]))
        pen.line((x, 102 - chance.choice((0, 0, 1, 1, 3)), x, 105 + x * 3 % 5 // 3), rgba(moss[2]))
        pen.point((x, 102), rgba(moss[1]))
        roof = 141 + round(2 * math.sin(x * 0.09) + math.sin(x * 0.31))
        pen.line((x, roof, x, 185), rgba(0x2C2029))
        pen.line((x, roof, x, roof + 4), rgba(INK))
        pen.line((x, 185, x, 187 + x * 3 % 7 // 5), rgba(0x80543C))
    for x in (26, 110, 194, 278, 362, 454):
        pen.rectangle((x - 2, 144, x + 2, 184), rgba(0x583830), rgba(INK))
        pen.rectangle((x - 9, 140, x + 9, 145), rgba(0x80543C), rgba(INK))
    for x in (14, 61, 97, 385, 430, 466):
        picture.alpha_composite(stencil(FLOWER, (0xFFF1F6,), k=moss[2]), (x, 97))
    for text, x, y in ((COINS[0], 30, 116), (COINS[1], 40, 121), (SUNSTONE, 84, 115), (COINS[0], 392, 119),
                       (DYNAMITE, 440, 115), (COINS[0], 434, 168), (COINS[0], 460, 168)):
        picture.alpha_composite(icon(stencil(text)), (x, y))
    return picture


LETTERS = {
    "B": "#####. ##..## ##..## #####. ##..## ##..## #####.", "U": "##..## ##..## ##..## ##..## ##..## ###### .####.",
    "R": "#####. ##..## ##..## #####. ####.. ##.##. ##..##", "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
    "W": "##...## ##...## ##.#.## ##.#.## ####### ####### .##.##.", "L": "##... ##... ##... ##... ##... ##### #####",
    "A": ".####. ##..## ##..## ###### ###### ##..## ##..##", "S": ".##### ##.... #####. .##### ....## ###### #####.",
    "T": "###### ###### ..##.. ..##.. ..##.. ..##.. ..##..",
}


def logo():
    picture = Image.new("RGBA", (250, 84))
    words = (("BURROW", 4, 40, 4, (0xFFF1D6, 0xE8C090, 0xC89058, 0x74442C)),
             ("BLAST", 5, 24, 39, (0xFFF09A, 0xFFCE3A, 0xFF8A30, 0x9C2440)))
    for word, scale, left, top, ramp in words:
        for i, letter in enumerate(word):
            bits = np.array([[bit == "#" for bit in row] for row in LETTERS[letter].split()])
            shape = rounded(np.pad(np.kron(bits, np.ones((scale, scale))), 4) > 0)
            for y, x in zip(*np.nonzero(shape | shifted(shape, 0, 3))):
                shade = min(2, int((y - 4) / (7 * scale) * 2.6 + BAYER[y % 4, x % 4] * 0.4))
                color = ramp[3] if not shape[y, x] else ramp[shade] if shape[y - 1, x] else 0xFFFFFF
                picture.putpixel((left + x - 4, top + y - 4 + i % 2 * 2), rgba(color))
            left += (bits.shape[1] + 1) * scale - 1
    picture.alpha_composite(stencil(DYNAMITE).resize((30, 36), Image.NEAREST), (194, 41))
    return outlined(outlined(picture))


def glow():
    y, x = np.mgrid[-63.5:64, -63.5:64]
    picture = Image.new("RGBA", (128, 128), "white")
    picture.putalpha(Image.fromarray(np.uint8(255 * np.clip(1 - np.hypot(x, y) / 64, 0, 1) ** 1.6)))
    return picture


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    pictures = {name: tiles(cave) for name, cave in CAVES.items()} | {"meadow": meadow(), "logo": logo(), "glow": glow()}
    for name, picture in pictures.items():
        picture.save(OUT / f"{name}.png", optimize=True)
    maze_sprites.write(OUT)
