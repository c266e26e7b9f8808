"""Creatures, things to find and strike, and the pictures of the HUD and title."""

import math

from PIL import ImageFont

from pixels import *
from props import shard


def flame(size, phase):
    pic, unit = Pic(16 * size, 20 * size), size
    for colors, scale in ((RED[3], 1), (GOLD[2], 0.84), (GOLD[3], 0.66), (GOLD[4], 0.42)):
        for step in range(12):
            rise = step / 11
            x = 8 + 1.8 * rise * math.sin(phase + 4 * rise)
            radius = (5.4 * (1 - rise) ** 1.3 + 0.6) * scale
            pic.oval(x * unit, (13 - 10.5 * rise * scale) * unit, radius * unit, radius * unit * 0.95, colors)
    return pic


def wick(phase):
    return flame(1, phase).box(5, 12, 1, 2, RED[0]).box(10, 12, 1, 2, RED[0]).box(7, 15, 2, 1, RED[2]).outlined(0.4)


def slime(width, height, lift):
    pic, top = Pic(22, 24), 22 - lift - height
    pic.ball(11, top + height * 0.62, width / 2, height * 0.62, VIOLET[1:], 0.12, keep=lambda x, y: y < 22 - lift)
    for x in (8, 13):
        pic.box(x, top + height // 2, 1, 2, INK)
    return (
        pic.box(7, top + 2, 2, 1, WHITE)
        .dot(6, top + 3, VIOLET[4])
        .box(10, top + height // 2 + 2, 2, 1, VIOLET[0])
        .outlined()
    )


def bat(flap):
    wing = Pic(24, 26).poly(
        RED[1], (10, 9), (5, 6 + flap), (1, 8 + 2 * flap), (4, 10 + flap), (6, 12 + flap), (8, 11), (10, 12)
    )
    wing.line(RED[3], (10, 8), (5, 6 + flap), (1, 8 + 2 * flap)).box(9, 4, 2, 4, VIOLET[2])
    pic = Pic(24, 26).paste(wing).paste(wing.flipped()).ball(12, 10, 4, 4, VIOLET[1:4])
    return pic.box(10, 9, 1, 2, GOLD[3]).box(13, 9, 1, 2, GOLD[3]).outlined()


def gull(peck):
    colors = {"w": WHITE, "W": CREAM[2], "g": STONE[2], "e": INK, "o": GOLD[2]}
    rows = (
        "..........  ..........  e.ggg..... .ggggww... ..WWwwwww. ...WWW.we. ...o.o..o."
        if peck
        else "......ww.. ......weoo e.ggg.ww.. .ggggwww.. ..WWwwww.. ...WWWW... ...o.o...."
    )
    return Pic(14, 11).stamp(2, 2, rows, colors).outlined(0.6)


def flying_gull(flap):
    pic = Pic(14, 11).line(STONE[3], (6, 6), (4, 5 + flap), (1, 5 + flap), width=2).oval(8, 6.5, 4, 1.6, WHITE)
    return pic.dot(12, 6, GOLD[2]).outlined(0.6)


def bramble():
    pic = Pic(20, 20)
    for x, y in ((5, 13), (15, 13), (10, 7), (6, 9), (14, 9), (10, 13)):
        pic.ball(x, y, 4, 4, VIOLET[:1] + BLOSSOM[:2] + AUTUMN[1:2], 0.22 - y * 0.02, 0.6)
    for x, y in ((3, 8), (9, 3), (14, 6), (6, 12), (12, 12)):
        pic.line(WOOD[3], (x, y + 2), (x + 1, y), (x + 3, y), (x + 4, y + 2)).dot(x + 1, y - 1, CREAM[3]).box(
            x + 1, y + 3, 2, 1, LEAF[3]
        )
    return pic.outlined()


def glowcap(glow):
    pic = Pic(16, 18).drum(8, 9, 2, 7, CREAM[1:])
    pic.ball(8, 9, 6.5, 7, POOL[2:] + [WHITE], 0.1 * glow - 0.08, keep=lambda x, y: y < 10)
    return pic.box(5, 5, 2, 2, WHITE).dot(10, 4, WHITE).box(10, 7, 2, 1, WHITE).outlined()


def gate(raised):
    pic = Pic(32, 28)
    for x in range(3, 30, 5):
        pic.slab(x, 1 + raised, 2, 26, STONE, 2).dot(x, raised, STONE[4])
    for y in (6, 19):
        pic.slab(1, y + raised, 30, 3, WOOD)
    return pic.ball(16, 14 + raised, 4, 4, GOLD[1:]).box(15, 13 + raised, 2, 3, INK).outlined()


def chime(colors, emblem, lit):
    tones = colors[1:] + [WHITE] if lit else colors
    pic = shard(Pic(20, 34), 10, 22, 5, 20, tones).slab(3, 22, 14, 10, STONE).slab(2, 21, 16, 3, STONE, 3)
    return pic.stamp(7, 25, emblem, {"x": colors[3 + lit], "g": GREEN[2]}).outlined()


def heart(full):
    colors = {"l": RED[4], "r": RED[2], "d": RED[1]} if full else dict.fromkeys("lrd", DEEP[3])
    return (
        Pic(11, 10)
        .stamp(1, 1, ".rr...rr. rllr.rrrd rlrrrrrrd rrrrrrrrd .rrrrrrd. ..rrrrd.. ...rrd... ....d....", colors)
        .outlined(0.9)
    )


def things():
    save("wick", idle=([wick(n * math.tau / 6) for n in range(6)], 90))
    save(
        "slime",
        idle=([slime(14, 10, 0), slime(15, 9, 0)], 300),
        hop=([slime(17, 7, 0), slime(12, 13, 3), slime(13, 11, 7), slime(12, 12, 4), slime(17, 8, 0)], 100, 1),
    )
    save("bat", idle=([bat(flap) for flap in (-3, -1, 2, 0)], 80))
    save(
        "gull",
        idle=([gull(peck) for peck in (0, 1, 0, 1)], [1700, 160, 200, 160]),
        fly=([flying_gull(flap) for flap in (-3, 0, 3, 0)], 70),
    )
    save("bramble", idle=([bramble()], 100))
    save("glowcap", idle=([glowcap(glow) for glow in (0, 1, 2, 1)], 200))
    save("gate", idle=([gate(0)], 100), open=([gate(raised) for raised in range(0, 32, 4)], 70, 1))
    save("heart", idle=([heart(True)], 100), empty=([heart(False)], 100))
    emblems = (
        "....... .xx..x. x..xx.. ....... .xx..x. x..xx..",
        "x..x..x ..xxx.. xxxxxxx ..xxx.. x..x..x",
        "...xxx. ..xxxx. .xxxx.. .xxx... x......",
        "..xxx.. .xx.xx. ..xxx.. .g.g... ..gg...",
    )
    save(
        "chime",
        **{
            f"{state}{order}": ([chime(colors, emblems[order], state == "lit")], 100)
            for order, colors in enumerate((BLUE, GOLD, GREEN, RED))
            for state in ("dark", "lit")
        },
    )
    bubble = lambda mark: (
        Pic(13, 14)
        .box(2, 1, 9, 9, WHITE)
        .box(1, 2, 11, 7, WHITE)
        .stamp(5, 10, "www .w.", {"w": WHITE})
        .stamp(4, 2, mark, {"r": RED[2], "k": BLUE[1]})
        .outlined(0.9)
    )
    save(
        "bubble",
        goal=([bubble(".rrr. .rrr. .rrr. ..r.. ..... ..r..")], 100),
        talk=([bubble("..... ..... ..... k.k.k")], 100),
    )


def effects():
    glow = Pic(64, 64)
    for x, y in glow.points():
        fade = max(0, 1 - math.hypot(x - 31.5, y - 31.5) / 32)
        glow.dot(x, y, (255, 255, 255, round(255 * fade * fade * (3 - 2 * fade))))
    glow.save("glow.png")
    beam = Pic(192, 64)
    for x, y in beam.points():
        fade = max(0, 1 - (abs(y - 31.5) / (3 + x * 0.15)) ** 3) * (1 - x / 192)
        beam.dot(x, y, (255, 255, 255, round(255 * fade)))
    beam.save("beam.png")


def logo():
    """Needs Debian's fonts-dejavu-core."""
    pic = Pic(200, 60)
    pic.pen.fontmode = "1"
    for text, x, y, size in (("The", 38, 1, 15), ("Lost Lıght", 8, 15, 32)):
        pic.pen.text((x, y), text, WHITE, ImageFont.truetype("DejaVuSerif-Bold.ttf", size))
    letters = [point for point in pic.points() if pic.solid(*point)]
    for x, y in letters:
        pic.box(x, y + 1, 1, 2, RED[1])
    for x, y in letters:
        pic.dot(x, y, CREAM[3] if y < 17 else pick(GOLD[2:] + [WHITE], (46 - y) / 28))
    pic.outlined(0.9).outlined(1).save("logo.png")
