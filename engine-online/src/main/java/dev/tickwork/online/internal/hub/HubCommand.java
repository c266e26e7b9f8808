package dev.tickwork.online.internal.hub;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.online.Hub;
import dev.tickwork.online.OnlineOptions;
import dev.tickwork.online.internal.StationOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The hub as a process: its command line, its one line of output, and its end on a signal. */
public final class HubCommand {
    private static final Option<Long> PORT =
            Option.number("PORT", "PORT", "For both UDP and TCP. 0 is any free one.", 0, 65_535);
    private static final long DRAIN_SECONDS = 25;
    private static final Option<Long> DRAIN = Option.number(
            "--drain",
            "SECONDS",
            "How long matches may go on after a signal to end. Default: " + DRAIN_SECONDS + ".",
            0,
            86_400);
    private static final List<Option<?>> OPTIONS = Stream.of(
                    List.<Option<?>>of(MatchOptions.BIND),
                    StationOptions.ALL,
                    List.<Option<?>>of(
                            OnlineOptions.MAX_ROOMS,
                            OnlineOptions.ROOMS_PER_ADDRESS,
                            OnlineOptions.REDIS,
                            OnlineOptions.METRICS_PORT,
                            DRAIN))
            .flatMap(List::stream)
            .toList();

    private HubCommand() {}

    public static void run(String[] args) {
        try {
            CommandLine line = commandLine();
            CommandLine.ParseResult parsed = line.parseArgs(args);
            if (parsed.isUsageHelpRequested()) {
                line.usage(System.out);
                return;
            }
            Options options = Options.NONE;
            for (Option<?> option : OPTIONS) {
                if (parsed.hasMatchedOption(option.name())) {
                    options = with(options, option, parsed.matchedOptionValue(option.name(), ""));
                }
            }
            if (!options.has(OnlineOptions.CERTIFICATE) && !options.has(OnlineOptions.KEY_FILE)) {
                options = options.with(OnlineOptions.KEY_FILE, usualKeyFile());
            }
            serve(PORT.parse(parsed.matchedPositionalValue(0, "")).intValue(), options);
        } catch (TickworkException | CommandLine.ParameterException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static CommandLine commandLine() {
        CommandSpec spec = CommandSpec.create().name("hub");
        spec.usageMessage()
                .description("Runs a hub, at which players of any Tickwork game meet.")
                .sortOptions(false)
                .width(120);
        spec.addPositional(PositionalParamSpec.builder()
                .index("0")
                .required(true)
                .type(String.class)
                .paramLabel(PORT.label())
                .description(PORT.description())
                .build());
        for (Option<?> option : OPTIONS) {
            spec.addOption(OptionSpec.builder(option.name())
                    .type(String.class)
                    .paramLabel(option.label())
                    .description(option.description())
                    .build());
        }
        spec.addOption(OptionSpec.builder("--help", "-h")
                .usageHelp(true)
                .description("Show this.")
                .build());
        return new CommandLine(spec).setSeparator("=").setExpandAtFiles(false);
    }

    private static <T> Options with(Options options, Option<T> option, String text) {
        return options.with(option, option.parse(text));
    }

    private static Path usualKeyFile() {
        String data = System.getProperty("tickwork.data", "");
        return (data.isBlank() ? Path.of(System.getProperty("user.home"), ".tickwork") : Path.of(data))
                .resolve("hub.key");
    }

    private static void serve(int port, Options options) {
        Logger log = LoggerFactory.getLogger(Hub.class);
        // Netty's search for leaks takes a stack trace for every few dozen packets.
        System.getProperties().putIfAbsent("io.netty.leakDetection.level", "disabled");
        Hub hub = Hub.start(port, options);
        long seconds = options.get(DRAIN, DRAIN_SECONDS);
        CompletableFuture<Hub> ended = new CompletableFuture<>();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> {
                            if (!hub.drain(Duration.ZERO)) {
                                log.info("Waiting up to {} s for the matches to end", seconds);
                                hub.drain(Duration.ofSeconds(seconds));
                            }
                            hub.close();
                            ended.complete(hub);
                            // Being told to end is how a hub ends well, but the JVM would report the signal as its
                            // status.
                            Runtime.getRuntime().halt(0);
                        },
                        "tickwork-hub-drain"));
        if (options.has(OnlineOptions.KEY_FILE)) {
            log.info(
                    "The hub's key is in {}. Keep it, and the address stays the same.",
                    options.get(OnlineOptions.KEY_FILE));
        }
        if (!options.has(MatchOptions.BIND)) {
            log.info("Only this machine can reach the hub. For others, add --bind 0.0.0.0");
        }
        System.out.println("hub=" + hub.address());
        ended.join();
    }
}
