package dev.tickwork.rigid.internal.solver;

/**
 * Chooses how many substeps a step takes. Sag, stretch and trembling grow with how far a body falls in one substep, as a
 * share of its size. Keeping that share the same gives the same quality under any gravity and at any tick rate.
 */
public final class Substeps {
    /** Stands for a number that the game has not set. */
    public static final int AUTOMATIC = 0;

    private static final int FEWEST = 4;
    private static final int MOST = 16;

    /** Gravity times the square of a substep, in units: that of 4 substeps at 60 Hz under 10 units a second squared. */
    private static final double FALL = 10.0 / (240 * 240);

    private Substeps() {}

    /** Returns how many suit bodies whose side is about this unit. */
    public static int suiting(float gravity, float unit, float seconds) {
        double needed = seconds * Math.sqrt(gravity / (FALL * unit));
        return (int) Math.max(FEWEST, Math.min(MOST, needed + 0.5));
    }
}
