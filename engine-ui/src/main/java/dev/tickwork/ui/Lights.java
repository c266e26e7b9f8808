package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.math.Outlined;
import dev.tickwork.math.Position;
import dev.tickwork.ui.internal.light.Lamp;
import dev.tickwork.ui.internal.light.LightMap;
import dev.tickwork.ui.internal.light.Occluders;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Darkens the world, and lights it with lamps that cast shadows. Describe them afresh in each {@code draw}, once the
 * camera is aimed. They belong to the view, so nothing of them is state.
 *
 * <pre>{@code
 * Lights lights = Lights.of(canvas);
 * lights.add(hero, 90).color(0xFFD9A0).withShadows();
 * lights.block(world);
 * lights.draw(0x202040);
 * }</pre>
 */
public final class Lights {
    /** The most lights in view that cast shadows. Those added after them shine without. */
    public static final int MAX_WITH_SHADOWS = LightMap.MAX_WITH_SHADOWS;

    private final List<Light> made = new ArrayList<>();
    private final IntFunction<Lamp> lamps = this::lampAt;
    private final List<Outlined> traced = new ArrayList<>();
    private final Occluders occluders = new Occluders();
    private final LightMap map = new LightMap();
    private Canvas canvas;
    private float wallDepth;

    /** How many of those made are in this frame. */
    private int count;

    /** One lamp, to be adjusted at once. It is reused in the next frame. */
    public static final class Light {
        private final Lamp lamp = new Lamp();

        private Light() {}

        /** Sets its colour, as 0xRRGGBB. The default is white. */
        public Light color(int rgb) {
            lamp.color = rgb;
            return this;
        }

        /** Dims it, from 1 down to 0, as for a flicker. */
        public Light strength(float strength) {
            lamp.strength = strength;
            return this;
        }

        /** Lets what was given to {@code block} stop it. */
        public Light withShadows() {
            lamp.hasShadows = true;
            return this;
        }

        /** Narrows it to a beam of {@code width} radians, aimed clockwise from the right. A beam casts shadows. */
        public Light beam(float angle, float width) {
            lamp.angle = angle;
            lamp.width = Math.max(0, width);
            return withShadows();
        }
    }

    private Lights(Canvas canvas) {
        this.canvas = canvas;
    }

    /** Returns the window's lights, with no lamp and nothing to block them. */
    public static Lights of(Canvas canvas) {
        Lights lights = Ui.of(canvas).local(Lights.class, canvas, Lights::new);
        lights.canvas = canvas;
        lights.count = 0;
        lights.traced.clear();
        lights.occluders.clear();
        lights.wallDepth = 0;
        return lights;
    }

    /** Adds a lamp at a place in the world, whose light fades to nothing at {@code radius}. */
    public Light add(float x, float y, float radius) {
        if (count == made.size()) made.add(new Light());
        Light light = made.get(count++);
        light.lamp.reset(x, y, radius);
        return light;
    }

    public Light add(Position position, float radius) {
        return add(canvas.x(position), canvas.y(position), radius);
    }

    /** Lets a box in the world cast shadows. A lamp that is inside it shines out. */
    public Lights block(float x, float y, float width, float height) {
        occluders.addBox(x, y, width, height);
        return this;
    }

    /** Lets the solid parts of a tile grid, or the fixed and kinematic bodies of a world, cast shadows. */
    public Lights block(Outlined walls) {
        traced.add(walls);
        return this;
    }

    /** Lets light reach this many pixels into what blocks it, so that walls show their faces. It passes thinner ones. */
    public Lights wallDepth(float pixels) {
        wallDepth = Math.max(0, pixels);
        return this;
    }

    /**
     * Shades all that lies under it in the world, on the canvas's current layer. What covers it keeps its own colours.
     *
     * @param ambient the light where no lamp reaches, from {@link Colors#BLACK} to {@link Colors#WHITE}
     */
    public void draw(int ambient) {
        occluders.trace(canvas, traced, lamps, count);
        map.draw(canvas, lamps, count, occluders, wallDepth, ambient);
    }

    private Lamp lampAt(int index) {
        return made.get(index).lamp;
    }
}
