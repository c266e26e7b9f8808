package dev.tickwork.memory.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdentityIndexTest {
    @Test
    void findsExactlyTheIndexedObjectsAsItGrowsAndShrinksPastWhatACharHolds() {
        Object[] objects = new Object[70_000];
        Arrays.setAll(objects, i -> new Object());
        Random random = new Random(1);
        IdentityIndex index = new IdentityIndex(0);
        for (int total : new int[] {0, 900, 5, 16_384, 32_768, 40, 32_769, 65_535, 65_536, 70_000, 7, 33_000}) {
            if (total < index.count()) index.clear(random.nextInt(total + 1));
            while (index.count() < total) index.extend(objects, random.nextInt(index.count(), total) + 1);
            assertThat(IntStream.range(0, objects.length)
                            .filter(i -> index.find(objects, objects[i]) != (i < total ? i : -1))
                            .findFirst())
                    .as("a wrong place among %d", total)
                    .isEmpty();
        }
    }
}
