package dev.tickwork.rigid.internal.solver;

import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Endings;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.SlotTable;

/**
 * Moves the awake bodies by one step. It takes several small substeps with one iteration each, which does more than
 * iterating on one large step (Macklin and others, "Small Steps in Physics Simulation"; Catto, "Solver2D").
 */
public final class Solver {
    private final SolverBodies bodies = new SolverBodies();
    private final Coloring coloring = new Coloring();
    private final JointSolver joints = new JointSolver(bodies);
    private ContactSolver contacts = new ContactSolver(bodies, coloring, 64);

    /** Makes room for so many bodies, as many joints, and so many contacts. */
    public void reserve(int bodyCount, int contactCount) {
        int floats = 3 * (bodyCount + 1);
        bodies.reserve(floats);
        coloring.reserve(contactCount, floats);
        joints.reserve(bodyCount, floats);
        if (contactCount > contacts.capacity) contacts = new ContactSolver(bodies, coloring, contactCount);
    }

    /** Returns the joints that the last step solved. */
    public Bag<Constraint> joints() {
        return joints.awake;
    }

    public void step(
            SlotTable table,
            Bag<Pair> pairs,
            Endings endings,
            float gravityX,
            float gravityY,
            float seconds,
            int substeps) {
        float substep = seconds / substeps;
        if (pairs.size() > contacts.capacity) contacts = new ContactSolver(bodies, coloring, 2 * pairs.size());
        bodies.load(table.awake, gravityX, gravityY, substep);
        joints.prepare(table.joints, substep);
        contacts.prepare(pairs, substep);
        for (int i = 0; i < substeps; i++) {
            bodies.beginSubstep();
            if (i == 0) contacts.warmStart();
            joints.beginSubstep(substeps);
            joints.rows.solve(false);
            contacts.push();

            Kernels.addScaled(bodies.moved, bodies.velocity, substep, 0, bodies.size);
            joints.rows.advance();
            contacts.advance();

            joints.rows.solve(true);
            contacts.relax();
            joints.endSubstep(1f / substeps);
            bodies.endSubstep();
        }
        contacts.bounce();
        contacts.store(pairs, endings, table);
        bodies.store(table.awake, substep);
    }
}
