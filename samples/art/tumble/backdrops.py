"""Draws Tumble's three backdrops and its earth. Needs Pillow."""

import math
import random
from typing import NamedTuple

from PIL import Image, ImageDraw

from parts import OAK, OUT, blank, block, studded
from scenery import BAYER, LOOKS, clump, stone_shade  # The platformer's.

MARGIN = 8  # Beyond the screen on each side, for when it shakes.
WIDTH, HEIGHT = 640 + 2 * MARGIN, 360 + 2 * MARGIN


class Hour(NamedTuple):
    sky: tuple  # from the top down
    sun: tuple  # x, y, radius, colour
    clouds: tuple  # shade, light
    peaks: tuple  # shade, light, snow
    hills: tuple  # far, near
    trees: tuple  # from dark to light


HOURS = (
    Hour(("#4a98e4", "#5cabee", "#78c0f4", "#9cd6f8", "#c4eafa"), (120, 84, 17, "#fff8d0"), ("#cfe6fa", "#ffffff"),
         ("#93b6dc", "#a9c9e6", "#eef5ff"), ("#9ccfb0", "#7cbf98"), ("#56a07e", "#62ad84", "#74bb8c")),
    Hour(("#5c4a9c", "#9a5ca4", "#d8749c", "#f89c88", "#ffcc90"), (170, 196, 30, "#fff0b8"), ("#d884a4", "#ffc0ac"),
         ("#9c6498", "#b8789c", "#ffd4c4"), ("#8c6494", "#705488"), ("#54447c", "#5e4c84", "#6c568c")),
    Hour(("#1c1c48", "#282c60", "#38407c", "#505898", "#7874ac"), (250, 96, 20, "#f0f0ff"), ("#40487f", "#585f99"),
         ("#404680", "#4e5692", "#98a0d0"), ("#3a4a7c", "#30406c"), ("#24345c", "#2a3c64", "#32466e")),
)


def gradient(image, colors, height):
    pen = ImageDraw.Draw(image)
    for y in range(HEIGHT):
        band = min(len(colors) - 1, y / height * (len(colors) - 1))
        blend = (band % 1 - 0.6) / 0.4  # Only the last part of each band is dithered.
        for x in range(WIDTH):
            pen.point((x, y), colors[int(band) + (blend > (BAYER[y % 4][x % 4] + 0.5) / 16)])


def cloud(pen, chance, x, y, colors):
    puffs = [(x + 13 * i, chance.randrange(7, 12) + 7 - 3 * abs(i)) for i in range(-2, 3)]
    for color, lift in zip(colors, (0, 3)):
        for middle, radius in puffs:
            pen.pieslice((middle - radius - 4, y - radius - lift, middle + radius + 4 - lift, y + radius - lift), 180, 360, color)


def peak(pen, chance, x, top, colors):
    left = right = ridge = x
    for y in range(top, HEIGHT):
        left, right, ridge = left - chance.uniform(0.3, 1.9), right + chance.uniform(0.3, 1.9), ridge + math.sin(y / 7 + x) + 0.2
        pen.line((left, y, right, y), colors[0])
        pen.line((left, y, ridge, y), colors[1])
        for column in range(round(left), round(ridge) + 1):
            if y < top + 20 + 4 * math.sin(column * 0.7):
                pen.point((column, y), colors[2])


def castle(pen, x, base, color):
    for left, width, height in ((0, 9, 30), (9, 22, 16), (15, 9, 40), (31, 9, 26)):
        pen.rectangle((x + left, base - height, x + left + width, base + 20), color)
        for merlon in range(0, width, 4):
            pen.rectangle((x + left + merlon, base - height - 2, x + left + merlon + 1, base - height), color)


def backdrop(number, hour):
    image, chance = Image.new("RGBA", (WIDTH, HEIGHT)), random.Random(number)
    gradient(image, hour.sky, 250)
    pen = ImageDraw.Draw(image)
    for _ in range(110 if number == 3 else 0):
        pen.point((chance.randrange(WIDTH), chance.randrange(190)), chance.choice(("#ffffff", "#98a0d0", "#7874ac")))
    x, y, radius, color = hour.sun
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), color)
    for x in range(60, WIDTH, 135):
        cloud(pen, chance, x + chance.randrange(40), chance.randrange(60, 150), hour.clouds)
    for x in (40, 300, 520, 410, 630):
        peak(pen, chance, x + chance.randrange(30), chance.randrange(150, 205), hour.peaks)
    for layer, color in enumerate(hour.hills):
        crest = [258 + 26 * layer + 12 * math.sin(x / (70 - 18 * layer) + number + 2 * layer) for x in range(WIDTH)]
        pen.polygon([(0, HEIGHT), *enumerate(crest), (WIDTH, HEIGHT)], color)
        if layer == 0:
            castle(pen, 236, crest[256], color)
        for x in chance.sample(range(WIDTH), 34):
            pen.polygon((x, crest[x] - chance.randrange(7, 13), x - 3, crest[x] + 2, x + 3, crest[x] + 2), color)
    clump(pen, chance, [(x, chance.randrange(318, 332) + 34 * row, chance.randrange(14, 24))
                        for row in range(2) for x in range(0, WIDTH, 21)], hour.trees)
    if number == 2:
        gantry(image)
    return image


def gantry(image):
    """What the gorge's ropes hang from. Gorge.BEAM is its underside."""
    for x in (190, 632):
        image.alpha_composite(block(8, 244, OAK)[0], (x + MARGIN, 48 + MARGIN))
    image.alpha_composite(studded(470, 10, OAK, 22), (178 + MARGIN, 53 + MARGIN))


def earth():
    """Grass over stony soil, which repeats from side to side."""
    look, image, chance = LOOKS["meadow"], blank(96, 100), random.Random(1)
    pen = ImageDraw.Draw(image)
    for x in range(96):
        fringe = 9 + round(1.4 * math.sin(x * math.tau / 8) + math.sin(x * math.tau / 24))
        for y in range(3, 100):
            fade = max(0, int(y - 18 + BAYER[y % 4][x % 4] / 2) // 10)
            shade = stone_shade(look, x % 16, y % 16)
            pen.point((x, y), look.rock[min(4 if shade else 3, shade + fade + (y < fringe + 2))] if y > fringe
                      else look.cap[3 if y in (3, fringe) else 0 if y == 4 else 1 if y < fringe - 2 else 2])
        if chance.random() < 0.2:
            pen.line((x, chance.randrange(3), x, 3), look.cap[2])
    return image


if __name__ == "__main__":
    for number, hour in enumerate(HOURS, 1):
        backdrop(number, hour).convert("RGB").save(OUT / f"sky{number}.png", optimize=True)
    earth().save(OUT / "earth.png", optimize=True)
