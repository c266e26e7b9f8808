package dev.tickwork.assets;

import dev.tickwork.assets.internal.draw.LayerStyle;
import dev.tickwork.assets.internal.draw.TileArt;
import dev.tickwork.assets.internal.tiled.Area;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.assets.internal.tiled.Picture;
import dev.tickwork.core.Camera;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import org.jspecify.annotations.Nullable;

/** Draws layers. It visits only the cells that the camera sees, and makes no garbage. */
final class MapPainter {
    /** Parallax moves in these fractions of a pixel, which add to a tile's place exactly and so open no seams. */
    private static final float PARALLAX_STEPS = 32;

    private enum Mode {
        PLAIN,
        SORTED,
        STILL
    }

    private MapPainter() {}

    static long millis(Canvas canvas) {
        return canvas.tick() * 1000 / canvas.view().ticksPerSecond();
    }

    static void drawAll(Canvas canvas, MapData map, @Nullable LiveMap live) {
        drawBackground(canvas, map);
        drawRange(canvas, map, 0, map.layers.size(), null, live, Mode.PLAIN);
    }

    static void drawStill(Canvas canvas, MapData map) {
        drawRange(canvas, map, 0, map.layers.size(), null, null, Mode.STILL);
    }

    static void drawAround(Canvas canvas, MapLayer middle, @Nullable LiveMap live) {
        MapData map = middle.data;
        drawBackground(canvas, map);
        drawRange(canvas.layer(-1), map, 0, middle.identity.index(), null, live, Mode.PLAIN);
        drawRange(canvas.layer(1), map, middle.end, map.layers.size(), null, live, Mode.PLAIN);
        drawRange(canvas.layer(0), map, middle.identity.index(), middle.end, null, live, Mode.SORTED);
    }

    static void drawLayer(Canvas canvas, MapLayer layer, @Nullable LiveMap live, boolean sorted) {
        drawRange(
                canvas, layer.data, layer.identity.index(), layer.end, layer, live, sorted ? Mode.SORTED : Mode.PLAIN);
    }

    private static void drawBackground(Canvas canvas, MapData map) {
        if (map.background >>> 24 != 0) canvas.clear(map.background & 0xFFFFFF);
    }

    /** Draws the layers from {@code first} up to {@code end}, counting {@code forced} and its groups as visible. */
    private static void drawRange(
            Canvas canvas,
            MapData map,
            int first,
            int end,
            @Nullable MapLayer forced,
            @Nullable LiveMap live,
            Mode mode) {
        for (int i = first; i < end; i++) {
            MapLayer layer = map.layers.get(i);
            if (layer.style.opacity() == 0 || !isShown(layer, forced, live)) continue;
            Camera camera = canvas.camera();
            float centreX = camera.left() + camera.width() / 2 - map.parallaxOriginX;
            float centreY = camera.top() + camera.height() / 2 - map.parallaxOriginY;
            float shiftX = mode == Mode.STILL ? 0 : parallax(layer.style.parallaxX(), centreX);
            float shiftY = mode == Mode.STILL ? 0 : parallax(layer.style.parallaxY(), centreY);
            if (layer.kind() == MapLayer.Kind.TILES) {
                drawTiles(canvas, layer, layer.offsetX() + shiftX, layer.offsetY() + shiftY, live, mode);
            } else if (layer.backdrop != null) {
                drawImage(canvas, layer.backdrop, layer.style, layer.offsetX() + shiftX, layer.offsetY() + shiftY);
            } else if (layer.objectPainter != null && mode != Mode.STILL) {
                layer.objectPainter.draw(canvas, layer.style, shiftX, shiftY, live, mode == Mode.SORTED);
            }
        }
    }

    private static boolean isShown(MapLayer layer, @Nullable MapLayer forced, @Nullable LiveMap live) {
        for (MapLayer at = layer; at != null && at != forced; at = at.group()) {
            if (!(live == null ? at.isVisible() : live.isVisible(at))) return false;
        }
        return true;
    }

    private static float parallax(float factor, float viewCentre) {
        return (float) Math.rint((1 - factor) * viewCentre * PARALLAX_STEPS) / PARALLAX_STEPS;
    }

    private static void drawTiles(
            Canvas canvas, MapLayer layer, float originX, float originY, @Nullable LiveMap live, Mode mode) {
        MapData map = layer.data;
        Lattice lattice = map.lattice;
        Area points = layer.points;
        LiveMap edits = live != null && live.hasEdits(layer) ? live : null;
        float overhang = 1 + (edits == null ? layer.overhang : map.overhang); // 1 for rounding
        Camera camera = canvas.camera();
        float left = camera.left() - originX;
        float top = camera.top() - originY;
        float right = left + camera.width();
        float bottom = top + camera.height();
        int firstX = Math.max(points.left(), Lattice.floor((left - overhang - lattice.boxWidth) / lattice.stepX));
        int firstY = Math.max(points.top(), Lattice.floor((top - overhang - lattice.boxHeight) / lattice.stepY));
        int lastX = Math.min(points.right() - 1, Lattice.floor((right + overhang) / lattice.stepX));
        int lastY = Math.min(points.bottom() - 1, Lattice.floor((bottom + overhang) / lattice.stepY));
        long millis = mode == Mode.STILL ? 0 : millis(canvas);
        for (int down = firstY; down <= lastY; down++) {
            int y = map.drawsUpward ? firstY + lastY - down : down;
            for (int across = firstX; across <= lastX; across++) {
                int x = map.drawsLeftward ? firstX + lastX - across : across;
                if (!lattice.isCell(x, y)) continue;
                int column = lattice.column(x, y);
                int row = lattice.row(x, y);
                int gid = edits == null ? layer.cells.get(column, row) : edits.gid(layer, column, row);
                Tile tile = map.tiles.get(gid);
                if (tile == null) continue;
                TileArt art = tile.art;
                float centreX = lattice.drawnX(x) + art.centreX(gid, lattice);
                float centreY = lattice.drawnY(y) + art.centreY(gid, lattice);
                float extentX = art.extentX(gid, lattice);
                float extentY = art.extentY(gid, lattice);
                if (centreX + extentX < left || centreX - extentX > right) continue;
                if (centreY + extentY < top || centreY - extentY > bottom) continue;
                float width = art.width();
                float height = art.height();
                Drawing.OfSprite drawn = canvas.sprite(
                                tile.spriteAt(millis), centreX - width / 2 + originX, centreY - height / 2 + originY)
                        .size(width, height);
                layer.style.apply(drawn);
                if ((gid & ~Gid.TILE) != 0) {
                    drawn.flipX(TileArt.flipsX(gid, lattice))
                            .flipY(TileArt.flipsY(gid, lattice))
                            .rotation((float) Math.toRadians(TileArt.degrees(gid, lattice)));
                }
                if (mode == Mode.SORTED) drawn.depth(originY + y * lattice.stepY + lattice.boxHeight);
            }
        }
    }

    private static void drawImage(Canvas canvas, MapLayer.Backdrop backdrop, LayerStyle style, float x, float y) {
        Picture picture = backdrop.picture();
        Camera camera = canvas.camera();
        int firstX = Lattice.floor((camera.left() - x) / picture.width());
        int firstY = Lattice.floor((camera.top() - y) / picture.height());
        int lastX = Lattice.floor((camera.left() + camera.width() - x) / picture.width());
        int lastY = Lattice.floor((camera.top() + camera.height() - y) / picture.height());
        if (!backdrop.repeatsX()) {
            firstX = Math.max(0, firstX);
            lastX = Math.min(0, lastX);
        }
        if (!backdrop.repeatsY()) {
            firstY = Math.max(0, firstY);
            lastY = Math.min(0, lastY);
        }
        for (int down = firstY; down <= lastY; down++) {
            for (int across = firstX; across <= lastX; across++) {
                float left = x + (float) across * picture.width();
                style.apply(canvas.sprite(picture.image().whole(), left, y + (float) down * picture.height()));
            }
        }
    }
}
