package dev.tickwork.online;

import static dev.tickwork.online.Phone.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Options;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Browse;
import dev.tickwork.match.spi.DeskMessage.GameId;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.DeskMessage.QuickMatch;
import dev.tickwork.match.spi.DeskMessage.Refused;
import dev.tickwork.match.spi.DeskMessage.Rooms;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.online.internal.game.SocketDialler;
import dev.tickwork.online.internal.wire.Race;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DeskTest {
    @AutoClose
    private final SocketDialler dialler = new SocketDialler(Race.Plan.ONLY_QUIC);

    private Hub hub = Hub.start(0, Options.NONE);

    @AfterEach
    void closeHub() {
        hub.close();
    }

    private void restart(Options options) {
        hub.close();
        hub = Hub.start(0, options);
    }

    private DeskMessage ask(DeskMessage request) {
        return Phone.ask(dialler, hub.address(), request);
    }

    private Admitted admitted(DeskMessage request) {
        DeskMessage answer = ask(request);
        assertThat(answer).isInstanceOf(Admitted.class);
        return (Admitted) answer;
    }

    private Reason refusal(DeskMessage request) {
        DeskMessage answer = ask(request);
        assertThat(answer).isInstanceOf(Refused.class);
        return ((Refused) answer).reason();
    }

    private static Open open(String password, boolean isListed) {
        return new Open(GAME, "Ann", password, isListed);
    }

    static String page(int port, String path) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.1\r\nHost: hub\r\n\r\n").getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private int port() {
        return HubAddress.parse(hub.address()).port();
    }

    @Test
    void aRoomIsJoinedByItsCodeInAnyCaseAndItsPassword() {
        Admitted opener = admitted(open("caf\u00E9", false));
        String typed = opener.code().toLowerCase(Locale.ROOT);

        assertThat(hub.address()).startsWith("127.0.0.1:");
        assertThat(opener.isOpener()).isTrue();
        assertThat(refusal(new Join(typed, "", 0))).isEqualTo(Reason.WRONG_PASSWORD);
        assertThat(refusal(new Join(typed, "cafe", 0))).isEqualTo(Reason.WRONG_PASSWORD);
        assertThat(refusal(new Join("AAAAAA", "", 0))).isEqualTo(Reason.NO_SUCH_ROOM);
        Admitted friend = admitted(new Join(typed, "cafe\u0301", 0));
        assertThat(friend.code()).isEqualTo(opener.code());
        assertThat(admitted(new Join(typed, "", friend.pass())).isOpener()).isFalse();
        assertThat(admitted(new Join(typed, "", opener.pass())).isOpener()).isTrue();
    }

    @Test
    void anAddressThatGuessesLearnsNothingMoreButItsPassesHold() {
        Admitted room = admitted(open("sesame", false));
        for (int i = 0; i < 15; i++) {
            admitted(new Join(room.code(), "sesame", 0));
        }
        int guesses = 0;
        while (refusal(new Join(guesses % 2 == 0 ? room.code() : "AAAAAA", "guess", 0)) != Reason.TOO_MANY_TRIES) {
            assertThat(++guesses).isLessThan(20);
        }

        assertThat(guesses).isGreaterThanOrEqualTo(10);
        assertThat(refusal(new Join(room.code(), "sesame", 0))).isEqualTo(Reason.TOO_MANY_TRIES);
        admitted(new Join(room.code(), "", room.pass()));
    }

    @Test
    void onlyTheListedRoomsOfAGameAreShown() {
        admitted(open("", false));
        admitted(new Open(new GameId("Arena", "2", 2), "Bob", "", true));
        String locked = admitted(open("sesame", true)).code();

        assertThat(ask(new Browse(GAME)))
                .isEqualTo(new Rooms(List.of(new ListedRoom(locked, "Ann", 0, 2, false, true))));
    }

    @Test
    void quickMatchesThatComeTogetherFillOneRoomAtATime() {
        String hidden = admitted(open("", false)).code();
        String locked = admitted(open("sesame", true)).code();
        List<Phone> phones = Stream.generate(() -> Phone.asking(dialler, hub.address(), new QuickMatch(GAME, "", 1)))
                .limit(6)
                .toList();

        Map<String, Long> perRoom = phones.stream()
                .collect(Collectors.groupingBy(phone -> ((Admitted) phone.answer()).code(), Collectors.counting()));
        assertThat(perRoom).doesNotContainKeys(hidden, locked);
        assertThat(perRoom.values()).containsExactly(2L, 2L, 2L);
    }

    @Test
    void roomsAndConnectionsAreLimitedForEachAddressAndInAll() {
        Map.of(
                        OnlineOptions.ROOMS_PER_ADDRESS, Reason.TOO_MANY_TRIES,
                        OnlineOptions.CONNECTIONS_PER_ADDRESS, Reason.TOO_MANY_TRIES,
                        OnlineOptions.MAX_ROOMS, Reason.HUB_UNAVAILABLE,
                        OnlineOptions.MAX_CONNECTIONS, Reason.HUB_UNAVAILABLE)
                .forEach((limit, reason) -> {
                    restart(Options.NONE.with(limit, 2L));
                    admitted(open("", false));
                    admitted(open("", false));
                    assertThat(refusal(open("", false))).as(limit.name()).isEqualTo(reason);
                });
    }

    @Test
    @Tag("slow")
    void connectionsThatSayNothingCannotKeepAPlayerOutOfARoom() {
        restart(Options.NONE.with(OnlineOptions.CONNECTIONS_PER_ADDRESS, 1000L));
        Admitted room = admitted(open("", false));
        Phone first = Phone.asking(dialler, hub.address(), new Join(room.code(), "", 0));
        first.answer();
        for (int i = 0; i < 160; i++) {
            admitted(new Join(room.code(), "", room.pass()));
        }
        assertThat(first.ending()).isEqualTo(Reason.CONNECTION_LOST);
    }

    @Test
    void metricsAreNotOnThePlayersPortBehindAProxy() throws IOException {
        assertThat(page(port(), "/metrics")).startsWith("HTTP/1.1 200");
        restart(Options.NONE.with(OnlineOptions.PUBLIC_HOST, "127.0.0.1"));
        assertThat(page(port(), "/metrics")).startsWith("HTTP/1.1 404");
    }

    @Test
    void theMetricsPortClosesItsOldestConnectionRatherThanKeepAnyNumber() throws IOException {
        restart(Options.NONE.with(OnlineOptions.METRICS_PORT, 0L));
        List<Socket> idle = new ArrayList<>();
        try {
            for (int i = 0; i < 40; i++) {
                idle.add(new Socket(InetAddress.getLoopbackAddress(), hub.metricsPort()));
            }
            assertThat(page(hub.metricsPort(), "/healthz")).startsWith("HTTP/1.1 200");
            // Well short of the 30 seconds after which a silent connection is closed anyway.
            idle.get(0).setSoTimeout(15_000);
            assertThat(idle.get(0).getInputStream().read()).isEqualTo(-1);
        } finally {
            for (Socket socket : idle) {
                socket.close();
            }
        }
    }

    @Test
    void aDrainingHubOpensNoRoomButLetsItsOwnPlayOn() throws IOException {
        Phone opener = Phone.asking(dialler, hub.address(), open("", false));
        String code = ((Admitted) opener.answer()).code();
        assertThat(page(port(), "/readyz")).startsWith("HTTP/1.1 200");

        assertThat(hub.drain(Duration.ZERO)).isFalse();
        assertThat(page(port(), "/readyz")).startsWith("HTTP/1.1 503");
        assertThat(page(port(), "/healthz")).startsWith("HTTP/1.1 200");
        assertThat(refusal(open("", false))).isEqualTo(Reason.HUB_UNAVAILABLE);
        Phone friend = Phone.asking(dialler, hub.address(), new Join(code, "", 0));
        assertThat(friend.answer()).isInstanceOf(Admitted.class);

        opener.connection.close();
        friend.connection.close();
        assertThat(hub.drain(Duration.ofSeconds(Waiting.PATIENCE_SECONDS))).isTrue();
    }

    @Test
    void metricsCountWhatHappened() throws IOException {
        restart(Options.NONE.with(OnlineOptions.METRICS_PORT, 0L));
        admitted(open("", false));
        refusal(new Join("AAAAAA", "", 0));

        String body = page(hub.metricsPort(), "/metrics").split("\r\n\r\n", 2)[1];
        assertThat(body.lines())
                .contains("tickwork_hub_rooms 1", "tickwork_hub_refusals_total{reason=\"no_such_room\"} 1")
                .allMatch(line ->
                        line.matches("# (HELP \\w+ .+|TYPE \\w+ (counter|gauge))|\\w+(\\{\\w+=\"\\w+\"})? \\d+"));
    }

    @Test
    void aPortInUseOrABadOptionIsRefusedInWords() {
        assertThatThrownBy(() -> Hub.start(port(), Options.NONE))
                .hasMessageContaining("Cannot listen on 127.0.0.1:" + port());
        assertThatThrownBy(() -> Hub.start(0, Options.NONE.with(OnlineOptions.REDIS, "http://:secret@127.0.0.1")))
                .hasMessageContaining("--redis: expected")
                .hasMessageNotContaining("secret");
    }
}
