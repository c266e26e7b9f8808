package dev.tickwork.samples.horde;

import dev.tickwork.ui.Table;

/**
 * A kind of foe: a row of {@code foes.csv}.
 *
 * @param look its place in {@link Art#FOES}, and in the table
 * @param speed in pixels a second
 * @param bite the health that its touch takes
 * @param color of the puff that it leaves, in hexadecimal
 */
record Species(
        String id, int look, float health, float speed, float radius, int bite, int xp, Trick trick, String color) {
    static final Table<Species> TABLE = Table.of("horde/foes.csv", Species.class);

    enum Trick {
        NONE,
        BURST,
        SPIT,
        SLAM,
        REIGN
    }

    int rgb() {
        return Integer.parseInt(color, 16);
    }
}
