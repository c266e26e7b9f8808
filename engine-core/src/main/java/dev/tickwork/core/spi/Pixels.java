package dev.tickwork.core.spi;

/** A decoded picture: rows from the top, four bytes a pixel (red, green, blue, alpha), not premultiplied. */
public final class Pixels {
    /** The longest side that any reader accepts. */
    public static final int MAX_SIDE = 16_384;

    /** The most pixels that any reader accepts: 256 MB decoded. */
    public static final int MAX_AREA = 1 << 26;

    private final int width;
    private final int height;
    private final byte[] rgba;

    /** Makes a transparent picture. */
    public Pixels(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE || (long) width * height > MAX_AREA) {
            throw new IllegalArgumentException("a picture of " + width + "x" + height + " is outside the limits: 1 to "
                    + MAX_SIDE + " pixels a side, " + MAX_AREA + " in all");
        }
        this.width = width;
        this.height = height;
        rgba = new byte[width * height * 4];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the picture's own array, to read or write. */
    public byte[] rgba() {
        return rgba;
    }
}
