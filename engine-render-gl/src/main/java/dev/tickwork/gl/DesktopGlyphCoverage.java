package dev.tickwork.gl;

import dev.tickwork.core.Font;
import dev.tickwork.core.spi.GlyphCoverage;
import dev.tickwork.gl.internal.files.DesktopDecoders;
import dev.tickwork.render.Typeface;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Asks the fonts as the renderer does, with no window. */
public final class DesktopGlyphCoverage implements GlyphCoverage {
    public DesktopGlyphCoverage() {}

    @Override
    public List<String> missing(Font font, CharSequence text) {
        List<String> missing = new ArrayList<>(Pattern.compile("\\X")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList());
        for (Font link : font.or(Font.BUILT_IN).chain()) {
            try (Typeface face = link.equals(Font.BUILT_IN) ? Typeface.builtIn() : new DesktopDecoders().font(link)) {
                missing.removeIf(grapheme -> face.has(grapheme.toCharArray(), 0, grapheme.length()));
            }
        }
        return missing;
    }
}
