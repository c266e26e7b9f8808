"""Lays out a level from left to right and writes it as a Tiled map, choosing the edge tiles and the scenery."""

import random
from xml.sax.saxutils import quoteattr

from pixels import OUT

ROWS, CELL = 32, 16
FLIP = 0x80000000
# Ids in a level's tileset. The first 16 are earth, by the sides that are open: top 1, right 2, bottom 4, left 8.
STEEP, GENTLE_LOW, GENTLE_HIGH, UNDER_SLOPE = 16, 17, 18, 3
PLANK_END, PLANK, TRINKETS, LANDMARKS, HANGING, CORNER, BACK_WALL = 24, 25, 26, 32, 38, 39, 46
BURIED = [22, 23] * 5 + [47, 54, 55]
FIRST_ITEM = 65
COIN, GEM, HEART, LAVA, DEEP_LAVA, SPIKES, SPRING = (FIRST_ITEM + i for i in (0, 4, 8, 12, 16, 17, 18))
HEADER = '<?xml version="1.0" encoding="UTF-8"?>\n'


def write_tileset(name, tiles, height, body):
    (OUT / f"{name}.tsx").write_text(
        f'{HEADER}<tileset version="1.10" name="{name}" tilewidth="16" tileheight="16" tilecount="{tiles}" columns="8">\n'
        f' <image source="{name}.png" width="128" height="{height}"/>\n{body}</tileset>\n')


def write_items():
    body = ""
    for gid, kind, millis in ((COIN, "Coin", 120), (GEM, "Gem", 180), (HEART, "Heart", 180), (LAVA, "Lava", 200),
                              (DEEP_LAVA, "Lava", 0), (SPIKES, "Spikes", 0), (SPRING, "Spring", 0)):
        frames = "".join(f'<frame tileid="{gid - FIRST_ITEM + i}" duration="{millis}"/>' for i in range(4))
        body += f' <tile id="{gid - FIRST_ITEM}" type="{kind}">{f"<animation>{frames}</animation>" if millis else ""}</tile>\n'
    write_tileset("items", 24, 48, body)


def write_terrain(name):
    body = ' <tile id="0" type="Fill"/>\n <tile id="1" type="Surface"/>\n'
    for tile, points in ((STEEP, "0,16 16,0 16,16"), (GENTLE_LOW, "0,16 16,8 16,16"), (GENTLE_HIGH, "0,16 0,8 16,0 16,16")):
        body += f' <tile id="{tile}"><objectgroup><object id="1" x="0" y="0"><polygon points="{points}"/></object></objectgroup></tile>\n'
    write_tileset(name, 64, 128, body + "".join(f' <tile id="{tile}" type="oneWay"/>\n' for tile in (PLANK_END, PLANK)))


class Plan:
    """A cursor on the floor. Things are placed `at` columns ahead of it and `up` rows above the floor, from 1."""

    def __init__(self, name, title, floor):
        self.name, self.title, self.x, self.floor = name, title, 0, floor
        self.earth, self.covered, self.behind, self.shaped, self.items = set(), set(), set(), {}, {}
        self.things, self.hints, self.floors = [], [], []

    def _column(self, top):
        self.earth |= {(self.x, row) for row in range(top, ROWS)}
        self.floors.append(min(top, self.floor))
        self.x += 1

    def flat(self, length):
        for _ in range(length):
            self._column(self.floor)
        return self

    def step(self, up):
        self.floor -= up
        return self

    def slope(self, up, gentle=False):
        pieces = [GENTLE_LOW, GENTLE_HIGH] if gentle else [STEEP]
        for _ in range(abs(up)):
            row = self.floor - (up > 0)
            for piece in pieces if up > 0 else reversed(pieces):
                flip = 0 if up > 0 else FLIP
                self.shaped[self.x, row] = piece + 1 | flip
                self.shaped[self.x, row + 1] = piece + UNDER_SLOPE + 1 | flip
                self._column(row)
            self.floor -= 1 if up > 0 else -1
        return self

    def gap(self, length, lava=False):
        for _ in range(length):
            if lava:
                self.items |= {(self.x, self.floor + 1): LAVA, (self.x, self.floor + 2): DEEP_LAVA}
                self.covered.add((self.x, self.floor + 3))
            self._column(self.floor + 3 if lava else ROWS)
        return self

    def cells(self, at, up, width, height):
        return {(self.x + at + i, self.floor - up - j) for i in range(width) for j in range(height)}

    def block(self, *box):
        self.earth |= self.cells(*box)
        return self

    def back_wall(self, *box):
        self.behind |= self.cells(*box)
        return self

    def planks(self, at, up, width):
        for i in range(width):
            tile = PLANK_END + 1 if i == 0 else PLANK_END + 1 | FLIP if i == width - 1 else PLANK + 1
            self.shaped[self.x + at + i, self.floor - up] = tile
        return self

    def put(self, item, at, up=1, count=1):
        self.items |= {(self.x + at + i, self.floor - up): item for i in range(count)}
        return self

    def arc(self, at, width, up=3):
        """Coins along the path of a jump."""
        for i in range(width):
            self.put(COIN, at + i, up + (0 < i < width - 1))
        return self

    def thing(self, kind, at, up=1, name=""):
        self.things.append((kind, name, (self.x + at) * CELL, (self.floor - up) * CELL, CELL, CELL, {}))
        return self

    def sign(self, at, text):
        return self.thing("Sign", at, name=text)

    def machine(self, kind, at, up, width, height, **properties):
        self.things.append((kind, "", (self.x + at) * CELL, (self.floor - up) * CELL, width * CELL, int(height * CELL), properties))
        return self

    def hint(self, kind, at, up, width, height):
        self.hints.append((kind, "", (self.x + at) * CELL, (self.floor - up) * CELL, width * CELL, height * CELL, {}))
        return self

    def roof(self):
        """Closes the level in, well clear of everything in it."""
        tops = list(self.floors)
        for x, y in [*self.items, *self.shaped]:
            tops[x] = min(tops[x], y + 4)
        rng, start = random.Random(3), 0
        while start < self.x:
            end = min(self.x, start + rng.randint(2, 7))
            depth = min(tops[max(0, start - 3):end + 3]) - rng.choice((7, 7, 8, 8, 9))
            self.earth |= {(x, row) for x in range(start, end) for row in range(max(1, depth))}
            start = end
        return self

    def _is_earth(self, x, y):
        return (min(max(x, 0), self.x - 1), min(max(y, 0), ROWS - 1)) in self.earth

    def _ground(self, rng):
        tiles = {}
        for x, y in sorted(self.earth):
            mask = sum(bit for bit, dx, dy in ((1, 0, -1), (2, 1, 0), (4, 0, 1), (8, -1, 0)) if not self._is_earth(x + dx, y + dy))
            if (x, y) in self.covered:
                mask &= ~1
            nook = [side for side in (-1, 1) if not self._is_earth(x + side, y - 1) and (x + side, y) not in self.covered]
            if not mask and nook and (x, y) not in self.covered:
                tiles[x, y] = 1 + CORNER | (FLIP if nook == [1] else 0)
            else:
                tiles[x, y] = 1 + (mask or (rng.choice(BURIED) if rng.random() < 0.14 else 0))
        return tiles | self.shaped

    def _scenery(self, ground, rng):
        busy = {(x // CELL + i, y // CELL) for _, _, x, y, width, _, _ in self.things for i in range(-1, width // CELL + 1)}
        busy |= {(x + side, y) for (x, y), item in self.items.items() if item in (SPIKES, SPRING) for side in (-2, -1, 1, 2)}
        tiles = dict.fromkeys(self.behind, 1 + BACK_WALL)

        def is_free(x, y):
            return (x, y) not in ground and (x, y) not in tiles and (x, y) not in busy and self.items.get((x, y), COIN) == COIN

        last = -9
        for (x, y), tile in sorted(ground.items()):
            room = [(x + i, y - 4 + j) for j in range(4) for i in range(3)]
            if x > last + 6 and all(ground.get((x + i, y)) == 2 for i in range(3)) and all(is_free(*at) for at in room) and rng.random() < 0.6:
                last = x
                first = 1 + LANDMARKS + rng.choice((0, 0, 3))
                tiles |= {at: first + i % 3 + i // 3 * 8 for i, at in enumerate(room)}
            elif tile == 2 and is_free(x, y - 1) and rng.random() < 0.45:
                tiles[x, y - 1] = 1 + TRINKETS + rng.choice((0, 0, 1, 1, 2, 3, 4, 5))
            elif tile == 5 and self.name == "cavern" and is_free(x, y + 1) and rng.random() < 0.4:
                tiles[x, y + 1] = 1 + HANGING
        return tiles

    def write(self):
        rng, ids = random.Random(1), iter(range(1, 10_000))
        horizon = ROWS * CELL - 216

        def picture(part, across, down):
            return (f'  <imagelayer id="{next(ids)}" name="{part.title()}" offsety="{horizon}" parallaxx="{across}" parallaxy="{down}" repeatx="1">\n'
                    f'   <image source="{self.name}-{part}.png" width="384" height="216"/>\n  </imagelayer>\n')

        def layer(name, tiles, extra=""):
            rows = ",\n".join(",".join(str(tiles.get((x, y), 0)) for x in range(self.x)) for y in range(ROWS))
            return f' <layer id="{next(ids)}" name="{name}" width="{self.x}" height="{ROWS}"{extra}>\n  <data encoding="csv">\n{rows}\n</data>\n </layer>\n'

        def objects(name, entries, extra=""):
            text = f' <objectgroup id="{next(ids)}" name="{name}"{extra}>\n'
            for kind, label, x, y, width, height, properties in entries:
                values = "".join(f'<property name="{key}" type="{type(value).__name__}" value="{str(value).lower()}"/>' for key, value in properties.items())
                text += f'  <object id="{next(ids)}"{f" name={quoteattr(label)}" if label else ""} type="{kind}" x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
                text += f"><properties>{values}</properties></object>\n" if values else "/>\n"
            return text + " </objectgroup>\n"

        ground, down = self._ground(rng), 0 if self.name == "cavern" else 1
        tint = "" if self.name == "meadow" else ' tintcolor="#a8a0cc"'  # Dimmed, so that nothing in it looks solid.
        body = (f' <group id="{next(ids)}" name="Backdrop">\n' + picture("sky", 0.03, 0) + picture("far", 0.1, 0.03 * down)
                + picture("middle", 0.25, 0.08 * down) + picture("near", 0.5, 0.15 * down) + " </group>\n"
                + layer("Scenery", self._scenery(ground, rng), tint) + layer("Ground", ground) + layer("Items", self.items)
                + objects("Things", self.things) + objects("Hints", self.hints, ' color="#ff00ff" visible="0"'))
        free = next(ids)
        (OUT / f"{self.name}.tmx").write_text(
            f'{HEADER}<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{self.x}" height="{ROWS}" '
            f'tilewidth="16" tileheight="16" infinite="0" parallaxoriginx="0" parallaxoriginy="{horizon + 108}" nextlayerid="{free}" nextobjectid="{free}">\n'
            f' <properties><property name="title" value="{self.title}"/></properties>\n'
            f' <tileset firstgid="1" source="{self.name}.tsx"/>\n <tileset firstgid="{FIRST_ITEM}" source="items.tsx"/>\n{body}</map>\n')
        write_terrain(self.name)
