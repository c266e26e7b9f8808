package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.match.MatchOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Engines that take turns on the test's thread, so that one which waited for another inside a frame would never get it. */
final class Machines implements AutoCloseable {
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    private final List<Engine> engines = new ArrayList<>();

    /** Opens a game in local play. */
    Engine start(Tickwork game) {
        Engine engine = game.start("--headless");
        engines.add(engine);
        return engine;
    }

    /** Runs at least one frame on every machine. None may end. */
    void runUntil(BooleanSupplier done) {
        long began = System.nanoTime();
        do {
            assertThat(System.nanoTime() - began).as("nanoseconds waited").isLessThan(PATIENCE_NANOS);
            engines.forEach(engine -> assertThat(engine.frame()).isTrue());
            LockSupport.parkNanos(2_000_000);
        } while (!done.getAsBoolean());
    }

    /** Starts a match, and returns it once the machine has opened its room or has been answered. */
    Match enter(Engine engine, MatchOptions options) {
        Match before = engine.view().find(Match.class);
        engine.view().startRun(options.build());
        runUntil(() -> !isInMatch(engine) || engine.view().find(Match.class) != before);
        runUntil(() -> !isInMatch(engine) || engine.view().find(Match.class) != null);
        assertThat(isInMatch(engine)).as("%s", engine.view().lastEnding()).isTrue();
        return Match.of(engine);
    }

    /** Runs until a machine is back in local play, and returns why its match ended. */
    Ending endingOf(Engine engine) {
        runUntil(() -> !isInMatch(engine));
        return engine.view().lastEnding();
    }

    private static boolean isInMatch(Engine engine) {
        return engine.view().find(Preparation.class) != null;
    }

    @Override
    public void close() {
        engines.forEach(Engine::close);
    }
}
