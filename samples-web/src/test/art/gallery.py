"""Draws GalleryProbe's pictures. It needs Pillow."""
from pathlib import Path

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


pictures()
