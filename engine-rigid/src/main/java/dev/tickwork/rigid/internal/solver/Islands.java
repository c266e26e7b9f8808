package dev.tickwork.rigid.internal.solver;

import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.SlotTable;
import dev.tickwork.rigid.internal.model.Tolerances;

/** Puts to sleep each group of touching or joined bodies in which all have been still for a while. */
public final class Islands {
    /** A group lulls its restless bodies when it has more than this many tired ones for each. */
    private static final int TIRED_TO_LULL = 9;

    // Multiples of the speed of sleep. Below the first a lulled body counts as still, and below the second it is
    // damped.
    private static final float TREMBLING = 6;
    private static final float ROCKING = 16;

    /** The rate, a second, at which a rocking body's spin dies away. */
    private static final float LULLING = 8;

    // By solver index: a forest of the groups, and whether a group's root must stay awake.
    private int[] parents = {};
    private boolean[] restless = {};

    /** For a group's root: above 0 if all but a few of its bodies are ready to sleep. */
    private int[] lull = {};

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
            body.stillIfCalm = Math.min(body.stillSeconds + seconds, Tolerances.SLEEP_SECONDS);
            body.stillSeconds = isSlower(body, sleepSpeed(body, gravity), seconds) ? body.stillIfCalm : 0;
            anyTired |= isTired(body);
        }
        if (anyTired) sleepIslands(table, contacts, joints, seconds, gravity);
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            if (!body.isDynamic() && body.velocityX == 0 && body.velocityY == 0 && body.spin == 0) table.sleep(body);
        }
    }

    private static boolean isTired(Body body) {
        return body.isDynamic() && body.stillSeconds >= Tolerances.SLEEP_SECONDS;
    }

    /** Being pushed out of an overlap moves a body without giving it speed, so both count. */
    private static boolean isSlower(Body body, float most, float seconds) {
        double moved = Math.abs(body.x - body.startX)
                + Math.abs(body.y - body.startY)
                + Math.abs(body.angle - body.startAngle) * Math.max(body.reach, body.inner);
        return speed(body) < most && moved < 2 * most * seconds;
    }

    private static float speed(Body body) {
        return Body.length(body.velocityX, body.velocityY) + Math.abs(body.spin) * Math.max(body.reach, body.inner);
    }

    /** A heap trembles in proportion to the speed that a body gains in falling by its own size. */
    private static float sleepSpeed(Body body, float gravity) {
        return Tolerances.SLEEP_SPEED * Math.max(body.unit, (float) Math.sqrt(body.unit * gravity / 10));
    }

    public void reserve(int bodies) {
        if (parents.length >= 3 * (bodies + 1)) return;
        parents = new int[6 * (bodies + 1)];
        restless = new boolean[parents.length];
        lull = new int[parents.length];
    }

    private void sleepIslands(
            SlotTable table, Bag<Pair> contacts, Bag<Constraint> joints, float seconds, float gravity) {
        Bag<Body> awake = table.awake;
        reserve(awake.size());
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            parents[body.solverIndex] = body.solverIndex;
            restless[body.solverIndex] = false;
            lull[body.solverIndex] = isTired(body) ? 1 : -TIRED_TO_LULL;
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
            int root = root(body.solverIndex);
            if (lull[root] > 0) lull(body, seconds, gravity);
            restless[root] |= !isTired(body);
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

    /** A wedged body can tremble for good, and a loose one rock in a hollow. Either would keep a whole heap awake. */
    private static void lull(Body body, float seconds, float gravity) {
        if (!body.isDynamic() || body.joints != null) return;
        float most = sleepSpeed(body, gravity);
        if (isSlower(body, TREMBLING * most, seconds)) body.stillSeconds = body.stillIfCalm;
        if (speed(body) < ROCKING * most) body.spin /= 1 + LULLING * seconds;
    }

    /** A wall joins nothing. A platform that moves is awake and restless, and so keeps its riders awake. */
    private void join(Body a, Body b) {
        if (!a.awake || !b.awake) return;
        int first = root(a.solverIndex);
        int second = root(b.solverIndex);
        if (first == second) return;
        parents[second] = first;
        lull[first] += lull[second];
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
