package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Tickwork;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.platformer.WindUp;
import dev.tickwork.web.build.internal.browser.Tab;
import java.awt.image.BufferedImage;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DrawingTest {
    /** Two drivers may give a pixel that lies just on an edge to different sides. At a scale of 2.5, whole rows do. */
    private static final double FEW_PIXELS = 0.001;

    private static final String LOSE = """
            window.loser ??= document.getElementById("screen").getContext("webgl2").getExtension("WEBGL_lose_context");
            loser.loseContext()""";

    private static Tab gallery(int width, int height, double pixelRatio, String query) {
        return TestSite.newTab()
                .resize(width, height, pixelRatio)
                .go(TestSite.page("galleryprobe", "autopilot&" + query))
                .awaitFirstFrame();
    }

    private static void assertShowsGallery(Tab tab, String desktopQuery, String name) {
        BufferedImage desktop = Screenshots.onDesktop(GalleryProbe.game(), "ticks=1&" + desktopQuery, name);
        assertThat(Screenshots.difference(Screenshots.of(Frames.pass(tab), name), desktop))
                .as(name)
                .isLessThan(FEW_PIXELS);
    }

    @Test
    void everyCanvasFeatureLooksAsOnTheDesktopAtAnySizeAndScaling() {
        try (Tab tab = gallery(640, 360, 1, "scale=letterbox")) {
            assertShowsGallery(tab, "size=640x360&scale=letterbox", "gallery");

            tab.resize(390, 300, 2);
            assertShowsGallery(tab, "size=780x600&scale=letterbox", "gallery-hidpi");
            assertThat(tab.console()).isEmpty();

            tab.go(TestSite.page("galleryprobe", "autopilot&scale=pixel")).awaitFirstFrame();
            assertShowsGallery(tab, "size=780x600&scale=pixel", "gallery-pixel");
        }
    }

    @Test
    void aLostContextComesBackWithEverythingInIt() {
        try (Tab tab = gallery(640, 360, 1, "")) {
            Frames.pass(tab, 22); // Long enough for the image that was drawn once to be copied.
            for (int time = 0; time < 2; time++) {
                tab.evaluate(LOSE);
                tab.await("document.getElementById('note').checkVisibility()");
                Frames.pass(tab).evaluate("loser.restoreContext()");
                tab.await("!document.getElementById('note').checkVisibility()");
            }
            assertShowsGallery(tab, "size=640x360", "gallery-restored");
        }
    }

    @Test
    @Tag("slow")
    void playWaitsWhileTheContextIsLost() {
        try (Tab tab = TestSite.open("inputprobe", "autopilot").await("window.seen")) {
            tab.evaluate(LOSE);
            Object tick = Frames.pass(tab).evaluate("seen.tick");
            assertThat(Frames.pass(tab, 10).evaluate("seen.tick")).isEqualTo(tick);

            tab.evaluate("loser.restoreContext()");
            tab.await("seen.tick > " + tick);
        }
    }

    @Test
    @Tag("slow")
    void aSteadyFrameIsPaintedInOneCall() {
        try (Tab tab = Frames.pass(gallery(320, 180, 1, ""))) {
            Object calls = tab.evaluate("""
                    new Promise(done => requestAnimationFrame(() => {
                      const calls = [];
                      for (const [name, real] of Object.entries(tickwork.gl)) {
                        tickwork.gl[name] = (...given) => (calls.push(name), real(...given));
                      }
                      requestAnimationFrame(() => done(calls.join(" ")));
                    }))""");
            assertThat(calls).isEqualTo("poll fit run");
        }
    }

    @Test
    @Tag("slow")
    void moreSpritesThanOneCallHoldsAreAllDrawn() {
        assertLastFrameMatches("galleryprobe", GalleryProbe.game(), "ticks=1&extra=crowd", 320, 180);
    }

    @Test
    void breakoutLooksAsOnTheDesktop() {
        assertLastFrameMatches("breakout", Breakout.game(), "autopilot&seed=1&ticks=600", 960, 540);
    }

    @Test
    @Tag("slow")
    void theOtherSamplesLookAsOnTheDesktop() {
        Map.of("platformer", WindUp.game(), "maze", Maze.game(), "adventure", Adventure.game())
                .forEach((name, game) -> assertLastFrameMatches(name, game, "autopilot&seed=1&ticks=600", 960, 540));
    }

    private static void assertLastFrameMatches(String name, Tickwork game, String query, int width, int height) {
        String sized = query + "&size=" + width + "x" + height;
        try (Tab tab = TestSite.newTab().resize(width, height, 1).go(TestSite.page(name, sized + "&headless"))) {
            tab.awaitLastLine();
            assertThat(Screenshots.difference(Screenshots.of(tab, name), Screenshots.onDesktop(game, sized, name)))
                    .as(name)
                    .isLessThan(FEW_PIXELS);
        }
    }
}
