package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Drawing;
import dev.tickwork.core.Sprite;
import dev.tickwork.render.internal.assets.Images;
import dev.tickwork.render.internal.assets.LoadedShader;
import dev.tickwork.render.internal.assets.Shaders;

/**
 * A sprite being drawn. It goes into the list at once as a {@link Stamp}, and is turned and tinted there. Only if the
 * game asks for more are this pen's fields filled, and the stamp replaced by quads.
 */
final class SpritePen extends Pen<Drawing.OfSprite> implements Drawing.OfSprite {
    private final Shaders shaders;
    private final Style shading = new Style();
    private final Slices across = new Slices();
    private final Slices down = new Slices();
    private int[] words = new int[Stamp.WORDS];

    /** Where the latest stamp is in the list's words, and the last place at which another may follow it. */
    private int stamp = DrawList.SCRAP;

    private int limit;
    private int stampLayer;
    private boolean elaborated;
    private int texture;
    private int texelX;
    private int texelY;
    private int texelsWide;
    private int texelsHigh;
    private float width;
    private float height;
    private int effects;
    private boolean sliced;

    SpritePen(Shaders shaders) {
        this.shaders = shaders;
    }

    /** Returns whether a sprite of this image can follow the last without a {@link #commit} and an {@link #open}. */
    boolean continues(Images.Slot slot) {
        return slot.texture == texture && stamp < limit;
    }

    /** Prepares for sprites of a texture, as the canvas is now set. */
    void open(DrawList list, int texture) {
        this.texture = texture;
        stampLayer = list.layer;
        stamp = list.next() - Stamp.WORDS;
        words = list.words;
        limit = words.length - 2 * Stamp.WORDS;
    }

    /** Makes the next sprite {@link #open} anew, while the last can still be adjusted. */
    void interrupt() {
        limit = 0;
    }

    /** Forgets what a frame that threw has left. */
    void discard() {
        stamp = DrawList.SCRAP;
        limit = 0;
        elaborated = false;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut: an equal sprite gets the same words.
    SpritePen stamp(Sprite sprite, Images.Slot slot, float x, float y) {
        int texel = slot.texel;
        int texels = slot.texels;
        if (sprite != slot.whole) {
            texel += sprite.x() + (sprite.y() << 16);
            texels = slot.texelsOf(sprite);
        }
        int at = stamp + Stamp.WORDS;
        int[] into = words;
        into[at + Stamp.TEXELS] = texels;
        into[at + Stamp.X] = Float.floatToRawIntBits(x);
        into[at + Stamp.Y] = Float.floatToRawIntBits(y);
        into[at + Stamp.RADIANS] = 0;
        into[at + Stamp.ARGB] = 0xFFFFFFFF;
        into[at + Stamp.TEXEL] = texel;
        stamp = at;
        return this;
    }

    @Override
    void elaborate() {
        if (elaborated || stamp == DrawList.SCRAP) {
            return;
        }
        elaborated = true;
        limit = 0;
        start(stampLayer, Float.intBitsToFloat(words[stamp + Stamp.X]), Float.intBitsToFloat(words[stamp + Stamp.Y]));
        texelX = words[stamp + Stamp.TEXEL] & 0xFFFF;
        texelY = words[stamp + Stamp.TEXEL] >>> 16;
        texelsWide = words[stamp + Stamp.TEXELS] & 0xFFFF;
        texelsHigh = words[stamp + Stamp.TEXELS] >>> 16;
        width = (float) texelsWide;
        height = (float) texelsHigh;
        effects = 0;
        sliced = false;
    }

    @Override
    void commit(DrawList list) {
        int last = stamp;
        boolean replaced = elaborated;
        discard();
        list.addStamps(stampLayer, texture, replaced ? last : last + Stamp.WORDS);
        if (replaced) {
            radians = Float.intBitsToFloat(words[last + Stamp.RADIANS]);
            color = words[last + Stamp.ARGB] & 0xFFFFFF;
            alpha = words[last + Stamp.ARGB] >>> 24;
            commitQuads(list);
        }
    }

    private void commitQuads(DrawList list) {
        if (texelsWide == 0 || texelsHigh == 0) {
            return;
        }
        if (sliced) {
            commitSlices(list);
            return;
        }
        int at = list.add(layer, depth, style(list), texture);
        place(list.words, at, width, height);
        Quad.texture(list.words, at, texelX, texelY, texelsWide, texelsHigh, argb(), flags(list) | effects);
    }

    private void commitSlices(DrawList list) {
        resolveAnchor(width, height);
        across.cut(texelsWide, width);
        down.cut(texelsHigh, height);
        int style = style(list);
        for (int part = 0; part < 9; part++) {
            int column = part % 3;
            int row = part / 3;
            int wide = across.texelCount(column);
            int high = down.texelCount(row);
            if (wide > 0 && high > 0) {
                float left = (across.start(column, (effects & Quad.FLIP_X) != 0) - anchorX * width) * scaleX;
                float top = (down.start(row, (effects & Quad.FLIP_Y) != 0) - anchorY * height) * scaleY;
                int at = list.add(layer, depth, style, texture);
                Quad.place(
                        list.words,
                        at,
                        x,
                        y,
                        left,
                        top,
                        across.length(column) * scaleX,
                        down.length(row) * scaleY,
                        radians);
                int flags = flags(list) | effects | Quad.SLICE;
                Quad.texture(
                        list.words,
                        at,
                        texelX + across.texels[column],
                        texelY + down.texels[row],
                        wide,
                        high,
                        argb(),
                        flags);
            }
        }
    }

    @Override
    OfSprite self() {
        return this;
    }

    @Override
    void makeStyled() {
        super.makeStyled();
        shading.reset();
    }

    @Override
    void restyle(Style style) {
        super.restyle(style);
        style.shade(shading.program, shading.uniforms);
    }

    @Override
    public OfSprite rotation(float radians) {
        words[stamp + Stamp.RADIANS] = Float.floatToRawIntBits(radians);
        return this;
    }

    @Override
    public OfSprite color(int color) {
        words[stamp + Stamp.ARGB] = (words[stamp + Stamp.ARGB] & 0xFF000000) | (color & 0xFFFFFF);
        return this;
    }

    @Override
    public OfSprite alpha(float alpha) {
        words[stamp + Stamp.ARGB] = Quad.level(alpha) << 24 | (words[stamp + Stamp.ARGB] & 0xFFFFFF);
        return this;
    }

    @Override
    public OfSprite flipX(boolean flipped) {
        if (flipped) {
            elaborate();
        }
        effects = flipped ? effects | Quad.FLIP_X : effects & ~Quad.FLIP_X;
        return this;
    }

    @Override
    public OfSprite flipY(boolean flipped) {
        if (flipped) {
            elaborate();
        }
        effects = flipped ? effects | Quad.FLIP_Y : effects & ~Quad.FLIP_Y;
        return this;
    }

    @Override
    public OfSprite size(float width, float height) {
        elaborate();
        this.width = width;
        this.height = height;
        return this;
    }

    @Override
    public OfSprite flash(float amount) {
        if (amount > 0) {
            elaborate();
        }
        effects = (effects & ~(0xFF << Quad.FLASH_SHIFT)) | Quad.level(amount) << Quad.FLASH_SHIFT;
        return this;
    }

    @Override
    public OfSprite nineSlice(int left, int top, int right, int bottom) {
        if ((left | top | right | bottom) < 0) {
            throw new IllegalArgumentException("A nine-slice's borders cannot be negative");
        }
        elaborate();
        sliced = true;
        across.before = left;
        across.after = right;
        down.before = top;
        down.after = bottom;
        return this;
    }

    @Override
    public OfSprite shader(Shader shader) {
        elaborate();
        if (!styled) {
            makeStyled();
        }
        LoadedShader program = shaders.get(shader);
        shading.shade(program, program.defaults);
        return this;
    }

    @Override
    public OfSprite uniform(String name, float x, float y, float z, float w) {
        LoadedShader program = elaborated && styled ? shading.program : null;
        if (program == null) {
            throw new IllegalStateException("Call shader before setting the uniform " + name);
        }
        int at = program.offsetOf(name);
        if (at != LoadedShader.UNUSED) {
            shading.uniforms[at] = x;
            shading.uniforms[at + 1] = y;
            shading.uniforms[at + 2] = z;
            shading.uniforms[at + 3] = w;
        }
        return this;
    }
}
