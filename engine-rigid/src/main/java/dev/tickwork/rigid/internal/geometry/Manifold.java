package dev.tickwork.rigid.internal.geometry;

/** Where two hulls touch or nearly do: up to two points, in order along the tangent (-normalY, normalX). */
public class Manifold {
    public int count;

    /** Points from the first hull to the second. */
    public float normalX;

    public float normalY;

    /** Relative to the first hull's place. With one point, the second repeats it. */
    public float x1;

    public float y1;
    public float x2;
    public float y2;

    /** Negative where they overlap. */
    public float gap1;

    public float gap2;
}
