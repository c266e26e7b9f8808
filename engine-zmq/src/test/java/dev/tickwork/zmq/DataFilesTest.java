package dev.tickwork.zmq;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.match.MatchStatus;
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
                joiner.await(MatchStatus::hasStarted);
                Map<String, String> options =
                        joiner.ask(engine -> engine.simulation().config().options());
                assertThat(options).isEmpty();
            }
        }
    }

    /** Its name must be a constant, so it cannot lie in a temporary folder. */
    private static final String BOSS_FILE = "target/boss.csv";

    static final class Corridor implements Game {
        @Override
        public void step(Tick tick) {
            if (tick.number() == 100_000) {
                tick.goTo(new Lair());
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    static final class Lair implements Game {
        final int health = Integer.parseInt(Asset.readText(BOSS_FILE).trim());

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void theHandshakeNamesAFileThatOnlyALaterSceneReads() throws IOException {
        Path boss = Files.writeString(Path.of(BOSS_FILE), "100\n");
        Tickwork game = Tickwork.game("Corridor", Corridor::new).seats(2);
        try (Running room = new Running(game, "--serve", 0)) {
            String at = room.address();
            Files.writeString(boss, "200\n");
            assertThat(new Running(game, "--join", at).refusal()).contains("another asset set", "boss.csv");
        } finally {
            Files.delete(boss);
        }
    }
}
