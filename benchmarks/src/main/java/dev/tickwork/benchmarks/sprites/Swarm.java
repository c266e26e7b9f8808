package dev.tickwork.benchmarks.sprites;

import java.util.SplittableRandom;

/** The sprites of a frame: each has its own place, angle, tint and one of eight textures, in random order. */
final class Swarm {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final int TEXTURES = 8;

    /** The width and height of every texture, in px. */
    static final int SIDE = 16;

    final int count;

    /** The top-left corners before turning, which is about the centre. */
    final float[] x;

    final float[] y;
    final float[] radians;

    /** As 0xRRGGBB. */
    final int[] tint;

    final int[] texture;

    /** Added to every angle, so that no frame repeats the last. */
    float turn;

    Swarm(int count) {
        this.count = count;
        x = new float[count];
        y = new float[count];
        radians = new float[count];
        tint = new int[count];
        texture = new int[count];
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < count; i++) {
            x[i] = random.nextFloat(WIDTH - SIDE);
            y[i] = random.nextFloat(HEIGHT - SIDE);
            radians[i] = random.nextFloat(2 * (float) Math.PI);
            tint[i] = random.nextInt(1 << 24) | 0x404040;
            texture[i] = random.nextInt(TEXTURES);
        }
    }

    static String textureName(int texture) {
        return "sprites/" + texture + ".png";
    }

    void advance() {
        turn = turn > 6 ? 0 : turn + 1 / 64f;
    }
}
