package dev.tickwork.web.internal.display;

import dev.tickwork.core.spi.Pixels;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The canvas's width and height, in the screen's own pixels. */
record Size(int width, int height) {
    /** As large as the page. */
    static final Size PAGE = new Size(0, 0);

    static Size parse(String text) {
        Matcher parts = Pattern.compile("([0-9]{1,9}) *[xX×] *([0-9]{1,9})").matcher(text.strip());
        if (!parts.matches()) throw new IllegalArgumentException("expected a width and a height, such as 1280x720");
        int width = Integer.parseInt(parts.group(1));
        int height = Integer.parseInt(parts.group(2));
        if (Math.min(width, height) < 1
                || Math.max(width, height) > Pixels.MAX_SIDE
                || (long) width * height > Pixels.MAX_AREA) {
            throw new IllegalArgumentException(
                    "expected 1 to " + Pixels.MAX_SIDE + " pixels a side, " + Pixels.MAX_AREA + " in all");
        }
        return new Size(width, height);
    }
}
