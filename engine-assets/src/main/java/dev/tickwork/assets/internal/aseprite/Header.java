package dev.tickwork.assets.internal.aseprite;

/**
 * The first 128 bytes of a sprite file.
 *
 * @param pixelBytes 4 for RGBA, 2 for greyscale, 1 for indexed
 * @param defaultMillis the duration of frames that state none, as in the oldest files
 * @param transparentIndex the palette entry that is clear, except in the background layer
 */
record Header(int frames, int width, int height, int pixelBytes, int flags, int defaultMillis, int transparentIndex) {
    private static final int MAGIC = 0xA5E0;
    private static final int ADOBE_SWATCHES = 0x46455341;

    static Header read(Cursor in, Warnings warnings) {
        if (in.remaining() == 0) throw in.error("the file is empty");
        int size = in.s32();
        if (size == ADOBE_SWATCHES) throw in.error("this is an Adobe colour swatch file, not an Aseprite sprite");
        if (in.u16() != MAGIC) throw in.error("this is not an Aseprite file (its magic number is wrong)");
        int frames = in.u16();
        if (frames == 0 || frames > Limits.FRAMES) {
            throw in.error(frames + " frames is outside the limits of 1 to " + Limits.FRAMES);
        }
        int width = in.u16();
        int height = in.u16();
        if (!Grid.allows(width, height)) throw in.error(Grid.refusal(width, height));
        int depth = in.u16();
        if (depth != 8 && depth != 16 && depth != 32) {
            throw in.error("the colour depth must be 8, 16 or 32 bits, not " + depth);
        }
        int flags = in.s32();
        int defaultMillis = Math.max(1, in.u16());
        in.skip(8);
        int transparentIndex = in.u8();
        in.skip(5);
        int pixelWidth = in.u8();
        int pixelHeight = in.u8();
        if (pixelWidth != pixelHeight && pixelWidth != 0 && pixelHeight != 0) {
            warnings.add("the pixel ratio " + pixelWidth + ":" + pixelHeight + " is not applied: pixels are square");
        }
        in.skip(92);
        return new Header(frames, width, height, depth / 8, flags, defaultMillis, transparentIndex);
    }

    boolean hasLayerOpacity() {
        return (flags & 1) != 0;
    }

    /** Returns whether each group is flattened by itself, then blended with its own mode and opacity. */
    boolean composesGroups() {
        return (flags & 2) != 0;
    }

    int area() {
        return width * height;
    }
}
