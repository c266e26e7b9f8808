package dev.tickwork.ui.dialogue;

import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;

/**
 * How a {@link DialogueBox} looks. It is not state, so a new look breaks no replay. Colours are 0xRRGGBB.
 *
 * @param size the font's size in game pixels; text that would overflow is drawn smaller
 * @param accent the colour of the speaker's name, the selected choice and the arrows
 */
public record DialogueStyle(Font font, float size, int text, int background, int border, int accent) {
    /** Cream and gold on dark blue, in the built-in font. */
    public static final DialogueStyle DEFAULT =
            new DialogueStyle(Font.BUILT_IN, Drawing.OfText.DEFAULT_SIZE, 0xF4EFE0, 0x171A30, 0x9AA5CE, 0xFFD24A);

    public DialogueStyle {
        if (!(size > 0 && size <= 256)) throw new IllegalArgumentException("A font's size is 1 to 256, not " + size);
    }

    public DialogueStyle withFont(Font font, float size) {
        return new DialogueStyle(font, size, text, background, border, accent);
    }

    public DialogueStyle withColors(int text, int background, int border, int accent) {
        return new DialogueStyle(font, size, text, background, border, accent);
    }
}
