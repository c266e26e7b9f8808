package dev.tickwork.rigid.internal.geometry;

import dev.tickwork.math.Trig;

/** Where a body's centre of mass is, and how it is turned. Doubles keep slow motion alive far from the origin. */
public class Pose {
    private static final double TURN = 2 * Math.PI;

    public double x;
    public double y;

    /** Radians clockwise on screen. It counts whole turns, so that it blends and joints can limit it. */
    public double angle;

    public float cos = 1;
    public float sin;

    public final void setAngle(double radians) {
        angle = radians;
        float reduced = (float) (radians - TURN * Math.floor(radians / TURN + 0.5));
        cos = Trig.cos(reduced);
        sin = Trig.sin(reduced);
    }
}
