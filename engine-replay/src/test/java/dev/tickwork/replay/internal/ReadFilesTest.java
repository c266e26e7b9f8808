package dev.tickwork.replay.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.DataFiles;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReadFilesTest extends WithFiles {
    static final class Fight implements Game {
        static final int HEALTH = number("health.csv");
        static final String CREDITS = Asset.readText("credits.txt");

        int sum = number("armour.csv") + Asset.read("tiles.bin").length;

        static int number(String file) {
            return Integer.parseInt(Asset.readText(file).trim());
        }

        @Override
        public void step(Tick tick) {
            if (tick.number() == 120) sum += HEALTH + Boss.RAGE;
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.text(CREDITS, 0, 0);
        }
    }

    static final class Boss {
        static final int RAGE = Fight.number("rage.csv");
    }

    static final class Launcher {
        public static void main(String[] args) {
            Tickwork.game(Asset.readText("title.txt"), Fight::new).run(args);
        }
    }

    static final class Editor {
        public static void main(String[] args) {
            System.out.println(Asset.readText("brushes.txt"));
        }
    }

    static final class Waves implements Game {
        int sum;

        @Override
        public void step(Tick tick) {
            if (tick.number() == 30) sum += Fight.number("wave" + tick.number() + ".csv");
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private final Tickwork fight = Tickwork.game("Fight", Fight::new);

    @BeforeEach
    void writeFiles() throws IOException {
        System.setProperty("tickwork.assets", folder.toString());
        for (String name : List.of("health.csv", "credits.txt", "armour.csv", "tiles.bin", "rage.csv", "wave30.csv")) {
            write(name, "1\n");
        }
    }

    @AfterEach
    void forgetFolder() {
        System.clearProperty("tickwork.assets");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Map<String, Long> digests() {
        try (Rig rig = new Rig(fight, "--headless")) {
            return rig.wiring.get(DataFiles.class).digests(rig.engine.simulation());
        }
    }

    @Test
    void whatStepsReadIsListedEvenIfLaterButNotWhatOnlyDrawingReads() {
        assertThat(digests())
                .containsKeys("text:health.csv", "text:armour.csv", "bytes:tiles.bin", "text:rage.csv")
                .doesNotContainKey("text:credits.txt");
    }

    @Test
    void whatTheGamesMainReadsIsListedButNotWhatAnotherProgramBesideItReads() {
        assertThat(digests()).containsKey("text:title.txt").doesNotContainKey("text:brushes.txt");
    }

    @Test
    void withoutTheAnalysisEveryFileReadSoFarIsListed() {
        Simulation game = fight.simulate(1);
        assertThat(DataFiles.READ_SO_FAR.digests(game))
                .containsKeys("text:health.csv", "text:armour.csv", "bytes:tiles.bin", "text:credits.txt")
                .doesNotContainKey("text:rage.csv");
        assertThat(Fingerprints.ofAssets(game)).isEmpty();
    }

    @Test
    void onlyTheFilesThatChangedGetOtherDigests() throws IOException {
        Map<String, Long> before = digests();
        write("armour.csv", "2\n");
        write("tiles.bin", "1\r\n");
        write("rage.csv", "2\n");
        Map<String, Long> after = digests();
        assertThat(after.keySet().stream().filter(key -> !after.get(key).equals(before.get(key))))
                .containsExactlyInAnyOrder("text:armour.csv", "bytes:tiles.bin", "text:rage.csv");
    }

    @Test
    void aTextIsTheSameHoweverItWasSaved() throws IOException {
        Map<String, Long> before = digests();
        write("armour.csv", "\uFEFF1\r\n");
        Files.writeString(folder.resolve("rage.csv"), "1\r", UTF_16);
        assertThat(digests()).isEqualTo(before);
    }

    @Test
    void aReplayThatDiffersNamesAFileThatWasReadInTheMiddleOfIt() throws IOException {
        Tickwork waves = Tickwork.game("Waves", Waves::new);
        try (Rig rig = new Rig(waves, "--headless", "--ticks", 40, "--record", replay)) {
            rig.toEnd();
        }
        Replay.assertPlays(waves, replay);
        write("wave30.csv", "2\n");
        assertThatThrownBy(() -> Replay.assertPlays(waves, replay))
                .hasMessageContainingAll("at tick 30.", "The asset wave30.csv has changed");
    }
}
