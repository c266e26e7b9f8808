package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.zmq.ZmqOptions;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** One engine goes in and out of matches over loopback. */
class OneWindowTest {
    private static final int JOIN = 1;

    private static int portToJoin;
    private static Match drawn;

    private final Machines machines = new Machines();

    static final class Title implements Game {
        int commands;

        static Tickwork game() {
            return Tickwork.game("Title", Title::new).seats(2);
        }

        @Override
        public void step(Tick tick) {
            commands += tick.seat(0).command() + tick.seat(1).command();
            if (tick.seat(0).command() == JOIN) {
                tick.startRun(MatchOptions.join("localhost", portToJoin)
                        .password("guess")
                        .build());
            }
        }

        @Override
        public void draw(Canvas canvas) {
            drawn = canvas.view().find(Match.class);
        }
    }

    @AfterEach
    void closeAll() {
        machines.close();
    }

    private static Match seenByDraw(Engine engine) {
        engine.view().find(Screen.class).aimCamera();
        return drawn;
    }

    @Test
    void localPlayARefusedJoinHostingLeavingAndJoiningAgain() {
        Engine ann = machines.start(Title.game());
        Engine bob = machines.start(Title.game());
        machines.runUntil(() -> ann.simulation().tick() >= 5);
        assertThat(seenByDraw(ann)).isNull();
        assertThatThrownBy(() -> Match.of(ann)).isInstanceOf(IllegalArgumentException.class);

        portToJoin = machines.enter(bob, MatchOptions.host(0).players(2).password("sesame"))
                .port();
        ann.view().command(JOIN);
        machines.runUntil(() -> ann.view().lastEnding() != null);
        assertThat(machines.endingOf(ann))
                .hasToString("NOT_STARTED: 127.0.0.1:" + portToJoin
                        + " refused the connection. The password is wrong, or the room has none.");

        Match hosted =
                machines.enter(ann, MatchOptions.host(0).players(2).name("Ann").password("sesame"));
        MatchOptions toAnn =
                MatchOptions.join("localhost", hosted.port()).name("Bob").password("sesame");
        Match joined = machines.enter(bob, toAnn);
        machines.runUntil(joined::hasStarted);
        bob.view().command(40);
        machines.runUntil(() -> ann.simulation().scene(Title.class).commands == 40);
        assertThat(seenByDraw(ann)).isSameAs(hosted);
        assertThat(List.of(hosted.seat(), joined.seat(), hosted.players())).containsExactly(0, 1, 2);

        bob.view().endRun();
        assertThat(machines.endingOf(bob)).hasToString("LEFT");
        assertThat(seenByDraw(bob)).isNull();
        assertThat(bob.simulation().scene(Title.class).commands).isZero();
        machines.runUntil(() -> hosted.players() == 1);

        Match again = machines.enter(bob, toAnn);
        machines.runUntil(again::hasStarted);
        assertThat(again.seat()).isEqualTo(1);
        assertThat(bob.simulation().scene(Title.class).commands).isEqualTo(40);

        ann.view().endRun();
        assertThat(machines.endingOf(bob)).hasToString("FINISHED: The host ended the match.");
        assertThat(machines.endingOf(ann)).hasToString("LEFT");
    }

    @Test
    void aPortCanBeHostedOnAgainAtOnce() {
        Engine ann = machines.start(Title.game());
        Engine bob = machines.start(Title.game());
        int port = machines.enter(ann, MatchOptions.host(0).players(2)).port();
        for (int round = 0; round < 5; round++) {
            Match joined =
                    machines.enter(bob, MatchOptions.join("localhost", port).spectate());
            machines.runUntil(() -> joined.spectators() == 1);
            assertThat(machines.enter(ann, MatchOptions.host(port).players(2)).port())
                    .isEqualTo(port);
            assertThat(machines.endingOf(bob).reason()).isEqualTo(Ending.Reason.FINISHED);
        }
    }

    @Test
    void aMatchCanBeReadAfterItsEngineHasClosed() {
        Engine ann = machines.start(Title.game());
        Match hosted = machines.enter(ann, MatchOptions.host(0));
        ann.close();
        assertThat(Match.of(ann)).isSameAs(hosted);
    }

    @Test
    void aBusyPortOrASenselessAddressReturnsToTheGame() {
        Engine ann = machines.start(Title.game());
        Engine bob = machines.start(Title.game());
        bob.view()
                .startRun(MatchOptions.host(
                                machines.enter(ann, MatchOptions.host(0)).port())
                        .build());
        assertThat(machines.endingOf(bob).toString())
                .startsWith("NOT_STARTED: ")
                .contains("the port is in use");

        bob.view().startRun(MatchOptions.join("7777").build());
        assertThat(machines.endingOf(bob).toString())
                .startsWith("NOT_STARTED: ")
                .contains("expected HOST:PORT");
    }

    @Test
    void aRoomThatAnnouncesItselfIsListedAndDiscovered() throws IOException {
        long port;
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        Engine ann = machines.start(Title.game());
        Engine bob = machines.start(Title.game());
        Match hosted = machines.enter(
                ann, MatchOptions.host(0).players(2).name("Den").announce().with(ZmqOptions.DISCOVERY_PORT, port));
        try (Discovery discovery = Discovery.listen("127.0.0.1", (int) port)) {
            machines.runUntil(() -> !discovery.rooms().isEmpty());
            Discovery.Found room = discovery.rooms().get(0);
            assertThat(List.of(room.address(), room.game(), room.name(), room.players(), room.seats()))
                    .isEqualTo(List.of("127.0.0.1:" + hosted.port(), "Title", "Den", 1, 2));
        }

        Match joined = machines.enter(bob, MatchOptions.discover().with(ZmqOptions.DISCOVERY_PORT, port));

        assertThat(joined.port()).isEqualTo(hosted.port());
    }
}
