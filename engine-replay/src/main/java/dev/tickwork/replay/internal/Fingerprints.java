package dev.tickwork.replay.internal;

import static dev.tickwork.core.internal.Access.CORE;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.ReadFiles;
import dev.tickwork.memory.Handle;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Digests of what a simulation's results depend on, for a replay's header or a network handshake to compare. */
public final class Fingerprints {
    private Fingerprints() {}

    /**
     * Returns the fingerprint of each asset that steps can read, by name: those that the game {@code uses}, those in the
     * state, and their parts. Art and sound have none. Give it a simulation at tick 0, so that all machines list the
     * same assets.
     */
    public static SortedMap<String, Long> ofAssets(Simulation simulation) {
        ArrayDeque<Asset> waiting = new ArrayDeque<>(Definition.of(simulation).assets());
        for (Handle handle : CORE.states(simulation).handles(CORE.root(simulation))) {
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

    /** Returns {@link #ofAssets} and the files that the game has read for itself. */
    static SortedMap<String, Long> ofContent(Simulation simulation) {
        return withReadFiles(ofAssets(simulation));
    }

    /** Adds the files read so far that are not listed. An asset's own fingerprint says what matters in its file. */
    static SortedMap<String, Long> withReadFiles(Map<String, Long> listed) {
        SortedMap<String, Long> all = ReadFiles.digests();
        all.keySet().removeIf(key -> listed.containsKey(ReadFiles.nameIn(key)));
        all.putAll(listed);
        return all;
    }

    /** Returns the names that both sides list with different fingerprints, in order. */
    public static List<String> changed(Map<String, Long> before, Map<String, Long> now) {
        return before.keySet().stream()
                .filter(name -> now.containsKey(name) && !Objects.equals(now.get(name), before.get(name)))
                .sorted()
                .toList();
    }

    /**
     * Returns a digest of the game's class files: those in the packages of the top scene and the {@code statePackages},
     * from the same jar or folder. Give it a simulation at tick 0. Another compiler may give another digest.
     */
    public static long ofBuild(Simulation simulation) {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
        for (Class<?> anchor : GameClasses.anchors(simulation)) {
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
