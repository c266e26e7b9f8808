package dev.tickwork.core.internal;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes users' files so that a crash or a full disk leaves the old content or the new, never a mixture. */
public final class AtomicFiles {
    private AtomicFiles() {}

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
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
            try {
                try (FileChannel channel =
                        FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                    content.writeTo(channel);
                    channel.force(true);
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be written (" + reason(e) + ")", e);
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
