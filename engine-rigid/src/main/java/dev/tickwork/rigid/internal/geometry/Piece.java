package dev.tickwork.rigid.internal.geometry;

/**
 * An immutable convex part of a shape: a point, a segment or a polygon, grown by a radius. So a circle is one point and
 * a capsule two. Corners run clockwise on screen, and face i leads from corner i to the next.
 */
public final class Piece {
    public static final int MAX_CORNERS = 16;

    /** Each corner takes this many floats: its x and y, and its face's outward normal. */
    public static final int STRIDE = 4;

    public final float[] corners;
    public final int count;
    public final float radius;
    public final Material material;

    /** Which of its body's shapes it belongs to. */
    public final int shape;

    public final double area;
    public final double centerX;
    public final double centerY;

    /** The second moment of the area about its centre. */
    public final double moment;

    /** The distance from its centre to the nearest side. */
    public final float inner;

    /** Whether opposite sides are parallel, as in a box. */
    final boolean parallelogram;

    /** Takes x, y pairs, and refuses them unless they are convex and clockwise. */
    public Piece(float[] points, float radius, Material material, int shape) {
        count = Checks.between("The number of corners", points.length / 2, 1, MAX_CORNERS);
        this.radius = Checks.between(
                "A radius", radius, count == 1 ? Checks.MIN_SIZE / 2 : 0, count > 2 ? 0 : Checks.MAX_COORDINATE);
        this.material = material;
        this.shape = shape;
        corners = new float[STRIDE * count];
        for (int i = 0; i < count; i++) setCorner(points, i);
        parallelogram = count == 4 && x(0) - x(1) == x(3) - x(2) && y(0) - y(1) == y(3) - y(2);
        if (count <= 2) {
            double dx = (double) x(count - 1) - x(0);
            double dy = (double) y(count - 1) - y(0);
            double length = Math.sqrt(dx * dx + dy * dy);
            double squared = (double) radius * radius;
            double ends = Math.PI * squared;
            double middle = 2 * radius * length;
            area = ends + middle;
            centerX = x(0) + dx / 2;
            centerY = y(0) + dy / 2;
            moment = ends * (squared / 2 + length * length / 4 + length * 4 * radius / (3 * Math.PI))
                    + middle * (4 * squared + length * length) / 12;
            inner = radius;
            return;
        }
        double sum = 0;
        double sumX = 0;
        double sumY = 0;
        double second = 0;
        for (int i = 1; i + 1 < count; i++) {
            double ax = (double) x(i) - x(0);
            double ay = (double) y(i) - y(0);
            double bx = (double) x(i + 1) - x(0);
            double by = (double) y(i + 1) - y(0);
            double triangle = (ax * by - ay * bx) / 2;
            sum += triangle;
            sumX += triangle * (ax + bx) / 3;
            sumY += triangle * (ay + by) / 3;
            second += triangle * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by) / 6;
        }
        if (!(sum > 0)) throw new IllegalArgumentException("A polygon has no area, or is too thin for its place");
        area = sum;
        centerX = x(0) + sumX / sum;
        centerY = y(0) + sumY / sum;
        moment = second - (sumX * sumX + sumY * sumY) / sum;
        inner = measureInner();
    }

    private void setCorner(float[] points, int i) {
        int next = i + 1 == count ? 0 : i + 1;
        corners[STRIDE * i] = Checks.coordinate("A corner's x", points[2 * i]);
        corners[STRIDE * i + 1] = Checks.coordinate("A corner's y", points[2 * i + 1]);
        if (count == 1) return;
        double dx = (double) points[2 * next] - points[2 * i];
        double dy = (double) points[2 * next + 1] - points[2 * i + 1];
        double length = Math.sqrt(dx * dx + dy * dy);
        if (length == 0) {
            throw new IllegalArgumentException("Two neighbouring corners are both at " + x(i) + ", " + y(i));
        }
        corners[STRIDE * i + 2] = (float) (dy / length);
        corners[STRIDE * i + 3] = (float) (-dx / length);
    }

    private float measureInner() {
        double least = Double.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            double depth = (x(i) - centerX) * corners[STRIDE * i + 2] + (y(i) - centerY) * corners[STRIDE * i + 3];
            least = Math.min(least, depth);
        }
        if (!(least > 0)) throw new IllegalArgumentException("A piece of a polygon is not convex");
        return (float) least;
    }

    public float x(int corner) {
        return corners[STRIDE * corner];
    }

    public float y(int corner) {
        return corners[STRIDE * corner + 1];
    }

    /** Returns this piece turned about the origin and then moved. */
    public Piece transformed(float cos, float sin, float dx, float dy) {
        float[] points = new float[2 * count];
        for (int i = 0; i < count; i++) {
            points[2 * i] = cos * x(i) - sin * y(i) + dx;
            points[2 * i + 1] = sin * x(i) + cos * y(i) + dy;
        }
        return new Piece(points, radius, material, shape);
    }

    public Piece with(Material other, int otherShape) {
        if (other.equals(material) && otherShape == shape) return this;
        float[] points = new float[2 * count];
        for (int i = 0; i < count; i++) {
            points[2 * i] = x(i);
            points[2 * i + 1] = y(i);
        }
        return new Piece(points, radius, other, otherShape);
    }
}
