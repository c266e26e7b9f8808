package dev.tickwork.match.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Ending.Reason;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.time.ManualClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole matches, from a game's own start to its ending, over a transport that the engine has never heard of. */
class OwnTransportTest {
    private static final MatchOptions JOIN = MatchOptions.join(MemoryNetwork.ADDRESS);

    private final ManualClock clock = new ManualClock();
    private final MemoryNetwork network = new MemoryNetwork();
    private final List<Engine> engines = new ArrayList<>();

    @AfterEach
    void closeAll() {
        engines.forEach(Engine::close);
    }

    private Engine start(MatchOptions match) {
        return start(Arena.game(), match);
    }

    private Engine start(Tickwork game, MatchOptions match) {
        Engine engine = game.with(network).start(clock, "--headless", "--autopilot");
        engine.view().startRun(match.build());
        engine.frame();
        engines.add(engine);
        return engine;
    }

    private void runUntil(BooleanSupplier done) {
        for (int frame = 0; !done.getAsBoolean(); frame++) {
            assertThat(frame).as("frames waited").isLessThan(2000);
            clock.advance(16_666_667);
            engines.forEach(Engine::frame);
        }
    }

    private static MatchStatus status(Engine engine) {
        return engine.view().find(MatchStatus.class);
    }

    private static Simulation confirmed(Engine engine) {
        return engine.view().find(Run.class).confirmed();
    }

    private void playUntil(long tick, Engine... members) {
        runUntil(() -> Stream.of(members)
                .allMatch(each -> status(each) != null && status(each).confirmedTick() >= tick));
    }

    /** Runs until a machine is back in local play, and returns why its match ended. */
    private Ending endingOf(Engine engine) {
        engine.frame();
        Wiring wiring = engine.view().find(Wiring.class);
        runUntil(() -> wiring.all(Preparation.class).isEmpty());
        assertThat(status(engine)).isNull();
        return engine.view().lastEnding();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyMachineConfirmsTheSameTicks(boolean peerToPeer) {
        MatchOptions opening = peerToPeer
                ? MatchOptions.host(0).players(3)
                : MatchOptions.serve(0).players(2);
        Engine room = start(opening.with(Options.TICKS, 200L));
        Engine ann = start(JOIN.name(" Ann "));
        Engine bob = start(JOIN.inputDelay(2));
        Engine watcher = start(JOIN.spectate());
        List<List<Long>> hashes = new ArrayList<>();
        runUntil(() -> engines.stream().allMatch(engine -> status(engine) != null));
        for (Engine engine : engines) {
            List<Long> own = new ArrayList<>();
            hashes.add(own);
            engine.view().find(Wiring.class).add(new TickListener() {
                @Override
                public void settled(Simulation confirmed) {
                    if (status(engine) != null) own.add(confirmed.hash());
                }
            });
        }

        playUntil(150, ann, bob, watcher);
        assertThat(status(watcher).players())
                .extracting(MatchStatus.Player::name)
                .contains("Ann");
        assertThat(status(watcher).seat()).isEqualTo(-1);
        assertThat(status(ann).address()).isEqualTo(MemoryNetwork.ADDRESS);
        assertThat(status(ann).rollbacks()).isPositive();
        assertThat(confirmed(watcher).scene(Arena.class).shots[status(bob).seat()])
                .isPositive();
        assertThat(status(room).confirmedTick() - status(ann).confirmedTick())
                .as("ticks come as they are settled, though there is no feed")
                .isZero();

        for (Engine member : List.of(ann, bob, watcher)) {
            assertThat(endingOf(member))
                    .hasToString("FINISHED: The " + (peerToPeer ? "host" : "server") + " ended the match.");
        }
        assertThat(endingOf(room).reason()).isEqualTo(Reason.FINISHED);
        assertThat(hashes).allSatisfy(own -> assertThat(own).hasSize(200).isEqualTo(hashes.get(0)));
    }

    /** An asset that steps could read. */
    record Rules(String name, long fingerprint) implements Asset {}

    @Test
    void aMachineThatIsNeverLetInHasNotStarted() {
        assertThat(endingOf(start(JOIN))).hasToString("NOT_STARTED: Nobody answers at the den. Check the address.");

        Engine room = start(MatchOptions.host(0).name("Ann").players(2));
        assertThat(endingOf(start(Arena.game("Chess"), JOIN)))
                .hasToString("NOT_STARTED: the den: The room plays another game: Arena, not Chess.");
        assertThat(endingOf(start(Arena.game().uses(new Rules("rules.txt", 1)), JOIN)))
                .hasToString("NOT_STARTED: the den: The room has another asset set. These differ: rules.txt");
        assertThat(endingOf(start(JOIN.name("Ann"))).toString()).startsWith("NOT_STARTED: the den: Someone called Ann");
        assertThat(endingOf(start(JOIN.announce()))).hasToString("NOT_STARTED: --announce needs --serve or --host");

        playUntil(30, room, start(JOIN));
        assertThat(endingOf(start(JOIN.with(Options.TICKS, 10L))).toString())
                .matches("NOT_STARTED: The match is at tick \\d+, beyond --ticks 10.");
    }

    @Test
    void aHandshakeGivesUpThoughTheClockStandsStill() {
        Engine engine = start(JOIN);
        for (int frame = 0; frame < 1000; frame++) engine.frame();
        assertThat(engine.view().lastEnding().reason()).isEqualTo(Reason.NOT_STARTED);
    }

    @Test
    void whoeverLeavesHasLeftAndTheHostsGuestsHaveFinished() {
        Engine host = start(MatchOptions.host(0).players(3));
        Engine ann = start(JOIN);
        Engine bob = start(JOIN);
        playUntil(20, host, ann, bob);

        ann.view().endRun();
        assertThat(endingOf(ann)).hasToString("LEFT");
        playUntil(60, host, bob);
        assertThat(status(bob).players()).hasSize(2);

        host.view().endRun();
        assertThat(endingOf(bob)).hasToString("FINISHED: The host ended the match.");
        assertThat(endingOf(host)).hasToString("LEFT");
    }

    @Test
    void aRoomThatVanishesIsALostConnection() {
        Engine server = start(MatchOptions.serve(0));
        Engine ann = start(JOIN);
        playUntil(20, server, ann);

        network.unplugRoom();

        assertThat(endingOf(ann).toString()).startsWith("DISCONNECTED: The server at the den is gone.");
    }

    @Test
    void peersThatDifferBothEndInADesync() {
        Engine host = start(MatchOptions.host(0).players(2));
        Engine ann = start(JOIN.name("Ann"));
        playUntil(20, host, ann);

        confirmed(ann).scene(Arena.class).faultAt = 40;

        for (Engine engine : engines) {
            assertThat(endingOf(engine).toString())
                    .startsWith("DESYNC: Desync at tick 40: Ann and the host differ in game.score");
        }
    }

    @Test
    void theGamesQuitEndsEveryProgram() {
        Engine host = start(MatchOptions.host(0).players(2));
        Engine ann = start(JOIN);
        playUntil(20, host, ann);

        ann.view().command(Arena.QUIT);

        runUntil(() -> !host.frame() & !ann.frame());
        assertThat(engines)
                .allSatisfy(engine -> assertThat(engine.view().lastEnding()).hasToString("QUIT"));
    }

    /** Reads a file that is not there. */
    static final class Careless implements Game {
        @Override
        public void step(Tick tick) {
            if (tick.number() == 20) {
                Asset.readText("absent.txt");
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void badInputInAStepIsAFailureAndNotALostConnection() {
        Engine host = start(Tickwork.game("Careless", Careless::new), MatchOptions.host(0));

        assertThat(endingOf(host).toString()).startsWith("FAILED: absent.txt");
    }

    @Test
    void aMatchWithNoNetworkSaysWhatToAdd() {
        assertThatThrownBy(() -> Arena.game().start(MatchOptions.serve(0).build()))
                .isInstanceOf(TickworkException.class)
                .hasMessageEndingWith("add the dependency dev.tickwork:engine-net");
    }
}
