package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.memory.Difference;
import dev.tickwork.samples.catching.Catch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReadmeTest {
    @Test
    void readmeShowsTheGameThatTheBuildCompiles() throws IOException {
        String source = Files.readString(Path.of("src/main/java/dev/tickwork/samples/catching/Catch.java"));
        String listing = source.substring(source.indexOf("import "));
        assertThat(listing.lines().count()).isLessThan(60);
        assertThat(Files.readString(Path.of("../README.md"))).contains("```java\n" + listing + "```");
    }

    @Test
    void readmeGameScoresAndPassesTheSyncTest() {
        Tickwork definition = Tickwork.game("Catch", Catch::new);
        Simulation game = definition.simulate(1).withSyncTest();
        game.step(2000);
        assertThat(definition.simulate(1).diff(game, 100))
                .extracting(Difference::path)
                .contains("game.score");
    }
}
