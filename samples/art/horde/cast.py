"""The keepers and the foes. All face right."""

from pixels import (BLUE, BROWN_SKIN, CREAM, DEEP, GOLD, GREEN, INK, RED, SKIN, STONE, TEAL, VIOLET, WHITE, WOOD, Pic,
                    ramp)

CLOAKS = [ramp("8a4030 d07830 ffb04a ffd888"), ramp("274a80 3488c8 52c8f5 a8ecff"),
          ramp("803060 c85090 ff7eb6 ffc0dc"), ramp("2c6440 50a848 8be05a ccf898")]
EMBER = ramp("ff4858")[0]

# A head is 12 wide and 11 tall. Digits are the seat's colours, from dark to light.
HEADS = [
    """.....33..... ....3322.... ...332221... ..33222221.. ..32222221.. .3221111211. .321SSSSS11. .321SkSSkS1.
       .221SkSSkS1. ..11sSSSs1.. ...111111...""",
    """.w........w. .w..IIIi..w. .wwIIIiiiww. ..IIIiiijj.. ..Iiiiiijj.. ..jjjjjjjj.. ..rSkSSkSr.. ..rSkSSkSr..
       ..rRRSSRRr.. ..rRRRRRRr.. ...rRRRRr...""",
    """...33....... ....322..... ....3221.... ...332221... ...yyyyyy... 333222222211 .wwBBBBBBww. .wwBkBBkBww.
       .wwBkBBkBww. .w.bBBBBb.w. .w..bbbb..w.""",
    """............ ............ ....R.RR.... ...RRRRRRr.. ..RRRRRRRrr. ..uyyyuyyyu. ..rywyuywyr. ..ryyySyyyr.
       ..SSSSSSSSs. ...sSSkkSs.. ....ssss....""",
    """..w..w..w... ..ww.ww.ww.. .wwwwwwwwww. ..wwwwwwww.. .wwwwwwwwww. ..22222222.. ..wBcBBcBw.. ..wBkBBkBw..
       ...BBBBBB... ...bBBBBb... ....bbbb....""",
]
BODY = "..33222211.. .3322y22111. .S322222111. ..32222211.. ..11111110.."
LEGEND = dict(k=INK, w=WHITE, S=SKIN[3], s=SKIN[2], B=BROWN_SKIN[3], b=BROWN_SKIN[2], I=STONE[4], i=STONE[3], j=STONE[1],
              R=RED[3], r=RED[2], y=GOLD[3], u=WOOD[1], c=BLUE[4])


def keeper(head, cloak, frame):
    legend = LEGEND | {str(i): color for i, color in enumerate(cloak)}
    bob = frame % 2
    pic = Pic(16, 20)
    left, right = ((4, 8), (3, 9), (5, 7))[frame]
    pic.box(left, 16, 2, 3 - bob, WOOD[1]).box(right, 16, 2, 3 - frame // 2, WOOD[1])
    pic.stamp(1, 12 - bob, BODY, legend).stamp(1, 1 + frame // 2, head, legend)
    pic.stamp(12, 11 + bob, ".u. uuu ywy ywy uuu", legend)
    return pic.grounded(7, 18.5, 6, 1.6)


def keepers(cloak):
    return [keeper(head, cloak, frame) for head in HEADS for frame in range(3)]


def locked():
    pic = keeper(HEADS[0], CLOAKS[0], 0)
    for x, y in pic.points():
        pic.dot(x, y, DEEP[0] if pic.solid(x, y) else (0, 0, 0, 0))
    return pic.stamp(5, 6, ".xx. x..x ...x ..x. .... ..x.", dict(x=STONE[2]))


def slime(frame):
    pic = Pic(12, 12).ball(6, 7.5 + frame, 4.4 + 0.6 * frame, 5 - frame, GREEN[1:], keep=lambda x, y: y < 11)
    return pic.stamp(5, 6 + frame, "k..k k..k", LEGEND).outlined()


def rat(frame):
    pic = Pic(14, 10).line(RED[3], (1, 3 + 2 * frame), (3, 6)).ball(6.5, 5.5, 4, 2.8, CREAM[:3], lift=-0.1)
    pic.poly(CREAM[1], (9, 3), (12, 6), (9, 7)).box(8, 2, 2, 2, RED[4]).dot(10, 5, EMBER).dot(12, 6, RED[4])
    return pic.dot(4 + frame, 8, RED[4]).dot(9 - frame, 8, RED[4]).outlined()


def bones(frame):
    legend = dict(w=CREAM[4], c=CREAM[2], k=INK, e=EMBER)
    pic = Pic(12, 16).stamp(2, 1 + frame, ".wwwwww. cwwwwwww cwkkwkkw cwkewkew .cwwwwww ..wkwkw.", legend)
    pic.stamp(2, 8, ".cwwwwc. c.kcck.w c.wwww.w ...cc...", legend)
    return pic.stamp(2, 12, ("..w..w.. ..w..w.. .ww..ww.", "..w.w... .w...w.. .w...ww.")[frame], legend).outlined()


def shroom(frame):
    pic = Pic(14, 14).box(4, 7, 6, 5, CREAM[3]).box(4 + frame, 12, 2, 1, CREAM[1]).box(8 - frame, 12, 2, 1, CREAM[1])
    pic.ball(7, 7 + frame, 6, 6, RED[1:], keep=lambda x, y: y < 7 + frame)
    return pic.stamp(3, 2 + frame, "...ww... .......w ww...... ww...w..", LEGEND).stamp(6, 9, "k.k k.k", LEGEND).outlined()


def wisp(frame):
    pic = Pic(12, 16).poly(VIOLET[2], (2, 7), (9, 7), (8, 11), (3 + 3 * frame, 14), (3, 11))
    pic.ball(6, 5.5 + frame, 4.6, 4.5, VIOLET[2:], lift=0.1)
    return pic.stamp(4, 4 + frame, "y..y y..y .... .kk.", LEGEND).outlined()


def beetle(frame):
    pic = Pic(16, 14)
    for x in (3, 6, 9):
        pic.line(DEEP[3], (x, 10), (x + 2 * frame - 1, 12))
    pic.ball(7, 7, 5.8, 5, BLUE, keep=lambda x, y: y < 11).line(BLUE[1], (6, 2), (4, 10)).ball(12, 8.5, 2.6, 2.4, DEEP[2:])
    return pic.line(CREAM[3], (13, 6), (14, 3)).dot(12, 8, EMBER).outlined()


SMALL_FOES = [slime, rat, bones, shroom, wisp, beetle]


def ogre(frame):
    pic = Pic(32, 32).box(9, 24, 5, 6 - 2 * frame, TEAL[1]).box(18, 24, 5, 4 + 2 * frame, TEAL[1])
    pic.ball(15.5, 17, 10, 9, TEAL).slab(8, 22, 16, 4, WOOD).ball(4.5, 18 + frame, 3.4, 5.5, TEAL)
    pic.line(WOOD[2], (27, 21), (27, 8), width=3).ball(27.5, 8 + frame, 3.4, 6, WOOD[1:]).ball(26, 19, 3.4, 3.4, TEAL)
    pic.ball(16, 8.5 + frame, 6.5, 6, TEAL[1:], lift=0.1)
    pic.stamp(12, 6 + frame, "kk....kk. .yk..ky.. ......... w......w. wkkkkkkw.", LEGEND)
    return pic.grounded(16, 29.5, 12, 2.4)


def king(frame):
    pic = Pic(48, 56).poly(VIOLET[0], (14, 20), (34, 20), (44, 49), (4, 49))
    for i in range(7):
        pic.poly(VIOLET[0], (4 + 6 * i, 48), (9 + 6 * i, 48), (6 + 6 * i, 51 + 2 * ((i + frame) % 2)))
    pic.poly(VIOLET[2], (16, 21), (23, 24), (18, 49), (7, 48)).poly(VIOLET[1], (32, 21), (25, 24), (30, 49), (41, 48))
    pic.line(GOLD[2], (23, 25), (18, 49)).line(GOLD[1], (25, 25), (30, 49))
    pic.poly(RED[1], (8, 13), (24, 22), (40, 13), (35, 27), (13, 27)).ball(24, 30, 3, 3, RED[2:])
    pic.line(WOOD[2], (42, 14), (42, 50), width=2).ball(42.5, 10 + frame, 4, 4, RED[2:], lift=0.2)
    pic.ball(41, 30, 3, 2.6, CREAM[1:]).ball(8, 32 - 2 * frame, 3, 2.6, CREAM[1:])
    pic.ball(24, 16, 8, 7.5, CREAM[1:], lift=0.1).box(20, 21, 9, 4, CREAM[3])
    pic.stamp(18, 14, """kkkk....kkkk kkekk..kkekk .kekk..kkek. ..kk....kk.. .....kk..... ............ ............
                         ...k.k.k.k.. ...k.k.k.k..""", dict(k=INK, e=EMBER))
    for x, top in ((16, 3), (22, 1), (28, 3)):
        pic.poly(GOLD[3], (x, 9), (x + 2, top), (x + 4, 9))
    return pic.slab(16, 8, 17, 4, GOLD).box(23, 9, 3, 2, EMBER).grounded(24, 52, 21, 3.5)
