package dev.tickwork.physics.internal;

import dev.tickwork.math.Outlined.Pen;
import dev.tickwork.math.Outlined.Role;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.World;

/** Traces a world's bodies, tiles and contacts for the debug overlay. */
public final class DebugTrace {
    private DebugTrace() {}

    public static void trace(World world, Pen pen) {
        for (int i = 0; i < world.bodyCount(); i++) {
            Body body = world.body(i);
            if (body.right() < pen.left() || body.x() > pen.right()) continue;
            if (body.bottom() < pen.top() || body.y() > pen.bottom()) continue;
            TileGrid grid = body.tileGrid();
            if (grid != null) tiles(grid, roleOf(body), pen);
            else if (body.isCircle()) pen.circle(body.position(), body.width(), roleOf(body));
            else pen.box(body.position(), body.width(), body.height(), roleOf(body));
        }
        for (Contact contact = world.firstContact(); contact != null; contact = contact.next()) {
            if (contact.phase() == Contact.Phase.END) continue;
            pen.contact(contact.x(), contact.y(), contact.normalX(), contact.normalY());
        }
    }

    public static Role roleOf(Body body) {
        if (body.isSensor()) return Role.SENSOR;
        if (body.isOneWay()) return Role.ONE_WAY;
        if (body.kind() == Body.Kind.DYNAMIC) return Role.FREE;
        return body.kind() == Body.Kind.KINEMATIC ? Role.DRIVEN : Role.FIXED;
    }

    public static void tiles(TileGrid grid, Role role, Pen pen) {
        int lastColumn = Math.min(grid.columns() - 1, grid.columnAt(pen.right()));
        int lastRow = Math.min(grid.rows() - 1, grid.rowAt(pen.bottom()));
        for (int row = Math.max(0, grid.rowAt(pen.top())); row <= lastRow; row++) {
            for (int column = Math.max(0, grid.columnAt(pen.left())); column <= lastColumn; column++) {
                for (TileShape piece = grid.get(column, row); piece != null; piece = piece.next()) {
                    piece(grid, column, row, piece, piece.oneWay() ? Role.ONE_WAY : role, pen);
                }
            }
        }
    }

    /** Leaves out the edges between two full cells, so that a wall shows as its surface. */
    private static void piece(TileGrid grid, int column, int row, TileShape piece, Role role, Pen pen) {
        float left = grid.cellX(column) + piece.left() * grid.cellWidth();
        float right = grid.cellX(column) + piece.right() * grid.cellWidth();
        float topLeft = grid.cellY(row) + piece.topLeft() * grid.cellHeight();
        float topRight = grid.cellY(row) + piece.topRight() * grid.cellHeight();
        float bottomLeft = grid.cellY(row) + piece.bottomLeft() * grid.cellHeight();
        float bottomRight = grid.cellY(row) + piece.bottomRight() * grid.cellHeight();
        boolean open = !isFull(grid, column, row);
        if (open || !isFull(grid, column, row - 1)) pen.edge(left, topLeft, right, topRight, role);
        if (piece.oneWay()) return;
        if (open || !isFull(grid, column, row + 1)) pen.edge(left, bottomLeft, right, bottomRight, role);
        if (open || !isFull(grid, column - 1, row)) pen.edge(left, topLeft, left, bottomLeft, role);
        if (open || !isFull(grid, column + 1, row)) pen.edge(right, topRight, right, bottomRight, role);
    }

    private static boolean isFull(TileGrid grid, int column, int row) {
        return TileShape.SOLID.equals(grid.get(column, row));
    }
}
