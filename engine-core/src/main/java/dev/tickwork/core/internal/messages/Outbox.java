package dev.tickwork.core.internal.messages;

import dev.tickwork.input.Payload;
import dev.tickwork.input.PayloadBudget;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** One sender's payloads, in order, until ticks take them. */
public final class Outbox {
    /** Two seconds' worth beyond a full burst. */
    private static final int MAX_COST = PayloadBudget.BURST + 2 * PayloadBudget.PER_SECOND;

    public static final String FULL = "too many messages are waiting. A player may send about 30 small ones a second,"
            + " or " + (PayloadBudget.PER_SECOND >> 10) + " kB";

    private final ArrayDeque<Payload> waiting = new ArrayDeque<>();
    private int cost;

    /** Returns whether there was room. */
    public boolean offer(Payload payload) {
        if (cost + PayloadBudget.costOf(payload) > MAX_COST) return false;
        cost += PayloadBudget.costOf(payload);
        return waiting.add(payload);
    }

    public @Nullable Payload peek() {
        return waiting.peek();
    }

    public @Nullable Payload poll() {
        Payload next = waiting.poll();
        if (next != null) cost -= PayloadBudget.costOf(next);
        return next;
    }
}
