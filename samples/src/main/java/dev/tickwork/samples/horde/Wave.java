package dev.tickwork.samples.horde;

import dev.tickwork.ui.Table;
import java.util.List;

/**
 * A stretch of the night: a row of {@code waves.csv}.
 *
 * @param second when it begins
 * @param crowd how many foes it keeps in the arena, sending up to {@code perSecond} more
 * @param toughness multiplies their health, as {@code pace} does their speed
 * @param mix the species to draw from; one that is listed twice comes twice as often
 * @param omen what happens as it begins
 */
record Wave(int second, int crowd, int perSecond, float toughness, float pace, List<String> mix, Omen omen) {
    static final Table<Wave> TABLE = Table.of("horde/waves.csv", Wave.class);

    enum Omen {
        NONE(""),
        RING("omen.ring"),
        STAMPEDE("omen.stampede"),
        OGRE("omen.ogre"),
        FLOOD("omen.flood"),
        HUSH("omen.hush"),
        KING("omen.king");

        final String warning;

        Omen(String warning) {
            this.warning = warning;
        }
    }
}
