package dev.tickwork.assets;

import dev.tickwork.assets.internal.tiled.Area;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.physics.TileShape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one placed tile makes solid in the lattice squares at and around its own. */
final class TileCollider {
    private static final int MAX_SQUARES = 64 * 64;

    /** Sixteen sets of flips, each as they are and one-way. */
    private static final int VARIANTS = 32;

    /** The squares, counted from the tile's lattice point. */
    final Area area;

    private final @Nullable TileShape[] shapes;

    private TileCollider(Tile tile, int gid, boolean allOneWay) {
        Lattice lattice = tile.data.lattice;
        boolean oneWay = allOneWay || SolidRules.isOneWay(tile);
        List<SolidRules.Part> parts = tile.shapes().isEmpty()
                ? List.of(new SolidRules.Part(lattice.outline(), oneWay))
                : SolidRules.partsOf(tile.shapes(), oneWay, points -> tile.art.placeInCell(points, gid, lattice));
        area = new Area(
                Lattice.floor(SolidRules.min(parts, 0) / lattice.stepX),
                Lattice.floor(SolidRules.min(parts, 1) / lattice.stepY),
                -Lattice.floor(-SolidRules.max(parts, 0) / lattice.stepX),
                -Lattice.floor(-SolidRules.max(parts, 1) / lattice.stepY));
        if ((long) area.width() * area.height() > MAX_SQUARES) {
            throw new IllegalArgumentException(
                    "the shapes of tile " + tile + " cover more than " + MAX_SQUARES + " cells");
        }
        shapes = new TileShape[area.width() * area.height()];
        for (int i = 0; i < shapes.length; i++) {
            int x = area.left() + i % area.width();
            int y = area.top() + i / area.width();
            shapes[i] = SolidRules.clip(
                    parts, x * (double) lattice.stepX, y * (double) lattice.stepY, lattice.stepX, lattice.stepY);
        }
    }

    /** Returns the collider of a tile turned as {@code gid} says. Two threads may both make it, which does no harm. */
    static TileCollider of(Tile tile, int gid, boolean allOneWay) {
        @Nullable TileCollider[] cache = tile.colliders;
        if (cache == null) {
            cache = new TileCollider[VARIANTS];
            tile.colliders = cache;
        }
        int variant = (tile.shapes().isEmpty() ? 0 : gid >>> 28) + (allOneWay ? VARIANTS / 2 : 0);
        TileCollider collider = cache[variant];
        if (collider == null) {
            collider = new TileCollider(tile, gid, allOneWay);
            cache[variant] = collider;
        }
        return collider;
    }

    /** Returns what is solid in a square of {@link #area}. */
    @Nullable
    TileShape at(int x, int y) {
        return shapes[(y - area.top()) * area.width() + x - area.left()];
    }
}
