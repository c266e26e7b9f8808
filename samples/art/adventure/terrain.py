"""The ground's tiles. Each terrain is a corner set: a tile's mask has a bit for each corner that the terrain covers."""

import math
import random

from pixels import *

TILE, COLUMNS = 16, 16
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))
WAVE_FRAMES, VARIANTS = 4, 6
TURN = 2 * math.pi / TILE


def depth(mask, x, y, rough=1.0):
    """Returns roughly how many pixels inside the terrain a point is. Neighbouring tiles agree along their edge."""
    u, v = (max(0, min(1, (n + 0.5) / TILE)) for n in (x, y))
    u, v = (0.6 * n + 0.4 * n * n * (3 - 2 * n) for n in (u, v))
    cover = sum((u if cx else 1 - u) * (v if cy else 1 - v) for bit, (cx, cy) in enumerate(CORNERS) if mask >> bit & 1)
    wobble = 0.6 * math.sin(x * TURN + 1) + 0.6 * math.sin(y * TURN + 2) + 0.35 * math.sin((2 * x + 3 * y) * TURN)
    return (cover - 0.5) * 14 + rough * wobble * 4 * cover * (1 - cover)


def sprinkled(colors, variant, marks, base=2):
    pic, dice = Pic(TILE, TILE, colors[base]), random.Random(variant)
    for _ in range(variant % 4):
        pic.stamp(dice.randrange(12), dice.randrange(13), dice.choice(marks), dict(zip("01234", colors)))
    return pic


BLADES = ["3.3 1.1", ".3. 3.3", "..3 3.1 1..", "1.1 .1.", "33"]
GRAINS = ["1", "3", "33", "43 11", "3.. ..1"]
CRACKS = ["11. ..1", "33 11", "3", ".43 331 11.", "1... .111"]


def shore(land, sea, marks):
    def draw(mask, variant, frame):
        pic, tide = sprinkled(land, variant, marks), (0, 0.7, 1.3, 0.7)[frame]
        for x, y in pic.points():
            d = depth(mask, x, y)
            if d < tide:
                ring = abs(d + 4.6 - frame * 0.9) < 0.45 and (x // 3 + y // 3) % 3
                pic.dot(x, y, sea[4] if d > tide - 1.3 else sea[3] if d > -2.6 or ring else sea[2 if d > -5.6 else 1])
            elif d < 2.6:
                pic.dot(x, y, land[1])
        if mask == 0 and variant:
            ripple = ("..... .22..", ".22.. 2..22", ".33.. 2..32", "..2.. .2.2.")[(frame + variant) % 4]
            pic.stamp(variant * 7 % 11, variant * 5 % 13, ripple, dict(zip("01234", sea)))
            pic.box((variant * 3 + (0, 1, 2, 1)[frame]) % 12, (variant * 5 + 7) % 15, 4, 1, sea[0])
        return pic

    return draw


def turf(colors, raised):
    def draw(mask, variant, frame):
        pic, texture = Pic(TILE, TILE), sprinkled(colors, variant, BLADES)
        inside = lambda x, y: depth(mask, x, y) - 2.4 + 2.4 * speck(x % TILE, y % TILE // 2) > 0
        for x, y in pic.points():
            if inside(x, y):
                edge = colors[1] if not inside(x, y + 1) else colors[3] if not inside(x, y - 1) else None
                pic.dot(x, y, raised and edge or texture.at(x, y))
            elif raised and inside(x, y - 1):
                pic.dot(x, y, SHADOW)
        return pic

    return draw


def thicket(mask, variant, frame):
    """Undergrowth: a mound of leaves on each covered corner, and one in the middle."""
    pic = Pic(TILE, TILE)
    for x, y in pic.points():
        if depth(mask, x, y - 2, 0) > 0:
            pic.dot(x, y, PINE[0] if depth(mask, x, y, 0) > 4 else SHADOW)
    for y in (0, 8, 16):
        for x in (8,) if y == 8 else (0, 16):
            if depth(mask, x, y, 0) > 2:
                mound = Pic(24, 22).ball(12, 11, 9 - y % 16 / 4, 8 - y % 16 / 4, LEAF[:4], 0.02, 0.5)
                pic.paste(mound.outlined(0.6), x - 12, y - 11)
    return pic


def wash(color):
    """A see-through tint with a dithered edge, which lets the tiles under it show."""

    def draw(mask, variant, frame):
        pic = Pic(TILE, TILE)
        for x, y in pic.points():
            if depth(mask, x, y, 2) > 2.5 * (speck(x // 2, y) - 0.5):
                pic.dot(x, y, color)
        return pic

    return draw


def path(mask, variant, frame):
    pic, texture = Pic(TILE, TILE), sprinkled(DIRT, variant, GRAINS, 3)
    inside = lambda x, y: depth(mask, x, y) + 2.2 * speck(x % TILE, y % TILE // 2) > 0
    for x, y in pic.points():
        if inside(x, y):
            rim = DIRT[1] if not inside(x, y - 1) else DIRT[2] if depth(mask, x, y) < 1.8 else None
            pic.dot(x, y, rim or texture.at(x, y))
    return pic


def nearest(seeds, x, y, stretch=1.0):
    """Returns the seed of the stone that covers a point, in a pattern that repeats every tile."""
    wrap = lambda n: (n + TILE / 2) % TILE - TILE / 2
    return min(seeds, key=lambda s: abs(wrap(x - s[0])) ** 3 + abs(stretch * wrap(y - s[1])) ** 3)


def cobbles(mask, variant, frame):
    pic, seeds = Pic(TILE, TILE), [(2, 2), (8, 3), (13, 2), (5, 8), (11, 8), (0, 7), (2, 13), (8, 13), (13, 12)]
    colors = [blend(stone, sand, 0.5) for stone, sand in zip(STONE, SAND)]
    for x, y in pic.points():
        stone = nearest(seeds, x, y)
        if depth(mask, x, y) > -0.5:
            gap = nearest(seeds, x + 1, y) != stone or nearest(seeds, x, y + 1) != stone
            lit = nearest(seeds, x, y - 1) != stone and speck(stone, variant) > 0.45
            pic.dot(x, y, colors[1] if depth(mask, x, y) < 0.6 else colors[2 if gap else 4 if lit else 3])
    return pic


def rock_face(colors, x, y, dim=0):
    seeds = [(2, 3), (8, 6), (13, 1), (4, 12), (13, 10)]
    stone, beside = nearest(seeds, x, y, 0.7), lambda dx, dy: nearest(seeds, x + dx, y + dy, 0.7) != stone
    tone = 1 if beside(1, 0) or beside(0, 1) else 4 if beside(0, -1) else 3 if beside(-2, -1) else 2
    return colors[max(0, tone - dim)]


def cliff_top(top, rock, marks, base):
    def draw(mask, variant, frame):
        pic, texture = Pic(TILE, TILE), sprinkled(top, variant, marks, base)
        for x, y in pic.points():
            d, above = depth(mask, x, y), [k for k in range(1, y + 2) if depth(mask, x, y - k) > 0]
            if d > 0:
                pic.dot(x, y, top[4] if d < 1.1 else top[base + 1] if d < 2.6 else texture.at(x, y))
            elif above:
                pic.dot(x, y, rock[0] if above[0] == 1 else rock_face(rock, x, y, above[0] < 4))
            elif d > -1.2:
                pic.dot(x, y, rock[0])
        return pic

    return draw


def cliff_foot(rock):
    """The lower half of a cliff's face, which goes one row under the top that has the same mask."""

    def draw(mask, variant, frame):
        pic = Pic(TILE, TILE)
        for x, y in pic.points():
            d = depth(mask, x, y)
            if d > -4:
                pic.dot(x, y, rock_face(rock, x, y, d < 3) if d > 0 else rock[0] if d > -1.2 else SHADOW)
        return pic

    return draw


def planks(variant, end):
    pic = Pic(TILE, TILE)
    for y in range(0, TILE, 4):
        tone = blend(WOOD[3], WOOD[2], 0.6 * speck(y))
        pic.box(0, y, TILE, 4, tone).box(0, y + 3, TILE, 1, WOOD[1]).box(0, y, TILE, 1, blend(tone, WOOD[4], 0.5))
        pic.box(int(speck(y, variant) * 11), y + 1 + variant % 2, 4, 1, WOOD[2])
        if end is not None:
            pic.box(end, y, 1, 4, WOOD[0]).dot(abs(end - 2), y + 1, WOOD[1])
    return pic


def flowers(colors, variant):
    pic, dice = Pic(TILE, TILE), random.Random(variant)
    spots = [(1 + dice.randrange(3), dice.randrange(5)), (9 + dice.randrange(3), 3), (4 + dice.randrange(4), 10)]
    legend = {"p": colors[4], "q": colors[3], "y": GOLD[2], "g": GRASS[0], "l": GRASS[1]}
    frames = [pic, Pic(TILE, TILE)]
    for lean, frame in enumerate(frames):
        for x, y in spots[: 2 + variant % 2]:
            frame.stamp(x, y + 3, "lg. .gl", legend).stamp(x + lean, y, ".p. pyq .q.", legend)
    return frames


class Tileset:
    """The tiles in order, with what Tiled needs to know of each."""

    def __init__(self):
        self.tiles, self.animations, self.shapes, self.ids, self.corner_sets = [], {}, {}, {}, []

    def add(self, key, frames, shapes=(), millis=260):
        first = len(self.tiles)
        self.ids.setdefault(key, []).append(first)
        self.tiles += frames
        self.shapes[first] = list(shapes)
        if len(frames) > 1:
            self.animations[first] = [(first + n, millis) for n in range(len(frames))]

    def corner_set(self, name, draw, solid_where=None, waves=False):
        """Adds every mask. Corners whose bit equals `solid_where` get a collision shape."""
        self.corner_sets.append(name)
        for mask in range(0 if waves else 1, 16):
            quarters = [(8 * x, 8 * y, 8, 8) for bit, (x, y) in enumerate(CORNERS) if mask >> bit & 1 == solid_where]
            for variant in range(VARIANTS) if mask in (0, 15) else [mask % 2]:
                frames = [draw(mask, variant, n) for n in range(WAVE_FRAMES if waves and mask != 15 else 1)]
                self.add((name, mask), frames, [(0, 0, TILE, TILE)] if len(quarters) == 4 else quarters)

    def sheet(self):
        sheet = Pic(COLUMNS * TILE, -(-len(self.tiles) // COLUMNS) * TILE)
        for index, tile in enumerate(self.tiles):
            sheet.paste(tile, index % COLUMNS * TILE, index // COLUMNS * TILE)
        return sheet


def tileset():
    tiles = Tileset()
    tiles.corner_set("shore", shore(SAND, WATER, GRAINS), 0, waves=True)
    tiles.corner_set("cave floor", shore(FLOOR, POOL, CRACKS), 0, waves=True)
    tiles.corner_set("grass", turf(GRASS, True))
    tiles.corner_set("shade", turf(MOSS, False))
    tiles.corner_set("depths", wash((24, 44, 130, 58)))
    tiles.corner_set("sunlight", wash((230, 240, 100, 40)))
    tiles.corner_set("thicket", thicket, 1)
    tiles.corner_set("cave moss", turf([blend(a, b, 0.5) for a, b in zip(TEAL, FLOOR)], True))
    tiles.corner_set("path", path)
    tiles.corner_set("cobbles", cobbles)
    tiles.corner_set("cliff", cliff_top(GRASS, CLIFF, BLADES, 2), 1)
    tiles.corner_set("cliff foot", cliff_foot(CLIFF), 1)
    tiles.corner_set("cave wall", cliff_top(DEEP, DEEP[:1] + FLOOR[:1] + STONE[:3], CRACKS[:2], 0), 1)
    tiles.corner_set("cave wall foot", cliff_foot(DEEP[:1] + DEEP[1:2] + STONE[:3]), 1)
    for name, end in (("planks", None), ("planks left", 0), ("planks right", 15)):
        for variant in range(2):
            tiles.add(name, [planks(variant, end)])
    tiles.add(
        "piles",
        [
            Pic(TILE, TILE)
            .box(0, 0, 16, 8, SHADOW)
            .box(0, 0, 16, 3, WOOD[1])
            .box(0, 3, 16, 1, WOOD[0])
            .box(5, 8, 6, 1, WATER[4])
            .drum(8, 2, 2, 6, WOOD[:4])
        ],
    )
    for variant, colors in enumerate([CREAM, CREAM, BLOSSOM, GOLD, BLUE, BLOSSOM]):
        tiles.add("flowers", flowers(colors, variant), millis=620 + 40 * variant)
    greens = dict(zip("01234", GRASS))
    for x, rows in enumerate(
        ["..4..4. 4.3.3.. 3.3.3.4 .13131. ..000..", ".4... .3.4. 4313. .100.", "4...4 .3.3. .131."]
    ):
        tiles.add("tuft", [Pic(TILE, TILE).stamp(2 + 3 * x, 3 + 3 * x, rows, greens)])
    for x in (4, 10):
        tiles.add(
            "pebbles",
            [Pic(TILE, TILE).ball(x, 6, 2.5, 1.7, STONE[1:]).ball(14 - x, 11, 1.5, 1.2, STONE[1:]).outlined(0.4)],
        )
        pad = Pic(TILE, TILE).oval(x + 1, x + 1, 4.5, 3, WATER[0]).ball(x + 1, x, 4.5, 3, GRASS[1:4])
        tiles.add(
            "lily",
            [
                pad.stamp(
                    x - 1,
                    x - 3,
                    ".w.w. pwywp .ppp." if x == 4 else ".",
                    {"w": BLOSSOM[4], "p": BLOSSOM[2], "y": GOLD[3]},
                )
            ],
        )
    shell = {"r": RED[3], "l": RED[4], "w": WHITE, "c": CREAM[2], "s": SAND[0]}
    tiles.add("shell", [Pic(TILE, TILE).stamp(4, 5, "..r.. rrlrr .rrr. .rsr.", shell)])
    tiles.add("shell", [Pic(TILE, TILE).stamp(8, 8, ".ww. wcwc .ss.", shell)])
    tiles.add("toadstool", [Pic(TILE, TILE).stamp(3, 4, ".rwr. rrrrw ..c.. ..c....rr .......c.", shell).outlined(0.5)])
    for x, y, colors in ((2, 3, POOL), (7, 8, VIOLET)):
        spores = {"c": colors[4], "d": colors[3], "s": FLOOR[4]}
        tiles.add("spores", [Pic(TILE, TILE).stamp(x, y, ".cc.... cddd... .s...cd .s...s.", spores).outlined(0.5)])
        tiles.add(
            "rubble",
            [Pic(TILE, TILE).ball(x + 3, y + 2, 3, 2, FLOOR[1:]).ball(13 - x, 12, 2, 1.3, FLOOR[1:]).outlined(0.4)],
        )
    return tiles
