package dev.tickwork.input;

/** A binding as one seat is working it now. */
final class Trigger {
    enum State {
        OFF,
        /** Held, but kept back until a deadline in case an exclusive chord that includes it is on its way. */
        WAITING,
        ON
    }

    final Binding binding;
    final int[] controls;

    /** The exclusive chords that include all of this one's controls. */
    Trigger[] excludedBy = {};

    State state = State.OFF;
    long deadlineNanos;

    Trigger(Binding binding) {
        this.binding = binding;
        controls = binding.chord().controls().stream().mapToInt(Controls::index).toArray();
    }

    boolean uses(int control) {
        for (int own : controls) {
            if (own == control) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether an exclusive chord has taken this one's controls. */
    boolean isExcluded() {
        for (Trigger chord : excludedBy) {
            if (chord.state != State.OFF) {
                return true;
            }
        }
        return false;
    }
}
