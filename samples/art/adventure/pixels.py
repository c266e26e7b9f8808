"""The adventure's palette and brushes. Light comes from the upper left, and shadows lean towards violet."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

import aseprite

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/adventure"


def ramp(colors):
    return [(*bytes.fromhex(color), 255) for color in colors.split()]


INK, WHITE = ramp("2a1f3d fffaea")
SHADOW = (30, 30, 80, 70)
# Each ramp runs from dark to light.
GRASS = ramp("34704f 4b9150 67ad52 7dbf58 a8d868")
MOSS = ramp("245548 2f6e4c 3f844f 4f9752 6fb058")
LEAF = ramp("1c4448 26644c 3a8a4c 62b04f 9ad45c")
PINE = ramp("182f42 1d4a4c 276655 3a8a5e 66b070")
AUTUMN = ramp("6b3040 a84a3c d97a3a f0a845 fad86a")
BLOSSOM = ramp("6e3866 a8527f dc7c9c f5aab8 ffdcd8")
SAND = ramp("a87a5c cda26e e3c286 eed69c f8e8b8")
DIRT = ramp("7d5644 a87a50 bf935e cfa66c e0be84")
WATER = ramp("2a62a8 3280bd 3f9dcc 66c4d8 b0ebe6")
WOOD = ramp("4a2c35 6f4239 9a6440 c28c52 e0b573")
STONE = ramp("45405f 655f7c 8a8698 aeabb0 d4d0c6")
CLIFF = ramp("4a3548 6b4a50 8f6858 b08a68 d0ae82")
DEEP = ramp("161428 262240 38325a 4e4674 6c6290")
FLOOR = ramp("443f68 565280 625f8c 6e6c98 8888b0")
POOL = ramp("143258 17496e 1f6a88 35a0ac 8ce8dc")
RED = ramp("5c2240 963248 cc4a4c ec7458 fba878")
BLUE = ramp("27305e 33508c 4478b4 66a4d4 a4d4ea")
TEAL = ramp("1b3d50 215e68 2f8884 55b49c 98dcb8")
GOLD = ramp("8a4a30 c47f30 eab03c fad85a fff4a8")
GREEN = ramp("1f4a40 2c7a44 4cb04c 8cdc5c d4f898")
VIOLET = ramp("38245c 5a3a88 8458b0 b088d4 dcbcf0")
CREAM = ramp("857088 b49ca0 dcc8b4 f2e6cc fffaea")
SKIN = ramp("8a4a48 c4785c eca87c fac89c ffe2bc")
BROWN_SKIN = ramp("4a2830 74423a 9c6244 ba8054 d4a070")


def blend(a, b, share):
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b))


def pick(colors, light):
    """Returns a ramp's colour for a light from 0 to 1."""
    return colors[max(0, min(len(colors) - 1, int(light * len(colors))))]


def speck(*keys):
    """Returns a number from 0 to 1 that depends only on the keys."""
    return random.Random(repr(keys)).random()


class Pic:
    """A picture with brushes that return it, so that calls chain."""

    def __init__(self, width, height, color=(0, 0, 0, 0)):
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height), color)
        self.pen = ImageDraw.Draw(self.image)

    def points(self):
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def at(self, x, y):
        return self.image.getpixel((x, y)) if 0 <= x < self.width and 0 <= y < self.height else (0, 0, 0, 0)

    def solid(self, x, y):
        return self.at(x, y)[3] == 255

    def dot(self, x, y, color):
        self.pen.point((x, y), color)
        return self

    def box(self, x, y, width, height, color):
        self.pen.rectangle((x, y, x + width - 1, y + height - 1), color)
        return self

    def slab(self, x, y, width, height, colors, tone=2):
        """Draws a box with a lit top and a shaded bottom and right."""
        self.box(x, y, width, height, colors[tone - 1]).box(x, y, width - 1, height - 1, colors[tone])
        return self.box(x, y, width - 1, 1, colors[tone + 1])

    def line(self, color, *points, width=1):
        self.pen.line(points, color, width)
        return self

    def poly(self, color, *points):
        self.pen.polygon(points, color)
        return self

    def oval(self, cx, cy, rx, ry, color):
        return self.ball(cx, cy, rx, ry, [color])

    def ball(self, cx, cy, rx, ry, colors, lift=0.0, ragged=0.0, keep=lambda x, y: True):
        """Draws a lit ellipsoid. A ragged one has a leafy edge and leafy bands of light."""
        for y in range(int(cy - ry - 2), int(cy + ry + 3)):
            for x in range(int(cx - rx - 2), int(cx + rx + 3)):
                u, v = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
                leaf = ragged and ragged * (speck((x - int(cx) + y // 2 % 2) // 2, y // 2) - 0.5)
                if u * u + v * v + 1.3 * leaf <= 1 and keep(x, y):
                    facing = -0.35 * u - 0.6 * v + 0.55 * math.sqrt(max(0, 1 - u * u - v * v))
                    self.dot(x, y, pick(colors, 0.32 + 0.55 * facing + lift - 0.6 * leaf))
        return self

    def drum(self, cx, y, radius, height, colors, lift=0.0):
        """Draws the side of a lit upright cylinder."""
        for x in range(round(cx - radius), round(cx + radius)):
            self.box(x, y, 1, height, pick(colors, 0.78 + lift - 0.5 * abs((x + 0.5 - cx) / radius + 0.35) ** 1.4))
        return self

    def stamp(self, x, y, rows, legend):
        """Draws a stencil: words of letters, one a row, where a dot is left clear."""
        for down, row in enumerate(rows.split()):
            for across, letter in enumerate(row):
                if letter != ".":
                    self.dot(x + across, y + down, legend[letter])
        return self

    def paste(self, other, x=0, y=0):
        layer = Image.new("RGBA", self.image.size)
        layer.paste(other.image, (x, y))
        self.image.alpha_composite(layer)
        return self

    def flipped(self):
        self.image.paste(ImageOps.mirror(self.image))
        return self

    def outlined(self, strength=0.72):
        """Adds an outline that keeps a little of the colour beside it."""
        edge = {}
        for x, y in self.points():
            beside = [p for p in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if self.solid(*p)]
            if beside and not self.solid(x, y):
                edge[x, y] = blend(self.at(*beside[0]), INK, strength)
        for point, color in edge.items():
            self.dot(*point, color)
        return self

    def grounded(self, cx, cy, rx, ry):
        """Returns this, outlined and standing on a shadow."""
        return Pic(self.width, self.height).oval(cx, cy, rx, ry, SHADOW).paste(self.outlined())

    def save(self, name):
        (OUT / name).parent.mkdir(parents=True, exist_ok=True)
        self.image.save(OUT / name, optimize=True)


def save(name, **tags):
    """Writes tags given as (frames, milliseconds) or (frames, milliseconds, times to play)."""
    images, durations, spans = [], [], []
    for tag, (frames, millis, *repeat) in tags.items():
        spans.append((tag, len(images), len(images) + len(frames) - 1, "forward", *repeat))
        images += [frame.image for frame in frames]
        durations += millis if isinstance(millis, list) else [millis] * len(frames)
    (OUT / "cast").mkdir(parents=True, exist_ok=True)
    aseprite.save(OUT / "cast" / f"{name}.aseprite", images, durations, spans)
