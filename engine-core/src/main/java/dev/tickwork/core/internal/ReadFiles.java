package dev.tickwork.core.internal;

import static dev.tickwork.core.spi.Fingerprints.BYTES;
import static dev.tickwork.core.spi.Fingerprints.TEXT;

import dev.tickwork.core.Asset;
import dev.tickwork.core.spi.Assets;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;

/**
 * Notes a digest of each file that a game reads with {@link Asset#read} or {@link Asset#readText}, for {@link
 * Fingerprints#ofReadFiles}. The notes belong to the process, as does what a static initialiser has read.
 */
public final class ReadFiles {
    // Together these keep the notes within a replay's header.
    private static final int MAX_FILES = 1000;
    private static final int MAX_KEY_CHARS = 300;

    private static final Map<String, Long> DIGESTS = new ConcurrentHashMap<>();

    private ReadFiles() {}

    public static byte[] read(String name) {
        byte[] bytes = Assets.current().read(name);
        note(BYTES + name, digest(bytes));
        return bytes;
    }

    public static String readText(String name) {
        String text = Assets.current().readText(name);
        note(TEXT + name, digest(text));
        return text;
    }

    /** Returns the digest of what each file held when it was last read, by key. */
    public static SortedMap<String, Long> digests() {
        return new TreeMap<>(DIGESTS);
    }

    /** Returns the digest that reading a file would note. */
    public static long peek(String key) {
        return key.startsWith(TEXT)
                ? digest(Assets.current().readText(key.substring(TEXT.length())))
                : digest(Assets.current().read(key.substring(BYTES.length())));
    }

    private static void note(String key, long digest) {
        if (key.length() <= MAX_KEY_CHARS && (DIGESTS.size() < MAX_FILES || DIGESTS.containsKey(key))) {
            DIGESTS.put(key, digest);
        }
    }

    private static long digest(String text) {
        return digest(text.getBytes(StandardCharsets.UTF_8));
    }

    private static long digest(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (bytes.length + 1L) << Integer.SIZE | crc.getValue();
    }
}
