"""The platformer's palette, and helpers for stencils. Run sprites.py, scenery.py and levels.py to write its files."""

from pathlib import Path

from PIL import Image

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/platformer"
INK = "#1d1530"

PALETTE = {
    "k": INK, "v": "#2a2145", "w": "#fff6e0", "e": "#8ff8f0",
    "L": "#e4ebf7", "S": "#aab4d4", "s": "#727aa3", "z": "#484a70",  # steel
    "Y": "#fff3a8", "y": "#ffd552", "o": "#e0962f", "n": "#9a5530",  # brass
    "P": "#ff9f8a", "R": "#f0524f", "r": "#a82c4e",
    "J": "#c3f07a", "G": "#6fd05a", "g": "#338a52",
    "A": "#a5e0ff", "B": "#4aa8f0", "b": "#3560b8",
    "M": "#efb8ff", "U": "#c77df0", "u": "#7a48b0",
    "T": "#f2c48c", "t": "#c48850", "m": "#6b3f36",  # wood
}


def blank(width, height):
    return Image.new("RGBA", (width, height))


def stencil(text, **swaps):
    """Turns rows of palette letters into a picture. A dot is clear, and `swaps` puts one letter for another."""
    rows = text.split()
    image = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                image.paste(PALETTE[swaps.get(letter, letter)], (x, y, x + 1, y + 1))
    return image


def compose(width, height, *parts):
    """Stacks (picture, x, y) parts, the last on top."""
    image = blank(width, height)
    for part, x, y in parts:
        image.paste(part, (x, y), part)
    return image


def outlined(image, color=INK):
    shadow = blank(*image.size)
    for offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        shadow.paste(color, offset, image)
    shadow.alpha_composite(image)
    return shadow


def cell(image, size=16, floor=False):
    """Centres a picture in a square, or stands it on the square's floor, and outlines it."""
    y = size - image.height if floor else (size - image.height) // 2
    return outlined(compose(size, size, (image, (size - image.width) // 2, y)))


def sheet(tiles, columns=8):
    return compose(16 * columns, 16 * -(-len(tiles) // columns),
                   *((tile, 16 * (i % columns), 16 * (i // columns)) for i, tile in enumerate(tiles)))
