package dev.tickwork.replay.internal;

import dev.tickwork.core.Config;
import dev.tickwork.core.internal.AssetFiles;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.ReadFiles;
import dev.tickwork.core.internal.RunConfig;
import dev.tickwork.replay.internal.Recording.Keyframe;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Lets a replay or a save find the file of a file option where it lies today. The stored path is in the states and
 * their hashes, so the run keeps it as the file's name, and reading that name opens the copy.
 */
final class MovedFiles implements AutoCloseable {
    /** Bounds the time that a stranger's file can take. The last state is searched too. */
    private static final int FIRST_STATES_SEARCHED = 16;

    private final Definition definition;
    private final List<Runnable> undo = new ArrayList<>();

    MovedFiles(Definition definition) {
        this.definition = definition;
    }

    /** Returns the configuration of a run that starts from a file, in which an option that is given wins. */
    Config adopt(Recording source, Config given) {
        Config stored = source.header().config();
        Map<String, String> options = new TreeMap<>(stored.options());
        options.putAll(given.options());
        Config merged = new RunConfig(stored.seed(), stored.seats(), options);
        Map<String, String> moved = new TreeMap<>();
        for (Definition.GameOption option : definition.options()) {
            String then = stored.option(option.name());
            String now = given.option(option.name());
            if (!option.isFile() || then == null || then.equals(now)) {
                continue;
            }
            if (now == null) {
                warnIfMissing(source, option.name(), then);
            } else if (dependsOn(source, then) && !isOtherFile(source, then, now, merged)) {
                moved.put(then, now);
                options.put(option.name(), then);
            }
        }
        moved.forEach((then, now) -> undo.add(AssetFiles.substitute(then, now)));
        return new RunConfig(stored.seed(), stored.seats(), options);
    }

    /** Prepares to load a save into a run that has begun: a file of the run stands in for any with its content. */
    void follow(Recording save, Config running) {
        Map<String, Long> then = save.header().assets();
        Map<String, Long> now = Map.of();
        for (Definition.GameOption option : definition.options()) {
            String file = running.option(option.name());
            if (!option.isFile() || file == null || save.header().config().option(option.name()) == null) {
                continue;
            }
            now = now.isEmpty() ? Fingerprints.ofContent(definition.simulate(running)) : now;
            for (Map.Entry<String, Long> entry : then.entrySet()) {
                String name = ReadFiles.nameIn(entry.getKey());
                if (entry.getValue().equals(now.get(renamed(entry.getKey(), file))) && !AssetFiles.exists(name)) {
                    undo.add(AssetFiles.substitute(name, AssetFiles.substituted(file)));
                }
            }
        }
    }

    private static void warnIfMissing(Recording source, String option, String file) {
        if (!AssetFiles.exists(file)) {
            LoggerFactory.getLogger(MovedFiles.class)
                    .warn(
                            "{}: was made with {}, which is not there. Give your copy of it with {}.",
                            source.name(),
                            Packing.printable(file),
                            option);
        }
    }

    /** A save that was made on one map must not carry on in another while its own is still there. */
    private boolean isOtherFile(Recording source, String then, String now, Config merged) {
        if (source.kind() != FileKind.SAVE || !AssetFiles.exists(then)) {
            return false;
        }
        Map<String, Long> given = Fingerprints.ofContent(definition.simulate(merged));
        return source.header().assets().entrySet().stream()
                .filter(entry -> ReadFiles.nameIn(entry.getKey()).equals(then))
                .noneMatch(entry -> entry.getValue().equals(given.get(renamed(entry.getKey(), now))));
    }

    private static String renamed(String key, String name) {
        return key.substring(0, key.length() - ReadFiles.nameIn(key).length()) + name;
    }

    /** A game that keeps nothing of the path may open it without the engine, so it must be given the true one. */
    private static boolean dependsOn(Recording source, String path) {
        if (source.header().assets().keySet().stream().map(ReadFiles::nameIn).anyMatch(path::equals)) {
            return true;
        }
        int slash = path.lastIndexOf('/');
        String sought = asStateText(slash > 0 ? path.substring(0, slash + 1) : path);
        List<Keyframe> states = source.keyframes();
        return Stream.concat(
                        states.stream().limit(FIRST_STATES_SEARCHED),
                        states.stream().skip(Math.max(FIRST_STATES_SEARCHED, states.size() - 1)))
                .anyMatch(state -> holds(state, sought));
    }

    private static boolean holds(Keyframe state, String sought) {
        try {
            return new String(Packing.unpack(state.packed()), StandardCharsets.ISO_8859_1).contains(sought);
        } catch (IllegalArgumentException e) {
            return false; // Loading it will report the damage.
        }
    }

    /** Returns a character for each byte of a text in docs/state-format.md, which gives each unit as LEB128. */
    private static String asStateText(String text) {
        StringBuilder bytes = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            int unit = text.charAt(i);
            for (; unit > 0x7F; unit >>= 7) {
                bytes.append((char) ((unit & 0x7F) | 0x80));
            }
            bytes.append((char) unit);
        }
        return bytes.toString();
    }

    @Override
    public void close() {
        undo.forEach(Runnable::run);
        undo.clear();
    }
}
