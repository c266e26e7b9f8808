package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.samples.tumble.Tumble;
import dev.tickwork.web.build.internal.browser.Tab;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TumbleTest {
    /** Where the last of a lone player's shots shows, at the top of the screen. */
    private static final int LAST_SHOT_X = 161;

    private static final int LAST_SHOT_Y = 15;

    @Test
    void isWonOnTheDesktopsHash() {
        try (Tab tab = TestSite.open("tumble", "headless&autopilot&seed=1&ticks=3000")) {
            String desktop = TestSite.onDesktop(Tumble.game(), "--headless", "--autopilot", "--seed=1", "--ticks=3000");

            assertThat(tab.awaitLastLine()).isEqualTo(desktop).contains("scene=Won");
        }
    }

    @Test
    void aFingerAimsWithNoStickInTheWayAndThrowsWhenItLifts() {
        try (Tab tab = TestSite.newTab().enableTouch().resize(640, 360, 1).go(TestSite.page("tumble", "seed=1"))) {
            tab.awaitFirstFrame().touch(320, 200).touch().await("!tickwork.awaitsPlayer");
            Frames.pass(Frames.pass(tab).touch(320, 200).touch(), 10);
            int withEveryShot = lastShot(tab, "tumble-started");
            assertThat(
                            tab.evaluate(
                                    "[...document.querySelectorAll('#touch .stick, #touch .button')].map(part => part.textContent)"))
                    .isEqualTo(List.of("Rewind", "Menu"));

            Frames.pass(Frames.pass(tab.touch(350, 150)).touch(420, 200), 10);
            assertThat(lastShot(tab, "tumble-aiming")).isEqualTo(withEveryShot);

            Frames.pass(tab.touch(), 10);
            assertThat(lastShot(tab, "tumble-thrown")).isNotEqualTo(withEveryShot);
        }
    }

    private static int lastShot(Tab tab, String name) {
        return Screenshots.of(tab, name).getRGB(LAST_SHOT_X, LAST_SHOT_Y);
    }
}
