package dev.tickwork.assets;

/**
 * A rectangle that an artist marked on an {@link Aseprite} sprite, as it is in one frame: a hit box, an icon or a
 * panel. All lengths are in pixels.
 *
 * @param bounds where it is, from the frame's top-left corner; empty in frames where the slice is hidden
 * @param center the part of a nine-patch that stretches, from the slice's top-left corner; all of it by default
 * @param pivotX the pivot, from the slice's left edge; 0 by default
 * @param pivotY the pivot, from the slice's top edge; 0 by default
 */
public record Slice(Area bounds, Area center, int pivotX, int pivotY) {
    /** A rectangle of whole pixels. */
    public record Area(int x, int y, int width, int height) {}

    /** Returns whether the slice has no area in this frame. */
    public boolean isHidden() {
        return bounds.width == 0 || bounds.height == 0;
    }
}
