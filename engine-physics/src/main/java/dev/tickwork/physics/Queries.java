package dev.tickwork.physics;

import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.broadphase.BoxIndex;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import dev.tickwork.physics.internal.solver.CastHit;
import dev.tickwork.physics.internal.solver.ShapeCaster;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a world's questions about space. */
final class Queries {
    private final Space space;
    private final ShapeCaster caster;
    private final NarrowPhase narrowPhase;
    private final ProxyList found = new ProxyList();
    private final Hit hit;

    Queries(Space space, ShapeCaster caster) {
        this.space = space;
        this.caster = caster;
        narrowPhase = caster.narrowPhase;
        hit = new Hit(space.nobody);
        found.reserve(64);
    }

    List<Body> atPoint(float x, float y, int mask, List<Body> out) {
        narrowPhase.setPoint(x, y);
        narrowPhase.band = -NarrowPhase.STILL; // A point on an edge is in.
        return collect(x, y, 0, 0, mask, out);
    }

    List<Body> inShape(double x, double y, double width, double height, boolean circle, int mask, List<Body> out) {
        narrowPhase.setShape(x, y, width, height, circle);
        return collect(x, y, width, height, mask, out);
    }

    @Nullable
    Hit ray(float x, float y, double dx, double dy, int mask) {
        narrowPhase.setPoint(x, y);
        return cast(x, y, 0, 0, dx, dy, mask);
    }

    @Nullable
    Hit box(float x, float y, float width, float height, float dx, float dy, int mask) {
        narrowPhase.setShape(x, y, width, height, false);
        return cast(x, y, width, height, dx, dy, mask);
    }

    @Nullable
    Hit body(Proxy mover, double offsetX, double offsetY, float dx, float dy) {
        ProxySync.catchUp(space);
        caster.cast(mover, mover.x + offsetX, mover.y + offsetY, dx, dy, null);
        return report(mover.x + offsetX, mover.y + offsetY);
    }

    boolean fits(Proxy mover, float x, float y) {
        ProxySync.catchUp(space);
        caster.cast(mover, x, y, 0, 0, null);
        return caster.overlapCount == 0;
    }

    private List<Body> collect(double x, double y, double width, double height, int mask, List<Body> out) {
        ProxySync.catchUp(space);
        found.size = 0;
        collect(space.solidIndex, Space.search(space.solidIndex, x, y, width, height, 0, 0), mask);
        collect(space.dynamicIndex, Space.search(space.dynamicIndex, x, y, width, height, 0, 0), mask);
        found.sort();
        out.clear();
        for (int i = 0; i < found.size; i++) out.add(found.items[i].body);
        return out;
    }

    private void collect(BoxIndex index, int count, int mask) {
        for (int i = 0; i < count; i++) {
            Proxy other = space.get(index.found[i]);
            if ((other.layer & mask) == 0) continue;
            caster.begin(0, 0);
            caster.twoWay = true;
            caster.anyOverlapWillDo = true;
            caster.test(other, other.x, other.y);
            if (caster.overlapCount > 0) found.add(other);
        }
    }

    private @Nullable Hit cast(double x, double y, double width, double height, double dx, double dy, int mask) {
        ProxySync.catchUp(space);
        caster.begin(dx, dy);
        cast(space.solidIndex, Space.search(space.solidIndex, x, y, width, height, dx, dy), mask);
        cast(space.dynamicIndex, Space.search(space.dynamicIndex, x, y, width, height, dx, dy), mask);
        return report(x, y);
    }

    private void cast(BoxIndex index, int count, int mask) {
        for (int i = 0; i < count; i++) {
            Proxy other = space.get(index.found[i]);
            if ((other.layer & mask) != 0 && !other.body.isSensor()) caster.test(other, other.x, other.y);
        }
    }

    private @Nullable Hit report(double x, double y) {
        CastHit first = caster.first();
        if (first == null) return null;
        hit.body = first.other.body;
        hit.fraction = (float) first.time;
        hit.x = (float) (x + narrowPhase.dx * first.time);
        hit.y = (float) (y + narrowPhase.dy * first.time);
        hit.normalX = (float) first.normalX;
        hit.normalY = (float) first.normalY;
        hit.column = first.column;
        hit.row = first.row;
        return hit;
    }
}
