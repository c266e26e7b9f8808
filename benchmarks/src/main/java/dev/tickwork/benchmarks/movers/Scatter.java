package dev.tickwork.benchmarks.movers;

import java.util.SplittableRandom;

/** Boxes in a maze, about two to a room. Contestants start from these arrays and read positions back into them. */
final class Scatter {
    static final int SIDE = 12;
    static final float STEP_SECONDS = 1 / 60f;

    /** The rigid-body peers are tuned for metres. */
    static final float PIXELS_PER_METRE = 32;

    private static final int QUARTER_ROOM = (Maze.PITCH - 1) * Maze.TILE / 2;

    final Maze maze;
    final int count;

    /** Whether most boxes stand still, in which case the peers may put them to sleep. */
    final boolean resting;

    /** The top-left corners, in px. */
    final float[] x;

    final float[] y;

    /** The starting velocities, in px/s. */
    final float[] velocityX;

    final float[] velocityY;

    Scatter(int count, boolean resting) {
        this.count = count;
        this.resting = resting;
        maze = new Maze((int) Math.ceil(32 * Math.sqrt(count / 2000.0)));
        x = new float[count];
        y = new float[count];
        velocityX = new float[count];
        velocityY = new float[count];
        SplittableRandom random = new SplittableRandom(2);
        // Each box starts in a quarter of a room of its own, so that none overlap.
        int[] quarters = random.ints(0, maze.rooms * maze.rooms * 4)
                .distinct()
                .limit(count)
                .toArray();
        for (int i = 0; i < count; i++) {
            int room = quarters[i] / 4;
            x[i] = place(room % maze.rooms, quarters[i] & 1, random);
            y[i] = place(room / maze.rooms, quarters[i] >> 1 & 1, random);
            if (resting && i % 20 != 0) continue;
            velocityX[i] = random.nextFloat(60, 180) * (random.nextBoolean() ? 1 : -1);
            velocityY[i] = random.nextFloat(60, 180) * (random.nextBoolean() ? 1 : -1);
        }
    }

    private static float place(int room, int half, SplittableRandom random) {
        return (room * Maze.PITCH + 1) * Maze.TILE + half * QUARTER_ROOM + random.nextFloat(1, QUARTER_ROOM - SIDE - 1);
    }

    /** Returns the middle, in metres, of a span that is given in px. */
    static float centre(float start, float length) {
        return (start + length / 2) / PIXELS_PER_METRE;
    }

    /** Returns half of a length in px, in metres. */
    static float half(float length) {
        return length / 2 / PIXELS_PER_METRE;
    }

    /** Records a box's position from its centre in metres. */
    void readBack(int box, float centreX, float centreY) {
        x[box] = centreX * PIXELS_PER_METRE - SIDE / 2f;
        y[box] = centreY * PIXELS_PER_METRE - SIDE / 2f;
    }
}
