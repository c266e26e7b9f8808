package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.input.Payload;
import dev.tickwork.tools.internal.explore.bench.Trail;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.input.Style;
import dev.tickwork.tools.internal.explore.sight.Look;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A state that the search can go back to. Only the search's own thread touches one. */
public final class Entry {
    final @Nullable Entry parent;
    public final Trail trail;
    public final String scene;

    /** The last row of the trail, or the seats as the game starts. */
    final Move[] lastRow;

    /** How it was reached, which may be worth going on with. */
    final @Nullable Style style;

    final int age;
    final long digest;
    final double hint;
    final float[] gauges;

    /** The state, if it has been visited lately. Otherwise it is played again from an ancestor that has one. */
    byte @Nullable [] packed;

    /** How good a place it is to go on from, by the scene's present weights. */
    double quality;

    /** How much health is soon lost from here, in the units of quality. */
    double peril;

    int tries;

    /** In how many squares the last runs from here kept the avatar, if they stayed in the scene. */
    int reach = Integer.MAX_VALUE;

    /** The last census that counted it. */
    int counted;

    Entry(@Nullable Entry parent, Trail trail, Move[] lastRow, @Nullable Style style, Look look) {
        this.parent = parent;
        this.trail = trail;
        this.lastRow = lastRow;
        this.style = style;
        scene = look.scene();
        age = look.age();
        digest = look.digest();
        hint = look.hint();
        gauges = look.gauges();
    }

    public Approach approach() {
        return approachFrom(ancestor(0));
    }

    /** Returns the nearest entry on the way here that has its packed state, after passing over so many that do. */
    Entry ancestor(int skips) {
        Entry found = this;
        for (int left = skips; found.parent != null && (found.packed == null || left-- > 0); ) found = found.parent;
        return found;
    }

    Approach approachFrom(Entry ancestor) {
        ArrayDeque<List<Move[]>> stretches = new ArrayDeque<>();
        for (Entry step = this; !step.equals(ancestor); step = Objects.requireNonNull(step.parent)) {
            stretches.push(step.trail.lastStretch());
        }
        List<Move[]> rows = stretches.stream().flatMap(List::stream).toList();
        return new Approach(Objects.requireNonNull(ancestor.packed), ancestor.trail, rows);
    }

    double worth() {
        return quality - peril;
    }

    /** Returns about how much heap it takes, less its packed state. */
    long bytes() {
        long bytes = 400 + 4L * gauges.length;
        Move[] before = lastRow;
        for (Move[] row : trail.lastStretch()) {
            bytes += 4;
            if (row == before) continue;
            for (Move move : row) {
                Payload payload = move.payload();
                bytes += (move.present() ? 72 : 4) + (payload == null ? 0 : 32 + payload.size());
            }
            before = row;
        }
        return bytes;
    }
}
