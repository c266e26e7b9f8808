package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        assertNamed(new int[8_000_001], "8000000 primitive values");
        assertNamed(new Object[2_000_001], "2000000 references");
        assertNamed(Stream.generate(LinkedList::new).limit(420_000).toArray(), "67108864 bytes of objects");
        assertNamed("x".repeat(17 << 20), "16777216 bytes");
        int[] noise = new int[3_500_000];
        Arrays.fill(noise, 0x5555_5555);
        assertNamed(noise, "16777216 bytes");
    }
}
