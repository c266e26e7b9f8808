package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.bench.Bench;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Trail;
import dev.tickwork.tools.internal.explore.input.Move;
import java.util.List;

/**
 * The way to an entry from the nearest state that is at hand. It never changes, so any thread can follow it.
 *
 * @param packed the state at the end of {@code from}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record Approach(byte[] packed, Trail from, List<Move[]> rows) {
    public void follow(Bench bench) throws Mishap {
        bench.unpack(packed, from);
        for (Move[] row : rows) bench.step(row);
    }
}
