package dev.tickwork.replay.internal.format;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.memory.Delta;
import dev.tickwork.memory.StateException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An index of a replay or a save, whose blocks and states stay packed until they are needed. A rewind makes ticks repeat,
 * so places in it are positions: 0 is the freshly built game, and each step and each jump leads to the next.
 *
 * @param name what messages call the file
 * @param end the last position
 * @param crashesAtEnd whether the step that leads to {@code end} threw
 */
public record Recording(
        String name,
        FileKind kind,
        int format,
        Header header,
        List<Block> blocks,
        List<Keyframe> keyframes,
        int end,
        boolean endsEarly,
        @Nullable String crash,
        boolean crashesAtEnd) {

    /** The steps that lead on from position {@code start}. */
    public record Block(
            int start,
            int steps,
            ByteBuffer packed,
            @Nullable ByteBuffer checks) {}

    /**
     * The state at a position: where a jump led, or else what the steps before it came to.
     *
     * @param digest what {@link #digestOf} gave for it
     * @param packed reads it from the file
     * @param base reads the whole state from which it is a delta, or is null if it is whole itself
     */
    public record Keyframe(
            int position,
            long tick,
            long digest,
            boolean isJump,
            Supplier<ByteBuffer> packed,
            @Nullable Supplier<ByteBuffer> base) {

        /** Returns the state's bytes, or throws an {@link IllegalArgumentException} or a {@link StateException}. */
        public byte[] state() {
            try {
                byte[] bytes = Packing.unpack(packed.get());
                return base == null ? bytes : Delta.apply(Packing.unpack(base.get()), bytes);
            } catch (OutOfMemoryError e) {
                throw new IllegalArgumentException("it does not fit in memory", e);
            }
        }
    }

    /** Returns the number by which this file's format knows a state. */
    public long digestOf(Simulation simulation) {
        return format >= Format.FIRST_WITH_CHECKS ? simulation.check() : simulation.hash();
    }

    /** Returns where playback begins: after the jumps that come before any step. */
    public int start() {
        return blocks.isEmpty() ? end : blocks.get(0).start();
    }

    /** Returns the last position that has a state. */
    public int lastSound() {
        return crashesAtEnd ? end - 1 : end;
    }

    public long tickAt(int position) {
        Keyframe keyframe = keyframeUpTo(position);
        return keyframe == null ? position : keyframe.tick() + position - keyframe.position();
    }

    /** Returns the first position at a tick, or throws a {@link TickworkException} if there is none. */
    public int positionOf(long tick) {
        int from = start();
        for (Keyframe next : keyframes) {
            if (next.isJump() && next.position() > from) {
                if (tick >= tickAt(from) && tick <= tickAt(next.position() - 1)) {
                    break;
                }
                from = next.position();
            }
        }
        long ahead = tick - tickAt(from);
        if (tick < 0 || ahead < 0 || ahead > lastSound() - from) {
            throw new TickworkException(name + ": has no tick " + tick + " (it runs from tick " + tickAt(start())
                    + " to tick " + tickAt(lastSound()) + ")");
        }
        return from + (int) ahead;
    }

    public @Nullable Keyframe keyframeUpTo(int position) {
        int index = lastUpTo(keyframes, Keyframe::position, position);
        return index < 0 ? null : keyframes.get(index);
    }

    public @Nullable Keyframe keyframeFrom(int position) {
        int index = lastUpTo(keyframes, Keyframe::position, position - 1) + 1;
        return index == keyframes.size() ? null : keyframes.get(index);
    }

    /** Returns the block whose step leads to a position, or null if a jump does or nothing does. */
    public @Nullable Block blockInto(int position) {
        int index = lastUpTo(blocks, Block::start, position - 1);
        Block block = index < 0 ? null : blocks.get(index);
        return block != null && position <= block.start() + block.steps() ? block : null;
    }

    private static <T> int lastUpTo(List<T> sorted, ToIntFunction<T> key, int limit) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (key.applyAsInt(sorted.get(middle)) <= limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    /** Replaces the simulation's state with a keyframe's. */
    public void load(Keyframe keyframe, Simulation simulation) {
        try {
            simulation.load(keyframe.state());
        } catch (IllegalArgumentException | StateException | TickworkException e) {
            throw new TickworkException(
                    name + ": the state at tick " + keyframe.tick() + " cannot be loaded: "
                            + Packing.printable(String.valueOf(e.getMessage())),
                    e);
        }
    }

    /** Returns this, or throws a {@link TickworkException} if it is of another kind or another game. */
    public Recording require(FileKind wanted, Definition definition) {
        if (kind != wanted) {
            throw new TickworkException(name + ": is a " + kind.noun + ", not a " + wanted.noun + ". "
                    + (kind == FileKind.SAVE ? "Open it with --load." : "Play it with --replay."));
        }
        requireGame(definition);
        return this;
    }

    private void requireGame(Definition definition) {
        if (!header.game().equals(Packing.printable(definition.name()))) {
            throw new TickworkException(
                    name + ": is a " + kind.noun + " of " + header.game() + ", not of " + definition.name());
        }
    }

    public Simulation newSimulation(Definition definition) {
        requireGame(definition);
        return Simulation.start(definition, header.config());
    }

    public String earlyEndNote() {
        return name + ": the file ends early, after tick " + tickAt(end)
                + ". The game was killed, the disk was full or the file was cut short.";
    }
}
