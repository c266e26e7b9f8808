"""Writes .aseprite files from Pillow images, so that the samples' art can be opened and repainted in Aseprite.

    import aseprite
    aseprite.save("hero.aseprite", [stand, step1, step2], durations=[400, 100, 100],
                  tags=[aseprite.Tag("idle", 0, 0), aseprite.Tag("run", 1, 2)])
    aseprite.save("coin.aseprite", {"Shadow": shadows, "Coin": coins})  # layers, from the bottom
"""
import struct
import zlib
from pathlib import Path
from typing import NamedTuple

DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"]
LAYER, CEL, TAGS, PALETTE, SLICE = 0x2004, 0x2005, 0x2018, 0x2019, 0x2022


class Tag(NamedTuple):
    """Frames `first` to `last`, counted from 0. A `repeat` of 0 loops; 1 plays once and stops."""
    name: str
    first: int
    last: int
    direction: str = "forward"
    repeat: int = 0


def save(path, layers, durations=100, tags=(), slices=None):
    """Writes an RGBA sprite.

    layers: a list with an image for each frame, or a dict of such lists by layer name. None is an empty cel.
    durations: milliseconds, one for all frames or a list.
    tags: Tags, or tuples of their fields.
    slices: a dict of (x, y, width, height) by name.
    """
    layers = layers if isinstance(layers, dict) else {"Layer 1": layers}
    layers = {name: [image and image.convert("RGBA") for image in images] for name, images in layers.items()}
    images = [image for frames in layers.values() for image in frames if image]
    counts, sizes = {len(frames) for frames in layers.values()}, {image.size for image in images}
    if len(counts) != 1 or len(sizes) != 1:
        raise ValueError(f"{path}: layers need one frame count and one size, not {counts} and {sizes}")
    count, size = counts.pop(), sizes.pop()
    durations = [durations] * count if isinstance(durations, int) else list(durations)
    if len(durations) != count:
        raise ValueError(f"{path}: {len(durations)} durations for {count} frames")
    tags = [Tag(*tag) for tag in tags]
    for tag in tags:
        if not 0 <= tag.first <= tag.last < count:
            raise ValueError(f"{path}: {tag} is outside the {count} frames")

    colors = _colors(images)
    opening = [_palette(colors)] + [_layer(name) for name in layers] + ([_tags(tags)] if tags else [])
    opening += [_slice(name, bounds) for name, bounds in (slices or {}).items()]
    body = b""
    for frame, millis in enumerate(durations):
        cels = [_cel(index, frames[frame]) for index, frames in enumerate(layers.values())]
        chunks = (opening if frame == 0 else []) + [cel for cel in cels if cel]
        data = b"".join(chunks)
        body += struct.pack("<IHHH2xI", 16 + len(data), 0xF1FA, len(chunks), millis, len(chunks)) + data
    header = struct.pack("<IHHHHHIH12xHBBhhHH84x", 128 + len(body), 0xA5E0, count, *size, 32, 1, durations[0],
                         len(colors), 1, 1, 0, 0, 16, 16)
    Path(path).write_bytes(header + body)


def _chunk(kind, data):
    return struct.pack("<IH", 6 + len(data), kind) + data


def _string(text):
    data = text.encode()
    return struct.pack("<H", len(data)) + data


def _colors(images):
    """The colours in use, for the editor's colour bar."""
    used = {color for image in images for _, color in image.getcolors(image.width * image.height) if color[3]}
    return [(0, 0, 0, 0)] + sorted(used)[:255]


def _palette(colors):
    entries = b"".join(struct.pack("<H4B", 0, *color) for color in colors)
    return _chunk(PALETTE, struct.pack("<III8x", len(colors), 0, len(colors) - 1) + entries)


def _layer(name):
    visible_and_editable = 3
    return _chunk(LAYER, struct.pack("<H10xB3x", visible_and_editable, 255) + _string(name))


def _tags(tags):
    entries = b"".join(
        struct.pack("<HHBH10x", tag.first, tag.last, DIRECTIONS.index(tag.direction), tag.repeat) + _string(tag.name)
        for tag in tags)
    return _chunk(TAGS, struct.pack("<H8x", len(tags)) + entries)


def _slice(name, bounds):
    return _chunk(SLICE, struct.pack("<I8x", 1) + _string(name) + struct.pack("<IiiII", 0, *bounds))


def _cel(layer, image):
    box = image and image.getchannel("A").getbbox()
    if not box:
        return None
    kept, compressed = image.crop(box), 2
    start = struct.pack("<HhhBH7xHH", layer, box[0], box[1], 255, compressed, *kept.size)
    return _chunk(CEL, start + zlib.compress(kept.tobytes(), 9))
