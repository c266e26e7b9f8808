package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.World;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.broadphase.BoxIndex;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import dev.tickwork.physics.internal.geometry.TileCells;

/** Gets a dynamic body out of what it starts inside, by the shortest way that it can find. */
final class Depenetration {
    /** How many shapes in a row a way out may lead through. */
    private static final int MAX_SHAPES = 256;

    /** Inside more bodies than this, there is no free space worth looking for. */
    static final int THRONG = 8;

    // Up comes first, so that it wins a tie.
    private static final int[] WAY_X = {0, -1, 1, 0};
    private static final int[] WAY_Y = {-1, 0, 0, 1};

    private final Space space;
    private final ShapeCaster caster;
    private final ContactRecorder recorder;
    private final ProxyList startedIn = new ProxyList();
    private final double[] exits = new double[4];
    private boolean pinned;
    private boolean throughOthers;
    private double bestLength;
    private double bestX;
    private double bestY;

    Depenetration(Space space, ShapeCaster caster, ContactRecorder recorder) {
        this.space = space;
        this.caster = caster;
        this.recorder = recorder;
        startedIn.reserve(64);
    }

    /** Frees a body from the overlaps that the caster has just found. */
    void free(Proxy mover) {
        CastHit solid = caster.deepest(false);
        if (solid != null) {
            leaveSolids(mover, solid);
            look(mover, 0, 0);
        }
        CastHit crowd = caster.deepest(true);
        if (crowd != null) leaveCrowd(mover, crowd);
    }

    /** Leaves one dynamic body a step: into free space if there is any, or else into the crowd, which then spreads. */
    private void leaveCrowd(Proxy mover, CastHit deepest) {
        recorder.record(mover, deepest, true);
        for (int way = 0; way < 4; way++) exits[way] = exit(mover, deepest, 0, 0, WAY_X[way], WAY_Y[way]);
        double dx = deepest.normalX * deepest.depth;
        double dy = deepest.normalY * deepest.depth;
        startedIn.size = 0;
        for (int pass = caster.overlapCount > THRONG ? 1 : 0; pass < 2; pass++) {
            bestLength = Double.POSITIVE_INFINITY;
            consider(mover, dx, dy, pass == 0);
            for (int way = 0; way < 4; way++)
                consider(mover, WAY_X[way] * exits[way], WAY_Y[way] * exits[way], pass == 0);
            if (bestLength < Double.POSITIVE_INFINITY) {
                mover.x += bestX;
                mover.y += bestY;
                return;
            }
        }
    }

    /** Keeps an offset if it is the nearest so far and the way to it is clear. */
    private void consider(Proxy mover, double dx, double dy, boolean mindsDynamics) {
        double length = Math.sqrt(dx * dx + dy * dy);
        if (length == 0 || length >= bestLength - NarrowPhase.TIE) return;
        if (isBarred(space.solidIndex, mover, dx, dy, length)) return;
        if (mindsDynamics && isBarred(space.dynamicIndex, mover, dx, dy, length)) return;
        keep(dx, dy, length);
    }

    private boolean isBarred(BoxIndex index, Proxy mover, double dx, double dy, double length) {
        return (1 - caster.freeShare(index, mover, dx, dy, startedIn)) * length > NarrowPhase.SLOP;
    }

    private void keep(double dx, double dy, double length) {
        bestLength = length;
        bestX = dx;
        bestY = dy;
    }

    private void leaveSolids(Proxy mover, CastHit deepest) {
        recorder.record(mover, deepest, true);
        double normalX = deepest.normalX;
        double normalY = deepest.normalY;
        boolean inKinematic = false;
        startedIn.size = 0;
        for (int i = 0; i < caster.overlapCount; i++) {
            Proxy other = caster.overlaps[i].other;
            if (!startedIn.contains(other)) startedIn.add(other);
            inKinematic |= !other.isStatic && !other.isDynamic;
        }
        // A crushed body may slip off an edge, but does not pop out on the far side of what pins it.
        pinned = inKinematic && (mover.crushed || mover.body.isCrushed());
        double limit = pinned ? Math.min(mover.width, mover.height) / 2 : World.MAX_SIZE;
        bestLength = limit;
        throughOthers = false;
        search(mover, normalX, normalY);
        if (bestLength == limit && !inKinematic) {
            throughOthers = true; // It is buried in a wall made of many bodies.
            search(mover, normalX, normalY);
        }
        if (bestLength < limit) {
            mover.x += bestX;
            mover.y += bestY;
        } else if (inKinematic) {
            mover.crushed = true;
        }
    }

    private void search(Proxy mover, double normalX, double normalY) {
        for (int way = 0; way < 4; way++) march(mover, 0, 0, WAY_X[way], WAY_Y[way]);
        if (normalX != 0 && normalY != 0) march(mover, 0, 0, normalX, normalY);
        // Out of a corner the way is diagonal: clear of one shape, then at right angles clear of the rest.
        for (int way = 0; way < 4; way++) {
            look(mover, 0, 0);
            double first = exit(mover, 0, 0, WAY_X[way], WAY_Y[way], false);
            if (first >= bestLength) continue;
            march(mover, WAY_X[way] * first, WAY_Y[way] * first, WAY_Y[way], WAY_X[way]);
            march(mover, WAY_X[way] * first, WAY_Y[way] * first, -WAY_Y[way], -WAY_X[way]);
        }
    }

    /** Goes one way from an offset until the body is free, and keeps the place if it is the nearest so far. */
    private void march(Proxy mover, double fromX, double fromY, double wayX, double wayY) {
        double x = fromX;
        double y = fromY;
        for (int i = 0; i < MAX_SHAPES; i++) {
            double length = Math.sqrt(x * x + y * y);
            if (length >= bestLength - NarrowPhase.TIE) return;
            look(mover, x, y);
            if (caster.deepest(false) == null) {
                if (throughOthers) keep(x, y, length);
                else consider(mover, x, y, pinned);
                return;
            }
            double step = exit(mover, x, y, wayX, wayY, true);
            x += wayX * step;
            y += wayY * step;
        }
    }

    /** Returns how far along a way the body must go to leave all of the solids just found, or else the nearest one. */
    private double exit(Proxy mover, double offsetX, double offsetY, double wayX, double wayY, boolean all) {
        double result = all ? NarrowPhase.BAND : Double.POSITIVE_INFINITY;
        for (int i = 0; i < caster.overlapCount; i++) {
            CastHit overlap = caster.overlaps[i];
            double distance = overlap.other.isDynamic ? 0 : exit(mover, overlap, offsetX, offsetY, wayX, wayY);
            if (distance > 0) result = all ? Math.max(result, distance) : Math.min(result, distance);
        }
        return result;
    }

    /** Returns how far along a way one shape is left behind: coming back from well outside, that is the first touch. */
    private double exit(Proxy mover, CastHit overlap, double offsetX, double offsetY, double wayX, double wayY) {
        Proxy other = overlap.other;
        TileCells tiles = other.tiles;
        double size = tiles == null ? other.width + other.height : tiles.cellWidth() + tiles.cellHeight();
        double far = size + mover.width + mover.height;
        double x = mover.x + offsetX + wayX * far;
        double y = mover.y + offsetY + wayY * far;
        caster.narrowPhase.setShape(x, y, mover.width, mover.height, mover.circle);
        caster.narrowPhase.setMove(-wayX * far, -wayY * far);
        return caster.retest(overlap) == NarrowPhase.HIT ? far * (1 - caster.narrowPhase.time) : 0;
    }

    private void look(Proxy mover, double offsetX, double offsetY) {
        caster.cast(mover, mover.x + offsetX, mover.y + offsetY, 0, 0, null);
    }
}
