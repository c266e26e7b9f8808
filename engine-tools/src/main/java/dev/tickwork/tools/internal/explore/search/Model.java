package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.sight.Keys;
import dev.tickwork.tools.internal.explore.sight.Lens;
import dev.tickwork.tools.internal.explore.sight.Tally;
import dev.tickwork.tools.internal.explore.sight.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one scene's fields mean, as learnt from how they behave: which are noise, which place is the player's, and which
 * numbers say how well a game is going.
 */
final class Model {
    private static final int MOST_FIELDS = 4096;
    private static final int MOST_GAUGES = 96;
    private static final int MOST_FACTS = 40;
    private static final int MOST_VALUES_OF_A_FACT = 6;

    /** A field with more values than this holds something like free text, and its others are not news. */
    private static final int MOST_VALUES = 128;

    /** Larger numbers are hashes, bit masks and random sources. */
    private static final double LARGEST_COUNT = 1e8;

    // What the whole range of a number is worth, where that of a score is worth 1.
    private static final double HEALTH_WEIGHT = 2;
    private static final double HINT_WEIGHT = 30;
    private static final double BREAKTHROUGH = 0.2;
    private static final double HINTED_BREAKTHROUGH = 1.2;

    private final Map<Long, Tally> tallies = new LinkedHashMap<>();
    private final Map<Long, Integer> valueCounts = new HashMap<>();
    private final List<Tally> gauges = new ArrayList<>();
    private final int[] endingsAtZero = new int[MOST_GAUGES];
    private final double[] weights = new double[MOST_GAUGES];
    private final boolean[] vital = new boolean[MOST_GAUGES];
    private final Aim[] aims = new Aim[MOST_GAUGES];
    private int endings;
    private double hintWeight;
    private @Nullable Tally avatar;
    private float cellSize;
    private Lens lens = Lens.BLANK;

    Lens lens() {
        return lens;
    }

    /** Returns the side of the squares into which the avatar's places fall: about as far as it goes between looks. */
    float cellSize() {
        return cellSize;
    }

    /** Returns the gain in quality after which a state sees its surroundings afresh, as a player does who has a key. */
    double breakthrough() {
        return hintWeight > 0 ? HINTED_BREAKTHROUGH : BREAKTHROUGH;
    }

    /** Returns whether one measure of the hints is behind another by much less than a breakthrough. */
    boolean isLevelWith(double hint, double best) {
        return (best - hint) * hintWeight <= HINTED_BREAKTHROUGH / 4;
    }

    boolean isInSquares() {
        return avatar != null && avatar.isWhole && cellSize == 1;
    }

    List<Tally> gauges() {
        return gauges;
    }

    void add(List<Tally> more) {
        for (Tally tally : more) {
            Tally known = tallies.get(tally.trait.key());
            if (known != null) known.add(tally);
            else if (tallies.size() < MOST_FIELDS) tallies.put(tally.trait.key(), tally);
        }
    }

    /**
     * Takes over the scores of another scene with the same fields. What was gained there and carried here, such as a
     * key, may never change here, and still makes one state better than another.
     */
    void learnScoresFrom(Model other) {
        if (Collections.disjoint(tallies.keySet(), other.tallies.keySet())) return;
        for (int i = 0; i < other.gauges.size(); i++) {
            Tally score = other.gauges.get(i);
            if (other.aims[i] == Aim.SCORE) tallies.putIfAbsent(score.trait.key(), score);
        }
    }

    /** Counts a value that is new for its field, and returns whether that is still news. */
    boolean countValue(long atom) {
        return valueCounts.merge(Keys.familyOf(atom), Keys.isMinor(atom) ? 0 : 1, Integer::sum) <= MOST_VALUES;
    }

    /** Notes the last look before play gave way to an end screen. What has always run out by then is health. */
    void countEnding(float[] values) {
        endings++;
        for (int i = 0; i < values.length; i++) endingsAtZero[i] += values[i] <= 0 ? 1 : 0;
    }

    void refit(double hintRange) {
        hintWeight = hintRange > 0 ? HINT_WEIGHT / hintRange : 0;
        List<Tally> byDepth = new ArrayList<>(tallies.values());
        byDepth.sort(Comparator.comparingInt(tally -> tally.trait.depth()));
        Map<Long, Lens.Use> uses = new HashMap<>();
        int facts = 0;
        for (Tally tally : byDepth) {
            Lens.Role role = roleOf(tally);
            if (isGauge(tally, role) && gauges.size() < MOST_GAUGES && !gauges.contains(tally)) gauges.add(tally);
            boolean isFact = facts < MOST_FACTS && isFact(tally, role);
            facts += isFact ? 1 : 0;
            uses.put(tally.trait.key(), new Lens.Use(role, isFact, gauges.indexOf(tally)));
            considerAsAvatar(tally);
        }
        for (int i = 0; i < gauges.size(); i++) weigh(i, gauges.get(i));
        // One thing that is destroyed often leaves several collections, so the stocks share one weight.
        long stocks = Arrays.stream(weights).filter(weight -> weight < 0).count();
        for (int i = 0; i < gauges.size(); i++) weights[i] /= weights[i] < 0 ? (double) stocks : 1;
        lens = new Lens(uses, gauges.size(), avatar == null ? 0 : avatar.trait.key());
    }

    private static Lens.Role roleOf(Tally tally) {
        if (tally.isWhole && Math.max(tally.highest, -tally.lowest) > LARGEST_COUNT && tally.changes > 50) {
            return Lens.Role.NOISE;
        }
        if (tally.changes >= 3 && tally.timings >= 0.3 * tally.changes) return Lens.Role.TIMER;
        if (tally.changes >= 3 && tally.stamps >= 0.6 * tally.changes) return Lens.Role.NOISE;
        // A field that changes seldom, such as the number of a wave, is news even though it comes by itself.
        boolean isRestless = tally.changes > 8 * tally.indifferences;
        boolean isDeaf = tally.indifferences >= 8 && tally.responses <= tally.indifferences / 16;
        return isDeaf && isRestless && tally.rises > 0 && tally.falls > 0 ? Lens.Role.NOISE : Lens.Role.PLAIN;
    }

    private static boolean isGauge(Tally tally, Lens.Role role) {
        Trait trait = tally.trait;
        if (tally.highest == tally.lowest) return false;
        if (trait.isSize() || trait.isHealth()) return true;
        return trait.ofGame() && tally.isWhole && role == Lens.Role.PLAIN && tally.changes > tally.arrivals;
    }

    private boolean isFact(Tally tally, Lens.Role role) {
        Trait trait = tally.trait;
        if (trait.ignored() || tally.isReal || tally.changes == 0 || role == Lens.Role.NOISE) return false;
        if (role == Lens.Role.TIMER) return tally.falls > 0;
        int values = valueCounts.getOrDefault(Keys.familyOf(trait.key()), 0);
        return values > 1 && values <= MOST_VALUES_OF_A_FACT && (trait.ofGame() || trait.isSize());
    }

    private void considerAsAvatar(Tally place) {
        if (place.moves < 24 || place.promptResponses < 3) return;
        if (avatar != null && place.promptResponses <= 1.3 * avatar.promptResponses + 2) return;
        avatar = place;
        float size = place.usualMove();
        cellSize = place.isWhole && size <= 4 ? 1 : size;
    }

    /** More is better of what never falls, and less of a stock that never rises, such as the bricks that are left. */
    private void weigh(int index, Tally gauge) {
        double range = gauge.highest - gauge.lowest;
        boolean runsOut = endings >= 3
                && endingsAtZero[index] >= 0.9 * endings
                && gauge.initial > 0
                && gauge.mostInstances == 1
                && !gauge.trait.isSize();
        boolean counts =
                roleOf(gauge) == Lens.Role.PLAIN && gauge.trait.isNearGame() && gauge.arrivals <= gauge.changes / 10;
        vital[index] = (gauge.trait.isHealth() && gauge.mostInstances <= 4) || (runsOut && counts);
        double direction = 0;
        if (vital[index]) {
            direction = HEALTH_WEIGHT;
        } else if (counts && gauge.rises > 0 && gauge.falls <= gauge.rises / 50) {
            direction = 1;
        } else if (counts && gauge.falls > 0 && gauge.rises <= gauge.falls / 50) {
            direction = gauge.trait.isSize() || gauge.mostInstances > 1 || gauge.highest > 9 ? -1 : 0;
        }
        weights[index] = direction / (range + 3);
        boolean isStreak = counts && gauge.trait.ofGame() && range >= 2 && gauge.rises >= 0.9 * gauge.falls;
        if (vital[index]) aims[index] = Aim.NONE;
        else if (direction != 0) aims[index] = direction < 0 ? Aim.STOCK : Aim.SCORE;
        else aims[index] = isStreak ? Aim.STREAK : Aim.NONE;
    }

    double quality(float[] values, double hint) {
        double quality = hint * hintWeight;
        for (int i = 0; i < gauges.size(); i++) quality += weights[i] * valueOf(values, i);
        return quality;
    }

    Aim aim(int gauge) {
        return aims[gauge];
    }

    /** Returns whether some health has run out. */
    boolean isSpent(float[] values) {
        for (int i = 0; i < values.length; i++) {
            if (vital[i] && values[i] <= 0 && gauges.get(i).initial > 0) return true;
        }
        return false;
    }

    /** Returns the part of the quality that is health. */
    double health(float[] values) {
        double health = 0;
        for (int i = 0; i < gauges.size(); i++) health += vital[i] ? weights[i] * valueOf(values, i) : 0;
        return health;
    }

    /** A look from before a number was known to change lacks it. */
    double valueOf(float[] values, int gauge) {
        return gauge < values.length ? values[gauge] : gauges.get(gauge).initial;
    }
}
