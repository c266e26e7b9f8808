package dev.tickwork.rigid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.memory.States;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each version of the stored forms. The files stand for players' saves, so they are never written again. */
class FrozenTest {
    private static final int SAVED_TICK = 681;

    @ParameterizedTest
    @CsvSource({"1, 6dd56c95c2227dad, e57c723dc2ec8211", "2, 7cd73c82d3a99a3c, d643c16425dc8b8"})
    void aSaveLoadsWholeAndPlaysOnAsItWouldHave(int version, String loaded, String played) throws IOException {
        States states = Scenes.states();
        byte[] bytes = Files.readAllBytes(Path.of("src/test/frozen/world-v" + version + ".state"));
        Playground game = states.fromBytes(bytes, Playground.class);
        assertThat(game.world.jointCount()).isPositive();
        assertThat(game.world.firstContact()).isNotNull();
        assertThat(game.world.firstEndedContact()).isNotNull();
        assertThat(Long.toHexString(states.hash(game))).isEqualTo(loaded);

        for (int tick = SAVED_TICK; tick < SAVED_TICK + 300; tick++) game.step(tick);
        assertThat(Long.toHexString(states.hash(game))).isEqualTo(played);
    }
}
