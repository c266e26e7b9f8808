package dev.tickwork.replay.internal;

import dev.tickwork.core.Config;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.internal.format.ContentDigests;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Packing;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.Recording.Keyframe;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Lets a replay or a save find the file of a file option where it lies today. The stored path is in the states and
 * their hashes, so the run keeps it as the file's name, and reading that name opens the copy.
 */
final class MovedFiles {
    /** Bounds the time that a stranger's file can take. The last state is searched too. */
    private static final int FIRST_STATES_SEARCHED = 16;

    private final Definition definition;
    private final Assets assets;

    MovedFiles(Definition definition, Assets assets) {
        this.assets = assets;
        this.definition = definition;
    }

    /** Returns the configuration of a run that starts from a file, in which an option that is given wins. */
    Config adopt(Recording source, Config given) {
        Config stored = source.header().config();
        Map<String, String> options = new TreeMap<>(stored.options());
        options.putAll(given.options());
        Config merged = Config.of(stored.seed(), stored.seats(), options);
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
        moved.forEach(assets::substitute);
        return Config.of(stored.seed(), stored.seats(), options);
    }

    /**
     * Drops the options that a later run only inherits from the command line, since they were not given for this file.
     * A file option stays where the stored file is missing, as it may name this machine's copy.
     */
    Config withoutInherited(Recording source, Config given, Map<String, String> inherited) {
        Map<String, String> options = new TreeMap<>(given.options());
        for (Definition.GameOption option : definition.options()) {
            String then = source.header().config().option(option.name());
            if (!option.isFile() || then == null || assets.exists(then)) {
                options.remove(option.name(), inherited.get(option.name()));
            }
        }
        return Config.of(given.seed(), given.seats(), options);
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
            now = now.isEmpty() ? ContentDigests.of(Simulation.start(definition, running)) : now;
            for (Map.Entry<String, Long> entry : then.entrySet()) {
                String name = Fingerprints.nameIn(entry.getKey());
                if (entry.getValue().equals(now.get(renamed(entry.getKey(), file))) && !assets.exists(name)) {
                    assets.substitute(name, assets.substituted(file));
                }
            }
        }
    }

    private void warnIfMissing(Recording source, String option, String file) {
        if (!assets.exists(file)) {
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
        if (source.kind() != FileKind.SAVE || !assets.exists(then)) {
            return false;
        }
        Map<String, Long> given = ContentDigests.of(Simulation.start(definition, merged));
        return source.header().assets().entrySet().stream()
                .filter(entry -> Fingerprints.nameIn(entry.getKey()).equals(then))
                .noneMatch(entry -> entry.getValue().equals(given.get(renamed(entry.getKey(), now))));
    }

    private static String renamed(String key, String name) {
        return key.substring(0, key.length() - Fingerprints.nameIn(key).length()) + name;
    }

    /** A game that keeps nothing of the path may open it without the engine, so it must be given the true one. */
    private static boolean dependsOn(Recording source, String path) {
        if (source.header().assets().keySet().stream().map(Fingerprints::nameIn).anyMatch(path::equals)) {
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
            return new String(state.state(), StandardCharsets.ISO_8859_1).contains(sought);
        } catch (IllegalArgumentException | StateException e) {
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
}
