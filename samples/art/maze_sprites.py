"""The maze's characters and pick-ups, as stencils with a letter for each pixel. maze.py runs it."""
import math

from PIL import Image, ImageDraw

import aseprite

INK = 0x1A1024
PALETTE = {
    "k": INK, "w": 0xFFFFFF, "c": 0xFFF1D6, "d": 0xA898B8, "D": 0x5E5078,
    "Y": 0xFFF09A, "y": 0xFFCE3A, "o": 0xE88A24, "O": 0xA8521E,
    "R": 0xFF8672, "r": 0xE8403E, "q": 0x9C2440,
    "F": 0xA88C98, "f": 0x7C6480, "g": 0x544060, "m": 0xF2D4B8, "n": 0xFF7E96, "N": 0xFFC0C4,
    "B": 0xA8ECFF, "b": 0x52B4F0, "v": 0x3468B8, "T": 0xE0A860, "t": 0xB07440, "u": 0x74442C,
}
HATS = [(0xFFF09A, 0xFFCE3A, 0xD88422), (0xC0F4FF, 0x52C8F5, 0x2E7CC8), (0xFFD0E4, 0xFF7EB6, 0xC8448C),
        (0xDCFFA0, 0x8BE05A, 0x44A048)]


def rgba(color, alpha=255):
    return (color >> 16, color >> 8 & 255, color & 255, alpha)


def stencil(text, ramp=(), mirror=False, **colors):
    """Paints rows of letters. 1, 2 and 3 are a ramp from light to dark. `mirror` adds the right half."""
    rows = [row + row[::-1] if mirror else row for row in text.split()]
    colors = {**PALETTE, **dict(zip("123", ramp)), **colors}
    picture = Image.new("RGBA", (max(map(len, rows)), len(rows)))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                picture.putpixel((x, y), rgba(colors[letter]))
    return picture


def outlined(picture, color=INK):
    out = Image.new("RGBA", picture.size)
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        out.paste(rgba(color), step, picture)
    out.alpha_composite(picture)
    return out


def figure(*parts):
    """Stands (picture, right, up) parts on the middle of a 20 x 20 frame's bottom edge, and outlines them."""
    frame = Image.new("RGBA", (20, 20))
    for part, right, up in parts:
        frame.alpha_composite(part, (10 - part.width // 2 + right, 19 - part.height - up))
    return outlined(frame)


def icon(picture):
    frame = Image.new("RGBA", (16, 16))
    frame.alpha_composite(picture, ((16 - picture.width) // 2, (16 - picture.height) // 2))
    return outlined(frame)


def save(path, clips):
    """Writes clips of (frames, milliseconds, optional repeat count) by tag name."""
    frames, durations, tags = [], [], []
    for name, (pictures, millis, *repeat) in clips.items():
        tags.append(aseprite.Tag(name, len(frames), len(frames) + len(pictures) - 1, "forward", *repeat))
        frames += pictures
        durations += millis if isinstance(millis, list) else [millis] * len(pictures)
    aseprite.save(path, frames, durations, tags)


MOLE_FRONT = """
    ....112
    ...11dc
    ..112dw
    ..2222d
    .333333
    ..gffff
    .fFFkFF
    .fFFkFm
    .fNFmnN
    ..fFmnn
    ...fmmw
    ...3222
    ...2y22
    ...3333"""
MOLE_BACK = """
    ....112
    ...1121
    ..11221
    ..22221
    .333333
    ..ggggg
    .fffFFF
    .ffFFFF
    .gfffff
    ..gffff
    ...f2ff
    ...3222
    ...222n
    ...333n"""
MOLE_SIDE = """
    .....1122.......
    ....111222dc....
    ...1122222dw....
    ...2222222dc....
    ..33333333333...
    ...ggffffff.....
    ..gffFFFFkFF..Nn
    ..gffFFFFkFmmmnn
    ..gfffFNFmmmmm..
    ...gfffFFmmw....
    ....g2ffff......
    .n..322222......
    ..nn3222y2......
    ....333333......"""


def mole(hat):
    front, back = stencil(MOLE_FRONT, hat, True), stencil(MOLE_BACK, hat, True)
    side = stencil(MOLE_SIDE, hat)
    dizzy = stencil(MOLE_FRONT.replace(".fFFkFF", ".fFFFFF").replace(".fFFkFm", ".fFkkkm").replace("mmw", "mmq"), hat, True)
    paw, foot = stencil("NN. NNn c.c"), stencil("NNn")
    gait = [(0, 0), (1, 1), (0, 0), (-1, 1)]

    def upright(body, swing, bob, paws=2):
        return figure((foot, -3, max(0, swing)), (foot, 2, max(0, -swing)), (body, 0, 1 + bob),
                      (paw, -6, paws + bob - swing), (paw.transpose(Image.FLIP_LEFT_RIGHT), 5, paws + bob + swing))

    return {
        "down": ([upright(front, *step) for step in gait], 85),
        "up": ([upright(back, *step) for step in gait], 85),
        "side": ([figure((foot, -1 - 2 * swing, 0), (foot, 2 * swing, bob), (side, 1, 1 + bob),
                         (stencil("fNNc .NN. ..nc"), 1 - 2 * swing, 2 + bob)) for swing, bob in gait], 85),
        "ouch": ([upright(dizzy, swing, 0, 4) for swing in (1, -1)], 120),
        "cheer": ([upright(front, swing, 0, 8) for swing in (1, -1)], 160),
    }


BEETLE = """
    .............c.
    .............cc
    ...22222......c
    ..2111122..c.cc
    .211w1222q.ccc.
    .211122223DDDD.
    2222222233DwwwD
    2222222333DwkwD
    3333333333DwkDD
    2222223333DDDDc
    .33333333.DDD.c"""
BEETLE_LEGS = [".d...d...d.. d...d.....d.", "..d..d..d... ...d..d.d..."]
SPIDER = """
    ...222
    ..2111
    .211y1
    .2112y
    .22222
    2ww2ww
    2wk2ww
    .22222
    ..3333
    ...c.."""
SPIDER_LEGS = ["11....... 1.2...... 2..2..... ..11..... .1..2.... .2..12... .2..2....",
               "......... .11...... 1..2..... 2.11..... .1..2.... 1..122... 2..2....."]
PILLBUG = """
    ..............c
    ....13113...c.c
    ..3113113113.c.
    .1311311311322.
    .2322322322mmmm
    22322322323mwkm
    22322322323mwkm
    23323323333mmmN
    .3333333333.mm."""
PILLBUG_LEGS = ["m.m.m.m.m...", ".m.m.m.m.m.."]
FROG = """
    ..111..
    .1www1.
    .1wwk2.
    .2wwk21
    1222222
    2n22222
    2233333
    .32cccc
    232cccc
    2332mmm"""
SCARED = (0xFFFFFF, 0xD8DCE8, 0x8C90B0)  # White with fright.


def beetle(ramp, _):
    return [figure((stencil(legs), -1, 0), (stencil(BEETLE, ramp), 0, 2 - i)) for i, legs in enumerate(BEETLE_LEGS)]


def spider(ramp, _):
    body = stencil(SPIDER.replace("2ww2ww", "22www2").replace("2wk2ww", "22wwk2"), ramp, True)
    return [figure((stencil(legs, ramp, True), 0, 0), (body, 0, 2 + i)) for i, legs in enumerate(SPIDER_LEGS)]


def pillbug(ramp, rushing):
    if not rushing:
        return [figure((stencil(legs), 0, 0), (stencil(PILLBUG, ramp), 0, 1)) for legs in PILLBUG_LEGS]
    frames = []
    for turn in range(3):
        ball = Image.new("RGBA", (12, 12))
        for x in range(12):
            for y in range(12):
                radius, angle = math.hypot(x - 5.5, y - 5.5), math.atan2(y - 5.5, x - 5.5)
                seam = (angle * 5 / math.tau - turn / 3) % 1 < 0.25
                if radius < 6.2:
                    ball.putpixel((x, y), rgba(PALETTE["m"] if radius < 2 else ramp[2 if seam else int(x + y > 9)]))
        frames.append(figure((ball, 0, turn % 2)))
    return frames


def frog(ramp, rushing):
    body = stencil(FROG.replace(".32cccc", ".32ccqq") if rushing else FROG, ramp, True)
    sweat = [(stencil("B b"), -8, 11)] if rushing else []
    sitting, leaping = stencil("113.11..", ramp, True), stencil("..23.2. .23..1. 11.....", ramp, True)
    return [figure((legs, 0, max(0, up - 3)), (body, 0, up), *sweat)
            for legs, up in ((sitting, 0), (sitting, 1), (leaping, 3), (leaping, 5), (leaping, 3))]


CRITTERS = {
    "beetle": (beetle, (0xFF8672, 0xE8403E, 0x9C2440)),
    "spider": (spider, (0xD8A0FF, 0xA860E8, 0x6C38A8)),
    "pillbug": (pillbug, (0x9CF0D0, 0x3CC0A4, 0x1E7478)),
    "frog": (frog, (0xFFC070, 0xF58232, 0xB84A28)),
}

COINS = [".YYy. YYyyo Yyoyo Yyoyo yyyoo .ooo.", ".Yy. Yyyo Yoyo Yoyo yyoo .oo.", "Yy Yo Yo Yo yo oo",
         ".ww. wwYy wYYy wYYy YYyy .yy."]
SUNSTONE = "...cYYy... ..cwYYyy.. .cwwYYyyo. cYYYYyyyoo YyyywYoooO .yyyYyooO. ..yyYyoO.. ...yyoO... ....yO...."
DYNAMITE = """
    ........Y.
    .......c..
    .....cc...
    .....c....
    NN.NNc.NN.
    RrqRRrqRrq
    RrqRRrqRrq
    TttTTtuttu
    tuuttuuuuu
    RrqRRrqRrq
    RrqRRrqRrq
    rqqrrqqrqq"""
GEAR = {
    "powder": "....o... ...oo..o ..oyo.o. .ooyyoo. ooyYyyoo oyYwYYyo oyYwwYyo .oyYYyo.",
    "satchel": "...c...c ..c...c. NN..NN.. Rrq.Rrq. Rrq.Rrq. TtuuTtu. Rrq.Rrq. rqq.rqq.",
    "boots": "..ccccc. ..Bbbv.. w.Bbbv.. ..Bbbv.. w.BbbbB. ..Bbbbbb ..vvvvvv ..cc.ccc",
}
HEART = ".RRr.rrr. RwRrrrrrq RRrrrrrrq rrrrrrrrq .rrrrrrq. ..rrrrq.. ...rrq... ....q...."
DIGITS = {"0": "ccc c.c c.c c.c ccc", "1": ".c. cc. .c. .c. ccc", "2": "ccc ..c ccc c.. ccc",
          "4": "c.c c.c ccc ..c ..c", "8": "ccc c.c ccc c.c ccc"}


def badge(text):
    picture = Image.new("RGBA", (14, 14))
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, 13, 13), 3, rgba(0x3A2C5C), rgba(PALETTE["c"]))
    picture.alpha_composite(stencil(text), (3, 3))
    return icon(picture)


def flame(part, frame):
    """One cell of a blast that runs rightward: it swells, flickers and thins."""
    width = (5, 7.4, 7, 6.2, 4.6, 2.4)[frame]
    picture = Image.new("RGBA", (16, 16))
    for x in range(16):
        for y in range(16):
            across, along = abs(y - 7.5), abs(x - 7.5)
            ripple = 0.8 * math.sin(x * math.tau / 8 + frame * 2 + (y > 7) * 2)
            depth = {"arm": across + ripple, "tip": math.hypot(max(0, x - 6) * 0.75, across) + ripple,
                     "heart": min(across, along, math.hypot(across, along) * 0.62)}[part] / width
            if depth < 1:
                picture.putpixel((x, y), rgba(PALETTE["wYyor"[min(4, int(max(0, depth) * 4.6 + frame * 0.3))]]))
    return picture


def things():
    def oval(box, fill, edge=None):
        picture = Image.new("RGBA", (16, 16))
        ImageDraw.Draw(picture).ellipse(box, fill, edge)
        return picture

    def stars(turn):
        picture = Image.new("RGBA", (14, 8))
        for angle in ((i / 3 + turn / 12) * math.tau for i in range(3)):
            picture.alpha_composite(stencil(".y. yYy .y."), (round(5 + 5 * math.cos(angle)), round(2 + 2 * math.sin(angle))))
        return icon(picture)

    def number(text):
        glyphs = [DIGITS[digit].split() for digit in text]
        return icon(stencil(" ".join(".".join(rows) for rows in zip(*glyphs))))

    clips = {
        "coin": ([icon(stencil(COINS[i])) for i in (0, 1, 2, 3)], [1500, 90, 90, 90]),
        "sunstone": ([icon(stencil(SUNSTONE)), icon(stencil(SUNSTONE, y=0xFFF09A, Y=0xFFFFFF, o=0xFFCE3A))], [400, 150]),
        "dynamite": ([icon(stencil(DYNAMITE, Y=spark)) for spark in (0xFFFFFF, 0xE88A24)], 60),
        "stars": ([stars(turn) for turn in range(4)], 80),
        "heart": ([icon(stencil(HEART))], 100),
        "nest": ([oval((1, 6, 14, 14), rgba(INK, 210), rgba(PALETTE["g"]))], 100),
        "shadow": ([oval((2, 11, 13, 15), rgba(INK, 110))], 100),
    }
    clips |= {f"flame {part}": ([flame(part, i) for i in range(6)], 67, 1) for part in ("heart", "arm", "tip")}
    clips |= {name: ([badge(text)], 100) for name, text in GEAR.items()}
    return clips | {text: ([number(text)], 100) for text in ("100", "200", "400", "800")}


def write(folder):
    for seat, hat in enumerate(HATS, 1):
        save(folder / f"mole{seat}.aseprite", mole(hat))
    for name, (draw, ramp) in CRITTERS.items():
        clips = {"walk": (draw(ramp, False), 110), "scared": (draw(SCARED, False), 70), "rush": (draw(ramp, True), 50)}
        save(folder / f"{name}.aseprite", clips)
    save(folder / "things.aseprite", things())
