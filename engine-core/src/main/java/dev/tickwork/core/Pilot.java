package dev.tickwork.core;

import dev.tickwork.input.InputFrame;

/** The controls of one seat for one tick, for an autopilot or a test. An action that is not held is up. */
public final class Pilot {
    private final int seat;
    private final Actions actions;
    private InputFrame frame;
    private long tick;

    Pilot(int seat, Actions actions, InputFrame frame) {
        this.seat = seat;
        this.actions = actions;
        this.frame = frame;
    }

    Pilot drive(InputFrame frame, long tick) {
        this.frame = frame;
        this.tick = tick;
        return this;
    }

    public int seat() {
        return seat;
    }

    /** Returns the number of the tick that this input is for. */
    public long tick() {
        return tick;
    }

    public Pilot hold(Enum<?> action) {
        frame.set(actions.indexOf(action), 1);
        return this;
    }

    public Pilot release(Enum<?> action) {
        frame.set(actions.indexOf(action), 0);
        return this;
    }

    /** Holds {@code action} on one tick in every {@code period}, which is how a memoryless pilot presses a button. */
    public Pilot tapEvery(int period, Enum<?> action) {
        return tick % period == 0 ? hold(action) : release(action);
    }

    /** Tilts a stick between two opposite actions. A value beyond -1 or 1 counts as that. */
    public Pilot axis(Enum<?> negative, Enum<?> positive, float value) {
        frame.set(actions.indexOf(negative), Math.min(1, Math.max(0, -value)));
        frame.set(actions.indexOf(positive), Math.min(1, Math.max(0, value)));
        return this;
    }

    /** Puts the pointer at a place in the world. */
    public Pilot point(float x, float y) {
        frame.setPointer(x, y);
        return this;
    }
}
