"""Draws the adventure's art and writes its maps: python3 samples/art/adventure. It overwrites edits made in Tiled."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))  # For aseprite.py.

import maps
import people
import places
import portraits
import props
import terrain
import things

people.heroes()
people.folk()
portraits.portraits()
things.things()
things.effects()
things.logo()
tiles = terrain.tileset()
maps.write_terrain(tiles)
scenery = maps.write_props(props.everything())
for place in (places.harbour, places.wood, places.cave):
    place(tiles, scenery)
