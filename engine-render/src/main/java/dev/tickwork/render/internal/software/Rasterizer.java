package dev.tickwork.render.internal.software;

import dev.tickwork.render.DrawCall;
import dev.tickwork.render.Viewport;
import dev.tickwork.render.internal.draw.Quad;
import java.util.Arrays;

/** Does in Java what quad.vert and quad.frag do, which say why. */
public final class Rasterizer {
    private static final double FARTHEST = 1e15;

    /** Settles which of two quads gets a pixel whose centre lies on their common edge. */
    private static final double CENTRE = 0.5001;

    private final double[] color = new double[4];

    // The quad's first corner and the two beside it, in the target's pixels.
    private final double[] xs = new double[3];
    private final double[] ys = new double[3];

    private int[] words = {};
    private int at;
    private int flags;
    private int kind;
    private double scale;
    private double pixelsWide;
    private double pixelsHigh;

    public void draw(DrawCall call, Bitmap texture, Viewport viewport, Bitmap target) {
        words = call.words();
        for (int quad = 0; quad < call.count(); quad++) {
            at = call.start() + quad * DrawCall.QUAD_WORDS;
            flags = words[at + 11];
            kind = flags & 3;
            if (isSane()) {
                place(call.spaces(), viewport);
                fill(call, texture, viewport.isPixelMode(), target);
            }
        }
    }

    private float number(int word) {
        return Float.intBitsToFloat(words[at + word]);
    }

    /** Returns the x (0) or the y (1) of a pair of texel numbers. */
    private int texels(int word, int axis) {
        return words[at + word] >>> (16 * axis) & 0xFFFF;
    }

    private boolean isSane() {
        for (int word = 0; word <= 6; word++) {
            if (!(Math.abs(number(word)) < FARTHEST)) {
                return false;
            }
        }
        return true;
    }

    private void place(float[] spaces, Viewport viewport) {
        int space = (flags >> 2 & 3) * 3;
        scale = spaces[space + 2];
        pixelsWide = Math.abs(number(4)) * scale;
        pixelsHigh = Math.abs(number(5)) * scale;
        double turns = number(6) % 1.0;
        boolean aligned = Math.abs(turns * 4 - Math.round(turns * 4)) < 1e-5;
        double cos = Math.cos(turns * 2 * Math.PI);
        double sin = Math.sin(turns * 2 * Math.PI);
        cos = aligned ? (double) Math.round(cos) : cos;
        sin = aligned ? (double) Math.round(sin) : sin;
        boolean whole = (flags & Quad.SLICE) != 0 || (isWhole(density(0)) && isWhole(density(1)));
        boolean snaps = aligned && kind == Quad.SPRITE && whole;
        for (int corner = 0; corner < 3; corner++) {
            double across = (double) number(2) + (corner == 1 ? number(4) : 0);
            double down = (double) number(3) + (corner == 2 ? number(5) : 0);
            double x = (number(0) + across * cos - down * sin - spaces[space]) * scale;
            double y = (number(1) + across * sin + down * cos - spaces[space + 1]) * scale;
            xs[corner] = (snaps ? Math.floor(x + 0.503) : x) + viewport.left();
            ys[corner] = (snaps ? Math.floor(y + 0.503) : y) + viewport.top();
        }
    }

    /** Returns the device pixels to a texel. */
    private double density(int axis) {
        return (axis == 0 ? pixelsWide : pixelsHigh) / Math.max(1, texels(9, axis));
    }

    private static boolean isWhole(double density) {
        return Math.abs(density - Math.max(1, Math.round(density))) < 1e-4;
    }

    private void fill(DrawCall call, Bitmap texture, boolean nearest, Bitmap target) {
        double acrossX = xs[1] - xs[0];
        double acrossY = ys[1] - ys[0];
        double downX = xs[2] - xs[0];
        double downY = ys[2] - ys[0];
        double area = acrossX * downY - acrossY * downX;
        int[] clip = call.clip();
        boolean soft = kind >= Quad.BOX;
        int margin = soft ? 2 : 0;
        double left = Math.max(clip[0], xs[0] + Math.min(0, acrossX) + Math.min(0, downX) - margin);
        double top = Math.max(clip[1], ys[0] + Math.min(0, acrossY) + Math.min(0, downY) - margin);
        double right = Math.min(clip[2], xs[0] + Math.max(0, acrossX) + Math.max(0, downX) + margin);
        double bottom = Math.min(clip[3], ys[0] + Math.max(0, acrossY) + Math.max(0, downY) + margin);
        double marginU = soft ? 1 / pixelsWide : 0;
        double marginV = soft ? 1 / pixelsHigh : 0;
        for (int y = (int) top; y < bottom && area != 0; y++) {
            for (int x = (int) left; x < right; x++) {
                double u = ((x + CENTRE - xs[0]) * downY - (y + CENTRE - ys[0]) * downX) / area;
                double v = ((y + CENTRE - ys[0]) * acrossX - (x + CENTRE - xs[0]) * acrossY) / area;
                if (u >= -marginU && u < 1 + marginU && v >= -marginV && v < 1 + marginV) {
                    if (kind == Quad.SPRITE) {
                        texture.sample(texel(0, u, nearest), texel(1, v, nearest), color);
                    } else {
                        Arrays.fill(color, soft ? coverage(u * pixelsWide, v * pixelsHigh) : 1);
                    }
                    tint();
                    target.blend(x, y, color, call.blend());
                }
            }
        }
    }

    /** Returns where to sample for a share of the way across (0) or down (1) the quad. */
    private double texel(int axis, double share, boolean nearest) {
        boolean flipped = (flags & (axis == 0 ? Quad.FLIP_X : Quad.FLIP_Y)) != 0;
        double place = (flipped ? 1 - share : share) * texels(9, axis);
        double seam = Math.floor(place + 0.5);
        double sharp = nearest
                ? Math.floor(place) + 0.5
                : seam + clamp((place - seam) * Math.max(1, density(axis)), -0.5, 0.5);
        return texels(8, axis) + clamp(sharp, 0.5, texels(9, axis) - 0.5);
    }

    /** Returns how much a soft shape covers of the pixel at a point, which is in pixels from the quad's first corner. */
    private double coverage(double x, double y) {
        double outside;
        double perPixel = 1;
        if (kind == Quad.TRIANGLE) {
            double apex = number(8) * pixelsWide;
            double rest = pixelsWide - apex;
            double first = (y * apex - x * pixelsHigh) / length(apex, pixelsHigh);
            double second = ((x - pixelsWide) * pixelsHigh + y * rest) / length(rest, pixelsHigh);
            outside = Math.max(-y, Math.max(first, second));
        } else {
            double squash = 1 / number(10);
            double radius = number(8) * scale;
            double beyondX = Math.abs(x - pixelsWide / 2) - pixelsWide / 2 + radius;
            double beyondY = (Math.abs(y - pixelsHigh / 2) - pixelsHigh / 2) * squash + radius;
            double reach = length(Math.max(beyondX, 0), Math.max(beyondY, 0));
            perPixel = reach > 0
                    ? length(Math.max(beyondX, 0), Math.max(beyondY, 0) * squash) / reach
                    : beyondX > beyondY ? 1 : squash;
            outside = reach + Math.min(Math.max(beyondX, beyondY), 0) - radius;
        }
        double hole = clamp(0.5 - (outside + number(9) * scale) / perPixel, 0, 1);
        return Math.min(clamp(0.5 - outside / perPixel, 0, 1) - hole, Math.min(pixelsWide, pixelsHigh));
    }

    private void tint() {
        int tint = words[at + 7];
        double flash = (flags >> Quad.FLASH_SHIFT & 0xFF) / 255.0;
        double opacity = Bitmap.level(tint, 3);
        double alpha = color[3] * opacity;
        for (int channel = 0; channel < 3; channel++) {
            color[channel] = color[channel] * Bitmap.level(tint, channel) * opacity * (1 - flash) + alpha * flash;
        }
        color[3] = (flags & Quad.ADDS) != 0 ? 0 : alpha;
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
