package dev.tickwork.ui.internal.settings;

import dev.tickwork.core.Scaling;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Control;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One key of the settings file.
 *
 * @param current spells the value that the run has now; null where the file need not hold it
 * @param parse checks a value and returns what applies it, or throws an {@link IllegalArgumentException} that says what
 *     it expected
 */
record Preference(Supplier<@Nullable String> current, Function<String, Runnable> parse) {
    private static final List<String> YES = List.of("yes", "true", "on", "1");
    private static final List<String> NO = List.of("no", "false", "off", "0");

    /** Returns every key that a game has. */
    static Map<String, Preference> all(Definition definition, Settings settings, Bindings bindings) {
        Map<String, Preference> all = new LinkedHashMap<>();
        all.put("volume", volume(() -> settings.masterVolume, value -> settings.masterVolume = value));
        all.put("music_volume", volume(() -> settings.musicVolume, value -> settings.musicVolume = value));
        all.put("effects_volume", volume(() -> settings.effectsVolume, value -> settings.effectsVolume = value));
        all.put("scaling", new Preference(() -> settings.scaling.name().toLowerCase(Locale.ROOT), text -> {
            expect(text.equals("letterbox") || text.equals("pixel"), "letterbox or pixel");
            Scaling stored = Scaling.valueOf(text.toUpperCase(Locale.ROOT));
            return () -> settings.scaling = settings.scalingFromOption ? settings.scaling : stored;
        }));
        all.put("fullscreen", new Preference(() -> settings.fullscreen ? "yes" : "no", text -> {
            expect(YES.contains(text) || NO.contains(text), "yes or no");
            return () -> settings.fullscreen = settings.fullscreenFromOption ? settings.fullscreen : YES.contains(text);
        }));
        all.put("language", new Preference(() -> settings.language.isEmpty() ? null : settings.language, text -> {
            String tag = text.replace('_', '-');
            expect(Settings.isLanguageTag(tag), "a language tag, such as ja or pt-BR");
            return () -> settings.language = settings.languageFromOption ? settings.language : tag;
        }));
        Rebinder rebinder = new Rebinder(definition, bindings);
        for (Rebinder.Owner owner : rebinder.owners()) {
            String prefix = owner.isPad() ? "pad." : "player" + (owner.player() + 1) + ".";
            for (Enum<?> action : bindings.actions()) {
                all.put(prefix + action.name().toLowerCase(Locale.ROOT), binding(rebinder, owner, action));
            }
        }
        return all;
    }

    private static Preference volume(DoubleSupplier get, Consumer<Float> set) {
        return new Preference(
                () -> Long.toString(Math.round(Math.min(1, Math.max(0, get.getAsDouble())) * 100)), text -> {
                    String digits = text.replaceFirst(" ?%$", "");
                    expect(
                            digits.matches("[0-9]{1,3}") && Integer.parseInt(digits) <= 100,
                            "a whole number from 0 to 100");
                    return () -> set.accept(Integer.parseInt(digits) / 100f);
                });
    }

    /** Only a binding that differs from the game's is stored, so that a new release can change the others. */
    private static Preference binding(Rebinder rebinder, Rebinder.Owner owner, Enum<?> action) {
        Supplier<@Nullable String> current = () -> {
            List<Control> controls = rebinder.controls(owner, action);
            if (controls.equals(rebinder.defaults(owner, action))) {
                return null;
            }
            return controls.isEmpty()
                    ? "none"
                    : controls.stream().map(Control::id).collect(Collectors.joining(", "));
        };
        return new Preference(current, text -> {
            List<Control> controls = parseControls(text, owner);
            return () -> rebinder.set(owner, action, controls);
        });
    }

    private static List<Control> parseControls(String text, Rebinder.Owner owner) {
        if (text.equals("none")) {
            return List.of();
        }
        String expected = "none, or names such as " + (owner.isPad() ? "pad.a, pad.stick_left" : "key.a, mouse.left");
        List<Control> controls;
        try {
            controls = Arrays.stream(text.split("[,;\\s]+", -1))
                    .filter(id -> !id.isEmpty())
                    .map(Control::parse)
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(expected, e);
        }
        expect(!controls.isEmpty() && controls.stream().allMatch(owner::takes), expected);
        return controls;
    }

    private static void expect(boolean met, String expected) {
        if (!met) {
            throw new IllegalArgumentException(expected);
        }
    }
}
