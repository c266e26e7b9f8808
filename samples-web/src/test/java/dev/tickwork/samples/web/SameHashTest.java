package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.web.build.Tab;
import org.junit.jupiter.api.Test;

class SameHashTest {
    @Test
    void breakoutEndsOnTheDesktopsHash() {
        try (Tab tab = TestSite.open("breakout", "headless&autopilot&seed=1&ticks=6000")) {
            String desktop =
                    TestSite.onDesktop(Breakout.game(), "--headless", "--autopilot", "--seed=1", "--ticks=6000");

            assertThat(tab.awaitLastLine()).isEqualTo(desktop).startsWith("ticks=6000 hash=");
            assertThat(tab.console()).contains(desktop);
        }
    }
}
