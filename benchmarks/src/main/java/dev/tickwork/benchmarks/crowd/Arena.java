package dev.tickwork.benchmarks.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A walled square with pillars, and circles packed round its middle. Every contestant starts from these places. */
final class Arena {
    static final int TILE = 16;
    static final float RADIUS = 4;
    static final float SPEED = 60;
    static final float STEP_SECONDS = 1 / 60f;

    /** The rigid-body peers are tuned for bodies of about a metre. */
    static final float PIXELS_PER_METRE = 8;

    private static final int PILLAR_PITCH = 10;

    final int tiles;
    final int count;
    final float middle;
    final float[] x;
    final float[] y;

    /** A rectangle of tiles. */
    record Wall(int column, int row, int columns, int rows) {}

    Arena(int count) {
        this.count = count;
        tiles = ((int) (Math.sqrt(count) * 11 / TILE) / (2 * PILLAR_PITCH) + 1) * 2 * PILLAR_PITCH;
        middle = tiles * TILE / 2f;
        x = new float[count];
        y = new float[count];
        SplittableRandom random = new SplittableRandom(3);
        List<float[]> places = new ArrayList<>();
        for (int row = 0; row * 7.4f < tiles * TILE; row++) {
            for (float left = row % 2 * 4.25f; left < tiles * TILE; left += 8.5f) {
                float[] place = {left + random.nextFloat(0.4f), row * 7.4f + random.nextFloat(0.4f)};
                if (depthInWall(place[0], place[1]) == 0) places.add(place);
            }
        }
        places.sort((a, b) ->
                Double.compare(Math.hypot(a[0] - middle, a[1] - middle), Math.hypot(b[0] - middle, b[1] - middle)));
        // A game's enemies come in no order of place, so neighbours are not neighbours in memory.
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i + 1);
            x[i] = x[other];
            y[i] = y[other];
            x[other] = places.get(i)[0];
            y[other] = places.get(i)[1];
        }
    }

    boolean isSolid(int column, int row) {
        return Math.min(column, row) <= 0
                || Math.max(column, row) >= tiles - 1
                || (column % PILLAR_PITCH / 2 == 2 && row % PILLAR_PITCH / 2 == 2);
    }

    List<Wall> walls() {
        List<Wall> walls = new ArrayList<>(List.of(
                new Wall(0, 0, tiles, 1),
                new Wall(0, tiles - 1, tiles, 1),
                new Wall(0, 0, 1, tiles),
                new Wall(tiles - 1, 0, 1, tiles)));
        for (int row = 4; row < tiles; row += PILLAR_PITCH) {
            for (int column = 4; column < tiles; column += PILLAR_PITCH) walls.add(new Wall(column, row, 2, 2));
        }
        return walls;
    }

    /** Returns how far a circle reaches into a wall, in px. */
    double depthInWall(float atX, float atY) {
        double depth = 0;
        for (int row = (int) (atY - RADIUS) / TILE; row * TILE < atY + RADIUS; row++) {
            for (int column = (int) (atX - RADIUS) / TILE; column * TILE < atX + RADIUS; column++) {
                if (!isSolid(column, row)) continue;
                double dx = Math.max(0, Math.abs(atX - (column + 0.5) * TILE) - TILE / 2.0);
                double dy = Math.max(0, Math.abs(atY - (row + 0.5) * TILE) - TILE / 2.0);
                depth = Math.max(depth, RADIUS - Math.hypot(dx, dy));
            }
        }
        return depth;
    }

    /** Returns what turns the way from a place to the middle into the chasing velocity, in the same unit a second. */
    static float chase(float dx, float dy, float speed) {
        return speed / ((float) Math.sqrt(dx * dx + dy * dy) + 1e-3f);
    }

    static float metres(float pixels) {
        return pixels / PIXELS_PER_METRE;
    }
}
