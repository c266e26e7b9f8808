package dev.tickwork.core;

/** A rectangle of an {@link Image}, in pixels from its top-left corner. Make sprites once, not in every frame. */
public record Sprite(Image image, int x, int y, int width, int height) {
    /** The width and height of a sprite that covers its image, whose size only the view knows. */
    public static final int WHOLE = 0;

    public Sprite {
        if (x < 0 || y < 0 || width < 0 || height < 0) {
            throw new IllegalArgumentException(
                    image + ": a sprite cannot be at (" + x + ", " + y + ") with size " + width + "x" + height);
        }
    }

    /** Returns a sprite of a whole picture file. */
    public static Sprite of(String image) {
        return Image.of(image).whole();
    }

    /**
     * Returns the sprite of the same size that lies so many cells to the right of and below this one in a sheet.
     *
     * @throws IllegalArgumentException if this sprite covers its image, and so has no neighbours
     */
    public Sprite cell(int right, int down) {
        if ((right != 0 && width == WHOLE) || (down != 0 && height == WHOLE)) {
            throw new IllegalArgumentException(image
                    + ": a whole image has no neighbouring cells. Name the first with region(x, y, width, height)");
        }
        return new Sprite(image, x + right * width, y + down * height, width, height);
    }
}
