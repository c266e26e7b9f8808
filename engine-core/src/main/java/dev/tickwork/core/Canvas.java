package dev.tickwork.core;

import dev.tickwork.core.internal.view.PlainLayout;
import dev.tickwork.math.Position;

/**
 * Where a game draws, in game pixels with y growing downward. Nothing here makes garbage.
 *
 * <p>Each call returns a {@link Drawing} that adjusts what it drew:
 *
 * <pre>{@code
 * canvas.sprite(HERO, hero.position).flipX(hero.facesLeft).layer(1);
 * canvas.screen().text("Score ", 4, 4).append(score).color(0xFFD24A);
 * }</pre>
 *
 * The screen covers the world. Within each, things are ordered by layer, then depth, then the order drawn.
 */
public interface Canvas {
    /** A colour for {@link #clear} that leaves the background of a screenshot or a drawn image see-through. */
    int TRANSPARENT = 1 << 24;

    /** Returns what belongs to this machine: the camera, the local seats and the moment being shown. */
    View view();

    /** Fills the picture behind everything else in this frame. The default is black. */
    void clear(int color);

    /** Makes the calls that follow draw in the world, through the camera. Each scene's draw starts so. */
    Canvas world();

    /** Makes the calls that follow draw on the screen, from (0, 0) to (width, height), whatever the camera does. */
    Canvas screen();

    /** Sets the layer of the calls that follow, from -1000 to 1000. Higher covers lower, and the default is 0. */
    Canvas layer(int layer);

    /** Confines the calls that follow to a rectangle, in the world or on the screen as the canvas is now set. */
    Canvas clip(float x, float y, float width, float height);

    /** Lets the calls that follow draw anywhere again. */
    Canvas unclip();

    /**
     * Puts all that was drawn so far behind all that follows, as the camera now sees it, and goes back to the world,
     * layer 0 and no clip.
     */
    void flush();

    /**
     * Makes the calls up to {@link #endImage} draw into {@code target}, which starts transparent and has one pixel for
     * each game pixel. Its name need not be a file's. Its sprites then show what was last drawn into it.
     */
    Canvas beginImage(Image target, int width, int height);

    /** Finishes the image, as the camera now sees it, and goes back to the canvas as it was before. */
    void endImage();

    /** Draws a sprite with its top-left corner at (x, y). */
    Drawing.OfSprite sprite(Sprite sprite, float x, float y);

    /** Draws a sprite at a position, blended between ticks. */
    default Drawing.OfSprite sprite(Sprite sprite, Position at) {
        return sprite(sprite, x(at), y(at));
    }

    /** Draws a rectangle with its top-left corner at (x, y). */
    Drawing.OfShape rect(float x, float y, float width, float height);

    /** Draws a rectangle at a position, blended between ticks. */
    default Drawing.OfShape rect(Position at, float width, float height) {
        return rect(x(at), y(at), width, height);
    }

    /** Draws a circle centred on (x, y). */
    Drawing.OfShape circle(float x, float y, float radius);

    /** Draws a circle centred on a position, blended between ticks. */
    default Drawing.OfShape circle(Position centre, float radius) {
        return circle(x(centre), y(centre), radius);
    }

    Drawing.OfShape line(float fromX, float fromY, float toX, float toY, float thickness);

    Drawing.OfShape triangle(float x1, float y1, float x2, float y2, float x3, float y3);

    /** Draws text with its top-left corner at (x, y). A line feed starts a new line. */
    Drawing.OfText text(CharSequence text, float x, float y);

    /** Returns the width in game pixels of the characters from {@code start} up to {@code end}, on one line. */
    float textWidth(Font font, float size, CharSequence text, int start, int end);

    /** Returns the distance in game pixels from one line of text to the next. */
    float lineHeight(Font font, float size);

    /**
     * Returns where a text's lines and characters lie when it is drawn {@linkplain Drawing.OfText#wrap wrapped} and
     * {@linkplain Drawing.OfText#align aligned} so. The answer holds until this method is next called.
     *
     * @param width the most that a line may take, or {@link TextLayout#UNWRAPPED}
     */
    default TextLayout layout(Font font, float size, CharSequence text, float width, TextLayout.Align align) {
        return new PlainLayout(this).of(font, size, text, width, align);
    }

    /** Returns the width of the screen in game pixels. */
    default int width() {
        return view().width();
    }

    /** Returns the height of the screen in game pixels. */
    default int height() {
        return view().height();
    }

    default Camera camera() {
        return view().camera();
    }

    /** Returns the number of the tick being shown, for animations that need no state. */
    default long tick() {
        return view().tick();
    }

    /** Returns the x at which a position shows in this frame. */
    default float x(Position position) {
        return view().x(position);
    }

    /** Returns the y at which a position shows in this frame. */
    default float y(Position position) {
        return view().y(position);
    }
}
