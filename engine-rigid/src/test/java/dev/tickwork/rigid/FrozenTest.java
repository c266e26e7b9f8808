package dev.tickwork.rigid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.memory.States;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Version 1 of the stored forms. The file stands for players' saves, so it is never written again. */
class FrozenTest {
    private static final int SAVED_TICK = 681;

    @Test
    void aVersionOneSaveLoadsWholeAndPlaysOnAsItWouldHave() throws IOException {
        States states = Scenes.states();
        Playground game =
                states.fromBytes(Files.readAllBytes(Path.of("src/test/frozen/world-v1.state")), Playground.class);
        assertThat(game.world.jointCount()).isPositive();
        assertThat(game.world.firstContact()).isNotNull();
        assertThat(game.world.firstEndedContact()).isNotNull();
        assertThat(states.hash(game)).isEqualTo(0xd503c53798ed6c2L);
        for (int tick = SAVED_TICK; tick < SAVED_TICK + 300; tick++) game.step(tick);
        assertThat(states.hash(game)).isEqualTo(0xdb9a2a6deaaab129L);
    }
}
