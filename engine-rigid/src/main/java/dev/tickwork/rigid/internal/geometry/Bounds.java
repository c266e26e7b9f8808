package dev.tickwork.rigid.internal.geometry;

/** An upright box in the world. */
public final class Bounds {
    public float left;
    public float top;
    public float right;
    public float bottom;

    /** Surrounds a hull, with a margin and with room for rounding. */
    public void surround(Hull hull, float margin) {
        float x = (float) hull.x;
        float y = (float) hull.y;
        float room = margin
                + 0x1p-22f * (Math.abs(x) + Math.abs(y))
                + 0x1p-15f * (Math.abs(hull.left) + Math.abs(hull.top) + Math.abs(hull.right) + Math.abs(hull.bottom));
        left = x + hull.left - room;
        top = y + hull.top - room;
        right = x + hull.right + room;
        bottom = y + hull.bottom + room;
    }

    /** Makes it overlap nothing. */
    public void clear() {
        left = Float.MAX_VALUE;
    }

    public void set(Bounds other) {
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
    }

    public void include(Bounds other) {
        left = Math.min(left, other.left);
        top = Math.min(top, other.top);
        right = Math.max(right, other.right);
        bottom = Math.max(bottom, other.bottom);
    }

    public void grow(float margin) {
        left -= margin;
        top -= margin;
        right += margin;
        bottom += margin;
    }

    /** Grows to cover a move. */
    public void extend(float dx, float dy) {
        left += Math.min(dx, 0);
        top += Math.min(dy, 0);
        right += Math.max(dx, 0);
        bottom += Math.max(dy, 0);
    }

    public boolean overlaps(Bounds other) {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }

    public boolean contains(Bounds other) {
        return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
    }

    public float halfPerimeter() {
        return right - left + bottom - top;
    }
}
