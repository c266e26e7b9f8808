package dev.tickwork.samples.breakout;

/** What a falling capsule gives. */
enum Power {
    SPLIT("Multi-ball", 0),
    WIDE("Wide", 900),
    LASER("Laser", 480),
    SLOW("Slow", 600),
    LIFE("Extra life", 0);

    final String label;

    /** How long it lasts; 0 if it acts at once. */
    final int ticks;

    Power(String label, int ticks) {
        this.label = label;
        this.ticks = ticks;
    }
}
