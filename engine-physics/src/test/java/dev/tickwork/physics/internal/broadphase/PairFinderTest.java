package dev.tickwork.physics.internal.broadphase;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairFinderTest {
    private record Box(int id, float left, float top, float right, float bottom) {
        boolean overlaps(Box other) {
            return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
        }
    }

    @Test
    void pairsComeInTheOrderOfAPlainSweepAndStopWhereItsCapDoes() {
        PairFinder finder = new PairFinder();
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            List<Box> boxes = scatter(random);
            int capacity = boxes.get(boxes.size() - 1).id + 1;
            float[] bounds = new float[4 * capacity];
            for (Box box : boxes) {
                System.arraycopy(new float[] {box.left, box.top, box.right, box.bottom}, 0, bounds, 4 * box.id, 4);
            }
            int[] ids = Arrays.copyOf(boxes.stream().mapToInt(Box::id).toArray(), capacity);
            int cap = random.nextInt(4) == 0 ? Integer.MAX_VALUE : random.nextInt(1, 21);
            List<List<Integer>> found = IntStream.range(0, finder.find(bounds, ids, boxes.size(), cap))
                    .mapToObj(i -> List.of(PairFinder.first(finder.pair(i)), PairFinder.second(finder.pair(i))))
                    .toList();
            assertEquals(plainSweep(boxes, cap), found, "seed " + seed);
        }
    }

    /** Sizes on a coarse lattice give shared edges, ties and empty boxes. A few large ones wrap round the strips. */
    private static List<Box> scatter(Random random) {
        List<Box> boxes = new ArrayList<>();
        int count = random.nextInt(2, random.nextBoolean() ? 9 : 150);
        int spread = 1 << random.nextInt(10);
        float offset = random.nextInt(4) == 0 ? 1_999_000 : 0;
        for (int id = 0; boxes.size() < count; id += random.nextInt(1, 3)) {
            float left = offset + random.nextInt(-spread, spread) * 0.5f;
            float top = random.nextInt(-spread, spread) * 0.5f - offset;
            int largest = random.nextInt(12) == 0 ? 400 : 12;
            boxes.add(new Box(id, left, top, left + random.nextInt(largest), top + random.nextInt(largest)));
        }
        return boxes;
    }

    private static List<List<Integer>> plainSweep(List<Box> boxes, int cap) {
        double heights = boxes.stream().mapToDouble(box -> box.bottom - box.top).sum();
        float perPixel = 1 / Math.max(1, 2 * (float) (heights / boxes.size()));
        int strips = Integer.highestOneBit(boxes.size());
        List<List<Integer>> pairs = new ArrayList<>();
        for (int number = 0; number < strips; number++) {
            int strip = number;
            List<Box> inStrip = boxes.stream()
                    .filter(box -> IntStream.rangeClosed((int) (box.top * perPixel), (int) (box.bottom * perPixel))
                            .anyMatch(touched -> Math.floorMod(touched, strips) == strip))
                    .sorted(Comparator.comparingDouble(Box::left))
                    .toList();
            for (int i = 0; i < inStrip.size(); i++) {
                Box box = inStrip.get(i);
                long compared = cap * (1 + (long) ((box.right - box.left) * perPixel));
                for (Box other : inStrip.subList(i + 1, (int) Math.min(inStrip.size(), i + 1 + compared))) {
                    int owner = Math.floorMod((int) (Math.max(box.top, other.top) * perPixel), strips);
                    if (box.overlaps(other) && owner == strip) pairs.add(List.of(box.id, other.id));
                }
            }
        }
        return pairs;
    }
}
