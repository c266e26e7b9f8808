package dev.tickwork.tools.internal.explore.sight;

/** How one field of one scene has behaved, counted in looks. The search adds these up to learn what it means. */
public final class Tally {
    private static final int SHORTEST = 4;

    public final Trait trait;

    /** Its sum before it was first seen to change. */
    public final double initial;

    public boolean isWhole;
    public boolean isReal;
    public int mostInstances;
    public double lowest;
    public double highest;
    public int changes;
    public int rises;
    public int falls;

    /** How often it was there after a look that did not find it, as the subject of a passing event is. */
    public int arrivals;

    /** Changes by exactly the time that passed, as a clock or a timer makes them. */
    public int timings;

    /** Changes to what some clock has just shown, as a time stamp makes them. */
    public int stamps;

    // How often two runs from one state, under different input, left it different, and changed it alike.
    public int responses;
    public int indifferences;

    /** For the x of a place: how often such runs had parted it by their first look. */
    public int promptResponses;

    /** For the x of a place: how often it moved. */
    public int moves;

    /** The same by distance, where index {@code i} is for about 2 to the power of {@code i - SHORTEST}. */
    private final int[] movesByDistance = new int[16];

    // What the job's first run found, for its later runs to be compared with.
    double firstRunsX = Double.NaN;
    double firstRunsY = Double.NaN;
    long firstRunsDigest;

    Tally(Trait trait, double initial) {
        this.trait = trait;
        this.initial = initial;
        lowest = initial;
        highest = initial;
    }

    public void add(Tally more) {
        isWhole |= more.isWhole;
        isReal |= more.isReal;
        mostInstances = Math.max(mostInstances, more.mostInstances);
        lowest = Math.min(lowest, more.lowest);
        highest = Math.max(highest, more.highest);
        changes += more.changes;
        rises += more.rises;
        falls += more.falls;
        arrivals += more.arrivals;
        timings += more.timings;
        stamps += more.stamps;
        responses += more.responses;
        indifferences += more.indifferences;
        promptResponses += more.promptResponses;
        moves += more.moves;
        for (int i = 0; i < movesByDistance.length; i++) movesByDistance[i] += more.movesByDistance[i];
    }

    void addMove(double distance) {
        moves++;
        int power = Math.getExponent(distance * Math.sqrt(2));
        movesByDistance[Math.max(0, Math.min(movesByDistance.length - 1, power + SHORTEST))]++;
    }

    /** Returns the power of two that two moves in three stay within, since many are cut short by a wall or a turn. */
    public float usualMove() {
        int index = 0;
        for (int within = movesByDistance[0]; 3L * within < 2L * moves; ) within += movesByDistance[++index];
        return Math.scalb(1f, index - SHORTEST);
    }
}
