package dev.tickwork.assets.internal.tiled;

import dev.tickwork.physics.TileShape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Cuts polygons into the upright trapezoids that a {@link TileShape} is made of. */
public final class Trapezoids {
    /** Shares of a cell snap to this, which drops the slivers that rounding leaves. */
    private static final double PRECISION = 4096;

    private record Edge(double x1, double y1, double x2, double y2) {
        double yAt(double x) {
            return y1 + (y2 - y1) * (x - x1) / (x2 - x1);
        }

        boolean spans(double x) {
            return (x1 < x) != (x2 < x);
        }
    }

    private Trapezoids() {}

    /**
     * Returns the part of a polygon that lies in a cell, or null if there is none.
     *
     * @throws IllegalArgumentException if that takes more pieces than a cell holds
     */
    public static @Nullable TileShape clip(float[] polygon, double left, double top, double width, double height) {
        List<Edge> edges = new ArrayList<>();
        TreeSet<Double> cuts = new TreeSet<>(List.of(0.0, 1.0));
        for (int i = 0, last = polygon.length - 2; i < polygon.length; last = i, i += 2) {
            Edge edge = new Edge(
                    (polygon[last] - left) / width,
                    (polygon[last + 1] - top) / height,
                    (polygon[i] - left) / width,
                    (polygon[i + 1] - top) / height);
            if (snap(edge.x1) == snap(edge.x2)) continue;
            edges.add(edge);
            cuts.add(snap(edge.x1));
            cuts.add(snap(edge.x2));
            for (int y = 0; y <= 1; y++) {
                if ((edge.y1 < y) != (edge.y2 < y)) {
                    cuts.add(snap(edge.x1 + (edge.x2 - edge.x1) * (y - edge.y1) / (edge.y2 - edge.y1)));
                }
            }
        }
        List<TileShape> pieces = new ArrayList<>();
        double from = 0;
        for (double to : cuts.tailSet(0.0, false)) {
            addSlab(edges, from, to, pieces);
            from = to;
        }
        TileShape whole = null;
        for (TileShape piece : pieces) whole = whole == null ? piece : whole.and(piece);
        return whole;
    }

    private static void addSlab(List<Edge> edges, double from, double to, List<TileShape> pieces) {
        double middle = (from + to) / 2;
        List<Edge> crossing = edges.stream()
                .filter(edge -> edge.spans(middle))
                .sorted(Comparator.comparingDouble(edge -> edge.yAt(middle)))
                .toList();
        for (int i = 0; i + 1 < crossing.size(); i += 2) {
            float topLeft = (float) snap(crossing.get(i).yAt(from));
            float topRight = (float) snap(crossing.get(i).yAt(to));
            float bottomLeft =
                    Math.max(topLeft, (float) snap(crossing.get(i + 1).yAt(from)));
            float bottomRight =
                    Math.max(topRight, (float) snap(crossing.get(i + 1).yAt(to)));
            if (topLeft < bottomLeft || topRight < bottomRight) {
                add(
                        new TileShape(
                                (float) from, (float) to, topLeft, topRight, bottomLeft, bottomRight, false, null),
                        pieces);
            }
        }
    }

    /** Joins a piece to the one that it continues in a straight line, if there is one. */
    private static void add(TileShape next, List<TileShape> pieces) {
        for (int i = 0; i < pieces.size(); i++) {
            TileShape last = pieces.get(i);
            float share = (last.right() - last.left()) / (next.right() - last.left());
            if (last.right() == next.left()
                    && isStraight(last.topLeft(), last.topRight(), next.topLeft(), next.topRight(), share)
                    && isStraight(
                            last.bottomLeft(), last.bottomRight(), next.bottomLeft(), next.bottomRight(), share)) {
                pieces.set(
                        i,
                        new TileShape(
                                last.left(),
                                next.right(),
                                last.topLeft(),
                                next.topRight(),
                                last.bottomLeft(),
                                next.bottomRight(),
                                false,
                                null));
                return;
            }
        }
        if (pieces.size() == TileShape.MAX_PIECES) {
            throw new IllegalArgumentException("A cell holds at most " + TileShape.MAX_PIECES + " pieces");
        }
        pieces.add(next);
    }

    private static boolean isStraight(float start, float joint, float sameJoint, float end, float share) {
        return joint == sameJoint && Math.abs(start + (end - start) * share - joint) <= 1 / PRECISION;
    }

    private static double snap(double share) {
        return Math.max(0.0, Math.min(1, Math.rint(share * PRECISION) / PRECISION));
    }
}
