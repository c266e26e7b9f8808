package dev.tickwork.render;

import dev.tickwork.core.Drawing;

/**
 * Quads that share a texture, a clip and a blend mode, in the order in which to draw them. Each takes twelve words. A
 * float is stored as its bits, and a pair of texel numbers has x in the low half and y in the high.
 *
 * <pre>
 * 0, 1   the pivot                                  floats, in the quad's space
 * 2, 3   the first corner, from the pivot           floats, before turning
 * 4, 5   the width and height                       floats, negative to mirror
 * 6      the angle about the pivot                  a float, in turns clockwise
 * 7      the colour                                 0xAARRGGBB, not premultiplied
 * 8, 9   a sprite's first texel, then their count   pairs
 * 8-10   a box's radius, outline, and y scale / x scale                                  floats
 * 8, 9   a triangle's apex as a share of the width, and its outline; the base is on top  floats
 * 11     bits 0-1: sprite or glyph, hard rectangle, soft box or triangle, from 0 to 3
 *        bits 2-3: which of the {@link #spaces()} it is in
 *        bits 4-7: flip x, flip y, add light, and round the corners to whole pixels
 *        bits 8-15: how far it flashes to white
 * </pre>
 *
 * A {@link Gpu} that {@linkplain Gpu#acceptsStamps accepts stamps} also gets calls of those. A stamp is a sprite in the
 * first space, at its own size, in six words: its top-left corner (two floats), its angle about its centre (a float, in
 * radians), its colour, its first texel and their count.
 *
 * <p>Only the engine implements this.
 */
public interface DrawCall {
    int QUAD_WORDS = 12;
    int STAMP_WORDS = 6;

    /** Returns the least shader that can draw this. It also says whether these are stamps. */
    ShaderKind kind();

    int[] words();

    /** Returns where in {@link #words()} the first quad is. */
    int start();

    /** Returns how many quads there are, from 1 to 65,536. */
    int count();

    /** Returns the texture that its sprites come from. There is one even if it has only shapes. */
    int texture();

    /**
     * Returns a left, a top and a scale for each of the world, the screen and device pixels. A point lies {@code (x - left)
     * * scale} device pixels from the viewport's left edge.
     */
    float[] spaces();

    /** Returns the left, top, right and bottom of what may change, in pixels from the target's top-left corner. */
    int[] clip();

    /** Returns how to blend. It is never {@code ADD}, since a quad that adds light is blended normally with no alpha. */
    Drawing.BlendMode blend();

    /** Returns the number of the game's shader, if the kind is {@link ShaderKind#CUSTOM}. */
    int shader();

    /** Returns four values for each of that shader's uniforms. */
    float[] uniforms();
}
