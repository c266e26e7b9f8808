package dev.tickwork.audio.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.AtomicFiles;
import dev.tickwork.math.Maths;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.slf4j.LoggerFactory;

/** Streams 16-bit stereo to a draft beside a file, and replaces the file with it in one step at the end. */
final class WavWriter implements AutoCloseable {
    private static final int HEADER_BYTES = 44;
    private static final int FRAME_BYTES = 4;
    // The limiter holds peaks at 1, and this keeps them just off the ends of the scale.
    private static final float FULL_SCALE = 32_700;

    /** What a WAV's 32-bit lengths can describe. */
    static final long MAX_FRAMES = (0xFFFF_FFFFL - HEADER_BYTES) / FRAME_BYTES;

    private final Path file;
    private final Path target;
    private final Path draft;
    private final RandomAccessFile out;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private final int rate;
    private final long maxFrames;
    private long frames;
    private boolean full;

    WavWriter(Path file, int rate, long maxFrames) {
        AtomicFiles.checkWritable(file);
        this.file = file;
        this.rate = rate;
        this.maxFrames = maxFrames;
        try {
            target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            draft = Files.createFile(target.resolveSibling("." + UUID.randomUUID() + ".tmp"));
            out = new RandomAccessFile(draft.toFile(), "rw");
        } catch (IOException e) {
            throw failure(file, e);
        }
        buffer.position(HEADER_BYTES);
    }

    void write(FloatBuffer samples, int count) {
        int kept = (int) Math.min(count, maxFrames - frames);
        if (kept < count && !full) {
            full = true;
            LoggerFactory.getLogger(WavWriter.class)
                    .warn("{} is as long as a WAV can be, so later sound is left out", file);
        }
        for (int i = 0; i < 2 * kept; i++) {
            if (!buffer.hasRemaining()) {
                flush();
            }
            buffer.putShort((short) Math.round(Maths.clamp(samples.get(i), -1, 1) * FULL_SCALE));
        }
        frames += kept;
    }

    private void flush() {
        try {
            out.write(buffer.array(), 0, buffer.position());
            buffer.clear();
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    void commit() {
        flush();
        long bytes = frames * FRAME_BYTES;
        buffer.put("RIFF".getBytes(US_ASCII)).putInt((int) (bytes + HEADER_BYTES - 8));
        buffer.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
        buffer.putShort((short) 1).putShort((short) 2).putInt(rate).putInt(rate * FRAME_BYTES);
        buffer.putShort((short) FRAME_BYTES).putShort((short) Short.SIZE);
        buffer.put("data".getBytes(US_ASCII)).putInt((int) bytes);
        try {
            out.seek(0);
            flush();
            out.getFD().sync();
            out.close();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Discards the draft, unless it was committed. */
    @Override
    public void close() {
        try {
            out.close();
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            throw failure(draft, e);
        }
    }

    private static TickworkException failure(Path file, IOException cause) {
        return new TickworkException(file + ": cannot be written (" + AtomicFiles.reason(cause) + ")", cause);
    }
}
