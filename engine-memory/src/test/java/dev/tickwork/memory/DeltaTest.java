package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DeltaTest {
    private static byte[] noise(Random random, int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    @Test
    void givesBackAnyBytesAndCostsLittleForWhatOnlyMoved() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            byte[] base = seed % 5 == 0 ? new byte[random.nextInt(50)] : noise(random, random.nextInt(20_000));
            ByteArrayOutputStream target = new ByteArrayOutputStream();
            int expected = 10;
            for (int piece = random.nextInt(6); piece > 0; piece--) {
                int from = random.nextInt(base.length + 1);
                target.write(base, from, random.nextInt(base.length - from + 1));
                byte[] fresh = noise(random, random.nextInt(3) * random.nextInt(100));
                target.writeBytes(fresh);
                expected += fresh.length + 200;
            }
            byte[] delta = Delta.between(base, target.toByteArray());
            assertThat(Delta.apply(base, delta)).as("seed %d", seed).isEqualTo(target.toByteArray());
            assertThat(delta.length).as("seed %d", seed).isLessThan(expected);
        }
    }

    @Test
    void aSpawnCostsAFewBytes() {
        Colony colony = Colony.of(1, 0);
        for (int i = 0; i < 5000; i++) colony.units.add(colony.spawn());
        byte[] before = Zoo.states().toBytes(colony);
        colony.units.add(100, colony.spawn());
        assertThat(Delta.between(before, Zoo.states().toBytes(colony)).length).isLessThan(200);
    }

    @Test
    void anAlteredDeltaOrAnotherBaseIsRefused() {
        Random random = new Random(1);
        byte[] base = noise(random, 500);
        byte[] target = base.clone();
        for (int i = 0; i < 8; i++) target[random.nextInt(500)]++;
        byte[] delta = Delta.between(base, target);
        assertThatThrownBy(() -> Delta.apply(noise(random, 500), delta))
                .hasMessageContaining("not from the state before");
        for (int at = 0; at < delta.length; at++) {
            byte[] cut = Arrays.copyOf(delta, at);
            assertThatThrownBy(() -> Delta.apply(base, cut)).isInstanceOf(StateException.class);
            byte[] altered = delta.clone();
            altered[at] ^= (byte) (1 + random.nextInt(255));
            assertThatThrownBy(() -> Delta.apply(base, altered)).isInstanceOf(StateException.class);
        }
    }

    @Test
    void aSmallDeltaCannotMultiplyItsBase() {
        int steps = 100;
        ByteBuffer delta =
                ByteBuffer.allocate(9 + 7 * steps).put((byte) 1).putInt(0).putInt(7 * steps);
        // Each copies the base's million bytes again: the first moves by 0, and the others by -1,048,576.
        delta.put(new byte[] {0, -128, -128, 64, -128, -128, 0});
        for (int i = 1; i < steps; i++) delta.put(new byte[] {0, -128, -128, 64, -1, -1, 127});
        assertThatThrownBy(() -> Delta.apply(new byte[1 << 20], delta.array())).hasMessageContaining("too large");
    }

    @Test
    void aStateThatRepeatsItsBaseManyTimesStillHasADelta() {
        byte[] base = noise(new Random(1), 100_000);
        ByteArrayOutputStream target = new ByteArrayOutputStream();
        for (int i = 0; i < 50; i++) target.writeBytes(base);
        byte[] delta = Delta.between(base, target.toByteArray());
        assertThat(Arrays.mismatch(Delta.apply(base, delta), target.toByteArray()))
                .isEqualTo(-1);
    }

    @Test
    void aDeltaInFormatOneStillApplies() throws IOException {
        byte[] base = "The colony has 120 units, and its stores are full of ore.".getBytes(StandardCharsets.UTF_8);
        try (InputStream frozen = getClass().getResourceAsStream("colony-format-1.delta")) {
            assertThat(new String(Delta.apply(base, frozen.readAllBytes()), StandardCharsets.UTF_8))
                    .isEqualTo("The colony has 1,024 units, and its stores are full of gold.");
        }
    }
}
