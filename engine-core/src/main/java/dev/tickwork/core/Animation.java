package dev.tickwork.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sprites shown in turn. It is immutable and keeps no time: ask it for the frame at an age in ticks. */
public final class Animation {
    private final Sprite[] frames;
    private final double[] ends;
    private final boolean loops;

    private Animation(Sprite[] frames, double[] ends, boolean loops) {
        this.frames = frames;
        this.ends = ends;
        this.loops = loops;
    }

    /** Returns a loop of {@code frames}, each shown for its entry in {@code ticks}, which need not be whole. */
    public static Animation of(List<Sprite> frames, double[] ticks) {
        if (frames.isEmpty() || frames.size() != ticks.length) {
            throw new IllegalArgumentException("An animation needs one or more frames and a duration for each, not "
                    + frames.size() + " frames and " + ticks.length + " durations");
        }
        double[] ends = new double[ticks.length];
        for (int i = 0; i < ends.length; i++) {
            if (!(ticks[i] > 0)) {
                throw new IllegalArgumentException("Frame " + i + " of an animation lasts " + ticks[i] + " ticks");
            }
            ends[i] = ticks[i] + (i == 0 ? 0 : ends[i - 1]);
        }
        return new Animation(frames.toArray(Sprite[]::new), ends, true);
    }

    /** Returns a loop of {@code frames}, each shown equally long. */
    public static Animation of(int ticksPerFrame, Sprite... frames) {
        double[] ticks = new double[frames.length];
        Arrays.fill(ticks, ticksPerFrame);
        return of(List.of(frames), ticks);
    }

    /** Returns a loop of {@code count} cells of a sheet, from {@code first} rightward. */
    public static Animation strip(Sprite first, int count, int ticksPerFrame) {
        Sprite[] frames = new Sprite[count];
        Arrays.setAll(frames, i -> first.cell(i, 0));
        return of(ticksPerFrame, frames);
    }

    /** Returns this animation stopping on its last frame. */
    public Animation once() {
        return new Animation(frames, ends, false);
    }

    /** Returns a loop that runs forward and back, showing neither end twice. */
    public Animation pingPong() {
        List<Sprite> thereAndBack = new ArrayList<>();
        double[] ticks = new double[Math.max(1, 2 * frames.length - 2)];
        for (int i = 0; i < ticks.length; i++) {
            int source = i < frames.length ? i : ticks.length - i;
            thereAndBack.add(frames[source]);
            ticks[i] = ends[source] - (source == 0 ? 0 : ends[source - 1]);
        }
        return of(thereAndBack, ticks);
    }

    /** Returns the length of one pass, rounded up to whole ticks. */
    public int ticks() {
        return (int) Math.ceil(ends[ends.length - 1]);
    }

    /** Returns the frame shown {@code age} ticks after the start. */
    public Sprite at(long age) {
        double time = Math.max(0, age);
        int found = Arrays.binarySearch(ends, loops ? time % ends[ends.length - 1] : time);
        return frames[Math.min(frames.length - 1, found >= 0 ? found + 1 : -found - 1)];
    }
}
