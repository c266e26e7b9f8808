package dev.tickwork.benchmarks.rigid;

import java.util.ArrayList;
import java.util.List;

/**
 * A scene that every contestant builds alike, in units of one box's side with y growing downward.
 *
 * @param walls the parts of one body at the origin, which turns at {@code spin} radians a second
 * @param loose a dynamic body each
 */
record Layout(List<Part> walls, float spin, List<Part> loose) {
    static final float STEP_SECONDS = 1 / 60f;
    static final float GRAVITY = 10;
    static final float FRICTION = 0.6f;
    static final float RADIUS = 0.5f;

    /** A clockwise polygon around (x, y), or a circle of {@link #RADIUS} if it has no corners. */
    @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
    record Part(float x, float y, float[] corners) {}

    private static float[] box(float width, float height) {
        float x = width / 2;
        float y = height / 2;
        return new float[] {-x, -y, x, -y, x, y, -x, y};
    }

    /** Stacks about this many boxes. 820 have 40 at the base. */
    static Layout pyramid(int boxes) {
        int base = (int) Math.sqrt(2.0 * boxes);
        List<Part> loose = new ArrayList<>();
        for (int row = 0; row < base; row++) {
            for (int i = 0; i < base - row; i++) loose.add(new Part(i - (base - row - 1) / 2f, -0.5f - row, box(1, 1)));
        }
        return new Layout(List.of(new Part(0, 1, box(4 * base, 2))), 0, loose);
    }

    /** Half fills a square drum with boxes, circles, planks and triangles. */
    static Layout tumbler(int bodies) {
        float half = drumSize(bodies);
        float[] level = box(2 * half + 4, 2);
        float[] upright = box(2, 2 * half + 4);
        float[][] shapes = {box(1, 1), {}, box(1, 0.5f), {0, -0.5f, 0.5f, 0.4f, -0.5f, 0.4f}};
        int columns = (int) (2 * half / 1.1f);
        List<Part> loose = new ArrayList<>();
        for (int i = 0; i < bodies; i++) {
            int row = i / columns;
            loose.add(new Part(
                    -half + 0.55f + 1.1f * (i % columns), half - 0.55f - 1.1f * row, shapes[(i % columns + row) % 4]));
        }
        List<Part> walls = List.of(
                new Part(0, half + 1, level),
                new Part(0, -half - 1, level),
                new Part(half + 1, 0, upright),
                new Part(-half - 1, 0, upright));
        // At any size its walls pull inward at a fifth of gravity, so the bodies pack and slide, and are not flung.
        return new Layout(walls, (float) Math.sqrt(GRAVITY / 5 / half), loose);
    }

    /** Returns half the inner width of the drum for this many bodies. */
    static float drumSize(int bodies) {
        return 0.8f * (float) Math.sqrt(bodies);
    }
}
