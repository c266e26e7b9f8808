package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.internal.Place;
import dev.tickwork.core.TickworkException;
import java.util.function.Function;

/** A named run of frames, both ends included. A {@code repeat} of 0 loops; a ping-pong counts each way as one. */
record Tag(String name, int from, int to, Direction direction, int repeat) {
    /** In the order of the numbers in a file. */
    enum Direction {
        FORWARD(false, false),
        REVERSE(true, false),
        PINGPONG(false, true),
        PINGPONG_REVERSE(true, true);

        private final boolean startsAtEnd;
        private final boolean turns;

        Direction(boolean startsAtEnd, boolean turns) {
            this.startsAtEnd = startsAtEnd;
            this.turns = turns;
        }
    }

    /** Returns this tag within the frames there are. Exporting some of a sprite's frames can leave tags past the end. */
    Tag checked(int frames, Warnings warnings, Function<String, TickworkException> error) {
        String tag = "tag " + Place.quote(name);
        if (from > to) throw error.apply(tag + " starts at frame " + (from + 1) + ", after its end at " + (to + 1));
        if (to >= frames) warnings.add(tag + " runs past the last frame and is cut short");
        Tag within = new Tag(name, Math.min(from, frames - 1), Math.min(to, frames - 1), direction, repeat);
        if (within.steps() > Limits.STEPS) {
            throw error.apply(tag + " plays " + within.steps() + " frames, over the limit of " + Limits.STEPS);
        }
        return within;
    }

    /** Returns the frames in the order played: one cycle of a loop, or all of a tag with a repeat count. */
    int[] sequence() {
        int span = to - from;
        int[] frames = new int[(int) steps()];
        for (int step = 0; step < frames.length; step++) {
            int offset = step % (direction.turns && span > 0 ? 2 * span : span + 1);
            if (offset > span) offset = 2 * span - offset;
            frames[step] = direction.startsAtEnd ? to - offset : from + offset;
        }
        return frames;
    }

    private long steps() {
        long span = (long) to - from;
        if (!direction.turns || span == 0) return (span + 1) * Math.max(1, repeat);
        return repeat == 0 ? 2 * span : 1 + span * repeat;
    }
}
