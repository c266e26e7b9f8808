package dev.tickwork.tools.internal.explore;

import dev.tickwork.core.Config;
import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.tools.internal.explore.bench.Subject;
import dev.tickwork.tools.internal.explore.report.Dossier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Gives every game {@code --explore}. A run without it pays nothing. */
public final class ExploreExtension implements Extension {
    private static final Option<Long> SECONDS = Option.number(
            "--explore", "SECONDS", "Search the game for faults, headless and without its autopilot.", 1, 1_000_000);
    private static final Option<Long> TICKS = Option.number(
            "--explore-ticks", "N", "Search for N ticks. The same seed then gives the same result.", 1, Long.MAX_VALUE);
    private static final Option<Path> FOLDER = Option.path(
            "--explore-out", "DIR", "Write the replays and the report here. Default: a new folder, explore.");
    private static final Option<String> GOAL =
            Option.of("--explore-until", "SCENE", "Stop searching on reaching this scene.", name -> name);
    private static final Option<Boolean> FIRST_FAULT =
            Option.flag("--explore-first", "Stop searching at the first fault.");
    private static final Option<Boolean> NO_HINTS =
            Option.flag("--explore-no-hints", "Search without the game's measures of progress.");
    private static final Option<Boolean> BLIND =
            Option.flag("--explore-blind", "Play random input from the start instead of searching, for comparison.");
    private static final Option<Boolean> NO_REPORT =
            Option.flag("--explore-no-report", "Write only the replays of faults.");
    private static final List<Option<?>> OPTIONS =
            List.of(SECONDS, TICKS, FOLDER, NO_REPORT, GOAL, FIRST_FAULT, NO_HINTS, BLIND);
    private static final List<Option<?>> ALSO_ALLOWED = List.of(Options.SEED, Options.PLAYERS, Options.HEADLESS);

    public ExploreExtension() {}

    /** Before any that opens a window, a file or a socket. */
    @Override
    public int order() {
        return -45;
    }

    @Override
    public List<Option<?>> options() {
        return OPTIONS;
    }

    @Override
    public void open(Wiring wiring) {
        Options options = wiring.options();
        for (Option<?> option : OPTIONS) options.require(option, List.of(SECONDS, TICKS));
        if (!options.has(SECONDS) && !options.has(TICKS)) return;
        for (Option<?> option : options.given()) {
            if (options.has(option) && !OPTIONS.contains(option) && !ALSO_ALLOWED.contains(option)) {
                throw new TickworkException(option.name() + " cannot be used while exploring");
            }
        }
        Path folder = options.get(FOLDER, unusedFolder());
        // A search that writes nothing leaves no folder behind, unless it was asked for one.
        if (options.has(FOLDER) || !options.has(NO_REPORT)) Dossier.makeFolder(folder);
        RunSetup setup = wiring.get(RunSetup.class);
        setup.goHeadless();
        setup.setConfig(Config.of(options.get(Options.SEED, 1L), setup.config().seats(), options.gameOptions()));
        wiring.add(new ExploreRun(
                wiring.get(Run.class),
                wiring.get(Steering.class),
                folder,
                !options.has(NO_REPORT),
                subject -> plan(subject, options)));
    }

    /** An earlier search's replays may be the only ones of their faults, so they are not written over unasked. */
    private static Path unusedFolder() {
        Path folder = Path.of("explore");
        for (int number = 2; Files.exists(folder); number++) folder = Path.of("explore-" + number);
        return folder;
    }

    private static Plan plan(Subject subject, Options options) {
        Set<Plan.Switch> switches = EnumSet.noneOf(Plan.Switch.class);
        if (options.has(FIRST_FAULT)) switches.add(Plan.Switch.FIRST_FAULT);
        if (options.has(NO_HINTS)) switches.add(Plan.Switch.NO_HINTS);
        if (options.has(BLIND)) switches.add(Plan.Switch.BLIND);
        return new Plan(
                subject,
                options.get(Options.PLAYERS, 1L).intValue(),
                options.get(TICKS, Long.MAX_VALUE),
                TimeUnit.SECONDS.toNanos(options.get(SECONDS, Long.MAX_VALUE)),
                Runtime.getRuntime().availableProcessors(),
                switches,
                options.get(GOAL),
                System.err::println);
    }
}
