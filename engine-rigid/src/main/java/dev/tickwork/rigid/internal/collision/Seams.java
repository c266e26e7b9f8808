package dev.tickwork.rigid.internal.collision;

import dev.tickwork.rigid.internal.geometry.Collider;
import dev.tickwork.rigid.internal.geometry.Hull;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Tolerances;

/**
 * Finds the contacts that would catch a body where two fixed pieces join. A piece that rests on a face, wholly on its
 * outer side, cannot reach anything that lies behind that face. So a contact with such a thing can only come from the
 * slight overlap of resting, or from speculation. This needs no list of neighbours, and so serves chains, split
 * outlines and floors of separate bodies alike.
 */
final class Seams {
    /** The cosine above which two flat contacts support a body together. */
    private static final float AGREEING = 0.99f;

    private final Collider collider;

    Seams(Collider collider) {
        this.collider = collider;
    }

    /** Sets {@link Pair#hidden} in each of one body's contacts, which run from {@code first} to the end. */
    void markHidden(Bag<Pair> contacts, int first) {
        for (int i = first; i < contacts.size(); i++) contacts.get(i).hidden = false;
        for (int i = first, pieceStart = first; i < contacts.size(); i++) {
            Pair floor = contacts.get(i);
            if (floor.b != contacts.get(pieceStart).b) pieceStart = i;
            if (floor.hidden || !floor.wall) continue;
            float lip = Tolerances.LIP * floor.unit();
            int face = collider.clearFace(floor.a, floor.b, Math.min(floor.gap1, floor.gap2) - lip / 4);
            if (face < 0 || cosine(floor, floor.a.corners[face + 2], floor.a.corners[face + 3]) < AGREEING) continue;
            for (int j = pieceStart; j < contacts.size() && contacts.get(j).b == floor.b; j++) {
                Pair other = contacts.get(j);
                if (j == i || !other.wall || other.hidden) continue;
                other.hidden = !agrees(other, floor) && isBehind(other.a, floor.a, face, lip);
            }
        }
    }

    /** A round thing is held by one point, and a second that leans even slightly would make it hop. */
    private static boolean agrees(Pair other, Pair floor) {
        float cosine = cosine(other, floor.normalX, floor.normalY);
        return cosine > AGREEING && (other.count == 2 || other.gap1 <= Math.min(floor.gap1, floor.gap2));
    }

    private static float cosine(Pair pair, float x, float y) {
        return pair.normalX * x + pair.normalY * y;
    }

    private static boolean isBehind(Hull hull, Hull floor, int face, float lip) {
        float nx = floor.corners[face + 2];
        float ny = floor.corners[face + 3];
        double surface = (floor.x + floor.corners[face]) * nx + (floor.y + floor.corners[face + 1]) * ny + floor.radius;
        return hull.x * nx + hull.y * ny - hull.lowest(-nx, -ny) + hull.radius <= surface + lip;
    }
}
