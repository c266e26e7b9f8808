#!/usr/bin/env python3
"""Prints the blank font of text-rules.js in Base64. It needs the Python package fonttools.

The font gives every character one empty glyph, which is 32 ems wide.
"""

import base64
import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

EM = 64
NAMES = [".notdef", "blank"]

font = FontBuilder(EM)
font.setupGlyphOrder(NAMES)
font.setupCharacterMap({0x20: "blank"})
pen = TTGlyphPen(None)  # Browsers refuse a font that has no outline at all.
pen.moveTo((0, 0))
pen.lineTo((0, 1))
pen.lineTo((1, 0))
pen.closePath()
font.setupGlyf({".notdef": pen.glyph(), "blank": TTGlyphPen(None).glyph()})
font.setupHorizontalMetrics({name: (32 * EM, 0) for name in NAMES})
font.setupHorizontalHeader(ascent=EM, descent=0)
font.setupNameTable({"familyName": "Blank", "styleName": "Regular"}, mac=False)
font.setupOS2()
font.setupPost(keepGlyphNames=False)
everything = CmapSubtable.newSubtable(13)
everything.platformID, everything.platEncID, everything.language = 3, 10, 0
everything.cmap = {code: "blank" for code in range(0x110000) if not 0xD800 <= code <= 0xDFFF}
font.font["cmap"].tables = [everything]
font.updateHead(created=3_850_000_000, modified=3_850_000_000)  # Fixed, so that the output repeats.
font.font.recalcTimestamp = False
file = io.BytesIO()
font.save(file)
print(base64.b64encode(file.getvalue()).decode())
