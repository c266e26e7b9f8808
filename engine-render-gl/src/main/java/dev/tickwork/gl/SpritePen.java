package dev.tickwork.gl;

import dev.tickwork.core.Drawing;
import dev.tickwork.core.Sprite;
import org.slf4j.LoggerFactory;

/** A sprite being drawn. */
final class SpritePen extends Pen<Drawing.OfSprite> implements Drawing.OfSprite {
    private final Programs programs;
    private final Style shading = new Style();
    private final Slices across = new Slices();
    private final Slices down = new Slices();
    private int texture;
    private int texelX;
    private int texelY;
    private int texelsWide;
    private int texelsHigh;
    private float width;
    private float height;
    private int effects;
    private boolean sliced;

    /** The three parts of a nine-slice along one axis, as their four edges. */
    private static final class Slices {
        final int[] texels = new int[4];
        final float[] pixels = new float[4];
        int before;
        int after;

        void cut(int texelCount, float length) {
            int first = Math.min(before, texelCount);
            int last = Math.min(after, texelCount - first);
            // Borders shrink together when there is no room for both.
            float fit = Math.copySign(Math.min(1, Math.abs(length) / Math.max(1, first + last)), length);
            texels[1] = first;
            texels[2] = texelCount - last;
            texels[3] = texelCount;
            pixels[1] = first * fit;
            pixels[2] = length - last * fit;
            pixels[3] = length;
        }

        float start(int part, boolean flipped) {
            return flipped ? pixels[3] - pixels[part + 1] : pixels[part];
        }

        float length(int part) {
            return pixels[part + 1] - pixels[part];
        }

        int texelCount(int part) {
            return texels[part + 1] - texels[part];
        }
    }

    SpritePen(Programs programs) {
        this.programs = programs;
    }

    SpritePen start(DrawList list, Sprite sprite, Images.Slot slot, float x, float y) {
        start(list, x, y);
        int roomAcross = slot.width - sprite.x();
        int roomDown = slot.height - sprite.y();
        int wide = sprite.width() == Sprite.WHOLE ? roomAcross : sprite.width();
        int high = sprite.height() == Sprite.WHOLE ? roomDown : sprite.height();
        if (((roomAcross - wide) | (roomDown - high) | wide | high) < 0) {
            warnOutside(sprite, slot);
            wide = Math.max(0, Math.min(wide, roomAcross));
            high = Math.max(0, Math.min(high, roomDown));
        }
        texture = slot.texture.name;
        texelX = slot.x + sprite.x();
        texelY = slot.y + sprite.y();
        texelsWide = wide;
        texelsHigh = high;
        width = (float) wide;
        height = (float) high;
        effects = 0;
        sliced = false;
        return this;
    }

    /** Not an error, because a sheet that is being edited may be too small for a moment. */
    private static void warnOutside(Sprite sprite, Images.Slot slot) {
        if (!slot.warned) {
            slot.warned = true;
            LoggerFactory.getLogger(SpritePen.class)
                    .warn("{} is only {}x{}, so {} is cut off", slot.image, slot.width, slot.height, sprite);
        }
    }

    @Override
    void commit(DrawList list) {
        if (texelsWide == 0 || texelsHigh == 0) {
            return;
        }
        if (sliced) {
            commitSlices(list);
            return;
        }
        int at = list.add(layer, depth, style(list), texture);
        int[] words = list.words;
        place(words, at, width, height);
        Quad.texture(words, at, texelX, texelY, texelsWide, texelsHigh, argb(), flags(list) | effects);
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
                int[] words = list.words;
                Quad.place(
                        words, at, x, y, left, top, across.length(column) * scaleX, down.length(row) * scaleY, radians);
                int flags = flags(list) | effects | Quad.SLICE;
                Quad.texture(
                        words,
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
    public OfSprite flipX(boolean flipped) {
        effects = flipped ? effects | Quad.FLIP_X : effects & ~Quad.FLIP_X;
        return this;
    }

    @Override
    public OfSprite flipY(boolean flipped) {
        effects = flipped ? effects | Quad.FLIP_Y : effects & ~Quad.FLIP_Y;
        return this;
    }

    @Override
    public OfSprite size(float width, float height) {
        this.width = width;
        this.height = height;
        return this;
    }

    @Override
    public OfSprite flash(float amount) {
        effects = (effects & ~(0xFF << Quad.FLASH_SHIFT)) | Quad.level(amount) << Quad.FLASH_SHIFT;
        return this;
    }

    @Override
    public OfSprite nineSlice(int left, int top, int right, int bottom) {
        if ((left | top | right | bottom) < 0) {
            throw new IllegalArgumentException("A nine-slice's borders cannot be negative");
        }
        sliced = true;
        across.before = left;
        across.after = right;
        down.before = top;
        down.after = bottom;
        return this;
    }

    @Override
    public OfSprite shader(Shader shader) {
        if (!styled) {
            makeStyled();
        }
        Program program = programs.get(shader);
        shading.shade(program, program.defaults);
        return this;
    }

    @Override
    public OfSprite uniform(String name, float x, float y, float z, float w) {
        Program program = styled ? shading.program : null;
        if (program == null) {
            throw new IllegalStateException("Call shader before setting the uniform " + name);
        }
        int at = program.offsetOf(name);
        if (at != Program.UNUSED) {
            shading.uniforms[at] = x;
            shading.uniforms[at + 1] = y;
            shading.uniforms[at + 2] = z;
            shading.uniforms[at + 3] = w;
        }
        return this;
    }
}
