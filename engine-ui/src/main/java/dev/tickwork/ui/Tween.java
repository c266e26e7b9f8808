package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.memory.Restorable;
import java.util.Arrays;

/**
 * A number that moves through a chain of targets, counted in ticks. It is state, and gives the same bits on every JVM.
 * It makes garbage only when its chain grows longer than it has been, past four links.
 *
 * <pre>{@code
 * Tween bannerY = new Tween(-20).to(40, 30, Ease.BACK_OUT).delay(60).to(-20, 20, Ease.QUAD_IN);
 * }</pre>
 */
public final class Tween implements Restorable {
    private static final int ENDLESS = 0;
    private static final int USUAL_LINKS = 4;

    private float start;
    private float[] targets = new float[USUAL_LINKS];
    private int[] durations = new int[USUAL_LINKS];
    private Ease[] eases = new Ease[USUAL_LINKS];
    private int links;
    private int plays = 1;
    private boolean yoyo;
    private long age;

    // Only a tween that moved on the tick being shown is drawn between ticks. One that is left alone stays put.
    private transient long movedOnTick;

    /** Makes one that rests at 0. */
    public Tween() {}

    /** Makes one that rests at {@code value}. */
    public Tween(float value) {
        start = finite(value);
    }

    /** Drops the chain, with its repeats, and rests at {@code value}. */
    public Tween from(float value) {
        start = finite(value);
        // Unused links are state too, so they must not remember an earlier chain.
        Arrays.fill(targets, 0);
        Arrays.fill(durations, 0);
        Arrays.fill(eases, null);
        links = 0;
        plays = 1;
        yoyo = false;
        return restart();
    }

    /** Drops the chain and rests where it is now, so that {@code stop().to(...)} changes course without a jump. */
    public Tween stop() {
        return from(value());
    }

    /** Adds a move to the chain. On a tween that has run to its end, this starts a new chain from there. */
    public Tween to(float target, int ticks, Ease ease) {
        if (ticks < 0) {
            throw new IllegalArgumentException("A tween's link lasts 0 ticks or more, not " + ticks);
        }
        finite(target);
        if (age > 0 && isDone()) {
            stop();
        }
        if (links == targets.length) {
            targets = Arrays.copyOf(targets, 2 * links);
            durations = Arrays.copyOf(durations, 2 * links);
            eases = Arrays.copyOf(eases, 2 * links);
        }
        targets[links] = target;
        durations[links] = ticks;
        eases[links++] = ease;
        return this;
    }

    /** Adds a move at a steady speed. */
    public Tween to(float target, int ticks) {
        return to(target, ticks, Ease.LINEAR);
    }

    /** Adds a wait to the chain. */
    public Tween delay(int ticks) {
        return to(links == 0 || (age > 0 && isDone()) ? value() : targets[links - 1], ticks);
    }

    /** Makes each play run the chain forward and then backward. */
    public Tween yoyo() {
        yoyo = true;
        return this;
    }

    /** Plays the chain this many times in all. */
    public Tween repeat(int times) {
        if (times < 1) {
            throw new IllegalArgumentException("A tween plays 1 or more times, not " + times);
        }
        plays = times;
        return this;
    }

    /** Plays the chain without end. */
    public Tween forever() {
        plays = ENDLESS;
        return this;
    }

    /** Goes back to the start of the chain. */
    public Tween restart() {
        age = 0;
        movedOnTick = -1;
        return this;
    }

    /** Moves on by one tick, and returns true on the one step that reaches the end. */
    public boolean step(Tick tick) {
        if (isDone()) {
            return false;
        }
        age++;
        movedOnTick = tick.number();
        return isDone();
    }

    public boolean isDone() {
        long period = chainTicks() * (yoyo ? 2 : 1);
        return period == 0 || (plays != ENDLESS && age / period >= plays);
    }

    /** Returns the value on this tick. At the end of a link it is exactly that link's target. */
    public float value() {
        return at(0);
    }

    /** Returns the value to draw in this frame, which may lie between two ticks. */
    public float value(Canvas canvas) {
        return at(movedOnTick == canvas.tick() ? 1 - canvas.view().alpha() : 0);
    }

    /** Called by the engine. It refuses a damaged save now, rather than failing in a later step. */
    @Override
    public void afterRestore() {
        int room = targets.length;
        boolean whole = room > 0 && durations.length == room && eases.length == room && links >= 0 && links <= room;
        for (int link = 0; whole && link < links; link++) {
            whole = durations[link] >= 0 && eases[link] != null;
        }
        if (!whole) {
            throw new IllegalStateException("a tween's chain is incomplete");
        }
    }

    private float at(float ticksAgo) {
        long length = chainTicks();
        long period = length * (yoyo ? 2 : 1);
        // The tick that ends one play shows its end, and not the start of the next.
        double time = age == 0 || period == 0 ? 0 : (double) ((age - 1) % period + 1) - ticksAgo;
        if (time > length) {
            time = period - time;
        }
        float from = start;
        for (int link = 0; link < links; link++) {
            if (time < durations[link]) {
                return from + (targets[link] - from) * eases[link].apply((float) (time / durations[link]));
            }
            time -= durations[link];
            from = targets[link];
        }
        return from;
    }

    private long chainTicks() {
        long ticks = 0;
        for (int link = 0; link < links; link++) {
            ticks += durations[link];
        }
        return ticks;
    }

    private static float finite(float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("A tween's values are finite numbers, not " + value);
        }
        return value;
    }
}
