package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.sight.Keys;
import dev.tickwork.tools.internal.explore.sight.Look;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Remembers the values, and the pairs of values, that each scene has shown. It keeps one bit for each in a table of a
 * fixed size, so a crowded table now and then takes something new for something old.
 */
final class Novelty {
    private static final int BITS = 1 << 26;

    // What each kind of news promises.
    static final double NEW_VALUE = 1;
    private static final double NEW_MAGNITUDE = 0.05;
    private static final double NEW_PAIR = 0.03;
    private static final double NEW_MIXTURE = 0.004;

    private final BitSet seen = new BitSet(BITS);

    /** Returns how much a look promises, or 0 if nothing in it is new. {@code factsBefore} are its run's last. */
    double judge(SceneArchive scene, Look look, long[] factsBefore) {
        long salt = scene.name.hashCode();
        double promise = 0;
        for (long atom : look.atoms()) {
            if (add(Keys.mix(salt, atom)) && scene.model.countValue(atom)) {
                promise = Math.max(promise, Keys.isMinor(atom) ? NEW_MAGNITUDE : NEW_VALUE);
            }
        }
        long mixture = salt;
        for (long fact : look.facts()) {
            mixture = Keys.mix(mixture, fact);
            if (Arrays.binarySearch(factsBefore, fact) >= 0) continue;
            for (long other : look.facts()) {
                if (add(Keys.mix(salt + Math.min(fact, other), Math.max(fact, other)))) {
                    promise = Math.max(promise, NEW_PAIR);
                }
            }
        }
        return add(mixture) ? Math.max(promise, NEW_MIXTURE) : promise;
    }

    private boolean add(long key) {
        int bit = (int) (key >>> 20) & (BITS - 1);
        if (seen.get(bit)) return false;
        seen.set(bit);
        return true;
    }
}
