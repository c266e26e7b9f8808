package dev.tickwork.samples.frozen;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.assets.LiveMap;
import dev.tickwork.assets.MapLayer;
import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.Slice;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Animation;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Sprite;
import java.util.List;

/** The assets and small values that {@link Museum} only holds. */
final class Exhibits {
    private static final TileMap HALL = TileMap.of("museum/hall.tmx");
    private static final Sprite TILE = Image.of("museum/tiles.png").region(0, 0, 12, 12);

    final LiveMap hall = HALL.live();
    final List<Object> things = List.of(
            TILE,
            Animation.strip(TILE, 3, 6).pingPong(),
            Font.BUILT_IN,
            Sound.of("museum/bell.wav"),
            Drawing.Shader.of("museum/glass.frag"),
            Aseprite.of("museum/heart.aseprite"),
            new Slice(new Slice.Area(0, 0, 9, 9), new Slice.Area(3, 3, 3, 3), 4, 8),
            HALL.layer("Walls"),
            HALL.object("door"),
            HALL.tile("tiles", 2),
            HALL.orientation(),
            MapLayer.Kind.TILES,
            MapObject.Shape.RECTANGLE);

    Exhibits() {
        hall.set(HALL.layer("Walls"), 1, 0, HALL.tile("tiles", 4));
        hall.setVisible(HALL.object("door"), false);
    }
}
