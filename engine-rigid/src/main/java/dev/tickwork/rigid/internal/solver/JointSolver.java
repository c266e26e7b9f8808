package dev.tickwork.rigid.internal.solver;

import dev.tickwork.math.Trig;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import java.util.Arrays;

/** Describes each awake joint as {@link JointRows}, afresh in every substep, and keeps the forces that they find. */
final class JointSolver {
    /** The square of the fewest substeps in which a body under load may swing by a radian. */
    private static final float STEADINESS = 3;

    final JointRows rows;

    /** The joints of this step. */
    final Bag<Constraint> awake = new Bag<>();

    private final SolverBodies bodies;

    /** Where each joint's rows start. */
    private int[] firstRows = {};

    private float[] stiffness = {};
    private float substep;

    // The joint being described: its bodies, their arms to the anchors, and how the second lies from the first.
    private int indexA;
    private int indexB;
    private float[] forces = {};
    private float armAx;
    private float armAy;
    private float armBx;
    private float armBy;
    private float apartX;
    private float apartY;
    private float angle;
    private float axisX;
    private float axisY;

    JointSolver(SolverBodies bodies) {
        this.bodies = bodies;
        rows = new JointRows(bodies);
    }

    void reserve(int joints, int bodyFloats) {
        awake.reserve(joints);
        rows.reserve(joints * (Constraint.UPPER + 1));
        if (firstRows.length <= joints) firstRows = new int[joints + 1];
        if (stiffness.length < bodyFloats) stiffness = new float[bodyFloats];
    }

    void prepare(Bag<Constraint> joints, float seconds) {
        substep = seconds;
        awake.clear();
        for (int i = 0; i < joints.size(); i++) {
            Constraint joint = joints.get(i);
            if (!(joint.a.awake && joint.a.isDynamic()) && !(joint.b.awake && joint.b.isDynamic())) continue;
            joint.revision++;
            awake.add(joint);
        }
        steady();
        if (firstRows.length <= awake.size()) {
            firstRows = new int[2 * awake.size() + 16];
        }
    }

    /**
     * A light link under a heavy load is pulled straight so hard that it would overshoot within a substep, and shake its
     * chain apart. Such a link is given just enough inertia for this step to turn no faster than the solver can follow
     * (Andrews and others, "Geometric Stiffness for Real-time Constrained Multibody Dynamics").
     */
    private void steady() {
        if (awake.size() == 0) return;
        if (stiffness.length < bodies.size) stiffness = new float[2 * bodies.size];
        Arrays.fill(stiffness, 0, bodies.size, 0);
        for (int i = 0; i < awake.size(); i++) {
            Constraint joint = awake.get(i);
            Body a = joint.a;
            Body b = joint.b;
            if (a != b)
                stiffness[SolverBodies.indexOf(a)] +=
                        joint.force * Body.length(joint.anchorAx - a.pivotX, joint.anchorAy - a.pivotY);
            stiffness[SolverBodies.indexOf(b)] +=
                    joint.force * Body.length(joint.anchorBx - b.pivotX, joint.anchorBy - b.pivotY);
            joint.force = 0;
            joint.torque = 0;
        }
        for (int at = 3; at < bodies.size; at += 3) {
            float needed = STEADINESS * substep * substep * stiffness[at];
            if (needed * bodies.inverse[at + 2] > 1) bodies.inverse[at + 2] = 1 / needed;
        }
    }

    void beginSubstep(int substeps) {
        rows.clear(substep, substeps);
        for (int i = 0; i < awake.size(); i++) {
            firstRows[i] = rows.count;
            locate(awake.get(i));
            describe(awake.get(i));
        }
        firstRows[awake.size()] = rows.count;
        rows.applyAll(bodies.velocity);
    }

    private void locate(Constraint joint) {
        Body a = joint.a;
        Body b = joint.b;
        float[] moved = bodies.moved;
        boolean drag = joint.kind == Constraint.DRAG;
        forces = joint.forces;
        indexA = drag ? 0 : SolverBodies.indexOf(a);
        indexB = SolverBodies.indexOf(b);
        float cosTurn = Trig.cos(moved[indexA + 2]);
        float sinTurn = Trig.sin(moved[indexA + 2]);
        float cos = a.cos * cosTurn - a.sin * sinTurn;
        float sin = a.sin * cosTurn + a.cos * sinTurn;
        armAx = drag ? 0 : cos * (joint.anchorAx - a.pivotX) - sin * (joint.anchorAy - a.pivotY);
        armAy = drag ? 0 : sin * (joint.anchorAx - a.pivotX) + cos * (joint.anchorAy - a.pivotY);
        axisX = cos * joint.axisX - sin * joint.axisY;
        axisY = sin * joint.axisX + cos * joint.axisY;
        cosTurn = Trig.cos(moved[indexB + 2]);
        sinTurn = Trig.sin(moved[indexB + 2]);
        cos = b.cos * cosTurn - b.sin * sinTurn;
        sin = b.sin * cosTurn + b.cos * sinTurn;
        armBx = cos * (joint.anchorBx - b.pivotX) - sin * (joint.anchorBy - b.pivotY);
        armBy = sin * (joint.anchorBx - b.pivotX) + cos * (joint.anchorBy - b.pivotY);
        apartX = (float) (b.x - (drag ? joint.anchorAx : a.x) + moved[indexB] - moved[indexA] + armBx - armAx);
        apartY = (float) (b.y - (drag ? joint.anchorAy : a.y) + moved[indexB + 1] - moved[indexA + 1] + armBy - armAy);
        angle = (float) (b.angle - a.angle - joint.restAngle) + moved[indexB + 2] - moved[indexA + 2];
    }

    private void describe(Constraint joint) {
        rows.beginJoint();
        if (joint.kind == Constraint.DRAG) {
            rows.makeSpring(along(0, 1, 0, apartX), joint.hertz, joint.dampingRatio, joint.maxForce);
            rows.makeSpring(along(1, 0, 1, apartY), joint.hertz, joint.dampingRatio, joint.maxForce);
            return;
        }
        float value = freeValue(joint);
        describeRigid(joint, value);
        describeFree(joint, value);
    }

    private void describeRigid(Constraint joint, float value) {
        int kind = joint.kind;
        if (kind == Constraint.HINGE || kind == Constraint.WELD) {
            rows.makeRigid(along(0, 1, 0, apartX));
            rows.makeRigid(along(1, 0, 1, apartY));
            if (kind == Constraint.WELD && joint.hertz == 0) rows.makeRigid(turning(2, 1, angle));
        } else if (kind == Constraint.SLIDER || kind == Constraint.WHEEL) {
            rows.makeRigid(onTrack(0, -axisY, axisX, apartY * axisX - apartX * axisY));
            if (kind == Constraint.SLIDER) rows.makeRigid(turning(1, 1, angle));
        } else if (kind == Constraint.DISTANCE && joint.hertz == 0 && !joint.limited && joint.maxForce == 0) {
            rows.makeRigid(along(0, axisX, axisY, value - joint.length));
        }
    }

    private void describeFree(Constraint joint, float value) {
        int kind = joint.kind;
        if (joint.hertz > 0) {
            rows.makeSpring(
                    free(kind, Constraint.SPRING, 1, value - joint.length),
                    joint.hertz,
                    joint.dampingRatio,
                    Checks.HUGE);
        }
        if (joint.maxForce > 0) {
            int row = kind == Constraint.WHEEL ? turning(Constraint.MOTOR, 1, 0) : free(kind, Constraint.MOTOR, 1, 0);
            rows.makeMotor(row, joint.motorSpeed, joint.maxForce);
        }
        if (joint.limited) rows.makeLimit(free(kind, Constraint.LOWER, 1, value - joint.lower));
        if (joint.limited || kind == Constraint.ROPE) {
            rows.makeLimit(free(kind, Constraint.UPPER, -1, (joint.limited ? joint.upper : joint.length) - value));
        }
    }

    /** Returns the angle or length that the joint's spring and limits act on. */
    private float freeValue(Constraint joint) {
        if (joint.kind == Constraint.HINGE || joint.kind == Constraint.WELD) return angle;
        if (joint.kind == Constraint.SLIDER || joint.kind == Constraint.WHEEL) return apartX * axisX + apartY * axisY;
        float length = Body.length(apartX, apartY);
        if (length > 1e-9f) {
            axisX = apartX / length;
            axisY = apartY / length;
        }
        return length;
    }

    private int free(int kind, int slot, float sign, float error) {
        if (kind == Constraint.HINGE || kind == Constraint.WELD) return turning(slot, sign, error);
        if (kind == Constraint.SLIDER || kind == Constraint.WHEEL)
            return onTrack(slot, sign * axisX, sign * axisY, error);
        return along(slot, sign * axisX, sign * axisY, error);
    }

    private int turning(int slot, float sign, float error) {
        return rows.add(indexA, indexB, slot, forces[slot], 0, 0, sign, sign, error);
    }

    /** Adds a row between the two anchors. */
    private int along(int slot, float x, float y, float error) {
        return rows.add(indexA, indexB, slot, forces[slot], x, y, armAx * y - armAy * x, armBx * y - armBy * x, error);
    }

    /** Adds a row whose direction turns with the first body, and that acts on both at the second's anchor. */
    private int onTrack(int slot, float x, float y, float error) {
        float armA = (armAx + apartX) * y - (armAy + apartY) * x;
        return rows.add(indexA, indexB, slot, forces[slot], x, y, armA, armBx * y - armBy * x, error);
    }

    /** Keeps each row's force, and adds this share of the substep's load to the step's. */
    void endSubstep(float share) {
        // The joints warm start themselves, so their part must not pass for the contacts'.
        rows.applyAll(bodies.warm);
        float[] data = rows.data;
        for (int i = 0; i < awake.size(); i++) {
            Constraint joint = awake.get(i);
            float[] found = joint.forces;
            Arrays.fill(found, 0);
            float x = 0;
            float y = 0;
            for (int row = firstRows[i]; row < firstRows[i + 1]; row++) {
                int at = row * JointRows.STRIDE;
                x += data[at + JointRows.IMPULSE] / substep * data[at + JointRows.X];
                y += data[at + JointRows.IMPULSE] / substep * data[at + JointRows.Y];
            }
            rows.readForces(firstRows[i], firstRows[i + 1], found);
            float force = (float) Math.sqrt((double) x * x + (double) y * y);
            joint.force = Checks.clamp(joint.force + share * force, Checks.HUGE);
            joint.torque = Checks.clamp(joint.torque + share * Math.abs(torque(joint.kind, found)), Checks.HUGE);
        }
    }

    private static float torque(int kind, float[] forces) {
        return switch (kind) {
            case Constraint.HINGE, Constraint.WELD ->
                forces[2]
                        + forces[Constraint.SPRING]
                        + forces[Constraint.MOTOR]
                        + forces[Constraint.LOWER]
                        - forces[Constraint.UPPER];
            case Constraint.SLIDER -> forces[1];
            case Constraint.WHEEL -> forces[Constraint.MOTOR];
            default -> 0;
        };
    }
}
