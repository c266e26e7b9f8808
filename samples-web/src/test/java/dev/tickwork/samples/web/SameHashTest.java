package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Tickwork;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.horde.Horde;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.platformer.WindUp;
import dev.tickwork.web.build.internal.browser.Tab;
import org.junit.jupiter.api.Test;

class SameHashTest {
    @Test
    void breakoutEndsOnTheDesktopsHash() {
        assertSameLastLine("breakout", Breakout.game());
    }

    @Test
    void platformerEndsOnTheDesktopsHash() {
        assertSameLastLine("platformer", WindUp.game());
    }

    @Test
    void mazeEndsOnTheDesktopsHash() {
        assertSameLastLine("maze", Maze.game());
    }

    @Test
    void adventureEndsOnTheDesktopsHash() {
        assertSameLastLine("adventure", Adventure.game());
    }

    @Test
    void hordeEndsOnTheDesktopsHash() {
        assertSameLastLine("horde", Horde.game());
    }

    private static void assertSameLastLine(String name, Tickwork game) {
        try (Tab tab = TestSite.open(name, "headless&autopilot&seed=1&ticks=6000")) {
            String desktop = TestSite.onDesktop(game, "--headless", "--autopilot", "--seed=1", "--ticks=6000");

            assertThat(tab.awaitLastLine()).isEqualTo(desktop).startsWith("ticks=6000 hash=");
            assertThat(tab.console()).contains(desktop);
        }
    }
}
