package dev.tickwork.rigid.internal.model;

import dev.tickwork.math.Position;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.geometry.Piece;
import dev.tickwork.rigid.internal.geometry.Pose;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that the engine knows of a rigid body. Its pose is that of its centre of mass. */
public final class Body extends Pose {
    // A pair belongs to the body whose kind is higher.
    public static final int STATIC = 0;
    public static final int KINEMATIC = 1;
    public static final int DYNAMIC = 2;

    public static final int NO_SLOT = -1;

    /** The public object that stands for it. */
    public final Object handle;

    // State

    public int kind;
    public Piece[] pieces = {};

    /** Its place in its world's tables, which also fixes the order of everything that involves it. */
    public int slot = NO_SLOT;

    public float velocityX;
    public float velocityY;
    public float spin;
    public float forceX;
    public float forceY;
    public float torque;

    /** A body that is not dynamic is awake while it moves, and for one step after the game changes it. */
    public boolean awake = true;

    public float stillSeconds;
    public float density = 1;
    public float friction = 0.6f;
    public float restitution;
    public float rollingResistance;
    public float damping;
    public float angularDamping;
    public float gravityScale = 1;
    public float surfaceSpeed;
    public int layer = 1;
    public int mask = -1;
    public boolean fixedRotation;
    public boolean sensor;
    public boolean oneWay;

    /** Where its origin is. */
    public Position position = new Position();

    // Derived from the state by weigh

    public float mass;
    public float inertia;
    public float inverseMass;
    public float inverseInertia;

    /** The centre of mass, from the origin and before turning. */
    public float pivotX;

    public float pivotY;

    /** The side of a square of its area, if it is dynamic. See {@link Tolerances}. */
    public float unit;

    /** Half its least thickness. */
    public float inner;

    /** How far a corner can be from the centre of mass. A circle's radius is left out, as turning does not move it. */
    public float reach;

    // Caches, which never affect a result

    /** Carries the angle in its x, to be blended. */
    public final Position rotation = new Position();

    public @Nullable Attachment attachment;
    public Proxy[] proxies = {};

    /** The pairs in which it is the second body, in {@link Pair#ORDER}. */
    public @Nullable Pair owned;

    /** The pairs in which it is the first body, in no order. */
    public @Nullable Pair guests;

    public int ownedPairs;

    /** How many of the pairs that it owns are with bodies that are not dynamic. */
    public int wallPairs;

    public @Nullable Constraint joints;

    // Scratch, valid during a step while it is awake

    public int solverIndex;

    /** How many contacts it has with bodies that are not dynamic, or more. */
    public int wallContacts;

    public double startX;
    public double startY;
    public double startAngle;

    /** Whether it has moved far enough to sink deep into a wall, and whether far enough to pass another body. */
    public boolean fast;

    public boolean bullet;
    /** What its time at rest becomes if it counts as still in this step. */
    public float stillIfCalm;

    public float stopTime;
    public @Nullable Body carrier;

    /** The caches of the world that a body is in. */
    public interface Attachment {
        void detach(Body body);

        /** Notes that a body's state now says that it is in no world. That is a fault unless the world is restored too. */
        void orphan();
    }

    public int attachedSlot;

    /** The bits of its unit when it was attached. */
    public int attachedUnit;

    /** Goes up with every change to its state, which includes the contacts that it owns. */
    public long revision;

    /** Whether something that its pairs were made for has changed behind the caches' back. */
    public boolean stale;

    public Body(Object handle) {
        this.handle = handle;
    }

    public boolean isDynamic() {
        return kind == DYNAMIC;
    }

    /** Works out all that follows from its shapes and density. */
    public void weigh() {
        double area = 0;
        double weight = 0;
        double sumX = 0;
        double sumY = 0;
        for (Piece piece : pieces) {
            if (!isDynamic() || piece.material.sensor()) continue;
            double part = piece.area * piece.material.density();
            area += piece.area;
            weight += part;
            sumX += part * piece.centerX;
            sumY += part * piece.centerY;
        }
        pivotX = weight > 0 ? (float) (sumX / weight) : 0;
        pivotY = weight > 0 ? (float) (sumY / weight) : 0;
        unit = (float) Math.sqrt(area);
        double moment = 0;
        inner = Float.MAX_VALUE;
        reach = 0;
        for (Piece piece : pieces) {
            inner = Math.min(inner, Math.max(piece.inner, unit / 50));
            for (int i = 0; i < piece.count; i++)
                reach = Math.max(reach, length(piece.x(i) - pivotX, piece.y(i) - pivotY));
            if (piece.material.sensor()) continue;
            double dx = piece.centerX - pivotX;
            double dy = piece.centerY - pivotY;
            moment += piece.material.density() * (piece.moment + piece.area * (dx * dx + dy * dy));
        }
        mass = (float) (weight * density);
        inertia = isDynamic() ? (float) (moment * density) : 0;
        inverseMass = mass > 0 ? 1 / mass : 0;
        inverseInertia = inertia > 0 && !fixedRotation ? 1 / inertia : 0;
    }

    /** Refuses pieces that a body of this kind cannot have. */
    public static void checkPieces(int kind, Piece[] pieces) {
        Checks.between("The number of convex pieces in a body", pieces.length, 1, Checks.MAX_PIECES);
        if (kind != DYNAMIC) return;
        double area = 0;
        for (Piece piece : pieces) {
            if (piece.area == 0) {
                throw new IllegalArgumentException(
                        "A dynamic body cannot have a chain, which has no mass; use a polygon or capsules");
            }
            if (!piece.material.sensor()) area += piece.area;
        }
        if (area < Checks.MIN_SIZE * Checks.MIN_SIZE / 4) {
            throw new IllegalArgumentException(
                    "A dynamic body needs mass, so its first shape cannot be a sensor; call setSensor on the body");
        }
    }

    public double originX() {
        return x - (cos * pivotX - sin * pivotY);
    }

    public double originY() {
        return y - (sin * pivotX + cos * pivotY);
    }

    public void setOrigin(double originX, double originY) {
        x = originX + (cos * pivotX - sin * pivotY);
        y = originY + (sin * pivotX + cos * pivotY);
    }

    /** Shows the pose to whatever draws it. */
    public void publish() {
        position.moveTo((float) originX(), (float) originY());
        rotation.moveTo((float) angle, 0);
    }

    /** Applies an impulse at a point of the world. */
    public void push(float impulseX, float impulseY, double atX, double atY) {
        velocityX = Checks.clamp(velocityX + inverseMass * impulseX, Checks.MAX_SPEED);
        velocityY = Checks.clamp(velocityY + inverseMass * impulseY, Checks.MAX_SPEED);
        spin = Checks.clamp(
                spin + inverseInertia * (float) ((atX - x) * impulseY - (atY - y) * impulseX), Checks.MAX_SPEED);
    }

    /** Gives each piece a proxy, if it has none yet. */
    public void makeProxies() {
        if (proxies.length != pieces.length) proxies = Arrays.copyOf(proxies, pieces.length);
        for (int i = 0; i < pieces.length; i++) {
            if (proxies[i] == null || proxies[i].piece != pieces[i]) proxies[i] = new Proxy(this, i);
        }
    }

    public boolean isJoinedTo(Body other) {
        for (Constraint joint = joints; joint != null; joint = joint.next(this)) {
            if (!joint.collides && joint.other(this) == other) return true;
        }
        return false;
    }

    public static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }
}
