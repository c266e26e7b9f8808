package dev.tickwork.physics.internal.movement;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.Hit;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.World;

/** Finds the small sidestep that takes a body past a corner that it would only just catch. */
public final class Corners {
    private Corners() {}

    /**
     * Returns the offset, at right angles to a move along one axis, that clears the move, or 0 if the move is clear
     * already or no offset from {@code min} to {@code max} helps.
     */
    public static float sidestep(World world, Body body, float dx, float dy, float min, float max) {
        Hit hit = world.sweep(body, dx, dy);
        boolean alongX = dx != 0;
        // Slopes and round corners turn the body aside by themselves.
        if (hit == null || (alongX ? hit.normalY() : hit.normalX()) != 0) return 0;
        Body other = hit.body();
        float start = alongX ? other.y() : other.x();
        float end = alongX ? other.bottom() : other.right();
        TileGrid tiles = other.tileGrid();
        if (tiles == null) return around(world, body, dx, dy, start, end, min, max);
        float cell = alongX ? tiles.cellY(hit.row()) : tiles.cellX(hit.column());
        float size = alongX ? tiles.cellHeight() : tiles.cellWidth();
        for (TileShape piece = tiles.get(hit.column(), hit.row()); piece != null; piece = piece.next()) {
            float from = !alongX ? piece.left() : dx > 0 ? piece.topLeft() : piece.topRight();
            float to = !alongX ? piece.right() : dx > 0 ? piece.bottomLeft() : piece.bottomRight();
            float offset = around(world, body, dx, dy, cell + from * size, cell + to * size, min, max);
            if (offset != 0) return offset;
        }
        return 0;
    }

    private static float around(
            World world, Body body, float dx, float dy, float start, float end, float min, float max) {
        float before = start - (dx != 0 ? body.bottom() : body.right());
        float after = end - (dx != 0 ? body.y() : body.x());
        boolean goesBefore = before < 0 && before >= min && clears(world, body, dx, dy, before);
        boolean goesAfter = after > 0 && after <= max && clears(world, body, dx, dy, after);
        return goesBefore && (!goesAfter || -before <= after) ? before : goesAfter ? after : 0;
    }

    private static boolean clears(World world, Body body, float dx, float dy, float offset) {
        float offsetX = dx != 0 ? 0 : offset;
        float offsetY = dx != 0 ? offset : 0;
        if (world.sweep(body, offsetX, offsetY, dx, dy) != null) return false;
        // A doorway of exactly the body's width is touched at the very end of the sidestep.
        Hit side = world.sweep(body, offsetX, offsetY);
        return side == null || (1 - side.fraction()) * Math.abs(offset) < 0.002f;
    }
}
