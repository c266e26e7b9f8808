package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.core.Options;
import dev.tickwork.online.Hub;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** By keys and clicks alone, a window opens a room, and another window and a page join it by its code. */
@Tag("slow")
class LobbyTest {
    /** Where "Play online" lies on a screen of 320 by 180. */
    private static final int BUTTON_X = 270;

    private static final int BUTTON_Y = 10;

    @TempDir
    Path data;

    @BeforeEach
    void needsAnXServerAndTheSite() {
        for (String program : List.of("Xvfb", "xdotool")) {
            boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
            assumeTrue(found || Boolean.getBoolean("tickwork.requireTools"), "apt install xvfb xdotool");
        }
        TestSite.folder();
    }

    private static void press(Tab tab, String... keys) {
        for (String key : keys) Frames.pass(tab.press(key));
    }

    private static void enter(Tab tab, String text) {
        tab.await("document.activeElement.id === 'typing'").send("Input.insertText", Map.of("text", text));
        press(Frames.pass(tab), "Enter");
    }

    private static String outcome(String lastLine) {
        assertThat(lastLine).contains(" ping=").doesNotContain("corrections=");
        return lastLine.replaceFirst(" rollbacks=.*", "");
    }

    @Test
    void aLinkToALockedRoomAsksForItsPassword() throws Exception {
        try (Hub hub = Hub.start(0, Options.NONE);
                LobbyWindow ann = new LobbyWindow(data, hub.address())) {
            ann.press("F2", "Return", "Down", "Down", "Down").type("sesame").press("Up", "Up", "Up", "Return");
            try (Tab cat = TestSite.open("lobbyprobe", "hub=" + hub.address() + "&" + ann.await("room="))) {
                cat.await("document.querySelector('#invitation button')")
                        .evaluate("document.querySelector('#invitation button').click()");
                enter(cat, "sesame");
                cat.awaitConsole("lobby unready unready.");
                ann.await("lobby unready unready.");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void allThreeEndOnOneHash(boolean isUdpBlocked) throws Exception {
        try (Hub hub = Hub.start(0, Options.NONE);
                TcpOnlyRoute firewall = new TcpOnlyRoute(hub.address())) {
            String address = isUdpBlocked ? firewall.address() : hub.address();
            try (LobbyWindow ann = new LobbyWindow(data.resolve("ann"), address);
                    LobbyWindow bob = new LobbyWindow(data.resolve("bob"), address);
                    Tab cat = TestSite.newTab()
                            .beforeEachPage(
                                    "navigator.clipboard.writeText = async text => { window.copied = text; }")) {
                cat.resize(320, 180, 1).go(TestSite.page("lobbyprobe", "")).awaitFirstFrame();
                Frames.pass(cat.click(20, 160));

                ann.click(BUTTON_X, BUTTON_Y).press("Return", "Return");
                String code = ann.await("room=").substring("room=".length());
                ann.await("lobby unready.");

                bob.press("F2", "Down", "Return")
                        .type(code.toLowerCase(Locale.ROOT))
                        .press("Return");
                bob.await("lobby unready unready.");
                bob.press("Return");

                // The page knows no hub, so it asks for one after the code.
                Frames.pass(cat.click(BUTTON_X, BUTTON_Y));
                press(cat, "ArrowDown", "Enter");
                enter(cat, code);
                enter(cat, address);
                Frames.pass(cat.awaitConsole("lobby unready ready unready."));
                press(cat, "Enter", "Tab", "Tab", "Enter");
                assertThat(cat.evaluate(
                                "new URL(copied).searchParams.get('room') + new URL(copied).searchParams.get('hub')"))
                        .isEqualTo(code + address);

                ann.await("lobby unready ready ready.");
                ann.press("Tab", "Return").await("playing");
                bob.await("playing");
                press(cat.awaitConsole("playing"), "Space");
                bob.pressLast("space");
                ann.pressLast("space");

                assertThat(List.of(outcome(bob.await("ticks=")), outcome(cat.awaitLastLine())))
                        .containsOnly(outcome(ann.await("ticks=")));
                assertThat(cat.console())
                        .anyMatch(line -> line.endsWith(isUdpBlocked ? " by WebSocket" : " by WebTransport"));
            }
        }
    }
}
