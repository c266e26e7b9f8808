package dev.tickwork.tools.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Config;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Subject;
import dev.tickwork.tools.internal.explore.report.Findings;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** Runs explorations for tests. */
final class Explored {
    static final long TICKS = 40_000;

    private Explored() {}

    static Plan plan(Tickwork game, long seed, long ticks, int threads, Plan.Switch... switches) {
        Config config = Config.of(seed, game.definition().seats(), Map.of());
        Subject subject =
                new Subject(game.definition(), config, Assets.current().source());
        return new Plan(subject, 1, ticks, Long.MAX_VALUE, threads, Set.of(switches), null, line -> {});
    }

    static Findings findings(Plan plan) {
        try (Exploration exploration = new Exploration(plan)) {
            return exploration.complete();
        }
    }

    static Findings findings(Tickwork game) {
        return findings(plan(game, 1, TICKS, 1));
    }

    /** Returns the first fault, after writing its replay into a folder as {@code fault-1.replay}. */
    static Mishap firstFault(Tickwork game, Path folder) {
        try (Exploration exploration = new Exploration(plan(game, 1, 4 * TICKS, 1, Plan.Switch.FIRST_FAULT))) {
            Findings findings = exploration.complete();
            assertThat(findings.faults()).hasSize(1);
            exploration.dossier(findings, folder).writeFaults();
            return findings.faults().get(0);
        }
    }
}
