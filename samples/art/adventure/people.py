"""The cast and the things they use, as Aseprite files with tags. A frame stands on the middle of its bottom edge."""
import math

from PIL import ImageFont

import aseprite
from pixels import *
from props import shard

# In a stencil: 1-3 hat, h/H hair, s/S skin, r blush, e eye, a-c coat, n scarf, w/W white, b boots.
HEADS = {
    "down": """....2333.... ...233332... ..23333222.. ..22222221.. 233333332221 .1111111111.
               .HHsHHHsSHh. .HssssssssH. .hsessssesh. ..sessssesS. ..rssssssr.. ...SssssS...""",
    "up": """....2333.... ...233332... ..23333222.. ..22222221.. 233333332221 .2222222221.
             .1122222211. .hH111111hh. .hHHHHHHHhh. ..HHhHHhHh.. ..hhHhhHhh.. ...ShhhhS...""",
    "side": """....2333.... ...233332... ..23333322.. ..22222221.. .23333333222 22211111111.
               11hHHHHsHH.. .hHHHsssss.. .hHHSsssess. .hhHSsssess. ..hhsssrss.. ....Sssss...""",
}
BODIES = {
    "down": "..nnnnnn.. .ccbnnbba. ccbbwbbaba sabbbbbaas ..bbwbba.. ..aaaaaa..",
    "up": "..nnnnnn.. .ccbbnbba. ccbbbnbaba sabbbbbaas ..bbbbba.. ..aaaaaa..",
    "side": "..nnnnnn.. .nbcbbbn.. ..bccbbb.. ..bacabw.. ..bbsbbb.. ..aaaaaa..",
}
COATS = (GOLD, RED, TEAL, VIOLET)
FRAME_W, FRAME_H = 40, 40
FEET = 30  # The swing needs room below the feet.


def legend(hat=GOLD, hair=WOOD, skin=SKIN, coat=GOLD, scarf=RED):
    return {"1": hat[1], "2": hat[2], "3": hat[3], "h": hair[1], "H": hair[2], "s": skin[3], "S": skin[2], "e": INK,
            "r": blend(skin[3], RED[3], 0.5), "a": coat[1], "b": coat[2], "c": coat[3], "n": scarf[2], "w": WHITE,
            "W": CREAM[2], "k": BLUE[1], "K": WOOD[1], "o": GOLD[3]}


def hero(colors, way, stride=0, dip=0, blink=False):
    pic, left, top = Pic(FRAME_W, FRAME_H), 14, FEET - 21
    for leg, side in ((3, 1), (7, -1)):
        if way == "side":
            pic.stamp(left + 4 + (side > 0) + 2 * side * stride, FEET - 4, "kk. kk. KKK", colors)
        else:
            pic.stamp(left + leg, FEET - 4 - (side * stride > 0), "kk kk KK", colors)
    body = BODIES[way]
    if stride and way == "side":
        body = body.replace("..bacabw.. ..bbsbbb..", "..bbaccs.. ..bbbbbb.." if stride > 0 else ".scabbbw.. ..bbbbbb..")
    elif stride:
        body = body.replace("sabbbbbaas ..", "aabbbbbaas s." if stride > 0 else "sabbbbbaaa ..")
    pic.stamp(left + 1, top + 12 + dip - abs(stride), body, colors)
    head = HEADS[way].replace("e", "s", 2 if way == "down" else 1) if blink else HEADS[way]
    return pic.stamp(left, top + dip - abs(stride), head, colors).outlined()


def swing(colors, way, step):
    """One of four frames in which the boathook sweeps half a circle, with a trail behind it."""
    aim = {"down": math.pi / 2, "up": -math.pi / 2, "side": 0}[way]
    angle, cx, cy = aim + (-1.3, -0.2, 0.9, 1.25)[step], 20, FEET - 8
    along = lambda reach, turn=0: (round(cx + reach * math.cos(angle + turn)), round(cy + 0.9 * reach * math.sin(angle + turn)))
    hook = Pic(FRAME_W, FRAME_H).line(WOOD[3], along(5), along(14), width=2).line(STONE[4], along(14), along(17), along(16, 0.18))
    trail = Pic(FRAME_W, FRAME_H)
    for x, y in trail.points() if step else ():
        behind = (angle - math.atan2((y - cy) / 0.9, x - cx)) % math.tau / (0, 1.2, 2, 0.9)[step]
        if behind < 1 and 11 + 7 * behind < math.hypot(x - cx, (y - cy) / 0.9) < 18.5:
            trail.dot(x, y, WHITE if behind < 0.6 else BLUE[4])
    body = hero(colors, way, dip=step in (1, 2))
    return trail.paste(body).paste(hook.outlined()) if way == "down" else trail.paste(hook.outlined()).paste(body)


def save(name, **tags):
    """Writes tags given as (frames, milliseconds) or (frames, milliseconds, times to play)."""
    images, durations, spans = [], [], []
    for tag, (frames, millis, *repeat) in tags.items():
        spans.append((tag, len(images), len(images) + len(frames) - 1, "forward", *repeat))
        images += [frame.image for frame in frames]
        durations += millis if isinstance(millis, list) else [millis] * len(frames)
    (OUT / "cast").mkdir(parents=True, exist_ok=True)
    aseprite.save(OUT / "cast" / f"{name}.aseprite", images, durations, spans)


def heroes():
    for number, coat in enumerate(COATS, 1):
        colors = legend(coat, (WOOD, AUTUMN, DEEP, GOLD)[number - 1], BROWN_SKIN if number == 3 else SKIN, coat,
                        CREAM if number == 2 else RED)
        tags = {}
        for way in HEADS:
            tags["idle_" + way] = [hero(colors, way), hero(colors, way, dip=1), hero(colors, way),
                                   hero(colors, way, dip=1, blink=True), hero(colors, way, dip=1)], [700, 600, 700, 120, 480]
            tags["walk_" + way] = [hero(colors, way, stride) for stride in (1, 0, -1, 0)], 120
            tags["swing_" + way] = [swing(colors, way, step) for step in range(4)], [50, 50, 70, 100], 1
        save(f"hero{number}", **tags)


# A head that nods, and the body under it.
FOLK = {
    "keeper": (legend(BLUE, STONE[1:] + [WHITE], SKIN, BLUE, CREAM) | {"H": CREAM[3], "h": CREAM[1]},
               """...22333322... ..2333333221.. ..2222oo2221.. ..1111111111.. .H1eeeeeeee1h. .HHSSSSSSSShh. .HsHHssssHHsh.
                  .hssessssessh. ..sssssSsssS.. ..HHHHSSHHHh.. ..HHHHHHHHhh.. ...HHHHHHhh... ....HHHhhh....""",
               """..cbbbbbbbba.. .ccbbbbbbbaba. .cbabbobbbaba. .ssabbbbbbass. ...bbbobbba... ...aaaaaaaa... ....ee..ee.... ...KKK..KKK..."""),
    "baker": (legend(CREAM[1:], DEEP[1:], BROWN_SKIN, BLOSSOM),
              """...33.33.22... ..3333333322.. ..3333333221.. ...33232321... ...22222221... ..HHHHHHHHhh.. .HHHssssssHhh.
                 .HHsessssesHh. .HhsessssesSh. .horssssssroh. ...SssaassS... ....SssssS....""",
              """..cbwbbbbwba.. .ccbwwwwwwaba. .ssbwwwwwWass. ..bwwwWWwwWa.. ..bwwwwwwWWa.. ..bbwwwwWWaa.. ..aaaaaaaaaa.. ....KK..KK...."""),
    "pip": (legend(GREEN, AUTUMN, SKIN, GREEN),
            """.....HHHH..... .H.HHHHHHHh.h. HHnHHHHHHHhnhh HH.HHsHHsHh.hh .h.Hssssssh.h. ...sesssses... ...sesssses... ...rssssssr...
               ....SssssS....""",
            "....cwbbwa.... ...sbbbbbas... ....bbbbba.... ...bbbbbbaa... .....s..s..... .....K..K....."),
    "fisher": (legend(RED, WOOD, SKIN, TEAL),
               """......ww...... ....233322.... ...23333221... ..2232323211.. ..1111111111.. ..HssssssssH.. ..HshhsshhsH..
                  ..SsessssesS.. ..rsssrrsssr.. ..SHHHHHHHHS.. ...HSssssSH... ....SSSSSS....""",
               "..cbbbbbbbba.. .wwwwwwwwwWWW. .cbabbbbbbaba. .sswwwwwwWWss. ...bbbbbbba... ...kkkkkkkk... ....kk..kk.... ...ooo..ooo..."),
    "toad": (legend(VIOLET, MOSS, GRASS, VIOLET),
             """.........32....... ........332....... .......3322....... ......332221...... .....33222211..... .....oooooooo.....
                .2333333222222211. ...111111111111... ...swwsSSSSwwsS... ..sswesssssewsSS.. ..sssssssssssssS.. ..rsHssssssssHsr..
                ..SssHHHHHHHHsSS.. ...SsssssssssSS...""",
             "..ccbbWWWWWWbbaa.. .ccbbWWWoWWWWbaaa. .ssbbWWWWWWWWbaSS. ..bbbaWWWWWWabaa.. ..aaaaaaaaaaaaaa.. ..sss........SSS.."),
    "cat": (legend(AUTUMN[1:], AUTUMN, SKIN, AUTUMN[1:]) | {"r": BLOSSOM[2]},
            ".2....2..... .22..21..... .221221..... 22222222.... 2e2222e2.... 222rr222.... .2wwww1.....",
            ".bnnnnb...b. .bwwwbba..a. .bwwbbbba.b. .bwbabbbaab. .ww.wwaaaa.."),
}


def folk():
    for name, (colors, head, body) in FOLK.items():
        frames = []
        for dip, blink in ((0, False), (1, False), (0, False), (1, True), (1, False)):
            pic, rows = Pic(24, 28), len(body.split())
            left = 12 - len(body.split()[0]) // 2
            face = head.replace("se", "sS").replace("2e", "21").replace("we", "SS").replace("ew", "SS") if blink else head
            pic.stamp(left, 26 - rows, body, colors).stamp(left, 26 - rows - len(head.split()) + dip, face, colors)
            frames.append(pic.outlined())
        save(name, idle=(frames, [600, 500, 600, 130, 400]))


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
    return pic.box(7, top + 2, 2, 1, WHITE).dot(6, top + 3, VIOLET[4]).box(10, top + height // 2 + 2, 2, 1, VIOLET[0]).outlined()


def bat(flap):
    wing = Pic(24, 26).poly(RED[1], (10, 9), (5, 6 + flap), (1, 8 + 2 * flap), (4, 10 + flap), (6, 12 + flap), (8, 11), (10, 12))
    wing.line(RED[3], (10, 8), (5, 6 + flap), (1, 8 + 2 * flap)).box(9, 4, 2, 4, VIOLET[2])
    pic = Pic(24, 26).paste(wing).paste(wing.flipped()).ball(12, 10, 4, 4, VIOLET[1:4])
    return pic.box(10, 9, 1, 2, GOLD[3]).box(13, 9, 1, 2, GOLD[3]).outlined()


def gull(peck):
    colors = {"w": WHITE, "W": CREAM[2], "g": STONE[2], "e": INK, "o": GOLD[2]}
    rows = ("..........  ..........  e.ggg..... .ggggww... ..WWwwwww. ...WWW.we. ...o.o..o." if peck else
            "......ww.. ......weoo e.ggg.ww.. .ggggwww.. ..WWwwww.. ...WWWW... ...o.o....")
    return Pic(14, 11).stamp(2, 2, rows, colors).outlined(0.6)


def flying_gull(flap):
    pic = Pic(14, 11).line(STONE[3], (6, 6), (4, 5 + flap), (1, 5 + flap), width=2).oval(8, 6.5, 4, 1.6, WHITE)
    return pic.dot(12, 6, GOLD[2]).outlined(0.6)


def bramble():
    pic = Pic(20, 20)
    for x, y in ((5, 13), (15, 13), (10, 7), (6, 9), (14, 9), (10, 13)):
        pic.ball(x, y, 4, 4, VIOLET[:1] + BLOSSOM[:2] + AUTUMN[1:2], 0.22 - y * 0.02, 0.6)
    for x, y in ((3, 8), (9, 3), (14, 6), (6, 12), (12, 12)):
        pic.line(WOOD[3], (x, y + 2), (x + 1, y), (x + 3, y), (x + 4, y + 2)).dot(x + 1, y - 1, CREAM[3]).box(x + 1, y + 3, 2, 1, LEAF[3])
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
    return Pic(11, 10).stamp(1, 1, ".rr...rr. rllr.rrrd rlrrrrrrd rrrrrrrrd .rrrrrrd. ..rrrrd.. ...rrd... ....d....", colors).outlined(0.9)


def things():
    save("wick", idle=([wick(n * math.tau / 6) for n in range(6)], 90))
    save("slime", idle=([slime(14, 10, 0), slime(15, 9, 0)], 300),
         hop=([slime(17, 7, 0), slime(12, 13, 3), slime(13, 11, 7), slime(12, 12, 4), slime(17, 8, 0)], 100, 1))
    save("bat", idle=([bat(flap) for flap in (-3, -1, 2, 0)], 80))
    save("gull", idle=([gull(peck) for peck in (0, 1, 0, 1)], [1700, 160, 200, 160]),
         fly=([flying_gull(flap) for flap in (-3, 0, 3, 0)], 70))
    save("bramble", idle=([bramble()], 100))
    save("glowcap", idle=([glowcap(glow) for glow in (0, 1, 2, 1)], 200))
    save("gate", idle=([gate(0)], 100), open=([gate(raised) for raised in range(0, 32, 4)], 70, 1))
    save("heart", idle=([heart(True)], 100), empty=([heart(False)], 100))
    emblems = ("....... .xx..x. x..xx.. ....... .xx..x. x..xx..", "x..x..x ..xxx.. xxxxxxx ..xxx.. x..x..x",
               "...xxx. ..xxxx. .xxxx.. .xxx... x......", "..xxx.. .xx.xx. ..xxx.. .g.g... ..gg...")
    save("chime", **{f"{state}{order}": ([chime(colors, emblems[order], state == "lit")], 100)
                     for order, colors in enumerate((BLUE, GOLD, GREEN, RED)) for state in ("dark", "lit")})
    bubble = lambda mark: Pic(13, 14).box(2, 1, 9, 9, WHITE).box(1, 2, 11, 7, WHITE).stamp(5, 10, "www .w.", {"w": WHITE}).stamp(
        4, 2, mark, {"r": RED[2], "k": BLUE[1]}).outlined(0.9)
    save("bubble", goal=([bubble(".rrr. .rrr. .rrr. ..r.. ..... ..r..")], 100), talk=([bubble("..... ..... ..... k.k.k")], 100))


def face(backdrop, skin, coat):
    pic = Pic(40, 40, backdrop[1]).oval(20, 22, 19, 19, backdrop[2])
    return pic, Pic(40, 40).ball(20, 43, 16, 11, coat[1:4]).box(17, 29, 6, 6, skin[1])


def head(pic, skin, rx=10.5, ry=10.5):
    pic.oval(20 - rx, 23, 2, 2.5, skin[2]).oval(20 + rx, 23, 2, 2.5, skin[2]).ball(20, 22, rx, ry, skin[1:4], 0.42)
    for x in (14, 24):
        pic.box(x, 20, 2, 4, INK).dot(x, 20, WHITE).oval(x + (-1 if x < 20 else 3), 26, 2, 1.2, blend(skin[3], RED[3], 0.55))
    return pic.box(19, 25, 2, 1, skin[1])


def portraits():
    def done(name, back, front):
        back.paste(front.outlined()).save(f"talk/{name}.png")

    smile = {"m": RED[0], "w": WHITE, "t": RED[3]}
    back, pic = face(TEAL, SKIN, BLUE)
    head(pic, SKIN).ball(20, 31, 11, 8.5, CREAM[1:], 0.15, 0.3, lambda x, y: y > 26 - abs(x - 19.5) // 4)
    pic.ball(16, 27.5, 4.5, 2, CREAM[2:], 0.3).ball(24, 27.5, 4.5, 2, CREAM[2:], 0.3).ball(20, 24.5, 2.5, 2, SKIN[1:4])
    pic.box(12, 18, 5, 2, WHITE).box(23, 18, 5, 2, WHITE).box(19, 30, 3, 1, CREAM[0])
    pic.ball(20, 9, 13.5, 6, BLUE[:4], 0.1).box(9, 12, 22, 3, BLUE[0]).oval(20, 15, 11, 2, INK).ball(20, 10, 2.5, 2.5, GOLD[1:])
    done("keeper", back, pic)

    back, pic = face(GOLD, BROWN_SKIN, BLOSSOM)
    for x, y in ((8, 18), (32, 18), (7, 25), (33, 25)):
        pic.ball(x, y, 5, 5, DEEP[1:4], ragged=0.3)
    head(pic, BROWN_SKIN, 11).stamp(16, 27, "mwwwwwwm .mmttmm. ..mmmm..", smile).box(14, 35, 12, 5, WHITE)
    for x, y in ((11, 7), (29, 7), (20, 5)):
        pic.ball(x, y, 7, 5, CREAM[2:], 0.15)
    done("baker", back, pic.slab(10, 10, 20, 5, CREAM, 3).box(8, 26, 2, 2, GOLD[3]).box(30, 26, 2, 2, GOLD[3]))

    back, pic = face(BLUE[1:], SKIN, GREEN)
    pic.ball(6, 16, 4.5, 6, AUTUMN[1:4]).ball(34, 16, 4.5, 6, AUTUMN[1:4])
    head(pic, SKIN, 10.5, 9.5).stamp(17, 27, "mwwmwm .mttm. ..mm..", smile)
    pic.ball(20, 19, 12, 11, AUTUMN[1:4], keep=lambda x, y: y < 16 + x % 4 // 2 * 2 + max(0, abs(x - 19.5) - 8) * 3)
    done("pip", back, pic.box(8, 12, 3, 3, GREEN[3]).box(29, 12, 3, 3, GREEN[3]).dot(16, 25, SKIN[1]).dot(23, 25, SKIN[1]))

    back, pic = face(BLUE, SKIN, TEAL)
    head(pic, SKIN).box(13, 20, 4, 2, SKIN[2]).box(23, 20, 4, 2, SKIN[2]).box(13, 18, 4, 1, WOOD[1]).box(23, 18, 4, 1, WOOD[1])
    pic.ball(15.5, 28, 5, 2, WOOD[1:3]).ball(24.5, 28, 5, 2, WOOD[1:3]).ball(20, 25, 2.5, 2.2, RED[3:]).box(7, 37, 26, 2, WHITE)
    pic.ball(20, 15, 11, 10, RED[1:4], keep=lambda x, y: y < 14).slab(8, 13, 24, 4, RED).ball(20, 4, 3, 2.7, CREAM[2:])
    done("fisher", back, pic)

    back, pic = face(MOSS, GRASS, VIOLET)
    pic.ball(20, 27, 15, 8.5, GRASS[:4], 0.2).oval(20, 32, 10, 3, SAND[3]).line(GRASS[0], (9, 26), (12, 29), (27, 29), (30, 26))
    for x in (12, 28):
        pic.ball(x, 19, 5, 5, GRASS[:4], 0.2).oval(x, 20, 3.5, 3.5, GOLD[4]).box(x - 2, 20, 4, 2, INK).box(x - 3, 17, 6, 2, GRASS[1])
    pic.ball(20, 13, 17, 3, VIOLET[1:4]).poly(VIOLET[2], (12, 11), (19, 2), (29, 1), (24, 4), (27, 11)).box(12, 9, 16, 2, GOLD[2])
    done("toad", back, pic.dot(18, 24, GRASS[0]).dot(21, 24, GRASS[0]))

    back, pic = face(TEAL[1:], AUTUMN[1:], AUTUMN[1:] + [WHITE])
    for x, tip in ((8, 8), (22, 31)):
        pic.poly(AUTUMN[2], (x, 17), (tip, 6), (x + 9, 17)).poly(BLOSSOM[2], (x + 3, 16), ((tip * 3 + x + 4) // 4, 10), (x + 6, 16))
    pic.box(12, 33, 16, 3, RED[2]).ball(20, 23, 14, 11, AUTUMN[1:4], 0.3).oval(20, 29, 6, 4, WHITE).box(19, 26, 2, 2, BLOSSOM[2])
    for x in (12, 24):
        pic.box(x, 22, 4, 2, GREEN[3]).box(x + 1, 22, 2, 2, INK).box(x - 1, 21, 6, 1, AUTUMN[0])
    done("cat", back, pic.stamp(16, 13, "m..mm..m m..mm..m ...mm...", {"m": AUTUMN[1]}).stamp(17, 28, "m.mm.m .m..m.", smile))

    for name, mouth, eye in (("wick", "m....m .mmmm. .mttm. ..mm..", "wm mm mm mm"), ("wick-sulking", "...... ..mm.. .m..m.", "... mmm .mm .mm")):
        back, _ = face(DEEP[1:], GOLD, GOLD)
        done(name, back, Pic(40, 40).paste(flame(2, 1), 4, 0).stamp(14, 22, eye, smile).stamp(24, 22, eye, smile).stamp(17, 28, mouth, smile))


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


def everything():
    heroes()
    folk()
    things()
    portraits()
    effects()
    logo()
