package dev.tickwork.rigid;

import dev.tickwork.math.Trig;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.geometry.Decomposition;
import dev.tickwork.rigid.internal.geometry.Material;
import dev.tickwork.rigid.internal.geometry.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A recipe for part of a body, measured from the body's origin. It never changes, and any number of bodies can be made
 * from one. A body copies it, so it is not state: make it where it is used, or keep it in a {@code static final} field.
 */
public final class Shape {
    final Piece[] pieces;

    private Shape(Piece... pieces) {
        this.pieces = pieces;
    }

    private static Piece piece(float radius, float... points) {
        return new Piece(points, radius, Material.PLAIN, 0);
    }

    /** Returns a circle around the origin. */
    public static Shape circle(float radius) {
        return new Shape(piece(radius, 0, 0));
    }

    /** Returns a box with its centre at the origin. */
    public static Shape box(float width, float height) {
        float x = Checks.size("A box's width", width) / 2;
        float y = Checks.size("A box's height", height) / 2;
        return new Shape(piece(0, -x, -y, x, -y, x, y, -x, y));
    }

    /** Returns a box with its centre at the origin and its two shorter sides rounded into half circles. */
    public static Shape capsule(float width, float height) {
        float radius = Math.min(Checks.size("A capsule's width", width), Checks.size("A capsule's height", height)) / 2;
        if (width == height) return circle(radius);
        return new Shape(
                piece(radius, radius - width / 2, radius - height / 2, width / 2 - radius, height / 2 - radius));
    }

    /**
     * Returns the inside of an outline of 3 to 512 corners, given as x, y pairs in either direction. It may be concave,
     * but must not cross or touch itself.
     */
    public static Shape polygon(float... points) {
        checkPoints("polygon", points, 3, Checks.MAX_OUTLINE);
        List<float[]> parts = Decomposition.convexParts(points);
        Piece[] pieces = new Piece[parts.size()];
        for (int i = 0; i < pieces.length; i++) pieces[i] = piece(0, parts.get(i));
        return new Shape(pieces);
    }

    /**
     * Returns a line through these x, y pairs, which blocks from both sides. Repeat the first point to close it. It has
     * no mass, so a dynamic body cannot have one.
     */
    public static Shape chain(float... points) {
        checkPoints("chain", points, 2, Checks.MAX_PIECES);
        Piece[] pieces = new Piece[points.length / 2 - 1];
        for (int i = 0; i < pieces.length; i++) pieces[i] = piece(0, Arrays.copyOfRange(points, 2 * i, 2 * i + 4));
        return new Shape(pieces);
    }

    /** Returns several shapes as one, in which each keeps its settings. */
    public static Shape of(Shape... parts) {
        List<Piece> pieces = new ArrayList<>();
        for (Shape part : parts) Collections.addAll(pieces, part.pieces);
        Checks.between("The number of convex pieces in a shape", pieces.size(), 1, Checks.MAX_PIECES);
        return new Shape(pieces.toArray(new Piece[0]));
    }

    private static void checkPoints(String kind, float[] points, int least, int most) {
        if (points.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "A " + kind + " takes x, y pairs, but was given " + points.length + " numbers");
        }
        Checks.between("The number of corners in a " + kind, points.length / 2, least, most);
        for (float value : points) Checks.coordinate("A corner", value);
    }

    /** Returns this shape moved by (x, y). */
    public Shape at(float x, float y) {
        return transformed(1, 0, Checks.coordinate("A shape's x", x), Checks.coordinate("A shape's y", y));
    }

    /** Returns this shape turned clockwise about the origin. */
    public Shape rotated(float radians) {
        return transformed(Trig.cos(Checks.angle(radians)), Trig.sin(radians), 0, 0);
    }

    private Shape transformed(float cos, float sin, float x, float y) {
        Piece[] moved = new Piece[pieces.length];
        for (int i = 0; i < moved.length; i++) moved[i] = pieces[i].transformed(cos, sin, x, y);
        return new Shape(moved);
    }

    /** Returns this shape made so many times as dense as the rest of its body, as for the head of a hammer. */
    public Shape withDensity(float times) {
        return changed(m -> new Material(times, m.friction(), m.restitution(), m.sensor(), m.oneWay()));
    }

    /** Returns this shape with a friction that replaces its body's. */
    public Shape withFriction(float friction) {
        Checks.coefficient("Friction", friction);
        return changed(m -> new Material(m.density(), friction, m.restitution(), m.sensor(), m.oneWay()));
    }

    /** Returns this shape with a restitution that replaces its body's. */
    public Shape withRestitution(float restitution) {
        Checks.share("Restitution", restitution);
        return changed(m -> new Material(m.density(), m.friction(), restitution, m.sensor(), m.oneWay()));
    }

    /** Returns this shape as one that weighs nothing and blocks nothing, but has contacts with what it overlaps. */
    public Shape asSensor() {
        return changed(m -> new Material(m.density(), m.friction(), m.restitution(), true, m.oneWay()));
    }

    /** Returns this shape as one that blocks only what comes down on its top. */
    public Shape asOneWay() {
        return changed(m -> new Material(m.density(), m.friction(), m.restitution(), m.sensor(), true));
    }

    private Shape changed(UnaryOperator<Material> change) {
        Piece[] changed = new Piece[pieces.length];
        for (int i = 0; i < changed.length; i++) changed[i] = pieces[i].with(change.apply(pieces[i].material), 0);
        return new Shape(changed);
    }
}
