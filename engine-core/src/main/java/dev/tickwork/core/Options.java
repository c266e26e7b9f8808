package dev.tickwork.core;

import dev.tickwork.core.spi.Settings;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a run starts with, as immutable typed values. The command line fills these in, and so can a program:
 *
 * <pre>{@code
 * tick.startRun(Options.NONE.with(Options.SEED, 7L).with("--map", "cave.tmx"));
 * }</pre>
 *
 * Other modules have options of their own, such as those that play a replay or join a match.
 */
public final class Options {
    /** Plain local play. */
    public static final Options NONE = new Options(Map.of(), Map.of());

    public static final Option<Long> TICKS = Option.number("--ticks", "N", "Stop after tick N.", 0, Long.MAX_VALUE);
    public static final Option<Long> SEED = Option.number(
            "--seed", "N", "The random seed. Default: 1 if headless, else a new one.", Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Option<Long> PLAYERS =
            Option.number("--players", "N", "Start with N players.", Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Option<Boolean> AUTOPILOT = Option.flag("--autopilot", "Let the game's bot play.");
    public static final Option<Boolean> HEADLESS =
            Option.flag("--headless", "No window or speakers; as fast as possible.");
    public static final Option<Boolean> SYNC_TEST = Option.flag("--sync-test", "Check every tick for nondeterminism.");
    public static final Option<String> LANGUAGE = Option.of(
                    "--language",
                    "TAG",
                    "Show texts in this language, such as ja. Default: the player's choice, else the system's.",
                    tag -> tag.replace('_', '-'))
            .requiring(Settings::isLanguageTag, "expected a language tag, such as ja or pt-BR");

    private final Map<Option<?>, Object> values;
    private final Map<String, String> gameOptions;

    private Options(Map<Option<?>, Object> values, Map<String, String> gameOptions) {
        this.values = Collections.unmodifiableMap(values);
        this.gameOptions = Collections.unmodifiableMap(gameOptions);
    }

    /** Returns these options with one more value, or throws a {@link TickworkException} if it is out of range. */
    public <T> Options with(Option<T> option, T value) {
        Map<Option<?>, Object> more = new LinkedHashMap<>(values);
        more.put(option, option.checked(value));
        return new Options(more, gameOptions);
    }

    /** Returns these options with a flag turned on. */
    public Options with(Option<Boolean> flag) {
        return with(flag, true);
    }

    /** Returns these options with a value for one of the game's own, which reaches it in its {@link Config}. */
    public Options with(String gameOption, String value) {
        Map<String, String> more = new TreeMap<>(gameOptions);
        more.put(gameOption, value);
        return new Options(values, more);
    }

    /** Returns these options and the others, which win where both have a value. */
    public Options with(Options others) {
        return new Options(merged(values, others.values), merged(gameOptions, others.gameOptions));
    }

    private static <K, V> Map<K, V> merged(Map<K, V> first, Map<K, V> second) {
        Map<K, V> both = new LinkedHashMap<>(first);
        both.putAll(second);
        return both;
    }

    /** Returns an option's value, or null if it was not given. */
    @SuppressWarnings("unchecked") // Only with(option, value) adds an entry, and it ties the two types together.
    public <T> @Nullable T get(Option<T> option) {
        return (T) values.get(option);
    }

    /** Returns an option's value, or {@code fallback} if it was not given. */
    public <T> T get(Option<T> option, T fallback) {
        T value = get(option);
        return value == null ? fallback : value;
    }

    /** Returns whether an option has a value. A flag that was given as false has none. */
    public boolean has(Option<?> option) {
        return !values.getOrDefault(option, false).equals(false);
    }

    /** Throws a {@link TickworkException} if {@code option} was given without any of those that it goes with. */
    public void require(Option<?> option, List<Option<?>> anyOf) {
        if (has(option) && anyOf.stream().noneMatch(this::has)) {
            throw new TickworkException(
                    option.name() + " needs " + anyOf.stream().map(Option::name).collect(Collectors.joining(" or ")));
        }
    }

    /** Returns the options that were given, apart from the game's own, in the order given. */
    public Set<Option<?>> given() {
        return values.keySet();
    }

    /** Returns the values of the game's own options, by name. */
    public Map<String, String> gameOptions() {
        return gameOptions;
    }

    @Override
    public String toString() {
        return values + " " + gameOptions;
    }
}
