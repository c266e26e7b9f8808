package dev.tickwork.rigid.internal.solver;

import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.SlotTable;
import dev.tickwork.rigid.internal.model.Tolerances;

/** Puts to sleep each group of touching or joined bodies in which all have been still for a while. */
public final class Islands {
    // By solver index: a forest of the groups, and whether a group's root must stay awake.
    private int[] parents = {};
    private boolean[] restless = {};

    public void update(
            SlotTable table,
            Bag<Pair> contacts,
            Bag<Constraint> joints,
            float seconds,
            float gravity,
            boolean sleeping) {
        Bag<Body> awake = table.awake;
        boolean anyTired = false;
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            if (!sleeping || !body.isDynamic()) continue;
            body.stillSeconds = isStill(body, seconds, gravity)
                    ? Math.min(body.stillSeconds + seconds, Tolerances.SLEEP_SECONDS)
                    : 0;
            anyTired |= body.stillSeconds >= Tolerances.SLEEP_SECONDS;
        }
        if (anyTired) sleepIslands(table, contacts, joints);
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            if (!body.isDynamic() && body.velocityX == 0 && body.velocityY == 0 && body.spin == 0) table.sleep(body);
        }
    }

    /** Being pushed out of an overlap moves a body without giving it speed, so both count. */
    private static boolean isStill(Body body, float seconds, float gravity) {
        // A heap trembles in proportion to the speed that a body gains in falling by its own size.
        float most = Tolerances.SLEEP_SPEED * Math.max(body.unit, (float) Math.sqrt(body.unit * gravity / 10));
        float reach = Math.max(body.reach, body.inner);
        float speed = Body.length(body.velocityX, body.velocityY) + Math.abs(body.spin) * reach;
        double moved = Math.abs(body.x - body.startX)
                + Math.abs(body.y - body.startY)
                + Math.abs(body.angle - body.startAngle) * reach;
        return speed < most && moved < 2 * most * seconds;
    }

    private void sleepIslands(SlotTable table, Bag<Pair> contacts, Bag<Constraint> joints) {
        Bag<Body> awake = table.awake;
        if (parents.length < 3 * (awake.size() + 1)) {
            parents = new int[6 * (awake.size() + 1)];
            restless = new boolean[parents.length];
        }
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            parents[body.solverIndex] = body.solverIndex;
            restless[body.solverIndex] = !body.isDynamic() || body.stillSeconds < Tolerances.SLEEP_SECONDS;
        }
        for (int i = 0; i < contacts.size(); i++) join(contacts.get(i).a.body, contacts.get(i).b.body);
        for (int i = 0; i < joints.size(); i++) {
            Constraint joint = joints.get(i);
            join(joint.a, joint.b);
            if (joint.motorSpeed != 0 && joint.maxForce > 0) {
                restless[root((joint.b.isDynamic() ? joint.b : joint.a).solverIndex)] = true;
            }
        }
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            if (restless[root(body.solverIndex)]) continue;
            table.sleep(body);
            body.velocityX = 0;
            body.velocityY = 0;
            body.spin = 0;
        }
    }

    /** A wall joins nothing. A platform that moves is awake and restless, and so keeps its riders awake. */
    private void join(Body a, Body b) {
        if (!a.awake || !b.awake) return;
        int first = root(a.solverIndex);
        int second = root(b.solverIndex);
        parents[second] = first;
        restless[first] |= restless[second];
    }

    private int root(int index) {
        int at = index;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
