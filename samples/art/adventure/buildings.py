"""Houses and the lighthouse."""

import math

from pixels import *


def window(pic, x, y, shutters):
    pic.box(x - 1, y - 1, 10, 11, WOOD[0]).box(x, y, 8, 9, GOLD[2]).box(x, y + 3, 8, 6, GOLD[3]).box(
        x, y + 6, 3, 3, GOLD[4]
    )
    pic.box(x + 3, y, 1, 9, WOOD[1]).box(x, y + 4, 8, 1, WOOD[1])
    pic.slab(x - 4, y - 1, 3, 11, shutters).slab(x + 9, y - 1, 3, 11, shutters).slab(x - 2, y + 10, 12, 3, WOOD)
    for n in range(6):
        pic.box(x - 2 + 2 * n, y + 9 - n % 2, 2, 2, LEAF[2]).dot(
            x - 2 + 2 * n, y + 8 + n % 2, (RED[3], WHITE)[n % 3 == 1]
        )


def door(pic, cx, bottom, colors):
    pic.oval(cx, bottom - 14, 8, 7, WOOD[0]).box(cx - 8, bottom - 14, 16, 14, WOOD[0])
    pic.oval(cx, bottom - 14, 6, 5.5, colors[2]).box(cx - 6, bottom - 14, 12, 14, colors[2])
    for x in (-3, 0, 3):
        pic.box(cx + x, bottom - 18, 1, 18, colors[1])
    pic.box(cx + 3, bottom - 9, 2, 2, GOLD[3]).slab(cx - 9, bottom - 1, 18, 3, STONE, 3)


def masonry(pic, x, y, width, rows):
    pic.box(x, y, width, 3 * rows, STONE[1])
    for row in range(rows):
        for left in range(-3 * (row % 2), width, 6):
            start = max(0, left)
            pic.box(x + start, y + 3 * row, min(left + 5, width) - start, 2, STONE[2 + (speck(left, row) > 0.55)])


def house(width, roof, trim):
    pic, mid = Pic(width, 76), width // 2
    pic.box(6, 40, width - 12, 30, CREAM[3]).box(6, 40, width - 12, 7, CREAM[1]).box(6, 47, width - 12, 2, CREAM[2])
    masonry(pic, 6, 65, width - 12, 2)
    for x in (6, width - 9):
        pic.slab(x, 42, 3, 23, WOOD)
    for row in range(7, -1, -1):
        y, inset = 9 + 4 * row, 2 + (7 - row) * 2 // 3
        for x in range(inset, width - inset):
            shingle, across = divmod(x + 3 * (row % 2), 6)
            chance = speck(shingle, row, width)
            tone = (
                blend(roof[2], roof[3], 0.6 * (chance > 0.7) + 0.35 * (row < 3))
                if chance > 0.12
                else blend(roof[2], roof[1], 0.5)
            )
            pic.box(x, y, 1, 5, tone).box(x, y + 4 - (across in (0, 5)), 1, 1 + (across in (0, 5)), roof[1])
            if across in (1, 2) or x == inset:
                pic.dot(x, y + 2, blend(tone, roof[4], 0.4))
    pic.box(2, 42, width - 4, 1, roof[0]).slab(6, 7, width - 12, 4, roof, 3)
    masonry(pic, width - 24, 4, 9, 4)
    pic.slab(width - 25, 1, 11, 3, STONE, 3).box(width - 15, 11, 2, 6, roof[1]).box(width - 23, 16, 10, 1, roof[1])
    pic.poly(CREAM[3], (mid, 27), (mid - 14, 43), (mid + 13, 43)).box(mid - 11, 43, 22, 6, CREAM[3])
    for drop, color in ((4, CREAM[1]), (2, roof[0]), (0, roof[3])):
        pic.line(color, (mid - 16, 40 + drop), (mid - 1, 24 + drop), (mid, 24 + drop), (mid + 15, 40 + drop), width=3)
    pic.oval(mid, 40, 4, 4, WOOD[0]).ball(mid, 40, 3, 3, BLUE[1:])
    door(pic, mid, 70, trim)
    for x in (14, width - 22):
        window(pic, x, 50, trim)
    return Pic(width, 76).box(5, 50, width - 6, 25, SHADOW).paste(pic.outlined())


def lighthouse():
    pic = Pic(56, 116)
    for y in range(34, 104):
        radius = 12 + (y - 34) * 0.1
        for x in range(round(28 - radius), round(28 + radius)):
            u = (x + 0.5 - 28) / radius
            band = int(y - 4 * math.sqrt(max(0, 1 - u * u)) - 26) // 15 % 2
            mortar = 0.09 if speck(x // 3, y // 2) > 0.88 else 0
            light = 0.8 - 0.45 * abs(u + 0.35) ** 1.4 - (0.3 if y < 41 else 0) - mortar
            pic.dot(x, y, pick(RED, light - 0.08) if band else pick(CREAM, light + 0.08))
    masonry(pic, 7, 101, 42, 3)
    door(pic, 28, 110, TEAL)
    for y in (50, 70):
        pic.oval(28, y, 3, 3, INK).box(25, y, 6, 6, INK).box(26, y - 1, 4, 6, BLUE[1]).box(26, y, 1, 2, BLUE[4])
        pic.box(24, y + 6, 8, 1, STONE[3])
    pic.oval(28, 33, 18, 5, STONE[0]).oval(28, 31, 18, 4, STONE[2]).drum(28, 15, 10, 16, BLUE, -0.2)
    pic.line(BLUE[4], (20, 22), (23, 18)).box(26, 24, 4, 6, GOLD[1])
    for x in (18, 24, 31, 37):
        pic.box(x, 15, 1, 16, INK)
    for x in range(10, 46):
        y = 24 + round(4 * math.sqrt(max(0, 1 - ((x - 27.5) / 18) ** 2)))
        pic.box(x, y, 1, 7 if x % 5 == 0 else 1, CREAM[3 if x < 34 else 1])
    pic.ball(28, 16, 13, 11, RED, keep=lambda x, y: y < 16).box(14, 15, 28, 2, RED[1]).ball(28, 3.5, 2, 2.5, GOLD)
    return pic.grounded(29, 108, 27, 8)
