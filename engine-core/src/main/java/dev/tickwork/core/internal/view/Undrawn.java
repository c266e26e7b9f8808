package dev.tickwork.core.internal.view;

import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;

/** What a {@link BlankCanvas} hands back: it ignores every adjustment. A proxy would be shorter, but makes garbage. */
abstract class Undrawn<D extends Drawing<D>> implements Drawing<D> {
    abstract D self();

    @Override
    public D color(int color) {
        return self();
    }

    @Override
    public D alpha(float alpha) {
        return self();
    }

    @Override
    public D layer(int layer) {
        return self();
    }

    @Override
    public D depth(float depth) {
        return self();
    }

    @Override
    public D anchor(float x, float y) {
        return self();
    }

    @Override
    public D rotation(float radians) {
        return self();
    }

    @Override
    public D scale(float x, float y) {
        return self();
    }

    @Override
    public D blend(BlendMode mode) {
        return self();
    }

    static final class NoSprite extends Undrawn<Drawing.OfSprite> implements Drawing.OfSprite {
        @Override
        OfSprite self() {
            return this;
        }

        @Override
        public OfSprite flipX(boolean flipped) {
            return this;
        }

        @Override
        public OfSprite flipY(boolean flipped) {
            return this;
        }

        @Override
        public OfSprite size(float width, float height) {
            return this;
        }

        @Override
        public OfSprite flash(float amount) {
            return this;
        }

        @Override
        public OfSprite nineSlice(int left, int top, int right, int bottom) {
            return this;
        }

        @Override
        public OfSprite shader(Shader shader) {
            return this;
        }

        @Override
        public OfSprite uniform(String name, float x, float y, float z, float w) {
            return this;
        }
    }

    static final class NoShape extends Undrawn<Drawing.OfShape> implements Drawing.OfShape {
        @Override
        OfShape self() {
            return this;
        }

        @Override
        public OfShape outline(float thickness) {
            return this;
        }

        @Override
        public OfShape rounded(float radius) {
            return this;
        }
    }

    static final class NoText extends Undrawn<Drawing.OfText> implements Drawing.OfText {
        @Override
        OfText self() {
            return this;
        }

        @Override
        public OfText font(Font font) {
            return this;
        }

        @Override
        public OfText size(float size) {
            return this;
        }

        @Override
        public OfText append(CharSequence text) {
            return this;
        }

        @Override
        public OfText append(CharSequence text, int start, int end) {
            return this;
        }

        @Override
        public OfText append(long number) {
            return this;
        }

        @Override
        public OfText append(double number, int decimals) {
            return this;
        }

        @Override
        public OfText shadow(int color) {
            return this;
        }
    }
}
