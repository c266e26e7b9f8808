package dev.tickwork.render.internal.software;

import dev.tickwork.core.Drawing;
import java.util.Arrays;

/** Premultiplied 0xAARRGGBB pixels, in rows from the top. */
public final class Bitmap {
    public final int width;
    public final int height;
    public final int[] argb;

    public Bitmap(int width, int height) {
        this.width = width;
        this.height = height;
        argb = new int[width * height];
    }

    public void upload(int left, int top, int wide, int high, byte[] rgba) {
        for (int i = 0; i < wide * high; i++) {
            int alpha = rgba[i * 4 + 3] & 0xFF;
            int pixel = alpha;
            for (int channel = 0; channel < 3; channel++) {
                pixel = pixel << 8 | ((rgba[i * 4 + channel] & 0xFF) * alpha + 127) / 255;
            }
            argb[(top + i / wide) * width + left + i % wide] = pixel;
        }
    }

    /** Fills as much of a rectangle as lies inside. */
    public void fill(int left, int top, int wide, int high, int color) {
        for (int y = Math.max(0, top); y < Math.min(height, top + high); y++) {
            Arrays.fill(argb, y * width + Math.max(0, left), y * width + Math.min(width, left + wide), color);
        }
    }

    /** Writes the blue, green, red and alpha at a point, from 0 to 1, blending the four nearest pixels. */
    void sample(double x, double y, double[] color) {
        int left = (int) (x - 0.5);
        int top = (int) (y - 0.5);
        double across = x - 0.5 - left;
        double down = y - 0.5 - top;
        Arrays.fill(color, 0);
        add(left, top, (1 - across) * (1 - down), color);
        add(left + 1, top, across * (1 - down), color);
        add(left, top + 1, (1 - across) * down, color);
        add(left + 1, top + 1, across * down, color);
    }

    private void add(int x, int y, double weight, double[] color) {
        if (weight > 0) {
            int pixel = argb[Math.min(y, height - 1) * width + Math.min(x, width - 1)];
            for (int channel = 0; channel < 4; channel++) {
                color[channel] += weight * level(pixel, channel);
            }
        }
    }

    /** Blends in a premultiplied blue, green, red and alpha. */
    void blend(int x, int y, double[] color, Drawing.BlendMode mode) {
        int old = argb[y * width + x];
        int blended = 0;
        for (int channel = 0; channel < 4; channel++) {
            double under = level(old, channel);
            double over = color[channel];
            double result = switch (mode) {
                case MULTIPLY -> channel == 3 ? under : under * (over + 1 - color[3]);
                case SCREEN -> over + under * (1 - over);
                default -> over + under * (1 - color[3]);
            };
            blended |= Math.min(255, (int) (result * 255 + 0.5)) << (8 * channel);
        }
        argb[y * width + x] = blended;
    }

    /** Returns the blue, green, red or alpha of a pixel, from 0 to 1. */
    static double level(int argb, int channel) {
        return (argb >>> (8 * channel) & 0xFF) / 255.0;
    }
}
