package dev.tickwork.rigid.internal;

import dev.tickwork.math.Outlined;
import dev.tickwork.math.Trig;
import dev.tickwork.rigid.internal.geometry.Bounds;
import dev.tickwork.rigid.internal.geometry.Piece;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;

/** Draws a world's shapes, joints and contacts for the debug overlay. */
public final class Tracer {
    private static final int SIDES_PER_HALF_TURN = 8;

    private final Bounds view = new Bounds();
    private final Bag<Proxy> seen = new Bag<>();

    public void trace(Space space, Outlined.Pen pen) {
        view.left = pen.left();
        view.top = pen.top();
        view.right = pen.right();
        view.bottom = pen.bottom();
        space.broadPhase.query(view, 0, 0, seen);
        for (int i = 0; i < seen.size(); i++) trace(seen.get(i), pen);
        for (int i = 0; i < space.table.joints.size(); i++) trace(space.table.joints.get(i), pen);
        for (int i = 0; i < seen.size(); i++) {
            Proxy proxy = seen.get(i);
            for (Pair pair = proxy.body.owned; pair != null; pair = pair.nextOwned) {
                if (pair.touching && pair.b == proxy) pen.contact(pair.pointX, pair.pointY, pair.normalX, pair.normalY);
            }
        }
    }

    private static void trace(Constraint joint, Outlined.Pen pen) {
        Outlined.Role role = Outlined.Role.DRIVEN;
        if (joint.a.isDynamic() && joint.a != joint.b) {
            pen.edge((float) joint.a.x, (float) joint.a.y, joint.worldAx(), joint.worldAy(), role);
        }
        pen.edge(joint.worldAx(), joint.worldAy(), joint.worldBx(), joint.worldBy(), role);
        if (joint.b.isDynamic()) pen.edge(joint.worldBx(), joint.worldBy(), (float) joint.b.x, (float) joint.b.y, role);
    }

    private static void trace(Proxy proxy, Outlined.Pen pen) {
        Outlined.Role role = roleOf(proxy);
        float[] c = proxy.corners;
        float x = (float) proxy.x;
        float y = (float) proxy.y;
        float radius = proxy.radius;
        if (proxy.count == 1) {
            float spokeX = radius * proxy.body.cos;
            float spokeY = radius * proxy.body.sin;
            halfCircle(x + c[0], y + c[1], spokeX, spokeY, role, pen);
            halfCircle(x + c[0], y + c[1], -spokeX, -spokeY, role, pen);
            pen.edge(x + c[0], y + c[1], x + c[0] + spokeX, y + c[1] + spokeY, role);
            return;
        }
        int faces = proxy.count == 2 && radius == 0 ? 1 : proxy.count;
        for (int at = 0; at < faces * Piece.STRIDE; at += Piece.STRIDE) {
            int next = proxy.after(at);
            float outX = radius * c[at + 2];
            float outY = radius * c[at + 3];
            pen.edge(x + c[at] + outX, y + c[at + 1] + outY, x + c[next] + outX, y + c[next + 1] + outY, role);
            if (radius > 0) halfCircle(x + c[next], y + c[next + 1], outX, outY, role, pen);
        }
    }

    /** Draws clockwise around (x, y), from the end of a spoke. */
    private static void halfCircle(float x, float y, float spokeX, float spokeY, Outlined.Role role, Outlined.Pen pen) {
        float fromX = spokeX;
        float fromY = spokeY;
        for (int i = 1; i <= SIDES_PER_HALF_TURN; i++) {
            float cos = Trig.cos(Trig.PI * i / SIDES_PER_HALF_TURN);
            float sin = Trig.sin(Trig.PI * i / SIDES_PER_HALF_TURN);
            float toX = cos * spokeX - sin * spokeY;
            float toY = sin * spokeX + cos * spokeY;
            pen.edge(x + fromX, y + fromY, x + toX, y + toY, role);
            fromX = toX;
            fromY = toY;
        }
    }

    private static Outlined.Role roleOf(Proxy proxy) {
        if (proxy.isSensor()) return Outlined.Role.SENSOR;
        if (proxy.isOneWay()) return Outlined.Role.ONE_WAY;
        if (proxy.body.kind == Body.KINEMATIC) return Outlined.Role.DRIVEN;
        return proxy.body.isDynamic() ? Outlined.Role.FREE : Outlined.Role.FIXED;
    }
}
