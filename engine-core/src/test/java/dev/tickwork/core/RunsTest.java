package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Ending.Reason;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.time.ManualClock;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** One window, many runs. */
class RunsTest {
    private static final Option<Long> WAIT = Option.number("--wait", "FRAMES", "Prepare for this long.", 0, 100);
    private static final Option<Boolean> REFUSE = Option.flag("--refuse", "Then fail to start.");
    private static final Option<Long> CUT = Option.number("--cut", "TICK", "Lose the connection.", 1, 100);
    private static final Options LEVEL = Options.NONE.with("--level", "cave");

    private final ManualClock clock = new ManualClock();
    private final List<String> log = new ArrayList<>();

    /** Starts its level on command 1, leaves on 2, quits on 3, and throws on 4. */
    static final class Title implements Game {
        @Override
        public void step(Tick tick) {
            switch (tick.seat(0).command()) {
                case 1 -> tick.startRun(LEVEL.with(Options.SEED, 7L));
                case 2 -> tick.endRun();
                case 3 -> tick.quit();
                case 4 -> throw new IllegalStateException("a bug");
                default -> {}
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    /** Stands in for a match: it takes some frames to connect, may be refused or cut off, and winds down slowly. */
    private final class Link implements Extension {
        @Override
        public List<Option<?>> options() {
            return List.of(WAIT, REFUSE, CUT);
        }

        @Override
        public void openRun(Wiring wiring) {
            if (wiring.options().has(WAIT)) {
                wiring.add(new Session(wiring));
            }
        }
    }

    private final class Session implements Preparation, RunListener, Driver, Reporter, AutoCloseable {
        private final Wiring wiring;
        private long waited;
        private int farewells;

        Session(Wiring wiring) {
            this.wiring = wiring;
        }

        @Override
        public boolean prepare() {
            if (waited++ < wiring.options().get(WAIT)) return false;
            if (wiring.options().has(REFUSE)) throw new TickworkException("The room is full.");
            wiring.get(RunSetup.class).setConfig(Config.of(99, 1, Map.of()));
            return true;
        }

        @Override
        public String status() {
            return "Connecting";
        }

        @Override
        public void start(Simulation simulation) {
            wiring.get(Steering.class).setDriver(this);
        }

        @Override
        public void advance(int ticksDue) {
            Run run = wiring.get(Run.class);
            if (run.isOver()) {
                farewells++;
            } else if (run.simulation().tick() == wiring.options().get(CUT, -1L)) {
                TickworkException lost = new TickworkException("The host went silent.");
                run.end(new Ending(Reason.DISCONNECTED, lost.getMessage(), lost));
                throw lost;
            } else {
                wiring.get(Stepper.class).stepConfirmed();
            }
        }

        @Override
        public boolean isNetworked() {
            return true;
        }

        @Override
        public boolean isWindingDown() {
            return farewells < 3;
        }

        @Override
        public void finish(Map<String, String> lastLine) {
            log.add("finished after " + farewells + " farewells");
        }

        @Override
        public void close() {
            log.add("closed");
        }
    }

    private Tickwork game() {
        return Tickwork.game("Title", Title::new).option("--level", "").with(new Link());
    }

    private boolean frames(Engine engine, int count) {
        boolean goesOn = true;
        for (int i = 0; i < count; i++) {
            clock.advance(1_000_000_000 / 60 + 1);
            goesOn = engine.frame();
        }
        return goesOn;
    }

    @Test
    void aStepStartsAnotherRunInTheSameWindow() {
        try (Engine engine = game().start(clock)) {
            frames(engine, 10);
            assertThat(engine.view().lastEnding()).isNull();
            engine.view().command(1);
            assertThat(frames(engine, 5)).isTrue();

            assertThat(engine.simulation().config().seed()).isEqualTo(7);
            assertThat(engine.simulation().config().option("--level")).isEqualTo("cave");
            assertThat(engine.simulation().tick()).isBetween(1L, 4L);
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Reason.LEFT);
            assertThat(Probe.of(engine).opened).isOne();
            assertThat(Probe.of(engine).isOpen).isTrue();
            assertThat(Probe.of(engine).heard).containsExactly("keep []");
        }
    }

    @Test
    void aRunThatTheGameStartedGoesBackToLocalPlay() {
        try (Engine engine = game().start(clock, "--level", "home")) {
            engine.view().startRun(LEVEL.with(Options.TICKS, 5L));
            frames(engine, 3);
            assertThat(engine.simulation().config().option("--level")).isEqualTo("cave");
            assertThat(frames(engine, 20)).isTrue();
            assertThat(engine.simulation().config().option("--level")).isEqualTo("home");
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Reason.FINISHED);

            engine.view().command(2);
            assertThat(frames(engine, 2)).isFalse();
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Reason.LEFT);
        }
    }

    @Test
    void quittingOrClosingTheWindowEndsEveryRun() {
        try (Engine engine = game().start(clock)) {
            engine.view().startRun(LEVEL);
            frames(engine, 2);
            engine.view().command(3);
            assertThat(frames(engine, 2)).isFalse();
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Reason.QUIT);

            engine.view().startRun(LEVEL);
            assertThat(frames(engine, 2)).isFalse();
        }
        try (Engine engine = game().start(clock)) {
            engine.view().startRun(Options.NONE.with(WAIT, 50L));
            assertThat(frames(engine, 2)).isTrue();
            Probe.of(engine).isOpen = false;
            assertThat(frames(engine, 1)).isFalse();
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Reason.WINDOW_CLOSED);
        }
        assertThat(log).containsExactly("closed");
    }

    @Test
    void framesAreDrawnWhileARunIsPreparedAndWhileItWindsDown() {
        try (Engine engine = game().start(clock)) {
            engine.view().startRun(Options.NONE.with(WAIT, 20L));
            frames(engine, 15);
            assertThat(Probe.of(engine).frames).isEqualTo(15);
            assertThat(engine.simulation().config().seed()).isNotEqualTo(99);
            frames(engine, 15);
            assertThat(engine.simulation().config().seed()).isEqualTo(99);

            engine.view().endRun();
            frames(engine, 2);
            assertThat(log).isEmpty();
            assertThat(frames(engine, 3)).isTrue();
            assertThat(log).containsExactly("finished after 3 farewells", "closed");
            assertThat(Probe.of(engine).frames).isEqualTo(35);
        }
    }

    @Test
    void theGameLearnsWhyARunFailed() {
        try (Engine engine = game().start(clock)) {
            assertThat(endingOf(engine, Options.NONE.with(WAIT, 3L).with(REFUSE)))
                    .hasToString("NOT_STARTED: The room is full.");
            assertThat(endingOf(engine, Options.NONE.with(WAIT, 0L).with(CUT, 4L)))
                    .hasToString("DISCONNECTED: The host went silent.");
            assertThat(endingOf(engine, Options.NONE.with("--levle", "cave")).message())
                    .startsWith("Title has no option --levle");
            assertThat(endingOf(engine, Options.NONE.with(Options.PLAYERS, 2L)).reason())
                    .isEqualTo(Reason.NOT_STARTED);
            assertThat(log).containsExactly("closed", "closed");
        }
    }

    private Ending endingOf(Engine engine, Options options) {
        engine.view().startRun(options);
        assertThat(frames(engine, 12)).isTrue();
        assertThat(engine.simulation().tick()).isPositive();
        return engine.view().lastEnding();
    }

    @Test
    void aWaitCanBeCancelled() {
        try (Engine engine = game().start(clock)) {
            engine.view().startRun(Options.NONE.with(WAIT, 100L));
            frames(engine, 5);
            engine.view().endRun();
            assertThat(frames(engine, 5)).isTrue();
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Reason.LEFT);
            assertThat(engine.simulation().tick()).isPositive();
            assertThat(log).containsExactly("closed");
        }
    }

    @Test
    void aBugInTheGameIsNeverSwallowed() {
        try (Engine engine = game().start(clock)) {
            engine.view().startRun(LEVEL);
            frames(engine, 2);
            engine.view().command(4);
            assertThatThrownBy(() -> frames(engine, 2)).hasMessage("a bug");
            assertThat(engine.frame()).isFalse();
        }
    }

    @Test
    void aFirstRunIsWaitedForAndItsFailureIsThrown() {
        try (Engine engine = game().start(Options.NONE.with(Options.HEADLESS).with(WAIT, 3L))) {
            assertThat(engine.simulation().config().seed()).isEqualTo(99);
        }
        log.clear();
        assertThatThrownBy(() -> game().start("--headless", "--wait", "3", "--refuse"))
                .hasMessage("The room is full.");
        assertThat(log).containsExactly("closed");
    }

    @Test
    void ticksEndsAGameThatKeepsStartingRuns() {
        try (Engine engine = game().start("--headless", "--ticks", "100")) {
            int frames = 0;
            for (; engine.frame() && frames < 1000; frames++) {
                if (engine.simulation().tick() == 9) engine.view().command(1);
            }
            assertThat(frames).isEqualTo(99);
        }
    }

    @Test
    void aLaterRunGetsTheTicksThatAreLeftWhereverItsOwnStand() {
        byte[] late = lateState();
        Extension loader = new Extension() {
            @Override
            public void openRun(Wiring wiring) {
                if (wiring.options().gameOptions().isEmpty()) return;
                wiring.add(new RunListener() {
                    @Override
                    public void start(Simulation simulation) {
                        simulation.load(late);
                    }
                });
            }
        };
        try (Engine engine = game().with(loader).start("--headless", "--ticks", "100")) {
            frames(engine, 5);
            engine.view().startRun(LEVEL);
            while (engine.frame()) engine.awaitNextFrame();
            assertThat(engine.finish()).startsWith("ticks=595 ");
        }
    }

    private byte[] lateState() {
        Simulation late = game().simulate(1);
        late.step(500);
        return late.toBytes();
    }

    /** Goes straight on to its level, which is nondeterministic or lacks a file. */
    static final class Hasty implements Game {
        static int leak;
        int seen;

        @Override
        public void enter(Tick tick) {
            if (tick.config().option("--level") == null) tick.startRun(Options.NONE.with("--level", "on"));
        }

        @Override
        public void step(Tick tick) {
            if (tick.config().seed() == 2) Asset.read("absent.bin");
            seen = leak++;
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void aScriptLearnsOfAFailureInAnyRun() {
        Tickwork hasty = Tickwork.game("Hasty", Hasty::new).option("--level", "");
        assertThat(hasty.execute("--headless", "--ticks", "20")).isZero();
        assertThat(hasty.execute("--headless", "--ticks", "20", "--sync-test")).isOne();
        assertThat(hasty.execute("--headless", "--ticks", "20", "--seed", "2")).isEqualTo(2);
        try (Engine engine = hasty.start(clock, "--sync-test")) {
            assertThatThrownBy(() -> frames(engine, 5)).isInstanceOf(DesyncException.class);
            assertThat(engine.simulation().config().option("--level")).isEqualTo("on");
        }
    }

    @Test
    void aServerDoesNotFollowItsPlayersIntoAnotherRun() {
        try (Engine engine = game().start("--headless")) {
            Stepper stepper = engine.view().find(Stepper.class);
            engine.view().find(Steering.class).setDriver(new Driver() {
                @Override
                public void advance(int ticksDue) {
                    engine.simulation().input(0).setCommand(1);
                    stepper.stepConfirmed();
                }

                @Override
                public boolean isServer() {
                    return true;
                }
            });
            assertThat(engine.frame()).isFalse();
        }
    }

    @Test
    void theOnlyRunsAssetsServeBetweenFramesAndOnOtherThreads() {
        try (Engine engine = reading("one")) {
            engine.frame();
            assertThat(Asset.readText("word.txt")).isEqualTo("one");
            assertThat(CompletableFuture.supplyAsync(() -> Asset.readText("word.txt"))
                            .join())
                    .isEqualTo("one");
        }
    }

    @Test
    void aTypedValueIsCheckedLikeAParsedOne() {
        assertThatThrownBy(() -> Options.NONE.with(WAIT, 101L))
                .hasMessage("--wait 101: expected a whole number from 0 to 100");
    }

    @Test
    void aGamesOwnOptionHidesAModulesOfTheSameName() {
        try (Engine engine = game().option("--wait", "").start("--headless", "--wait", "long")) {
            assertThat(engine.simulation().config().option("--wait")).isEqualTo("long");
        }
    }

    @Test
    void eachRunReadsItsOwnAssetSource() {
        try (Engine one = reading("one");
                Engine two = reading("two")) {
            one.frame();
            two.frame();
            one.simulation().step();
            assertThat(one.simulation().scene(Reader.class).seen).containsExactly("one", "one", "one");
            assertThat(two.simulation().copy().scene(Reader.class).seen).containsExactly("two", "two");
        }
        assertThatThrownBy(() -> Asset.readText("word.txt")).hasMessageContaining("not found");
    }

    static final class Reader implements Game {
        final List<String> seen = new ArrayList<>(List.of(Asset.readText("word.txt")));

        @Override
        public void step(Tick tick) {
            seen.add(Asset.readText("word.txt"));
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private static Engine reading(String word) {
        AssetSource source = new AssetSource() {
            @Override
            public boolean exists(String name) {
                return name.equals("word.txt");
            }

            @Override
            public byte[] read(String name) {
                return word.getBytes(StandardCharsets.UTF_8);
            }
        };
        Extension supplier = new Extension() {
            @Override
            public void openRun(Wiring wiring) {
                wiring.get(Run.class).assets().setSource(source);
            }
        };
        return Tickwork.game("Reader", Reader::new).with(supplier).start("--headless");
    }
}
