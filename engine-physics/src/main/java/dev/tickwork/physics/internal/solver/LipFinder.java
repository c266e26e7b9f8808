package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.PhysicsCorrection;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.geometry.ConvexSweep;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import dev.tickwork.physics.internal.geometry.TileCells;
import org.jspecify.annotations.Nullable;

/**
 * Finds the way over a lip: the sliver by which one shape stands proud of the next where they were drawn flush. A
 * cell's shapes are rounded to 1/4096 of it and places to floats, which is far coarser than {@link NarrowPhase#BAND}.
 */
public final class LipFinder {
    /** No lip's face is longer than this, in px. It spares nearly every hit a closer look. */
    static final double LONGEST_FACE = 1;

    /** The height in px that counts as a lip even between exact shapes near the origin. */
    private static final double LEAST_HEIGHT = 1.0 / 16;

    private static final double WIDEST_CRACK = 0.25;
    private static final double CELL_ROUNDING = 1.0 / 4096;

    /** How far past a lip's edge a body is put, so that it is on top from whichever way it is cast next. */
    private static final double FOOTHOLD = 3 * NarrowPhase.BAND;

    /** Normals that agree to within this belong to one face. */
    private static final double SAME_FACE = 0.01;

    /** After {@link #findWayOver}: the place on top of the lip, and the share of the move that it stands for. */
    public double x;

    public double y;
    double share;

    /** After either search: the normal of the surface that the body slides along. */
    double upX;

    double upY;

    // Where the body meets the lip, the way along the surface toward it, how far the body must rise to clear any lip
    // there, and how far it is off the surface already.
    private double hitX;
    private double hitY;
    private double aheadX;
    private double aheadY;
    private double height;
    private double gap;

    // It has a caster of its own, so that the hits that a caller holds stay as they are.
    private final ShapeCaster caster;
    private final CollisionResponse response;
    private final Corrections corrections;

    public LipFinder(ShapeCaster caster, CollisionResponse response, Corrections corrections) {
        this.caster = caster;
        this.response = response;
        this.corrections = corrections;
    }

    /** Returns whether a box that moves by (dx, dy) has hit a lip, and can pass it. Changes no body. */
    boolean findWayOver(Proxy mover, CastHit hit, double dx, double dy) {
        if (hit.depth > LONGEST_FACE || mover.circle || !mayBeLip(hit)) return false;
        if (hit.normalX != 0 && walksOn(mover, hit.normalX, hit.normalY)) return false;
        for (int look = 0; look < 4; look++) {
            // The last two start a little way back, in case the body is over a crack between the shapes.
            if (!findSurface(mover, hit, dx, dy, look % 2 * 2 - 1, look < 2 ? 0 : WIDEST_CRACK)) continue;
            // A face that leans takes a longer step to get past.
            if (climb(mover, hit, dx, dy, FOOTHOLD) || climb(mover, hit, dx, dy, lengthOfLeaningFace(hit))) return true;
        }
        return false;
    }

    /** Returns whether a circle that moves by (dx, dy) has hit the edge of a lip, which would turn it aside. */
    boolean isEdgeUnder(Proxy mover, CastHit hit, double dx, double dy) {
        if (!mover.circle || hit.depth != ConvexSweep.CORNER || !mayBeLip(hit)) return false;
        if (walksOn(mover, hit.normalX, hit.normalY)) return false;
        for (int side = -1; side <= 1; side += 2) {
            if (!findSurface(mover, hit, dx, dy, side, 0)) continue;
            double proud = mover.width / 2 * (1 - hit.normalX * upX - hit.normalY * upY);
            if (proud > NarrowPhase.BAND && proud <= height) return true;
        }
        return false;
    }

    /**
     * Returns the ground that a walker has lost, if all that lies between them is a lip, and leaves the place on it in
     * {@link #x} and {@link #y}. The walker has looked {@code drop} px down after going {@code stride} px to the right.
     */
    @Nullable
    CastHit findGroundBelow(Proxy walker, Proxy lost, double stride, double drop) {
        if (!isFixed(lost) || !corrections.applies(PhysicsCorrection.LIPS)) return null;
        x = walker.x;
        y = walker.y;
        // From a little higher, since a one-way shape does not hold what is even a hair under its top.
        go(walker, 0, -highestLip(walker, lost, lost));
        CastHit ground = go(walker, 0, drop + LONGEST_FACE);
        double landingY = y;
        if (ground != null && !walksOn(walker, ground.normalX, ground.normalY) && ground.depth <= LONGEST_FACE) {
            // It has come down on the lip's own steep face.
            double aside = Math.copySign(highestLip(walker, lost, ground.other), ground.normalX);
            if (go(walker, aside, 0) != null) return null;
            ground = go(walker, 0, LONGEST_FACE);
        }
        if (ground == null || !isFixed(ground.other) || !walksOn(walker, ground.normalX, ground.normalY)) return null;
        double run = Math.abs(stride) + Math.abs(x - walker.x);
        double fall = y - Math.max(walker.y, walker.startY);
        // Both are measured at right angles to the ground.
        double belowSlope = fall * -ground.normalY - run * Math.abs(ground.normalX);
        if (belowSlope > highestLip(walker, lost, ground.other)) return null;
        if ((x - walker.x) * stride < 0) {
            // It is on its way up that face, and must not be set back.
            x = walker.x;
            y = landingY;
        }
        return ground;
    }

    private boolean mayBeLip(CastHit hit) {
        return isFixed(hit.other) && corrections.applies(PhysicsCorrection.LIPS);
    }

    /** Looks along one side of the face that was hit for a surface that the body is sliding on toward that face. */
    private boolean findSurface(Proxy mover, CastHit hit, double dx, double dy, int side, double back) {
        hitX = mover.x + dx * hit.time;
        hitY = mover.y + dy * hit.time;
        double backShare = back / Math.sqrt(dx * dx + dy * dy);
        x = hitX - dx * backShare;
        y = hitY - dy * backShare;
        CastHit surface = go(mover, -hit.normalY * side * LONGEST_FACE, hit.normalX * side * LONGEST_FACE);
        if (surface == null || !isFixed(surface.other)) return false;
        upX = surface.normalX;
        upY = surface.normalY;
        double turn = hit.normalY * upX - hit.normalX * upY > 0 ? -1 : 1;
        aheadX = -upY * turn;
        aheadY = upX * turn;
        gap = (hitX - x) * upX + (hitY - y) * upY;
        height = highestLip(mover, hit.other, surface.other) - gap;
        return height > Math.max(-2 * gap, 0) && dx * aheadX + dy * aheadY > NarrowPhase.STILL;
    }

    private double lengthOfLeaningFace(CastHit hit) {
        double facing = hit.normalX * aheadX + hit.normalY * aheadY;
        double leaning = Math.max(hit.normalX * upX + hit.normalY * upY, 0);
        return Math.min(height * leaning / -facing, LONGEST_FACE / 2) + LEAST_HEIGHT;
    }

    /** Tries a step up, ahead and down again. It is a lip if that ends on an easier face than the one that was hit. */
    private boolean climb(Proxy mover, CastHit hit, double dx, double dy, double reach) {
        boolean walks = walksOn(mover, upX, upY);
        if (walks && walksOn(mover, hit.normalX, hit.normalY)) return false;
        double pace = dx * aheadX + dy * aheadY;
        // One that is level with the edge, and falls faster than it slides, has clipped a corner.
        if (!walks && hit.depth <= NarrowPhase.BAND && pace <= Math.abs(dx * upX + dy * upY)) return false;
        x = hitX;
        y = hitY;
        double rise = height * shareOf(go(mover, upX * height, upY * height));
        CastHit top = go(mover, aheadX * reach, aheadY * reach);
        if (top == null) top = go(mover, -upX * (rise + gap), -upY * (rise + gap));
        if (top == null && hit.oneWay) top = go(mover, 0, height);
        if (top != null && !isEasier(mover, top, hit, walks)) return false;
        // The trial passes a one-way shape's side however high that is.
        if (hit.oneWay && (top == null || !top.oneWay || top.other != hit.other || y >= hitY - NarrowPhase.TIE))
            return false;
        double headway = (x - hitX) * aheadX + (y - hitY) * aheadY;
        double spent = walks && Math.abs(dx) > NarrowPhase.STILL ? (x - hitX) / dx : headway / pace;
        share = Math.min(hit.time + Math.max(spent, 0), 1);
        return headway > NarrowPhase.TIE || (x - hitX) * upX + (y - hitY) * upY > NarrowPhase.TIE;
    }

    private boolean isEasier(Proxy mover, CastHit face, CastHit hit, boolean walks) {
        if (walks) return walksOn(mover, face.normalX, face.normalY);
        return (face.normalX - hit.normalX) * aheadX + (face.normalY - hit.normalY) * aheadY > SAME_FACE
                && face.normalX * upX + face.normalY * upY > NarrowPhase.WALKABLE - SAME_FACE;
    }

    private boolean walksOn(Proxy mover, double normalX, double normalY) {
        return mover.body.isWalker() && response.supports(mover, normalX, normalY);
    }

    /** Moves the trial place as far as it can go, and returns what stopped it. */
    private @Nullable CastHit go(Proxy mover, double dx, double dy) {
        CastHit hit = cast(mover, dx, dy);
        x += dx * shareOf(hit);
        y += dy * shareOf(hit);
        return hit;
    }

    private @Nullable CastHit cast(Proxy mover, double dx, double dy) {
        caster.cast(mover, x, y, dx, dy, null);
        return caster.first();
    }

    private static double shareOf(@Nullable CastHit hit) {
        return hit == null ? 1 : hit.time;
    }

    private static double highestLip(Proxy mover, Proxy one, Proxy other) {
        double floats = 2.0 * Math.ulp((float) Math.max(Math.abs(mover.x), Math.abs(mover.y)));
        double height = LEAST_HEIGHT + floats + roundingOf(one) + roundingOf(other);
        return Math.min(height, Math.min(mover.width, mover.height) / 4);
    }

    private static double roundingOf(Proxy solid) {
        TileCells tiles = solid.tiles;
        return tiles == null ? 0 : (tiles.cellWidth() + tiles.cellHeight()) * CELL_ROUNDING;
    }

    /** Returns whether it is a piece of a level: a box or a grid that is not moving. */
    private static boolean isFixed(Proxy solid) {
        return !solid.isDynamic && !solid.circle && !solid.hasMoved();
    }
}
