"""Trees and everything else that stands on the ground. Each is placed by the middle of its bottom edge."""

import random
from typing import NamedTuple

from buildings import door, house, lighthouse, masonry
from pixels import *


class Prop(NamedTuple):
    """`solid` is the width and height of the box at its foot. `light` is a radius, a colour and a height."""

    frames: list
    solid: tuple = None
    light: tuple = None
    millis: int = 500


def tree(colors, seed, sway):
    pic, dice = Pic(48, 56), random.Random(seed)
    pic.drum(24, 32, 4, 19, WOOD[:4]).poly(WOOD[2], (20, 46), (17, 52), (22, 51)).poly(
        WOOD[1], (27, 46), (30, 52), (24, 51)
    )
    pic.line(WOOD[1], (23, 43), (23, 47)).line(WOOD[0], (25, 46), (25, 50)).box(20, 36, 8, 6, WOOD[0])
    pic.ball(24, 24, 20, 15, colors[:2], ragged=0.3)
    for x, y, radius in (
        (24, 32, 8),
        (13, 30, 8),
        (35, 30, 8),
        (9, 22, 7),
        (39, 22, 7),
        (29, 23, 9),
        (18, 22, 9),
        (33, 14, 8),
        (15, 13, 8),
        (24, 11, 9),
    ):
        lean = sway if y < 20 else 0
        lift = 0.2 - y * 0.011 - (x - 24) * 0.005
        pic.ball(x + dice.randint(-1, 1) + lean, y + dice.randint(-1, 1), radius, radius * 0.85, colors, lift, 0.42)
    return pic.grounded(24, 50, 17, 5.5)


def pine():
    pic = Pic(32, 56).drum(16, 42, 3, 11, WOOD[:3])
    for top, height, half in ((27, 18, 14), (18, 17, 12), (9, 16, 9), (1, 14, 6)):
        for x, y in pic.points():
            u, v = (x - 15.5) / half, (y - top) / height
            hem = 1 - 0.22 * u * u + (0.07 if x % 4 in (1, 2) else -0.04)
            if abs(u) <= v * 1.2 + 0.05 and abs(u) <= 1 and v <= hem:
                light = 0.2 + 0.5 * v - 0.33 * u + 0.25 * (speck(x, y // 3) - 0.5)
                pic.dot(x, y, PINE[0] if v > hem - 0.07 else pick(PINE, light))
    return pic.grounded(16, 51, 12, 4.5)


def shrub(colors, berries=None):
    pic = Pic(24, 20)
    for x, y, radius in ((7, 12, 5), (17, 12, 5), (12, 8, 6), (12, 13, 5)):
        pic.ball(x, y, radius, radius * 0.9, colors, 0.22 - y * 0.015, 0.4)
    for x, y in ((6, 10), (11, 5), (15, 9), (10, 12), (18, 13)) if berries else ():
        pic.box(x, y, 2, 2, berries[3]).dot(x, y, berries[4])
    return pic.grounded(12, 16, 11, 3.5)


def rock(colors, size=1.0):
    w, h = round(24 * size), round(18 * size)
    at = lambda *points: [(round(x * size), round(y * size)) for x, y in points]
    pic = Pic(w, h).poly(colors[1], *at((2, 13), (4, 6), (9, 2), (16, 3), (21, 9), (21, 14), (12, 15)))
    pic.poly(colors[2], *at((2, 12), (4, 6), (14, 7), (13, 13), (7, 14)))
    pic.poly(colors[3], *at((4, 6), (9, 2), (16, 3), (17, 6), (12, 8))).line(colors[4], *at((5, 6), (11, 7)))
    return pic.grounded(w / 2, h - 3.5, w / 2, 3.5)


def mushroom_house():
    pic = Pic(72, 72).drum(36, 34, 20, 30, CREAM, 0.05).box(16, 38, 40, 7, CREAM[1])
    door(pic, 36, 66, VIOLET)
    pic.oval(36, 36, 32, 6, CREAM[0]).ball(36, 32, 34, 29, RED, 0.02, keep=lambda x, y: y < 38 - ((x - 36) / 17) ** 2)
    for x, y, radius in ((22, 14, 6), (44, 11, 4), (36, 25, 7), (57, 24, 5), (11, 28, 4), (50, 33, 2.5), (23, 32, 2.5)):
        pic.ball(x, y, radius, radius * 0.7, CREAM[2:], 0.25 - x * 0.004)
    for x in (22, 50):
        pic.oval(x, 52, 4, 4, WOOD[0]).ball(x, 52, 3, 3, GOLD[2:])
    return pic.paste(shrub(LEAF), 4, 50).grounded(37, 64, 31, 8)


def boat(bob, sail):
    pic = Pic(48, 52).box(23, 3, 2, 36, WOOD[1]).poly(RED[2], (25, 2), (31, 3 + bob), (25, 5))
    pic.poly(sail[3], (26, 7), (36, 18), (42, 32), (26, 32)).poly(sail[2], (26, 26), (40, 28), (42, 32), (26, 32))
    pic.poly(CREAM[4], (21, 9), (21, 32), (7, 33)).line(CREAM[2], (21, 12), (21, 32), (9, 33))
    pic.poly(WOOD[2], (2, 36), (45, 37), (40, 46), (10, 46)).line(WOOD[4], (2, 36), (45, 37))
    pic.line(TEAL[2], (5, 39), (43, 39), width=2).line(WOOD[1], (8, 43), (41, 43)).line(WOOD[1], (10, 46), (40, 46))
    return (
        Pic(48, 52).oval(25, 48, 21 + bob, 3.5, WATER[3]).oval(25, 48, 19, 2.5, WATER[0]).paste(pic.outlined(), 0, bob)
    )


def stall():
    pic = (
        Pic(48, 44)
        .slab(4, 12, 3, 28, WOOD)
        .slab(41, 12, 3, 28, WOOD)
        .slab(3, 28, 42, 5, WOOD, 3)
        .slab(5, 33, 38, 8, WOOD)
    )
    for n in range(7):
        colors = CREAM[1:] if n % 2 else RED[1:]
        pic.box(3 + 6 * n, 2, 6, 11, colors[2]).box(3 + 6 * n, 11, 6, 4, colors[1]).oval(
            6 + 6 * n, 15, 3, 2.5, colors[1]
        )
        if n < 5:
            pic.ball(10 + 7 * n, 28, 3.3, 2.6, GOLD).box(9 + 7 * n, 33, 1, 7, WOOD[1])
    return pic.grounded(24, 39, 24, 5)


def well():
    pic = Pic(32, 40)
    masonry(pic, 5, 27, 22, 3)
    pic.oval(16, 26, 12, 5, STONE[4]).oval(16, 26, 9, 3, INK).oval(16, 27, 6, 1.5, WATER[0])
    pic.slab(5, 10, 3, 16, WOOD).slab(24, 10, 3, 16, WOOD).box(16, 12, 1, 7, SAND[2]).slab(14, 18, 5, 4, WOOD)
    for row in range(3):
        pic.slab(4 - row, 2 + 3 * row, 24 + 2 * row, 4, TEAL)
    return pic.grounded(16, 35, 15, 5)


def barrel():
    pic = Pic(16, 20).drum(8, 5, 6, 12, WOOD, -0.1).drum(8, 8, 6, 1, STONE).drum(8, 14, 6, 1, STONE)
    return pic.oval(8, 5, 6, 3, WOOD[4]).oval(8, 5, 4.5, 2, WOOD[2]).grounded(8, 17, 8, 3)


def crate():
    pic = Pic(18, 20).slab(2, 7, 14, 11, WOOD).box(4, 9, 10, 7, WOOD[1]).line(WOOD[3], (4, 15), (13, 9), width=2)
    return pic.slab(2, 2, 14, 5, WOOD, 3).box(3, 4, 12, 1, WOOD[2]).grounded(9, 17, 9, 3)


def fence():
    pic = Pic(16, 16).box(0, 6, 16, 2, CREAM[2]).box(0, 10, 16, 2, CREAM[1])
    for x in (2, 10):
        pic.slab(x, 3, 4, 11, CREAM, 3).box(x + 1, 2, 2, 1, WHITE)
    return Pic(16, 16).box(0, 13, 16, 3, SHADOW).paste(pic.outlined(0.55))


def rail():
    pic = Pic(16, 16).slab(0, 5, 17, 3, WOOD).slab(6, 2, 4, 12, WOOD, 3)
    return Pic(16, 16).box(0, 13, 16, 2, SHADOW).paste(pic.outlined())


def lamp():
    pic = Pic(16, 36).box(7, 12, 2, 20, STONE[0]).slab(5, 30, 6, 4, STONE, 1).box(4, 5, 8, 8, STONE[0])
    pic.box(5, 6, 6, 6, GOLD[3]).box(7, 8, 2, 3, WHITE).poly(TEAL[1], (7, 1), (8, 1), (12, 5), (3, 5))
    return pic.grounded(8, 33, 6, 2.5)


def sign():
    pic = Pic(18, 20).slab(8, 10, 3, 8, WOOD).slab(2, 2, 14, 10, WOOD, 3)
    return pic.box(4, 5, 9, 1, WOOD[1]).box(4, 8, 6, 1, WOOD[1]).grounded(9, 17, 6, 2.5)


def tablet():
    pic = Pic(20, 26).ball(10, 9, 7, 7, STONE[1:4]).slab(3, 9, 14, 14, STONE).box(3, 9, 13, 1, STONE[2])
    for y, colors in zip(range(7, 20, 4), (BLUE, GOLD, GREEN, RED)):
        pic.box(5, y, 2, 2, colors[3]).box(8, y + 1, 7 - y % 3, 1, STONE[0])
    return pic.grounded(10, 22, 10, 3.5)


def stump():
    pic = (
        Pic(20, 18)
        .drum(10, 6, 6, 8, WOOD[:4])
        .poly(WOOD[2], (4, 10), (2, 15), (8, 14))
        .poly(WOOD[1], (15, 10), (17, 15), (10, 14))
    )
    return (
        pic.oval(10, 6, 6, 3.5, WOOD[4]).oval(10, 6, 4, 2, WOOD[3]).oval(10, 6, 2, 1, WOOD[4]).grounded(10, 14, 10, 3.5)
    )


def reeds(sway):
    pic = Pic(16, 20)
    for x, top in ((4, 7), (8, 2), (11, 9)):
        pic.line(LEAF[2], (x, 18), (x + sway, top)).line(LEAF[3], (x, 18), (x - 3, top + 6)).box(
            x + sway, top, 2, 4, WOOD[1]
        )
    return pic


def shard(pic, x, bottom, half, height, colors, lean=0):
    top, shoulder = (x + lean, bottom - height), bottom - height + half + 2
    pic.poly(colors[1], (x, bottom), top, (x + half + lean, shoulder), (x + half - 1, bottom - 1))
    pic.poly(colors[3], (x, bottom), top, (x - half + lean, shoulder), (x - half + 1, bottom - 1))
    pic.poly(colors[2], (x - 1, bottom), (x + lean, shoulder), (x + 1 + lean, shoulder), (x + 1, bottom))
    return pic.line(colors[4], top, (x + lean - 1, shoulder + 1))


def crystals(colors):
    pic = shard(shard(Pic(24, 26), 7, 22, 3, 12, colors, -3), 17, 22, 3, 14, colors, 2)
    return shard(pic, 12, 23, 4, 21, colors).grounded(12, 22, 11, 3.5)


def stalagmite():
    pic = Pic(20, 28)
    for cx, top, half in ((8, 2, 5.5), (14, 14, 3.5)):
        for y in range(top, 25):
            pic.drum(cx, y, 0.8 + half * (y - top) / (25 - top), 1, STONE[:4], -0.15 * (y % 6 == 0))
    return pic.grounded(10, 24, 10, 3.5)


def arch(colors, inside):
    pic = Pic(48, 40).oval(24, 20, 15, 14, inside).box(9, 20, 30, 19, inside)
    for step in range(4):
        pic.box(10, 37 - 3 * step, 28, 2, blend(colors[2], inside, 0.25 + 0.2 * step))
    for x, y in (
        (6, 35),
        (42, 35),
        (6, 27),
        (42, 27),
        (7, 19),
        (41, 19),
        (11, 11),
        (37, 11),
        (18, 7),
        (30, 7),
        (24, 6),
    ):
        pic.paste(Pic(12, 12).ball(6, 6, 5, 4.6, colors[1:]).outlined(0.5), x - 6, y - 6)
    return pic


def everything():
    """Returns the props by name."""
    trees = {
        name: Prop([tree(colors, seed, sway) for sway in (0, 1)], (14, 10), millis=700 + 130 * seed)
        for seed, (name, colors) in enumerate({"oak": LEAF, "elm": LEAF, "maple": AUTUMN, "cherry": BLOSSOM}.items())
    }
    homely = (52, "ffe0a8", 14)
    return trees | {
        "pine": Prop([pine()], (14, 10)),
        "shrub": Prop([shrub(LEAF)], (16, 10)),
        "hydrangea": Prop([shrub(LEAF, BLUE)], (16, 10)),
        "roses": Prop([shrub(LEAF, BLOSSOM)], (16, 10)),
        "rock": Prop([rock(STONE)], (16, 10)),
        "boulder": Prop([rock(STONE, 1.5)], (28, 14)),
        "bakery": Prop([house(80, RED, TEAL)], (68, 44), homely),
        "cottage": Prop([house(72, BLUE, RED)], (60, 44), homely),
        "inn": Prop([house(96, TEAL, GOLD)], (84, 44), homely),
        "lighthouse": Prop([lighthouse()], (44, 30)),
        "mushroom-house": Prop([mushroom_house()], (44, 28), homely),
        "boat": Prop([boat(bob, GOLD) for bob in (0, 1)], millis=800),
        "stall": Prop([stall()], (44, 16)),
        "well": Prop([well()], (24, 16)),
        "barrel": Prop([barrel()], (12, 10)),
        "crate": Prop([crate()], (14, 12)),
        "fence": Prop([fence()], (16, 8)),
        "rail": Prop([rail()], (16, 6)),
        "lamp": Prop([lamp()], (6, 6), (56, "ffe0a0", 18)),
        "sign": Prop([sign()], (12, 8)),
        "tablet": Prop([tablet()], (14, 10), (36, "e0e0ff", 10)),
        "stump": Prop([stump()], (14, 10)),
        "reeds": Prop([reeds(0), reeds(1)], millis=650),
        "crystal": Prop([crystals(TEAL[1:] + [WHITE])], (16, 10), (64, "a0fff0", 10)),
        "amethyst": Prop([crystals(VIOLET)], (16, 10), (60, "f0b8ff", 10)),
        "stalagmite": Prop([stalagmite()], (14, 8)),
        "cave-mouth": Prop([arch(STONE, DEEP[0])]),
        "stairs": Prop([arch(STONE, BLUE[0])], light=(60, "c8d8ff", 12)),
    }
