package dev.tickwork.audio.internal.openal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.core.spi.Draft;
import dev.tickwork.math.Maths;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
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
    private final Draft draft;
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
            draft = Draft.of(file);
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
        boolean interrupted = Thread.interrupted();
        try {
            for (buffer.flip(); buffer.hasRemaining(); ) {
                draft.channel().write(buffer);
            }
            buffer.clear();
        } catch (IOException e) {
            throw failure(file, e);
        } finally {
            restore(interrupted);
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
        boolean interrupted = Thread.interrupted();
        try {
            draft.channel().position(0);
            flush();
            draft.commit();
        } catch (IOException e) {
            throw failure(file, e);
        } finally {
            restore(interrupted);
        }
    }

    /** A channel closes when an interrupted thread uses it, which would cost a loop that ends so its recording. */
    private static void restore(boolean interrupted) {
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Discards the draft, unless it was committed. */
    @Override
    public void close() {
        draft.close();
    }

    private static TickworkException failure(Path file, IOException cause) {
        return new TickworkException(file + ": cannot be written (" + AtomicFiles.reason(cause) + ")", cause);
    }
}
