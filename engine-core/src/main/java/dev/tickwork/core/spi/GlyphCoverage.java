package dev.tickwork.core.spi;

import dev.tickwork.core.Font;
import dev.tickwork.core.TickworkException;
import java.util.List;
import java.util.ServiceLoader;

/** Tells which characters fonts lack. It needs no window, so a unit test can ask. It is not for the browser. */
public interface GlyphCoverage {
    /** Returns the desktop renderer's, or throws a {@link TickworkException} if that is not on the class path. */
    static GlyphCoverage installed() {
        return ServiceLoader.load(GlyphCoverage.class)
                .findFirst()
                .orElseThrow(
                        () -> new TickworkException("Checking fonts needs engine-render-gl among the dependencies"));
    }

    /**
     * Returns the graphemes of a text that neither {@code font}'s chain nor the built-in font can draw, each once and in
     * order. It opens the fonts anew, so pass many texts together.
     */
    List<String> missing(Font font, CharSequence text);
}
