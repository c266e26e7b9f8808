package dev.tickwork.tools.internal.explore.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The places that have been reached with each of the few best values of one number, such as the coins that are left.
 * A new record starts with no places, so the search sweeps the level afresh for the next coin.
 */
final class Front {
    private static final int RANKS = 4;

    /** After this many tries with no new record, a number gets half of its effort. */
    private static final double PATIENCE = 100;

    final Aim aim;
    private final TreeMap<Double, Map<Long, Cell>> byScore = new TreeMap<>();
    private int triesSinceRecord;

    Front(Aim aim) {
        this.aim = aim;
    }

    /** Returns the places that have been reached with a value, or null if that is too far from the record. */
    @Nullable
    Map<Long, Cell> placesAt(double value) {
        double score = aim.sign * value;
        if (byScore.size() == RANKS && score < byScore.firstKey()) return null;
        if (!byScore.isEmpty() && score > byScore.lastKey()) triesSinceRecord = 0;
        Map<Long, Cell> places = byScore.computeIfAbsent(score, unused -> new LinkedHashMap<>());
        if (byScore.size() > RANKS) byScore.pollFirstEntry();
        return places;
    }

    /** Returns the places for each value that is kept, the record first. */
    List<Map<Long, Cell>> ranks() {
        return new ArrayList<>(byScore.descendingMap().values());
    }

    double promise() {
        return aim.effort / (1 + triesSinceRecord / PATIENCE);
    }

    void countTry() {
        triesSinceRecord++;
    }

    /** Lets go of the worst value, unless that is the record. */
    void thinOut() {
        if (byScore.size() > 1) byScore.pollFirstEntry();
    }
}
