"""Draws Tumble's parts, catapults and logo. Kind.java gives the parts' sizes. Needs Pillow."""

import math
import random
import sys
from pathlib import Path

from PIL import ImageDraw

sys.path.append(str(Path(__file__).resolve().parents[1] / "platformer"))
from pixels import INK, PALETTE as P, blank, compose, outlined, stencil  # The games share a palette.

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/tumble"

# Ramps run from light to dark.
WOOD = (P["T"], "#dba46a", P["t"], P["n"])
OAK = (P["t"], P["n"], "#7d4634", P["m"])
STONE = (P["L"], P["S"], "#8e97bc", P["s"])
IRON = (P["S"], P["s"], P["z"], P["v"])
TEAMS = (("P", "R", "r"), ("A", "B", "b"), ("J", "G", "g"), ("M", "U", "u"))


def block(width, height, ramp, grain=True):
    """A bevelled box, with grain along its length or else with pits."""
    image, chance = blank(width, height), random.Random(width * height)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, width - 1, height - 1), ramp[1], INK)
    for _ in range(width * height // 22):
        x, y, run = chance.randrange(1, width - 1), chance.randrange(1, height - 1), chance.randrange(3, 8) if grain else 1
        pen.line((x, y, min(width - 2, x + run), y) if width > height else (x, y, x, min(height - 2, y + run)), ramp[2])
    pen.line((1, height - 2, width - 2, height - 2, width - 2, 1), ramp[3])
    pen.line((1, height - 3, 1, 1, width - 3, 1), ramp[0])
    return image, pen


def studded(width, height, ramp, spacing):
    image, pen = block(width, height, ramp)
    for along in range(4, max(width, height) - 2, spacing):
        x, y = (along, height // 2 - 1) if width > height else (width // 2 - 1, along)
        pen.rectangle((x, y, x + 1, y + 1), P["z"])
        pen.point((x, y), P["L"])
    return image


def crate():
    image, pen = block(20, 20, WOOD)
    pen.rectangle((3, 3, 16, 16), WOOD[2], P["m"])
    for x in (7, 12):
        pen.line((x, 4, x, 15), WOOD[3])
    pen.line((4, 15, 15, 4), P["m"], 5)
    pen.line((4, 15, 15, 4), WOOD[1], 3)
    return image


def pillar():
    image, pen = block(12, 42, STONE, grain=False)
    for y in (10, 20, 31):
        pen.line((1, y, 10, y), P["z"])
        pen.line((1, y + 1, 9, y + 1), STONE[0])
    return image


def pane():
    image = blank(8, 42)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, 7, 41), (190, 240, 255, 190), P["b"])
    for y in (8, 11, 27):
        pen.line((1, y + 5, 6, y), "white")
    return image


def roof():
    image = blank(64, 24)
    for y in range(24):
        for x in range(64):
            inside = (y + 1) * 32 / 24 - abs(x - 31.5)
            if inside > 0:
                tile = "r" if y % 4 == 3 or (x + y // 4 * 3) % 6 == 0 else "P" if y % 4 == 0 and x < 32 else "R"
                image.paste(INK if inside < 1.6 or y == 23 else P[tile], (x, y, x + 1, y + 1))
    return image


def ball(size, ramp, pits=0):
    image, chance = blank(size, size), random.Random(size)
    pen = ImageDraw.Draw(image)
    pen.ellipse((0, 0, size - 1, size - 1), ramp[3], INK)
    for shade, (near, far) in ((2, (0.08, 0.82)), (1, (0.14, 0.64)), (0, (0.24, 0.4))):
        pen.ellipse((round(size * near), round(size * near), size * far, size * far), ramp[shade])
    for _ in range(pits):
        x, y = (round(size * chance.uniform(0.25, 0.7)) for _ in "xy")
        pen.line((x, y, x + 1, y), ramp[3])
    return image


def wheel(size):
    image, middle = blank(size, size), (size - 1) / 2
    pen = ImageDraw.Draw(image)
    for spoke in range(6):
        end = (middle + (middle - 2) * math.cos(spoke * math.tau / 6), middle + (middle - 2) * math.sin(spoke * math.tau / 6))
        pen.line((middle, middle, *end), INK, 4)
        pen.line((middle, middle, *end), WOOD[1], 2)
    for inset, color, width in ((0, INK, 5), (1, P["s"], 2), (2, WOOD[2], 2)):
        pen.ellipse((inset, inset, size - 1 - inset, size - 1 - inset), None, color, width)
    pen.ellipse((middle - 3, middle - 3, middle + 3, middle + 3), P["y"], INK)
    return image


def shield():
    image, pen = block(8, 46, IRON, grain=False)
    for y in range(3, 42, 8):
        pen.rectangle((2, y, 5, y + 3), P["y"])
    return image


def frame(team):
    image = blank(40, 36)
    pen = ImageDraw.Draw(image)
    pen.line((30, 2, 30, 12), P["m"])
    for beam in ((26, 25, 27, 11), (35, 25, 28, 12), (14, 25, 25, 15)):
        pen.line(beam, OAK[1], 3)
        pen.line(beam, WOOD[2], 1)
    flag = stencil("PPPP... RRRRPPP RRRRRR. rrrr...", P=team[0], R=team[1], r=team[2])
    pen.rectangle((23, 9, 28, 13), P[team[1]])
    image = outlined(compose(40, 36, (image, 0, 0), (flag, 31, 2)))
    base, pen = block(36, 7, WOOD)
    pen.rectangle((13, 1, 22, 5), P[team[1]])
    roller = ball(11, OAK)
    ImageDraw.Draw(roller).rectangle((4, 4, 6, 6), P["y"])
    return compose(40, 36, (image, 0, 0), (base, 2, 22), (roller, 3, 25), (roller, 26, 25))


def sling():
    cup = stencil("..zss .zsS. zsS.. zs... zs... zs... zsS.. .zsS. ..zss")
    return outlined(compose(12, 37, (stencil("Ttn " * 27), 4, 9), (cup, 4, 2)))


HELM = ("......yy.... ....yyyoo... ....yoo..o.. ...LLLSS.... ..LLLLSSSs.. .LLLSSSSSss. .{}Sss. .{}Sss. .{}Sss. "
        ".LLSSSSSsss. .LSzSzSSsss. ..SzSzSsss.. ...sssssz...")
LETTERS = {
    "T": "###### ###### ..##.. ..##.. ..##.. ..##.. ..##..", "U": "##..## ##..## ##..## ##..## ##..## ###### .####.",
    "M": "##...## ###.### ####### ##.#.## ##...## ##...## ##...##", "B": "#####. ##..## ##..## #####. ##..## ##..## #####.",
    "L": "##.... ##.... ##.... ##.... ##.... ###### ######", "E": "###### ##.... ##.... #####. ##.... ###### ######",
}


def helm(*visor):
    return outlined(compose(14, 20, (stencil(HELM.format(*visor)), 1, 2)))


def logo():
    """Letters of gold bricks, each leaning further than the last."""
    image = blank(372, 104)
    brick = stencil("YYYYYYo Yyyyyyo Yyyyyyo Yyyyyyo Yyyyyyo Yyyyyyo oooooon")
    for i, (letter, lean, x) in enumerate(zip("TUMBLE", (0, 0, 3, 8, 16, 30), (0, 52, 110, 170, 228, 288))):
        rows = LETTERS[letter].split()
        bricks = [(brick, 40 - len(row) * 7 // 2 + 7 * column, 14 + 7 * line)
                  for line, row in enumerate(rows) for column, bit in enumerate(row) if bit == "#"]
        face = compose(80, 80, *bricks).rotate(-lean)
        side = blank(80, 80)
        side.paste(P["r"], (0, 0), face)
        image.alpha_composite(outlined(outlined(compose(80, 80, (side, 1, 4), (side, 0, 2), (face, 0, 0)))), (x, 6 + lean // 2))
    return image


def padded(text):
    picture = stencil(text)
    return outlined(compose(picture.width + 2, picture.height + 2, (picture, 1, 1)))


def pictures():
    bomb = compose(18, 22, (ball(14, (P["L"], P["z"], P["v"], INK)), 2, 4), (stencil("..yY .t.y .t.. sSs."), 8, 1))
    ImageDraw.Draw(bomb).line((4, 12, 13, 12), P["R"], 2)
    return {
        "crate": crate(), "plank": studded(64, 6, WOOD, 54), "post": studded(8, 42, WOOD, 32), "roof": roof(),
        "brick": block(20, 12, STONE, grain=False)[0], "pillar": pillar(), "pane": pane(),
        "keg": padded("..PPRRRRRRrr.. .PPRRRRRRRRrr. .SLSSSSSSsssz. PPRRRRRRRRRrrr PPRRRRRyRRRrrr PPRRRRyyRRRrrr PPRRRyyyRyRrrr "
                      "PPRRRyYyyyRrrr PPRRyyYYyyRrrr PPRRyYwwYyyrrr PPRRyYwwYyyrrr PPRRRyYYyyRrrr PPRRRRyyyRRrrr PPRRRRRRRRRrrr "
                      "PPRRRRRRRRRrrr .SLSSSSSSsssz. .PRRRRRRRRrrr. ..RRRRRRRrrr.."),
        "slat": studded(18, 6, WOOD, 8), "cord": stencil(".mmmmmmmmmm. TTtTTtTTtTTt TtnTtnTtnTtn .mmmmmmmmmm."),
        "link": stencil(".kkkkkkk.... kLLSSSSskkkk kSk...kSLSSs kSsssssskkkk .kkkkkkk...."),
        "wrecker": ball(32, IRON, 6), "cart": studded(60, 10, OAK, 10), "wagon": studded(132, 12, OAK, 11),
        "wheel": wheel(26), "shield": shield(),
        "head": helm("kkkkkkk", "kwkkwkk", "kwkkwkk"), "dazed": helm("ykykyky", "kykkkyk", "ykykyky"),
        "torso": padded("LLSSSSSs LuuyyuuS UuuyyuuS yyyyyyyo yyyyyyyo Uuuyyuuv Uuuyyuuv Uuuyouuv mmmyymmm LSSSSssz SSssSssz"),
        "arm": padded("LS. LSs Ss. Ss. zz. LS. Ss. Ss. nm. nm."), "leg": padded(".LS .Ss .Ss .zz .LS .Ss .Ss .Ss LSs zzz"),
        "boulder": ball(14, STONE, 4), "bomb": bomb, "bolas": ball(11, (P["Y"], P["y"], P["o"], P["n"])),
        "frames": compose(160, 36, *((frame(team), 40 * i, 0) for i, team in enumerate(TEAMS))), "sling": sling(),
        "sight": padded("......w...... ......w...... ....wwwww.... ...w..w..w... ..w.......w.. ..w.......w.. wwww.....wwww "
                        "..w.......w.. ..w.......w.. ...w..w..w... ....wwwww.... ......w...... ......w......"),
        "star": padded("..Y.. .YYy. YYyyy .yyo. .y.o."),
        "points": padded("YYYY..YY...YY. Y....Y..Y.Y..Y yyy..y..y.y..y ...y.y..y.y..y ...y.y..y.y..y ooo...oo...oo."),
        "logo": logo(),
    }


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures().items():
        picture.save(OUT / f"{name}.png", optimize=True)
