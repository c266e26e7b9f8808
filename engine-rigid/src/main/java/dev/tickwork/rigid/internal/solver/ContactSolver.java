package dev.tickwork.rigid.internal.solver;

import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Endings;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.SlotTable;
import dev.tickwork.rigid.internal.model.Tolerances;
import java.util.Arrays;

/**
 * Solves contacts as soft constraints, a batch at a time: it gathers the bodies' velocities, runs the {@link Kernels},
 * and scatters the impulses. Both points of a contact lie on one line, so one friction row serves them both.
 */
final class ContactSolver {
    /** A contact's stiffness as a frequency, in cycles a substep. A tall stack needs this much, or it buckles. */
    private static final float STIFF_CYCLES = 0.25f;

    /** The springs on a body add up, so between bodies that have more than a few they are softer, or a heap would ring. */
    private static final float SOFT_CYCLES = 0.16f;

    private static final int FEW = 3;

    private static final float DAMPING_RATIO = 5;

    /** In units a second: a new force that changes a speed by less in a substep is taken for a load. */
    private static final float GENTLE_SPEED = 0.3f;

    private static final int BOUNCE_ITERATIONS = 4;

    final int capacity;

    private final SolverBodies bodies;
    private final Coloring coloring;
    private final int[] indexA;
    private final int[] indexB;
    private final float[] normalX;
    private final float[] normalY;
    private final float[] tangentX;
    private final float[] friction;
    private final float[] grip;
    private final float[] rate;
    private final float[] softness;
    private final float[] maxPush;

    // How much one row's impulse changes a later row's speed.
    private final float[] firstOnSecond;
    private final float[] firstOnSlide;
    private final float[] secondOnSlide;

    private final Row first;
    private final Row second;
    private final Row slide;
    private final Motion motion;

    // The few contacts that bounce or resist rolling are listed, and solved one by one.
    private final int[] bouncing;
    private final float[] restitution;
    private final int[] rolling;
    private final float[] rollingArm;
    private final float[] rollingImpulse;
    private int bouncingCount;
    private int rollingCount;

    private int count;
    private float substep;

    ContactSolver(SolverBodies bodies, Coloring coloring, int capacity) {
        this.bodies = bodies;
        this.coloring = coloring;
        this.capacity = capacity;
        indexA = new int[capacity];
        indexB = new int[capacity];
        normalX = new float[capacity];
        normalY = new float[capacity];
        tangentX = new float[capacity];
        friction = new float[capacity];
        grip = new float[capacity];
        rate = new float[capacity];
        softness = new float[capacity];
        maxPush = new float[capacity];
        firstOnSecond = new float[capacity];
        firstOnSlide = new float[capacity];
        secondOnSlide = new float[capacity];
        first = new Row(capacity);
        second = new Row(capacity);
        slide = new Row(capacity);
        motion = new Motion(capacity);
        bouncing = new int[capacity];
        restitution = new float[capacity];
        rolling = new int[capacity];
        rollingArm = new float[capacity];
        rollingImpulse = new float[capacity];
    }

    void prepare(Bag<Pair> contacts, float seconds) {
        count = contacts.size();
        substep = seconds;
        bouncingCount = 0;
        rollingCount = 0;
        coloring.sort(contacts, bodies.size);
        float softRate = Softness.rate(SOFT_CYCLES / substep, DAMPING_RATIO, substep);
        float softGive = Softness.give(SOFT_CYCLES / substep, DAMPING_RATIO, substep);
        float stiffRate = Softness.rate(STIFF_CYCLES / substep, DAMPING_RATIO, substep);
        float stiffGive = Softness.give(STIFF_CYCLES / substep, DAMPING_RATIO, substep);
        for (int k = 0; k < count; k++) {
            Pair pair = contacts.get(k);
            int i = coloring.places[k];
            boolean stiff =
                    pair.wall || Math.max(coloring.contactsOf(pair.a.body), coloring.contactsOf(pair.b.body)) <= FEW;
            rate[i] = stiff ? stiffRate : softRate;
            softness[i] = stiff ? stiffGive : softGive;
            prepareRows(pair, i);
            prepareSurfaces(pair, i);
        }
        Arrays.fill(first.total, 0, count, 0);
        Arrays.fill(second.total, 0, count, 0);
        measure(0, count);
        System.arraycopy(first.speed, 0, first.approach, 0, count);
        System.arraycopy(second.speed, 0, second.approach, 0, count);
    }

    private void prepareRows(Pair pair, int i) {
        Body a = pair.a.body;
        Body b = pair.b.body;
        indexA[i] = SolverBodies.indexOf(a);
        indexB[i] = b.solverIndex;
        float nx = pair.normalX;
        float ny = pair.normalY;
        normalX[i] = nx;
        normalY[i] = ny;
        tangentX[i] = -ny;
        float dx = (float) (b.x - a.x);
        float dy = (float) (b.y - a.y);
        float a1 = pair.x1 * ny - pair.y1 * nx;
        float a2 = pair.x2 * ny - pair.y2 * nx;
        float b1 = (pair.x1 - dx) * ny - (pair.y1 - dy) * nx;
        float b2 = (pair.x2 - dx) * ny - (pair.y2 - dy) * nx;
        boolean firstIsDeeper = pair.gap1 <= pair.gap2;
        float x = firstIsDeeper ? pair.x1 : pair.x2;
        float y = firstIsDeeper ? pair.y1 : pair.y2;
        float at = x * nx + y * ny;
        float bt = (x - dx) * nx + (y - dy) * ny;
        float linear = a.inverseMass + b.inverseMass;
        float turnA = bodies.inverse[indexA[i] + 2];
        float turnB = bodies.inverse[indexB[i] + 2];
        first.armA[i] = a1;
        first.armB[i] = b1;
        first.mass[i] = 1 / (linear + turnA * a1 * a1 + turnB * b1 * b1);
        first.gap[i] = pair.gap1;
        first.impulse[i] = pair.force1 * substep;
        second.armA[i] = a2;
        second.armB[i] = b2;
        second.mass[i] = (pair.count - 1) / (linear + turnA * a2 * a2 + turnB * b2 * b2);
        second.gap[i] = pair.gap2;
        second.impulse[i] = pair.force2 * substep;
        slide.armA[i] = at;
        slide.armB[i] = bt;
        slide.mass[i] = 1 / (linear + turnA * at * at + turnB * bt * bt);
        slide.impulse[i] = pair.frictionForce * substep;
        firstOnSecond[i] = linear + turnA * a1 * a2 + turnB * b1 * b2;
        firstOnSlide[i] = turnA * a1 * at + turnB * b1 * bt;
        secondOnSlide[i] = turnA * a2 * at + turnB * b2 * bt;
    }

    private void prepareSurfaces(Pair pair, int i) {
        Body a = pair.a.body;
        Body b = pair.b.body;
        maxPush[i] = Tolerances.PUSH_SPEED * pair.unit();
        friction[i] = Math.min(pair.a.friction(), pair.b.friction());
        slide.bias[i] = -(a.surfaceSpeed + b.surfaceSpeed);
        float bounceA = pair.a.restitution();
        float bounceB = pair.b.restitution();
        if (bounceA + bounceB > 0) {
            restitution[i] = Math.max(bounceA, bounceB);
            bouncing[bouncingCount++] = i;
        }
        rollingImpulse[i] = 0;
        if (a.rollingResistance + b.rollingResistance > 0 && a.inverseInertia + b.inverseInertia > 0) {
            rollingArm[i] = Math.max(a.rollingResistance, b.rollingResistance) * Math.max(pair.a.radius, pair.b.radius);
            rollingImpulse[i] = pair.rollingTorque * substep;
            rolling[rollingCount++] = i;
        }
    }

    /** Applies the impulses that the last step ended with. */
    void warmStart() {
        apply(first.impulse, second.impulse, slide.impulse, 0, count);
        for (int k = 0; k < rollingCount; k++) twist(rolling[k], rollingImpulse[rolling[k]]);
    }

    /** Solves with springs that push overlapping bodies apart. Friction is left to {@link #relax}. */
    void push() {
        Kernels.bias(first, rate, maxPush, 1 / substep, count);
        Kernels.bias(second, rate, maxPush, 1 / substep, count);
        Kernels.soften(first, softness, rate, count);
        Kernels.soften(second, softness, rate, count);
        for (int batch = 0; batch < coloring.batches; batch++) {
            int from = coloring.starts[batch];
            int to = coloring.starts[batch + 1];
            measure(from, to);
            Kernels.push(first, from, to);
            Kernels.addProduct(second.speed, firstOnSecond, first.change, from, to);
            Kernels.push(second, from, to);
            Kernels.combine(motion.x, first.change, normalX, second.change, normalX, from, to);
            Kernels.combine(motion.y, first.change, normalY, second.change, normalY, from, to);
            Kernels.combine(motion.turnA, first.change, first.armA, second.change, second.armA, from, to);
            Kernels.combine(motion.turnB, first.change, first.armB, second.change, second.armB, from, to);
            scatter(from, to);
        }
    }

    /** Updates the gaps for a substep's motion. */
    void advance() {
        measure(0, count);
        Kernels.addScaled(first.gap, first.speed, substep, 0, count);
        Kernels.addScaled(second.gap, second.speed, substep, 0, count);
    }

    /** Solves without the springs, so that their push moves bodies but leaves them no speed. */
    void relax() {
        for (int batch = 0; batch < coloring.batches; batch++) {
            int from = coloring.starts[batch];
            int to = coloring.starts[batch + 1];
            measure(from, to);
            Kernels.relax(first, 1 / substep, from, to);
            Kernels.addProduct(second.speed, firstOnSecond, first.change, from, to);
            Kernels.relax(second, 1 / substep, from, to);
            rub(from, to);
            apply(first.change, second.change, slide.change, from, to);
        }
        for (int k = 0; k < rollingCount; k++) resistRolling(rolling[k]);
        Kernels.addScaled(first.total, first.impulse, 1, 0, count);
        Kernels.addScaled(second.total, second.impulse, 1, 0, count);
    }

    private void rub(int from, int to) {
        Kernels.speed(motion, tangentX, normalX, slide, from, to);
        Kernels.addProduct(slide.speed, firstOnSlide, first.change, from, to);
        Kernels.addProduct(slide.speed, secondOnSlide, second.change, from, to);
        Kernels.grip(grip, friction, first.impulse, second.impulse, from, to);
        Kernels.rub(slide, grip, from, to);
    }

    /** Finds both points' speeds. */
    private void measure(int from, int to) {
        gather(from, to);
        Kernels.speed(motion, normalX, normalY, first, from, to);
        Kernels.speed(motion, normalX, normalY, second, from, to);
    }

    private void gather(int from, int to) {
        float[] v = bodies.velocity;
        int[] as = indexA;
        int[] bs = indexB;
        float[] x = motion.x;
        float[] y = motion.y;
        float[] turnA = motion.turnA;
        float[] turnB = motion.turnB;
        for (int i = from; i < to; i++) {
            int a = as[i];
            int b = bs[i];
            float dx = v[b] - v[a];
            float dy = v[b + 1] - v[a + 1];
            float spinA = v[a + 2];
            float spinB = v[b + 2];
            x[i] = dx;
            y[i] = dy;
            turnA[i] = spinA;
            turnB[i] = spinB;
        }
    }

    private void apply(float[] one, float[] two, float[] sideways, int from, int to) {
        Kernels.combine(motion.x, one, normalX, two, normalX, sideways, tangentX, from, to);
        Kernels.combine(motion.y, one, normalY, two, normalY, sideways, normalX, from, to);
        Kernels.combine(motion.turnA, one, first.armA, two, second.armA, sideways, slide.armA, from, to);
        Kernels.combine(motion.turnB, one, first.armB, two, second.armB, sideways, slide.armB, from, to);
        scatter(from, to);
    }

    private void scatter(int from, int to) {
        float[] v = bodies.velocity;
        float[] inverse = bodies.inverse;
        int[] as = indexA;
        int[] bs = indexB;
        float[] xs = motion.x;
        float[] ys = motion.y;
        float[] turnA = motion.turnA;
        float[] turnB = motion.turnB;
        for (int i = from; i < to; i++) {
            int a = as[i];
            int b = bs[i];
            float x = xs[i];
            float y = ys[i];
            float lightA = inverse[a];
            float lightB = inverse[b];
            float spinA = inverse[a + 2] * turnA[i];
            float spinB = inverse[b + 2] * turnB[i];
            v[a] -= lightA * x;
            v[a + 1] -= lightA * y;
            v[a + 2] -= spinA;
            v[b] += lightB * x;
            v[b + 1] += lightB * y;
            v[b + 2] += spinB;
        }
    }

    private void resistRolling(int i) {
        int a = indexA[i] + 2;
        int b = indexB[i] + 2;
        float old = rollingImpulse[i];
        float wanted = old - (bodies.velocity[b] - bodies.velocity[a]) / (bodies.inverse[a] + bodies.inverse[b]);
        rollingImpulse[i] = Checks.clamp(wanted, rollingArm[i] * (first.impulse[i] + second.impulse[i]));
        twist(i, rollingImpulse[i] - old);
    }

    private void twist(int i, float impulse) {
        bodies.velocity[indexA[i] + 2] -= bodies.inverse[indexA[i] + 2] * impulse;
        bodies.velocity[indexB[i] + 2] += bodies.inverse[indexB[i] + 2] * impulse;
    }

    /** Gives back a share of the speed at which each point hit. These impulses are no guess for the next step. */
    void bounce() {
        for (int k = 0; k < bouncingCount; k++) {
            int i = bouncing[k];
            first.change[i] = 0;
            second.change[i] = 0;
        }
        for (int pass = 0; pass < BOUNCE_ITERATIONS; pass++) {
            for (int k = 0; k < bouncingCount; k++) {
                bounce(first, bouncing[k]);
                bounce(second, bouncing[k]);
            }
        }
        for (int k = 0; k < bouncingCount; k++) {
            int i = bouncing[k];
            first.total[i] += first.change[i];
            second.total[i] += second.change[i];
        }
    }

    private void bounce(Row row, int i) {
        float threshold = maxPush[i] * (Tolerances.HIT_SPEED / Tolerances.PUSH_SPEED);
        if (row.approach[i] > -threshold || row.total[i] == 0) return;
        float[] v = bodies.velocity;
        float[] inverse = bodies.inverse;
        int a = indexA[i];
        int b = indexB[i];
        float nx = normalX[i];
        float ny = normalY[i];
        float speed = (v[b] - v[a]) * nx + (v[b + 1] - v[a + 1]) * ny + row.armB[i] * v[b + 2] - row.armA[i] * v[a + 2];
        float change = Math.max(-row.mass[i] * (speed + restitution[i] * row.approach[i]), -row.change[i]);
        // Poisson's bound: a bounce gives back at most its share of the impulse that stopped the point.
        change = Math.min(change, restitution[i] * row.total[i] - row.change[i]);
        row.change[i] += change;
        v[a] -= inverse[a] * change * nx;
        v[a + 1] -= inverse[a] * change * ny;
        v[a + 2] -= inverse[a + 2] * change * row.armA[i];
        v[b] += inverse[b] * change * nx;
        v[b + 1] += inverse[b] * change * ny;
        v[b + 2] += inverse[b + 2] * change * row.armB[i];
    }

    /** Keeps the forces for the next step, and works out what the game is told. Call it before the bodies move. */
    void store(Bag<Pair> contacts, Endings endings, SlotTable table) {
        for (int k = 0; k < count; k++) {
            Pair pair = contacts.get(k);
            int i = coloring.places[k];
            keepForces(pair, i);
            float impulse = Checks.clamp(first.total[i] + second.total[i], Checks.HUGE);
            float near = (pair.touching ? Tolerances.MARGIN : Tolerances.SLOP) * pair.unit();
            if (!(impulse > 0 || first.gap[i] < near || second.gap[i] < near)) {
                endings.end(pair);
                continue;
            }
            if (!pair.touching) table.begin(pair);
            pair.touching = true;
            pair.impulse = impulse;
            float share = impulse > 0 ? Checks.clamp(second.total[i] / impulse, 1) : 0.5f;
            pair.pointX = (float) pair.a.x + (pair.x1 + share * (pair.x2 - pair.x1));
            pair.pointY = (float) pair.a.y + (pair.y1 + share * (pair.y2 - pair.y1));
            float closing = -(first.approach[i] + share * (second.approach[i] - first.approach[i]));
            pair.speed = closing > 0 ? Checks.clamp(closing, Checks.HUGE) : 0;
        }
    }

    /** A force that has leapt is a blow, not a load. Repeating it in the next step would fling the bodies apart. */
    private void keepForces(Pair pair, int i) {
        float found = first.impulse[i] + second.impulse[i];
        float most = 2 * (pair.force1 + pair.force2) * substep + GENTLE_SPEED * pair.unit() * first.mass[i];
        float perSecond = (found > most ? most / found : 1) / substep;
        pair.force1 = Checks.clamp(first.impulse[i] * perSecond, Checks.HUGE);
        pair.force2 = Checks.clamp(second.impulse[i] * perSecond, Checks.HUGE);
        pair.frictionForce = Checks.clamp(slide.impulse[i] * perSecond, Checks.HUGE);
        pair.rollingTorque = Checks.clamp(rollingImpulse[i] * perSecond, Checks.HUGE);
    }
}
