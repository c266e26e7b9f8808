package dev.tickwork.core;

/**
 * Adjusts the last thing drawn on a {@link Canvas}, in any order, until the next call to that canvas.
 *
 * @param <D> the kind of drawing, so that calls chain
 */
public interface Drawing<D extends Drawing<D>> {
    /** Sets the colour of a shape or text, or a sprite's tint, as 0xRRGGBB. The default is white. */
    D color(int color);

    /** Sets the opacity, from 0 to 1. */
    D alpha(float alpha);

    /** Sets the layer, from -1000 to 1000. */
    D layer(int layer);

    /** Orders it within its layer: greater depth covers lesser. Pass a character's feet in a top-down view. */
    D depth(float depth);

    /**
     * Chooses the point, as fractions of the width and height, that lies at the given place and about which it turns
     * and scales: (0.5, 1) is the middle of the bottom edge. Without this it turns and scales about its centre.
     */
    D anchor(float x, float y);

    /** Turns it clockwise. */
    D rotation(float radians);

    D scale(float x, float y);

    default D scale(float factor) {
        return scale(factor, factor);
    }

    /** Sets how it combines with what lies behind it. */
    D blend(BlendMode mode);

    /** Puts its centre at the given place. */
    default D centered() {
        return anchor(0.5f, 0.5f);
    }

    /** How a drawing combines with what lies behind it. */
    enum BlendMode {
        /** Covers it. */
        NORMAL,
        /** Adds light, as fire does. */
        ADD,
        /** Darkens, as a shadow does: white changes nothing. */
        MULTIPLY,
        /** Lightens, more gently than adding: black changes nothing. */
        SCREEN
    }

    /** A GLSL 3.30 file that defines {@code vec4 shade(vec4 color, vec2 uv)}, which colours each pixel of a sprite. */
    record Shader(String name) implements Asset {
        public static Shader of(String name) {
            return new Shader(name);
        }
    }

    /** A sprite being drawn. */
    interface OfSprite extends Drawing<OfSprite> {
        /** Mirrors it left to right, in place, if {@code flipped}. */
        OfSprite flipX(boolean flipped);

        /** Mirrors it top to bottom, in place, if {@code flipped}. */
        OfSprite flipY(boolean flipped);

        /** Stretches it to a size in pixels, before any scale. */
        OfSprite size(float width, float height);

        /** Fades its pixels towards white, from 0 to 1, as when something is hit. */
        OfSprite flash(float amount);

        /** Makes {@link #size} stretch only the middle and keep borders of these many pixels, as a panel needs. */
        OfSprite nineSlice(int left, int top, int right, int bottom);

        /** Keeps the same border on all four sides. */
        default OfSprite nineSlice(int border) {
            return nineSlice(border, border, border, border);
        }

        /** Colours it with a shader. Call this before {@link #uniform}. */
        OfSprite shader(Shader shader);

        /** Sets a {@code vec4} uniform of its shader, for this sprite alone. */
        OfSprite uniform(String name, float x, float y, float z, float w);

        /** Sets a {@code vec3} uniform. */
        default OfSprite uniform(String name, float x, float y, float z) {
            return uniform(name, x, y, z, 0);
        }

        /** Sets a {@code vec2} uniform. */
        default OfSprite uniform(String name, float x, float y) {
            return uniform(name, x, y, 0, 0);
        }

        /** Sets a {@code float} uniform. */
        default OfSprite uniform(String name, float value) {
            return uniform(name, value, 0, 0, 0);
        }
    }

    /** A shape being drawn. It is filled unless outlined. */
    interface OfShape extends Drawing<OfShape> {
        /** Draws only a border this thick, inside the shape's edge. */
        OfShape outline(float thickness);

        /** Rounds a rectangle's corners or a line's ends. */
        OfShape rounded(float radius);
    }

    /** Text being drawn. The anchor's x also aligns its lines, unless it is wrapped or aligned. */
    interface OfText extends Drawing<OfText> {
        /** The height of text that sets none, in game pixels. */
        float DEFAULT_SIZE = 8;

        OfText font(Font font);

        /** Sets the font's size (its em), in game pixels. */
        OfText size(float size);

        /** Adds more text, without building a string. */
        OfText append(CharSequence text);

        /** Adds the characters from {@code start} up to {@code end}. */
        OfText append(CharSequence text, int start, int end);

        /** Adds a number, without building a string. */
        OfText append(long number);

        /** Adds a number with a fixed count of decimals. */
        OfText append(double number, int decimals);

        /** Adds an icon, scaled to be as tall as the font's size. It keeps its own colours. */
        default OfText append(Sprite icon) {
            return this;
        }

        /** Gives what is appended after this a colour of its own, as 0xRRGGBB. */
        default OfText ink(int color) {
            return this;
        }

        /** Gives what is appended after this the text's {@link #color} again. */
        default OfText endInk() {
            return this;
        }

        /** Breaks it into lines that fit a box this wide, in game pixels. The anchor then refers to that box. */
        default OfText wrap(float width) {
            return this;
        }

        /** Sets where each line lies. Wrapped text has {@link TextLayout.Align#START} unless this says otherwise. */
        default OfText align(TextLayout.Align align) {
            return this;
        }

        /** Shows only the first {@code count} characters, each where it lies in the whole text, as a typewriter does. */
        default OfText reveal(int count) {
            return this;
        }

        /** Puts a border of this colour around its letters, {@code thickness} game pixels wide. */
        default OfText outline(int color, float thickness) {
            return this;
        }

        /** Puts a drop shadow of this colour behind it. */
        OfText shadow(int color);

        /**
         * Shows only what lies in a box, measured in game pixels from the text's anchor. Unlike the canvas's clip, the box
         * turns with the text. A canvas that cannot crop shows it all.
         */
        default OfText crop(float left, float top, float width, float height) {
            return this;
        }
    }
}
