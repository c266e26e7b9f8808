package dev.tickwork.core.internal.run;

import dev.tickwork.core.Config;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.RunConfig;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The options of one run: core's, the game's, and those of each module that is present. */
public final class CommandLine {
    // Core cannot ask an absent module what it would have added.
    private static final Map<String, String> MODULE_OPTIONS = Map.of(
            "engine-render-gl", " --size --scale --fullscreen --screenshot ",
            "engine-audio", " --audio-out ",
            "engine-ui", " --debug ",
            "engine-replay", " --record --replay --seek --save --load --watch ",
            "engine-net", " --serve --host --join --bind --password-file --lag --jitter ");

    final Definition definition;
    final List<Extension> extensions = new ArrayList<>();
    final Option<Boolean> help = Option.flag("--help", "Show these options.");
    final Option<Long> ticks = Option.number("--ticks", "N", "Stop after tick N.", 0, Long.MAX_VALUE);
    final Option<Long> seed = Option.number(
            "--seed", "N", "The random seed. Default: 1 if headless, else a new one.", Long.MIN_VALUE, Long.MAX_VALUE);
    final Option<Long> players;
    final Option<Boolean> autopilot = Option.flag("--autopilot", "Let the game's bot play.");
    final Option<Boolean> headless = Option.flag("--headless", "No window or speakers; as fast as possible.");
    final Option<Boolean> stats = Option.flag("--stats", "Report the mean bytes that a tick allocates in play.");
    final Option<Boolean> syncTest = Option.flag("--sync-test", "Check every tick for nondeterminism.");
    private final List<Option<String>> gameOptions = new ArrayList<>();
    private final List<Option<?>> all = new ArrayList<>();

    public CommandLine(Definition definition) {
        this.definition = definition;
        players = Option.number("--players", "N", "Start with N players.", 1, definition.seats());
        for (Definition.GameOption option : definition.options()) {
            gameOptions.add(
                    option.isFile()
                            ? Option.of(option.name(), "F", option.description(), CommandLine::absolute)
                            : Option.of(option.name(), "VALUE", option.description(), text -> text));
        }
        ServiceLoader.load(Extension.class).forEach(extensions::add);
        extensions.sort(Comparator.comparingInt(Extension::order));
        all.addAll(gameOptions);
        all.addAll(List.of(ticks, seed, players, autopilot, headless, stats, syncTest));
        extensions.forEach(extension -> all.addAll(extension.options()));
        all.add(help);
    }

    private static String absolute(String file) {
        return Path.of(file).toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
    }

    public CommandLine parse(String... args) {
        if (args.length == 0) {
            return this; // Spares a player's double click the time that picocli takes to load.
        }
        try {
            picocli.CommandLine.ParseResult result = parser().parseArgs(args);
            for (Option<?> option : all) {
                OptionSpec matched = result.matchedOption(option.name());
                if (matched != null) {
                    option.set(
                            matched.originalStringValues().stream().findFirst().orElse(""));
                }
            }
            requireFilesApart();
            return this;
        } catch (UnmatchedArgumentException e) {
            throw new TickworkException(explain(e), e);
        } catch (ParameterException e) {
            throw new TickworkException(e.getMessage() + ". See --help.", e);
        }
    }

    /** Keeps a run from writing over a file that it reads or also writes. Only a save may replace the one loaded. */
    private void requireFilesApart() {
        Map<Path, String> named = new HashMap<>();
        for (Definition.GameOption option : definition.options()) {
            String file = config().option(option.name());
            if (option.isFile() && file != null) {
                named.put(real(Path.of(file)), option.name());
            }
        }
        for (Option<?> option : all) {
            if (option.get() instanceof Path file) {
                String other = named.put(real(file), option.name());
                if (other != null && !Set.of(other, option.name()).equals(Set.of("--save", "--load"))) {
                    throw new TickworkException(file + ": " + other + " and " + option.name()
                            + " name the same file, and one would overwrite the other");
                }
            }
        }
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file.toAbsolutePath().normalize();
        }
    }

    String usage() {
        return parser().getUsageMessage();
    }

    Config config() {
        Map<String, String> values = new HashMap<>();
        gameOptions.stream().filter(Option::isSet).forEach(option -> values.put(option.name(), option.orElse("")));
        return new RunConfig(seed.orElse(headless.isSet() ? 1 : System.nanoTime()), definition.seats(), values);
    }

    private picocli.CommandLine parser() {
        CommandSpec spec = CommandSpec.create().name(definition.name());
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).width(100);
        for (Option<?> option : all) {
            OptionSpec.Builder builder = OptionSpec.builder(option.name()).description(option.description());
            spec.addOption(
                    option.label().isEmpty()
                            ? builder.arity("0").build()
                            : builder.type(String.class)
                                    .paramLabel(option.label())
                                    .build());
        }
        return new picocli.CommandLine(spec).setExpandAtFiles(false).setInterpolateVariables(false);
    }

    private String explain(UnmatchedArgumentException failure) {
        String given = failure.getUnmatched().get(0).split("=", -1)[0];
        for (Map.Entry<String, String> module : MODULE_OPTIONS.entrySet()) {
            if (module.getValue().contains(" " + given + " ")) {
                return given + " needs a module that is absent: add the dependency dev.tickwork:" + module.getKey();
            }
        }
        List<String> similar = given.startsWith("-") ? failure.getSuggestions() : List.of();
        return "Unknown option " + given + ". "
                + (similar.isEmpty() ? "See --help." : "Did you mean " + String.join(" or ", similar) + "?");
    }
}
