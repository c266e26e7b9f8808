package dev.tickwork.core.spi;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Writes users' files so that a crash or a full disk leaves the old content or the new, never a mixture. */
public final class AtomicFiles {
    // The pauses double from the first, and come to 0.4 s in all.
    private static final long FIRST_PAUSE_NANOS = 6_000_000;
    private static final int RETRIES = 6;

    private AtomicFiles() {}

    /** A move or a deletion. */
    interface Change {
        void make() throws IOException;
    }

    /** Writes a file's content. */
    public interface Content {
        void writeTo(FileChannel channel) throws IOException;
    }

    /** Throws now if {@code file} plainly cannot be written, so that a long run does not find out at its end. */
    public static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            throw new TickworkException(file + ": cannot be written (it is not a plain file)");
        }
        if (!Files.isDirectory(folder)) {
            throw new TickworkException(file + ": cannot be written (there is no folder " + folder + ")");
        }
        if (!Files.isWritable(folder)) {
            throw new TickworkException(file + ": cannot be written (permission denied)");
        }
    }

    public static void write(Path file, byte[] bytes) {
        write(file, channel -> {
            ByteBuffer buffer = ByteBuffer.wrap(bytes);
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
        });
    }

    /** Replaces {@code file}, or what it links to, or throws a {@link TickworkException} and leaves it as it was. */
    public static void write(Path file, Content content) {
        checkWritable(file);
        try (Draft draft = Draft.of(file)) {
            content.writeTo(draft.channel());
            draft.commit();
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be written (" + reason(e) + ")", e);
        }
    }

    /** Deletes {@code file} if it exists. */
    public static void delete(Path file) throws IOException {
        retry(() -> Files.deleteIfExists(file));
    }

    /** Windows refuses to move or delete a file for as long as a virus scanner or an indexer has it open. */
    static void retry(Change change) throws IOException {
        for (int retries = 0; ; retries++) {
            try {
                change.make();
                return;
            } catch (FileSystemException e) {
                if (retries == RETRIES || e instanceof NoSuchFileException) throw e;
                Platform.standard().sleep(FIRST_PAUSE_NANOS << retries);
            }
        }
    }

    /** Returns why a file operation failed, in a few words and without the path. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }
}
