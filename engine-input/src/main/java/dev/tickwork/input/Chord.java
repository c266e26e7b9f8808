package dev.tickwork.input;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Controls that count as one while all are held, pressed in any order. A chord is an immutable value; give it an action
 * with {@link Bindings#chord}.
 */
public final class Chord {
    private static final int NO_WINDOW = -1;
    private static final long NANOS_PER_MILLI = 1_000_000;

    // Long enough for two fingers that mean to land together, short enough to pass unnoticed.
    private static final int DEFAULT_WAIT_MILLIS = 50;

    private final List<Control> controls;
    private final int windowMillis;
    private final boolean exclusive;

    private Chord(List<Control> controls, int windowMillis, boolean exclusive) {
        this.controls = controls;
        this.windowMillis = windowMillis;
        this.exclusive = exclusive;
    }

    /** Returns the chord of two or more different controls, with no limit on the time between their presses. */
    public static Chord of(Control... controls) {
        List<Control> parts = List.of(controls);
        if (parts.size() < 2 || Set.copyOf(parts).size() < parts.size()) {
            throw new IllegalArgumentException("a chord needs two or more controls, all different, got " + parts);
        }
        return new Chord(parts, NO_WINDOW, false);
    }

    /** A plain binding is a chord of one, so the same rules serve both. */
    static Chord single(Control control) {
        return new Chord(List.of(control), NO_WINDOW, false);
    }

    /** Returns this chord, counting only when its last press comes at most {@code millis} after its first. */
    public Chord withinMillis(int millis) {
        if (millis < 1) {
            throw new IllegalArgumentException("a chord's window must be at least 1 ms, got " + millis);
        }
        return new Chord(controls, millis, exclusive);
    }

    /**
     * Returns this chord, keeping its parts' own actions from firing with it. The price is a delay: a part pressed
     * alone waits out the chord's window (50 ms if it has none) before its own action goes down.
     */
    public Chord exclusive() {
        return new Chord(controls, windowMillis, true);
    }

    /** Returns the parts, in the order given. */
    public List<Control> controls() {
        return controls;
    }

    boolean hasWindow() {
        return windowMillis != NO_WINDOW;
    }

    long windowNanos() {
        return (hasWindow() ? windowMillis : DEFAULT_WAIT_MILLIS) * NANOS_PER_MILLI;
    }

    /** Returns whether this chord keeps {@code other}, which is made of some of its parts, from firing with it. */
    boolean excludes(Chord other) {
        return exclusive && other.controls.size() < controls.size() && controls.containsAll(other.controls);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chord chord
                && Set.copyOf(controls).equals(Set.copyOf(chord.controls))
                && windowMillis == chord.windowMillis
                && exclusive == chord.exclusive;
    }

    @Override
    public int hashCode() {
        return Objects.hash(Set.copyOf(controls), windowMillis, exclusive);
    }

    /** Returns the parts as a player would read them, such as "Left Control + K". */
    @Override
    public String toString() {
        return controls.stream().map(Control::displayName).collect(Collectors.joining(" + "));
    }
}
