package dev.tickwork.core.internal.desktop;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns arguments into options: core's, the game's, and those of each extension. */
final class CommandLine {
    static final Option<Boolean> HELP = Option.flag("--help", "Show these options.");

    // Core cannot ask an absent module what it would have added.
    private static final Map<String, String> MODULE_OPTIONS = Map.of(
            "engine-render-gl", " --size --scale --fullscreen --screenshot ",
            "engine-audio", " --audio-out ",
            "engine-ui", " --debug ",
            "engine-replay", " --record --replay --seek --save --load --watch ",
            "engine-online", " --hub --room --quick-match --listed --online ",
            "engine-net", " --serve --host --join --bind --password-file --lag --jitter ");

    private final String game;
    private final Option<Long> players;
    private final List<Option<String>> gameOptions = new ArrayList<>();
    private final Map<String, Option<?>> byName = new LinkedHashMap<>();

    CommandLine(Definition definition, List<Extension> extensions) {
        game = definition.name();
        players = Option.number(Options.PLAYERS.name(), "N", Options.PLAYERS.description(), 1, definition.seats());
        for (Definition.GameOption option : definition.options()) {
            gameOptions.add(
                    option.isFile()
                            ? Option.of(option.name(), "F", option.description(), CommandLine::absolute)
                            : Option.of(option.name(), "VALUE", option.description(), text -> text));
        }
        gameOptions.forEach(this::add);
        List.of(
                        Options.TICKS,
                        Options.SEED,
                        players,
                        Options.AUTOPILOT,
                        Options.HEADLESS,
                        Options.SYNC_TEST,
                        Options.LANGUAGE)
                .forEach(this::add);
        extensions.forEach(extension -> extension.options().forEach(this::add));
        add(HELP);
    }

    /** A game's own option hides a module's of the same name, so that a module can gain one without breaking games. */
    private void add(Option<?> option) {
        Option<?> first = byName.putIfAbsent(option.name(), option);
        if (first != null && !first.equals(option) && !gameOptions.contains(first)) {
            throw new TickworkException("Two plug-ins have an option called " + option.name() + ". Leave one out.");
        }
    }

    private static String absolute(String file) {
        return Path.of(file).toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
    }

    Options parse(String... args) {
        Options options = Options.NONE;
        if (args.length == 0) {
            return options; // Spares a player's double click the time that picocli takes to load.
        }
        try {
            picocli.CommandLine.ParseResult result = parser().parseArgs(args);
            for (Option<?> option : byName.values()) {
                OptionSpec matched = result.matchedOption(option.name());
                if (matched != null) {
                    String text =
                            matched.originalStringValues().stream().findFirst().orElse("");
                    options = with(options, option, text);
                }
            }
            return options;
        } catch (UnmatchedArgumentException e) {
            throw new TickworkException(explain(e), e);
        } catch (ParameterException e) {
            throw new TickworkException(e.getMessage() + ". See --help.", e);
        }
    }

    private <T> Options with(Options options, Option<T> option, String text) {
        if (option.equals(players)) {
            return options.with(Options.PLAYERS, players.parse(text));
        }
        T value = option.parse(text);
        return gameOptions.contains(option)
                ? options.with(option.name(), value.toString())
                : options.with(option, value);
    }

    String usage() {
        return parser().getUsageMessage();
    }

    private picocli.CommandLine parser() {
        CommandSpec spec = CommandSpec.create().name(game);
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).width(100);
        for (Option<?> option : byName.values()) {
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

    private static String explain(UnmatchedArgumentException failure) {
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
