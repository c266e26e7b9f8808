package dev.tickwork.core;

import dev.tickwork.core.internal.messages.Outbox;
import dev.tickwork.core.internal.messages.Vocabulary;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import org.jspecify.annotations.Nullable;

/** The controls of one seat for one tick, for an autopilot or a test. An action that is not held is up. */
public final class Pilot {
    private final int seat;
    private final Actions actions;
    private final @Nullable Vocabulary vocabulary;
    private final Outbox waiting = new Outbox();
    private InputFrame frame;
    private long tick;

    Pilot(int seat, Actions actions, InputFrame frame, @Nullable Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        this.seat = seat;
        this.actions = actions;
        this.frame = frame;
    }

    Pilot drive(InputFrame frame, long tick) {
        this.frame = frame;
        this.tick = tick;
        return this;
    }

    /** Puts in the frame the payload whose turn it is, or none. */
    void nextPayload() {
        frame.setPayload(waiting.poll());
    }

    /** Puts a payload in the frame, and makes the one that was there wait. */
    void putFirst(Payload payload) {
        Payload displaced = frame.payload();
        frame.setPayload(payload);
        if (displaced != null) post(displaced);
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

    /**
     * Sends a message, as {@link View#send(Record)} does. A tick takes one, and the rest wait in order.
     *
     * @throws IllegalStateException if too many are waiting
     */
    public Pilot send(Record message) {
        return post(Vocabulary.encode(vocabulary, message));
    }

    /** Gives the seat's player a name. Like a message, that takes a tick. */
    public Pilot introduce(String name) {
        return post(Vocabulary.arrival(name, new byte[0]));
    }

    /** Gives the seat's player a name and a profile. Call it as the seat is taken, as a real player brings them then. */
    public Pilot introduce(String name, Record profile) {
        Vocabulary known = Vocabulary.withProfileOf(vocabulary, profile.getClass());
        return post(Vocabulary.arrival(name, known.writeProfile(profile)));
    }

    private Pilot post(Payload payload) {
        if (frame.payload() == null) {
            frame.setPayload(payload);
        } else if (!waiting.offer(payload)) {
            throw new IllegalStateException("Seat " + seat + " cannot send: " + Outbox.FULL + ".");
        }
        return this;
    }
}
