package dev.tickwork.rigid.internal.collision;

import dev.tickwork.rigid.internal.geometry.Distance;
import dev.tickwork.rigid.internal.geometry.Hull;
import dev.tickwork.rigid.internal.geometry.Pose;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;

/** Follows two pieces along their paths of this step, by Mirtich's conservative advancement. */
final class TimeOfImpact {
    static final float NEVER = 2;

    private static final int MAX_ITERATIONS = 48;

    /** Holds the normal and the point of the last {@link #gapAt}. */
    final Distance distance = new Distance();

    final Hull first = new Hull();
    private final Hull second = new Hull();
    private final Pose pose = new Pose();

    float gapAt(Pair pair, float time) {
        place(first, pair.a, time);
        place(second, pair.b, time);
        return distance.between(first, second);
    }

    /** Returns the share of the step at which the gap is first within a tolerance of a target, or {@link #NEVER}. */
    float reach(Pair pair, float target, float tolerance) {
        Body a = pair.a.body;
        Body b = pair.b.body;
        float dx = (float) (movedX(b) - movedX(a));
        float dy = (float) (movedY(b) - movedY(a));
        float swing = (float) (Math.abs(turned(a)) * a.reach + Math.abs(turned(b)) * b.reach);
        float time = 0;
        for (int i = 0; i < MAX_ITERATIONS; i++) {
            float left = gapAt(pair, time) - target;
            if (left <= tolerance) break;
            float closing = swing - dx * distance.normalX - dy * distance.normalY;
            if (left >= closing * (1 - time)) return NEVER;
            time += left / closing;
        }
        return time;
    }

    /** Returns whether the second piece has ended further from a face of the first than the two can have moved. */
    boolean staysClear(Pair pair) {
        Body a = pair.a.body;
        Body b = pair.b.body;
        float dx = (float) (pair.b.x - pair.a.x);
        float dy = (float) (pair.b.y - pair.a.y);
        double moved = Body.length((float) (movedX(b) - movedX(a)), (float) (movedY(b) - movedY(a)))
                + Math.abs(turned(a)) * a.reach
                + Math.abs(turned(b)) * b.reach;
        return distance.widestGap(pair.a, pair.b, dx, dy) - pair.a.radius - pair.b.radius > moved;
    }

    private void place(Hull hull, Proxy proxy, float time) {
        hull.place(proxy.piece, proxy.body.pivotX, proxy.body.pivotY, poseAt(proxy.body, time));
    }

    /** Returns a pose that the next call reuses. */
    Pose poseAt(Body body, float time) {
        if (!body.awake) return body;
        pose.x = body.startX + movedX(body) * time;
        pose.y = body.startY + movedY(body) * time;
        pose.setAngle(body.startAngle + turned(body) * time);
        return pose;
    }

    static double movedX(Body body) {
        return body.awake ? body.x - body.startX : 0;
    }

    static double movedY(Body body) {
        return body.awake ? body.y - body.startY : 0;
    }

    static double turned(Body body) {
        return body.awake ? body.angle - body.startAngle : 0;
    }

    /** Returns about how far any point of the second body has moved, as the first sees it. */
    static float relativeTravel(Body a, Body b) {
        double turn = turned(a);
        float dx = (float) (movedX(b) - movedX(a) + turn * (b.y - a.y));
        float dy = (float) (movedY(b) - movedY(a) - turn * (b.x - a.x));
        return Body.length(dx, dy) + (float) Math.abs(turned(b) - turn) * b.reach;
    }
}
