package dev.tickwork.core.spi;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.ReadFiles;
import dev.tickwork.core.internal.SystemRunner;
import dev.tickwork.memory.Handle;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Digests of what a simulation's results depend on, for a replay's header or a network handshake to compare. Replays
 * store them, so neither the keys nor the digests ever change.
 */
public final class Fingerprints {
    /** Starts the key of a file that was read with {@link Asset#read}. The file's name follows. */
    public static final String BYTES = "bytes:";

    /** Starts the key of a file that was read with {@link Asset#readText}. */
    public static final String TEXT = "text:";

    private Fingerprints() {}

    /**
     * Returns the fingerprint of each asset that steps can read, by name: those that the game {@code uses}, those in the
     * state, and their parts. Art and sound have none. Give it a simulation at tick 0, so that all machines list the
     * same assets.
     */
    public static SortedMap<String, Long> ofAssets(Simulation simulation) {
        ArrayDeque<Asset> waiting = new ArrayDeque<>(simulation.definition().assets());
        for (Handle handle : simulation.states().handles(simulation.root())) {
            if (handle instanceof Asset asset) {
                waiting.add(asset);
            }
        }
        SortedMap<String, Long> fingerprints = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        for (Asset asset; (asset = waiting.poll()) != null; ) {
            if (seen.add(asset.getClass().getName() + " " + asset.name())) {
                long fingerprint = asset.fingerprint();
                if (fingerprint != 0) {
                    fingerprints.merge(asset.name(), fingerprint, Long::sum);
                }
                waiting.addAll(asset.parts());
            }
        }
        return fingerprints;
    }

    /** Returns, by key, a digest of what each file that this program has read for itself held when it was last read. */
    public static SortedMap<String, Long> ofReadFiles() {
        return ReadFiles.digests();
    }

    /** Reads a key's file from the current {@link Assets} and returns its digest, without noting that it was read. */
    public static long ofFile(String key) {
        return ReadFiles.peek(key);
    }

    /** Returns whether a text is a file's key. */
    public static boolean isKey(String text) {
        return text.startsWith(TEXT) || text.startsWith(BYTES);
    }

    /** Returns the file's name in a key. Any other text is returned as it is. */
    public static String nameIn(String key) {
        return isKey(key) ? key.substring(key.indexOf(':') + 1) : key;
    }

    /**
     * Returns a digest of the game's class files: those in the packages of the top scene and the {@code statePackages},
     * from the same jar or folder. Give it a simulation at tick 0. Another compiler may give another digest.
     */
    public static long ofBuild(Simulation simulation) {
        return SystemRunner.INSTANCE.digestOf(GameClasses.anchors(simulation));
    }

    static long ofClassesBeside(List<Class<?>> anchors) {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
        for (Class<?> anchor : anchors) {
            for (String name : GameClasses.beside(anchor)) {
                byte[] bytes = GameClasses.read(anchor, name);
                if (bytes != null) {
                    digest.update(bytes);
                }
            }
        }
        return ByteBuffer.wrap(digest.digest()).getLong();
    }
}
