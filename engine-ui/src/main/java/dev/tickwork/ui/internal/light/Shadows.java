package dev.tickwork.ui.internal.light;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;

/** Blacks out, in one lamp's own square image, all that it cannot reach. Places here are measured from the lamp. */
final class Shadows {
    /** Shapes have soft edges, so each seam between two triangles is covered by a line this wide. */
    private static final float SEAM = 1.5f;

    private static final int BEAM_WEDGES = 4;

    private float half;
    private float depth;

    void draw(Canvas canvas, Lamp lamp, Occluders occluders, float wallDepth, int side) {
        half = side / 2f;
        float scale = half / lamp.radius;
        depth = wallDepth * scale;
        for (int i = 0; i < occluders.count; i++) {
            float x = (occluders.numbers[4 * i] - lamp.x) * scale;
            float y = (occluders.numbers[4 * i + 1] - lamp.y) * scale;
            float otherX = (occluders.numbers[4 * i + 2] - lamp.x) * scale;
            float otherY = (occluders.numbers[4 * i + 3] - lamp.y) * scale;
            switch (occluders.kinds[i]) {
                case EDGE -> behindEdge(canvas, x, y, otherX, otherY);
                case BOX -> behindBox(canvas, x, y, otherX, otherY);
                case CIRCLE -> behindCircle(canvas, x, y, occluders.numbers[4 * i + 2] * scale);
            }
        }
        if (lamp.width < Lamp.FULL_TURN) outsideBeam(canvas, lamp.angle + lamp.width / 2, Lamp.FULL_TURN - lamp.width);
    }

    private void behindBox(Canvas canvas, float left, float top, float right, float bottom) {
        if (left > 0) behindEdge(canvas, left, top, left, bottom);
        if (right < 0) behindEdge(canvas, right, top, right, bottom);
        if (top > 0) behindEdge(canvas, left, top, right, top);
        if (bottom < 0) behindEdge(canvas, left, bottom, right, bottom);
    }

    /** The shadow starts at the line between the two points that light grazes. */
    private void behindCircle(Canvas canvas, float x, float y, float radius) {
        float squared = x * x + y * y;
        if (squared <= radius * radius) return;
        float along = 1 - radius * radius / squared;
        float across = radius * (float) Math.sqrt(squared - radius * radius) / squared;
        behindEdge(
                canvas, x * along - y * across, y * along + x * across, x * along + y * across, y * along - x * across);
    }

    private void behindEdge(Canvas canvas, float x, float y, float otherX, float otherY) {
        if (Math.min(x, otherX) > half || Math.max(x, otherX) < -half) return;
        if (Math.min(y, otherY) > half || Math.max(y, otherY) < -half) return;
        if (Math.abs(x * otherY - y * otherX) < 1e-3f) return;
        float distance = length(x, y);
        float otherDistance = length(otherX, otherY);
        // A third far corner keeps the shadow's end beyond the light, however near to the lamp the edge is.
        float middleX = x / distance + otherX / otherDistance;
        float middleY = y / distance + otherY / otherDistance;
        float far = 2 * Math.max(half, Math.max(distance, otherDistance) + depth);
        float toFar = far / length(middleX, middleY);
        middleX *= toFar;
        middleY *= toFar;
        float near = 1 + depth / distance;
        float otherNear = 1 + depth / otherDistance;
        wedge(canvas, x * near, y * near, x * far / distance, y * far / distance, middleX, middleY);
        wedge(
                canvas,
                otherX * otherNear,
                otherY * otherNear,
                otherX * far / otherDistance,
                otherY * far / otherDistance,
                middleX,
                middleY);
        triangle(canvas, x * near, y * near, otherX * otherNear, otherY * otherNear, middleX, middleY);
    }

    private void outsideBeam(Canvas canvas, float from, float span) {
        for (int i = 0; i < BEAM_WEDGES; i++) {
            double start = from + span * i / BEAM_WEDGES;
            double end = from + span * (i + 1) / BEAM_WEDGES;
            float far = 2 * half;
            wedge(
                    canvas,
                    0,
                    0,
                    far * (float) Math.cos(start),
                    far * (float) Math.sin(start),
                    far * (float) Math.cos(end),
                    far * (float) Math.sin(end));
        }
    }

    /** Draws a triangle, and covers the two sides that meet at its first corner. */
    private void wedge(Canvas canvas, float x, float y, float secondX, float secondY, float thirdX, float thirdY) {
        triangle(canvas, x, y, secondX, secondY, thirdX, thirdY);
        canvas.line(half + x, half + y, half + secondX, half + secondY, SEAM).color(Colors.BLACK);
        canvas.line(half + x, half + y, half + thirdX, half + thirdY, SEAM).color(Colors.BLACK);
    }

    private void triangle(Canvas canvas, float x, float y, float secondX, float secondY, float thirdX, float thirdY) {
        canvas.triangle(half + x, half + y, half + secondX, half + secondY, half + thirdX, half + thirdY)
                .color(Colors.BLACK);
    }

    private static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }
}
