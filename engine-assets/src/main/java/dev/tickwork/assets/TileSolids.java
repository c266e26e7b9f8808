package dev.tickwork.assets;

import dev.tickwork.assets.internal.draw.TileArt;
import dev.tickwork.assets.internal.tiled.Area;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import org.jspecify.annotations.Nullable;

/** Turns a tile layer into a {@link TileGrid} with a cell for each lattice square: on an orthogonal map, its own. */
final class TileSolids {
    private TileSolids() {}

    static Body bodyOf(MapLayer layer, boolean markedOnly, @Nullable LiveMap live) {
        if (layer.kind() != MapLayer.Kind.TILES) throw layer.error("is not a tile layer");
        Lattice lattice = layer.data.lattice;
        Area points = layer.points;
        int spare = lattice.kind == Lattice.Kind.ORTHOGONAL ? 0 : 1; // Other cells are two squares each way.
        try {
            TileGrid grid = new TileGrid(points.width() + spare, points.height() + spare, lattice.stepX, lattice.stepY);
            for (int y = points.top(); y < points.bottom(); y++) {
                for (int x = points.left(); x < points.right(); x++) {
                    collider(
                            grid,
                            layer,
                            stampAt(layer, x, y, markedOnly, live),
                            x,
                            y,
                            points.left(),
                            points.top(),
                            points.right() + spare,
                            points.bottom() + spare);
                }
            }
            float left = points.left() * lattice.stepX + layer.offsetX();
            float top = points.top() * lattice.stepY + layer.offsetY();
            return Body.tiles(left, top, grid).setOwner(layer);
        } catch (IllegalArgumentException e) {
            throw layer.error("cannot be made solid: " + e.getMessage());
        }
    }

    /** Works out again the squares that a cell touched while it held {@code oldGid}, and those that it touches now. */
    static void update(
            TileGrid grid, MapLayer layer, boolean markedOnly, LiveMap live, int column, int row, int oldGid) {
        int x = layer.data.lattice.x(column, row);
        int y = layer.data.lattice.y(column, row);
        try {
            redo(grid, layer, markedOnly, live, x, y, stampOf(layer, oldGid, markedOnly));
            redo(grid, layer, markedOnly, live, x, y, stampAt(layer, x, y, markedOnly, live));
        } catch (IllegalArgumentException e) {
            throw layer.error("cannot be made solid: " + e.getMessage());
        }
    }

    private static void redo(
            TileGrid grid,
            MapLayer layer,
            boolean markedOnly,
            LiveMap live,
            int x,
            int y,
            @Nullable TileCollider changed) {
        if (changed == null) return;
        Area points = layer.points;
        int left = Math.max(points.left(), x + changed.area.left());
        int top = Math.max(points.top(), y + changed.area.top());
        int right = Math.min(points.left() + grid.columns(), x + changed.area.right());
        int bottom = Math.min(points.top() + grid.rows(), y + changed.area.bottom());
        if (left >= right || top >= bottom) return;
        grid.fill(left - points.left(), top - points.top(), right - left, bottom - top, null);
        int reach = layer.data.solidReach;
        for (int nearY = Math.max(points.top(), top - reach);
                nearY < Math.min(points.bottom(), bottom + reach);
                nearY++) {
            for (int nearX = Math.max(points.left(), left - reach);
                    nearX < Math.min(points.right(), right + reach);
                    nearX++) {
                collider(
                        grid,
                        layer,
                        stampAt(layer, nearX, nearY, markedOnly, live),
                        nearX,
                        nearY,
                        left,
                        top,
                        right,
                        bottom);
            }
        }
    }

    /** Returns at least the number of lattice squares by which a tile's solids can lie from its own. */
    static int reachOf(Tile tile) {
        Lattice lattice = tile.data.lattice;
        TileArt art = tile.art;
        float beyond = 0;
        for (MapObject shape : tile.shapes()) {
            beyond = Math.max(
                    beyond,
                    Math.max(-shape.x(), shape.right() - art.sprite().width())
                            * art.width()
                            / art.sprite().width());
            beyond = Math.max(
                    beyond,
                    Math.max(-shape.y(), shape.bottom() - art.sprite().height())
                            * art.height()
                            / art.sprite().height());
        }
        // Twice, as a turned corner goes further out; and a pixel for the thickness of lines.
        float pixels = tile.shapes().isEmpty() ? 0 : 2 * beyond + 1 + art.mostOverhang(lattice);
        return 1 - Lattice.floor(-pixels / Math.min(lattice.stepX, lattice.stepY));
    }

    private static @Nullable TileCollider stampAt(
            MapLayer layer, int x, int y, boolean markedOnly, @Nullable LiveMap live) {
        Lattice lattice = layer.data.lattice;
        if (!lattice.isCell(x, y)) return null;
        int column = lattice.column(x, y);
        int row = lattice.row(x, y);
        return stampOf(layer, live == null ? layer.cells.get(column, row) : live.gid(layer, column, row), markedOnly);
    }

    private static @Nullable TileCollider stampOf(MapLayer layer, int gid, boolean markedOnly) {
        Tile tile = layer.data.tiles.get(gid);
        return tile == null || !SolidRules.isSolid(tile, markedOnly)
                ? null
                : TileCollider.of(tile, gid, SolidRules.isOneWay(layer));
    }

    /** Adds a collider at the lattice point (x, y) to the grid, within a rectangle of lattice squares. */
    private static void collider(
            TileGrid grid,
            MapLayer layer,
            @Nullable TileCollider collider,
            int x,
            int y,
            int left,
            int top,
            int right,
            int bottom) {
        if (collider == null) return;
        for (int atY = Math.max(top, y + collider.area.top());
                atY < Math.min(bottom, y + collider.area.bottom());
                atY++) {
            for (int atX = Math.max(left, x + collider.area.left());
                    atX < Math.min(right, x + collider.area.right());
                    atX++) {
                TileShape shape = collider.at(atX - x, atY - y);
                int column = atX - layer.points.left();
                int row = atY - layer.points.top();
                if (shape != null) grid.set(column, row, SolidRules.merge(grid.get(column, row), shape));
            }
        }
    }
}
