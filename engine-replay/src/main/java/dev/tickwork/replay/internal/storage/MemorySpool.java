package dev.tickwork.replay.internal.storage;

import dev.tickwork.core.TickworkException;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a recording in memory and writes it at its end, for a storage that can only replace whole files. */
final class MemorySpool implements Spool {
    /** Leaves room for the final header, which may be longer than the first. */
    private static final int MAX_BYTES = Format.MAX_HELD_BYTES - 2 * Format.MAX_HEADER_BYTES;

    private final Location location;
    private final List<Chunk> chunks = new ArrayList<>();
    private long bytes;
    private boolean done;
    private @Nullable String failure;

    MemorySpool(Location location) {
        this.location = location;
    }

    @Override
    public Location location() {
        return location;
    }

    @Override
    public long room() {
        return MAX_BYTES;
    }

    @Override
    public void send(Chunk chunk, boolean journal, boolean archive) {
        if (done || !archive) {
            return;
        }
        bytes += Format.HEAD_BYTES + chunk.body().length + Format.CHECKSUM_BYTES;
        if (bytes > MAX_BYTES || chunks.size() + 1 == Format.MAX_CHUNKS) {
            giveUp("it has reached the limit of " + (MAX_BYTES >> 20) + " MB or " + Format.MAX_CHUNKS + " chunks");
        } else {
            chunks.add(chunk);
        }
    }

    @Override
    public void giveUp(String reason) {
        failure = reason;
        write();
    }

    @Override
    public void end(Chunk fullHeader) {
        if (!done) {
            chunks.set(0, fullHeader);
            write();
        }
    }

    private void write() {
        done = true;
        try {
            location.write(FileKind.REPLAY, chunks);
        } catch (TickworkException e) {
            failure = e.getMessage();
        }
        chunks.clear();
    }

    @Override
    public @Nullable String failure() {
        return failure;
    }

    @Override
    public boolean isDone() {
        return done;
    }

    @Override
    public void await() {}
}
