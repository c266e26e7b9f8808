package dev.tickwork.replay.internal.recording;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.ChunkWriter;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.RecordingParser;
import dev.tickwork.replay.internal.format.Track;
import dev.tickwork.replay.internal.storage.Location;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The run's inputs, kept in memory so that a crash can be replayed without {@code --record}. It looks at the state only
 * after a jump and each time it has gathered half its bound, when it forgets the half before. A state that cannot be
 * stored stops it, with what it has, until a jump to one that can.
 */
public final class InputLog {
    /** The bound, besides up to three states. Mouse play in one seat takes about 1 MB an hour. */
    static final int MAX_BYTES = 8 << 20;

    private static final int BYTES_PER_CHUNK = 64;

    private final int halfBytes;
    private final Track track;
    private final List<Chunk> chunks = new ArrayList<>();
    private int newerHalf;
    private long newerBytes;
    private long tick;

    // Counted as a Recording counts them, from the oldest chunk that is kept.
    private int position;
    private int olderPositions;
    private int start;
    private Object edition = new Object();
    private @Nullable String refusal;

    public InputLog(Simulation simulation, boolean fresh, int maxBytes) {
        halfBytes = maxBytes / 2;
        track = new Track(simulation.config().seats(), Format.MAX_BLOCK_STEPS, chunk -> {
            chunks.add(chunk);
            newerBytes += chunk.size() + BYTES_PER_CHUNK;
        });
        if (!fresh) {
            jumped(simulation);
        }
    }

    /** Returns why the log does not reach the present, or null if it does. */
    @Nullable
    String refusal() {
        return refusal;
    }

    public void stepped(Simulation simulation) {
        if (refusal != null) {
            return;
        }
        tick = simulation.tick();
        track.step(simulation, 0, 0);
        position++;
        if (newerBytes > halfBytes) {
            jumped(simulation);
        }
    }

    void jumped(Simulation simulation) {
        try {
            track.add(Chunk.state(Format.JUMP, simulation));
        } catch (StateException e) {
            refusal = "after tick " + tick + ", " + e.getMessage();
            LoggerFactory.getLogger(InputLog.class).warn("The log for crash replays stopped ({})", refusal);
            return;
        }
        refusal = null;
        tick = simulation.tick();
        if (start == position++) start++;
        if (newerBytes > halfBytes) {
            if (olderPositions > 0) {
                position -= olderPositions;
                start = 1;
                edition = new Object();
            }
            olderPositions = position - 1;
            chunks.subList(0, newerHalf).clear();
            newerHalf = chunks.size() - 1;
            newerBytes = 0;
        }
    }

    void keyframe(Simulation simulation) {
        if (refusal == null && simulation.tick() == tick) {
            try {
                track.add(Chunk.state(Format.KEYFRAME, simulation));
            } catch (StateException e) {
                LoggerFactory.getLogger(InputLog.class).warn("The replay has no last keyframe: {}", e.getMessage());
            }
        }
    }

    void crashed(Simulation spoiled, long crashTick, Throwable cause) {
        track.crash(spoiled, crashTick == tick + 1, cause);
    }

    public void writeTo(Location file, Header header) {
        file.write(FileKind.REPLAY, chunksUnder(header));
    }

    private List<Chunk> chunksUnder(Header header) {
        track.flush();
        List<Chunk> all = new ArrayList<>(List.of(Chunk.header(header)));
        all.addAll(chunks);
        return all;
    }

    /** Returns what it holds as a recording, which later play leaves alone. */
    public Recording toRecording(Header header) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ChunkWriter.writeAll(FileKind.REPLAY, chunksUnder(header), out);
        } catch (IOException e) {
            throw new TickworkException("This run's log cannot be read: " + e.getMessage(), e);
        }
        return RecordingParser.parse("This run", out.toByteArray());
    }

    /** Returns the {@link Recording#start} of what it holds. */
    public int start() {
        return start;
    }

    /** Returns the {@link Recording#end} of what it holds. */
    public int end() {
        return position;
    }

    /** Returns an object that is replaced whenever positions are counted afresh. */
    public Object edition() {
        return edition;
    }
}
