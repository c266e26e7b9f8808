package dev.tickwork.physics.internal.geometry;

import dev.tickwork.physics.TileShape;

/**
 * The narrow phase: one moving shape tested against one still shape at a time. Every shape is a core box (a point, for
 * a circle) grown by a radius, so each test is the core's corner moving against the two shapes' Minkowski sum.
 */
public final class NarrowPhase {
    /** A path that would cut no deeper than this, in px, only grazes. That is what keeps seams from snagging. */
    public static final double SLOP = 1.0 / 512;

    /** Shapes that overlap by no more than this are touching. It is wider than SLOP, so a graze never ends inside. */
    public static final double BAND = 2 * SLOP;

    /** Distances that differ by less than this are equal: rounding reaches 5e-10 px at the edge of the range. */
    public static final double TIE = 1e-7;

    /** An approach of less than this many px is rounding left over from a slide. */
    public static final double STILL = 1e-9;

    /** The cosine of the steepest ground, 60°. */
    public static final double WALKABLE = 0.5;

    /** Just under the cosine of 45°. */
    public static final double DIAGONAL = 0.707;

    public static final int MISS = 0;
    public static final int HIT = 1;
    public static final int INSIDE = 2;

    // The moving shape: its core, its radius and its move.
    public double x;
    public double y;
    public double width;
    public double height;
    public double radius;
    public double dx;
    public double dy;

    public double slop = SLOP;
    public double band = BAND;
    // A move along a face misses if it is at least this far outside it.
    double graze = -BAND;

    /** After a hit, the share of the move made. */
    public double time;

    /** After a hit or overlap, the unit normal out of the still shape. */
    public double normalX;

    public double normalY;

    /** After an overlap, how deep it is. After a hit, how far it is from slipping off the face's nearest end. */
    public double depth;

    private final ConvexSweep outline = new ConvexSweep(this);

    public void setShape(double left, double top, double width, double height, boolean circle) {
        radius = circle ? width / 2 : 0;
        x = left + radius;
        y = top + radius;
        this.width = circle ? 0 : width;
        this.height = circle ? 0 : height;
        slop = SLOP;
        band = BAND;
        graze = -BAND;
    }

    /** Makes the shape a point for which edges are solid, so that a ray cannot slip down a seam. */
    public void setPoint(double x, double y) {
        setShape(x, y, 0, 0, false);
        slop = -STILL;
        band = 0;
        graze = STILL;
    }

    public void setMove(double dx, double dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int test(double left, double top, double width, double height, boolean circle) {
        if (circle) return outline.testBox(left + width / 2, top + width / 2, 0, 0, radius + width / 2);
        return radius > 0 ? outline.testBox(left, top, width, height, radius) : testBoxes(left, top, width, height);
    }

    public int test(TileShape piece, double cellX, double cellY, double cellWidth, double cellHeight) {
        double left = cellX + piece.left() * cellWidth;
        double right = cellX + piece.right() * cellWidth;
        double topLeft = cellY + piece.topLeft() * cellHeight;
        double bottomLeft = cellY + piece.bottomLeft() * cellHeight;
        boolean isBox = piece.topLeft() == piece.topRight() && piece.bottomLeft() == piece.bottomRight();
        if (isBox) return test(left, topLeft, right - left, bottomLeft - topLeft, false);
        double topRight = cellY + piece.topRight() * cellHeight;
        double bottomRight = cellY + piece.bottomRight() * cellHeight;
        return outline.testSlope(left, right, topLeft, topRight, bottomLeft, bottomRight);
    }

    private int testBoxes(double left, double top, double otherWidth, double otherHeight) {
        // How far the mover is outside each face.
        double toLeft = left - width - x;
        double toRight = x - (left + otherWidth);
        double toTop = top - height - y;
        double toBottom = y - (top + otherHeight);
        double gapX = toLeft >= toRight ? toLeft : toRight;
        double gapY = toTop >= toBottom ? toTop : toBottom;
        if (gapX < -band && gapY < -band) {
            boolean sideways = gapX > gapY;
            normalX = sideways ? (toLeft >= toRight ? -1 : 1) : 0;
            normalY = sideways ? 0 : (toTop >= toBottom ? -1 : 1);
            depth = -(sideways ? gapX : gapY);
            return INSIDE;
        }
        double speedX = Math.abs(dx);
        double speedY = Math.abs(dy);
        double nearX = dx > 0 ? toLeft : toRight;
        double farX = dx > 0 ? toRight : toLeft;
        double nearY = dy > 0 ? toTop : toBottom;
        double farY = dy > 0 ? toBottom : toTop;
        boolean movesX = speedX > STILL;
        boolean movesY = speedY > STILL;
        if (movesX ? farX >= -band || nearX > speedX : gapX >= graze) return MISS;
        if (movesY ? farY >= -band || nearY > speedY : gapY >= graze) return MISS;

        double timeX = movesX ? timeToFace(nearX, speedX) : -1;
        double timeY = movesY ? timeToFace(nearY, speedY) : -1;
        boolean sideways = timeX > timeY;
        if (movesX && movesY) {
            // Whether the path cuts deeper than the slop. Times are scaled by both speeds, which saves dividing.
            double cutsX = (nearX + slop) * speedY;
            double cutsY = (nearY + slop) * speedX;
            if (cutsX >= (-slop - farY) * speedX || cutsY >= (-slop - farX) * speedY) return MISS;
            if (timeX == timeY) sideways = cutsX > cutsY;
        }
        time = sideways ? timeX : timeY;
        if (time < 0) return MISS;
        normalX = sideways ? (dx > 0 ? -1 : 1) : 0;
        normalY = sideways ? 0 : (dy > 0 ? -1 : 1);
        double fromNear = sideways ? speedY * time - nearY : speedX * time - nearX;
        double fromFar = sideways ? -farY - speedY * time : -farX - speedX * time;
        depth = fromNear < fromFar ? fromNear : fromFar;
        return HIT;
    }

    /** Returns when a face that is {@code gap} ahead is reached, or -1 if the mover is already past it. */
    double timeToFace(double gap, double speed) {
        return gap < -band ? -1 : gap <= TIE ? 0 : gap / speed;
    }
}
