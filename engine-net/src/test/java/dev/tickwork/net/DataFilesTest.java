package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFilesTest {
    @TempDir
    Path folder;

    static final class Duel implements Game {
        int health;

        Duel(String file) {
            health = Integer.parseInt(Asset.readText(file).trim());
        }

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void theHandshakeNamesADataFileThatDiffers() throws IOException {
        Path stats = Files.writeString(folder.resolve("stats.csv"), "100\n");
        Tickwork game = Tickwork.game("Duel", () -> new Duel(stats.toString())).seats(2);
        try (Running room = new Running(game, "--serve", 0)) {
            String at = room.address();
            Files.writeString(stats, "200\n");
            assertThat(new Running(game, "--join", at).refusal()).contains("another asset set", "stats.csv");
            Files.writeString(stats, "\uFEFF100\r\n");
            try (Running joiner = new Running(game, "--join", at)) {
                joiner.await(Match::hasStarted);
                Map<String, String> options =
                        joiner.ask(engine -> engine.simulation().config().options());
                assertThat(options).isEmpty();
            }
        }
    }
}
