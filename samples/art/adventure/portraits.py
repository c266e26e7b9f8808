"""The faces beside the dialogue."""

from pixels import *
from things import flame


def face(backdrop, skin, coat):
    pic = Pic(40, 40, backdrop[1]).oval(20, 22, 19, 19, backdrop[2])
    return pic, Pic(40, 40).ball(20, 43, 16, 11, coat[1:4]).box(17, 29, 6, 6, skin[1])


def head(pic, skin, rx=10.5, ry=10.5):
    pic.oval(20 - rx, 23, 2, 2.5, skin[2]).oval(20 + rx, 23, 2, 2.5, skin[2]).ball(20, 22, rx, ry, skin[1:4], 0.42)
    for x in (14, 24):
        pic.box(x, 20, 2, 4, INK).dot(x, 20, WHITE).oval(
            x + (-1 if x < 20 else 3), 26, 2, 1.2, blend(skin[3], RED[3], 0.55)
        )
    return pic.box(19, 25, 2, 1, skin[1])


def portraits():
    def done(name, back, front):
        back.paste(front.outlined()).save(f"talk/{name}.png")

    smile = {"m": RED[0], "w": WHITE, "t": RED[3]}
    back, pic = face(TEAL, SKIN, BLUE)
    head(pic, SKIN).ball(20, 31, 11, 8.5, CREAM[1:], 0.15, 0.3, lambda x, y: y > 26 - abs(x - 19.5) // 4)
    pic.ball(16, 27.5, 4.5, 2, CREAM[2:], 0.3).ball(24, 27.5, 4.5, 2, CREAM[2:], 0.3).ball(20, 24.5, 2.5, 2, SKIN[1:4])
    pic.box(12, 18, 5, 2, WHITE).box(23, 18, 5, 2, WHITE).box(19, 30, 3, 1, CREAM[0])
    pic.ball(20, 9, 13.5, 6, BLUE[:4], 0.1).box(9, 12, 22, 3, BLUE[0]).oval(20, 15, 11, 2, INK).ball(
        20, 10, 2.5, 2.5, GOLD[1:]
    )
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
    done(
        "pip",
        back,
        pic.box(8, 12, 3, 3, GREEN[3]).box(29, 12, 3, 3, GREEN[3]).dot(16, 25, SKIN[1]).dot(23, 25, SKIN[1]),
    )

    back, pic = face(BLUE, SKIN, TEAL)
    head(pic, SKIN).box(13, 20, 4, 2, SKIN[2]).box(23, 20, 4, 2, SKIN[2]).box(13, 18, 4, 1, WOOD[1]).box(
        23, 18, 4, 1, WOOD[1]
    )
    pic.ball(15.5, 28, 5, 2, WOOD[1:3]).ball(24.5, 28, 5, 2, WOOD[1:3]).ball(20, 25, 2.5, 2.2, RED[3:]).box(
        7, 37, 26, 2, WHITE
    )
    pic.ball(20, 15, 11, 10, RED[1:4], keep=lambda x, y: y < 14).slab(8, 13, 24, 4, RED).ball(20, 4, 3, 2.7, CREAM[2:])
    done("fisher", back, pic)

    back, pic = face(MOSS, GRASS, VIOLET)
    pic.ball(20, 27, 15, 8.5, GRASS[:4], 0.2).oval(20, 32, 10, 3, SAND[3]).line(
        GRASS[0], (9, 26), (12, 29), (27, 29), (30, 26)
    )
    for x in (12, 28):
        pic.ball(x, 19, 5, 5, GRASS[:4], 0.2).oval(x, 20, 3.5, 3.5, GOLD[4]).box(x - 2, 20, 4, 2, INK).box(
            x - 3, 17, 6, 2, GRASS[1]
        )
    pic.ball(20, 13, 17, 3, VIOLET[1:4]).poly(VIOLET[2], (12, 11), (19, 2), (29, 1), (24, 4), (27, 11)).box(
        12, 9, 16, 2, GOLD[2]
    )
    done("toad", back, pic.dot(18, 24, GRASS[0]).dot(21, 24, GRASS[0]))

    back, pic = face(TEAL[1:], AUTUMN[1:], AUTUMN[1:] + [WHITE])
    for x, tip in ((8, 8), (22, 31)):
        pic.poly(AUTUMN[2], (x, 17), (tip, 6), (x + 9, 17)).poly(
            BLOSSOM[2], (x + 3, 16), ((tip * 3 + x + 4) // 4, 10), (x + 6, 16)
        )
    pic.box(12, 33, 16, 3, RED[2]).ball(20, 23, 14, 11, AUTUMN[1:4], 0.3).oval(20, 29, 6, 4, WHITE).box(
        19, 26, 2, 2, BLOSSOM[2]
    )
    for x in (12, 24):
        pic.box(x, 22, 4, 2, GREEN[3]).box(x + 1, 22, 2, 2, INK).box(x - 1, 21, 6, 1, AUTUMN[0])
    done(
        "cat",
        back,
        pic.stamp(16, 13, "m..mm..m m..mm..m ...mm...", {"m": AUTUMN[1]}).stamp(17, 28, "m.mm.m .m..m.", smile),
    )

    for name, mouth, eye in (
        ("wick", "m....m .mmmm. .mttm. ..mm..", "wm mm mm mm"),
        ("wick-sulking", "...... ..mm.. .m..m.", "... mmm .mm .mm"),
    ):
        back, _ = face(DEEP[1:], GOLD, GOLD)
        done(
            name,
            back,
            Pic(40, 40)
            .paste(flame(2, 1), 4, 0)
            .stamp(14, 22, eye, smile)
            .stamp(24, 22, eye, smile)
            .stamp(17, 28, mouth, smile),
        )
