package dev.tickwork.replay.internal.disk;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.replay.internal.format.Source;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;

/** A file that is too large to hold. It is opened for each read, so that nobody has to close it. */
final class FileSource implements Source {
    /** Most reads are of a few bytes, just after the last. */
    private static final int WINDOW_BYTES = 64 << 10;

    private final Path file;
    private final long size;
    private byte[] window = {};
    private long windowStart;

    FileSource(Path file, long size) {
        this.file = file;
        this.size = size;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public synchronized ByteBuffer read(long at, int length) {
        if (length > WINDOW_BYTES) {
            return ByteBuffer.wrap(fetch(at, length));
        }
        if (at < windowStart || at + length > windowStart + window.length) {
            window = fetch(at, (int) Math.min(WINDOW_BYTES, size - at));
            windowStart = at;
        }
        int from = (int) (at - windowStart);
        return ByteBuffer.wrap(Arrays.copyOfRange(window, from, from + length));
    }

    private byte[] fetch(long at, int length) {
        byte[] bytes = new byte[length];
        try (FileChannel channel = FileChannel.open(file)) {
            // In pieces, since the JDK reads through a native buffer of the size asked for.
            for (int done = 0; done < length; ) {
                int read = channel.read(ByteBuffer.wrap(bytes, done, Math.min(WINDOW_BYTES, length - done)), at + done);
                if (read < 0) {
                    throw new EOFException("it has become shorter");
                }
                done += read;
            }
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
        return bytes;
    }
}
