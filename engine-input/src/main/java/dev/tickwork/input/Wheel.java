package dev.tickwork.input;

/** One axis of scrolling, in notches. */
final class Wheel {
    private static final float MOST_AT_ONCE = 1000;

    private float seen;
    private float unseen;
    private float partOfNotch;

    /** Counts scrolling into this frame's amount, and returns how much was counted. */
    float add(float notches) {
        float counted = Float.isNaN(notches) ? 0 : Math.max(-MOST_AT_ONCE, Math.min(notches, MOST_AT_ONCE));
        unseen += counted;
        return counted;
    }

    /** Adds scrolling, and returns the whole notches that it completes. */
    int turn(float notches) {
        partOfNotch += add(notches);
        int whole = (int) partOfNotch;
        partOfNotch -= whole;
        return whole;
    }

    float amount() {
        return seen + unseen;
    }

    void markSeen() {
        seen += unseen;
        unseen = 0;
    }

    void forgetSeen() {
        seen = 0;
    }
}
