package dev.tickwork.physics;

import dev.tickwork.physics.internal.contacts.Manifold;
import org.jspecify.annotations.Nullable;

/**
 * Two bodies that hit, pressed on or passed through each other during a step, seen from {@link #body}'s side.
 *
 * <pre>{@code
 * for (Contact hit = ball.firstContact(); hit != null; hit = hit.next()) {
 *     if (hit.otherOwner() instanceof Brick brick) world.remove(brick.body);
 * }
 * }</pre>
 *
 * <p>A pair has one contact a step, describing its first hit; a tile grid can have one for each of four directions.
 * Contacts are reused by the next step, so copy what you want to keep.
 */
public final class Contact {
    /** How a contact compares with the step before. */
    public enum Phase {
        BEGIN,
        STAY,
        /** They met in the step before and not in this one. The contact repeats where that was. */
        END
    }

    Manifold manifold;
    boolean flipped;

    @Nullable
    Contact following;

    Contact(Manifold manifold) {
        this.manifold = manifold;
    }

    /** Returns the next contact, or null. Those of a body that has been removed meanwhile are skipped. */
    public @Nullable Contact next() {
        return skipStale(following);
    }

    /** Returns the body whose contacts these are. In a world's own list, it is the more mobile of the two. */
    public Body body() {
        return flipped ? manifold.b : manifold.a;
    }

    /** Returns what it met. Where the contact ends because that was removed, this is a blank body in no world. */
    public Body other() {
        return flipped ? manifold.a : manifold.b;
    }

    /** Returns the {@linkplain Body#owner owner} of {@link #other}. */
    public @Nullable Object otherOwner() {
        return other().owner();
    }

    public Phase phase() {
        return manifold.phase;
    }

    public boolean began() {
        return manifold.phase == Phase.BEGIN;
    }

    /** Returns whether the two blocked each other, rather than passing through. */
    public boolean isSolid() {
        return manifold.solid;
    }

    /** Returns whether the surface was a one-way platform or cell. */
    public boolean isOneWay() {
        return manifold.oneWay;
    }

    /** Returns the x of the unit normal, which points from the other body toward this one: (0, -1) on a floor. */
    public float normalX() {
        return flipped ? 0 - manifold.normalX : manifold.normalX;
    }

    public float normalY() {
        return flipped ? 0 - manifold.normalY : manifold.normalY;
    }

    /** Returns the x of where they met. */
    public float x() {
        return manifold.x;
    }

    public float y() {
        return manifold.y;
    }

    /** Returns how fast they were closing along the normal, in px/s: how loud to make the thud. */
    public float speed() {
        return manifold.speed;
    }

    /** Returns the column of the tile grid's cell that was hit most squarely, or -1 if neither body is a grid. */
    public int column() {
        return manifold.column;
    }

    /** Returns the row of that cell, or -1. */
    public int row() {
        return manifold.row;
    }

    /**
     * Between {@link World#detect} and {@link World#resolve}, lets the two bodies pass through each other in this step.
     * The contact is still reported.
     */
    public void ignore() {
        if (!manifold.table.pending) {
            throw new IllegalStateException("Only a contact from World.detect can be ignored, before World.resolve");
        }
        manifold.ignored = manifold.solid && manifold.phase != Phase.END;
    }

    @Override
    public String toString() {
        return phase() + " " + body() + " with " + other() + ", normal (" + normalX() + ", " + normalY() + ")";
    }

    static @Nullable Contact skipStale(@Nullable Contact start) {
        Contact contact = start;
        while (contact != null && contact.manifold.isStale()) contact = contact.following;
        return contact;
    }
}
