package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.online.Hub;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A page and a desktop process play the maze through a real hub or server on loopback. */
@Tag("slow")
class OnlineTest {
    private static final String BOT = "headless&autopilot&ticks=120&";

    /** Counts the datagrams each way, and keeps a WebSocket from winning on a machine that is busy. */
    private static final String ONLY_UDP = """
            WebSocket = class { close() {} };
            globalThis.datagrams = { sent: 0, heard: 0 };
            WebTransport = class extends WebTransport {
              get datagrams() {
                const real = super.datagrams, writer = real.writable.getWriter();
                const count = { transform: (bytes, next) => { datagrams.heard++; next.enqueue(bytes); } };
                return {
                  maxDatagramSize: real.maxDatagramSize,
                  readable: real.readable.pipeThrough(new TransformStream(count)),
                  writable: new WritableStream({ write: bytes => { datagrams.sent++; writer.write(bytes); } }),
                };
              }
            };""";

    @TempDir
    Path data;

    @AutoClose
    private final Hub hub = Hub.start(0, Options.NONE);

    @BeforeEach
    void buildTheSiteBeforeAnyoneWaitsForAPlayer() {
        TestSite.folder();
    }

    private DesktopPlayer desktop(String options) throws IOException {
        return new DesktopPlayer(data, "maze --headless --autopilot " + options);
    }

    private static String outcome(String lastLine) {
        assertThat(lastLine).doesNotContain("corrections=");
        return lastLine.replaceFirst(" rollbacks=.*", "");
    }

    @Test
    void aLinkJoinsADesktopsRoomOverWebTransport() throws IOException {
        try (DesktopPlayer opener = desktop("--ticks 120 --players 2 --hub " + hub.address());
                Tab tab = TestSite.newTab().beforeEachPage(ONLY_UDP)) {
            String code = opener.after("room=").toLowerCase(Locale.ROOT);
            tab.go(TestSite.page("maze", BOT + "lag=80&hub=" + hub.address() + "&room=" + code));

            String line = tab.awaitLastLine();
            assertThat(outcome(line)).startsWith("ticks=120 ").isEqualTo(outcome(opener.lastLine()));
            assertThat(Integer.parseInt(line.replaceFirst(".*ping=", ""))).isGreaterThanOrEqualTo(78);
            assertThat(tab.evaluate("datagrams.sent > 10 && datagrams.heard > 10"))
                    .isEqualTo(true);
        }
    }

    @Test
    void withUdpBlockedAPageOpensARoomForADesktop() throws IOException {
        try (TcpOnlyRoute route = new TcpOnlyRoute(hub.address());
                Tab tab = TestSite.open("maze", BOT + "players=2&hub=" + route.address());
                DesktopPlayer friend = desktop("--ticks 120 --hub " + hub.address() + " --room " + codeOf(tab))) {
            assertThat(outcome(tab.awaitLastLine())).startsWith("ticks=120 ").isEqualTo(outcome(friend.lastLine()));
            assertThat(tab.console()).anyMatch(line -> line.endsWith(" by WebSocket"));
        }
    }

    private static String codeOf(Tab opener) {
        return opener.awaitConsole("room=").console().stream()
                .filter(line -> line.startsWith("room="))
                .findFirst()
                .orElseThrow()
                .substring("room=".length());
    }

    /** The hub compares the two machines' checks four times a second, and a difference would end both runs. */
    @Test
    void aPageHandsItsStateToALateJoiner() {
        try (Tab tab = TestSite.open("maze", "headless&autopilot&hub=" + hub.address())) {
            String code = codeOf(tab);
            awaitTicks(tab);
            try (Engine late = Maze.game().start("--headless", "--autopilot", "--hub", hub.address(), "--room", code)) {
                for (long joinedAt = 0, tick = 0; joinedAt == 0 || tick < joinedAt + 90; late.awaitNextFrame()) {
                    assertThat(late.frame()).isTrue();
                    MatchStatus match = late.view().find(MatchStatus.class);
                    tick = match == null ? 0 : match.confirmedTick();
                    joinedAt = joinedAt == 0 ? tick : joinedAt;
                }
                assertThat(late.finish()).doesNotContain("corrections=");
            }
            assertThat(tab.evaluate("tickwork.failure")).isNull();
        }
    }

    /** Waits for more messages than joining takes. */
    private static void awaitTicks(Tab tab) {
        tab.evaluate("""
                globalThis.messages = 0;
                const next = tickwork.Call.prototype.next;
                tickwork.Call.prototype.next = function () {
                  const message = next.call(this);
                  if (message) messages++;
                  return message;
                };""");
        tab.await("messages > 90 || tickwork.failure");
    }

    @Test
    void aPageWatchesAnOnlineHostsMatchFromTheMiddleToItsEnd() throws IOException {
        try (DesktopPlayer host = desktop("--host 0 --online");
                Tab tab = TestSite.open("maze", "headless&spectate&join=" + host.after("server="))) {
            awaitTicks(tab.awaitFirstFrame());
            host.terminate();
            assertThat(outcome(tab.awaitLastLine()))
                    .doesNotStartWith("ticks=0 ")
                    .isEqualTo(outcome(host.lastLine()));
        }
    }

    @Test
    void aLinkDialsNothingUnlessThePlayerAgrees() throws IOException {
        try (TcpOnlyRoute route = new TcpOnlyRoute(hub.address());
                Tab tab = TestSite.open(
                        "maze", "size=64x36&ticks=20&name=%3Ci%3EZo%C3%AB&room=BCDFGH&hub=" + route.address())) {
            tab.await("document.querySelector('#invitation')");
            assertThat((String) tab.evaluate("document.querySelector('#invitation').textContent"))
                    .contains(HubAddress.parse(route.address()).authority(), "BCDFGH", "as <i>Zoë", "profile");

            assertThat(choose(tab, "Play offline").awaitLastLine()).startsWith("ticks=20 ");
            assertThat(route.wasDialled()).isFalse();
        }
    }

    @Test
    void aHiddenTabStaysInTheMatch() throws IOException {
        try (Tab tab = TestSite.open("maze", "size=64x36&ticks=120&players=2&hub=" + hub.address())) {
            String code = codeOf(choose(tab, "Join"));
            tab.send("Emulation.setFocusEmulationEnabled", Map.of("enabled", false));
            Object window = tab.send("Browser.getWindowForTarget", Map.of()).get("windowId");
            tab.send(
                    "Browser.setWindowBounds",
                    Map.of("windowId", window, "bounds", Map.of("windowState", "minimized")));
            tab.await("document.hidden").evaluate("void requestAnimationFrame(() => globalThis.wasDrawn = true)");

            try (DesktopPlayer friend = desktop("--ticks 120 --hub " + hub.address() + " --room " + code)) {
                assertThat(outcome(tab.awaitLastLine()))
                        .startsWith("ticks=120 ")
                        .isEqualTo(outcome(friend.lastLine()));
            }
            assertThat(tab.evaluate("globalThis.wasDrawn")).isNull();
        }
    }

    private static Tab choose(Tab tab, String label) {
        String button = "Array.from(document.querySelectorAll('#invitation button')).find(b => b.textContent === '"
                + label + "')";
        tab.await(button);
        Number x = (Number) tab.evaluate(button + ".getBoundingClientRect().x + 9");
        Number y = (Number) tab.evaluate(button + ".getBoundingClientRect().y + 19");
        return tab.click(x.doubleValue(), y.doubleValue());
    }

    @Test
    void aPageThatCannotJoinSaysWhy() {
        HubAddress real = HubAddress.parse(hub.address());
        try (Hub other = Hub.start(0, Options.NONE)) {
            HubAddress impostor = new HubAddress(
                    real.host(), real.port(), HubAddress.parse(other.address()).key());
            assertThat(failureOf("hub=" + impostor)).contains("does not have the key that the address names");
        }
        assertThat(failureOf("hub=" + real + "&room=BCDFGH")).contains("BCDFGH");
        assertThat(failureOf("hub=" + real.authority() + "/%C3%A9!")).contains("its key is cut short or damaged");
    }

    @Test
    void aPageOnPlainHttpSaysWhyItCannotReachAHubWithItsOwnKey() {
        String insecure = """
                Object.defineProperty(globalThis, 'isSecureContext', { value: false });
                delete Crypto.prototype.subtle;
                delete globalThis.WebTransport;""";
        try (Tab tab = TestSite.newTab().beforeEachPage(insecure)) {
            tab.go(TestSite.page("maze", BOT + "hub=" + hub.address())).awaitFailure();
            assertThat((String) tab.evaluate("tickwork.notices.list.textContent"))
                    .contains("opened by HTTPS");
        }
    }

    @Test
    void aLinkToARoomStaysOnThePagesHost() {
        try (Tab tab = TestSite.open("maze", "headless&ticks=1")) {
            tab.awaitLastLine();
            tab.evaluate("history.replaceState(null, '', location.origin + '//games/maze/?seed=1#top')");
            assertThat(tab.evaluate("tickwork.invitations.linkTo('hub:7/K', 'BCDFGH')"))
                    .isEqualTo(tab.evaluate("location.origin") + "//games/maze/?hub=hub%3A7%2FK&room=BCDFGH");
        }
    }

    private static String failureOf(String query) {
        try (Tab tab = TestSite.open("maze", BOT + query)) {
            return tab.awaitFailure();
        }
    }

    @Test
    void firefoxEndsOnTheDesktopsHashToo() throws IOException, InterruptedException {
        try (Firefox firefox = Firefox.start();
                DesktopPlayer opener = desktop("--ticks 120 --players 2 --hub " + hub.address())) {
            firefox.open(
                    TestSite.page("maze", BOT + "hub=" + hub.address() + "&room=" + opener.after("room=")),
                    "tickwork.lastLine ?? tickwork.failure");
            assertThat(outcome(firefox.evaluate("tickwork.failure ?? tickwork.lastLine")))
                    .startsWith("ticks=120 ")
                    .isEqualTo(outcome(opener.lastLine()));
        }
    }
}
