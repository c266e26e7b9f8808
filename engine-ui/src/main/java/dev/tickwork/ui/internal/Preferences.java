package dev.tickwork.ui.internal;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.AssetFiles;
import dev.tickwork.core.internal.AtomicFiles;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.Settings;
import dev.tickwork.input.Bindings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a player's settings and bindings between runs. Only what changed during the run is written, so a value that
 * came from the command line is never stored. No fault in the file stops the game.
 */
final class Preferences {
    static final String FILE_NAME = "settings.txt";

    private static final String VERSION_KEY = "version";
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 256 << 10;
    private static final int MAX_LOGGED = 20;
    private static final String NEW_FILE = """
            # Settings, written by the pause menu. You may edit them. What is left out has its default.
            #   volume, music_volume, effects_volume: 0 to 100
            #   scaling: letterbox or pixel
            #   fullscreen: yes or no
            #   player1.ACTION, player2.ACTION, ...: names such as key.a, mouse.left; or none
            #   pad.ACTION: names such as pad.a, pad.stick_left; or none
            """;

    private final Path file;
    private final Map<String, Preference> known;

    /** The values when the file was last read or written. Empty until then. */
    private final Map<String, @Nullable String> settled = new HashMap<>();

    /** The file's text, what applies its readable values, and the fault of each unreadable line by its number. */
    private record Reading(SettingsText text, List<Runnable> values, TreeMap<Integer, String> faults) {}

    Preferences(Path file, Definition definition, Settings settings, Bindings bindings) {
        this.file = file.toAbsolutePath();
        known = Preference.all(definition, settings, bindings);
    }

    /** Applies what the file holds. Each fault is logged, and the player is told of the first. */
    void load(Consumer<String> tellPlayer) {
        try {
            Reading reading = read();
            reading.values().forEach(Runnable::run);
            List<String> faults = List.copyOf(reading.faults().values());
            faults.stream().limit(MAX_LOGGED).forEach(fault -> log().warn("{}. The line is ignored.", fault));
            if (!faults.isEmpty()) {
                tellPlayer.accept(
                        brief(faults.get(0)) + (faults.size() > 1 ? " (and " + (faults.size() - 1) + " more)" : ""));
            }
            reading.text().entries().stream()
                    .filter(entry ->
                            entry.key() != null && !VERSION_KEY.equals(entry.key()) && !known.containsKey(entry.key()))
                    .limit(MAX_LOGGED)
                    .forEach(entry -> log().warn(
                                    "{}:{}: this game has no setting {}. The line is kept.",
                                    file,
                                    entry.line(),
                                    SettingsText.shown(String.valueOf(entry.key()))));
        } catch (TickworkException e) {
            report(e, "Using the defaults", tellPlayer);
        }
        settle();
    }

    /** Writes what has changed into the file as it is now, which a person or another run may have edited meanwhile. */
    void save(Consumer<String> tellPlayer) {
        List<String> changed = known.entrySet().stream()
                .filter(entry -> !Objects.equals(entry.getValue().current().get(), settled.get(entry.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        if (settled.isEmpty() || changed.isEmpty()) {
            return;
        }
        try {
            Reading reading = read();
            SettingsText text = reading.text();
            if (!reading.faults().isEmpty()) {
                keepCopy();
                reading.faults().keySet().forEach(text::commentOut);
            }
            text.put(VERSION_KEY, Integer.toString(VERSION));
            for (String key : changed) {
                text.put(key, Objects.requireNonNull(known.get(key)).current().get());
            }
            Files.createDirectories(file.getParent());
            AtomicFiles.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
            settle();
        } catch (IOException e) {
            String message = file + ": cannot be written (" + AtomicFiles.reason(e) + ")";
            report(new TickworkException(message, e), "Changes are not saved", tellPlayer);
        } catch (TickworkException e) {
            report(e, "Changes are not saved", tellPlayer);
        }
    }

    /** Throws a {@link TickworkException} if nothing in the file can be trusted, which also keeps it from being replaced. */
    private Reading read() {
        Reading reading = new Reading(new SettingsText(readText()), new ArrayList<>(), new TreeMap<>());
        for (SettingsText.Entry entry : reading.text().entries()) {
            String place = file + ":" + entry.line() + ": ";
            String value = SettingsText.shown(entry.value());
            Preference preference = known.get(entry.key());
            try {
                if (entry.key() == null) {
                    reading.faults().put(entry.line(), place + "expected name = value, not " + value);
                } else if (VERSION_KEY.equals(entry.key())) {
                    checkVersion(entry.value(), place);
                } else if (preference != null) {
                    reading.values().add(preference.parse().apply(entry.value()));
                }
            } catch (IllegalArgumentException e) {
                reading.faults()
                        .put(entry.line(), place + entry.key() + " must be " + e.getMessage() + ", not " + value);
            }
        }
        return reading;
    }

    private static void checkVersion(String value, String place) {
        if (!value.matches("[1-9][0-9]{0,8}")) {
            throw new IllegalArgumentException("a whole number from 1");
        }
        if (Integer.parseInt(value) > VERSION) {
            throw new TickworkException(
                    place + "version " + value + " is from a newer release; this one reads " + VERSION);
        }
    }

    private String readText() {
        try {
            if (!Files.exists(file)) {
                return NEW_FILE;
            }
            if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
                throw new TickworkException(file + ": is not a plain file of at most " + (MAX_BYTES >> 10) + " KiB");
            }
            return AssetFiles.readText(file.toString());
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
    }

    private void keepCopy() throws IOException {
        Path copy = file.resolveSibling("settings.broken.txt");
        for (int number = 2; Files.exists(copy) && Files.mismatch(copy, file) >= 0; number++) {
            copy = file.resolveSibling("settings.broken-" + number + ".txt");
        }
        AtomicFiles.write(copy, Files.readAllBytes(file));
        log().warn("{} had unreadable lines. It is kept as {}", file, copy.getFileName());
    }

    private void settle() {
        known.forEach((key, preference) -> settled.put(key, preference.current().get()));
    }

    private void report(TickworkException failure, String outcome, Consumer<String> tellPlayer) {
        String message = failure.getMessage() + ". " + outcome + ".";
        log().warn("{}", message);
        tellPlayer.accept(brief(message));
    }

    /** The screen has no room for the folder, and the log has it. */
    private String brief(String message) {
        return message.replace(file.toString(), FILE_NAME);
    }

    /** Not a field, because starting the logger would delay the first frame. */
    private static Logger log() {
        return LoggerFactory.getLogger(Preferences.class);
    }
}
