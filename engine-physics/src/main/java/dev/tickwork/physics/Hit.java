package dev.tickwork.physics;

/** Where a ray or a sweep first meets a body. A world has one, which its next ray or sweep overwrites. */
public final class Hit {
    Body body;
    float fraction;
    float x;
    float y;
    float normalX;
    float normalY;
    int column;
    int row;

    Hit(Body body) {
        this.body = body;
    }

    /** Returns what was hit. */
    public Body body() {
        return body;
    }

    /** Returns how much of the way was free, from 0 to 1. */
    public float fraction() {
        return fraction;
    }

    /** Returns the x at which a ray lands, or at which a swept shape's top-left corner stops. */
    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    /** Returns the x of the unit normal out of the surface that was hit. */
    public float normalX() {
        return normalX;
    }

    public float normalY() {
        return normalY;
    }

    /** Returns the column of the cell that was hit, or -1 if the body is not a tile grid. */
    public int column() {
        return column;
    }

    /** Returns the row of that cell, or -1. */
    public int row() {
        return row;
    }

    @Override
    public String toString() {
        return body + " hit at (" + x + ", " + y + "), normal (" + normalX + ", " + normalY + ")";
    }
}
