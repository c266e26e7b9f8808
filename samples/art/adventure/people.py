"""The heroes and the villagers, as Aseprite files with tags. A frame stands on the middle of its bottom edge."""

import math

from pixels import *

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
    return {
        "1": hat[1],
        "2": hat[2],
        "3": hat[3],
        "h": hair[1],
        "H": hair[2],
        "s": skin[3],
        "S": skin[2],
        "e": INK,
        "r": blend(skin[3], RED[3], 0.5),
        "a": coat[1],
        "b": coat[2],
        "c": coat[3],
        "n": scarf[2],
        "w": WHITE,
        "W": CREAM[2],
        "k": BLUE[1],
        "K": WOOD[1],
        "o": GOLD[3],
    }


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
    along = lambda reach, turn=0: (
        round(cx + reach * math.cos(angle + turn)),
        round(cy + 0.9 * reach * math.sin(angle + turn)),
    )
    hook = (
        Pic(FRAME_W, FRAME_H)
        .line(WOOD[3], along(5), along(14), width=2)
        .line(STONE[4], along(14), along(17), along(16, 0.18))
    )
    trail = Pic(FRAME_W, FRAME_H)
    for x, y in trail.points() if step else ():
        behind = (angle - math.atan2((y - cy) / 0.9, x - cx)) % math.tau / (0, 1.2, 2, 0.9)[step]
        if behind < 1 and 11 + 7 * behind < math.hypot(x - cx, (y - cy) / 0.9) < 18.5:
            trail.dot(x, y, WHITE if behind < 0.6 else BLUE[4])
    body = hero(colors, way, dip=step in (1, 2))
    return trail.paste(body).paste(hook.outlined()) if way == "down" else trail.paste(hook.outlined()).paste(body)


def heroes():
    for number, coat in enumerate(COATS, 1):
        colors = legend(
            coat,
            (WOOD, AUTUMN, DEEP, GOLD)[number - 1],
            BROWN_SKIN if number == 3 else SKIN,
            coat,
            CREAM if number == 2 else RED,
        )
        tags = {}
        for way in HEADS:
            tags["idle_" + way] = (
                [
                    hero(colors, way),
                    hero(colors, way, dip=1),
                    hero(colors, way),
                    hero(colors, way, dip=1, blink=True),
                    hero(colors, way, dip=1),
                ],
                [700, 600, 700, 120, 480],
            )
            tags["walk_" + way] = [hero(colors, way, stride) for stride in (1, 0, -1, 0)], 120
            tags["swing_" + way] = [swing(colors, way, step) for step in range(4)], [50, 50, 70, 100], 1
        save(f"hero{number}", **tags)


# A head that nods, and the body under it.
FOLK = {
    "keeper": (
        legend(BLUE, STONE[1:] + [WHITE], SKIN, BLUE, CREAM) | {"H": CREAM[3], "h": CREAM[1]},
        """...22333322... ..2333333221.. ..2222oo2221.. ..1111111111.. .H1eeeeeeee1h. .HHSSSSSSSShh. .HsHHssssHHsh.
                  .hssessssessh. ..sssssSsssS.. ..HHHHSSHHHh.. ..HHHHHHHHhh.. ...HHHHHHhh... ....HHHhhh....""",
        """..cbbbbbbbba.. .ccbbbbbbbaba. .cbabbobbbaba. .ssabbbbbbass. ...bbbobbba... ...aaaaaaaa... ....ee..ee.... ...KKK..KKK...""",
    ),
    "baker": (
        legend(CREAM[1:], DEEP[1:], BROWN_SKIN, BLOSSOM),
        """...33.33.22... ..3333333322.. ..3333333221.. ...33232321... ...22222221... ..HHHHHHHHhh.. .HHHssssssHhh.
                 .HHsessssesHh. .HhsessssesSh. .horssssssroh. ...SssaassS... ....SssssS....""",
        """..cbwbbbbwba.. .ccbwwwwwwaba. .ssbwwwwwWass. ..bwwwWWwwWa.. ..bwwwwwwWWa.. ..bbwwwwWWaa.. ..aaaaaaaaaa.. ....KK..KK....""",
    ),
    "pip": (
        legend(GREEN, AUTUMN, SKIN, GREEN),
        """.....HHHH..... .H.HHHHHHHh.h. HHnHHHHHHHhnhh HH.HHsHHsHh.hh .h.Hssssssh.h. ...sesssses... ...sesssses... ...rssssssr...
               ....SssssS....""",
        "....cwbbwa.... ...sbbbbbas... ....bbbbba.... ...bbbbbbaa... .....s..s..... .....K..K.....",
    ),
    "fisher": (
        legend(RED, WOOD, SKIN, TEAL),
        """......ww...... ....233322.... ...23333221... ..2232323211.. ..1111111111.. ..HssssssssH.. ..HshhsshhsH..
                  ..SsessssesS.. ..rsssrrsssr.. ..SHHHHHHHHS.. ...HSssssSH... ....SSSSSS....""",
        "..cbbbbbbbba.. .wwwwwwwwwWWW. .cbabbbbbbaba. .sswwwwwwWWss. ...bbbbbbba... ...kkkkkkkk... ....kk..kk.... ...ooo..ooo...",
    ),
    "toad": (
        legend(VIOLET, MOSS, GRASS, VIOLET),
        """.........32....... ........332....... .......3322....... ......332221...... .....33222211..... .....oooooooo.....
                .2333333222222211. ...111111111111... ...swwsSSSSwwsS... ..sswesssssewsSS.. ..sssssssssssssS.. ..rsHssssssssHsr..
                ..SssHHHHHHHHsSS.. ...SsssssssssSS...""",
        "..ccbbWWWWWWbbaa.. .ccbbWWWoWWWWbaaa. .ssbbWWWWWWWWbaSS. ..bbbaWWWWWWabaa.. ..aaaaaaaaaaaaaa.. ..sss........SSS..",
    ),
    "cat": (
        legend(AUTUMN[1:], AUTUMN, SKIN, AUTUMN[1:]) | {"r": BLOSSOM[2]},
        ".2....2..... .22..21..... .221221..... 22222222.... 2e2222e2.... 222rr222.... .2wwww1.....",
        ".bnnnnb...b. .bwwwbba..a. .bwwbbbba.b. .bwbabbbaab. .ww.wwaaaa..",
    ),
}


def folk():
    for name, (colors, head, body) in FOLK.items():
        frames = []
        for dip, blink in ((0, False), (1, False), (0, False), (1, True), (1, False)):
            pic, rows = Pic(24, 28), len(body.split())
            left = 12 - len(body.split()[0]) // 2
            face = (
                head.replace("se", "sS").replace("2e", "21").replace("we", "SS").replace("ew", "SS") if blink else head
            )
            pic.stamp(left, 26 - rows, body, colors).stamp(left, 26 - rows - len(head.split()) + dip, face, colors)
            frames.append(pic.outlined())
        save(name, idle=(frames, [600, 500, 600, 130, 400]))
