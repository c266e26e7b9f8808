package dev.tickwork.rigid.internal.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits an outline into convex polygons: ear clipping, and then Hertel and Mehlhorn's merging of the triangles. */
public final class Decomposition {
    /** Corners that turn by less than this sine are straight. It is well above the rounding of a float. */
    private static final double STRAIGHT = 1e-5;

    private final float[] points;

    private Decomposition(float[] points) {
        this.points = points;
    }

    /** Takes x, y pairs in either direction, and returns clockwise polygons in the same form. */
    public static List<float[]> convexParts(float[] points) {
        return new Decomposition(points).split();
    }

    private List<float[]> split() {
        List<Integer> ring = new ArrayList<>();
        int count = points.length / 2;
        for (int i = 0; i < count; i++) {
            if (distance(i, (i + 1) % count) > 0) ring.add(i);
        }
        dropStraightCorners(ring);
        if (ring.size() < 3) throw new IllegalArgumentException("A polygon has no area: its corners are on one line");
        refuseCrossings(ring);
        double area = 0;
        for (int i = 1; i + 1 < ring.size(); i++) area += cross(ring.get(0), ring.get(i), ring.get(i + 1)) / 2;
        if (Math.abs(area) < Checks.MIN_SIZE * Checks.MIN_SIZE / 2) {
            throw new IllegalArgumentException("A polygon has almost no area: " + Math.abs(area));
        }
        if (area < 0) Collections.reverse(ring);
        List<List<Integer>> parts = isPiece(ring) ? List.of(ring) : merged(triangles(ring));
        List<float[]> polygons = new ArrayList<>();
        for (List<Integer> part : parts) {
            dropStraightCorners(part);
            if (part.size() < 3) continue;
            float[] polygon = new float[2 * part.size()];
            for (int i = 0; i < part.size(); i++) System.arraycopy(points, 2 * part.get(i), polygon, 2 * i, 2);
            polygons.add(polygon);
        }
        if (polygons.isEmpty()) throw new IllegalArgumentException("A polygon is too thin to have an inside");
        return polygons;
    }

    private void dropStraightCorners(List<Integer> ring) {
        for (int i = ring.size() - 1; i >= 0 && ring.size() >= 3; i--) {
            if (Math.abs(turn(ring, i)) > STRAIGHT) continue;
            ring.remove(i);
            i = ring.size();
        }
    }

    private void refuseCrossings(List<Integer> ring) {
        int count = ring.size();
        for (int i = 0; i < count; i++) {
            for (int j = i + 2; j < (i == 0 ? count - 1 : count); j++) {
                if (meet(at(ring, i), at(ring, i + 1), at(ring, j), at(ring, j + 1))) {
                    throw new IllegalArgumentException("A polygon crosses or touches itself: the side from corner "
                            + at(ring, i) + " meets the side from corner " + at(ring, j));
                }
            }
        }
    }

    private boolean meet(int a, int b, int c, int d) {
        for (int axis = 0; axis < 2; axis++) {
            float p = points[2 * a + axis];
            float q = points[2 * b + axis];
            float r = points[2 * c + axis];
            float s = points[2 * d + axis];
            if (Math.max(p, q) < Math.min(r, s) || Math.max(r, s) < Math.min(p, q)) return false;
        }
        return cross(a, b, c) * cross(a, b, d) <= 0 && cross(c, d, a) * cross(c, d, b) <= 0;
    }

    /** Always cuts the ear with the shortest base, which avoids slivers. */
    private List<List<Integer>> triangles(List<Integer> ring) {
        List<List<Integer>> triangles = new ArrayList<>();
        while (ring.size() >= 3) {
            int best = -1;
            double shortest = Double.MAX_VALUE;
            for (int i = 0; i < ring.size(); i++) {
                double base = distance(at(ring, i - 1), at(ring, i + 1));
                if (base < shortest && isEar(ring, i)) {
                    best = i;
                    shortest = base;
                }
            }
            if (best < 0) {
                dropStraightCorners(ring);
                if (ring.size() < 3) break;
                throw new IllegalArgumentException("A polygon is too thin to split near corner " + ring.get(0));
            }
            triangles.add(new ArrayList<>(List.of(at(ring, best - 1), at(ring, best), at(ring, best + 1))));
            ring.remove(best);
        }
        return triangles;
    }

    private boolean isEar(List<Integer> ring, int i) {
        int a = at(ring, i - 1);
        int b = at(ring, i);
        int c = at(ring, i + 1);
        if (cross(a, b, c) <= 0) return false;
        for (int p : ring) {
            if (p == a || p == b || p == c) continue;
            if (cross(a, b, p) >= 0 && cross(b, c, p) >= 0 && cross(c, a, p) >= 0) return false;
        }
        return true;
    }

    private List<List<Integer>> merged(List<List<Integer>> parts) {
        for (int i = 0; i < parts.size(); i++) {
            for (int j = i + 1; j < parts.size(); j++) {
                List<Integer> both = joined(parts.get(i), parts.get(j));
                if (both == null || !isPiece(both)) continue;
                parts.set(i, both);
                parts.remove(j);
                j = i;
            }
        }
        return parts;
    }

    /** Returns the outline of two parts that share a side, or null if they share none. */
    private static @Nullable List<Integer> joined(List<Integer> first, List<Integer> second) {
        for (int i = 0; i < first.size(); i++) {
            int j = second.indexOf(first.get(i));
            if (j < 0 || at(second, j - 1) != at(first, i + 1)) continue;
            List<Integer> both = new ArrayList<>();
            for (int k = 1; k < first.size(); k++) both.add(at(first, i + k));
            for (int k = 0; k < second.size() - 1; k++) both.add(at(second, j + k));
            return both;
        }
        return null;
    }

    private boolean isPiece(List<Integer> ring) {
        for (int i = 0; i < ring.size(); i++) {
            if (turn(ring, i) < -STRAIGHT) return false;
        }
        return ring.size() <= Piece.MAX_CORNERS;
    }

    /** Returns the sine of the turn at a corner, which is positive if it is clockwise. */
    private double turn(List<Integer> ring, int i) {
        int a = at(ring, i - 1);
        int b = at(ring, i);
        int c = at(ring, i + 1);
        double lengths = distance(a, b) * distance(b, c);
        return lengths == 0 ? 0 : cross(a, b, c) / lengths;
    }

    private static int at(List<Integer> ring, int i) {
        return ring.get(Math.floorMod(i, ring.size()));
    }

    private double cross(int a, int b, int c) {
        return dx(a, b) * dy(a, c) - dy(a, b) * dx(a, c);
    }

    private double distance(int a, int b) {
        return Math.sqrt(dx(a, b) * dx(a, b) + dy(a, b) * dy(a, b));
    }

    private double dx(int from, int to) {
        return (double) points[2 * to] - points[2 * from];
    }

    private double dy(int from, int to) {
        return (double) points[2 * to + 1] - points[2 * from + 1];
    }
}
