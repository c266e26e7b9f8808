package dev.tickwork.benchmarks.broadphase;

import dev.tickwork.benchmarks.Contest;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Boxes that drift at up to 2 px a step on each axis, each bouncing inside the square of its island. */
final class Boxes {
    /** The rigid-body peers are tuned for metres. A power of two, so that converting rounds nothing. */
    static final float METRES_PER_PIXEL = 1 / 32f;

    private static final int WIDE_WORLD = 1_000_000;

    final int count;

    /** The boxes below this index move, and the others rest. */
    final int moving;

    final float[] x;
    final float[] y;
    final float[] width;
    final float[] height;
    final float[] stepX;
    final float[] stepY;

    private final float side;
    private final float[] islandX;
    private final float[] islandY;

    /** {@code spacing} is the side in px of the area that each box has on average; {@code islands} a power of two. */
    private Boxes(int count, int moving, int spacing, int islands, ToDoubleFunction<SplittableRandom> size) {
        this.count = count;
        this.moving = moving;
        SplittableRandom random = new SplittableRandom(1);
        side = spacing * (float) Math.sqrt((double) count / islands);
        islandX = new float[islands];
        islandY = new float[islands];
        for (int i = 1; i < islands; i++) {
            islandX[i] = (WIDE_WORLD - side) * i / (islands - 1);
            islandY[i] = random.nextFloat(WIDE_WORLD - side);
        }
        x = new float[count];
        y = new float[count];
        width = new float[count];
        height = new float[count];
        stepX = new float[count];
        stepY = new float[count];
        for (int i = 0; i < count; i++) {
            x[i] = islandX[i % islands] + random.nextFloat(side);
            y[i] = islandY[i % islands] + random.nextFloat(side);
            width[i] = (float) size.applyAsDouble(random);
            height[i] = (float) size.applyAsDouble(random);
            stepX[i] = random.nextFloat(-2, 2);
            stepY[i] = random.nextFloat(-2, 2);
        }
    }

    static Optional<Boxes> of(int count, String scene) {
        ToDoubleFunction<SplittableRandom> small = random -> random.nextDouble(8, 32);
        return Optional.ofNullable(
                switch (scene) {
                    case Contest.USUAL -> new Boxes(count, count, 40, 1, small);
                    case "clump" -> new Boxes(count, count, 2, 1, small);
                    case "sizes" -> new Boxes(count, count, 400, 1, random -> Math.pow(5000, random.nextDouble()));
                    case "wide" -> new Boxes(count, count, 40, 16, small);
                    case "resting" -> new Boxes(count, count / 20, 40, 1, small);
                    default -> null;
                });
    }

    /** Returns what a pair adds to the checksum, whichever way round it is given. */
    static long mark(int a, int b) {
        return (a + 1L) * (b + 1L);
    }

    void move() {
        int mask = islandX.length - 1;
        for (int i = 0; i < moving; i++) {
            float across = x[i] + stepX[i] - islandX[i & mask];
            float down = y[i] + stepY[i] - islandY[i & mask];
            if (across < 0 || across > side) stepX[i] = -stepX[i];
            if (down < 0 || down > side) stepY[i] = -stepY[i];
            x[i] += stepX[i];
            y[i] += stepY[i];
        }
    }

    /** Returns a bound on the coordinates of every box's top-left corner. */
    float extent() {
        return (islandX.length == 1 ? side : WIDE_WORLD) + 4;
    }

    float right(int box) {
        return x[box] + width[box];
    }

    float bottom(int box) {
        return y[box] + height[box];
    }

    boolean overlap(int a, int b) {
        return x[a] < right(b) && x[b] < right(a) && y[a] < bottom(b) && y[b] < bottom(a);
    }
}
