package dev.tickwork.gl.internal.window;

import dev.tickwork.core.spi.Pixels;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A width and a height in pixels. */
public record Size(int width, int height) {
    public static final String LIMITS = "1 to " + Pixels.MAX_SIDE + " pixels a side, " + Pixels.MAX_AREA + " in all";

    public static Size parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,9}) *[xX×] *(\\d{1,9})").matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected a width and a height, such as 1280x720");
        }
        Size size = new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        if (!isAllowed(size.width, size.height)) {
            throw new IllegalArgumentException("expected " + LIMITS);
        }
        return size;
    }

    public static boolean isAllowed(int width, int height) {
        return Math.min(width, height) >= 1
                && Math.max(width, height) <= Pixels.MAX_SIDE
                && (long) width * height <= Pixels.MAX_AREA;
    }

    /** Returns the largest whole multiple that fits most of a monitor, or a smaller size if even one does not fit. */
    public Size openingOn(int monitorWidth, int monitorHeight) {
        double fit = Math.min((double) monitorWidth / width, (double) monitorHeight / height);
        double scale = fit >= 1 ? Math.max(1, Math.floor(fit * 0.82)) : fit * 0.82;
        return new Size(Math.max(1, (int) (width * scale)), Math.max(1, (int) (height * scale)));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
