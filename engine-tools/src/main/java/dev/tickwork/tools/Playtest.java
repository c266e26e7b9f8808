package dev.tickwork.tools;

import dev.tickwork.core.Config;
import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.tools.internal.explore.Exploration;
import dev.tickwork.tools.internal.explore.Plan;
import dev.tickwork.tools.internal.explore.bench.Subject;
import dev.tickwork.tools.internal.explore.report.Dossier;
import dev.tickwork.tools.internal.explore.report.Findings;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.slf4j.LoggerFactory;

/**
 * Searches a game for faults in a test, as {@code --explore} does:
 *
 * <pre>{@code
 * Playtest.assertNoFaults(MyGame.game(), 200_000);
 * }</pre>
 *
 * The same game, seed and number of ticks give the same result, on any number of cores.
 */
public final class Playtest {
    private Playtest() {}

    /** Explores with the seed 1. See {@link #assertNoFaults(Tickwork, long, Options)}. */
    public static List<String> assertNoFaults(Tickwork game, long ticks) {
        return assertNoFaults(game, ticks, Options.NONE);
    }

    /**
     * Explores for about {@code ticks} ticks, and returns the names of the scenes that it reached.
     *
     * @param options may hold {@link Options#SEED}, {@link Options#PLAYERS} and the game's own
     * @throws AssertionError that describes each fault, and names its replay under {@code target/explore}
     */
    public static List<String> assertNoFaults(Tickwork game, long ticks, Options options) {
        if (ticks < 1) throw new IllegalArgumentException("The budget must be 1 tick or more, not " + ticks);
        for (Option<?> option : options.given()) {
            if (!List.of(Options.SEED, Options.PLAYERS).contains(option)) {
                throw new IllegalArgumentException(option.name() + " cannot be used while exploring");
            }
        }
        Definition definition = game.definition();
        long players = options.get(Options.PLAYERS, 1L);
        if (players < 1 || players > definition.seats()) {
            throw new IllegalArgumentException(
                    "The game has room for 1 to " + definition.seats() + " players, not " + players);
        }
        Config config = Config.of(options.get(Options.SEED, 1L), definition.seats(), options.gameOptions());
        Plan plan = new Plan(
                new Subject(definition, config, Assets.current().source()),
                (int) players,
                ticks,
                Long.MAX_VALUE,
                Runtime.getRuntime().availableProcessors(),
                Set.of(),
                null,
                LoggerFactory.getLogger(Playtest.class)::debug);
        try (Exploration exploration = new Exploration(plan)) {
            Findings findings = exploration.complete();
            if (findings.faults().isEmpty()) return findings.sceneNames();
            String name = game.name().replaceAll("[^\\p{L}\\p{N}]", "_");
            Dossier dossier = exploration.dossier(findings, Path.of("target", "explore", name));
            dossier.writeFaults();
            StringJoiner message = new StringJoiner("\n");
            for (int i = 0; i < findings.faults().size(); i++) message.add(dossier.describe(i));
            throw new AssertionError(message.toString());
        }
    }
}
