package dev.tickwork.assets;

import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns an object into a body: a box or a circle if it is one, and otherwise a small {@link TileGrid}. */
final class ObjectSolids {
    /** Smaller cells keep long edges accurate, as shapes are stored in shares of a cell. */
    private static final float WIDEST_CELL = 256;

    private static final int MOST_ROWS = 16;
    private static final int MOST_COLUMNS = 128;
    private static final int POINTS_PER_COLUMN = 8;

    private ObjectSolids() {}

    static @Nullable Body bodyOf(MapObject object, boolean allOneWay) {
        if (!object.properties().getBoolean("solid", true)) return null;
        boolean oneWay = allOneWay || SolidRules.isOneWay(object);
        Tile tile = object.tile();
        List<SolidRules.Part> parts = tile == null || tile.shapes().isEmpty()
                ? SolidRules.partsOf(List.of(object), oneWay, points -> {})
                : SolidRules.partsOf(tile.shapes(), oneWay, points -> object.layout.placeInWorld(points, tile.art));
        float left = SolidRules.min(parts, 0);
        float top = SolidRules.min(parts, 1);
        float width = SolidRules.max(parts, 0) - left;
        float height = SolidRules.max(parts, 1) - top;
        if (width < World.MIN_SIZE || height < World.MIN_SIZE) return null;
        try {
            Body body;
            if (parts.size() == 1 && isUprightBox(parts.get(0).polygon)) {
                body = Body.fixed(left, top, width, height).setOneWay(parts.get(0).oneWay);
            } else if (isCircle(object) && !oneWay) {
                body = Body.fixed(left, top, width, width).asCircle();
            } else {
                body = Body.tiles(left, top, grid(parts, left, top, width, height));
            }
            return body.setOwner(object);
        } catch (IllegalArgumentException e) {
            throw object.error("cannot be made solid: " + e.getMessage());
        }
    }

    private static boolean isCircle(MapObject object) {
        return object.shape() == MapObject.Shape.ELLIPSE
                && object.layout.width == object.layout.height
                && object.data.lattice.kind != Lattice.Kind.ISOMETRIC;
    }

    private static boolean isUprightBox(float[] p) {
        if (p.length != 8) return false;
        return (p[1] == p[3] && p[2] == p[4] && p[5] == p[7] && p[6] == p[0])
                || (p[0] == p[2] && p[3] == p[5] && p[4] == p[6] && p[7] == p[1]);
    }

    private static TileGrid grid(List<SolidRules.Part> parts, float left, float top, float width, float height) {
        int points = parts.stream().mapToInt(part -> part.polygon.length / 2).sum();
        float wanted = Math.max(width / WIDEST_CELL, Math.min(width, (float) points / POINTS_PER_COLUMN));
        int columns = Math.max(1, Math.min(MOST_COLUMNS, (int) wanted));
        int rows = Math.max(1, Math.min(MOST_ROWS, (int) (height / WIDEST_CELL)));
        TileGrid grid = new TileGrid(columns, rows, Math.max(1, width / columns), Math.max(1, height / rows));
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                double x = left + column * (double) grid.cellWidth();
                double y = top + row * (double) grid.cellHeight();
                grid.set(column, row, SolidRules.clip(parts, x, y, grid.cellWidth(), grid.cellHeight()));
            }
        }
        return grid;
    }
}
