package dev.tickwork.samples.horde;

import dev.tickwork.ui.Table;

/**
 * A character to play: a row of {@code keepers.csv}.
 *
 * @param speed in pixels a second
 * @param might multiplies all damage
 * @param needsSeconds how long a player must once have lasted to unlock it
 */
record Keeper(
        String id,
        String about,
        int look,
        String weapon,
        int health,
        float speed,
        float might,
        int needsSeconds,
        int needsWins) {
    static final Table<Keeper> TABLE = Table.of("horde/keepers.csv", Keeper.class);

    boolean isUnlocked(Progress progress) {
        return progress.bestSeconds() >= needsSeconds && progress.wins() >= needsWins;
    }
}
