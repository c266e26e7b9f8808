package dev.tickwork.rigid.internal.collision;

import dev.tickwork.rigid.internal.geometry.Bounds;
import dev.tickwork.rigid.internal.geometry.Distance;
import dev.tickwork.rigid.internal.geometry.Hull;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Proxy;
import dev.tickwork.rigid.internal.model.SlotTable;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Answers questions about a world's shapes. Ties and lists go by slot, never by the tree's layout. */
public final class Queries {
    private static final int MAX_ITERATIONS = 40;
    private static final Comparator<Proxy> ORDER = (p, q) -> Long.compare(p.key(), q.key());

    /** The shape that is asked about. Set it first. */
    public final Hull probe = new Hull();

    /** What {@link #overlap} found. */
    public final Bag<Body> bodies = new Bag<>();

    // The nearest hit since beginCast.
    public @Nullable Proxy hit;
    public float fraction;
    public float hitX;
    public float hitY;
    public float normalX;
    public float normalY;

    private final BroadPhase broadPhase;
    private final Distance distance = new Distance();
    private final Bounds area = new Bounds();
    private final Bag<Proxy> found = new Bag<>();

    public Queries(BroadPhase broadPhase) {
        this.broadPhase = broadPhase;
    }

    /** Lists the bodies on these layers that the probe overlaps or touches. */
    public void overlap(int mask) {
        gather(0, 0, 0);
        bodies.clear();
        Body last = null;
        for (int i = 0; i < found.size(); i++) {
            Proxy proxy = found.get(i);
            if (proxy.body == last || (proxy.body.layer & mask) == 0 || distance.between(proxy, probe) > 0) continue;
            last = proxy.body;
            bodies.add(last);
        }
    }

    private void gather(float margin, float dx, float dy) {
        // The extra covers what a cast takes for a hit, so that the exact test alone decides, and never a fat box.
        area.surround(probe, margin + 8 * Distance.noise(probe, dx, dy));
        broadPhase.query(area, dx, dy, found);
        found.sort(ORDER);
    }

    public void beginCast() {
        hit = null;
        fraction = Float.MAX_VALUE;
    }

    /** Moves the probe by (dx, dy), and keeps its first hit if that is the nearest so far. */
    public void cast(float dx, float dy, int mask) {
        gather(0, dx, dy);
        double fromX = probe.x;
        double fromY = probe.y;
        for (int i = 0; i < found.size(); i++) {
            Proxy proxy = found.get(i);
            if ((proxy.body.layer & mask) == 0 || proxy.isSensor()) continue;
            castAt(proxy, fromX, fromY, dx, dy);
        }
    }

    /** The gap to a convex piece is convex in time, so Newton's method closes in on the hit without passing it. */
    private void castAt(Proxy proxy, double fromX, double fromY, float dx, float dy) {
        double time = 0;
        float nx = 0;
        float ny = 0;
        for (int i = 0; i < MAX_ITERATIONS; i++) {
            probe.x = fromX + dx * time;
            probe.y = fromY + dy * time;
            float gap = distance.between(proxy, probe);
            float noise = 4 * Distance.noise(proxy, (float) (probe.x - proxy.x), (float) (probe.y - proxy.y));
            if (i == 0 && gap < -noise) return;
            // Rounding may put the probe just past a chain, whose other side then seems the nearer.
            if (gap > noise || distance.normalX * nx + distance.normalY * ny >= 0) {
                nx = distance.normalX;
                ny = distance.normalY;
            }
            float closing = -(dx * nx + dy * ny);
            if (closing <= 0) return;
            if (gap <= noise) break;
            time += gap / closing;
            if (time > 1) return;
        }
        if ((float) time >= fraction || (proxy.isOneWay() && nx * proxy.body.sin - ny * proxy.body.cos <= 0.5f)) return;
        hit = proxy;
        fraction = (float) time;
        hitX = (float) (proxy.x + distance.pointX);
        hitY = (float) (proxy.y + distance.pointY);
        normalX = nx + 0f;
        normalY = ny + 0f;
    }

    public void reserve(int count) {
        bodies.reserve(count);
        found.reserve(count);
    }

    /** Pushes each dynamic body within a radius of the probe, which is a point, at its nearest spot. */
    public void explode(float radius, float strength, boolean isSpeed, int mask, SlotTable table) {
        gather(radius, 0, 0);
        for (int i = 0; i < found.size(); ) {
            Body body = found.get(i).body;
            Proxy nearest = null;
            float least = radius;
            for (; i < found.size() && found.get(i).body == body; i++) {
                float gap = distance.between(found.get(i), probe);
                if (gap >= least || found.get(i).piece.material.sensor()) continue;
                least = gap;
                nearest = found.get(i);
            }
            if (nearest == null || !body.isDynamic() || (body.layer & mask) == 0) continue;
            distance.between(nearest, probe);
            float push = (isSpeed ? strength * body.mass : strength) * (1 - Math.max(least, 0) / radius);
            body.push(
                    -push * distance.normalX,
                    -push * distance.normalY,
                    body.x + distance.pointX,
                    body.y + distance.pointY);
            table.disturb(body);
        }
    }
}
