package dev.tickwork.rigid.internal.model;

/**
 * Lengths and speeds as shares of a body's {@link Body#unit}. With no fixed length anywhere, a world behaves the same
 * in pixels as in metres.
 */
public final class Tolerances {
    /** A gap that counts as touching. */
    public static final float SLOP = 0.005f;

    /** Shapes this near get a speculative contact, which stops them at the surface. */
    public static final float MARGIN = 0.02f;

    /** A step in a floor that is this low is passed. */
    public static final float LIP = 0.01f;

    /** How fast overlapping bodies part, each second. */
    public static final float PUSH_SPEED = 3;

    /** A slower impact neither bounces nor counts as a hit. */
    public static final float HIT_SPEED = 1;

    public static final float SLEEP_SPEED = 0.05f;
    public static final float SLEEP_SECONDS = 0.5f;

    private Tolerances() {}
}
