package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LimitsTest {
    static final class Level {
        final List<String> before = new ArrayList<>(List.of("a", "b"));
        Object hoard;
        final int[] rest = new int[9];
    }

    private static void assertNamed(Object hoard, String limit) {
        Level level = new Level();
        level.hoard = hoard;
        assertThatThrownBy(() -> Zoo.states().toBytes(new Box(level)))
                .isInstanceOf(StateException.class)
                .hasMessageStartingWith("value.hoard: the state is too large: it has more than " + limit);
    }

    @Test
    void eachLimitNamesTheFieldThatHoldsTheMost() {
        assertNamed(new ArrayList<>(IntStream.range(0, 250_001).boxed().toList()), "250000 distinct");
        assertNamed(Stream.generate(Object::new).limit(1_000_000).toArray(), "1000000 objects");
        assertNamed(new Object[2_000_001], "2000000 references");
        assertNamed(Stream.generate(LinkedList::new).limit(420_000).toArray(), "67108864 bytes of objects");
    }

    @Test
    @Tag("slow")
    void soDoTheLimitsOnBulk() throws IOException, InterruptedException {
        // The other tests keep to a heap that such states do not fit.
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java, "-Xmx1g", "-cp", System.getProperty("java.class.path"), LimitsTest.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
    }

    public static void main(String[] args) {
        assertThatThrownBy(() -> Zoo.states().fromBytes(new byte[States.MAX_BYTES + 1], Box.class))
                .hasMessageContaining("too large");
        assertNamed(new int[32_000_001], "32000000 primitive values");
        assertNamed("x".repeat(129 << 20), "134217728 bytes");
        int[] noise = new int[27_000_000];
        Arrays.fill(noise, 0x5555_5555);
        assertNamed(noise, "134217728 bytes");
    }

    @Test
    void aMillionUnitsInFlatColumnsAreStoredAndLoaded() {
        int[][] columns = new int[9][1_000_000];
        for (int[] column : columns) Arrays.setAll(column, unit -> unit % 50);
        byte[] bytes = Zoo.states().toBytes(columns);
        assertThat(Arrays.deepEquals(Zoo.states().fromBytes(bytes, int[][].class), columns))
                .isTrue();
    }
}
