package dev.tickwork.ui;

import dev.tickwork.core.Animation;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Effect;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Trig;
import org.jspecify.annotations.Nullable;

/**
 * An immutable description of a burst of particles, which only the view shows. Units are pixels, seconds and radians.
 *
 * <pre>{@code
 * static final Particles SPARKS = Particles.burst(12).speed(40, 120).gravity(0, 300).life(0.3f, 0.6f);
 *
 * tick.play(SPARKS).at(x, y).color(0xFFD24A);
 * }</pre>
 *
 * The cue's colour tints the burst, its strength magnifies it and its angle turns its direction.
 */
public final class Particles implements Effect {
    // Set only on a new copy, before it is returned.
    int count;
    private float minSpeed = 20;
    private float maxSpeed = 80;
    private float direction;
    private float spread = Trig.TAU;
    private float areaWidth;
    private float areaHeight;
    private float gravityX;
    private float gravityY;
    private float drag;
    private float minLife = 0.3f;
    float maxLife = 0.6f;
    private float startSize = 2;
    private float endSize = 2;
    private int[] colors = {Colors.WHITE};
    private boolean picksColor;
    private float fade = 0.5f;
    private float spin;
    private boolean round;
    private Drawing.BlendMode blend = Drawing.BlendMode.NORMAL;
    private @Nullable Animation animation;
    private int layer = 100;
    private boolean onScreen;

    private Particles() {}

    /** Returns a burst of white squares, 2 pixels wide, that fly every way for about half a second. */
    public static Particles burst(int count) {
        return new Particles().count(count);
    }

    /** Sets how many particles one cue makes, from 1 to 8,192. */
    public Particles count(int count) {
        Particles copy = copy("count", 1, ParticlePool.CAPACITY, count);
        copy.count = count;
        return copy;
    }

    /** Sets the range of starting speeds, in pixels a second. */
    public Particles speed(float min, float max) {
        Particles copy = copy("speed", 0, max, min).copy("speed", min, Float.MAX_VALUE, max);
        copy.minSpeed = min;
        copy.maxSpeed = max;
        return copy;
    }

    /** Sends them within a fan {@code spread} wide. A direction of 0 is right, and {@code -Trig.PI / 2} is up. */
    public Particles direction(float direction, float spread) {
        Particles copy = copy("direction", -1000, 1000, direction).copy("spread", 0, 1000, spread);
        copy.direction = direction;
        copy.spread = spread;
        return copy;
    }

    /** Starts them anywhere in a rectangle centred on the cue's place. */
    public Particles area(float width, float height) {
        Particles copy = copy("area", 0, Float.MAX_VALUE, width, height);
        copy.areaWidth = width;
        copy.areaHeight = height;
        return copy;
    }

    /** Sets the acceleration, in pixels a second squared. */
    public Particles gravity(float x, float y) {
        Particles copy = copy("gravity", -Float.MAX_VALUE, Float.MAX_VALUE, x, y);
        copy.gravityX = x;
        copy.gravityY = y;
        return copy;
    }

    /** Slows them down: they lose about two thirds of their speed in {@code 1 / drag} seconds. */
    public Particles drag(float drag) {
        Particles copy = copy("drag", 0, Float.MAX_VALUE, drag);
        copy.drag = drag;
        return copy;
    }

    /** Sets the range of lifetimes, in seconds, up to an hour. */
    public Particles life(float min, float max) {
        Particles copy = copy("life", 0.001f, max, min).copy("life", min, 3600, max);
        copy.minLife = min;
        copy.maxLife = max;
        return copy;
    }

    /** Sets the width at birth and at death: in pixels for a shape, and as a factor for a sprite. */
    public Particles size(float start, float end) {
        Particles copy = copy("size", 0, Float.MAX_VALUE, start, end);
        copy.startSize = start;
        copy.endSize = end;
        return copy;
    }

    /** Makes each particle pass through these colours during its life. */
    public Particles colors(int... colors) {
        Particles copy = copy("number of colours", 1, 256, colors.length);
        copy.colors = colors.clone();
        copy.picksColor = false;
        return copy;
    }

    /** Gives each particle one of these colours for life, as confetti. */
    public Particles anyColor(int... colors) {
        Particles copy = colors(colors);
        copy.picksColor = true;
        return copy;
    }

    /** Fades them out over this last share of their life, from 0 to 1. The default is a half. */
    public Particles fade(float share) {
        Particles copy = copy("fade", 0, 1, share);
        copy.fade = share;
        return copy;
    }

    /** Starts each at any angle, and turns it either way at up to this many radians a second. */
    public Particles spin(float radiansPerSecond) {
        Particles copy = copy("spin", 0, Float.MAX_VALUE, radiansPerSecond);
        copy.spin = radiansPerSecond;
        return copy;
    }

    /** Draws discs in place of squares. */
    public Particles round() {
        Particles copy = copy();
        copy.round = true;
        return copy;
    }

    /** Makes them add light to what lies behind them, as fire does. */
    public Particles glow() {
        Particles copy = copy();
        copy.blend = Drawing.BlendMode.ADD;
        return copy;
    }

    /** Draws a sprite in place of a shape, at its own size until {@link #size} is called again. */
    public Particles sprite(Sprite sprite) {
        return animation(Animation.of(1, sprite));
    }

    /** Like {@link #sprite}, with one pass of an animation stretched over each particle's life. */
    public Particles animation(Animation animation) {
        Particles copy = size(1, 1);
        copy.animation = animation;
        return copy;
    }

    /** Sets the layer, from -1000 to 1000. The default is 100. */
    public Particles layer(int layer) {
        Particles copy = copy("layer", -1000, 1000, layer);
        copy.layer = layer;
        return copy;
    }

    /** Takes the cue's place as one on the screen, not in the world. */
    public Particles onScreen() {
        Particles copy = copy();
        copy.onScreen = true;
        return copy;
    }

    /**
     * Draws one burst as it is {@code age} seconds after {@code cue}.
     * Each particle's path follows from {@code seed} alone. A cue with no place bursts in the middle of the screen.
     */
    void draw(Canvas canvas, PlayedEffect cue, long seed, float age) {
        (onScreen || !cue.hasPlace() ? canvas.screen() : canvas.world()).layer(layer);
        float originX = cue.hasPlace() ? cue.x() : canvas.width() / 2f;
        float originY = cue.hasPlace() ? cue.y() : canvas.height() / 2f;
        // The exact solution of v' = gravity - drag * v: how far a unit of speed and a unit of gravity have carried.
        double damping = (double) drag * age;
        double coasted = damping < 1e-4 ? age : -Math.expm1(-damping) / drag;
        double fallen = damping < 1e-4 ? age * age / 2 : (age - coasted) / drag;
        for (int index = 0; index < count; index++) {
            long dice = mix(seed + 2L * index);
            float share = age / Maths.lerp(minLife, maxLife, roll(dice, 0));
            if (share < 0 || share >= 1) {
                continue;
            }
            long moreDice = mix(seed + 2L * index + 1);
            float heading = direction + cue.angle() + (roll(dice, 1) - 0.5f) * spread;
            float distance = Maths.lerp(minSpeed, maxSpeed, roll(dice, 2)) * (float) coasted;
            float dx =
                    (roll(moreDice, 0) - 0.5f) * areaWidth + Trig.cos(heading) * distance + gravityX * (float) fallen;
            float dy =
                    (roll(moreDice, 1) - 0.5f) * areaHeight + Trig.sin(heading) * distance + gravityY * (float) fallen;
            float size = Maths.lerp(startSize, endSize, share) * cue.strength();
            float turn = 2 * roll(moreDice, 2) - 1;
            shape(canvas, originX + dx * cue.strength(), originY + dy * cue.strength(), size, share)
                    .color(tinted(colorAt(share, roll(dice, 3)), cue.color()))
                    .blend(blend)
                    .alpha(fade == 0 ? 1 : Math.min(1, (1 - share) / fade))
                    .rotation(spin == 0 ? 0 : roll(moreDice, 3) * Trig.TAU + turn * spin * age);
        }
    }

    private Drawing<?> shape(Canvas canvas, float x, float y, float size, float share) {
        if (animation != null) {
            return canvas.sprite(animation.at((long) (share * animation.ticks())), x, y)
                    .centered()
                    .scale(size);
        }
        return round
                ? canvas.circle(x, y, size / 2)
                : canvas.rect(x, y, size, size).centered();
    }

    private int colorAt(float share, float pick) {
        if (picksColor) {
            return colors[(int) (pick * colors.length)];
        }
        float place = share * (colors.length - 1);
        int index = (int) place;
        return Colors.mix(colors[index], colors[Math.min(index + 1, colors.length - 1)], place - index);
    }

    private static int tinted(int color, int tint) {
        int product = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            // An unset tint has every bit set, so it changes nothing.
            product |= ((color >> shift & 0xFF) * (tint >> shift & 0xFF) / 0xFF) << shift;
        }
        return product;
    }

    /** Returns one of the four 16-bit parts of {@code dice}, from 0 up to 1. */
    private static float roll(long dice, int part) {
        return (dice >>> (16 * part) & 0xFFFF) / 65536f;
    }

    /** SplitMix64's output function. */
    private static long mix(long value) {
        long mixed = value * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    private Particles copy(String what, float min, float max, float... values) {
        for (float value : values) {
            if (!(value >= min && value <= max)) {
                String range = max == Float.MAX_VALUE ? "finite and at least " + min : "from " + min + " to " + max;
                throw new IllegalArgumentException("The particles' " + what + " must be " + range + ", not " + value);
            }
        }
        return copy();
    }

    private Particles copy() {
        Particles copy = new Particles();
        copy.count = count;
        copy.minSpeed = minSpeed;
        copy.maxSpeed = maxSpeed;
        copy.direction = direction;
        copy.spread = spread;
        copy.areaWidth = areaWidth;
        copy.areaHeight = areaHeight;
        copy.gravityX = gravityX;
        copy.gravityY = gravityY;
        copy.drag = drag;
        copy.minLife = minLife;
        copy.maxLife = maxLife;
        copy.startSize = startSize;
        copy.endSize = endSize;
        copy.colors = colors;
        copy.picksColor = picksColor;
        copy.fade = fade;
        copy.spin = spin;
        copy.round = round;
        copy.blend = blend;
        copy.animation = animation;
        copy.layer = layer;
        copy.onScreen = onScreen;
        return copy;
    }
}
