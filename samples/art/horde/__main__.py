"""Draws the horde's pictures: python3 samples/art/horde. It needs Pillow. Art.java names the sheet's regions."""

import sys
from pathlib import Path

ART = Path(__file__).resolve().parents[1]
sys.path += [str(ART), str(ART / "adventure")]  # For the adventure's palette and brushes.

import cast
import scenery
import things
from pixels import Pic

OUT = ART.parent / "src/main/resources/horde"


def sheet():
    strips = [(0, 20 * seat, cast.keepers(cloak)) for seat, cloak in enumerate(cast.CLOAKS)]
    strips += [(32 * i, 80, [draw(0), draw(1)]) for i, draw in enumerate(cast.SMALL_FOES)]
    strips += [
        (240, 0, [cast.locked()]),
        (0, 96, [cast.ogre(0), cast.ogre(1)]),
        (64, 96, [cast.king(0), cast.king(1)]),
        (0, 152, things.icons()),
        (0, 168, things.props()),
        (176, 168, things.gems()),
        (200, 168, [things.skull()]),
        (0, 184, [scenery.wall(i) for i in range(4)]),
        (64, 184, [things.beam()]),
    ]
    out = Pic(304, 208)
    for x, y, frames in strips:
        for i, frame in enumerate(frames):
            out.paste(frame, x + i * frame.width, y)
    return out


PICTURES = {"sheet": sheet(), "floor": scenery.floor(), "logo": scenery.logo(),
            "dusk": scenery.hill(scenery.DUSK), "dawn": scenery.hill(scenery.DAWN)}
for name, picture in PICTURES.items():
    picture.image.save(OUT / f"{name}.png", optimize=True)
