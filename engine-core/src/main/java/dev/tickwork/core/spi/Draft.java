package dev.tickwork.core.spi;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.tickwork.core.internal.files.OldDrafts;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * A hidden file that takes the place of its neighbour in one step. Its writer holds a lock on it, which the system drops
 * when the process dies, so the next draft in the folder can tell an abandoned one from one in use and delete it.
 */
public final class Draft implements AutoCloseable {
    private static final String PREFIX = ".tickwork-";
    private static final Pattern NAME = Pattern.compile(Pattern.quote(PREFIX) + OldDrafts.ID + "\\.tmp");
    // A byte beyond any content, because on Windows a lock also keeps readers out.
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;
    // This process must not open these again: on POSIX, closing any channel to a file drops its locks.
    private static final Set<String> OPEN = ConcurrentHashMap.newKeySet();

    /** Puts one file in the place of another. */
    interface Mover {
        void move(Path from, Path to) throws IOException;
    }

    private final Path target;
    private final String name;
    private final FileChannel channel;

    private Draft(Path target, String name) throws IOException {
        this.target = target;
        this.name = name;
        channel = FileChannel.open(path(), CREATE_NEW, WRITE);
        OPEN.add(name);
    }

    /** Starts an empty draft for {@code file}, or for what it links to. */
    public static synchronized Draft of(Path file) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        deleteAbandoned(target.resolveSibling("."));
        while (true) {
            Draft draft = new Draft(target, PREFIX + UUID.randomUUID() + ".tmp");
            if (draft.claim()) return draft;
            draft.close();
        }
    }

    /** Returns false if another process took the draft for abandoned in the moment before it was locked. */
    private boolean claim() {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null && Files.exists(path());
        } catch (IOException noLocksHere) {
            return true; // Then nobody else can lock it to delete it either.
        }
    }

    private Path path() {
        return target.resolveSibling(name);
    }

    public FileChannel channel() {
        return channel;
    }

    /** Puts the content on the disk and in the file's place. */
    public void commit() throws IOException {
        commit((from, to) -> Files.move(from, to, ATOMIC_MOVE, REPLACE_EXISTING));
    }

    void commit(Mover mover) throws IOException {
        channel.force(true);
        AtomicFiles.retry(() -> mover.move(path(), target));
    }

    /** Discards the draft, unless it was committed. */
    @Override
    public void close() {
        try {
            channel.close();
            Files.deleteIfExists(path());
        } catch (IOException e) {
            leave(path(), e);
        } finally {
            OPEN.remove(name);
        }
    }

    private static void deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (NAME.matcher(name).matches() && !OPEN.contains(name) && Files.isRegularFile(file, NOFOLLOW_LINKS)) {
                    deleteIfAbandoned(file);
                } else {
                    OldDrafts.deleteIfRecognised(file);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            leave(folder, e);
        }
    }

    private static void deleteIfAbandoned(Path file) {
        try (FileChannel probe = FileChannel.open(file, READ)) {
            if (probe.tryLock(LOCKED_BYTE, 1, true) != null) {
                Files.delete(file);
            }
        } catch (IOException | OverlappingFileLockException e) {
            leave(file, e);
        }
    }

    /** Tidying up must never cost a save. */
    private static void leave(Path path, Exception cause) {
        LoggerFactory.getLogger(Draft.class).debug("{} is left for a later save to tidy", path, cause);
    }
}
