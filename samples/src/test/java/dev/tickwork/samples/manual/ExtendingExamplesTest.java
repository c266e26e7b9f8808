package dev.tickwork.samples.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Wiring;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples in docs/extending.md that are not from samples/extending. */
class ExtendingExamplesTest {
    record AssetsInMemory(Map<String, byte[]> files) implements Extension, AssetSource {
        @Override
        public int order() {
            return -40;
        }

        @Override
        public void openRun(Wiring wiring) {
            wiring.get(Run.class).assets().setSource(this);
        }

        @Override
        public boolean exists(String name) {
            return files.containsKey(name);
        }

        @Override
        public byte[] read(String name) {
            return files.get(name);
        }
    }

    static final class DoubleSpeed implements Extension {
        @Override
        public void openRun(Wiring wiring) {
            Run run = wiring.get(Run.class);
            Steering steering = wiring.get(Steering.class);
            wiring.add(new RunListener() {
                @Override
                public void start(Simulation simulation) {
                    Driver usual = run.driver();
                    if (usual.isNetworked() || usual.isPlayback()) return;
                    steering.setDriver(ticksDue -> usual.advance(2 * ticksDue));
                }
            });
        }
    }

    static final class Greeter implements Game {
        final String greeting = Assets.current().readText("greeting.txt");

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    private final Tickwork game = Tickwork.game("Greeter", Greeter::new)
            .with(new AssetsInMemory(Map.of("greeting.txt", "Hello".getBytes(UTF_8))));

    @Test
    void aGameReadsFromThePlugInsSource() {
        try (Engine engine = game.start(Options.NONE.with(Options.HEADLESS))) {
            assertThat(engine.simulation().scene(Greeter.class).greeting).isEqualTo("Hello");
        }
    }

    @Test
    void aDriverDecidesHowManyTicksAFrameRuns() {
        try (Engine engine = game.with(new DoubleSpeed()).start("--headless")) {
            engine.frame();
            assertThat(engine.simulation().tick()).isEqualTo(2);
        }
    }
}
