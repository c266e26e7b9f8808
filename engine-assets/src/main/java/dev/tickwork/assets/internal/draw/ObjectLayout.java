package dev.tickwork.assets.internal.draw;

import static dev.tickwork.assets.internal.tiled.TiledFiles.pixels;

import dev.tickwork.assets.MapObject.Shape;
import dev.tickwork.assets.Tile;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.assets.internal.tiled.Outlines;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where an object lies in the world and how it looks. */
public final class ObjectLayout {
    /** A text object's text. The colour is 0xAARRGGBB, and the alignments are shares of its box. */
    public record Label(String text, float size, int color, boolean wraps, float alignX, float alignY) {}

    /** How an object layer's or a tile's coordinates become pixels: projected, then moved. */
    public record Space(Lattice lattice, float offsetX, float offsetY) {}

    /** A tile object's tile and picture. The alignments say where in the picture its position is, as shares. */
    public record TileLook(Tile tile, TileArt art, float alignX, float alignY) {}

    public final Shape shape;
    public final @Nullable Tile tile;
    public final int gid;
    public final @Nullable Label label;
    public final boolean visible;
    public final float opacity;
    public final float degrees;

    /** The point that Tiled calls its position, about which it turns. */
    public final float pivotX;

    public final float pivotY;

    /** World x, y pairs. */
    public final float[] outline;

    // The box in which a tile's picture or a text is drawn, from the pivot and before turning.
    public float left;
    public float top;
    public float width;
    public float height;

    /** Reads an object whose members {@code get} gives, from the object itself or from its template. */
    public ObjectLayout(Function<String, Json> get, Shape shape, @Nullable TileLook look, int gid, Space space) {
        this.shape = shape;
        tile = look == null ? null : look.tile;
        this.gid = gid;
        label = shape == Shape.TEXT ? label(get.apply("text")) : null;
        visible = get.apply("visible").bool(true);
        opacity = TiledFiles.opacity(get.apply("opacity"));
        degrees = (float) (get.apply("rotation").number(0) % 360);
        float x = pixels(get.apply("x"));
        float y = pixels(get.apply("y"));
        pivotX = space.lattice.objectX(x, y) + space.offsetX;
        pivotY = space.lattice.objectY(x, y) + space.offsetY;
        width = pixels(get.apply("width"));
        height = pixels(get.apply("height"));
        outline = look != null ? placeTile(look) : outline(get);
        // Tiles and text stand upright on an isometric map. Shapes lie on its ground.
        if (tile == null && label == null) project(outline, space.lattice);
        Outlines.rotate(outline, degrees, 0, 0);
        Outlines.scaleAndMove(outline, 1, 1, pivotX, pivotY);
    }

    private float[] outline(Function<String, Json> get) {
        float radius = Math.min(width, height) / 2;
        return switch (shape) {
            case POINT -> new float[2];
            case POLYGON -> points(get.apply("polygon").elements());
            case POLYLINE -> points(get.apply("polyline").elements());
            case ELLIPSE -> Outlines.rounded(width, height, width / 2, height / 2);
            case CAPSULE -> Outlines.rounded(width, height, radius, radius);
            default -> Outlines.box(0, 0, width, height);
        };
    }

    private static float[] points(List<Json> points) {
        float[] pairs = new float[2 * Math.max(1, points.size())];
        for (int i = 0; i < points.size(); i++) {
            pairs[2 * i] = pixels(points.get(i).get("x"));
            pairs[2 * i + 1] = pixels(points.get(i).get("y"));
        }
        return pairs;
    }

    private static void project(float[] points, Lattice lattice) {
        for (int i = 0; i < points.length; i += 2) {
            float x = points[i];
            points[i] = lattice.objectX(x, points[i + 1]) - lattice.objectX(0, 0);
            points[i + 1] = lattice.objectY(x, points[i + 1]);
        }
    }

    private float[] placeTile(TileLook placed) {
        TileArt art = placed.art;
        float slotWidth = width > 0 ? width : (float) art.sprite().width();
        float slotHeight = height > 0 ? height : (float) art.sprite().height();
        float scaleX = art.scaleX(slotWidth, slotHeight);
        float scaleY = art.scaleY(slotWidth, slotHeight);
        float slotLeft = art.offsetX() * scaleX - placed.alignX() * slotWidth;
        float slotTop = art.offsetY() * scaleY - placed.alignY() * slotHeight;
        width = art.keepsAspect() ? art.sprite().width() * scaleX : slotWidth;
        height = art.keepsAspect() ? art.sprite().height() * scaleY : slotHeight;
        left = slotLeft + (slotWidth - width) / 2;
        top = slotTop + (slotHeight - height) / 2;
        return Outlines.box(slotLeft, slotTop, slotWidth, slotHeight);
    }

    /** Moves points from the pixels of a tile object's picture to where they show in the world. */
    public void placeInWorld(float[] points, TileArt art) {
        art.centre(points, width, height, (gid & Gid.FLIP_X) != 0, (gid & Gid.FLIP_Y) != 0);
        Outlines.scaleAndMove(points, 1, 1, left + width / 2, top + height / 2);
        Outlines.rotate(points, degrees, 0, 0);
        Outlines.scaleAndMove(points, 1, 1, pivotX, pivotY);
    }

    private static Label label(Json text) {
        return new Label(
                text.get("text").text(""),
                (float) text.get("pixelsize").integer(1, 1000, 16),
                TiledFiles.color(text.get("color"), 0xFF000000),
                text.get("wrap").bool(false),
                share(text.get("halign"), "right"),
                share(text.get("valign"), "bottom"));
    }

    private static float share(Json alignment, String far) {
        String word = TiledFiles.word(alignment, "");
        return word.equals(far) ? 1 : word.equals("center") ? 0.5f : 0;
    }
}
