package dev.tickwork.samples.breakout;

/** What a falling capsule gives. */
enum Power {
    SPLIT("Multi-ball", 0, 0),
    WIDE("Wide", 900, 1),
    LASER("Laser", 480, 2),
    SLOW("Slow", 600, 3),
    LIFE("Extra life", 0, 4);

    final String label;

    /** How long it lasts; 0 if it acts at once. */
    final int ticks;

    /** Its place in {@link Art#CAPSULES}. */
    final int icon;

    Power(String label, int ticks, int icon) {
        this.label = label;
        this.ticks = ticks;
        this.icon = icon;
    }
}
