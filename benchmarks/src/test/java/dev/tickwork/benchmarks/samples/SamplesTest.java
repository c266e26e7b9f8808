package dev.tickwork.benchmarks.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.tickwork.benchmarks.sprites.SpritesBenchmark;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.samples.Games;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    @TempDir
    Path folder;

    static Stream<String> samples() {
        return Games.all().stream().map(game -> game.name());
    }

    private static void needOpenGl() {
        try {
            SpritesBenchmark.driver();
        } catch (TickworkException e) {
            if (Boolean.getBoolean("tickwork.requireTools")) throw e;
            abort(e.getMessage());
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aWholeFrameAllocatesNothingInSteadyPlay(String sample) {
        needOpenGl();
        Tickwork game = Games.named(sample).orElseThrow();
        assertThat(SteadyFrames.ticksWithGarbage(game, 600, 1100, folder)).isEmpty();
    }

    static final class Litterer implements Game {
        transient String label = "";

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            if (canvas.tick() == 15) label = "tick " + canvas.tick();
        }
    }

    @Test
    void oneStringMadeInDrawIsCaught() {
        needOpenGl();
        Tickwork game = Tickwork.game("Litter", Litterer::new);
        assertThat(SteadyFrames.ticksWithGarbage(game, 10, 20, folder)).containsExactly(15L);
        assertThat(SteadyFrames.ofNewRun(game, 10, 20, folder).allocating()).containsExactly(15L);
    }

    record Brief(String name) implements Scene {
        @Override
        public void step(Tick tick) {
            if (tick.number() == 10) tick.goTo(new Brief("Won"));
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void aGameThatIsWonStartsAgainOnTheNextSeed() {
        List<Long> seeds = new ArrayList<>();
        Tickwork game = Tickwork.game("Brief", config -> {
            seeds.add(config.seed());
            return new Brief("Level");
        });
        TickTimes.of(game, 25);
        assertThat(seeds.stream().distinct()).containsExactly(1L, 2L, 3L);
    }

    @Test
    void percentilesAreByNearestRank() {
        TickTimes times =
                new TickTimes(LongStream.range(0, 36_000).map(i -> 36_000 - i).toArray());
        assertThat(List.of(times.nanosAt(500), times.nanosAt(999), times.nanosAt(1000)))
                .containsExactly(18_000L, 35_964L, 36_000L);
    }
}
