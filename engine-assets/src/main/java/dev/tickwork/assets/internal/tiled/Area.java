package dev.tickwork.assets.internal.tiled;

/** A rectangle of whole numbers that includes its left and top, but not its right and bottom. */
public record Area(int left, int top, int right, int bottom) {
    public static final Area NONE = new Area(0, 0, 0, 0);

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    public boolean contains(int x, int y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    public Area union(Area other) {
        if (isEmpty() || other.isEmpty()) return isEmpty() ? other : this;
        return new Area(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }
}
