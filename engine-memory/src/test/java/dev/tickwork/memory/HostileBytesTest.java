package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.CRC32;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;

class HostileBytesTest {
    private final States states = Zoo.states();

    /** Writes the format by hand. */
    private static final class Forgery extends ByteArrayOutputStream {
        Forgery(Object... header) {
            writeBytes("TWST".getBytes(StandardCharsets.US_ASCII));
            add(header);
        }

        Forgery add(Object... values) {
            for (Object value : values) {
                if (value instanceof String text) {
                    add(text.length());
                    writeBytes(text.getBytes(StandardCharsets.US_ASCII));
                } else {
                    long rest = ((Number) value).longValue();
                    for (; rest > 0x7F; rest >>= 7) write((int) rest | 0x80);
                    write((int) rest);
                }
            }
            return this;
        }

        byte[] sealed() {
            return seal(Arrays.copyOf(buf, count + 4));
        }
    }

    private static byte[] seal(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, bytes.length - 4);
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - 4, (int) checksum.getValue())
                .array();
    }

    private void assertRefused(byte[] bytes, String reason) {
        assertThatThrownBy(() -> states.fromBytes(bytes, Object.class))
                .isInstanceOf(StateException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void everyTruncationAndEveryAlteredByteIsRefused() {
        byte[] good = states.toBytes(Zoo.played(1, 30));
        for (int i = 0; i < good.length; i++) {
            assertRefused(Arrays.copyOf(good, i), "");
            byte[] altered = good.clone();
            altered[i] ^= 4;
            assertRefused(altered, "");
        }
    }

    @Test
    void mutationsWithAValidChecksumAreRefusedOrGiveAUsableState() {
        Random random = new Random(Long.getLong("fuzz.seed", 1));
        byte[] good = states.toBytes(Zoo.played(2, 200));
        int loads = 0;
        int runs = Integer.getInteger("fuzz.runs", 5_000);
        for (int run = 0; run < runs; run++) {
            byte[] bytes = good.clone();
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                // Names fill the first half, and altering one finds the same refusal each time.
                int at = Math.max(random.nextInt(bytes.length), random.nextInt(bytes.length));
                bytes[at] = (byte) (random.nextBoolean() ? random.nextInt(256) : bytes[at] + random.nextInt(9) - 4);
            }
            Zoo zoo;
            try {
                zoo = states.fromBytes(seal(bytes), Zoo.class);
            } catch (StateException refused) {
                continue;
            }
            loads++;
            assertThat(states.toBytes(zoo)).isNotEmpty();
            if (zoo.drops == null) continue;
            while (zoo.drops.size() > 0) zoo.drops.release(zoo.drops.get(0));
            for (int i = 0; i < 10 && !zoo.drops.isFull(); i++)
                assertThat(zoo.drops.acquire().trail).hasSize(2);
        }
        assertThat(loads).isBetween(runs / 100, runs - runs / 100);
    }

    @Test
    void foreignNewerAndOversizedBytesAreNamedAsSuch() {
        assertRefused("hello, world".getBytes(StandardCharsets.US_ASCII), "not a Tickwork state");
        assertRefused(new Forgery(2).sealed(), "newer release");
        assertRefused(new Forgery(1, 1, 0, 2_000_000_000, 0, 0).sealed(), "too large");
        assertRefused(new Forgery(1, 1, 0, 900_000, 0, 0).sealed(), "more objects than it holds");
        assertRefused(
                new Forgery(1, 1, 0, 1, 1, 0, "java:long[]", 2, 0, 0, 1, 0, 4_000_000_000L).sealed(),
                "array of length");
    }

    @Test
    void classesOutsideTheTableAreNotCreated() {
        for (String name : List.of("java.lang.Thread", "org.joml.Random", "tickwork:Missing", "../x")) {
            assertRefused(new Forgery(1, 1, 0, 1, 0, 0, name, 1, 0, 0).sealed(), name + " is not among");
        }
    }

    static final class Trap {
        static {
            if (Boolean.parseBoolean("true")) System.setProperty("trap.sprung", "true");
        }
    }

    @Test
    void classInTheWrongPlaceIsNotInitialised() {
        byte[] bytes = new Forgery(1, 2, 0, 2, 0, 1)
                .add(Zoo.class.getName(), 1, 1, "keeper", (int) 'L', Trap.class.getName(), 1, 0)
                .add(0, 1, 1)
                .sealed();
        assertRefused(bytes, "keeper: stored as " + Trap.class.getName());
        assertThat(System.getProperty("trap.sprung")).isNull();
    }

    @Test
    void immutableListThatHoldsItselfIsRefused() {
        assertRefused(new Forgery(1, 1, 0, 1, 0, 1, "java:List.of", 2, 0, 0, 0, 1, 3).sealed(), "holds itself");
    }

    @Test
    void keysThatWouldHashForeverAreRefused() {
        for (boolean cyclic : new boolean[] {false, true}) {
            List<Object> key = new ArrayList<>();
            Set<Object> set = new LinkedHashSet<>(List.of(key));
            Object doubling = List.of();
            for (int i = 0; i < 100; i++) doubling = new StatesTest.Link(doubling, doubling);
            key.add(cyclic ? key : doubling);
            assertRefused(states.toBytes(new Box(set)), "too long to hash");
        }
    }

    @Test
    void manyKeysWithOneHashCodeAreRefused() {
        Set<Object> set = new LinkedHashSet<>();
        List<Vector3i> keys = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) keys.add(new Vector3i(0, i, 0));
        set.addAll(keys);
        for (Vector3i key : keys) key.z = -31 * key.y;
        assertRefused(states.toBytes(set), "too long to hash");
    }

    static final class Heavy {
        final int[] tiles = new int[1 << 20];
    }

    @Test
    void objectsWithCostlyConstructorsAreCounted() {
        Forgery forgery = new Forgery(1, 2, 0, 10_001, 0, 10_000)
                .add("java:Object[]", 2, 0, Heavy.class.getName(), 1, 0)
                .add(0, 0, 10_000);
        for (int i = 0; i < 20_000; i++) forgery.add(1);
        assertRefused(forgery.sealed(), "made by constructors");
    }

    /** Forges pools of dots, each with the given cells and with dots for as many references. */
    private static byte[] pools(int pools, int dots, int... cells) {
        Forgery forgery = new Forgery(1, 4, 1, 2 + pools, pools * cells.length, pools * (2 + dots))
                .add("java:Object[]", 2, 0, "tickwork:Pool", 2, 1, "java:Class", 0, PoolTest.Dot.class.getName(), 1, 0)
                .add(2, PoolTest.Dot.class.getName())
                .add(0, 0, pools);
        for (int i = 0; i < pools; i++) forgery.add(1);
        for (int i = 0; i < pools; i++) {
            forgery.add(1, cells.length, 1 + dots);
            for (int cell : cells) forgery.add(4L * cell);
            forgery.add(2);
            for (int dot = 0; dot < dots; dot++) forgery.add(3 + 2 * (pools + 1));
        }
        return forgery.add(3).sealed();
    }

    @Test
    void manyPoolsOfHugeCapacityTakeLittleMemory() {
        Object[] pools = states.fromBytes(pools(10_000, 0, 1 << 24, 0, 0, 0), Object[].class);
        assertThat(((Pool<?>) pools[9_999]).capacity()).isEqualTo(1 << 24);
        assertThat(((Pool<?>) pools[9_999]).acquire()).isInstanceOf(PoolTest.Dot.class);
    }

    @Test
    void inconsistentPoolsAreRefused() {
        assertRefused(pools(1, 1, 4, 2, 1, 0, 1, 0), "size, peak and capacity");
        assertRefused(pools(1, 2, 4, 2, 2, 0, 0, 1, 1, 0), "slots are out of order");
        assertRefused(pools(1, 2, 4, 2, 2, 0, 1, 1, 1, 0), "one object twice");
    }
}
