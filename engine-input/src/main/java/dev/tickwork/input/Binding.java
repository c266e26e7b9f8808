package dev.tickwork.input;

/** One way to work one action: a chord, or a chord of one for a plain control. */
record Binding(int seat, int action, Chord chord) {
    private static final int EVERY_SEAT = -1;

    /** Returns a binding for {@code seat}, or for every seat if it needs only a pad. */
    static Binding of(int seat, int action, Chord chord) {
        boolean padOnly = chord.controls().stream().allMatch(Pad.class::isInstance);
        return new Binding(padOnly ? EVERY_SEAT : seat, action, chord);
    }

    boolean appliesTo(int localSeat) {
        return seat == EVERY_SEAT || seat == localSeat;
    }

    boolean isPlain() {
        return chord.controls().size() == 1;
    }
}
