package dev.tickwork.core.internal.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwork.core.spi.Envelope;
import dev.tickwork.memory.RecordCodec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProfileFileTest {
    private static final Path FROZEN = Path.of("src/test/frozen/player-v1.profile");

    enum Hero {
        KNIGHT,
        MAGE
    }

    record Kept(int best, boolean won, float volume, double hours, List<Hero> heroes, Map<String, Long> times) {}

    private final Kept kept = new Kept(1200, true, 0.5f, 2.25, List.of(Hero.MAGE), Map.of("cave", -3L));
    private final RecordCodec<Kept> codec = RecordCodec.lasting(new Kept(0, false, 0, 0, List.of(), Map.of()));

    @Test
    void theFrozenFileOfFormatOneOpensWholeAndIsWhatIsWritten() throws IOException {
        byte[] file = Files.readAllBytes(FROZEN);
        Envelope read = ProfileFile.read(file);
        assertThat(read.name()).isEqualTo("Zoë");
        assertThat(codec.fromBytes(read.values())).isEqualTo(kept);
        assertThat(ProfileFile.write("Zoë", codec.toBytes(kept))).isEqualTo(file);
    }

    @Test
    void everyCutAndEveryAlteredByteIsNoticed() throws IOException {
        byte[] file = Files.readAllBytes(FROZEN);
        for (int at = 0; at < file.length; at++) {
            byte[] cut = Arrays.copyOf(file, at);
            byte[] altered = file.clone();
            altered[at] ^= 0x10;
            assertThatIllegalArgumentException().isThrownBy(() -> ProfileFile.read(cut));
            assertThatIllegalArgumentException().isThrownBy(() -> ProfileFile.read(altered));
        }
    }
}
