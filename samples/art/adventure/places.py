"""Gull Harbour, the wood above it and the cave under both."""

from maps import Area, Patch


def harbour(tiles, props):
    a = Area(
        tiles, props, 54, 32, scene="Harbour", title="Gull Harbour", music="../sound/harbour.ogg", night="#ff5c64b0"
    )
    land = (
        Patch(a)
        .boxes((0, 0, 44, 8), (0, 0, 54, 4), (0, 0, 31, 20))
        .blobs((-6, 12, 16, 26), (18, 10, 34, 22), (31, 14, 42, 25), (26, 2, 40, 12))
    )
    land.boxes((28, 18, 34, 22))
    grass = (
        Patch(a)
        .boxes((0, 0, 42, 6), (0, 0, 29, 18))
        .blobs((-6, 10, 11, 21), (20, 10, 32, 21), (32, 15, 41, 24), (24, 1, 37, 9))
    )
    grass.boxes((27, 18, 34, 21))
    road = (
        Patch(a)
        .trail((17, 0), (17, 4), (18, 7), (18, 11))
        .trail((22, 15), (26, 16), (29, 19), (33, 20), (34, 22), (36, 22))
    )
    road.trail((5, 16), (8, 16), (13, 14)).trail((18, 17), (18, 19)).trail(
        (21, 12), (26, 10), (30, 7), (33, 6), (33, 5)
    )
    square = Patch(a).blobs((12, 10, 25, 18)).boxes((10, 11, 24, 12))
    cliff = Patch(a).boxes((0, 0, 13, 2), (23, 0, 44, 2), (0, 0, 5, 4), (29, 0, 44, 3), (39, 0, 47, 5), (47, 0, 54, 4))
    a.paint("Ground", "shore", land)
    a.paint(
        "Depths",
        "depths",
        Patch(a, True).without(land.grown().grown()).without(Patch(a).blobs((12, 20, 26, 28), (38, 8, 47, 14))),
    )
    a.paint("Grass", "grass", grass)
    a.paint(
        "Sunlight",
        "sunlight",
        Patch(a).blobs((25, 11, 29, 17), (8, 4, 16, 9), (2, 16, 9, 18), (36, 17, 40, 22), (19, 3, 23, 8)),
    )
    shade = Patch(a).blobs((-4, 2, 7, 11), (-3, 8, 2, 18), (8, 0, 15, 6), (21, 0, 28, 6))
    a.paint("Shade", "shade", shade)
    a.paint("Paths", "path", road)
    a.paint("Square", "cobbles", square)
    a.strew(
        "flowers flowers tuft", 0.24, lambda x, y: grass.mask(x, y) == 15 and not road.mask(x, y) | square.mask(x, y)
    )
    a.strew("shell pebbles", 0.14, lambda x, y: land.mask(x, y) == 15 and not grass.mask(x, y))
    a.deck(17, 20, 19, 26)
    a.cliffs("cliff", cliff)
    a.put("bakery", (12, 10))
    a.put("inn", (24, 9))
    a.put("cottage", (6, 15))
    a.put("lighthouse", (37, 20))
    a.put("stall", (14, 13))
    a.put("well", (21, 14))
    a.put("lamp", (16, 10), (20, 10), (16, 18), (21, 18), (30, 17), (34, 19))
    a.put("barrel", (9, 10), (27.6, 9), (19, 24), (39, 20), (3, 15))
    a.put("crate", (28.5, 9.2), (21, 19.6), (22, 19.3), (17, 22))
    a.put("boat", (22, 25), (14, 28))
    a.put("fence", *[(x, 18) for x in (3, 4, 5, 6, 7, 8)], *[(x, 13) for x in (26, 27, 28)])
    a.put("roses", (9, 14), (15, 9), (27, 12), (25, 18))
    a.put("hydrangea", (9.5, 18), (20.5, 8), (39, 22), (29, 12), (2, 17))
    a.put("cherry", (28, 15), (8, 8))
    a.put("maple", (21, 5), (12, 19))
    a.put("oak", (14, 5), (3, 9), (1, 12), (5, 7), (25, 4), (0, 16), (0, 7), (0, 19))
    a.put("pine", (15, 2), (20, 1), (14, 0), (21, 2), (11, 4), (28, 5), (37, 6), (1, 10))
    a.forest("pine pine elm", lambda x, y: cliff.mask(x, y) == 15 and not 30 < x < 37)
    a.put("boulder", (41, 25), (3, 24), (41, 11), (51, 7))
    a.put("rock", (33, 25), (42.5, 23), (9, 24), (35, 11), (27, 24))
    a.put("cave-mouth", (33, 4.6))
    a.thing("Start", 18, 16)
    a.thing("Start", 17, 2, "road")
    a.thing("Start", 33, 6, "stairs")
    a.thing("Exit", 13, 0, "road", (10, 1), to="wood.tmx")
    a.thing("Exit", 33, 4, "stairs", (1, 1), to="cave.tmx")
    a.thing("Gate", 32.5, 3.7, size=(2, 2), opens="chimes")
    a.sign("crossroads", 20, 6)
    for name, x, y in (("keeper", 35, 21), ("baker", 16, 13), ("pip", 23, 16), ("fisher", 18, 26), ("cat", 8, 16)):
        a.person(name, x, y)
    for x, y in ((13, 22), (6, 23), (24, 20), (37, 9)):
        a.thing("Gull", x, y)
    a.thing("Smoke", 13.3, 5.8)
    a.thing("Smoke", 25.8, 4.8)
    a.thing("Petals", 28, 13.5)
    a.thing("Petals", 8, 6.5)
    a.thing("Beacon", 37, 14.7, "beacon")
    a.save("harbour.tmx")


def wood(tiles, props):
    a = Area(tiles, props, 48, 40, scene="Wood", title="Whispering Wood", music="../sound/wood.ogg", night="#ff5060a0")
    land = Patch(a, True).trail((31, 0), (31, 9), (29, 14), (29, 22), (33, 28), (34, 40), width=3, on=0)
    land.blobs((6, 13, 12, 18), (9, 15, 14, 19), on=0)
    road = Patch(a).trail((20, 40), (20, 33), (18, 29), (19, 24), (22, 19), (27, 18), (36, 18), (39, 14), (40, 6))
    road.trail((21, 19), (19, 14), (19, 11)).trail((18, 28), (12, 28), (8, 30)).trail((36, 19), (40, 24), (41, 30))
    clear = Patch(a).trail((18, 40), (18, 32), width=6).trail((18, 28), (17, 24), (21, 17), (36, 16), (38, 7), width=5)
    clear.blobs((13, 6, 26, 17), (3, 24, 14, 35), (2, 9, 17, 22), (36, 24, 46, 36), (34, 4, 45, 14), (21, 22, 30, 30))
    clear.trail((12, 26), (18, 26), width=4).trail((36, 18), (39, 26), width=4)
    cliff = Patch(a).boxes((35, 0, 48, 3), (45, 0, 48, 6))
    a.paint("Ground", "shore", land)
    a.paint("Grass", "grass", land)
    dry = land.shrunk()
    thicket = dry.without(clear).without(road.grown())
    a.paint("Shade", "shade", dry.without(clear.shrunk()))
    a.paint(
        "Sunlight",
        "sunlight",
        Patch(a).blobs(
            (15, 10, 24, 15), (5, 27, 11, 32), (22, 23, 28, 28), (38, 26, 44, 33), (36, 7, 43, 12), (5, 10, 12, 12)
        ),
    )
    a.paint("Paths", "path", road)
    a.strew(
        "flowers flowers flowers tuft tuft tuft toadstool pebbles",
        0.3,
        lambda x, y: land.mask(x, y) == 15 and not road.mask(x, y),
    )
    a.strew("lily", 0.3, lambda x, y: land.mask(x, y) == 0)
    a.deck(28, 17, 31, 19)
    a.paint("Thicket", "thicket", thicket.boxes((37, 0, 43, 6), on=0))
    a.cliffs("cliff", cliff)
    a.forest(
        "oak oak oak elm elm elm pine pine pine maple",
        lambda x, y: (
            thicket.mask(x, y) == 15 == thicket.mask(x, y - 1) | 3
            and cliff.mask(x, y) in (0, 15)
            and not (16 < x < 25 and 32 < y < 38)
        ),
    )
    a.put("mushroom-house", (19, 10))
    a.put("cave-mouth", (40, 4.6))
    a.put("lamp", (22, 11))
    a.put("cherry", (24, 25))
    a.put("maple", (14, 10), (35, 11))
    a.put("pine", (26, 14), (34, 14), (35, 23))
    a.thing("Petals", 24, 23.5)
    a.put("stump", (15, 13), (10, 32), (43, 28), (23, 15))
    a.put("rock", (5, 28), (37, 9), (26, 27), (38, 32))
    a.put("boulder", (43, 8))
    a.put("rail", *[(x, y) for x in range(28, 32) for y in (16.3, 19)])
    a.put("reeds", (5.6, 14), (12, 18), (13, 15), (7, 17.4), (28, 21), (32, 15), (29, 24))
    a.put("hydrangea", (16, 10), (22, 22))
    a.put("shrub", (7, 26), (44, 31), (36, 12), (17, 22))
    a.thing("Start", 20, 37, "road")
    a.thing("Start", 40, 6, "gate")
    a.thing("Exit", 17, 39, "road", (8, 1), to="harbour.tmx")
    a.thing("Exit", 40, 4, "gate", (1, 1), to="cave.tmx")
    a.thing("Gate", 39.5, 3.7, size=(2, 2), opens="key")
    a.sign("bridge", 23, 17)
    a.person("toad", 21, 12)
    for x, y in ((8, 16), (8, 30), (41, 30), (20, 13), (21, 27), (39, 10)):
        a.thing("Fireflies", x, y)
    for name, x, y in (("cap1", 6, 31), ("cap2", 4, 12), ("cap3", 42, 33)):
        a.thing("Glowcap", x, y, name)
    for x, y in [(x, 34) for x in (18, 19, 20, 21, 22, 23)] + [
        (19.5, 33.1),
        (20.5, 33.1),
        (21.5, 33.1),
        (7, 31),
        (6, 30),
        (6, 32),
        (5, 31),
        (26, 24),
        (27, 25),
        (41, 32),
        (42, 32),
        (41, 33),
        (43, 33),
        (42, 34),
        (16, 15),
        (38, 11),
    ]:
        a.thing("Bramble", x, y)
    for x, y in ((19, 26), (10, 29), (8, 33), (8, 11), (9, 21), (39, 28), (43, 30), (40, 11)):
        a.thing("Slime", x, y)
    a.save("wood.tmx")


def cave(tiles, props):
    a = Area(
        tiles, props, 40, 36, scene="Cave", title="The Singing Cave", music="../sound/cave.ogg", ambient="#ff625ea4"
    )
    rock = Patch(a, True).blobs((2, 23, 14, 33), (3, 8, 16, 20), (20, 15, 36, 30), (22, 2, 35, 10), on=0)
    rock.boxes((6, 30, 9, 36), (7, 18, 10, 25), (28, 8, 29, 17), (26, 3, 34, 5), on=0).trail(
        (14, 13), (18, 15), (21, 20), width=4, on=0
    )
    floor = Patch(a, True).blobs((2, 10, 7, 16), (31, 24, 38, 31), (20, 3, 24, 9), (11, 28, 15, 33), on=0)
    a.paint("Ground", "cave floor", floor)
    a.paint("Moss", "cave moss", Patch(a).blobs((3, 25, 7, 29), (10, 10, 15, 14), (25, 20, 31, 25), (26, 5, 31, 8)))
    a.strew("spores rubble", 0.16, lambda x, y: floor.mask(x, y) == 15)
    a.cliffs("cave wall", rock)
    a.put("crystal", (4, 27), (12, 11), (8, 16), (22, 25), (34, 20), (26, 5), (18, 18))
    a.put("amethyst", (12, 26), (8, 10), (24, 18), (30, 28), (31, 8))
    a.put("stalagmite", (5, 30), (13, 17), (10, 13), (25, 28), (32, 18), (5, 18), (25, 8))
    a.put("rock", (10, 28), (22, 22))
    a.put("stairs", (32, 3.6))
    a.thing("Start", 7, 32, "gate")
    a.thing("Start", 32, 5, "stairs")
    a.thing("Exit", 5, 35, "gate", (6, 1), to="wood.tmx")
    a.thing("Exit", 32, 3.2, "stairs", (1, 1), to="harbour.tmx")
    a.sign("tablet", 26, 17, "tablet")
    a.thing("Gate", 27.5, 14, size=(2, 1), opens="chimes")
    for order, x, y in ((2, 25, 20), (0, 31, 20), (1, 25, 24), (3, 30, 24)):
        a.thing("Chime", x, y, "chime", order=order)
    a.person("wick", 28, 6, follows=True)
    for x, y in ((5, 13), (33, 26), (27, 6), (9, 28)):
        a.thing("Fireflies", x, y)
    for x, y in ((9, 19), (11, 13), (14, 15), (22, 20), (33, 22)):
        a.thing("Bat", x, y)
    a.thing("Slime", 9, 12)
    a.save("cave.tmx")
