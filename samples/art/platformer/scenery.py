"""Draws each level's tileset and the layers of its backdrop."""

import math
import random
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageOps

from pixels import OUT, PALETTE, blank, cell, compose, outlined, sheet, stencil

WIDTH, HEIGHT = 384, 216
BAYER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]


class Look(NamedTuple):
    cap: list  # the surface, from light to dark
    rock: list  # from light to dark, ending in the outline
    bricks: bool = False


LOOKS = {
    "meadow": Look(["#c3f07a", "#7fd04f", "#4aa648", "#27694a"], ["#d9a066", "#b97a4b", "#91573f", "#6b3f36", "#5a3433", "#3a2230"]),
    "cavern": Look(["#9ff5dc", "#45c9b0", "#2a8f94", "#1d5470"], ["#8f86c9", "#6c62a8", "#4d4583", "#322c5c", "#272249", "#120f28"]),
    "works": Look(["#e4ebf7", "#aab4d4", "#727aa3", "#2a2145"], ["#c9705a", "#a4504c", "#7d3c48", "#4d2a40", "#3a2138", "#1d1530"], True),
}
STONES = [(3, 3), (11, 1), (8, 8), (15, 9), (3, 12), (10, 14)]
FRINGE = [5, 6, 7, 6, 5, 5, 6, 8, 7, 5, 4, 5, 7, 7, 6, 5]


def stone_shade(look, x, y):
    """Returns 0 on a stone's lit edge, 1 on its face, 2 in its shade and 3 in the cracks. It repeats every 16 px."""
    def owner(x, y):
        if look.bricks:
            return (x + 4 * (y // 4 % 2)) // 8, y // 4
        return min(((sx + dx, sy + dy) for sx, sy in STONES for dx in (-16, 0, 16) for dy in (-16, 0, 16)),
                   key=lambda s: (s[0] - x) ** 2 + 1.4 * (s[1] - y) ** 2)

    own = owner(x, y)
    if own != owner(x + 1, y) or own != owner(x, y + 1):
        return 3
    return 0 if own != owner(x, y - 1) else 2 if own != owner(x, y + 2) else 1


def ground(look, surface=None, right=False, below=False, left=False, seed=0, corner=False):
    """Draws earth under a surface, given as y for each x. Stones show near open air and fade into the dark."""
    image = blank(16, 16)
    pen = ImageDraw.Draw(image)
    for x in range(16):
        for y in range(16):
            depth = y - surface(x) if surface else 99
            side = min(x if left else 99, 15 - x if right else 99)
            under = 15 - y if below else 99
            if depth < 0 or (not look.bricks and min(depth, under) + side < 2):
                continue
            fringe = 5 if look.bricks else FRINGE[x]
            nook = max(x, y - 6, (x + y - 3) * 0.75) + 1 if corner else 99
            fade = max(0, int(min(depth - 6, side, under, nook) + BAYER[y % 4][x % 4] / 6 - 4) // 3)
            shade = stone_shade(look, x, y)
            color = look.rock[min(4 if shade > 0 else 3, shade + fade + (depth < fringe + 2))]
            if depth <= fringe:
                color = look.cap[3 if depth in (0, fringe) else 0 if depth == 1 else 1 if depth < fringe - 2 + look.bricks else 2]
                if look.bricks and depth == 3 and x % 8 == 3:
                    color = look.cap[3]
            if min(side, under) == 0 or (not look.bricks and min(depth, under) + side == 2 and depth > 1):
                color = look.cap[3] if depth < fringe else look.rock[5]
            pen.point((x, y), color)
    if seed:
        x, y = random.Random(seed).sample(range(2, 9), 2)
        pen.rounded_rectangle((x, y, x + 4 + seed, y + 3), 0 if look.bricks else 2, look.rock[2])
        pen.line((x + 1, y, x + 2 + seed, y), look.rock[1])
    return image


def plank(name, end):
    swaps = dict(T="L", t="s", m="z") if name == "works" else {}
    rows = ["k" * 16, "TTTTTTTtTTTTTTTt", "tttttttmtttttttm", "ttmttttmtttttmtm", "m" * 16, "k" * 16]
    if end:
        rows = ["k" + row[1:] for row in rows] + ["..ktmk", "..ktmk", "...kk"]
    return compose(16, 16, (stencil(" ".join(rows), **swaps), 0, 0))


TRINKETS = {
    "meadow": ["..J....... J.G..J.... G.G.JG..J. gGg.Gg.JG.", ".w..... wyw..P. .w..PyP .G...P. .gG..G. .g..Gg.",
               "..RRRR.. .RwRRwR. RRRRRRRr .rrrrrr. ...wT... ...wT...", "...LLS... .LLSSSs.. LSSSsss.S SSssszzsz",
               "..A.. .AwA. ..A.. G.G.. .GG.G ..gG. ..g..",
               "Tt....Tt....Tt.. tm....tm....tm.. TTTTTTTTTTTTTTTT mmmmmmmmmmmmmmmm tm....tm....tm.. tm....tm....tm.. tm....tm....tm.."],
    "cavern": ["..M..... .MwU.... .MUu..M. .MUu.MUu UMUu.MUu UMUuuUUu", ".eee..... eweeB.... BBBBB.ee. ..L..eBBB ..L...L.. ..S...S..",
               "...s... ...sz.. ..Ssz.. ..sszv. .Sssz.. .ssszv. Ssszzvv", "e...e.. B.e.B.. b.B.b.e bbb.bbB",
               "...A. ..AwB A.ABb BbABb BbBBb", "..ss... .Sssz.s sssszsz"],
    "works": ["TTTTTTTTTTt Tmmmmmmmmmt TmTtttttmmt TmttTtttmmt TmttttTtmmt TmttttttTmt Tmmmmmmmmmt ttttttttttt",
              ".BBBBBb. AABBBBbb zzzzzzzz ABBBBBbb ABByyBbb ABBBBBbb zzzzzzzz ABBBBBbb .bbbbbb.",
              "..RRRRR.. ....s.... ..SSSsz.. ...Ssz... ...Ssz... ..SSszz..", "...P... ..PRr.. ..wwS.. .PRRRr. zzzzzzz",
              "SSSSSSSSSSSSSSSS .z.......z...... .z.......z...... ssssssssssssssss .z.......z...... .z.......z...... .z.......z......",
              "..y.y.. .yyyyo. yyo.yoo .yo.oo. yoooonn"],
}


def clump(pen, rng, balls, ramp):
    """Paints leafy balls, each lit from the top left."""
    for x, y, radius in balls:
        for step, color in enumerate(ramp):
            r = radius * (1 - 0.24 * step)
            cx, cy = x - step * radius * 0.11, y - step * radius * 0.17
            pen.ellipse((cx - r, cy - r, cx + r, cy + r), color)
            for _ in range(int(r * 2.5)):
                angle = rng.uniform(0, math.tau)
                px, py = cx + r * math.cos(angle), cy + r * math.sin(angle)
                pen.rectangle((px - 1, py, px + 1, py + 1), color)


def crystal(pen, x, base, height, lean, ramp):
    half = max(2, height // 6)
    tip, shoulder = (x + lean, base - height), base - height * 0.78
    edge = x + lean * 0.78
    pen.polygon([(x - half, base), (edge - half, shoulder), tip, (edge + half, shoulder), (x + half, base)], ramp[0])
    pen.polygon([(x - half, base), (edge - half, shoulder), tip, (edge, shoulder), (x, base)], ramp[1])
    pen.line([(x - 1, base - 2), (edge - 1, shoulder), tip], ramp[2])


def gear(pen, x, y, radius, color, hole):
    teeth = max(8, radius // 2)
    points = [(i / teeth + turn / teeth, radius + out) for i in range(teeth) for turn, out in ((0, -4), (0.12, 0), (0.42, 0), (0.54, -4))]
    pen.polygon([(x + r * math.cos(a * math.tau), y + r * math.sin(a * math.tau)) for a, r in points], color)
    for spoke in range(5):
        r = radius * 0.62
        pen.pieslice((x - r, y - r, x + r, y + r), 72 * spoke + 12, 72 * spoke + 60, hole)
    pen.ellipse((x - radius / 4, y - radius / 4, x + radius / 4, y + radius / 4), color)


def landmark(name, tall):
    """Draws a piece of scenery three tiles wide and four high."""
    image, rng = blank(48, 64), random.Random(tall)
    pen = ImageDraw.Draw(image)
    if name == "meadow":
        if tall:
            pen.polygon([(18, 63), (21, 57), (21, 30), (27, 30), (27, 57), (31, 63)], "#6b3f36")
            pen.line((22, 40, 22, 61), "#b97a4b", 2)
        balls = [(24, 15, 12), (13, 25, 10), (35, 25, 10), (24, 31, 11)] if tall else [(24, 55, 10), (12, 60, 8), (36, 60, 8)]
        clump(pen, rng, balls, ["#27694a", "#3c9048", "#62b84c", "#9fdf68"])
    elif name == "cavern" and tall:
        pen.polygon([(19, 63), (22, 30), (27, 30), (28, 63)], "#7f8fbf")
        pen.line((22, 38, 21, 63), "#b5c6e6", 2)
        pen.chord((5, 14, 43, 54), 180, 360, "#2a6fa8")
        pen.chord((7, 14, 39, 46), 180, 360, "#3fa0d0")
        pen.line((8, 35, 40, 35), "#9ff5dc", 2)
        for x, y in ((14, 22), (24, 17), (31, 25), (20, 27)):
            pen.ellipse((x, y, x + 3, y + 2), "#c8fff0")
    elif name == "cavern":
        for x, height, lean in ((24, 32, 2), (16, 20, -7), (32, 17, 7)):
            crystal(pen, x, 64, height, lean, ["#7a48b0", "#b070e0", "#efb8ff"])
    elif tall:
        pen.line([(12, 63), (12, 12), (16, 8), (28, 8), (30, 11)], "#484a70", 3)
        pen.rectangle((9, 56, 15, 63), "#727aa3")
        pen.chord((24, 10, 37, 22), 180, 360, "#727aa3")
        pen.rectangle((27, 16, 34, 17), "#fff3a8")
        glow = blank(48, 64)
        for spread, alpha in ((16, 22), (10, 40)):
            ImageDraw.Draw(glow).polygon([(27, 17), (34, 17), (31 + spread, 63), (30 - spread, 63)], (255, 225, 140, alpha))
        glow.alpha_composite(outlined(image))
        return glow
    else:
        gear(pen, 19, 56, 17, "#9a5530", (0, 0, 0, 0))
        gear(pen, 37, 61, 10, "#727aa3", (0, 0, 0, 0))
    return outlined(image, "#1f4a40" if name == "meadow" else "#171233")


BURIED = [
    "..SSSS... .Ss..ss.. Ss.SSs.s. S.Ss.s.s. S.s.ss.s. s.ss..ss. .s.ssss.. ..ssssssz",
    "SS.......SS SsSSSSSSSss .ssssssssz. Ss.......sz zz.......zz",
    "...S.S... .SSSSSs.. .Sss.sss. SSs...sz. .Ss...szz Ssss.ssz. .sssszz.. ...z.z...",
]


def in_rock(look, text, dimmer=0):
    """Paints a steel-coloured stencil in the rock's colours, on the floor of a tile."""
    image = cell(stencil(text), floor=True)
    colors = {ImageColor.getcolor(PALETTE[letter], "RGBA"): ImageColor.getcolor(look.rock[min(5, shade + dimmer)], "RGBA")
              for letter, shade in (("S", 0), ("s", 1), ("z", 2), ("v", 3), ("k", 4))}
    image.putdata([colors.get(pixel, pixel) for pixel in image.getdata()])
    return image


def back_wall(look):
    """The far side of a tunnel or a shaft."""
    image = blank(16, 16)
    image.putdata([ImageColor.getcolor(look.rock[(4, 4, 4, 5)[stone_shade(look, x, y)]], "RGBA") for y in range(16) for x in range(16)])
    return Image.blend(image, Image.new("RGBA", (16, 16), look.rock[5]), 0.5)


def tileset(name):
    """The order of tiles is what levels.py expects."""
    look = LOOKS[name]
    tiles = [ground(look, (lambda x: 0) if mask & 1 else None, mask & 2, mask & 4, mask & 8) for mask in range(16)]
    slopes = [lambda x: 15 - x, lambda x: 15 - x // 2, lambda x: 7 - x // 2]
    tiles += [ground(look, slope) for slope in slopes] + [ground(look, lambda x, slope=slope: slope(x) - 16) for slope in slopes]
    tiles += [ground(look, seed=seed) for seed in (1, 2)]
    tiles += [plank(name, True), plank(name, False)]
    trinkets = [stencil(text) for text in TRINKETS[name]]
    tiles += [compose(16, 16, (image, 8 - image.width // 2, 16 - image.height)) if image.height < 5 or image.width == 16
              else cell(image, floor=True) for image in trinkets]
    image = compose(128, 128, (sheet(tiles), 0, 0))
    image.paste(landmark(name, True), (0, 64))
    image.paste(landmark(name, False), (48, 64))
    extras = [ImageOps.flip(in_rock(look, TRINKETS["cavern"][2])), ground(look, corner=True), back_wall(look)]
    extras += [compose(16, 16, (ground(look), 0, 0), (in_rock(look, text, 1), 0, -3)) for text in BURIED]
    image.paste(sheet(extras, 2), (96, 64))
    return image


def gradient(*colors):
    """Bands of colour from top to bottom, dithered where they meet."""
    image = blank(WIDTH, HEIGHT)
    pen = ImageDraw.Draw(image)
    for y in range(HEIGHT):
        band, share = divmod(y / HEIGHT * (len(colors) - 1), 1)
        for x in range(WIDTH):
            pen.point((x, y), colors[int(band) + (3 * share - 1 > BAYER[y % 4][x % 4] / 16)])
    return image


def wave(x, seed, *parts):
    """A bumpy line that meets itself across the picture. Each part is (waves across, height)."""
    return sum(height * math.sin(count * math.tau * x / WIDTH + seed * count * 1.7) for count, height in parts)


def wrapped(paint, seed):
    """Paints a layer that repeats sideways: what runs off one side comes in at the other."""
    wide = blank(3 * WIDTH, HEIGHT)
    paint(ImageDraw.Draw(wide), random.Random(seed), WIDTH)
    return compose(WIDTH, HEIGHT, *((wide, -WIDTH * part, 0) for part in (1, 0, 2)))


def raised(layer, by=26):
    """Lifts a layer clear of the ground that the heroes walk on."""
    foot = layer.crop((0, HEIGHT - 1, WIDTH, HEIGHT)).resize((WIDTH, by))
    return compose(WIDTH, HEIGHT, (layer, 0, -by), (foot, 0, HEIGHT - by))


def meadow():
    def clouds(pen, rng, left):
        for x, y, size in ((40, 44, 13), (170, 72, 9), (280, 30, 11)):
            puffs = [(left + x + dx * size, y, size * r) for dx, r in ((-1.7, 0.55), (-0.8, 0.95), (0.4, 1.25), (1.5, 0.8), (2.3, 0.45))]
            for color, lift in (("#cfe6f7", 0), ("#ffffff", 3)):
                for px, py, r in puffs:
                    pen.ellipse((px - r, py - 1.5 * r - lift / 3, px + r - lift / 2, py + 0.25 * r - lift), color)

    def peaks(pen, rng, left):
        for x, top in ((120, 84), (310, 76), (30, 66), (215, 92)):
            for y in range(top, HEIGHT):
                spread = (y - top) * 1.15
                ridge = x + 5 * math.sin(y / 6) + (y - top) * 0.2
                for px in range(int(x - spread + 2 * math.sin(y / 3)), int(x + spread + 2 * math.sin(y / 4))):
                    snow = y < top + 19 + 4 * math.sin(px / 2.3) + 3 * math.sin(px / 5)
                    pen.point((left + px, y), (("#8fb4dc", "#a3c8e6"), ("#cfe0f5", "#f4faff"))[snow][px < ridge])

    def hills(pen, rng, left):
        for seed, level, rim, color in ((1, 138, "#b5e3b0", "#97d1a6"), (2, 160, "#a3dc94", "#7cc48f")):
            for x in range(WIDTH):
                y = level + wave(x, seed, (2, 10), (3, 6))
                pen.line((left + x, y, left + x, HEIGHT), color)
                pen.line((left + x, y, left + x, y + 2), rim)
            for x in rng.sample(range(WIDTH), 14):
                y = level + wave(x, seed, (2, 10), (3, 6)) + rng.randint(2, 12)
                pen.polygon([(left + x - 3, y), (left + x, y - 10), (left + x + 3, y)], "#6bb392")

    def woods(pen, rng, left):
        clump(pen, rng, [(left + x, 186 + wave(x, 3, (3, 8), (7, 5)), rng.randint(12, 18)) for x in range(0, WIDTH, 19)], ["#4c9a7c", "#58a880", "#68b786"])
        clump(pen, rng, [(left + x, 210 + wave(x, 5, (4, 5)), rng.randint(14, 18)) for x in range(0, WIDTH, 17)], ["#3a826f", "#448f74"])
        pen.rectangle((left, 214, left + WIDTH, HEIGHT), "#3a826f")

    sky = gradient("#4f9be6", "#62aeee", "#7cc2f4", "#9bd5f7", "#c0e8f7", "#e0f4f0")
    sky.alpha_composite(wrapped(clouds, 0))
    return sky, wrapped(peaks, 0), wrapped(hills, 1), wrapped(woods, 2)


def cavern():
    def rocks(color, rim, count, girth, gems):
        def paint(pen, rng, left):
            for index in range(count):
                x, waist, pinch = left + (index + rng.random() * 0.6) * WIDTH / count, rng.randint(70, 130), rng.randint(-9, 5)
                for y in range(HEIGHT):
                    half = pinch + girth * (abs(y - waist) / 100) ** 1.6 + 1.5 * math.sin(y / 5 + x)
                    if half > 0:
                        pen.line((x - half, y, x + half, y), color)
                        pen.line((x - half, y, x - half * 0.7, y), rim)
            for _ in range(gems):
                x = left + rng.randrange(WIDTH)
                for dx, height in ((0, 44), (-8, 28), (9, 24)):
                    crystal(pen, x + dx, 200, height, dx, ["#28507f", "#31709a", "#4aa5b8"])
            for x in range(WIDTH):
                pen.line((left + x, 196 + wave(x, count, (3, 5), (11, 2)), left + x, HEIGHT), color)
        return wrapped(paint, count)

    sky, rng = gradient("#151232", "#1a1940", "#20264f", "#24385e", "#28506c", "#24385e"), random.Random(4)
    for _ in range(60):
        ImageDraw.Draw(sky).point((rng.randrange(WIDTH), rng.randrange(HEIGHT)), rng.choice(["#45c9b0", "#31709a", "#31709a"]))
    return sky, rocks("#222a55", "#27365f", 7, 26, 0), rocks("#1d2049", "#262f5c", 4, 34, 4), rocks("#171638", "#202450", 2, 44, 0)


def works():
    def town(color, window, low, high):
        def paint(pen, rng, left):
            x = left
            while x < left + WIDTH:
                width, top = rng.randint(26, 48), rng.randint(high, low)
                pen.rectangle((x, top, x + width, HEIGHT), color)
                if rng.random() < 0.5:
                    for tooth in range(x, x + width - 9, 10):
                        pen.polygon([(tooth, top), (tooth + 10, top - 7), (tooth + 10, top)], color)
                else:
                    pen.rectangle((x + 6, top - 30, x + 11, top), color)
                    pen.rectangle((x + 5, top - 32, x + 12, top - 29), color)
                    for puff in range(4):
                        px, py, r = x + 9 + puff * puff * 2, top - 38 - puff * 6, 2 + puff
                        pen.ellipse((px - r - 1, py - r, px + r + 1, py + r), "#57457f")
                for wx in range(x + 4, x + width - 4, 7):
                    for wy in range(top + 7, HEIGHT, 10):
                        if rng.random() < 0.3:
                            pen.rectangle((wx, wy, wx + 1, wy + 2), window)
                x += width
        return wrapped(paint, low)

    def machinery(pen, rng, left):
        for x, y, radius in ((50, 190, 44), (110, 208, 24), (270, 196, 32)):
            gear(pen, left + x, y, radius, "#221a3f", (0, 0, 0, 0))
        for x in (180, 196):
            pen.line((left + x, 96, left + x, HEIGHT), "#221a3f", 3)
        pen.line([(left + 180 + 16 * (i % 2), 96 + 15 * i) for i in range(9)], "#221a3f", 2)
        pen.rounded_rectangle((left + 170, 68, left + 206, 98), 6, "#221a3f")
        pen.rectangle((left, 206, left + WIDTH, HEIGHT), "#221a3f")

    sky, rng = gradient("#141033", "#1e1748", "#30205c", "#4d2a6c", "#7c3a74", "#b4526e", "#e0805f"), random.Random(2)
    pen = ImageDraw.Draw(sky)
    for _ in range(90):
        pen.point((rng.randrange(WIDTH), rng.randrange(110)), rng.choice(["#fff6e0", "#8f86c9", "#6c62a8"]))
    for x, y, radius, color in ((250, 52, 23, "#3c2c6c"), (250, 52, 18, "#fff0c8"), (244, 47, 4, "#e8d0b0"), (257, 58, 3, "#e8d0b0"), (255, 43, 2, "#e8d0b0")):
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), color)
    return sky, town("#48306b", "#9a5a80", 140, 105), town("#322554", "#d9975a", 175, 140), wrapped(machinery, 0)


if __name__ == "__main__":
    for backdrop in (meadow, cavern, works):
        level = backdrop.__name__
        tileset(level).save(OUT / f"{level}.png", optimize=True)
        for part, picture in zip(("sky", "far", "middle", "near"), backdrop()):
            if part != "sky" and level != "cavern":
                picture = raised(picture)
            picture.save(OUT / f"{level}-{part}.png", optimize=True)
