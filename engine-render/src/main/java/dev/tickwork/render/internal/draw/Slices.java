package dev.tickwork.render.internal.draw;

/** The three parts of a nine-slice along one axis, as their four edges. */
final class Slices {
    final int[] texels = new int[4];
    final float[] pixels = new float[4];
    int before;
    int after;

    void cut(int texelCount, float length) {
        int first = Math.min(before, texelCount);
        int last = Math.min(after, texelCount - first);
        // Borders shrink together when there is no room for both.
        float fit = Math.copySign(Math.min(1, Math.abs(length) / Math.max(1, first + last)), length);
        texels[1] = first;
        texels[2] = texelCount - last;
        texels[3] = texelCount;
        pixels[1] = first * fit;
        pixels[2] = length - last * fit;
        pixels[3] = length;
    }

    float start(int part, boolean flipped) {
        return flipped ? pixels[3] - pixels[part + 1] : pixels[part];
    }

    float length(int part) {
        return pixels[part + 1] - pixels[part];
    }

    int texelCount(int part) {
        return texels[part + 1] - texels[part];
    }
}
