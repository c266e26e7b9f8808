package dev.tickwork.samples.web.bits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Tickwork;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.platformer.WindUp;
import dev.tickwork.samples.web.Firefox;
import dev.tickwork.samples.web.TestSite;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class FirefoxHashTest {
    @Test
    void everySampleEndsOnTheDesktopsHash() throws Exception {
        Map<String, Tickwork> samples = Map.of(
                "breakout",
                Breakout.game(),
                "platformer",
                WindUp.game(),
                "maze",
                Maze.game(),
                "adventure",
                Adventure.game());
        try (Firefox firefox = Firefox.start()) {
            samples.forEach((name, game) -> {
                String ending = "tickwork.failure ?? tickwork.lastLine";
                firefox.open(TestSite.page(name, "headless&autopilot&seed=1&ticks=6000"), ending);

                assertThat(firefox.evaluate(ending))
                        .as(name)
                        .isEqualTo(TestSite.onDesktop(game, "--headless", "--autopilot", "--seed=1", "--ticks=6000"))
                        .contains("hash=");
            });
        }
    }
}
