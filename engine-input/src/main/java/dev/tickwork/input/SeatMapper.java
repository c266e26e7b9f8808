package dev.tickwork.input;

import dev.tickwork.input.Trigger.State;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Resolves one seat's chords and plain bindings into actions. A binding starts only on the press that completes it, so
 * a control that a chord has taken, or that was discarded, stays quiet until it is pressed again.
 */
final class SeatMapper {
    private final ActionLatch latch = new ActionLatch();
    private final int[] holders = new int[Controls.COUNT];
    private final long[] pressNanos = new long[Controls.COUNT];

    // Longest chord first, so that it takes its controls before their own bindings see them.
    private Trigger[] triggers = {};

    private boolean joining;
    private boolean joined;

    /** Takes new bindings. Those that are unchanged carry on, and those that are gone let go. */
    void rebind(List<Binding> bindings) {
        Trigger[] before = triggers;
        triggers = bindings.stream()
                .map(binding -> Arrays.stream(before)
                        .filter(trigger -> trigger.binding.equals(binding))
                        .findFirst()
                        .orElseGet(() -> new Trigger(binding)))
                .sorted(Comparator.comparingInt(trigger -> -trigger.controls.length))
                .toArray(Trigger[]::new);
        for (Trigger trigger : before) {
            if (!bindings.contains(trigger.binding)) {
                turnOff(trigger);
            }
        }
        for (Trigger trigger : triggers) {
            trigger.excludedBy = Arrays.stream(triggers)
                    .filter(other -> other.binding.chord().excludes(trigger.binding.chord()))
                    .toArray(Trigger[]::new);
        }
    }

    void controlChanged(int source, int control, boolean down, long nanos) {
        endWaits(nanos);
        boolean wasHeld = holders[control] != 0;
        holders[control] = down ? holders[control] | (1 << source) : holders[control] & ~(1 << source);
        boolean held = holders[control] != 0;
        if (held && !wasHeld) {
            press(control, nanos);
        } else if (wasHeld && !held) {
            release(control);
        }
    }

    /** Writes the next tick's actions, taking the strength of sticks and triggers from the seat's {@code pads}. */
    void sample(long nanos, Devices devices, int pads, InputFrame out) {
        endWaits(nanos);
        joined |= joining;
        out.clearActions();
        for (Trigger trigger : triggers) {
            int action = trigger.binding.action();
            out.setLevel(action, Math.max(out.level(action), level(trigger, devices, pads)));
        }
        // The latch has the last word on what is down, and each strength is made to agree with it.
        for (int action = 0; action < InputFrame.MAX_ACTIONS; action++) {
            int level = out.level(action);
            if (latch.nextTick(action)) {
                boolean tap = !latch.isHeld(action);
                out.setLevel(action, tap ? InputFrame.FULL_LEVEL : Math.max(level, InputFrame.DOWN_LEVEL));
            } else if (level >= InputFrame.DOWN_LEVEL) {
                out.setLevel(action, 0);
            }
        }
    }

    boolean hasJoined() {
        joined |= joining;
        return joined;
    }

    void discard() {
        joining = false;
        latch.discard();
        Arrays.fill(holders, 0);
        for (Trigger trigger : triggers) {
            trigger.state = State.OFF;
        }
    }

    private int level(Trigger trigger, Devices devices, int pads) {
        int control = trigger.controls[0];
        if (trigger.controls.length > 1 || control < Controls.FIRST_PAD) {
            return trigger.state == State.ON ? InputFrame.FULL_LEVEL : 0;
        }
        // A slight tilt counts without being down. One that is down counts only if this binding has it.
        int tilted = pads & ~devices.holders(control);
        return devices.padLevel(trigger.state == State.ON ? tilted | holders[control] : tilted, control);
    }

    private void press(int control, long nanos) {
        pressNanos[control] = nanos;
        for (Trigger trigger : triggers) {
            if (!trigger.uses(control)) {
                continue;
            }
            joining = true;
            if (isComplete(trigger, nanos) && !trigger.isExcluded()) {
                start(trigger, nanos);
            }
        }
    }

    private void release(int control) {
        for (Trigger trigger : triggers) {
            if (!trigger.uses(control)) {
                continue;
            }
            if (trigger.state == State.WAITING) {
                // No chord came of it, so it was a tap of its own.
                turnOn(trigger);
            }
            turnOff(trigger);
        }
    }

    private void start(Trigger trigger, long nanos) {
        long wait = waitNanos(trigger, nanos);
        if (wait < 0) {
            turnOn(trigger);
        } else {
            trigger.state = State.WAITING;
            trigger.deadlineNanos = nanos + wait;
        }
        for (Trigger other : triggers) {
            if (other.isExcluded()) {
                turnOff(other);
            }
        }
    }

    /** Returns how much longer an exclusive chord could take the trigger's controls; negative if none can. */
    private long waitNanos(Trigger trigger, long nanos) {
        long wait = -1;
        for (Trigger exclusive : trigger.excludedBy) {
            Chord chord = exclusive.binding.chord();
            wait = Math.max(wait, chord.windowNanos() - (chord.hasWindow() ? longestHold(exclusive, nanos) : 0));
        }
        return wait;
    }

    private boolean isComplete(Trigger trigger, long nanos) {
        for (int control : trigger.controls) {
            if (holders[control] == 0) {
                return false;
            }
        }
        Chord chord = trigger.binding.chord();
        return !chord.hasWindow() || longestHold(trigger, nanos) <= chord.windowNanos();
    }

    private long longestHold(Trigger trigger, long nanos) {
        long longest = 0;
        for (int control : trigger.controls) {
            if (holders[control] != 0) {
                longest = Math.max(longest, nanos - pressNanos[control]);
            }
        }
        return longest;
    }

    private void endWaits(long nanos) {
        for (Trigger trigger : triggers) {
            if (trigger.state == State.WAITING && nanos - trigger.deadlineNanos > 0) {
                turnOn(trigger);
            }
        }
    }

    private void turnOn(Trigger trigger) {
        trigger.state = State.ON;
        latch.press(trigger.binding.action());
    }

    private void turnOff(Trigger trigger) {
        if (trigger.state == State.ON) {
            latch.release(trigger.binding.action());
        }
        trigger.state = State.OFF;
    }
}
