package dev.tickwork.replay.internal.disk;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.ChunkWriter;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.storage.Location;
import dev.tickwork.replay.internal.storage.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A recording's file and the thread that writes it. While the run lasts the file is a journal of short blocks, any
 * prefix of which plays. At the end it is replaced, atomically, by the same recording in long blocks, which pack better.
 * A recording that is too large to hold stays a journal: it is mostly states, which would pack no better.
 */
public final class FileSpool implements Spool {
    /** How far the disk may fall behind before the recording is given up. */
    static final int MAX_WAITING_BYTES = 48 << 20;

    private static final int BYTES_PER_JOB = 128;
    private static final int SECONDS_TO_FINISH = 8;
    private static final Job END = new Job(null, false, false, 0);

    private final Location file;
    private final OutputStream stream;
    private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();
    private final AtomicLong waitingBytes = new AtomicLong();
    private final Thread thread = new Thread(this::work, "tickwork-recorder");
    private volatile @Nullable String failure;
    private volatile @Nullable Chunk fullHeader;

    /** A chunk for the journal, the final file or both; or, with no chunk, the end. */
    private record Job(@Nullable Chunk chunk, boolean journal, boolean archive, int bytes) {}

    public FileSpool(Location file, OutputStream stream) {
        this.file = file;
        this.stream = stream;
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public Location location() {
        return file;
    }

    @Override
    public long room() {
        return Format.MAX_FILE_BYTES;
    }

    @Override
    public @Nullable String failure() {
        return failure;
    }

    @Override
    public void send(Chunk chunk, boolean journal, boolean archive) {
        if (failure != null) {
            return;
        }
        // Whatever their size, a few states may wait: a rewind sends two at once.
        int bytes = Math.min(chunk.size(), MAX_WAITING_BYTES / 5) + BYTES_PER_JOB;
        if (waitingBytes.addAndGet(bytes) > MAX_WAITING_BYTES) {
            giveUp("the disk cannot keep up");
        } else {
            jobs.add(new Job(chunk, journal, archive, bytes));
        }
    }

    /** Leaves the journal as it is, so that it plays as far as it goes. */
    @Override
    public void giveUp(String reason) {
        failure = reason;
        jobs.add(END);
    }

    @Override
    public void end(Chunk fullHeader) {
        this.fullHeader = fullHeader;
        jobs.add(END);
    }

    @Override
    public boolean isDone() {
        return !thread.isAlive();
    }

    @Override
    public void await() {
        try {
            thread.join(TimeUnit.SECONDS.toMillis(SECONDS_TO_FINISH));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (thread.isAlive() && failure == null) {
            failure = "the disk did not finish in time";
        }
    }

    private void work() {
        List<Chunk> archive = new ArrayList<>();
        long archiveBytes = 0;
        try (OutputStream out = stream) {
            ChunkWriter journal = new ChunkWriter(FileKind.REPLAY, out);
            for (Job job = jobs.take(); job.chunk() != null; job = jobs.take()) {
                Chunk chunk = Objects.requireNonNull(job.chunk());
                chunk.body(); // Packed now, so that the archive waits in little memory.
                if (job.journal()) {
                    journal.write(chunk);
                }
                if (job.archive()) {
                    archive.add(chunk);
                    archiveBytes += chunk.size();
                }
                if (archiveBytes > Format.MAX_HELD_BYTES) {
                    archive.clear();
                }
                waitingBytes.addAndGet(-job.bytes());
            }
            if (failure != null) {
                return;
            }
            if (archive.isEmpty()) {
                journal.write(Objects.requireNonNull(fullHeader));
            }
            journal.write(Chunk.end());
        } catch (IOException e) {
            failure = AtomicFiles.reason(e);
            return;
        } catch (InterruptedException e) {
            failure = "its thread was interrupted";
            return;
        }
        if (!archive.isEmpty()) {
            archive.set(0, Objects.requireNonNull(fullHeader));
            compact(archive);
        }
    }

    private void compact(List<Chunk> archive) {
        try {
            file.write(FileKind.REPLAY, archive);
        } catch (TickworkException e) {
            LoggerFactory.getLogger(FileSpool.class)
                    .info("{} is whole, but not compacted: {}", file.name(), e.getMessage());
        }
    }
}
