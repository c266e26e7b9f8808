"""The arena's ground and ruins, the hill behind the menus, and the logo."""

import math
import random
from typing import NamedTuple

from PIL import Image

from pixels import GOLD, MOSS, STONE, WHITE, Pic, blend, ramp, speck
from things import FIRE

TURF = ramp("48565a 4f605e 566a60 688268")
PAVING = ramp("47485a 5b5a6c 646275 716e80")
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def dithered(colors, share, x, y):
    return colors[max(0, min(len(colors) - 1, int(share * (len(colors) - 1) + BAYER[y % 4][x % 4] / 16)))]


def swell(x, y, seed):
    """Smooth noise from -1 to 1 that repeats every 256 pixels."""
    waves = ((1, 2), (2, -1), (3, 1), (1, -3), (4, 3))
    return sum(math.sin(math.tau * ((a * x + b * y) / 256 + speck(seed, a, b))) for a, b in waves) / 3.5


def floor():
    """Dark turf with the remains of paths. It is kept dull, so that the foes stand out."""
    pic, dice = Pic(256, 256), random.Random(3)
    coarse = {(x, y): swell(2 * x, 2 * y, 1) for x in range(128) for y in range(128)}
    for x, y in pic.points():
        pic.dot(x, y, dithered(TURF[:3], 0.5 + 0.55 * coarse[x // 2, y // 2], x, y))
    for _ in range(230):
        pic.stamp(dice.randrange(251), dice.randrange(253), dice.choice(("a...a .a.a. .bbb.", "a.a .b.", ".a. aa. bb.")),
                  dict(a=TURF[3], b=TURF[0]))
    for row in range(32):
        for column in range(16):
            x, y = 16 * column + row % 2 * 8, 8 * row
            if swell(x, y, 2) + dice.uniform(-0.25, 0.25) > 0.42:
                for shift in (0, -256):
                    pic.slab(x + shift, y, 15, 7, PAVING, tone=1 + (speck(row, column) > 0.6))
    for _ in range(22):
        pic.stamp(dice.randrange(252), dice.randrange(252), ".p. pyp .p. .g.",
                  dict(p=dice.choice(ramp("8c88b8 a08098")), y=ramp("c8b880")[0], g=TURF[0]))
    return pic


def wall(variant):
    """A block with a top of 16 by 14 and a face below it."""
    pic, dice = Pic(16, 24, STONE[0]), random.Random(variant)
    pic.slab(0, 0, 16, 14, STONE, tone=3).box(2, 3, 12, 1, STONE[2]).box(2, 3, 1, 8, STONE[2])
    for row in range(2):
        for x in range(-4 * row, 16, 8):
            pic.slab(x, 14 + 5 * row, 7, 4, STONE, tone=2 - row)
    if variant == 1:
        pic.line(STONE[1], (10, 1), (8, 5), (10, 8), (7, 12))
    for _ in range(variant // 2 * 2):
        pic.ball(dice.randrange(3, 13), dice.randrange(4, 14), 3.5, 2.5, MOSS[1:], ragged=0.7)
    return pic


class Hour(NamedTuple):
    sky: list
    land: list  # From far to near.
    disc: tuple  # The moon's or the sun's centre, radius and colours.
    stars: int


DUSK = Hour(ramp("120f28 1c1840 2c2458 46306c 6c3c74"), ramp("352a5c 261f48 17132c 2c3c48"),
            (412, 62, 24, ramp("9890c0 c8c4e0 ecead8 fffaea")), 110)
DAWN = Hour(ramp("3c5ca8 6c84c4 c494b8 f8ac90 ffe098"), ramp("a878a0 6c5c8c 2c5048 4f9752"),
            (430, 160, 34, ramp("ffe070 fff4a8 fffaea")), 0)


def hill(hour):
    pic, dice = Pic(480, 270), random.Random(5)
    for x, y in pic.points():
        pic.dot(x, y, dithered(hour.sky, y / 185, x, y))
    for _ in range(hour.stars):
        pic.dot(dice.randrange(480), dice.randrange(140), blend(hour.sky[2], WHITE, dice.random()))
    x, y, radius, colors = hour.disc
    pic.ball(x, y, radius, radius, colors, lift=0.15)
    for x in range(480):
        pic.box(x, round(168 + 9 * math.sin(x / 47) + 4 * math.sin(x / 17)), 1, 110, hour.land[0])
    for x in range(0, 480, 9):
        top = dice.randrange(166, 186)
        for tier in range(4):
            pic.poly(hour.land[1], (x, top + 6 * tier), (x - 4 - 2 * tier, top + 10 + 6 * tier), (x + 4 + 2 * tier, top + 10 + 6 * tier))
    pic.box(0, 198, 480, 72, hour.land[1])
    for x, height in ((400, 46), (424, 58), (452, 30)):
        pic.box(x, 208 - height, 10, height, hour.land[2]).box(x - 2, 208 - height, 14, 3, hour.land[2])
    for x in range(480):
        top = round(199 + 14 / (1 + math.exp((185 - x) / 9)) + (x > 200) * 2 * math.sin(x / 23))
        pic.box(x, top - (speck(x) > 0.8), 1, 80, hour.land[2]).box(x, top - (speck(x) > 0.8), 1, 2, hour.land[3])
    return pic


LETTERS = dict(
    L="xx.... xx.... xx.... xx.... xx.... xx.... xxxxxx", A=".xxxx. xx..xx xx..xx xxxxxx xx..xx xx..xx xx..xx",
    S=".xxxxx xx.... xx.... .xxxx. ....xx ....xx xxxxx.", T="xxxxxx ..xx.. ..xx.. ..xx.. ..xx.. ..xx.. ..xx..",
    N="xx..xx xxx.xx xxxxxx xxxxxx xx.xxx xx..xx xx..xx", E="xxxxxx xx.... xx.... xxxxx. xx.... xx.... xxxxxx",
    R="xxxxx. xx..xx xx..xx xxxxx. xx.xx. xx..xx xx..xx")


def word(text, scale, colors):
    small = Pic(7 * len(text) - 1, 7)
    for i, letter in enumerate(text):
        small.stamp(7 * i, 0, LETTERS[letter], dict(x=WHITE))
    mask = Pic(small.width * scale, 7 * scale)
    mask.image.paste(small.image.resize(mask.image.size, Image.NEAREST))
    pic = Pic(mask.width + 4, mask.height + 7)
    filled = [point for point in mask.points() if mask.solid(*point)]
    for x, y in filled:
        pic.box(x + 2, y + 2, 1, 4, GOLD[0])
    for x, y in filled:
        pic.dot(x + 2, y + 2, dithered(colors, 1 - y / mask.height, x, y) if mask.solid(x, y - 1) else WHITE)
    return pic.outlined(1).outlined(1)


def logo():
    last, lantern = word("LAST", 3, GOLD[2:]), word("LANTERN", 5, FIRE[1:])
    return Pic(lantern.width, 70).paste(last, (lantern.width - last.width) // 2, 0).paste(lantern, 0, 28)
