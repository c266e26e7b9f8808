package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.tickwork.arena.Arena;
import dev.tickwork.match.MatchStatus;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ProcessTest {
    @TempDir
    Path folder;

    public static final class Main {
        public static void main(String[] args) {
            Arena.game().run(args);
        }
    }

    @Test
    void aHubKeepsItsAddressAndDrainsWhenItIsToldToEnd() throws Exception {
        int port = Waiting.freePort();
        String address;
        try (Child hub = new Child(Child.java(folder, Hub.class.getName(), port, "--drain", 600))) {
            address = hub.after("hub=");
            try (Child player = new Child(Child.java(
                    folder, Main.class.getName(), "--headless", "--hub", address, "--players", 2, "--ticks", 60))) {
                String code = player.after("room=");
                try (Running friend = new Running("--hub", address, "--room", code, "--ticks", 60)) {
                    friend.await(MatchStatus::hasStarted);
                    hub.terminate();
                    assertThat("ticks=" + player.after("ticks="))
                            .startsWith("ticks=60 ")
                            .startsWith(friend.outcome());
                }
                player.exitsWith(0);
            }
            hub.exitsWith(0);
        }
        try (Child again = new Child(Child.java(folder, Hub.class.getName(), port));
                Child misused = new Child(Child.java(folder, Hub.class.getName(), "seven"))) {
            assertThat(again.after("hub=")).isEqualTo(address);
            assertThat(misused.exitsWith(2)).containsExactly("PORT seven: expected a whole number from 0 to 65535");
        }
    }

    @Test
    void aRunThatIsNotOnlineLoadsNoNetty() throws Exception {
        try (Child alone =
                new Child(Child.java(folder, "-verbose:class", Main.class.getName(), "--headless", "--ticks", 1))) {
            assertThat(alone.exitsWith(0))
                    .anyMatch(line -> line.contains("OnlineExtension"))
                    .noneMatch(line -> line.contains(" io.netty."));
        }
    }

    /** The stand-in takes only the calls that Agones's REST API lists, and comes up after the server has. */
    @Test
    void aServerFollowsAgonesLifeCycle() throws Exception {
        Set<String> api =
                Set.of("POST /ready", "POST /health", "POST /allocate", "POST /shutdown", "PUT /metadata/annotation");
        List<String> calls = new CopyOnWriteArrayList<>();
        int port = Waiting.freePort();
        ProcessBuilder command = Child.java(folder, Main.class.getName(), "--serve", 0, "--online", "--ticks", 60);
        command.environment().put("AGONES_SDK_HTTP_PORT", "" + port);
        try (Child server = new Child(command)) {
            String address = server.after("server=");
            HttpServer sidecar = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
            sidecar.createContext("/", exchange -> {
                String call = exchange.getRequestMethod() + " " + exchange.getRequestURI();
                calls.add(call + " " + new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
                exchange.sendResponseHeaders(api.contains(call) ? 200 : 404, 2);
                exchange.getResponseBody().write("{}".getBytes(StandardCharsets.UTF_8));
                exchange.close();
            });
            sidecar.start();
            try {
                Waiting.until(() -> calls.containsAll(List.of("POST /ready {}", "POST /health {}")));
                assertThat(calls).doesNotContain("POST /allocate {}");
                try (Running player = new Running("--join", address)) {
                    assertThat(player.outcome()).startsWith("ticks=60 ");
                }
                server.exitsWith(0);
            } finally {
                sidecar.stop(0);
            }
            assertThat(calls.stream().filter(call -> !call.equals("POST /health {}")))
                    .containsExactly(
                            "PUT /metadata/annotation {\"key\":\"tickwork-key\",\"value\":\""
                                    + address.replaceFirst(".*/", "") + "\"}",
                            "POST /ready {}",
                            "POST /allocate {}",
                            "POST /shutdown {}");
        }
    }
}
