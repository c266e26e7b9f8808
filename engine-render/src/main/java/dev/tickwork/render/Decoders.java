package dev.tickwork.render;

import dev.tickwork.core.Font;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.render.internal.files.ImageCheck;
import dev.tickwork.render.internal.files.PngDecoder;
import org.jspecify.annotations.Nullable;

/**
 * How a back end turns assets into pixels and glyphs. It is given their names, so it may read them through {@link
 * Assets#current()} or hand over what it decoded ahead. A file that will not do gets a {@link TickworkException} that names it.
 */
@FunctionalInterface
public interface Decoders {
    /** Refuses a picture that {@link Pixels} cannot hold, so that a decoder can do so before it unpacks one. */
    static void checkSize(String name, int width, int height) {
        if (Math.min(width, height) < 1
                || Math.max(width, height) > Pixels.MAX_SIDE
                || (long) width * height > Pixels.MAX_AREA) {
            throw new TickworkException(name + ": its size of " + (width & 0xFFFFFFFFL) + "x" + (height & 0xFFFFFFFFL)
                    + " is outside the limits: 1 to " + Pixels.MAX_SIDE + " pixels a side, " + Pixels.MAX_AREA
                    + " in all");
        }
    }

    /** Refuses a file that is no PNG or JPEG, or that has damage which image libraries overlook. */
    static void checkImage(String name, byte[] file) {
        ImageCheck.check(name, file);
    }

    /** Decodes a PNG in plain Java and turns it upright, or returns null if the file is of another kind. */
    static @Nullable Pixels png(String name, byte[] file) {
        return PngDecoder.decode(name, file);
    }

    /** Decodes a PNG or a JPEG. */
    Pixels image(String name);

    /** Opens one font file. By default, the built-in font stands in for it. */
    default Typeface font(Font font) {
        return Typeface.builtIn();
    }

    /** Returns Unicode's rules. It is called once, when the first text that needs them is met. */
    default TextRules textRules() {
        return TextRules.jdk();
    }
}
