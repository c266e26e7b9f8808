package dev.tickwork.rigid.internal.model;

import dev.tickwork.rigid.internal.geometry.Checks;
import org.jspecify.annotations.Nullable;

/** All that the engine knows of a joint. */
public final class Constraint {
    public static final int HINGE = 0;
    public static final int SLIDER = 1;
    public static final int DISTANCE = 2;
    public static final int ROPE = 3;
    public static final int WELD = 4;
    public static final int WHEEL = 5;
    public static final int DRAG = 6;

    // Indexes into forces. The first three hold what the joint does not let move.
    public static final int SPRING = 3;
    public static final int MOTOR = 4;
    public static final int LOWER = 5;
    public static final int UPPER = 6;

    /** The public object that stands for it. */
    public final Object handle;

    public int kind;

    /** A drag joint has the same body twice. */
    public Body a;

    public Body b;

    /** From each body's origin, before turning. A drag joint's first anchor is its target in the world. */
    public float anchorAx;

    public float anchorAy;
    public float anchorBx;
    public float anchorBy;

    /** In the first body's frame. */
    public float axisX = 1;

    public float axisY;

    /** How far the second body was turned from the first when they were joined. */
    public double restAngle;

    public float length;
    public boolean limited;
    public float lower;
    public float upper;
    public float motorSpeed;
    public float maxForce;
    public float hertz;
    public float dampingRatio;
    public float breakForce = Checks.HUGE;
    public float breakTorque = Checks.HUGE;
    public boolean collides;
    public boolean broken;

    /** The last substep's force in each row, from which the next starts. */
    public final float[] forces = new float[UPPER + 1];

    /** The mean loads of the last step. */
    public float force;

    public float torque;

    /** The caches of the world that lists it. */
    public Body.@Nullable Attachment attachment;

    /** Goes up with every change to its state. */
    public long revision;

    private @Nullable Constraint nextOfA;
    private @Nullable Constraint nextOfB;

    public Constraint(Object handle, Body a, Body b) {
        this.handle = handle;
        this.a = a;
        this.b = b;
    }

    public boolean hasLength() {
        return kind == DISTANCE || kind == ROPE;
    }

    /** Returns whether it can have limits and a motor. */
    public boolean canBeDriven() {
        return kind != WELD && kind != DRAG;
    }

    /** A frequency of 0 means no spring, which a drag joint cannot do without. */
    public float checkHertz(float value) {
        return Checks.between("A spring's frequency", value, value != 0 || kind == DRAG ? 0.001f : 0, 1000f);
    }

    public Body other(Body than) {
        return a == than ? b : a;
    }

    public @Nullable Constraint next(Body of) {
        return a == of ? nextOfA : nextOfB;
    }

    /** Enters both bodies' lists of joints. */
    public void link() {
        nextOfA = a.joints;
        nextOfB = b.joints;
        a.joints = this;
        b.joints = this;
    }

    public void unlink() {
        unlink(a);
        if (b != a) unlink(b);
    }

    private void unlink(Body from) {
        if (from.joints == this) from.joints = next(from);
        for (Constraint joint = from.joints; joint != null; joint = joint.next(from)) {
            if (joint.next(from) != this) continue;
            if (joint.a == from) joint.nextOfA = next(from);
            else joint.nextOfB = next(from);
        }
    }

    public float worldAx() {
        return kind == DRAG ? anchorAx : (float) (a.originX() + a.cos * anchorAx - a.sin * anchorAy);
    }

    public float worldAy() {
        return kind == DRAG ? anchorAy : (float) (a.originY() + a.sin * anchorAx + a.cos * anchorAy);
    }

    public float worldBx() {
        return (float) (b.originX() + b.cos * anchorBx - b.sin * anchorBy);
    }

    public float worldBy() {
        return (float) (b.originY() + b.sin * anchorBx + b.cos * anchorBy);
    }
}
