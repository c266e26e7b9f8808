"""Draws the platformer's characters, machines, items and logo."""

import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from pixels import INK, OUT, PALETTE, blank, cell, compose, outlined, sheet, stencil

sys.path.append(str(Path(__file__).resolve().parents[1]))
import aseprite

HEAD = """
..PPPPPPP..
.PwPRRRRRR.
PPRRvvvvvvR
PRRvvvvvvvv
yoRvvvvvvvv
onRvvvvvvvv
RRRRvvvvvvR
.rrrrrrrrr."""
EYES = {"open": ".e..e .e..e .e..e", "shut": "..... ..... ee.ee", "glad": "ee.ee ..... .eee.", "hurt": "y...y .y.y. y...y"}
TRUNK = "sSLLLS. sSLyLSs .sSSSs."
KEYS = ["yy.... y.y... .yyoon y.o... oo....", "...... yy.... yyyoon oo.... ......", "...... ...... Yyyoon ...... ......",
        "...... oo.... ooyoon yy.... ......"]
LEGS = {
    "stand": "..z..z... .RRr.RRr.", "reach": "rz....z.R r......RR", "plant": ".rz..z... .r...RRr.",
    "pass": "...zz.... ...RRr...", "tuck": ".z...zRR. rr.......", "dangle": "..z...z.. ..R...R..",
}


def robot(colors, legs, key, bob=0, eyes="open", arm=(0, 0), lean=0):
    top = 7 + bob
    return outlined(compose(
        24, 20,
        (stencil(KEYS[key % 4]), 3, 13 + min(bob, 1)),
        (stencil(LEGS[legs], **colors), 8, 18),
        (stencil(TRUNK), 9, 15 + min(bob, 0)),
        (stencil("Yy yo .s" if key % 2 else "wY Yy .s"), 10 + lean, top - 3),
        (stencil(HEAD, **colors), 7 + lean, top),
        (stencil(EYES[eyes]), 11 + lean, top + 3),
        (stencil("PR Rr", **colors), 10 + arm[0], 16 + arm[1])))


def hero(colors):
    stride = [("reach", -1, (-2, -1)), ("plant", 0, (0, 0)), ("pass", 0, (3, 0)),
              ("reach", -1, (6, -1)), ("plant", 0, (3, 0)), ("pass", 0, (0, 0))]
    return {
        "idle": (160, [robot(colors, "stand", i, i // 4 % 2, "shut" if i == 13 else "open") for i in range(16)]),
        "run": (70, [robot(colors, legs, i, bob, arm=arm, lean=1) for i, (legs, bob, arm) in enumerate(stride * 2)]),
        "jump": (50, [robot(colors, "tuck", i, -1, arm=(7, -3)) for i in range(4)]),
        "fall": (80, [robot(colors, "dangle", i, -1, arm=(-3, -3)) for i in range(4)]),
        "slide": (100, [robot(colors, "tuck", 0, 0, arm=(-3, -5), lean=1)]),
        "crouch": (100, [robot(colors, "stand", 1, 3, "shut")]),
        "hurt": (100, [robot(colors, "reach", 2, 1, "hurt", lean=-1)]),
        "cheer": (90, [robot(colors, "dangle", i, -1, "glad", (7, -1 - i // 2)) for i in range(4)]),
    }


BEETLE = """
...UUUU......y
.UUMMUUUU...o.
UUMwMUuUUU.o..
UUMUUUUUUuzzz.
UUUUuUUUUuzwkz
uUUUUUUuuuzwkz
.uuuuuuuuzzzz."""
HEDGEHOG = """
....L..L......
.L..Ss.Ss.L...
.SsLsmLsmSs...
L.smSmmSmsm...
SsmmmmmmmmTT..
.LsmSmmmmTwkT.
SsmmmmmmTTkkTk
.mmmmmmtTTTTT.
..mmmtttttt..."""
BAT = "u....u uU..Uu UUUUUU UykUyk UUUUUU uUwUwu .uuuu."
WINGS = [("U.... uU... uuU.. uuuUU .uuuu ..u.u", 2), ("..UUU UUuuu uuuuu u.u.u", 6), ("...UU ..Uuu .Uuuu Uuuu. uu... u....", 7)]
FROG = """
.....JJ..JJ.
....JwkJJwk.
..JJGwkGGwkG
.JGGGGGGGGGG
JGgGGGkkkkkG
GGGGGGYYYYY.
gGGgGYYYYYY."""
TURRET = """
...SLLS......
.SSLLSSSs....
.SLSvvvSszzyy
SSSvRwRvsSSyk
SSSvRRRvszzok
sSSSvvvsszzoo
.sssssssz....
..yyyoon.....
.yyyooonn....
zzzzzzzzzz..."""


def enemies():
    def walking(body, feet):
        return [cell(compose(14, 12, (stencil(feet[i % 2]), 0, 10), (stencil(body), 0, 10 - len(body.split()) + i // 2)),
                     20, True) for i in (0, 1, 2, 3)]

    feet = [".z..z..z... z..z...zz..", "..z..z..z.. ..zz.zz..z."]
    bats = [outlined(compose(20, 20, (stencil(wing), 2, y + 4), (ImageOps.mirror(stencil(wing)), 13, y + 4),
                             (stencil(BAT), 7, 10))) for wing, y in WINGS + WINGS[1:2]]
    return {
        "beetle": (130, walking(BEETLE, feet)),
        "hedgehog": (90, walking(HEDGEHOG, [row.replace("z", "t") for row in feet])),
        "bat": (90, bats),
        "frog": (400, [cell(stencil(FROG + belly + " ggGGg.gG.gG."), 20, True) for belly in (" gGGGgYYYYY..", " gGGGgYYYYYY. gGGGg.YYYY..")]),
        "leap": (100, [cell(stencil(FROG + " gGGgYYYYYg.. .gG......gG. gG.......... gg.........."), 20, True)]),
        "turret": (300, [cell(stencil(TURRET, w=eye), 20, True) for eye in "wP"]),
    }


COINS = [
    "..YYYy.. .YyyyyyO YyyYoyyO YyyYoyyO YyyYoyyO YyyYoyyO YyyYoyyO yyyyyyyO .yyyyyO. ..OOOO..",
    "..Yy.. .YyyO. YyYoyO YyYoyO YyYoyO YyYoyO YyYoyO yyyyyO .yyyO. ..OO..",
    "Yy wy wy Yy Yy Yy Yy yO yO OO",
]
GEM = "..AwwAAB.. .AwAeeABB. AwAeeeeBBb BBBAAAABbb .BBAeeBbb. ..BAeBbb.. ...BABb... ....Bb...."
HEART = ".PR.RR. PwRRRRr PRRRRRr .RRRRr. ..RRr.. ...r..."
SPIKES = "..w....w....w.. ..L....L....L.. .LLs..LLs..LLs. .LSs..LSs..LSs. LLSszLLSszLLSsz LSSszLSSszLSSsz rrrrrrrrrrrrrrr"
SPRING = ".PPPPPPPPPP. RRRRRRRRRRRr ...LSSSSs... ....zzzz.... ...LSSSSs... ....zzzz.... .yyyyyyyyoo."


def coins():
    frames = [stencil(COINS[i], O="o") for i in (0, 1, 2, 1)]
    return [cell(frame) for frame in frames[:3] + [ImageOps.mirror(frames[3])]]


def lava(frame, surface):
    image = blank(16, 16)
    pen = ImageDraw.Draw(image)
    for x in range(16):
        top = 3 + (0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 1, 1, 0, 0, 0, 0)[(x + 4 * frame) % 16] if surface else -9
        for depth, color in ((0, "#fff3a8"), (1, "#ffd552"), (3, "#ff9838"), (7, "#f0602f")):
            pen.line((x, top + depth, x, 16), color)
    for x, y in ((3, 13), (11, 11)) if surface else ((3, 4), (11, 11)):
        pen.line((x, y + frame % 2, x + 2, y + frame % 2), "#ff9838")
    return image


def items():
    def bobbing(text):
        return [outlined(compose(16, 16, (stencil(text), 3 if text == GEM else 4, y))) for y in (3, 4, 5, 4)]

    return sheet(coins() + bobbing(GEM) + bobbing(HEART) + [lava(i, True) for i in range(4)]
                 + [lava(0, False), cell(stencil(SPIKES), floor=True), cell(stencil(SPRING), floor=True)])


def belt(frame):
    image = blank(16, 16)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, 15, 15), INK)
    pen.rectangle((0, 5, 15, 11), PALETTE["v"])
    for x in range(16):
        for y in (1, 2, 3):
            pen.point((x, y), PALETTE["y" if (x - frame + abs(y - 2)) % 8 < 3 else "z"])
        pen.line((x, 13, x, 14), PALETTE["s" if (x + frame) % 8 < 3 else "z"])
    for x in (0, 8):
        pen.ellipse((x + 1, 5, x + 7, 11), PALETTE["s"])
        pen.line([(x + 4 + dx * side, 8 + dy * side) for side in (-1, 1) for dx, dy in [((2, 0), (2, 2), (0, 2), (-2, 2))[frame // 2]]], PALETTE["L"])
    return image


def parts(seats):
    faces = [cell(compose(11, 8, (stencil(HEAD, **colors), 0, 0), (stencil(EYES["open"]), 4, 3))) for colors in seats]
    rotors = ["LLSSSyySSSLL", "...LSyySL...", ".....yy.....", "..sSSyySSs.."]
    return {
        "faces": (100, faces),
        "heart": (100, [cell(stencil(HEART))]),
        "lost": (100, [cell(stencil(HEART, P="z", w="s", R="z", r="v"))]),
        "gem": (100, [cell(stencil(GEM))]),
        "socket": (100, [cell(stencil(GEM, A="z", w="s", e="z", B="v", b="v"))]),
        "coin": (100, coins()[:1]),
        "key": (100, [cell(stencil(".Yyy.Yyy. Yy.yyy.yo yy.yyy.oo .yooyooo. ...yon... ...yon... ...yon... ..SSSss.."))]),
        "bolt": (50, [cell(stencil(text)) for text in ("....eww. BBeewwww ....eww.", ".....ew. .BBewwww .....ew.")]),
        "ember": (80, [cell(stencil(".RRRR. RRyyRR RywYyR RyYYyR RRyyRR .RRRR.", R=rim)) for rim in "RP"]),
        "rotor": (40, [outlined(compose(16, 16, (stencil(".....ss..... " * 3 + row), 2, 1))) for row in rotors]),
        "rod": (100, [stencil(".....kLSszk..... " * 13 + "....kyyyoonk.... " * 2 + "....kkkkkkkk....")]),
        "belt": (20, [belt(frame) for frame in range(8)]),
    }


BELL = """
.....yy.....
...YYyyyo...
..YwYyyyoo..
..YYyyyyoo..
..YYyyyyoo..
..Yyyyyyoo..
.YYyyyyyooo.
YYyyyyyyooon
nnnnnnnnnnnn
.....so....."""


def posts():
    def lamp(glass, flame, halo):
        light = stencil("...zz... ..zSSz.. .zSSssz. zzzzzzzz .zFFFFz. .zFXXFz. .zFXXFz. .zFFFFz. .zzzzzz. ..zssz..", F=glass, X=flame)
        image = blank(40, 56)
        for radius, alpha in ((halo, 45), (halo * 2 // 3, 90)) if halo else ():
            ImageDraw.Draw(image).ellipse((20 - radius, 30 - radius, 19 + radius, 29 + radius), (255, 225, 120, alpha))
        image.alpha_composite(outlined(compose(40, 56, (stencil("..Sz.. " * 19 + ".SSsz. .SSsz. SSsszz"), 17, 34), (light, 16, 24))))
        return image

    def gate(swing):
        pillar = stencil("Ttttm " * 40 + "LSSsz " * 4)
        roof = stencil(" ".join("." * (14 - 2 * i) + ("PRRr" * 10)[i % 2 * 2:][:10 + 4 * i] for i in range(8)) + " " + "r" * 38)
        bell = compose(28, 28, (stencil(BELL), 8, 15)).rotate(swing, Image.NEAREST)
        return outlined(compose(40, 56, (pillar, 4, 12), (pillar, 31, 12), (stencil("m" * 24 + " " + "t" * 24), 8, 13), (bell, 6, 0), (roof, 1, 3)))

    board = stencil("TTTTTTTTTTTTTt Tttttttttttttm Ttmmmtmmmmmttm Tttttttttttttm Ttmmmmmtmmtttm Tttttttttttttm tmmmmmmmmmmmmm "
                    + "......tm...... " * 6)
    return {
        "unlit": (100, [lamp("v", "z", 0)]),
        "lit": (180, [lamp("y", "w", 12), lamp("y", "Y", 11)]),
        "sign": (100, [outlined(compose(40, 56, (board, 13, 43)))]),
        "goal": (100, [gate(0)]),
        "ring": (70, [gate(swing) for swing in (0, 20, 32, 20, 0, -20, -32, -20)]),
    }


def press(angry):
    image = blank(32, 32)
    pen = ImageDraw.Draw(image)
    for box, color in (((0, 0, 31, 31), "k"), ((1, 1, 30, 30), "z"), ((1, 1, 29, 23), "L"), ((2, 2, 29, 23), "S"), ((4, 4, 27, 21), "s")):
        pen.rectangle(box, PALETTE[color])
    for x in range(1, 31):
        for y in range(25, 31):
            pen.point((x, y), PALETTE["v" if (x + y) % 8 < 4 else "y" if y < 29 else "o"])
    eye = stencil("kk..... kRkkk.. kRRRRkk kRRwRRk .kkkkk." if angry else "....... ....... k.....k .kkkkk.")
    mouth = stencil("kkkkkkkkkkkk kwwkwwkwwkwk kkkkkkkkkkkk" if angry else ". ....kkkk....")
    rivets = [(stencil("Ls sz"), x, y) for x in (3, 27) for y in (3, 20)]
    return compose(32, 32, (image, 0, 0), (eye, 7, 8), (ImageOps.mirror(eye), 18, 8), (mouth, 10, 16), *rivets)


LETTERS = {
    "W": "yy...yy yy...yy yy.y.yy yy.y.yy yyyyyyy yyyyyyy .yy.yy.", "I": "yy yy yy yy yy yy yy",
    "N": "yy..yy yyy.yy yyyyyy yyyyyy yy.yyy yy..yy yy..yy", "D": "yyyyy. yyyyyy yy..yy yy..yy yy..yy yyyyyy yyyyy.",
    "-": "... ... ... yyy yyy ... ...", "U": "yy..yy yy..yy yy..yy yy..yy yy..yy yyyyyy .yyyy.",
    "P": "yyyyy. yyyyyy yy..yy yyyyyy yyyyy. yy.... yy....",
}


def logo():
    shape, x = blank(222, 48), 4
    for index, letter in enumerate("WIND-UP"):
        glyph = stencil(LETTERS[letter])
        shape.alpha_composite(glyph.resize((glyph.width * 5, 35), Image.NEAREST), (x, 3 + index % 2 * 3))
        x += glyph.width * 5 + 5
    face = blank(*shape.size)
    for depth in (3, 2, 1):
        face.paste(PALETTE["n"], (0, depth), shape)
    for x in range(1, shape.width - 1):
        for y in range(2, shape.height - 1):
            if shape.getpixel((x, y))[3]:
                lit = not (shape.getpixel((x, y - 2))[3] and shape.getpixel((x - 1, y))[3])
                band = "Y" if y + x % 2 < 14 else "y" if y + x % 2 < 30 else "o"
                face.paste(PALETTE["w" if lit else band], (x, y, x + 1, y + 1))
    return outlined(outlined(face))


def save(name, animations):
    frames, durations, tags = [], [], []
    for tag, (millis, images) in animations.items():
        tags.append(aseprite.Tag(tag, len(frames), len(frames) + len(images) - 1))
        frames += images
        durations += [millis] * len(images)
    aseprite.save(OUT / f"{name}.aseprite", frames, durations, tags)


if __name__ == "__main__":
    SEATS = [dict(zip("PRr", ramp)) for ramp in ("PRr", "ABb", "JGg", "MUu")]
    for number, seat in enumerate(SEATS, 1):
        save(f"hero{number}", hero(seat))
    save("enemies", enemies())
    save("parts", parts(SEATS))
    save("posts", posts())
    save("press", {"calm": (100, [press(False)]), "angry": (100, [press(True)])})
    stencil(".kkkkkk. kYYYYYYk kyyyyyyk kooooook kooooook knnnnnnk kzzzzzzk .kkkkkk.").save(OUT / "lift.png")
    items().save(OUT / "items.png")
    logo().save(OUT / "logo.png")
