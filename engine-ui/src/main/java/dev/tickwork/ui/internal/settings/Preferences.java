package dev.tickwork.ui.internal.settings;

import dev.tickwork.core.Scaling;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.input.Bindings;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a player's settings and bindings between launches. Only what the player changed is written, so a value that
 * came from the command line is never stored. No fault in the file stops the game.
 */
public final class Preferences implements FrameListener, AutoCloseable {
    static final String FILE_NAME = "settings.txt";

    private static final String VERSION_KEY = "version";
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 256 << 10;
    private static final int MAX_LOGGED = 20;

    /** A volume is saved once it has rested this long, and not at each step of a slider. */
    private static final float REST_SECONDS = 1;

    private static final String NEW_FILE = """
            # Settings, written by the pause menu. You may edit them. What is left out has its default.
            #   volume, music_volume, effects_volume: 0 to 100
            #   scaling: letterbox or pixel
            #   fullscreen: yes or no
            #   language: a tag such as en, ja or pt-BR
            #   player1.ACTION, player2.ACTION, ...: names such as key.a, mouse.left; or none
            #   pad.ACTION: names such as pad.a, pad.stick_left; or none
            """;

    private final Storage storage;
    private final Notices notices;
    private final Settings settings;

    /** What messages call the file. */
    private final String file;

    private final Map<String, Preference> known;

    /** The values when the file was last read or written. Empty until then. */
    private final Map<String, @Nullable String> settled = new HashMap<>();

    private Scaling seenScaling;
    private boolean seenFullscreen;
    private String seenLanguage;
    private final Bindings bindings;
    private int seenAdjustments;
    private float secondsToSave;

    /** The file's text, what applies its readable values, and the fault of each unreadable line by its number. */
    private record Reading(SettingsText text, List<Runnable> values, TreeMap<Integer, String> faults) {}

    public Preferences(Storage storage, Notices notices, Definition definition, Settings settings, Bindings bindings) {
        this.storage = storage;
        this.notices = notices;
        this.settings = settings;
        this.bindings = bindings;
        seenScaling = settings.scaling;
        seenFullscreen = settings.fullscreen;
        seenLanguage = settings.language;
        file = Objects.toString(storage.fileOf(FILE_NAME), FILE_NAME);
        known = Preference.all(definition, settings, bindings);
    }

    /** Applies what the file holds. Each fault is logged, and the player is told of the first. */
    public void load() {
        try {
            Reading reading = parse(read());
            reading.values().forEach(Runnable::run);
            List<String> faults = List.copyOf(reading.faults().values());
            faults.stream().limit(MAX_LOGGED).forEach(fault -> log().warn("{}. The line is ignored.", fault));
            if (!faults.isEmpty()) {
                notices.announce(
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
            report(e, "Using the defaults");
        }
        settle();
    }

    /** Writes what has changed into the file as it is now, which a person or another run may have edited meanwhile. */
    public void save() {
        List<String> changed = known.entrySet().stream()
                .filter(entry -> !Objects.equals(entry.getValue().current().get(), settled.get(entry.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        if (settled.isEmpty() || changed.isEmpty()) {
            return;
        }
        try {
            byte[] bytes = read();
            Reading reading = parse(bytes);
            SettingsText text = reading.text();
            if (!reading.faults().isEmpty()) {
                keepCopy(bytes);
                reading.faults().keySet().forEach(text::commentOut);
            }
            text.put(VERSION_KEY, Integer.toString(VERSION));
            for (String key : changed) {
                text.put(key, Objects.requireNonNull(known.get(key)).current().get());
            }
            storage.write(FILE_NAME, text.toString().getBytes(StandardCharsets.UTF_8));
            settle();
        } catch (TickworkException e) {
            report(e, "Changes are not saved");
        }
    }

    /** Saves what a hotkey or the game has changed, since a browser's tab closes without warning. A failure is not retried here. */
    @Override
    public void frame(float realSeconds) {
        if (settings.scaling != seenScaling
                || settings.fullscreen != seenFullscreen
                || !settings.language.equals(seenLanguage)) {
            see();
            save();
        }
        int adjustments = 31 * bindings.revision() + Float.floatToIntBits(settings.masterVolume);
        adjustments = 31 * adjustments + Float.floatToIntBits(settings.musicVolume);
        adjustments = 31 * adjustments + Float.floatToIntBits(settings.effectsVolume);
        if (adjustments != seenAdjustments) {
            seenAdjustments = adjustments;
            secondsToSave = REST_SECONDS;
        } else if (secondsToSave > 0) {
            secondsToSave -= realSeconds;
            if (secondsToSave <= 0) save();
        }
    }

    /** Saves, since the window may close with the menu open. */
    @Override
    public void close() {
        save();
    }

    private byte[] read() {
        byte[] stored = storage.read(FILE_NAME, MAX_BYTES);
        return stored == null ? NEW_FILE.getBytes(StandardCharsets.UTF_8) : stored;
    }

    /** Throws a {@link TickworkException} if nothing in the file can be trusted, which also keeps it from being replaced. */
    private Reading parse(byte[] bytes) {
        Reading reading = new Reading(new SettingsText(Assets.decodeText(bytes)), new ArrayList<>(), new TreeMap<>());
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

    private void keepCopy(byte[] bytes) {
        String copy = "settings.broken.txt";
        for (int number = 2; holdsAnother(copy, bytes); number++) {
            copy = "settings.broken-" + number + ".txt";
        }
        storage.write(copy, bytes);
        log().warn("{} had unreadable lines. It is kept as {}", file, copy);
    }

    private boolean holdsAnother(String name, byte[] bytes) {
        try {
            byte[] held = storage.read(name, MAX_BYTES);
            return held != null && !Arrays.equals(held, bytes);
        } catch (TickworkException e) {
            // What is there is no copy of ours. If nothing is, then the storage itself has failed.
            if (!storage.list("").containsKey(name)) {
                throw e;
            }
            return true;
        }
    }

    private void see() {
        seenScaling = settings.scaling;
        seenFullscreen = settings.fullscreen;
        seenLanguage = settings.language;
    }

    private void settle() {
        see();
        known.forEach((key, preference) -> settled.put(key, preference.current().get()));
    }

    private void report(TickworkException failure, String outcome) {
        String message = failure.getMessage() + ". " + outcome + ".";
        log().warn("{}", message);
        notices.announce(brief(message));
    }

    /** The screen has no room for the folder, and the log has it. */
    private String brief(String message) {
        return message.replace(file, FILE_NAME);
    }

    /** Not a field, because starting the logger would delay the first frame. */
    private static Logger log() {
        return LoggerFactory.getLogger(Preferences.class);
    }
}
