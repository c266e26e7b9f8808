package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.PhysicsCorrection;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.broadphase.BoxIndex;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import dev.tickwork.physics.internal.geometry.Slivers;
import dev.tickwork.physics.internal.geometry.TileCells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Moves a shape through a world in thought, and lists what it would hit first and what it starts inside. */
public final class ShapeCaster {
    // A long move over a tile grid is searched in legs of this many cells, stopping at the first leg with a hit.
    private static final double LEG_CELLS = 4;

    public final NarrowPhase narrowPhase = new NarrowPhase();

    /** The earliest hits, and perhaps later ones: see {@link #isTied}. */
    public CastHit[] hits = {};

    public int hitCount;
    CastHit[] overlaps = {};
    public int overlapCount;

    /** Whether one-way shapes count from every side, as they do for sensors and area queries. */
    public boolean twoWay;

    /** Whether the search of a tile grid may stop at the first overlap. */
    public boolean anyOverlapWillDo;

    /** Whether {@link #oneWayEdge} is the first one-way shape whose side the move cuts just under its top. */
    boolean cutsOneWayEdge;

    final CastHit oneWayEdge;

    private final Space space;
    private final ContactRecorder recorder;
    private final ActiveBodies active;
    private final Corrections corrections;
    private final Proxy placeholder;
    private double earliest;
    private double tieTime;
    private boolean moverOneWay;

    public ShapeCaster(Space space, ContactRecorder recorder, ActiveBodies active, Corrections corrections) {
        this.space = space;
        this.recorder = recorder;
        this.active = active;
        this.corrections = corrections;
        placeholder = new Proxy(-1, space.nobody);
        oneWayEdge = new CastHit(placeholder);
        hits = grow(hits);
        overlaps = grow(overlaps);
    }

    /** Starts a cast of the shape that the narrow phase already has. */
    public void begin(double dx, double dy) {
        narrowPhase.setMove(dx, dy);
        hitCount = 0;
        overlapCount = 0;
        earliest = 1;
        tieTime = 0;
        twoWay = false;
        anyOverlapWillDo = false;
        moverOneWay = false;
        cutsOneWayEdge = false;
    }

    /** Casts a body from (x, y) against all that would block it, except {@code skip}. */
    public void cast(Proxy mover, double x, double y, double dx, double dy, @Nullable Proxy skip) {
        narrowPhase.setShape(x, y, mover.width, mover.height, mover.circle);
        begin(dx, dy);
        moverOneWay = mover.oneWay;
        int blocking = mover.mask & ~mover.passThrough;
        if ((blocking & space.solidLayers) != 0) castAmong(space.solidIndex, mover, x, y, skip);
        if ((blocking & space.dynamicLayers) != 0) castAmong(space.dynamicIndex, mover, x, y, skip);
    }

    private void castAmong(BoxIndex index, Proxy mover, double x, double y, @Nullable Proxy skip) {
        int count = Space.search(index, x, y, mover.width, mover.height, narrowPhase.dx, narrowPhase.dy);
        for (int i = 0; i < count; i++) {
            Proxy other = space.get(index.found[i]);
            if (other != skip && blocks(mover, other) && !sankPast(other, mover)) test(other, other.x, other.y);
        }
    }

    // A platform moves before the bodies do. If it is one-way, it must not slip under one that was already below its
    // top.
    private static boolean sankPast(Proxy platform, Proxy mover) {
        return platform.oneWay
                && platform.y > platform.startY
                && mover.startY + mover.height > platform.startY + NarrowPhase.BAND
                && mover.body.ground() != platform.body;
    }

    /** Returns the share of a move that is free of the blocking bodies in an index, other than {@code except}. */
    double freeShare(BoxIndex index, Proxy mover, double dx, double dy, ProxyList except) {
        narrowPhase.setShape(mover.x, mover.y, mover.width, mover.height, mover.circle);
        begin(dx, dy);
        int count = Space.search(index, mover.x, mover.y, mover.width, mover.height, dx, dy);
        for (int i = 0; i < count; i++) {
            Proxy other = space.get(index.found[i]);
            if (blocks(mover, other) && !except.contains(other)) test(other, other.x, other.y);
        }
        return earliest;
    }

    public boolean blocks(Proxy mover, Proxy other) {
        return mover.meets(other) && !mover.passes(other) && !recorder.isIgnored(mover, other);
    }

    /** Adds one body, taken to be at (x, y), to the cast. */
    public void test(Proxy other, double x, double y) {
        TileCells tiles = other.tiles;
        if (tiles != null) {
            testTiles(other, tiles);
            return;
        }
        int result = narrowPhase.test(x, y, other.width, other.height, other.circle);
        if (result != NarrowPhase.MISS) keep(result, other, other.oneWay, -1, -1, -1);
    }

    /** Returns the hit to act on: of those that come first, the squarest, so that a face wins over a seam's corner. */
    public @Nullable CastHit first() {
        CastHit best = null;
        for (int i = 0; i < hitCount; i++) {
            if (isTied(hits[i]) && (best == null || hits[i].outranks(best))) best = hits[i];
        }
        return best;
    }

    public boolean isTied(CastHit hit) {
        return hit.time <= earliest + tieTime;
    }

    /** Returns the deepest overlap with a dynamic body, or with one that is not. */
    @Nullable
    CastHit deepest(boolean dynamic) {
        CastHit best = null;
        for (int i = 0; i < overlapCount; i++) {
            CastHit overlap = overlaps[i];
            if (overlap.other.isDynamic == dynamic && (best == null || overlap.outranks(best))) best = overlap;
        }
        return best;
    }

    /** Tests the narrow phase, wherever it now is, against the shape of an earlier result. */
    int retest(CastHit castHit) {
        Proxy other = castHit.other;
        TileCells tiles = other.tiles;
        if (tiles == null) return narrowPhase.test(other.x, other.y, other.width, other.height, other.circle);
        TileShape piece = tiles.shapeAt(castHit.column, castHit.row);
        for (int i = 0; i < castHit.piece && piece != null; i++) piece = piece.next();
        return piece == null ? NarrowPhase.MISS : testPiece(other, tiles, piece, castHit.column, castHit.row);
    }

    private void testTiles(Proxy grid, TileCells tiles) {
        double cells = Math.abs(narrowPhase.dx) * tiles.columnsPerPixel + Math.abs(narrowPhase.dy) * tiles.rowsPerPixel;
        if (cells <= LEG_CELLS) {
            testLeg(grid, tiles, 0, 1);
            return;
        }
        double legTime = LEG_CELLS / cells;
        double reach = narrowPhase.radius + 1;
        double from = Math.max(
                entryTime(
                        grid.x - narrowPhase.width - reach - narrowPhase.x,
                        grid.x + grid.width + reach - narrowPhase.x,
                        narrowPhase.dx),
                entryTime(
                        grid.y - narrowPhase.height - reach - narrowPhase.y,
                        grid.y + grid.height + reach - narrowPhase.y,
                        narrowPhase.dy));
        // No path stays over the grid for more legs than this.
        int legs = (int) ((grid.width + narrowPhase.width + 2 * reach) / tiles.cellWidth() / LEG_CELLS
                + (grid.height + narrowPhase.height + 2 * reach) / tiles.cellHeight() / LEG_CELLS
                + 2);
        for (; legs > 0 && from <= earliest + tieTime; legs--, from += legTime) {
            testLeg(grid, tiles, from, Math.min(from + legTime, 1));
        }
    }

    private static double entryTime(double min, double max, double move) {
        return move > 0 && min > 0 ? min / move : move < 0 && max < 0 ? max / move : 0;
    }

    private void testLeg(Proxy grid, TileCells tiles, double from, double to) {
        double left = narrowPhase.x - grid.x + share(narrowPhase.dx, from, to) - reachBehind(narrowPhase.dx);
        double right = narrowPhase.x
                - grid.x
                + share(narrowPhase.dx, to, from)
                + narrowPhase.width
                + reachBehind(-narrowPhase.dx);
        double top = narrowPhase.y - grid.y + share(narrowPhase.dy, from, to) - reachBehind(narrowPhase.dy);
        double bottom = narrowPhase.y
                - grid.y
                + share(narrowPhase.dy, to, from)
                + narrowPhase.height
                + reachBehind(-narrowPhase.dy);
        if (right < 0 || bottom < 0) return;
        int firstColumn = Math.max((int) (left * tiles.columnsPerPixel), 0);
        int lastColumn = Math.min((int) (right * tiles.columnsPerPixel), tiles.columns() - 1);
        int firstRow = Math.max((int) (top * tiles.rowsPerPixel), 0);
        int lastRow = Math.min((int) (bottom * tiles.rowsPerPixel), tiles.rows() - 1);
        if (firstColumn > lastColumn || firstRow > lastRow) return;
        if (tiles.isEmpty(firstColumn, firstRow, lastColumn, lastRow)) return;
        for (int row = firstRow; row <= lastRow && !(anyOverlapWillDo && overlapCount > 0); row++) {
            int column = tiles.nextFilled(firstColumn, lastColumn, row);
            for (; column <= lastColumn; column = tiles.nextFilled(column + 1, lastColumn, row)) {
                testCell(grid, tiles, column, row);
            }
        }
    }

    /**
     * Returns how far beyond the narrow phase's core to look on the side that a positive move leaves. It stops just short of a
     * wall that the narrow phase is flush with and parting from, as after every bounce.
     */
    private double reachBehind(double move) {
        return narrowPhase.radius + NarrowPhase.SLOP - Math.min(Space.forward(move), 1.5 * narrowPhase.slop);
    }

    private void testCell(Proxy grid, TileCells tiles, int column, int row) {
        int index = 0;
        for (TileShape piece = tiles.shapeAt(column, row); piece != null; piece = piece.next(), index++) {
            int result = testPiece(grid, tiles, piece, column, row);
            if (result == NarrowPhase.MISS) continue;
            if (Slivers.isFalseShelf(tiles, piece, column, row) && passesFalseShelves()) {
                if (result == NarrowPhase.INSIDE || narrowPhase.time <= earliest)
                    corrections.note(PhysicsCorrection.LIPS);
            } else {
                keep(result, grid, grid.oneWay || piece.oneWay(), column, row, index);
            }
        }
    }

    // Only a step is told which corrections to leave out, so a query sees every shape as it is stored.
    private boolean passesFalseShelves() {
        return active.isOpen() && corrections.applies(PhysicsCorrection.LIPS);
    }

    /** Returns one share of a move if the move is positive, and another if it is negative. */
    private static double share(double move, double ifForward, double ifBackward) {
        return Space.forward(move) * ifForward + Space.backward(move) * ifBackward;
    }

    private int testPiece(Proxy grid, TileCells tiles, TileShape piece, int column, int row) {
        double width = tiles.cellWidth();
        double height = tiles.cellHeight();
        return narrowPhase.test(piece, grid.x + column * width, grid.y + row * height, width, height);
    }

    private void keep(int result, Proxy other, boolean oneWay, int column, int row, int piece) {
        if (!twoWay) {
            if (oneWay && (result == NarrowPhase.INSIDE || narrowPhase.normalY > -NarrowPhase.WALKABLE)) {
                if (result == NarrowPhase.HIT && narrowPhase.depth <= LipFinder.LONGEST_FACE)
                    keepOneWayEdge(other, column, row, piece);
                return;
            }
            if (moverOneWay
                    && other.isDynamic
                    && (result == NarrowPhase.INSIDE || narrowPhase.normalY < NarrowPhase.WALKABLE)) return;
        }
        CastHit castHit;
        if (result == NarrowPhase.INSIDE) {
            if (overlapCount == overlaps.length) overlaps = grow(overlaps);
            castHit = overlaps[overlapCount++];
        } else {
            if (hitCount == 0) tieTime = NarrowPhase.TIE / (Math.abs(narrowPhase.dx) + Math.abs(narrowPhase.dy));
            if (narrowPhase.time > earliest + tieTime) return;
            if (narrowPhase.time < earliest) earliest = narrowPhase.time;
            if (hitCount == hits.length) hits = grow(hits);
            castHit = hits[hitCount++];
        }
        if (other.isDynamic) active.enlist(other);
        describe(castHit, result, other, oneWay, column, row, piece);
    }

    private void keepOneWayEdge(Proxy other, int column, int row, int piece) {
        if (cutsOneWayEdge && !isBefore(oneWayEdge, other)) return;
        cutsOneWayEdge = true;
        describe(oneWayEdge, NarrowPhase.HIT, other, true, column, row, piece);
    }

    // Ties go by depth and order, since the index finds bodies in an order that is not state.
    private boolean isBefore(CastHit rival, Proxy other) {
        if (narrowPhase.time != rival.time) return narrowPhase.time < rival.time;
        return narrowPhase.depth != rival.depth ? narrowPhase.depth > rival.depth : other.order < rival.other.order;
    }

    private void describe(CastHit castHit, int result, Proxy other, boolean oneWay, int column, int row, int piece) {
        if (castHit.other != other) castHit.other = other;
        castHit.time = result == NarrowPhase.HIT ? narrowPhase.time : 0;
        castHit.normalX = narrowPhase.normalX;
        castHit.normalY = narrowPhase.normalY;
        castHit.depth = narrowPhase.depth;
        castHit.oneWay = oneWay;
        castHit.column = column;
        castHit.row = row;
        castHit.piece = piece;
    }

    private CastHit[] grow(CastHit[] old) {
        CastHit[] grown = Arrays.copyOf(old, Math.max(64, old.length * 2));
        for (int i = old.length; i < grown.length; i++) grown[i] = new CastHit(placeholder);
        return grown;
    }
}
