package dev.tickwork.core.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** Deletes the drafts that the first release left behind. Other programs give their files such names too. */
public final class OldDrafts {
    /** Matches a random UUID. */
    public static final String ID = "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}";

    private static final Pattern NAME = Pattern.compile("\\." + ID + "\\.tmp");

    /** They have no lock, so only their age shows that nobody is writing them. */
    private static final Duration LIFE = Duration.ofMinutes(1);

    /** How a save and a replay begin. */
    private static final Set<String> SIGNATURES = Set.of("\211TWS\r\n\032\n", "\211TWR\r\n\032\n");

    private static final int SIGNATURE_BYTES = 8;

    private OldDrafts() {}

    /** Deletes a file in anyone's folder if it is such a draft, and its content shows that the engine wrote it. */
    public static void deleteIfRecognised(Path file) {
        try {
            if (isAbandoned(file) && hasSignature(file)) Files.delete(file);
        } catch (IOException e) {
            leave(file, e);
        }
    }

    /** Deletes all such drafts in a folder that is the game's own. */
    static void deleteAllIn(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, OldDrafts::isAbandoned)) {
            for (Path file : files) Files.deleteIfExists(file);
        } catch (IOException | DirectoryIteratorException e) {
            leave(folder, e);
        }
    }

    private static boolean isAbandoned(Path file) throws IOException {
        return NAME.matcher(String.valueOf(file.getFileName())).matches()
                && Files.isRegularFile(file, NOFOLLOW_LINKS)
                && Files.getLastModifiedTime(file).toInstant().plus(LIFE).isBefore(Instant.now());
    }

    private static boolean hasSignature(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return SIGNATURES.contains(new String(in.readNBytes(SIGNATURE_BYTES), ISO_8859_1));
        }
    }

    private static void leave(Path path, Exception cause) {
        LoggerFactory.getLogger(OldDrafts.class).debug("{} is left for a later save to tidy", path, cause);
    }
}
