package dev.tickwork.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RngTest {
    private final Rng rng = new Rng(1);

    @Test
    void givesThePublishedSplitMix64Sequence() {
        Rng reference = new Rng(1234567);
        assertThat(IntStream.range(0, 3).mapToObj(i -> Long.toUnsignedString(reference.nextLong())))
                .containsExactly("6457827717110365317", "3203168211198807973", "9817491932198370423");
    }

    // Stored replays depend on these: a change here breaks them.
    @Test
    void everyKindOfDrawKeepsItsValues() {
        List<Integer> deck = new ArrayList<>(List.of(1, 2, 3, 4, 5));
        rng.shuffle(deck);
        List<Object> drawn = List.of(
                deck,
                rng.nextInt(1000),
                rng.nextInt(-50, 50),
                rng.nextFloat(),
                rng.nextFloat(10, 20),
                rng.nextBoolean(),
                rng.chance(0.5f),
                rng.pick(List.of("a", "b", "c")));
        assertThat(drawn).hasToString("[[2, 1, 4, 5, 3], 444, 26, 0.87734866, 15.230672, false, false, b]");
    }

    @Test
    void arraysAndListsGetTheSameDraws() {
        String[] array = {"a", "b", "c", "d", "e", "f"};
        List<String> list = new ArrayList<>(Arrays.asList(array));
        Rng twin = new Rng(1);
        rng.shuffle(array);
        twin.shuffle(list);
        assertThat(list).containsExactly(array);
        assertThat(rng.pick(array)).isEqualTo(twin.pick(list));
    }

    @Test
    void hugeRangeIsNotBiased() {
        // Without rejection, a span of three quarters of 2^32 would give every third value half of all draws.
        long thirds = IntStream.range(0, 30_000)
                .filter(i -> ((long) rng.nextInt(Integer.MIN_VALUE, 1 << 30) - Integer.MIN_VALUE) % 3 == 0)
                .count();
        assertThat(thirds).isBetween(9_600L, 10_400L);
    }

    @Test
    void everyOrderOfAShuffleIsEquallyLikely() {
        Map<String, Integer> counts = new TreeMap<>();
        for (int i = 0; i < 12_000; i++) {
            String[] cards = {"a", "b", "c"};
            rng.shuffle(cards);
            counts.merge(String.join("", cards), 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(6).allMatch(count -> count > 1850 && count < 2150);
    }

    @Test
    void drawsStayInsideTheirRanges() {
        assertThat(IntStream.range(0, 500).map(i -> rng.nextInt(-2, 2)).distinct())
                .containsOnly(-2, -1, 0, 1);
        for (int i = 0; i < 500; i++) {
            assertThat(rng.nextFloat(1, Math.nextUp(1f))).isEqualTo(1);
            assertThat(rng.nextFloat(3, 3)).isEqualTo(3);
            assertThat(rng.nextFloat(-Float.MAX_VALUE, Float.MAX_VALUE)).isFinite();
            assertThat(rng.chance(0)).isFalse();
            assertThat(rng.chance(1)).isTrue();
        }
    }

    @Test
    void emptyRangesAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> rng.nextInt(0)).withMessageContaining("bound 0");
        assertThatIllegalArgumentException().isThrownBy(() -> rng.nextInt(5, 4));
        assertThatIllegalArgumentException().isThrownBy(() -> rng.nextFloat(2, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> rng.nextFloat(0, Float.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rng.pick(List.of()))
                .withMessageContaining("nothing to pick");
    }
}
