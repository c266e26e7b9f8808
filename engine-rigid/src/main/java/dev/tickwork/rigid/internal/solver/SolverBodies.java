package dev.tickwork.rigid.internal.solver;

import dev.tickwork.math.Trig;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import java.util.Arrays;

/** The awake bodies during a step, as three floats each: x, y and angle. Index 0 stands for all that hold still. */
final class SolverBodies {
    /** Radians that a body may turn in a substep. */
    private static final float MAX_TURN = Trig.PI / 4;

    float[] velocity = {};

    /** The inverse mass twice, and the inverse inertia. */
    float[] inverse = {};

    /** How far each has come in this step. */
    float[] moved = {};

    /** What the contacts' impulses add to each velocity in a substep. */
    float[] warm = {};

    private float[] gain = {};
    private float[] kept = {};

    /** How many floats are in use. */
    int size;

    static int indexOf(Body body) {
        return body.awake ? body.solverIndex : 0;
    }

    void reserve(int floats) {
        if (floats <= velocity.length) return;
        velocity = new float[2 * floats];
        inverse = new float[2 * floats];
        moved = new float[2 * floats];
        warm = new float[2 * floats];
        gain = new float[2 * floats];
        kept = new float[2 * floats];
    }

    void load(Bag<Body> awake, float gravityX, float gravityY, float substep) {
        size = 3 * (awake.size() + 1);
        reserve(size);
        Arrays.fill(moved, 0, size, 0);
        Arrays.fill(warm, 0, size, 0);
        Arrays.fill(velocity, 0, 3, 0);
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            int at = 3 * (i + 1);
            body.revision++;
            body.solverIndex = at;
            body.startX = body.x;
            body.startY = body.y;
            body.startAngle = body.angle;
            velocity[at] = body.velocityX;
            velocity[at + 1] = body.velocityY;
            velocity[at + 2] = Checks.clamp(body.spin, MAX_TURN / substep);
            inverse[at] = inverse[at + 1] = body.inverseMass;
            inverse[at + 2] = body.inverseInertia;
            float time = body.isDynamic() ? substep : 0;
            gain[at] = Checks.clamp(
                    time * (gravityX * body.gravityScale + body.forceX * body.inverseMass), Checks.MAX_SPEED);
            gain[at + 1] = Checks.clamp(
                    time * (gravityY * body.gravityScale + body.forceY * body.inverseMass), Checks.MAX_SPEED);
            gain[at + 2] = Checks.clamp(time * body.torque * body.inverseInertia, MAX_TURN / substep);
            kept[at] = kept[at + 1] = 1 / (1 + time * body.damping);
            kept[at + 2] = 1 / (1 + time * body.angularDamping);
        }
    }

    /**
     * Applies gravity, forces and damping, and then repeats the contacts' impulses of the last substep. Their directions
     * are fixed for the step, so their sum on each body is known and the contacts need not be visited. Until {@link
     * #endSubstep}, {@link #warm} holds the velocity without them.
     */
    void beginSubstep() {
        float[] v = velocity;
        float[] w = warm;
        float[] add = gain;
        float[] keep = kept;
        for (int i = 0, end = size; i < end; i++) {
            float free = (v[i] + add[i]) * keep[i];
            v[i] = free + w[i];
            w[i] = free;
        }
    }

    void endSubstep() {
        float[] v = velocity;
        float[] w = warm;
        for (int i = 0, end = size; i < end; i++) w[i] = v[i] - w[i];
    }

    void store(Bag<Body> awake, float substep) {
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            if (body.kind == Body.STATIC) continue;
            int at = body.solverIndex;
            body.velocityX = Checks.clamp(velocity[at], Checks.MAX_SPEED);
            body.velocityY = Checks.clamp(velocity[at + 1], Checks.MAX_SPEED);
            body.spin = Checks.clamp(velocity[at + 2], MAX_TURN / substep);
            body.x += Checks.clamp(moved[at], Checks.MAX_SPEED);
            body.y += Checks.clamp(moved[at + 1], Checks.MAX_SPEED);
            if (Math.abs(body.x) > Checks.MAX_COORDINATE) {
                body.x = Math.signum(body.x) * Checks.MAX_COORDINATE;
                body.velocityX = 0;
            }
            if (Math.abs(body.y) > Checks.MAX_COORDINATE) {
                body.y = Math.signum(body.y) * Checks.MAX_COORDINATE;
                body.velocityY = 0;
            }
            if (moved[at + 2] != 0) body.setAngle(body.angle + Checks.clamp(moved[at + 2], 64 * MAX_TURN));
            body.forceX = 0;
            body.forceY = 0;
            body.torque = 0;
            body.publish();
        }
    }
}
