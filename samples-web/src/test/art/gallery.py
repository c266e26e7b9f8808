"""Draws GalleryProbe's pictures and its font. It needs Pillow and fontTools."""
from pathlib import Path

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageCms, PngImagePlugin

OUT = Path(__file__).parent.parent / "resources/probes/gallery"


def picture(mode: str, width: int, height: int, colour) -> Image.Image:
    image = Image.new(mode, (width, height))
    image.putdata([colour(x, y) for y in range(height) for x in range(width)])
    return image


def pictures() -> None:
    # A browser would brighten this by its gamma, and round its faint corner.
    gamma = PngImagePlugin.PngInfo()
    gamma.add(b"gAMA", (100_000).to_bytes(4, "big"))
    tile = picture("RGBA", 16, 16, lambda x, y: (x * 16, y * 16, 220 * (x < 4 or y < 2), min(255, (30 - x - y) * 14)))
    tile.save(OUT / "tile.png", pnginfo=gamma)
    tile.quantize(16).save(OUT / "indexed.png", bits=4)
    picture("L", 1100, 300, lambda x, y: (x // 100 + y // 100) % 2 * 160 + 40).save(OUT / "large.png")

    exif = Image.Exif()
    exif[0x0112] = 6
    # With red and blue exchanged, a decoder that heeds the profile cannot pass.
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"?XYZ", 1).replace(b"bXYZ", b"rXYZ", 1).replace(b"?XYZ", b"bXYZ", 1)
    photo = picture("RGB", 32, 24, lambda x, y: (x * 8, y * 10, 60))
    photo.save(OUT / "turned.jpg", exif=exif, icc_profile=profile, quality=92)


def font() -> None:
    def glyph(*contours, parts=()):
        pen = TTGlyphPen(glyphs)
        for contour in contours:
            contour(pen)
            pen.closePath()
        for name, transform in parts:
            pen.addComponent(name, transform)
        return pen.glyph()

    def ring(*corners):
        return lambda pen: pen.qCurveTo(*corners, None)

    def polygon(first, *rest):
        return lambda pen: [pen.moveTo(first), *map(pen.lineTo, rest)]

    glyphs = {}
    glyphs[".notdef"] = glyph(polygon((100, 0), (100, 300), (500, 300), (500, 0)))
    glyphs["O"] = glyph(
        ring((40, 0), (40, 700), (660, 700), (660, 0)), ring((170, 120), (530, 120), (530, 580), (170, 580)))
    glyphs["A"] = glyph(polygon((0, 0), (350, 700), (700, 0), (560, 0), (350, 430), (140, 0)))
    glyphs["V"] = glyph(parts=[("A", (-1, 0, 0, -1, 700, 700))])
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(name): name for name in "OAV"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (720, builder.font["glyf"][name].xMin) for name in glyphs})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    addOpenTypeFeaturesFromString(builder.font, "feature kern { pos A V -260; pos [V] [A O] -200; } kern;")
    builder.save(OUT / "shapes.ttf")


pictures()
font()
