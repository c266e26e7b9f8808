package dev.tickwork.physics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Moves a shape through a world in thought, and lists what it would hit first and what it starts inside. */
final class Caster {
    // A long move over a tile grid is searched in legs of this many cells, stopping at the first leg with a hit.
    private static final double LEG_CELLS = 4;

    final Probe probe = new Probe();

    /** The earliest hits, and perhaps later ones: see {@link #isTied}. */
    Impact[] hits = {};

    int hitCount;
    Impact[] overlaps = {};
    int overlapCount;

    /** Whether one-way shapes count from every side, as they do for sensors and area queries. */
    boolean twoWay;

    /** Whether the search of a tile grid may stop at the first overlap. */
    boolean anyOverlapWillDo;

    /** Whether {@link #oneWayEdge} is the first one-way shape whose side the move cuts just under its top. */
    boolean cutsOneWayEdge;

    final Impact oneWayEdge;

    private final Space space;
    private final Ledger ledger;
    private final Roster roster;
    private final Corrections corrections;
    private final Proxy placeholder;
    private double earliest;
    private double tieTime;
    private boolean moverOneWay;

    Caster(Space space, Ledger ledger, Roster roster, Corrections corrections) {
        this.space = space;
        this.ledger = ledger;
        this.roster = roster;
        this.corrections = corrections;
        placeholder = new Proxy(-1, space.nobody);
        oneWayEdge = new Impact(placeholder);
        hits = grow(hits);
        overlaps = grow(overlaps);
    }

    /** Starts a cast of the shape that the probe already has. */
    void begin(double dx, double dy) {
        probe.setMove(dx, dy);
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
    void cast(Proxy mover, double x, double y, double dx, double dy, @Nullable Proxy skip) {
        probe.setShape(x, y, mover.width, mover.height, mover.circle);
        begin(dx, dy);
        moverOneWay = mover.oneWay;
        int blocking = mover.mask & ~mover.passThrough;
        if ((blocking & space.solidLayers) != 0) castAmong(space.solidIndex, mover, x, y, skip);
        if ((blocking & space.dynamicLayers) != 0) castAmong(space.dynamicIndex, mover, x, y, skip);
    }

    private void castAmong(BroadPhase index, Proxy mover, double x, double y, @Nullable Proxy skip) {
        int count = Space.search(index, x, y, mover.width, mover.height, probe.dx, probe.dy);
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
                && mover.startY + mover.height > platform.startY + Probe.BAND
                && mover.body.ground != platform.body;
    }

    /** Returns the share of a move that is free of the blocking bodies in an index, other than {@code except}. */
    double freeShare(BroadPhase index, Proxy mover, double dx, double dy, Proxies except) {
        probe.setShape(mover.x, mover.y, mover.width, mover.height, mover.circle);
        begin(dx, dy);
        int count = Space.search(index, mover.x, mover.y, mover.width, mover.height, dx, dy);
        for (int i = 0; i < count; i++) {
            Proxy other = space.get(index.found[i]);
            if (blocks(mover, other) && !except.contains(other)) test(other, other.x, other.y);
        }
        return earliest;
    }

    boolean blocks(Proxy mover, Proxy other) {
        return mover.meets(other) && !mover.passes(other) && !ledger.isIgnored(mover, other);
    }

    /** Adds one body, taken to be at (x, y), to the cast. */
    void test(Proxy other, double x, double y) {
        TileGrid tiles = other.tiles;
        if (tiles != null) {
            testTiles(other, tiles);
            return;
        }
        int result = probe.test(x, y, other.width, other.height, other.circle);
        if (result != Probe.MISS) keep(result, other, other.oneWay, -1, -1, -1);
    }

    /** Returns the hit to act on: of those that come first, the squarest, so that a face wins over a seam's corner. */
    @Nullable
    Impact first() {
        Impact best = null;
        for (int i = 0; i < hitCount; i++) {
            if (isTied(hits[i]) && (best == null || hits[i].outranks(best))) best = hits[i];
        }
        return best;
    }

    boolean isTied(Impact hit) {
        return hit.time <= earliest + tieTime;
    }

    /** Returns the deepest overlap with a dynamic body, or with one that is not. */
    @Nullable
    Impact deepest(boolean dynamic) {
        Impact best = null;
        for (int i = 0; i < overlapCount; i++) {
            Impact overlap = overlaps[i];
            if (overlap.other.isDynamic == dynamic && (best == null || overlap.outranks(best))) best = overlap;
        }
        return best;
    }

    /** Tests the probe, wherever it now is, against the shape of an earlier result. */
    int retest(Impact impact) {
        Proxy other = impact.other;
        TileGrid tiles = other.tiles;
        if (tiles == null) return probe.test(other.x, other.y, other.width, other.height, other.circle);
        TileShape piece = tiles.shapeAt(impact.column, impact.row);
        for (int i = 0; i < impact.piece && piece != null; i++) piece = piece.next();
        return piece == null ? Probe.MISS : testPiece(other, tiles, piece, impact.column, impact.row);
    }

    private void testTiles(Proxy grid, TileGrid tiles) {
        double cells = Math.abs(probe.dx) * tiles.columnsPerPixel + Math.abs(probe.dy) * tiles.rowsPerPixel;
        if (cells <= LEG_CELLS) {
            testLeg(grid, tiles, 0, 1);
            return;
        }
        double legTime = LEG_CELLS / cells;
        double reach = probe.radius + 1;
        double from = Math.max(
                entryTime(grid.x - probe.width - reach - probe.x, grid.x + grid.width + reach - probe.x, probe.dx),
                entryTime(grid.y - probe.height - reach - probe.y, grid.y + grid.height + reach - probe.y, probe.dy));
        // No path stays over the grid for more legs than this.
        int legs = (int) ((grid.width + probe.width + 2 * reach) / tiles.cellWidth() / LEG_CELLS
                + (grid.height + probe.height + 2 * reach) / tiles.cellHeight() / LEG_CELLS
                + 2);
        for (; legs > 0 && from <= earliest + tieTime; legs--, from += legTime) {
            testLeg(grid, tiles, from, Math.min(from + legTime, 1));
        }
    }

    private static double entryTime(double min, double max, double move) {
        return move > 0 && min > 0 ? min / move : move < 0 && max < 0 ? max / move : 0;
    }

    private void testLeg(Proxy grid, TileGrid tiles, double from, double to) {
        double left = probe.x - grid.x + share(probe.dx, from, to) - reachBehind(probe.dx);
        double right = probe.x - grid.x + share(probe.dx, to, from) + probe.width + reachBehind(-probe.dx);
        double top = probe.y - grid.y + share(probe.dy, from, to) - reachBehind(probe.dy);
        double bottom = probe.y - grid.y + share(probe.dy, to, from) + probe.height + reachBehind(-probe.dy);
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
     * Returns how far beyond the probe's core to look on the side that a positive move leaves. It stops just short of a
     * wall that the probe is flush with and parting from, as after every bounce.
     */
    private double reachBehind(double move) {
        return probe.radius + Probe.SLOP - Math.min(Space.forward(move), 1.5 * probe.slop);
    }

    private void testCell(Proxy grid, TileGrid tiles, int column, int row) {
        int index = 0;
        for (TileShape piece = tiles.shapeAt(column, row); piece != null; piece = piece.next(), index++) {
            int result = testPiece(grid, tiles, piece, column, row);
            if (result == Probe.MISS) continue;
            if (Slivers.isFalseShelf(tiles, piece, column, row) && passesFalseShelves()) {
                if (result == Probe.INSIDE || probe.time <= earliest) corrections.note(PhysicsCorrection.LIPS);
            } else {
                keep(result, grid, grid.oneWay || piece.oneWay(), column, row, index);
            }
        }
    }

    // Only a step is told which corrections to leave out, so a query sees every shape as it is stored.
    private boolean passesFalseShelves() {
        return roster.isOpen() && corrections.applies(PhysicsCorrection.LIPS);
    }

    /** Returns one share of a move if the move is positive, and another if it is negative. */
    private static double share(double move, double ifForward, double ifBackward) {
        return Space.forward(move) * ifForward + Space.backward(move) * ifBackward;
    }

    private int testPiece(Proxy grid, TileGrid tiles, TileShape piece, int column, int row) {
        double width = tiles.cellWidth();
        double height = tiles.cellHeight();
        return probe.test(piece, grid.x + column * width, grid.y + row * height, width, height);
    }

    private void keep(int result, Proxy other, boolean oneWay, int column, int row, int piece) {
        if (!twoWay) {
            if (oneWay && (result == Probe.INSIDE || probe.normalY > -Probe.WALKABLE)) {
                if (result == Probe.HIT && probe.depth <= Lips.LONGEST_FACE) keepOneWayEdge(other, column, row, piece);
                return;
            }
            if (moverOneWay && other.isDynamic && (result == Probe.INSIDE || probe.normalY < Probe.WALKABLE)) return;
        }
        Impact impact;
        if (result == Probe.INSIDE) {
            if (overlapCount == overlaps.length) overlaps = grow(overlaps);
            impact = overlaps[overlapCount++];
        } else {
            if (hitCount == 0) tieTime = Probe.TIE / (Math.abs(probe.dx) + Math.abs(probe.dy));
            if (probe.time > earliest + tieTime) return;
            if (probe.time < earliest) earliest = probe.time;
            if (hitCount == hits.length) hits = grow(hits);
            impact = hits[hitCount++];
        }
        if (other.isDynamic) roster.enlist(other);
        describe(impact, result, other, oneWay, column, row, piece);
    }

    private void keepOneWayEdge(Proxy other, int column, int row, int piece) {
        if (cutsOneWayEdge && !isBefore(oneWayEdge, other)) return;
        cutsOneWayEdge = true;
        describe(oneWayEdge, Probe.HIT, other, true, column, row, piece);
    }

    // Ties go by depth and order, since the index finds bodies in an order that is not state.
    private boolean isBefore(Impact rival, Proxy other) {
        if (probe.time != rival.time) return probe.time < rival.time;
        return probe.depth != rival.depth ? probe.depth > rival.depth : other.order < rival.other.order;
    }

    private void describe(Impact impact, int result, Proxy other, boolean oneWay, int column, int row, int piece) {
        if (impact.other != other) impact.other = other;
        impact.time = result == Probe.HIT ? probe.time : 0;
        impact.normalX = probe.normalX;
        impact.normalY = probe.normalY;
        impact.depth = probe.depth;
        impact.oneWay = oneWay;
        impact.column = column;
        impact.row = row;
        impact.piece = piece;
    }

    private Impact[] grow(Impact[] old) {
        Impact[] grown = Arrays.copyOf(old, Math.max(64, old.length * 2));
        for (int i = old.length; i < grown.length; i++) grown[i] = new Impact(placeholder);
        return grown;
    }
}
