package dev.tickwork.ui;

import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Feature;
import dev.tickwork.core.Font;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Sprite;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How menus look and sound. It is immutable and never state, so a new look breaks no replay. Hand one to the game's
 * definition with {@code with(theme)}, and the pause menu and every {@link Ui} screen take it too.
 */
public final class Theme implements Feature {
    /** Gold and white on dark blue, in the built-in font, with three soft blips. */
    public static final Theme DEFAULT = new Theme()
            .sounds(
                    Sound.of("tickwork-ui/move.wav"),
                    Sound.of("tickwork-ui/accept.wav"),
                    Sound.of("tickwork-ui/back.wav"));

    /**
     * A piece of the look of {@link Ui} widgets, which can be given nine-slice art.
     *
     * <p>A later release may add more, so give a {@code switch} a default.
     */
    public enum Part {
        /** The back of a menu, a panel or a dialog. */
        PANEL,
        /** A button or a card at rest. */
        BUTTON,
        /** A button or a row that has the focus. */
        FOCUS,
        /** The hollow of a text field or a slot. */
        WELL,
        /** The empty length of a slider, a toggle or a bar. */
        TRACK,
        /** The filled length of a slider, a toggle or a bar. */
        FILL,
        /** The handle of a slider or a toggle. */
        KNOB,
        TOOLTIP
    }

    private record Art(Sprite sprite, int border) {}

    // Set only on a new copy, before it is returned.
    private int panel = 0x161A2E;
    private int text = 0xF0F2FA;
    private int accent = 0xFFC94A;
    private float opacity = 0.96f;
    private Font font = Font.BUILT_IN;
    private float textSize = Drawing.OfText.DEFAULT_SIZE;
    private @Nullable Sound move;
    private @Nullable Sound accept;
    private @Nullable Sound back;
    private final Map<Part, Art> art = new EnumMap<>(Part.class);

    private Theme() {}

    /** Returns by what whole number the UI is magnified on a screen: 1 at 320x180, 2 at 640x360, 3 at 1280x720. */
    public static int unit(int screenWidth, int screenHeight) {
        int fitting = Math.min(screenWidth / 320, screenHeight / 180);
        return Math.max(1, Math.min(fitting, Math.round(screenHeight / 240f)));
    }

    /** Returns this theme in other colours, as 0xRRGGBB. Edges and dimmed text are mixed from them. */
    public Theme colors(int panel, int text, int accent) {
        Theme copy = copy();
        copy.panel = panel;
        copy.text = text;
        copy.accent = accent;
        return copy;
    }

    /** Returns this theme with a panel from invisible (0) to solid (1). */
    public Theme opacity(float opacity) {
        if (!(opacity >= 0 && opacity <= 1)) {
            throw new IllegalArgumentException("An opacity is from 0 to 1, not " + opacity);
        }
        Theme copy = copy();
        copy.opacity = opacity;
        return copy;
    }

    public float opacity() {
        return opacity;
    }

    /** Returns this theme in another font. {@code size} is for a row 13 pixels tall, and grows with the screen. */
    public Theme font(Font font, float size) {
        if (!(size > 0 && Float.isFinite(size))) {
            throw new IllegalArgumentException("A font's size is a positive number, not " + size);
        }
        Theme copy = copy();
        copy.font = font;
        copy.textSize = size;
        return copy;
    }

    public Font font() {
        return font;
    }

    /** Returns this theme with other sounds for moving, pressing and going back. Null is silence. */
    public Theme sounds(@Nullable Sound move, @Nullable Sound accept, @Nullable Sound back) {
        Theme copy = copy();
        copy.move = move;
        copy.accept = accept;
        copy.back = back;
        return copy;
    }

    /**
     * Returns this theme with a picture for one part. Its middle stretches, and {@code border} pixels on each side do
     * not. Like text, it is magnified by the {@link #unit}.
     */
    public Theme art(Part part, Sprite sprite, int border) {
        if (border < 0) {
            throw new IllegalArgumentException("A border is 0 or more pixels, not " + border);
        }
        Theme copy = copy();
        copy.art.put(part, new Art(sprite, border));
        return copy;
    }

    /** Returns a part's picture, or null if it is drawn from the colours. */
    public @Nullable Sprite art(Part part) {
        Art given = art.get(part);
        return given == null ? null : given.sprite();
    }

    /** Returns how many pixels on each side of a part's picture do not stretch. */
    public int border(Part part) {
        Art given = art.get(part);
        return given == null ? 0 : given.border();
    }

    public int panel() {
        return panel;
    }

    public int text() {
        return text;
    }

    public int accent() {
        return accent;
    }

    /** Returns the colour of small print and of rows that cannot be used. */
    public int dim() {
        return Colors.mix(panel, text, 0.55f);
    }

    /** Returns the colour of borders and empty tracks. */
    public int edge() {
        return Colors.mix(panel, text, 0.2f);
    }

    public float textSize() {
        return textSize;
    }

    @Nullable
    Sound moveSound() {
        return move;
    }

    @Nullable
    Sound acceptSound() {
        return accept;
    }

    @Nullable
    Sound backSound() {
        return back;
    }

    private Theme copy() {
        Theme copy = new Theme();
        copy.panel = panel;
        copy.text = text;
        copy.accent = accent;
        copy.opacity = opacity;
        copy.font = font;
        copy.textSize = textSize;
        copy.move = move;
        copy.accept = accept;
        copy.back = back;
        copy.art.putAll(art);
        return copy;
    }
}
