package dev.tickwork.match.internal.prediction;

import dev.tickwork.match.internal.session.Timing;

/**
 * Decides how far a machine shows beyond its last final tick. Rollbacks that fill its frames make it late, which makes
 * them deeper still. So such a machine predicts less, and its players see their input later instead.
 */
final class LeadLimit {
    private static final long PERIOD = 250 * Timing.MILLIS;

    // Shares of all time: for the match's work as a whole, and for its rollbacks.
    private static final double OVERLOADED = 0.75;
    private static final double MOSTLY_ROLLBACKS = 0.3;
    private static final double AT_EASE = 0.5;

    private final int most;
    private int lead;
    private long since;
    private long working;
    private long rollingBack;
    private long deepest;

    LeadLimit(int most, long now) {
        this.most = most;
        lead = most;
        since = now;
    }

    int lead() {
        return lead;
    }

    void rolledBack(long ticks, long nanos) {
        deepest = Math.max(deepest, ticks);
        rollingBack += nanos;
    }

    /** Notes a frame's work on the match, rollbacks included. */
    void worked(long nanos, long now) {
        working += nanos;
        double period = (double) (now - since);
        if (period < PERIOD) {
            return;
        }
        if (working > OVERLOADED * period && rollingBack > MOSTLY_ROLLBACKS * period) {
            lead = (int) Math.max(1, Math.min(lead, deepest) / 2);
        } else if (working < AT_EASE * period) {
            lead = Math.min(most, lead + 1 + lead / 8);
        }
        since = now;
        working = 0;
        rollingBack = 0;
        deepest = 0;
    }
}
