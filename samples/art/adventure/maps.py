"""Lays out the three maps, and writes them and their tilesets as Tiled saves them."""

import copy
import itertools
import random
import xml.etree.ElementTree as Xml

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from pixels import OUT, speck
from terrain import COLUMNS, CORNERS, TILE

FIRST_PROP = 1001


def node(parent, tag, **attributes):
    return Xml.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def properties(parent, values):
    group = values and node(parent, "properties")
    for name, value in values.items():
        kind = {bool: "bool", int: "int"}.get(type(value)) or (
            "color" if "#" in value else "file" if "." in value else None
        )
        node(
            group,
            "property",
            name=name,
            **({"type": kind} if kind else {}),
            value=str(value).lower() if kind else value,
        )


def write(root, name):
    Xml.indent(root, " ")
    (OUT / "maps" / name).write_bytes(Xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def describe(tile, shapes, frames):
    if shapes:
        group = node(tile, "objectgroup", draworder="index")
        for number, (x, y, width, height) in enumerate(shapes, 1):
            node(group, "object", id=number, x=x, y=y, width=width, height=height)
    if frames:
        animation = node(tile, "animation")
        for frame, millis in frames:
            node(animation, "frame", tileid=frame, duration=millis)


def write_terrain(tiles):
    sheet = tiles.sheet()
    sheet.save("maps/terrain.png")
    root = Xml.Element(
        "tileset",
        version="1.8",
        name="terrain",
        tilewidth=str(TILE),
        tileheight=str(TILE),
        tilecount=str(COLUMNS * sheet.height // TILE),
        columns=str(COLUMNS),
    )
    node(root, "image", source="terrain.png", width=sheet.width, height=sheet.height)
    for tile, shapes in tiles.shapes.items():
        if shapes or tile in tiles.animations:
            describe(node(root, "tile", id=tile), shapes, tiles.animations.get(tile))
    sets = node(root, "wangsets")
    for name in tiles.corner_sets:  # These drive Tiled's terrain brush.
        brush = node(sets, "wangset", name=name, type="corner", tile=tiles.ids[name, 15][0])
        node(brush, "wangcolor", name=name, color="#67ad52", tile=-1, probability=1)
        wet = (name, 0) in tiles.ids
        if wet:
            node(brush, "wangcolor", name="water", color="#3280bd", tile=-1, probability=1)
        for mask in range(16):
            for tile in tiles.ids.get((name, mask), []):
                clockwise = [1 if mask >> bit & 1 else 2 * wet for bit in (1, 3, 2, 0)]
                node(brush, "wangtile", tileid=tile, wangid=",".join(f"0,{corner}" for corner in clockwise))
    write(root, "terrain.tsx")


def write_props(props):
    """Returns each prop's global id and picture."""
    pictures = [frame for prop in props.values() for frame in prop.frames]
    root = Xml.Element(
        "tileset",
        version="1.8",
        name="props",
        tilewidth=str(max(p.width for p in pictures)),
        tileheight=str(max(p.height for p in pictures)),
        tilecount=str(len(pictures)),
        columns="0",
        objectalignment="bottom",
    )
    node(root, "grid", orientation="orthogonal", width=1, height=1)
    placed = {}
    for name, prop in props.items():
        first = pictures.index(prop.frames[0])
        placed[name] = FIRST_PROP + first, prop.frames[0]
        for n, frame in enumerate(prop.frames):
            file, tile = f"props/{name}{n + 1 if n else ''}.png", node(root, "tile", id=first + n, type=f"{name} prop")
            frame.save("maps/" + file)
            if prop.light and n == 0:
                properties(tile, {"light": prop.light[0], "lightColor": "#ff" + prop.light[1]})
            node(tile, "image", width=frame.width, height=frame.height, source=file)
            if n == 0:
                w, h = prop.solid or (0, 0)
                frames = [(first + k, prop.millis) for k in range(len(prop.frames))]
                describe(
                    tile, prop.solid and [((frame.width - w) // 2, frame.height - h, w, h - 2)], frames[1:] and frames
                )
    write(root, "props.tsx")
    return placed


class Patch:
    """The corners that a terrain covers, painted in cells."""

    def __init__(self, area, full=False):
        self.image = Image.new("L", (area.width + 1, area.height + 1), full)
        self.pen = ImageDraw.Draw(self.image)

    def blobs(self, *boxes, on=1):
        for box in boxes:
            self.pen.ellipse(box, on)
        return self

    def boxes(self, *boxes, on=1):
        for box in boxes:
            self.pen.rectangle(box, on)
        return self

    def trail(self, *points, width=2, on=1):
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            steps = max(abs(x1 - x0), abs(y1 - y0))
            for n in range(steps + 1):
                x, y = round(x0 + (x1 - x0) * n / steps), round(y0 + (y1 - y0) * n / steps)
                self.boxes((x, y, x + width - 1, y + width - 1), on=on)
        return self

    def changed(self, image):
        patch = copy.copy(self)
        patch.image, patch.pen = image, ImageDraw.Draw(image)
        return patch

    def shrunk(self):
        return self.changed(self.image.filter(ImageFilter.MinFilter(3)))

    def grown(self):
        return self.changed(self.image.filter(ImageFilter.MaxFilter(3)))

    def without(self, other):
        return self.changed(ImageChops.subtract(self.image, other.image))

    def mask(self, x, y):
        return sum(bool(self.image.getpixel((x + dx, max(0, y + dy)))) << bit for bit, (dx, dy) in enumerate(CORNERS))


class Area:
    """A map being laid out. A place is a cell, and what is put there stands on the middle of its bottom edge."""

    def __init__(self, tiles, props, width, height, **settings):
        self.tiles, self.props, self.width, self.height, self.settings = tiles, props, width, height, settings
        self.cells = [(x, y) for y in range(height) for x in range(width)]
        self.layers, self.scenery, self.trees, self.things, self.dice = {}, [], [], [], random.Random(width)

    def set(self, layer, x, y, key):
        choices = self.tiles.ids.get(key)
        self.layers.setdefault(layer, {})[x, y] = 1 + choices[int(speck(x, y, layer) * len(choices))] if choices else 0

    def paint(self, layer, terrain, patch, drop=0):
        for x, y in self.cells:
            self.set(layer, x, y, (terrain, patch.mask(x, y - drop)))

    def cliffs(self, terrain, patch):
        self.paint("Cliff feet", terrain + " foot", patch, drop=1)
        self.paint("Cliffs", terrain, patch)

    def deck(self, left, top, right, bottom):
        for x in range(left, right + 1):
            for y in range(top, bottom + 1):
                self.set("Ground", x, y, {left: "planks left", right: "planks right"}.get(x, "planks"))
                for layer in self.layers.keys() - {"Ground"}:
                    self.set(layer, x, y, None)
            self.set("Details", x, bottom + 1, "piles")

    def strew(self, keys, share, where):
        for x, y in self.cells:
            if where(x, y) and self.dice.random() < share:
                self.set("Details", x, y, self.dice.choice(keys.split()))

    def put(self, name, *places):
        self.scenery += [(name, round((x + 0.5) * TILE), round((y + 1) * TILE)) for x, y in places]

    def forest(self, names, where):
        """Plants trees that are only for show: the ground under them must be solid."""
        for x, y in self.cells + [(x, self.height) for x in range(self.width)]:
            if y % 2 == 0 and x % 2 == y // 2 % 2 and where(x, min(y, self.height - 1)):
                self.trees.append(
                    (
                        self.dice.choice(names.split()),
                        x * TILE + self.dice.randint(4, 12),
                        y * TILE + self.dice.randint(8, 17),
                    )
                )

    def person(self, name, x, y, **values):
        self.thing("Person", x, y, name, look=f"../cast/{name}.aseprite", sheet=f"../talk/{name}.csv", **values)

    def sign(self, line, x, y, prop="sign"):
        self.put(prop, (x, y))
        self.thing("Sign", x, y, sheet="../talk/signs.csv", line=line)

    def thing(self, kind, x, y, name="", size=None, **values):
        self.things.append((kind, name, x, y, size, values))

    def save(self, file):
        root = Xml.Element(
            "map",
            version="1.8",
            orientation="orthogonal",
            renderorder="right-down",
            width=str(self.width),
            height=str(self.height),
            tilewidth=str(TILE),
            tileheight=str(TILE),
            infinite="0",
        )
        properties(root, self.settings)
        node(root, "tileset", firstgid=1, source="terrain.tsx")
        node(root, "tileset", firstgid=FIRST_PROP, source="props.tsx")
        layer_ids, object_ids = itertools.count(1), itertools.count(1)
        for name, cells in self.layers.items():
            rows = (",".join(str(cells.get((x, y), 0)) for x in range(self.width)) for y in range(self.height))
            layer = node(root, "layer", id=next(layer_ids), name=name, width=self.width, height=self.height)
            node(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        scenery = node(root, "group", id=next(layer_ids), name="Scenery")
        for title, settings, placed in (("Forest", {"solid": False}, self.trees), ("Props", {}, self.scenery)):
            group = node(scenery, "objectgroup", id=next(layer_ids), name=title)
            properties(group, settings)
            for name, x, y in placed:
                gid, picture = self.props[name]
                node(
                    group, "object", id=next(object_ids), gid=gid, x=x, y=y, width=picture.width, height=picture.height
                )
        group = node(root, "objectgroup", id=next(layer_ids), name="Things")
        for kind, name, x, y, size, values in self.things:
            place = (
                dict(x=x * TILE, y=y * TILE, width=size[0] * TILE, height=size[1] * TILE)
                if size
                else dict(x=(x + 0.5) * TILE, y=(y + 0.5) * TILE)
            )
            thing = node(
                group, "object", id=next(object_ids), name=name, type=kind, **{k: round(v) for k, v in place.items()}
            )
            properties(thing, values)
            if not size:
                node(thing, "point")
        root.set("nextlayerid", str(next(layer_ids)))
        root.set("nextobjectid", str(next(object_ids)))
        write(root, file)
