package dev.tickwork.tools.internal.explore.bench;

import dev.tickwork.tools.internal.explore.input.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input from the start of a game to some state. Trails share what they have in common, and never change. */
public final class Trail {
    public static final Trail START = new Trail(null, List.of());

    private final @Nullable Trail before;
    private final List<Move[]> rows;
    private final int length;

    private Trail(@Nullable Trail before, List<Move[]> rows) {
        this.before = before;
        this.rows = rows;
        length = (before == null ? 0 : before.length) + rows.size();
    }

    /** Returns this trail with more rows at its end. */
    public Trail then(List<Move[]> more) {
        return new Trail(this, List.copyOf(more));
    }

    /** Returns the number of ticks. */
    public int length() {
        return length;
    }

    /** Returns the rows that the last {@link #then} added. */
    public List<Move[]> lastStretch() {
        return rows;
    }

    public List<Move[]> rows() {
        ArrayDeque<Trail> inOrder = new ArrayDeque<>();
        for (Trail part = this; part != null; part = part.before) inOrder.push(part);
        List<Move[]> all = new ArrayList<>(length);
        for (Trail part : inOrder) all.addAll(part.rows);
        return all;
    }
}
