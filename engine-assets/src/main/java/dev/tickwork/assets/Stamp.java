package dev.tickwork.assets;

import dev.tickwork.assets.internal.tiled.Area;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.physics.TileShape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one placed tile makes solid in the lattice squares at and around its own. */
final class Stamp {
    private static final int MAX_SQUARES = 64 * 64;

    /** Sixteen sets of flips, each as they are and one-way. */
    private static final int VARIANTS = 32;

    /** The squares, counted from the tile's lattice point. */
    final Area area;

    private final @Nullable TileShape[] shapes;

    private Stamp(Tile tile, int gid, boolean allOneWay) {
        Lattice lattice = tile.data.lattice;
        boolean oneWay = allOneWay || Solidity.isOneWay(tile);
        List<Solidity.Part> parts = tile.shapes().isEmpty()
                ? List.of(new Solidity.Part(lattice.outline(), oneWay))
                : Solidity.partsOf(tile.shapes(), oneWay, points -> tile.art.placeInCell(points, gid, lattice));
        area = new Area(
                Lattice.floor(Solidity.min(parts, 0) / lattice.stepX),
                Lattice.floor(Solidity.min(parts, 1) / lattice.stepY),
                -Lattice.floor(-Solidity.max(parts, 0) / lattice.stepX),
                -Lattice.floor(-Solidity.max(parts, 1) / lattice.stepY));
        if ((long) area.width() * area.height() > MAX_SQUARES) {
            throw new IllegalArgumentException(
                    "the shapes of tile " + tile + " cover more than " + MAX_SQUARES + " cells");
        }
        shapes = new TileShape[area.width() * area.height()];
        for (int i = 0; i < shapes.length; i++) {
            int x = area.left() + i % area.width();
            int y = area.top() + i / area.width();
            shapes[i] = Solidity.clip(
                    parts, x * (double) lattice.stepX, y * (double) lattice.stepY, lattice.stepX, lattice.stepY);
        }
    }

    /** Returns the stamp of a tile turned as {@code gid} says. Two threads may both make it, which does no harm. */
    static Stamp of(Tile tile, int gid, boolean allOneWay) {
        @Nullable Stamp[] cache = tile.stamps;
        if (cache == null) {
            cache = new Stamp[VARIANTS];
            tile.stamps = cache;
        }
        int variant = (tile.shapes().isEmpty() ? 0 : gid >>> 28) + (allOneWay ? VARIANTS / 2 : 0);
        Stamp stamp = cache[variant];
        if (stamp == null) {
            stamp = new Stamp(tile, gid, allOneWay);
            cache[variant] = stamp;
        }
        return stamp;
    }

    /** Returns what is solid in a square of {@link #area}. */
    @Nullable
    TileShape at(int x, int y) {
        return shapes[(y - area.top()) * area.width() + x - area.left()];
    }
}
