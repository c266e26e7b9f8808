"""The cards' icons, and the small things that fly or lie about."""

import math

from pixels import BLUE, CREAM, DEEP, GOLD, GREEN, INK, RED, STONE, TEAL, VIOLET, WHITE, WOOD, Pic, ramp

FIRE = ramp("cc3c3c ff7830 ffb840 fff4a8")
ICE = ramp("2c64c0 48a8f0 90e0ff f0ffff")
PINK = ramp("a83080 f060b0 ffa8e0 fff0fa")
BOLT = ((9, 1), (3, 9), (7, 9), (5, 14), (12, 6), (8, 6), (11, 1))


def tile():
    return Pic(16, 16)


def star(points, outer, inner, color, twist=0.0, onto=None):
    corners = []
    for i in range(2 * points):
        angle, radius = math.pi * i / points + i % 2 * twist, inner if i % 2 else outer
        corners.append((round(7.5 + radius * math.sin(angle) - 0.01), round(7.5 - radius * math.cos(angle) - 0.01)))
    return (onto or tile()).poly(color, *corners)


def flame(frame):
    pic, sway = tile(), (-2, 0, 2)[frame]
    for color, size in zip(FIRE, (4.8, 3.9, 2.8, 1.5)):
        pic.oval(8, 14 - size * 0.85, size, size * 0.85, color)
        pic.poly(color, (8.5 - size, 13 - size), (7.5 + sway * size / 5, 14 - 2.7 * size), (6.9 + size, 13 - size))
    return pic


def bell(colors):
    pic = tile().box(7, 1, 2, 2, colors[1]).ball(8, 9, 4.6, 6.5, colors, keep=lambda x, y: y < 11)
    return pic.box(2, 11, 12, 2, colors[2]).box(7, 13, 2, 2, colors[0])


def heart():
    pic = tile().poly(RED[2], (1, 7), (14, 7), (8, 13), (7, 13)).oval(4.7, 5.7, 3.7, 3.5, RED[2]).oval(11.3, 5.7, 3.7, 3.5, RED[2])
    return pic.box(3, 4, 2, 2, RED[4])


def magnet():
    pic = tile().ball(8, 8, 6, 6.5, RED[1:], keep=lambda x, y: y >= 8).box(2, 2, 12, 6, RED[2]).box(2, 2, 12, 3, WHITE)
    return pic.box(6, 1, 4, 9, (0, 0, 0, 0))


def rocket():
    pic = tile().poly(FIRE[2], (1, 8), (5, 6), (5, 9)).slab(5, 6, 6, 4, PINK)
    return pic.poly(WHITE, (11, 5), (14, 7), (14, 8), (11, 10))


def icons():
    """The weapons in the order of weapons.csv, and then the charms."""
    drawn = [
        star(4, 7, 2.6, GOLD[3]).oval(8, 8, 2, 2, WHITE),
        star(4, 7, 3.2, STONE[4], twist=0.55).oval(8, 8, 2.4, 2.4, BLUE[3]).box(7, 7, 2, 2, INK),
        bell(GOLD[1:]),
        tile().poly(ICE[2], *BOLT).line(WHITE, (9, 2), (5, 8)),
        tile().ball(7, 9.5, 5.4, 5.4, DEEP[2:] + STONE[2:4], lift=-0.1).line(CREAM[2], (10, 4), (12, 2)).box(12, 1, 2, 2, FIRE[2]),
        tile().line(WOOD[3], (2, 3), (11, 4), (12, 13), width=4).line(WOOD[4], (2, 2), (11, 3)).box(4, 2, 1, 4, RED[2]).box(11, 10, 4, 1, RED[2]),
        flame(1),
        tile().poly(GOLD[2], (3, 12), (8, 1), (14, 1), (14, 7)).poly(GOLD[4], (3, 12), (12, 1), (14, 3)).ball(4, 12, 3, 3, STONE[2:]),
        star(8, 7, 2.5, PINK[1]).oval(8, 8, 3, 3, GOLD[3]).oval(8, 8, 1.5, 1.5, WHITE),
        star(6, 7, 4.2, TEAL[4], twist=0.45).oval(8, 8, 3.4, 3.4, TEAL[2]).oval(8, 8, 1.5, 1.5, WHITE),
        bell(ICE).poly(GOLD[3], (9, 4), (6, 8), (8, 8), (7, 11), (10, 7), (8, 7)),
        star(8, 7, 4, FIRE[1], twist=0.2).ball(8, 8, 4, 4, FIRE[2:], lift=0.1),
        tile().line(STONE[4], (13, 2), (5, 10), width=3).line(GOLD[2], (3, 8), (7, 12), width=2).line(WOOD[2], (4, 11), (2, 13), width=2),
        tile().poly(ICE[2], (4, 3), (11, 3), (4, 12), (11, 12)).poly(GOLD[3], (7, 9), (8, 9), (10, 12), (5, 12)).box(3, 1, 10, 2, WOOD[3]).box(3, 13, 10, 2, WOOD[3]),
        tile().oval(8, 8, 7, 7, VIOLET[3]).oval(8, 8, 5, 5, VIOLET[1]).oval(8, 8, 3.4, 3.4, VIOLET[4]).oval(8, 8, 1.6, 1.6, VIOLET[1]),
        tile().slab(4, 2, 6, 9, GREEN).slab(4, 9, 10, 4, GREEN).box(4, 13, 10, 1, WOOD[2]).box(3, 2, 8, 2, CREAM[3]),
        heart(),
        magnet(),
        tile().poly(STONE[2], (1, 9), (14, 9), (12, 13), (3, 13)).ball(8, 9, 7, 5, GOLD[1:4], keep=lambda x, y: y < 10).stamp(4, 6, "r..r..r r..r..r", dict(r=RED[1])),
    ]
    return [icon.outlined() for icon in drawn]


def props():
    """Three flames, a chest, a grave, a lantern, a spark, a rocket, an orb, an arrow and a brazier."""
    outlined = [
        tile().slab(1, 3, 14, 11, WOOD).box(1, 7, 14, 1, WOOD[0]).box(3, 3, 2, 11, GOLD[3]).box(11, 3, 2, 11, GOLD[3]).box(7, 6, 2, 4, GOLD[4]),
        tile().ball(8, 6, 5, 5, STONE[2:]).box(3, 6, 10, 7, STONE[3]).slab(2, 12, 12, 3, STONE).box(7, 4, 2, 7, STONE[1]).box(5, 6, 6, 2, STONE[1]),
        tile().box(7, 2, 2, 2, WOOD[2]).box(4, 4, 8, 10, WOOD[2]).box(5, 6, 6, 6, GOLD[3]).box(7, 7, 2, 4, WHITE),
        tile().poly(FIRE[1], (1, 7), (10, 5), (10, 10), (1, 8)).oval(11, 8, 3.2, 3, GOLD[3]).oval(11.5, 8, 2, 1.6, WHITE),
        rocket(),
        tile().oval(8, 8, 4.6, 4.6, ramp("ff2848")[0]).oval(8, 8, 2.4, 2.4, WHITE),
        tile().poly(WHITE, (7, 3), (13, 8), (7, 12)),
        tile().box(6, 8, 4, 5, STONE[1]).slab(4, 12, 8, 3, STONE).ball(8, 4, 7, 5.5, GOLD[:4], keep=lambda x, y: y >= 4).oval(8, 4.5, 7, 2.2, GOLD[3]).oval(8, 4.5, 5, 1.3, DEEP[1]),
    ]
    return [flame(i) for i in range(3)] + [prop.outlined() for prop in outlined]


def gems():
    small = "...... ..32.. .3321. .2210. .2110. ..10.."
    large = "..32.. .3322. 333221 222110 .2110. .2110. ..10.."
    return [Pic(8, 9).stamp(1, 1, shape, dict(zip("0123", colors))).outlined()
            for shape, colors in ((small, ICE), (large, GOLD[1:]), (large, PINK))]


def skull():
    return Pic(9, 9).stamp(1, 1, ".wwwww. wwwwwww wkkwkkw wkkwkkw wwwkwww .wwwww. .w.w.w.", dict(w=WHITE, k=INK)).outlined()


def beam():
    """A white ray that widens and fades, for the game to tint."""
    pic = Pic(96, 24)
    for x, y in pic.points():
        across = abs(y - 11.5) / (3 + 9 * x / 96)
        strength = max(0, 1 - across**2) * min(1, (96 - x) / 16, x / 10)
        pic.dot(x, y, (255, 255, 255, round(4 * strength) * 63))
    return pic
