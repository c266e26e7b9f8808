package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Effect;
import dev.tickwork.core.Feature;

/**
 * A way of covering and uncovering the screen. It belongs to the view, so it changes no hash.
 *
 * <p>Give one to the definition, as {@code with(Transition.FADE)}, and each new scene is uncovered by it. A step can also
 * play one, which covers the screen in {@link #ticks()} ticks and then uncovers it.
 */
public final class Transition implements Feature, Effect {
    private static final int DEFAULT_TICKS = 20;
    private static final int SLATS = 9;

    /** Fades through a colour. */
    public static final Transition FADE = new Transition(Shape.FADE, Colors.BLACK, DEFAULT_TICKS);

    /** Sweeps across from the left. */
    public static final Transition WIPE = new Transition(Shape.WIPE, Colors.BLACK, DEFAULT_TICKS);

    /** Closes to a point in the middle, and opens from it. */
    public static final Transition IRIS = new Transition(Shape.IRIS, Colors.BLACK, DEFAULT_TICKS);

    /** Closes and opens level slats. */
    public static final Transition BLINDS = new Transition(Shape.BLINDS, Colors.BLACK, DEFAULT_TICKS);

    private enum Shape {
        FADE,
        WIPE,
        IRIS,
        BLINDS
    }

    private final Shape shape;
    private final int color;
    private final int ticks;

    private Transition(Shape shape, int color, int ticks) {
        this.shape = shape;
        this.color = color;
        this.ticks = ticks;
    }

    /** Returns this in another colour, as 0xRRGGBB. The default is black. */
    public Transition color(int color) {
        return new Transition(shape, color, ticks);
    }

    /** Returns this taking so many ticks to cover, and as many to uncover. The default is 20. */
    public Transition ticks(int ticks) {
        if (ticks < 1) throw new IllegalArgumentException("A transition takes at least 1 tick, not " + ticks);
        return new Transition(shape, color, ticks);
    }

    public int ticks() {
        return ticks;
    }

    /** Draws it {@code share} of the way to covering everything. */
    void draw(Canvas canvas, float share, boolean covering) {
        float width = canvas.width();
        float height = canvas.height();
        float eased = share * share * (3 - 2 * share);
        if (shape == Shape.FADE || share >= 1) {
            canvas.rect(0, 0, width, height).color(color).alpha(eased);
        } else if (shape == Shape.WIPE) {
            canvas.rect(covering ? 0 : width * (1 - eased), 0, width * eased, height)
                    .color(color);
        } else if (shape == Shape.IRIS) {
            float radius = (float) Math.sqrt(width * width + height * height) / 2 + 1;
            canvas.circle(width / 2, height / 2, radius).outline(radius * eased).color(color);
        } else {
            float slat = height / SLATS;
            for (int i = 0; i < SLATS; i++) {
                canvas.rect(0, (covering ? i : i + 1 - eased) * slat, width, slat * eased)
                        .color(color);
            }
        }
    }
}
