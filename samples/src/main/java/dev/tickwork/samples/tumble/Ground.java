package dev.tickwork.samples.tumble;

import dev.tickwork.math.Maths;
import dev.tickwork.rigid.Shape;

/** The lie of the land: a line of x, y pairs from left to right. */
final class Ground {
    private final float[] points;

    Ground(float... points) {
        this.points = points;
    }

    Shape shape() {
        return Shape.chain(points);
    }

    float yAt(float x) {
        int i = 0;
        while (i < points.length - 4 && points[i + 2] < x) i += 2;
        return Maths.lerp(points[i + 1], points[i + 3], (x - points[i]) / (points[i + 2] - points[i]));
    }
}
