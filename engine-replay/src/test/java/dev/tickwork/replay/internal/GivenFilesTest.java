package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.FileOpener.Opened;
import dev.tickwork.input.Key;
import dev.tickwork.replay.internal.game.Hopper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GivenFilesTest extends WithFiles {
    private static Opened open(String name, Path file) throws IOException {
        return new ReplayExtension().open(Hopper.game().definition(), name, Files.readAllBytes(file));
    }

    @Test
    void aReplayThatThePlayerOpensWaitsAtItsEnd() throws IOException {
        record(50);
        try (Rig rig = new Rig(Hopper.game())) {
            assertThat(rig.start(open("run.replay", replay).options())
                            .frames(80)
                            .tick())
                    .isEqualTo(50);
            assertThat(rig.tap(Key.COMMA).frames(2).tick()).isEqualTo(49);
        }
    }

    @Test
    void anyNameGivesASaveAValidSlot() throws IOException {
        Rig.run("--ticks", 5, "--save", save);
        assertThat(open("slot-quick.save", save).storedName()).isEqualTo("saves/slot-quick.save");
        assertThat(open("../My Castle (1).replay", save).storedName()).isEqualTo("saves/slot-my-castle-1-.save");
        for (String name : new String[] {"", ".", "slot-.save", "a/", "\u57ce.save", "x".repeat(300)}) {
            String stored = open(name, save).storedName();
            assertThat(stored).matches("saves/slot-[a-z0-9_-]{1,60}\\.save");
        }
    }

    @Test
    void aBadFileIsRefusedByItsName() throws IOException {
        assertThatThrownBy(() -> open("cat.png", Files.write(save, new byte[9])))
                .isInstanceOf(TickworkException.class)
                .hasMessage("cat.png: is not a Tickwork replay or save");
    }
}
