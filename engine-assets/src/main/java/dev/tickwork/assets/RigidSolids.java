package dev.tickwork.assets;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a map's solids into rigid bodies, so that both kinds of physics read a map by the same rules. */
final class RigidSolids {
    /** A piece that is thinner than this many pixels is left over from cutting a polygon into cells. */
    private static final float SLIVER = 1 / 8f;

    private RigidSolids() {}

    /** Returns null if nothing in the body is solid. */
    static @Nullable RigidBody of(Body solid) {
        TileGrid grid = solid.tileGrid();
        RigidBody body;
        if (grid == null) {
            Shape shape = solid.isCircle() ? Shape.circle(solid.width() / 2) : Shape.box(solid.width(), solid.height());
            body = RigidBody.fixed(solid.centerX(), solid.centerY(), shape);
        } else {
            List<Shape> parts = partsOf(grid);
            if (parts.isEmpty()) return null;
            body = RigidBody.fixed(solid.x(), solid.y(), Shape.of(parts.toArray(new Shape[0])));
        }
        return body.setOneWay(solid.isOneWay()).setOwner(solid.owner());
    }

    private static List<Shape> partsOf(TileGrid grid) {
        List<Shape> parts = new ArrayList<>();
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0, run; column < grid.columns(); column += run) {
                run = 1;
                TileShape cell = grid.get(column, row);
                if (cell == null) continue;
                while (spansItsCell(cell) && column + run < grid.columns() && cell.equals(grid.get(column + run, row)))
                    run++;
                for (TileShape piece = cell; piece != null; piece = piece.next())
                    add(parts, grid, piece, column, row, run);
            }
        }
        return parts;
    }

    /** A row of such cells makes one box. */
    private static boolean spansItsCell(TileShape cell) {
        return cell.next() == null
                && cell.left() == 0
                && cell.right() == 1
                && cell.topLeft() == cell.topRight()
                && cell.bottomLeft() == cell.bottomRight();
    }

    private static void add(List<Shape> parts, TileGrid grid, TileShape piece, int column, int row, int run) {
        float left = (column + piece.left()) * grid.cellWidth();
        float right = (column + run - 1 + piece.right()) * grid.cellWidth();
        float topLeft = (row + piece.topLeft()) * grid.cellHeight();
        float topRight = (row + piece.topRight()) * grid.cellHeight();
        float bottomLeft = (row + piece.bottomLeft()) * grid.cellHeight();
        float bottomRight = (row + piece.bottomRight()) * grid.cellHeight();
        if (right - left < SLIVER || Math.max(bottomLeft - topLeft, bottomRight - topRight) < SLIVER) return;
        Shape shape = Shape.polygon(left, topLeft, right, topRight, right, bottomRight, left, bottomLeft);
        parts.add(piece.oneWay() ? shape.asOneWay() : shape);
    }
}
