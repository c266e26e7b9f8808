package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.web.build.internal.browser.Tab;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PageTest {
    /** Returns the failure's text as a player can read it on the page. */
    private static String messageOn(Tab tab) {
        tab.awaitFailure();
        assertThat(tab.evaluate("document.getElementById('message').checkVisibility()"))
                .isEqualTo(true);
        return (String) tab.evaluate("document.getElementById('message').innerText");
    }

    private static String messageAfter(String script, String game, String query) {
        try (Tab tab = TestSite.newTab().beforeEachPage(script).go(TestSite.page(game, query))) {
            return messageOn(tab);
        }
    }

    private static String answering(String file, String response) {
        return "{ const real = fetch; fetch = (address, ...rest) => String(address).includes('%s') ? %s : real(address, ...rest); }"
                .formatted(file, response);
    }

    @Test
    @Tag("slow")
    void aPageFromAnEarlierBuildIsReloadedOnceAndNeverRuns() {
        String earlier =
                "new MutationObserver(() => { if (document.body && (%s)) document.body.dataset.version = 'old'; })"
                        + ".observe(document, { childList: true, subtree: true })";
        String cached = "performance.getEntriesByType('navigation')[0].type !== 'reload'";
        try (Tab tab = reloadingItself(earlier.formatted(cached))) {
            assertThat(tab.awaitLastLine()).startsWith("ticks=3 ");
        }
        try (Tab tab = reloadingItself(earlier.formatted("true"))) {
            assertThat(tab.awaitFailure()).contains("two different builds");
        }
    }

    /** Opens a page, and waits for it to load a second time. No script can be run in it meanwhile. */
    private static Tab reloadingItself(String script) {
        Tab tab = TestSite.newTab()
                .beforeEachPage(script)
                .beforeEachPage("onload = () => console.log(performance.getEntriesByType('navigation')[0].type)");
        tab.send(
                "Page.navigate",
                Map.of("url", TestSite.page("tinyprobe", "headless&ticks=3").toString()));
        for (int waits = 0; waits < 6000 && !tab.console().contains("reload"); waits++) {
            LockSupport.parkNanos(20_000_000);
        }
        assertThat(tab.console()).contains("reload");
        return tab;
    }

    @Test
    @Tag("slow")
    void f3ShowsAndHidesTheDebugOverlay() {
        try (Tab tab = TestSite.newTab().resize(640, 360, 1).go(TestSite.page("tinyprobe", ""))) {
            tab.awaitFirstFrame().click(600, 340);
            BufferedImage plain = Screenshots.of(Frames.pass(tab), "overlay-off");

            BufferedImage shown = Screenshots.of(Frames.pass(tab.press("F3")), "overlay-on");
            assertThat(Screenshots.difference(plain, shown)).isGreaterThan(0.01);

            BufferedImage hidden = Screenshots.of(Frames.pass(tab.press("F3")), "overlay-off-again");
            assertThat(Screenshots.difference(plain, hidden)).isLessThan(0.005);
        }
    }

    @Test
    void aBrowserWithoutWebGl2IsToldSo() {
        assertThat(messageAfter("HTMLCanvasElement.prototype.getContext = () => null", "tinyprobe", ""))
                .startsWith("This game needs WebGL2");
    }

    @Test
    void aBrowserWithoutWasmGcIsToldSo() {
        for (String script : List.of("WebAssembly.validate = () => false", "delete globalThis.WebAssembly")) {
            assertThat(messageAfter(script, "tinyprobe", "")).contains("WasmGC", "Update the browser");
        }
    }

    @Test
    void aFileThatTheServerLacksOrDamagesIsNamed() {
        String notFound = "Promise.resolve(new Response('', {status: 404}))";
        assertThat(messageAfter(answering("tile.png", notFound), "galleryprobe", ""))
                .contains("probes/gallery/tile.png: not found");
        assertThat(messageAfter(answering("game.wasm", "Promise.resolve(new Response('<html>'))"), "tinyprobe", ""))
                .startsWith("game.wasm: is damaged");
        assertThat(messageAfter(answering("game.wasm", "Promise.reject(new TypeError())"), "tinyprobe", ""))
                .contains("game.wasm: could not be downloaded");
    }

    @Test
    @Tag("slow")
    void anAssetThatWillNotDoIsNamedWithTheCause() {
        Map.of(
                        "absent.png", "probes/gallery/absent.png: not found",
                        "absent.ttf", "probes/gallery/absent.ttf: not found",
                        "faulty.glsl", "probes/gallery/faulty.glsl:3: 'colour'",
                        "empty.glsl", "probes/gallery/empty.glsl: must define vec4 shade")
                .forEach((file, message) -> assertThat(messageAfter("", "galleryprobe", "extra=" + file))
                        .startsWith(message));
        String notAnImage = answering("turned.jpg", "Promise.resolve(new Response('<html>'))");
        assertThat(messageAfter(notAnImage, "galleryprobe", "")).contains("turned.jpg: ");
    }

    @Test
    void anExceptionInStepIsShownAndItsTextStaysText() {
        try (Tab tab = TestSite.open("tinyprobe", "autopilot&crash-at=3&start=%3Cimg%20src%3Dx%3E%3Cb%3Ebold")) {
            assertThat(messageOn(tab)).contains("The game has crashed", "IllegalStateException", "<img src=x><b>bold");
            assertThat(tab.evaluate("document.querySelector('img, b')")).isNull();
            Screenshots.of(tab, "crash");
        }
    }

    @Test
    @Tag("slow")
    void theBarShowsHowMuchHasComeWhileTheGameLoads() {
        String stalled = answering("game.wasm", """
                Promise.resolve(new Response(new ReadableStream({start: stream => stream.enqueue(new Uint8Array(5e6))}),
                  {headers: {"Content-Length": 1e7}}))""");
        try (Tab tab = TestSite.newTab().beforeEachPage(stalled).go(TestSite.page("tinyprobe", ""))) {
            tab.await(
                    "(bar => bar.checkVisibility() && Math.abs(bar.position - 0.5) < 0.05)(document.getElementById('progress'))");
            Screenshots.of(tab, "loading");
        }
    }

    @Test
    @Tag("slow")
    void inAFrameTheGameFillsItAndItsKeysDoNotScrollThePageAround() {
        try (Tab tab = TestSite.newTab()
                .resize(800, 600, 1)
                .go(TestSite.page("inputprobe", "").resolve("assets.json"))) {
            tab.evaluate("""
                    document.body.innerHTML = '<iframe src="index.html" width=500 height=300></iframe><div style="height:3000px">';
                    window.game = frames[0]; 0""");
            tab.await("game.performance.getEntriesByName('first-frame').length")
                    .click(250, 150)
                    .await("game.seen");
            assertThat(tab.evaluate("(c => c.width + 'x' + c.height)(game.document.getElementById('screen'))"))
                    .isEqualTo("500x300");

            tab.send("Input.dispatchKeyEvent", Map.of("type", "keyDown", "code", "Space", "key", " ", "text", " "));
            Frames.pass(tab.await("game.seen.held === 'JUMP'"), 10);
            assertThat(tab.evaluate("scrollY === 0")).isEqualTo(true);

            // The key's release will go to the page around, so the game lets go of it now.
            tab.click(700, 500).await("game.seen.held === ''");
        }
    }
}
